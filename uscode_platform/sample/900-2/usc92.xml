<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t92" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 92</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>92</docNumber>
  <docPublicationName>Online@900-2</docPublicationName>
  <property role="is-positive-law">no</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-03-16T09:00:00</dcterms:created>
</meta>
<main>
<title id="id42727603-db2a-5133-a1af-6ab7e54f3fd4" identifier="/us/usc/t92"><num value="92">Title 92—</num><heading>BEEKEEPING</heading>
<note topic="miscellaneous" id="id820f3daf-2f95-5080-a857-a073b3876ffd"><p>Current through 900-2</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t92/ch1">1.</ref></column><column class="twoColumnRight">Early bounties</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t92/ch2">2.</ref></column><column class="twoColumnRight">Apiary protection</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t92/ch3">3.</ref></column><column class="twoColumnRight">Honey standards</column></tocItem>
</layout>
</toc>
<chapter id="id039f1bc0-ca7c-5791-8974-16bc3ae5689a" identifier="/us/usc/t92/ch1"><num value="1">CHAPTER 1—</num><heading>EARLY BOUNTIES</heading>
<section style="-uslm-lc:I80" status="repealed" id="id42b7f94d-55a1-50c5-8c20-f5a3a85ee8ff" identifier="/us/usc/t92/s1 /us/usc/t92/s2"><num value="1, 2">§§ 1, 2.</num><heading> Repealed. <ref href="/us/pl/875/14/s12/a">Pub. L. 875–14, § 12(a)</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/66">849 Stat. 66</ref></heading><notes type="uscNote" id="id7e2bd418-80cd-59ab-94c5-47b4780cecdd">
<note topic="removalDescription" id="idc1c66a45-dbc2-5a02-98f1-2436ed5ea0bf"><p class="indent0">Sections 1 and 2 offered a bounty for each swarm taken from a public building.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" status="repealed" id="idbf8624db-c38b-53cb-926a-75eb30d9a6db" identifier="/us/usc/t92/s3...5"><num value="3 to 5">§§ 3 to 5.</num><heading> Repealed. <ref href="/us/pl/875/14/s12/b">Pub. L. 875–14, § 12(b)</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/66">849 Stat. 66</ref></heading></section>
<section style="-uslm-lc:I80" status="transferred" id="idb659ae3f-bad4-52f8-8970-2e2831507b55" identifier="/us/usc/t92/s6"><num value="6">§ 6.</num><heading> Transferred</heading><notes type="uscNote" id="iddb6c7c5d-fc72-568b-b28d-64ee2674a3c2">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="codification" id="id8d180fb6-2eb2-5222-8a47-9c3c01304397"><heading class="centered smallCaps">Codification</heading><p class="indent0">Section, which related to the grading of honey, was transferred to <ref href="/us/usc/t92/s301">section 301 of this title</ref>.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" status="omitted" id="id735348d5-94ea-5baf-bc90-5cb8af29acaf" identifier="/us/usc/t92/s7"><num value="7">§ 7.</num><heading> Omitted</heading></section>
</chapter>
<chapter id="id9ed7391b-7568-5026-a845-c2c1c22db0f7" identifier="/us/usc/t92/ch2"><num value="2">CHAPTER 2—</num><heading>APIARY PROTECTION</heading>
<subchapter id="idf8cc04f9-f2b2-5f45-9936-58ca1fd15aa9" identifier="/us/usc/t92/ch2/schI"><num value="I">SUBCHAPTER I—</num><heading>GENERAL PROVISIONS</heading>
<section style="-uslm-lc:I80" id="id04612f83-88b6-556b-9b45-c9008fccc6df" identifier="/us/usc/t92/s201"><num value="201">§ 201.</num><heading> Congressional findings</heading><chapeau>The Congress finds that—</chapeau><paragraph class="indent0" id="id63f7d771-b5b2-5d8a-a3ef-84cfacbae07a" identifier="/us/usc/t92/s201/1"><num value="1">(1)</num><content> the orchards and seed crops of the Nation depend on honey bees; and</content>
</paragraph>
<paragraph class="indent0" id="ida1a1c5e4-8aef-5a86-9107-a4e7c4797a6b" identifier="/us/usc/t92/s201/2"><num value="2">(2)</num><content> diseases of bees, such as those listed in <ref href="/us/usc/t92/s204/a">section 204(a) of this title</ref>, spread through commerce among the States.</content>
</paragraph>
<sourceCredit id="idd01889c3-b77b-5e77-afd5-eb3de5091d0a">(<ref href="/us/pl/875/14/s2">Pub. L. 875–14, § 2</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>.)</sourceCredit>
<notes type="uscNote" id="idc02ed6ff-923a-54dd-a862-00171e9dd79c">
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="shortTitle" id="id5cf26386-0251-5cfc-b4cf-2c8e46329701"><heading class="centered smallCaps">Short Title</heading><p class="indent0"><ref href="/us/pl/875/14/s1">Pub. L. 875–14, § 1</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>, provided that: “This Act [enacting this chapter and repealing sections 1 to 5 of this title] may be cited as the ‘Apiary Protection Act’.”</p>
</note>
<note topic="miscellaneous" id="id66faabf6-5e41-5ea6-95cf-20e51c5dab1d"><heading class="centered smallCaps">Pollinator Census</heading><p class="indent0"><ref href="/us/pl/888/30/s8">Pub. L. 888–30, § 8</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/415">874 Stat. 415</ref>, provided that: “The Secretary shall count the colonies in each State every fifth year.”</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id79ba7cdb-e846-5e05-a06c-05b8505073f4" identifier="/us/usc/t92/s202"><num value="202">§ 202.</num><heading> Definitions</heading><chapeau>As used in this chapter—</chapeau><subsection class="indent0" id="idf0ff708d-2bb3-5330-afa1-1031db4b965f" identifier="/us/usc/t92/s202/a"><num value="a">(a)</num><content> The term “apiary” means a place where one or more colonies are kept.</content>
</subsection>
<subsection class="indent0" id="idb4863fb0-e264-5a82-8fdb-251c822b286d" identifier="/us/usc/t92/s202/b"><num value="b">(b)</num><content> The term “colony” means a queen and the bees that live with her. Such term includes the comb and brood of those bees.</content>
</subsection>
<subsection class="indent0" id="idd879aae8-defa-533e-b2b4-0bf29d9fa3eb" identifier="/us/usc/t92/s202/c"><num value="c">(c)</num><content> The term “bee” does not include a wasp, a hornet, or a wild bumblebee.</content>
</subsection>
<subsection class="indent0" id="id5a2629a5-eecb-5d98-a268-e6dc18c5f40e" identifier="/us/usc/t92/s202/d"><num value="d">(d)</num><content> The term “keeper” means a person who owns or has charge of an apiary.</content>
</subsection>
<subsection class="indent0" id="idcfbc7e30-ca7c-50b4-9433-ac2148c700e4" identifier="/us/usc/t92/s202/e"><num value="e">(e)</num><content> The term “Secretary” means the Secretary of Orchards and Fields.</content>
</subsection>
<subsection class="indent0" id="id88540ae5-3ba2-526e-9399-a93c24e8dc01" identifier="/us/usc/t92/s202/f"><num value="f">(f)</num><content> The terms “State” and “agency” have the meanings given those terms in <ref href="/us/usc/t93/s2">section 2 of title 93</ref>.</content>
</subsection>
<sourceCredit id="id78171cf9-7e42-547f-84db-4183ad2e2f15">(<ref href="/us/pl/875/14/s3">Pub. L. 875–14, § 3</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>.)</sourceCredit>
</section>
</subchapter>
<subchapter id="id6086eb18-62d1-50ba-974c-5295f2532b23" identifier="/us/usc/t92/ch2/schII"><num value="II">SUBCHAPTER II—</num><heading>REGISTRATION AND DISEASE CONTROL</heading>
<part id="id798ae056-b052-5553-a717-45deaa2a54ac" identifier="/us/usc/t92/ch2/schII/ptA"><num value="A">Part A—</num><heading>Registration</heading>
<section style="-uslm-lc:I80" id="id3c7a0afe-5e7a-5728-b4c3-b3453f587551" identifier="/us/usc/t92/s203"><num value="203">§ 203.</num><heading> Registration of apiaries</heading><subsection class="indent0" id="id6456e53a-e6a8-5742-b828-4e33dcf0b405" identifier="/us/usc/t92/s203/a"><num value="a">(a)</num><heading> Requirement</heading><content> Except as provided in subsection (b), a keeper shall register each apiary with the Secretary before April 1 of each year.</content>
</subsection>
<subsection class="indent0" id="idf860a11e-8d0a-502f-a692-5618292f2e71" identifier="/us/usc/t92/s203/b"><num value="b">(b)</num><heading> Small apiaries</heading><paragraph class="indent1" id="idd7054a24-575d-568e-ad55-ba541a61132d" identifier="/us/usc/t92/s203/b/1"><num value="1">(1)</num><heading> In general</heading><content> Subsection (a) shall not apply to an apiary of fewer than 10 colonies.</content>
</paragraph>
<paragraph class="indent1" id="id620f533a-da69-5000-8332-a3a9f59a31f3" identifier="/us/usc/t92/s203/b/2"><num value="2">(2)</num><heading> Sellers of queens</heading><content> A keeper who sells queens shall register without regard to paragraph (1).</content>
</paragraph>
</subsection>
<subsection class="indent0" id="id4af83d7d-282f-50fe-931a-d56b68da7544" identifier="/us/usc/t92/s203/c"><num value="c">(c)</num><heading> Fee</heading><content> The fee for registration shall be computed in accordance with <ref href="/us/usc/t94/s13">section 13 of title 94</ref>.</content>
</subsection>
<sourceCredit id="id08714ba4-203b-5d0b-90c8-326b895fa028">(<ref href="/us/pl/875/14/s4">Pub. L. 875–14, § 4</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/61">849 Stat. 61</ref>; <ref href="/us/pl/900/2/s8">Pub. L. 900–2, § 8</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/17">900 Stat. 17</ref>.)</sourceCredit>
<notes type="uscNote" id="idb102ab5c-8ca5-57d6-9671-56c28b77cddf">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id064eef28-b9f3-5265-a3d3-a995eea536d9"><heading class="centered smallCaps">Amendments</heading><p class="indent0">2026—Subsec. (b)(1). <ref href="/us/pl/900/2">Pub. L. 900–2</ref> substituted “10” for “5”.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id0210ff0e-475b-5570-8f30-7c28ca5a0e8a" identifier="/us/usc/t92/s203a–1"><num value="203a–1">§ 203a–1.</num><heading> Movement of colonies between States</heading><chapeau>To the fullest extent possible (1) a keeper shall move colonies only by night, and (2) each agency of the Federal Government shall—</chapeau><subparagraph class="indent0" id="id819968df-91b6-5d07-93c9-d8296c8ce384" identifier="/us/usc/t92/s203a–1/A"><num value="A">(A)</num><content> admit to the land that it manages a colony certified under <ref href="/us/usc/t92/s204/c">section 204(c) of this title</ref>;</content>
</subparagraph>
<subparagraph class="indent0" id="id633a9220-16a6-5c1b-9dab-3269fa255d64" identifier="/us/usc/t92/s203a–1/B"><num value="B">(B)</num><content> give notice before it sprays within 2 miles of an apiary; and</content>
</subparagraph>
<subparagraph class="indent0" id="id8b954106-b579-5df9-8d09-4590a39f416c" identifier="/us/usc/t92/s203a–1/C"><num value="C">(C)</num><content> report each loss of colonies in the form prescribed under section 203a–2 of this title.</content>
</subparagraph>
<sourceCredit id="id684567bd-148e-5ec1-8bae-d7cfedeb257f">(<ref href="/us/pl/875/14/s4A">Pub. L. 875–14, § 4A</ref>, as added <ref href="/us/pl/888/30/s2">Pub. L. 888–30, § 2</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/411">874 Stat. 411</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id021e2510-a7d9-5267-b409-c7fafb84ba61" identifier="/us/usc/t92/s203a–2"><num value="203a–2">§ 203a–2.</num><heading> Reports of losses</heading><content>
<p class="indent0">A keeper who loses more than <sup>1</sup>⁄<sub>3</sub> of the colonies of an apiary in one winter shall report the loss on a form that the Secretary prescribes. The reports required by section 203a–1(2)(C) of this title shall be used in the census taken under section 8 of <ref href="/us/pl/888/30">Public Law 888–30</ref> (<ref href="/us/usc/t92/s201">92 U.S.C. 201</ref> note).</p>
</content><sourceCredit id="id538d7688-d1a7-5d68-bbe5-9ad9d8d7fe98">(<ref href="/us/pl/875/14/s4B">Pub. L. 875–14, § 4B</ref>, as added <ref href="/us/pl/888/30/s2">Pub. L. 888–30, § 2</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/412">874 Stat. 412</ref>.)</sourceCredit>
</section>
</part>
<part id="id0b9a8485-4a53-581c-b765-1e4439fdf2a4" identifier="/us/usc/t92/ch2/schII/ptB"><num value="B">Part B—</num><heading>Disease Control</heading>
<section style="-uslm-lc:I80" id="idbaa842e6-5ee8-5f98-87da-c6f941f27e22" identifier="/us/usc/t92/s204"><num value="204">§ 204.</num><heading> Inspection and quarantine</heading><subsection class="indent0" id="id5c43c5a6-0785-5f4e-9507-ae95e6ca415d" identifier="/us/usc/t92/s204/a"><num value="a">(a)</num><heading> Listed diseases</heading><chapeau>The Secretary shall inspect apiaries for—</chapeau><paragraph class="indent1" id="id54175533-fbfb-5e15-ad7f-5bc25b75560a" identifier="/us/usc/t92/s204/a/1"><num value="1">(1)</num><content> foulbrood;</content>
</paragraph>
<paragraph class="indent1" id="id234f47e7-09fa-5bc2-9d3e-2ae4bc688b53" identifier="/us/usc/t92/s204/a/2"><num value="2">(2)</num><content> chalkbrood;</content>
</paragraph>
<paragraph class="indent1" id="idaa085ecf-255d-5479-be19-c34fd371168c" identifier="/us/usc/t92/s204/a/3"><num value="3">(3)</num><content> infestation by mites; and</content>
</paragraph>
<paragraph class="indent1" id="id9737369c-522b-5eed-affa-ee2848d768dc"><num value="4">(4)</num><content> any other disease named by rule under <ref href="/us/usc/t93/s201">section 201 of title 93</ref>.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="id16c8bbf6-f923-5bfa-8af7-375e6b9a2637" identifier="/us/usc/t92/s204/b"><num value="b">(b)</num><heading> Quarantine</heading><chapeau>On finding a disease referred to in paragraphs (1) through (3) of subsection (a), an inspector may—</chapeau><paragraph class="indent1" id="id834bb62a-d286-518e-ae59-ac995a928c7b" identifier="/us/usc/t92/s204/b/1"><num value="1">(1)</num><content> close the apiary for not more than 60 days; or</content>
</paragraph>
<paragraph class="indent1" id="id24f3259c-d525-5ce4-94a4-b4e2a4a5d508" identifier="/us/usc/t92/s204/b/2"><num value="2">(2)</num><chapeau> if treatment has failed—</chapeau><subparagraph class="indent2" id="iddbc53c04-ad0e-5e04-91c0-f76f95139a60" identifier="/us/usc/t92/s204/b/2/A"><num value="A">(A)</num><chapeau> destroy each colony that—</chapeau><clause class="indent3" id="id1856952c-862c-56c7-9928-f256b22da3db" identifier="/us/usc/t92/s204/b/2/A/i"><num value="i">(i)</num><content> shows signs of the disease; or</content>
</clause>
<clause class="indent3" id="id86c1eb55-b907-5b2a-a7a3-148881c84451" identifier="/us/usc/t92/s204/b/2/A/ii"><num value="ii">(ii)</num><content> shares equipment with a colony described in clause (i); and</content>
</clause>
</subparagraph>
<subparagraph class="indent2" id="idf879af82-828c-580b-9df2-3f679f99695d" identifier="/us/usc/t92/s204/b/2/B"><num value="B">(B)</num><content> burn the hives of a colony destroyed under subparagraph (A).</content>
</subparagraph>
</paragraph>
</subsection>
<subsection class="indent0" id="id11fde756-95bb-5608-8f64-8781c85c0d40" identifier="/us/usc/t92/s204/c"><num value="c">(c)</num><heading> Certificates</heading><content> A colony that is free of disease, as determined under subsection (a), shall be certified for movement.</content>
</subsection>
<subsection class="indent0" id="id1ccef74f-298b-54a4-b80e-72cf3c642f97" identifier="/us/usc/t92/s204/d"><num value="d">(d)</num><heading> Review</heading><content> An order issued under subsection (b)(1) or (2) is subject to review to the extent provided in <ref href="/us/usc/t93/s213">section 213 of title 93</ref>.</content>
</subsection>
<sourceCredit id="id34b6999f-9a07-5622-a4ec-fc60bf08b5a0">(<ref href="/us/pl/875/14/s5">Pub. L. 875–14, § 5</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/62">849 Stat. 62</ref>; <ref href="/us/pl/888/30/s3">Pub. L. 888–30, § 3</ref>, <date date="2002-07-01">July 1, 2002</date>, <ref href="/us/stat/874/412">874 Stat. 412</ref>.)</sourceCredit>
<notes type="uscNote" id="idfa95ab29-d865-5f75-b8c5-029a6c81d32c">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id28538f99-2239-5999-a414-c730623ec166"><heading class="centered smallCaps">Amendments</heading><p class="indent0">2002—Subsec. (a)(3), (4). <ref href="/us/pl/888/30">Pub. L. 888–30</ref> added pars. (3) and (4).</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idc201ec1b-b81c-5a9a-be93-1c2a0afd1949" identifier="/us/usc/t92/s205"><num value="205">§ 205.</num><heading> Indemnity for destroyed colonies</heading><subsection class="indent0" id="id8869f35a-4277-5f6b-bb8d-1ac5de1866f3" identifier="/us/usc/t92/s205/a"><num value="a">(a)</num><heading> Payment</heading><content> The Secretary shall pay the value of a colony destroyed pursuant to <ref href="/us/usc/t92/s204/b/2">section 204(b)(2) of this title</ref> to a keeper who is in compliance with section 203 of this title.</content>
</subsection>
<subsection class="indent0" id="idc6551542-1e86-5eb1-9e10-84ab978ae615" identifier="/us/usc/t92/s205/b"><num value="b">(b)</num><heading> Limit</heading><content> A payment under subsection (a) is subject to the limitation in section 22(b) of title 94, and may not be made for a loss covered by section 209 <ref class="footnoteRef" idref="fn002001">1</ref><note type="footnote" id="fn002001"><num>1</num> So in original. This chapter does not contain a section 209.</note> of this title.</content>
</subsection>
<subsection class="indent0" id="id49d52d9a-4e31-534d-944c-d8f582863354" identifier="/us/usc/t92/s205/c"><num value="c">(c)</num><heading> Prior claims</heading><content> A claim that arose under section 4 of this title, as in effect before <date date="1977-05-02">May 2, 1977</date>, shall be paid as if that section had not been repealed by <ref href="/us/pl/875/14">Public Law 875–14</ref> (<ref href="/us/stat/849/66">849 Stat. 66</ref>).</content>
</subsection>
<subsection class="indent0" id="id78833138-6cfb-58a0-854a-ec6dcb148d68" identifier="/us/usc/t92/s205/d"><num value="d">(d)</num><heading> Authorization of appropriations</heading><content> There is authorized to be appropriated to carry out this section and section 204 of this title $3,000,000 for each fiscal year.</content>
</subsection>
<sourceCredit id="id8bdcb810-ac60-5c26-8ab0-f9f993093bc3">(<ref href="/us/pl/875/14/s6">Pub. L. 875–14, § 6</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/63">849 Stat. 63</ref>.)</sourceCredit>
</section>
</part>
</subchapter>
</chapter>
<chapter id="id2cbde34d-3233-5102-b7be-2ab021839924" identifier="/us/usc/t92/ch3"><num value="3">CHAPTER 3—</num><heading>HONEY STANDARDS</heading>
<section style="-uslm-lc:I80" id="id7acf81ea-f320-5c34-9f0a-13564338c30b" identifier="/us/usc/t92/s301"><num value="301">§ 301.</num><heading> Grades of honey</heading><subsection class="indent0" id="id9efd074d-d681-5a69-997c-a7d3327b2ad4" identifier="/us/usc/t92/s301/a"><num value="a">(a)</num><heading> Grades</heading><content> The Secretary of Orchards and Fields (hereinafter referred to as the “Secretary”) shall fix grades for honey by color, clarity, and moisture.</content>
</subsection>
<subsection class="indent0" id="idd1866583-6865-58e8-8347-49b0497af80c" identifier="/us/usc/t92/s301/b"><num value="b">(b)</num><heading> Labels</heading><content> Honey that satisfies the standards of subsection (a) may bear the words “United States Graded Honey”.</content>
</subsection>
<subsection class="indent0" id="id5f9a2f2b-8c6b-5b51-ab19-487668e8fba5" identifier="/us/usc/t92/s301/c"><num value="c">(c)</num><heading> Imports</heading><content> Honey from an apiary (within the meaning of section 3(a) of the Apiary Protection Act [<ref href="/us/usc/t92/s202/a">92 U.S.C. 202(a)</ref>]) outside the United States shall be sampled as provided in 7 CFR 952.4.</content>
</subsection>
<sourceCredit id="id6d71b5da-794f-5fa8-90be-17bb8ef18ffa">(<ref href="/us/pl/872/9/s2">Pub. L. 872–9, § 2</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/30">843 Stat. 30</ref>.)</sourceCredit>
<notes type="uscNote" id="idf82dbd44-dd4b-51b9-8203-427915c64c8f">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="codification" id="id41a367d5-88c1-5294-a75c-23ecb9363fec"><heading class="centered smallCaps">Codification</heading><p class="indent0">Section was formerly classified to <ref href="/us/usc/t92/s6">section 6 of this title</ref>.</p>
</note>
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="shortTitle" id="idc51b47b4-1d64-55f7-aa3a-aacd9fef2313"><heading class="centered smallCaps">Short Title</heading><p class="indent0"><ref href="/us/pl/872/9/s1">Pub. L. 872–9, § 1</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/30">843 Stat. 30</ref>, provided that: “This Act [enacting this chapter] may be cited as the ‘Pure Honey Act’.”</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id403f11d2-83d8-5fa0-9bc0-b6844a4a14e3" identifier="/us/usc/t92/s302"><num value="302">§ 302.</num><heading> Definitions</heading><content>
<p role="listItem" class="indent1">“Honey” means the sweet substance that bees make from nectar and store in the comb.</p>
<p role="listItem" class="indent1">The term “packer” includes a keeper who bottles honey for sale.</p>
<p role="listItem" class="indent1">“Adulterated” shall be construed as mixed with any syrup, sugar, or water.</p>
</content><sourceCredit id="iddbab82b5-5150-506f-a594-195f46b4e7ca">(<ref href="/us/pl/872/9/s3">Pub. L. 872–9, § 3</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/31">843 Stat. 31</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id14e54ba5-d027-542b-bf6f-39ef253da009" identifier="/us/usc/t92/s303"><num value="303">§ 303.</num><heading> Adulterated honey</heading><subsection class="indent0" id="ide1d489c4-4d96-55cf-bdb6-81c14e872d4f" identifier="/us/usc/t92/s303/a"><num value="a">(a)</num><heading> Prohibition</heading><content> A packer may not sell adulterated honey, or label honey in a manner contrary to <ref href="/us/usc/t92/s301/b">section 301(b) of this title</ref>.</content>
</subsection>
<subsection class="indent0" id="id357ef12d-b65c-5a7b-9280-7f35bcf444a1" identifier="/us/usc/t92/s303/b"><num value="b">(b)</num><heading> Enforcement</heading><content> The Secretary may exercise the powers conferred by section 5 of the Apiary Protection Act in enforcing subsection (a).</content>
</subsection>
<subsection class="indent0" id="id1d05e386-ba37-5bdd-aebf-a313c311c99c" identifier="/us/usc/t92/s303/c"><num value="c">(c)</num><heading> Other law</heading><content> This chapter does not limit the Apiary Protection Act (<ref href="/us/usc/t92/s201">92 U.S.C. 201</ref> et seq.) or section 12 of the Wholesome Pantry Act (21 U.S.C. 9912).</content>
</subsection>
<sourceCredit id="idfd0a5441-56ba-519b-abf9-e23555374084">(<ref href="/us/pl/872/9/s4">Pub. L. 872–9, § 4</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/31">843 Stat. 31</ref>; <ref href="/us/pl/875/14/s11">Pub. L. 875–14, § 11</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/65">849 Stat. 65</ref>.)</sourceCredit>
<notes type="uscNote" id="id222a7139-214a-5bc7-ab3b-1ad8cdb3925e">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="referencesInText" id="idb3993034-5ac3-5ed8-9573-cd8e5b09a3f7"><heading class="centered smallCaps">References in Text</heading><p class="indent0">The Apiary Protection Act, referred to in subsecs. (b) and (c), is <ref href="/us/pl/875/14">Pub. L. 875–14</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/60">849 Stat. 60</ref>, which is classified generally to chapter 2 (§ 201 et seq.) of this title. Section 5 of the Act is classified to <ref href="/us/usc/t92/s204">section 204 of this title</ref>.</p>
</note>
</notes>
</section>
</chapter>
</title>
</main>
</uscDoc>
