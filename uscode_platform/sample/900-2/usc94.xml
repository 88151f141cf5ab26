<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t94" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 94</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>94</docNumber>
  <docPublicationName>Online@900-2</docPublicationName>
  <property role="is-positive-law">no</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-01-12T09:00:00</dcterms:created>
</meta>
<main>
<title id="idce3e9ab0-71ac-556c-88c5-b96c96fbc712" identifier="/us/usc/t94"><num value="94">Title 94—</num><heading>REVENUE</heading>
<note topic="miscellaneous" id="id31d10ace-0a33-539d-b785-8d2d5306b335"><p>Current through 900-2</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t94/stA">A.</ref></column><column class="twoColumnRight">Dues and fees</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t94/stB">B.</ref></column><column class="twoColumnRight">Administration</column></tocItem>
</layout>
</toc>
<subtitle id="id22d9de91-60dc-51a0-89db-6f32ae832593" identifier="/us/usc/t94/stA"><num value="A">Subtitle A—</num><heading>Dues and Fees</heading>
<chapter id="id998bfda3-3bac-5863-9b53-aaee8dced445" identifier="/us/usc/t94/stA/ch1"><num value="1">CHAPTER 1—</num><heading>LIGHT DUES AND APIARY FEES</heading>
<section style="-uslm-lc:I80" id="idfcde32ea-6217-5a14-acd8-9bf7dfa2da74" identifier="/us/usc/t94/s11"><num value="11">§ 11.</num><heading> Light dues</heading><subsection class="indent0" id="idf2a6cb31-978c-524f-b8f4-99231668d199" identifier="/us/usc/t94/s11/a"><num value="a">(a)</num><heading> Imposition</heading><content> There is imposed a duty on each vessel (as defined in <ref href="/us/usc/t91/s101">section 101 of title 91</ref>) that enters a port of the United States.</content>
</subsection>
<subsection class="indent0" id="id3dfb1e23-f759-565c-b5de-f8d4bd77d8fb" identifier="/us/usc/t94/s11/b"><num value="b">(b)</num><heading> Rate</heading><paragraph class="indent1" id="id4a03cf5c-556e-5e3f-ba88-b5ff6157c47b" identifier="/us/usc/t94/s11/b/1"><num value="1">(1)</num><heading> In general</heading><content> The duty imposed by subsection (a) is 6 cents for each net ton.</content>
</paragraph>
<paragraph class="indent1" id="id57bde9a0-52e0-5ffb-a170-68493b10b55f" identifier="/us/usc/t94/s11/b/2"><num value="2">(2)</num><heading> Annual ceiling</heading><content> Notwithstanding paragraph (1), no vessel shall pay on more than 5 entries in a year.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="idd8988255-e44d-5f36-b9df-3a15171dcca0" identifier="/us/usc/t94/s11/c"><num value="c">(c)</num><heading> Net ton</heading><content> For purposes of subsection (b), the term “net ton” means 100 ft<sup>3</sup> of space that can carry cargo.</content>
</subsection>
<sourceCredit id="idbf27028a-e9ba-5341-8741-32441b689110">(<ref href="/us/pl/868/120/s11">Pub. L. 868–120, § 11</ref>, <date date="1963-08-16">Aug. 16, 1963</date>, <ref href="/us/stat/835/402">835 Stat. 402</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="idfdc68ac7-c45b-5633-89d0-0293a696cca1" identifier="/us/usc/t94/s12"><num value="12">§ 12.</num><heading> Exemptions</heading><subsection class="indent0" id="iddbe7009e-af4c-5605-83d4-359118d07d25" identifier="/us/usc/t94/s12/a"><num value="a">(a)</num><heading> In general</heading><chapeau>Section 11 shall not apply to a vessel that is—</chapeau><paragraph class="indent1" id="id54cf4e01-bf2b-5a95-ac59-2f48f193b915" identifier="/us/usc/t94/s12/a/1"><num value="1">(1)</num><content> owned by a State; or</content>
</paragraph>
<paragraph class="indent1" id="ide1b446d7-afff-50df-b96e-3b24d8ac7462" identifier="/us/usc/t94/s12/a/2"><num value="2">(2)</num><chapeau> operated by an organization that—</chapeau><subparagraph class="indent2" id="id1b6322f7-685a-5afe-b78c-5c8a85e52015" identifier="/us/usc/t94/s12/a/2/A"><num value="A">(A)</num><content> exists to save life at sea or to preserve light stations; and</content>
</subparagraph>
<subparagraph class="indent2" id="ida16222ed-1faf-5c8f-ae2d-6659b112a5ba" identifier="/us/usc/t94/s12/a/2/B"><num value="B">(B)</num><content> pays no part of its earnings to any person.</content>
</subparagraph>
</paragraph>
</subsection>
<subsection class="indent0" id="ida200a779-c850-5437-9d8d-4bd81cdb4669" identifier="/us/usc/t94/s12/b"><num value="b">(b)</num><heading> Proof</heading><content> An owner who claims to be eligible under paragraph (2) of subsection (a) shall apply in the manner provided in <ref href="/us/usc/t93/s202">section 202 of title 93</ref>. Subsection (b) of that section shall apply to the application.</content>
</subsection>
<sourceCredit id="id6e693749-c281-5c36-abe5-343402952133">(<ref href="/us/pl/868/120/s12">Pub. L. 868–120, § 12</ref>, <date date="1963-08-16">Aug. 16, 1963</date>, <ref href="/us/stat/835/403">835 Stat. 403</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id426df4da-b3b6-56db-9517-7fe1dedd8243" identifier="/us/usc/t94/s13"><num value="13">§ 13.</num><heading> Apiary fees</heading><subsection class="indent0" id="id47ea3c97-dd29-5012-b8dd-ebe59a9ce803" identifier="/us/usc/t94/s13/a"><num value="a">(a)</num><heading> Amount</heading><content> The fee for an apiary registered under section 4 of the Apiary Protection Act (<ref href="/us/usc/t92/s203">92 U.S.C. 203</ref>) is $2 for each colony.</content>
</subsection>
<subsection class="indent0" id="id7f3180c5-912f-5f29-9c6d-3ce65b18f557" identifier="/us/usc/t94/s13/b"><num value="b">(b)</num><heading> Waiver</heading><content> No fee is due for a year in which the apiary was closed under <ref href="/us/usc/t94/s5/b">section 5(b)</ref> of the Apiary Protection Act (92 U.S.C. 204(b)).</content>
</subsection>
<subsection class="indent0" id="id556b919b-c5f4-56c4-89ac-097b43c8109a" identifier="/us/usc/t94/s13/c"><num value="c">(c)</num><heading> Colony</heading><content> In this section, the term “colony” has the same meaning as in <ref href="/us/usc/t92/s202/b">section 202(b) of title 92</ref>.</content>
</subsection>
<sourceCredit id="idfededd29-f4d2-5b0b-85e5-7b12b6b21995">(<ref href="/us/pl/868/120/s13">Pub. L. 868–120, § 13</ref>, as added <ref href="/us/pl/875/14/s9">Pub. L. 875–14, § 9</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/64">849 Stat. 64</ref>.)</sourceCredit>
</section>
</chapter>
</subtitle>
<subtitle id="ide5743dac-85d1-55af-beaa-d5d759d8b3d9" identifier="/us/usc/t94/stB"><num value="B">Subtitle B—</num><heading>Administration</heading>
<chapter id="idcf2d8e11-6005-5ee5-970c-da01d9ad2ef3" identifier="/us/usc/t94/stB/ch2"><num value="2">CHAPTER 2—</num><heading>FUNDS AND COLLECTION</heading>
<section style="-uslm-lc:I80" id="id8e6883a8-bd4b-5cb0-b534-418a0af9706b" identifier="/us/usc/t94/s21"><num value="21">§ 21.</num><heading> Lights and Hives Fund</heading><subsection class="indent0" id="id354e7296-d32b-543b-b8f0-fd8ef752da86" identifier="/us/usc/t94/s21/a"><num value="a">(a)</num><heading> Establishment</heading><content> There is established in the Treasury a fund, which shall be known as the “Lights and Hives Fund”.</content>
</subsection>
<subsection class="indent0" id="id2e20e1e1-5bc9-5de4-946b-5a4153be024c" identifier="/us/usc/t94/s21/b"><num value="b">(b)</num><heading> Deposits</heading><content> The amounts collected under sections 11 and 13 shall be paid into the fund.</content>
</subsection>
<subsection class="indent0" id="idd3b52b27-b602-5e46-9abf-5c0bb685717c" identifier="/us/usc/t94/s21/c"><num value="c">(c)</num><heading> Use</heading><content> The fund is available to carry out chapter 2 of title 91 and the Apiary Protection Act [<ref href="/us/usc/t92/s201">92 U.S.C. 201</ref> et seq.].</content>
</subsection>
<sourceCredit id="idadcd5ca5-9986-5616-89d1-8ed7bc400391">(<ref href="/us/pl/868/120/s21">Pub. L. 868–120, § 21</ref>, <date date="1963-08-16">Aug. 16, 1963</date>, <ref href="/us/stat/835/405">835 Stat. 405</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id4ff6ef57-968e-5b5c-b4bf-7701a2c85b99" identifier="/us/usc/t94/s22"><num value="22">§ 22.</num><heading> Ceilings on payments</heading><subsection class="indent0" id="idb817d797-eac1-5daa-a10e-b9c5b5f707cd" identifier="/us/usc/t94/s22/a"><num value="a">(a)</num><heading> Land</heading><content> Not more than $250,000 may be paid from the fund established under section 21 for any one site.</content>
</subsection>
<subsection class="indent0" id="id50d8b064-2ace-50cc-aacf-498415ac229e" identifier="/us/usc/t94/s22/b"><num value="b">(b)</num><heading> Indemnities and allowances</heading><content> Not more than $10,000 may be paid in a year to any one person, including a payment under <ref href="/us/usc/t92/s205">section 205 of title 92</ref> or an allowance under <ref href="/us/usc/t91/s105">section 105 of title 91</ref>.</content>
</subsection>
<sourceCredit id="idc5177a69-f9b3-5917-a9ef-247e4be844f6">(<ref href="/us/pl/868/120/s22">Pub. L. 868–120, § 22</ref>, <date date="1963-08-16">Aug. 16, 1963</date>, <ref href="/us/stat/835/405">835 Stat. 405</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id06234ca3-d039-5da0-8bab-47f0ccb65c90" identifier="/us/usc/t94/s23"><num value="23">§ 23.</num><heading> Collection</heading><subsection class="indent0" id="idd2ec5c60-2900-5d3d-af55-3c25a1bb88fb" identifier="/us/usc/t94/s23/a"><num value="a">(a)</num><heading> Returns</heading><content> A person liable under chapter 1 shall file a return within 30 days. The definitions in <ref href="/us/usc/t91/s101">section 101 of title 91</ref> apply to this section.</content>
</subsection>
<subsection class="indent0" id="id99be8690-97b1-5a29-9516-5f09de5c3a97" identifier="/us/usc/t94/s23/b"><num value="b">(b)</num><heading> Late payment</heading><content> An amount not paid when due bears interest at the rate determined under section 6621 of the Internal Revenue Code of 1986, and may be recovered by suit.</content>
</subsection>
<subsection class="indent0" id="id092eaff8-e0d9-51f9-a183-e57eb09d7074" identifier="/us/usc/t94/s23/c"><num value="c">(c)</num><heading> Confidentiality</heading><content> Except as authorized by <ref href="/us/usc/t93/s213">section 213 of title 93</ref>, a return filed under subsection (a) may not be disclosed.</content>
</subsection>
<subsection class="indent0" id="id48d0c8ab-fc33-570f-86e3-9a0993868cbb" identifier="/us/usc/t94/s23/d"><num value="d">(d)</num><heading> Person</heading><content> For purposes of this section, the term “person” includes the master of a vessel and the agent of its owner.</content>
</subsection>
<sourceCredit id="id40afddfd-e70d-5d39-bdda-22119cdb32e4">(<ref href="/us/pl/868/120/s23">Pub. L. 868–120, § 23</ref>, <date date="1963-08-16">Aug. 16, 1963</date>, <ref href="/us/stat/835/406">835 Stat. 406</ref>.)</sourceCredit>
<notes type="uscNote">
<note topic="terminationDate"><heading class="centered smallCaps">Termination Date</heading><p class="indent0">Subsec. (c) ceases to be effective <date date="1999-09-30">Sept. 30, 1999</date>.</p>
</note>
</notes>
</section>
</chapter>
</subtitle>
</title>
</main>
</uscDoc>
