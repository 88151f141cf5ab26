<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t92" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 92</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>92</docNumber>
  <docPublicationName>Online@900-1</docPublicationName>
  <property role="is-positive-law">no</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-01-12T09:00:00</dcterms:created>
</meta>
<main>
<title id="id4c7ba48b-eda0-5010-93df-7edd7345282c" identifier="/us/usc/t92"><num value="92">Title 92—</num><heading>BEEKEEPING</heading>
<note topic="miscellaneous" id="id721063ca-4550-52d7-bec0-fde76dcf2d31"><p>Current through 900-1</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t92/ch1">1.</ref></column><column class="twoColumnRight">Early bounties</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t92/ch2">2.</ref></column><column class="twoColumnRight">Apiary protection</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t92/ch3">3.</ref></column><column class="twoColumnRight">Honey standards</column></tocItem>
</layout>
</toc>
<chapter id="id561d6eba-eb44-516b-8884-33b4c46d8c18" identifier="/us/usc/t92/ch1"><num value="1">CHAPTER 1—</num><heading>EARLY BOUNTIES</heading>
<section style="-uslm-lc:I80" status="repealed" id="idc2ab6767-295c-5423-9fcf-8e11fa9f93e3" identifier="/us/usc/t92/s1 /us/usc/t92/s2"><num value="1, 2">§§ 1, 2.</num><heading> Repealed. <ref href="/us/pl/875/14/s12/a">Pub. L. 875–14, § 12(a)</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/66">849 Stat. 66</ref></heading><notes type="uscNote" id="idd2e2f6e7-e5df-53ec-8ab1-cd1fcbf4a607">
<note topic="removalDescription" id="id5f68c889-0970-51a5-81a9-bdbc42f9952c"><p class="indent0">Sections 1 and 2 offered a bounty for each swarm taken from a public building.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" status="repealed" id="id8b904716-eb65-5cef-a111-a68f9a53ecc6" identifier="/us/usc/t92/s3...5"><num value="3 to 5">§§ 3 to 5.</num><heading> Repealed. <ref href="/us/pl/875/14/s12/b">Pub. L. 875–14, § 12(b)</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/66">849 Stat. 66</ref></heading></section>
<section style="-uslm-lc:I80" status="transferred" id="ida5bb079f-702c-5bf4-921a-6103235cb184" identifier="/us/usc/t92/s6"><num value="6">§ 6.</num><heading> Transferred</heading><notes type="uscNote" id="id7e814ff7-9232-5013-a811-9c706bebfb22">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="codification" id="idbf978b9b-43f6-5d59-a0f6-6aede915093d"><heading class="centered smallCaps">Codification</heading><p class="indent0">Section, which related to the grading of honey, was transferred to <ref href="/us/usc/t92/s301">section 301 of this title</ref>.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" status="omitted" id="idd1e36740-b47b-5e46-b660-6e87d02416e5" identifier="/us/usc/t92/s7"><num value="7">§ 7.</num><heading> Omitted</heading></section>
</chapter>
<chapter id="idbf5288da-1622-5ac3-ba4d-487757e1ebd7" identifier="/us/usc/t92/ch2"><num value="2">CHAPTER 2—</num><heading>APIARY PROTECTION</heading>
<subchapter id="id9c7bdf30-942f-5b61-8b9b-618e6114fcee" identifier="/us/usc/t92/ch2/schI"><num value="I">SUBCHAPTER I—</num><heading>GENERAL PROVISIONS</heading>
<section style="-uslm-lc:I80" id="id83b7b6b7-752c-5da3-8724-7a23fd69d97c" identifier="/us/usc/t92/s201"><num value="201">§ 201.</num><heading> Congressional findings</heading><chapeau>The Congress finds that—</chapeau><paragraph class="indent0" id="id44c6e0a1-76c5-5d59-89e2-f551ce16e742" identifier="/us/usc/t92/s201/1"><num value="1">(1)</num><content> the orchards and seed crops of the Nation depend on honey bees; and</content>
</paragraph>
<paragraph class="indent0" id="id8c99ebef-9ea6-5046-a281-dacf63f325cf" identifier="/us/usc/t92/s201/2"><num value="2">(2)</num><content> diseases of bees, such as those listed in <ref href="/us/usc/t92/s204/a">section 204(a) of this title</ref>, spread through commerce among the States.</content>
</paragraph>
<sourceCredit id="ida120db40-1079-5e17-a310-a7a99026dbf2">(<ref href="/us/pl/875/14/s2">Pub. L. 875–14, § 2</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>.)</sourceCredit>
<notes type="uscNote" id="id1601dd6e-c49c-5a0d-9afa-628af7ea8d7c">
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="shortTitle" id="id9f469fe8-d9b0-546c-a74c-5286b3e81fe3"><heading class="centered smallCaps">Short Title</heading><p class="indent0"><ref href="/us/pl/875/14/s1">Pub. L. 875–14, § 1</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>, provided that: “This Act [enacting this chapter and repealing sections 1 to 5 of this title] may be cited as the ‘Apiary Protection Act’.”</p>
</note>
<note topic="miscellaneous" id="id84bd1a9f-0fdc-544c-be42-1db297d83b39"><heading class="centered smallCaps">Pollinator Census</heading><p class="indent0"><ref href="/us/pl/888/30/s8">Pub. L. 888–30, § 8</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/415">874 Stat. 415</ref>, provided that: “The Secretary shall count the colonies in each State every fifth year.”</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id366de9a2-688d-5b93-82ac-38125ad84814" identifier="/us/usc/t92/s202"><num value="202">§ 202.</num><heading> Definitions</heading><chapeau>As used in this chapter—</chapeau><subsection class="indent0" id="id2651dd2b-be37-50a5-8e77-7c2d9a3388a9" identifier="/us/usc/t92/s202/a"><num value="a">(a)</num><content> The term “apiary” means a place where one or more colonies are kept.</content>
</subsection>
<subsection class="indent0" id="idea6c82c4-28bb-57d7-b4e3-02367cd382f8" identifier="/us/usc/t92/s202/b"><num value="b">(b)</num><content> The term “colony” means a queen and the bees that live with her. Such term includes the comb and brood of those bees.</content>
</subsection>
<subsection class="indent0" id="idaa056095-c122-5a3d-99a2-0114e02d1997" identifier="/us/usc/t92/s202/c"><num value="c">(c)</num><content> The term “bee” does not include a wasp, a hornet, or a wild bumblebee.</content>
</subsection>
<subsection class="indent0" id="id71c1178b-8520-5566-8a2c-14739084a38b" identifier="/us/usc/t92/s202/d"><num value="d">(d)</num><content> The term “keeper” means a person who owns or has charge of an apiary.</content>
</subsection>
<subsection class="indent0" id="idf58e3465-6290-55e2-a7d0-11ef6f8b1818" identifier="/us/usc/t92/s202/e"><num value="e">(e)</num><content> The term “Secretary” means the Secretary of Orchards and Fields.</content>
</subsection>
<subsection class="indent0" id="id93fa922f-8e2d-54e5-830e-afe545f48fbb" identifier="/us/usc/t92/s202/f"><num value="f">(f)</num><content> The terms “State” and “agency” have the meanings given those terms in <ref href="/us/usc/t93/s2">section 2 of title 93</ref>.</content>
</subsection>
<sourceCredit id="idf786ee4d-53f5-54c9-b391-6dd01b8bc49b">(<ref href="/us/pl/875/14/s3">Pub. L. 875–14, § 3</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>.)</sourceCredit>
</section>
</subchapter>
<subchapter id="id7e1b2b77-4a8e-5e35-b917-00954c26aa92" identifier="/us/usc/t92/ch2/schII"><num value="II">SUBCHAPTER II—</num><heading>REGISTRATION AND DISEASE CONTROL</heading>
<part id="id0432cc3f-8798-542e-b01d-8b70a227b17f" identifier="/us/usc/t92/ch2/schII/ptA"><num value="A">Part A—</num><heading>Registration</heading>
<section style="-uslm-lc:I80" id="id87fac13a-9e6c-519b-8134-3bfc31accf83" identifier="/us/usc/t92/s203"><num value="203">§ 203.</num><heading> Registration of apiaries</heading><subsection class="indent0" id="idbbe4da70-7017-5622-9109-675577d4bf84" identifier="/us/usc/t92/s203/a"><num value="a">(a)</num><heading> Requirement</heading><content> Except as provided in subsection (b), a keeper shall register each apiary with the Secretary before April 1 of each year.</content>
</subsection>
<subsection class="indent0" id="id4b48f83c-5657-5c7f-8bfd-e2debb884171" identifier="/us/usc/t92/s203/b"><num value="b">(b)</num><heading> Small apiaries</heading><paragraph class="indent1" id="id1c1abfb3-0b6d-53bc-a378-8065e75a87eb" identifier="/us/usc/t92/s203/b/1"><num value="1">(1)</num><heading> In general</heading><content> Subsection (a) shall not apply to an apiary of fewer than 5 colonies.</content>
</paragraph>
<paragraph class="indent1" id="id033788ac-4e47-5aa9-b3dc-e4fdffcff3f4" identifier="/us/usc/t92/s203/b/2"><num value="2">(2)</num><heading> Sellers of queens</heading><content> A keeper who sells queens shall register without regard to paragraph (1).</content>
</paragraph>
</subsection>
<subsection class="indent0" id="id038bedb2-04d7-521c-96f8-f4eb93eb2d02" identifier="/us/usc/t92/s203/c"><num value="c">(c)</num><heading> Fee</heading><content> The fee for registration shall be computed in accordance with <ref href="/us/usc/t94/s13">section 13 of title 94</ref>.</content>
</subsection>
<sourceCredit id="ide5cb8d54-e0bc-544b-9bf1-b9daea12f3f5">(<ref href="/us/pl/875/14/s4">Pub. L. 875–14, § 4</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/61">849 Stat. 61</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id14506a5b-8335-526e-9b52-8fad7af14e99" identifier="/us/usc/t92/s203a–1"><num value="203a–1">§ 203a–1.</num><heading> Movement of colonies between States</heading><chapeau>To the fullest extent possible (1) a keeper shall move colonies only by night, and (2) each agency of the Federal Government shall—</chapeau><subparagraph class="indent0" id="idd39723f1-9791-5618-9ea7-74ecd3f46cdb" identifier="/us/usc/t92/s203a–1/A"><num value="A">(A)</num><content> admit to the land that it manages a colony certified under <ref href="/us/usc/t92/s204/c">section 204(c) of this title</ref>;</content>
</subparagraph>
<subparagraph class="indent0" id="id651967f2-c70b-5c9b-b7ba-cd2e11c129be" identifier="/us/usc/t92/s203a–1/B"><num value="B">(B)</num><content> give notice before it sprays within 2 miles of an apiary; and</content>
</subparagraph>
<subparagraph class="indent0" id="idc9d2cddf-afac-558a-9dca-ade3720ef9ba" identifier="/us/usc/t92/s203a–1/C"><num value="C">(C)</num><content> report each loss of colonies in the form prescribed under section 203a–2 of this title.</content>
</subparagraph>
<sourceCredit id="id80ac8fbb-86f0-559c-9c61-fa810d6f74d4">(<ref href="/us/pl/875/14/s4A">Pub. L. 875–14, § 4A</ref>, as added <ref href="/us/pl/888/30/s2">Pub. L. 888–30, § 2</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/411">874 Stat. 411</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id9327231f-dd61-5c15-8f69-7433ca100a37" identifier="/us/usc/t92/s203a–2"><num value="203a–2">§ 203a–2.</num><heading> Reports of losses</heading><content>
<p class="indent0">A keeper who loses more than <sup>1</sup>⁄<sub>3</sub> of the colonies of an apiary in one winter shall report the loss on a form that the Secretary prescribes. The reports required by section 203a–1(2)(C) of this title shall be used in the census taken under section 8 of <ref href="/us/pl/888/30">Public Law 888–30</ref> (<ref href="/us/usc/t92/s201">92 U.S.C. 201</ref> note).</p>
</content><sourceCredit id="idb5d65561-26f1-51d3-8bcc-e5d2ed10781a">(<ref href="/us/pl/875/14/s4B">Pub. L. 875–14, § 4B</ref>, as added <ref href="/us/pl/888/30/s2">Pub. L. 888–30, § 2</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/412">874 Stat. 412</ref>.)</sourceCredit>
</section>
</part>
<part id="id48530b03-0bda-5a5b-8fba-67c615a9ee11" identifier="/us/usc/t92/ch2/schII/ptB"><num value="B">Part B—</num><heading>Disease Control</heading>
<section style="-uslm-lc:I80" id="id9f24b918-8e50-50b8-b87a-f393242391af" identifier="/us/usc/t92/s204"><num value="204">§ 204.</num><heading> Inspection and quarantine</heading><subsection class="indent0" id="id3a523ae5-06cb-5cf7-a984-b3a1e0f4f7a2" identifier="/us/usc/t92/s204/a"><num value="a">(a)</num><heading> Listed diseases</heading><chapeau>The Secretary shall inspect apiaries for—</chapeau><paragraph class="indent1" id="id45900689-bcf4-55a9-8da7-c58c7c104f26" identifier="/us/usc/t92/s204/a/1"><num value="1">(1)</num><content> foulbrood;</content>
</paragraph>
<paragraph class="indent1" id="id9c83e811-e00e-5330-88c7-38a632014171" identifier="/us/usc/t92/s204/a/2"><num value="2">(2)</num><content> chalkbrood;</content>
</paragraph>
<paragraph class="indent1" id="id39b7c173-c67f-5d78-98bf-a2cb5dbf4913" identifier="/us/usc/t92/s204/a/3"><num value="3">(3)</num><content> infestation by mites; and</content>
</paragraph>
<paragraph class="indent1" id="ide608c984-26cf-55fe-be90-df23d42f6e3b"><num value="4">(4)</num><content> any other disease named by rule under <ref href="/us/usc/t93/s201">section 201 of title 93</ref>.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="idf747a876-8733-5a56-bddf-10d76af7f78b" identifier="/us/usc/t92/s204/b"><num value="b">(b)</num><heading> Quarantine</heading><chapeau>On finding a disease referred to in paragraphs (1) through (3) of subsection (a), an inspector may—</chapeau><paragraph class="indent1" id="idbce22fff-8ac4-5755-a143-753888280865" identifier="/us/usc/t92/s204/b/1"><num value="1">(1)</num><content> close the apiary for not more than 60 days; or</content>
</paragraph>
<paragraph class="indent1" id="id69fb00ea-d9eb-56a3-82e7-758bbd9d37f0" identifier="/us/usc/t92/s204/b/2"><num value="2">(2)</num><chapeau> if treatment has failed—</chapeau><subparagraph class="indent2" id="id130f8096-9001-5c07-b0cd-32dcf176ac1a" identifier="/us/usc/t92/s204/b/2/A"><num value="A">(A)</num><chapeau> destroy each colony that—</chapeau><clause class="indent3" id="idd37df1d9-37d5-5893-abda-41994396f14d" identifier="/us/usc/t92/s204/b/2/A/i"><num value="i">(i)</num><content> shows signs of the disease; or</content>
</clause>
<clause class="indent3" id="id8f64fc00-f719-507b-be30-30bf5074377e" identifier="/us/usc/t92/s204/b/2/A/ii"><num value="ii">(ii)</num><content> shares equipment with a colony described in clause (i); and</content>
</clause>
</subparagraph>
<subparagraph class="indent2" id="id4396b185-613a-550a-98a4-4f809bb0dcbc" identifier="/us/usc/t92/s204/b/2/B"><num value="B">(B)</num><content> burn the hives of a colony destroyed under subparagraph (A).</content>
</subparagraph>
</paragraph>
</subsection>
<subsection class="indent0" id="ida0b96f07-6377-5471-a139-80e66d936ed8" identifier="/us/usc/t92/s204/c"><num value="c">(c)</num><heading> Certificates</heading><content> A colony that is free of disease, as determined under subsection (a), shall be certified for movement.</content>
</subsection>
<subsection class="indent0" id="idf7deb3ef-fb38-5721-bcdd-5326059e29d8" identifier="/us/usc/t92/s204/d"><num value="d">(d)</num><heading> Review</heading><content> An order issued under subsection (b)(1) or (2) is subject to review to the extent provided in <ref href="/us/usc/t93/s213">section 213 of title 93</ref>.</content>
</subsection>
<sourceCredit id="idc0bcc300-76ad-5700-9e72-50c0f67fd0c4">(<ref href="/us/pl/875/14/s5">Pub. L. 875–14, § 5</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/62">849 Stat. 62</ref>; <ref href="/us/pl/888/30/s3">Pub. L. 888–30, § 3</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/412">874 Stat. 412</ref>.)</sourceCredit>
<notes type="uscNote" id="idf827e3bf-3468-5c6e-b5db-e0f92a60a6a4">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id0b02b56a-c26d-5012-a030-669404c6bf31"><heading class="centered smallCaps">Amendments</heading><p class="indent0">2002—Subsec. (a)(3), (4). <ref href="/us/pl/888/30">Pub. L. 888–30</ref> added pars. (3) and (4).</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idd10bdb1b-380b-5ff3-af73-6eb2bd46ed69" identifier="/us/usc/t92/s205"><num value="205">§ 205.</num><heading> Indemnity for destroyed colonies</heading><subsection class="indent0" id="idad4d9f07-0b6c-5f20-943a-5630fe95ee9f" identifier="/us/usc/t92/s205/a"><num value="a">(a)</num><heading> Payment</heading><content> The Secretary shall pay the value of a colony destroyed pursuant to <ref href="/us/usc/t92/s204/b/2">section 204(b)(2) of this title</ref> to a keeper who is in compliance with section 203 of this title.</content>
</subsection>
<subsection class="indent0" id="id10620f95-7b23-5737-ab08-5a4e558b645b" identifier="/us/usc/t92/s205/b"><num value="b">(b)</num><heading> Limit</heading><content> A payment under subsection (a) is subject to the limitation in section 22(b) of title 94, and may not be made for a loss covered by section 209 <ref class="footnoteRef" idref="fn002001">1</ref><note type="footnote" id="fn002001"><num>1</num> So in original. This chapter does not contain a section 209.</note> of this title.</content>
</subsection>
<subsection class="indent0" id="id265b012c-fbc8-5bce-a637-408eae2291a3" identifier="/us/usc/t92/s205/c"><num value="c">(c)</num><heading> Prior claims</heading><content> A claim that arose under section 4 of this title, as in effect before <date date="1977-05-02">May 2, 1977</date>, shall be paid as if that section had not been repealed by <ref href="/us/pl/875/14">Public Law 875–14</ref> (<ref href="/us/stat/849/66">849 Stat. 66</ref>).</content>
</subsection>
<subsection class="indent0" id="id78058151-62dc-5a9f-bb09-a107b87890fd" identifier="/us/usc/t92/s205/d"><num value="d">(d)</num><heading> Authorization of appropriations</heading><content> There is authorized to be appropriated to carry out this section and section 204 of this title $3,000,000 for each fiscal year.</content>
</subsection>
<sourceCredit id="idb9b18273-bb51-588c-8efb-6465db4e2c34">(<ref href="/us/pl/875/14/s6">Pub. L. 875–14, § 6</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/63">849 Stat. 63</ref>.)</sourceCredit>
</section>
</part>
</subchapter>
</chapter>
<chapter id="id430b0250-7a09-52e1-9164-eea2d3857c27" identifier="/us/usc/t92/ch3"><num value="3">CHAPTER 3—</num><heading>HONEY STANDARDS</heading>
<section style="-uslm-lc:I80" id="id176412f7-b534-58d7-ac2f-e803ec1034ab" identifier="/us/usc/t92/s301"><num value="301">§ 301.</num><heading> Grades of honey</heading><subsection class="indent0" id="id6202ac26-cda9-5bce-84f2-7706097705a5" identifier="/us/usc/t92/s301/a"><num value="a">(a)</num><heading> Grades</heading><content> The Secretary of Orchards and Fields (hereinafter referred to as the “Secretary”) shall fix grades for honey by color, clarity, and moisture.</content>
</subsection>
<subsection class="indent0" id="idd2413a9f-699b-51df-935c-6f870bd3e6c6" identifier="/us/usc/t92/s301/b"><num value="b">(b)</num><heading> Labels</heading><content> Honey that satisfies the standards of subsection (a) may bear the words “United States Graded Honey”.</content>
</subsection>
<subsection class="indent0" id="idc46b2bb8-d1f4-54f8-83d4-3b86afdaefea" identifier="/us/usc/t92/s301/c"><num value="c">(c)</num><heading> Imports</heading><content> Honey from an apiary (within the meaning of section 3(a) of the Apiary Protection Act [<ref href="/us/usc/t92/s202/a">92 U.S.C. 202(a)</ref>]) outside the United States shall be sampled as provided in 7 CFR 952.4.</content>
</subsection>
<sourceCredit id="id9f2d895c-e660-5f59-a141-2c215ade48af">(<ref href="/us/pl/872/9/s2">Pub. L. 872–9, § 2</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/30">843 Stat. 30</ref>.)</sourceCredit>
<notes type="uscNote" id="id50617225-c22a-590a-bf86-d833c615ee9e">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="codification" id="iddb6a18b2-a006-58de-b4b3-9ae27e861248"><heading class="centered smallCaps">Codification</heading><p class="indent0">Section was formerly classified to <ref href="/us/usc/t92/s6">section 6 of this title</ref>.</p>
</note>
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="shortTitle" id="idd4935711-a524-5e7a-8e74-5e9da11323a0"><heading class="centered smallCaps">Short Title</heading><p class="indent0"><ref href="/us/pl/872/9/s1">Pub. L. 872–9, § 1</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/30">843 Stat. 30</ref>, provided that: “This Act [enacting this chapter] may be cited as the ‘Pure Honey Act’.”</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idfa2b1bac-9862-57bf-92c1-47332b5e4d8e" identifier="/us/usc/t92/s302"><num value="302">§ 302.</num><heading> Definitions</heading><content>
<p role="listItem" class="indent1">“Honey” means the sweet substance that bees make from nectar and store in the comb.</p>
<p role="listItem" class="indent1">The term “packer” includes a keeper who bottles honey for sale.</p>
<p role="listItem" class="indent1">“Adulterated” shall be construed as mixed with any syrup, sugar, or water.</p>
</content><sourceCredit id="idffdd86b4-aa9c-5e83-a9e8-3a02f716fe8e">(<ref href="/us/pl/872/9/s3">Pub. L. 872–9, § 3</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/31">843 Stat. 31</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id490c0136-0ba6-5fed-b61c-2bf0a2688a6d" identifier="/us/usc/t92/s303"><num value="303">§ 303.</num><heading> Adulterated honey</heading><subsection class="indent0" id="ideb62cead-8ace-59b0-87a5-f21c7db676b4" identifier="/us/usc/t92/s303/a"><num value="a">(a)</num><heading> Prohibition</heading><content> A packer may not sell adulterated honey, or label honey in a manner contrary to <ref href="/us/usc/t92/s301/b">section 301(b) of this title</ref>.</content>
</subsection>
<subsection class="indent0" id="ida0664e90-f2e0-57db-8dd5-918a6b0939cc" identifier="/us/usc/t92/s303/b"><num value="b">(b)</num><heading> Enforcement</heading><content> The Secretary may exercise the powers conferred by section 5 of the Apiary Protection Act in enforcing subsection (a).</content>
</subsection>
<subsection class="indent0" id="idfe4fe885-86fb-5703-8b6d-7f5c001c7a8d" identifier="/us/usc/t92/s303/c"><num value="c">(c)</num><heading> Other law</heading><content> This chapter does not limit the Apiary Protection Act (<ref href="/us/usc/t92/s201">92 U.S.C. 201</ref> et seq.) or section 12 of the Wholesome Pantry Act (21 U.S.C. 9912).</content>
</subsection>
<sourceCredit id="idf0a286af-aca8-5fcc-abda-49173f03bc2a">(<ref href="/us/pl/872/9/s4">Pub. L. 872–9, § 4</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/31">843 Stat. 31</ref>; <ref href="/us/pl/875/14/s11">Pub. L. 875–14, § 11</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/65">849 Stat. 65</ref>.)</sourceCredit>
<notes type="uscNote" id="id2c7ada42-6f9f-5791-9606-fa433d84e148">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="referencesInText" id="ida229b31f-dccc-5afa-8da0-52f5419f2e3d"><heading class="centered smallCaps">References in Text</heading><p class="indent0">The Apiary Protection Act, referred to in subsecs. (b) and (c), is <ref href="/us/pl/875/14">Pub. L. 875–14</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>, which is classified generally to chapter 2 (§ 201 et seq.) of this title. Section 5 of the Act is classified to <ref href="/us/usc/t92/s204">section 204 of this title</ref>.</p>
</note>
</notes>
</section>
</chapter>
</title>
</main>
</uscDoc>
