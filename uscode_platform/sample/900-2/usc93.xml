<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t93" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 93</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>93</docNumber>
  <docPublicationName>Online@900-2</docPublicationName>
  <property role="is-positive-law">yes</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-01-12T09:00:00</dcterms:created>
</meta>
<main>
<title id="id30e1ef6d-09eb-5272-a63f-2fa95e2be589" identifier="/us/usc/t93"><num value="93">Title 93—</num><heading>GENERAL PROVISIONS AND PROCEDURE</heading>
<note topic="enacting" id="id8420c88a-cbda-5f33-8851-9f3363cb369e"><p class="indent0">This title was enacted by <ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/5">829 Stat. 5</ref></p>
</note>
<note topic="miscellaneous" id="idedb71cc2-37ff-5e15-b6a2-24962a44a037"><p>Current through 900-2</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t93/ch1">1.</ref></column><column class="twoColumnRight">Rules of construction</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t93/ch2">2.</ref></column><column class="twoColumnRight">Administrative procedure</column></tocItem>
</layout>
</toc>
<chapter id="iddd132452-ae4a-5d9b-8fa0-e2813db3d0be" identifier="/us/usc/t93/ch1"><num value="1">CHAPTER 1—</num><heading>RULES OF CONSTRUCTION</heading>
<section style="-uslm-lc:I80" id="id6bced477-1585-581c-8b18-a794412e1f8e" identifier="/us/usc/t93/s1"><num value="1">§ 1.</num><heading> Words of general use</heading><content>
<p class="indent0">In determining the meaning of any Act of Congress, unless the context shows another intent—</p>
<p role="listItem" class="indent1">the word “person” includes a partnership, a cooperative, and a corporation, as well as an individual;</p>
<p role="listItem" class="indent1">the word “year” means a calendar year; and</p>
<p role="listItem" class="indent1">the word “signature” includes a mark made by one who cannot write.</p>
</content><sourceCredit id="id31db94b9-8e02-5865-b16b-72c15453ac3d">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/5">829 Stat. 5</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id97401e9a-e55c-55d2-b901-63ecb7d939c2" identifier="/us/usc/t93/s2"><num value="2">§ 2.</num><heading> State and agency defined</heading><chapeau>For purposes of this title—</chapeau><paragraph class="indent0" id="idcab56afd-8465-55cf-9e9e-5a6f7cb3eb8a" identifier="/us/usc/t93/s2/1"><num value="1">(1)</num><content> the term “State” means each of the several States, the District of Columbia, and each territory of the United States; and</content>
</paragraph>
<paragraph class="indent0" id="id557d83cf-d631-5921-82cf-84804c11227a" identifier="/us/usc/t93/s2/2"><num value="2">(2)</num><chapeau> the term “agency” means a department, board, or commission of the United States, but does not include—</chapeau><subparagraph class="indent1" id="ideefbcab5-39a8-5243-9029-f8f4befe81d0" identifier="/us/usc/t93/s2/2/A"><num value="A">(A)</num><content> the Congress; or</content>
</subparagraph>
<subparagraph class="indent1" id="id4314896e-3b43-5ce0-87d2-b9fc4adb7c0b" identifier="/us/usc/t93/s2/2/B"><num value="B">(B)</num><content> a court.</content>
</subparagraph>
</paragraph>
<sourceCredit id="id5c17892e-dc2e-560f-a033-2a69defb380d">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/6">829 Stat. 6</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id733a959a-2634-5778-b7e6-2f2da1b5622d" identifier="/us/usc/t93/s3"><num value="3">§ 3.</num><heading> Effect of repeals</heading><content>
<p class="indent0">The repeal of a law does not release a penalty incurred under it. A reference to a section, as amended by a later Act, reaches that Act. A proceeding begun under section 6 of title 92, as amended by <ref href="/us/pl/872/9">Public Law 872–9</ref>, continues as though begun under section 301 of that title.</p>
</content><sourceCredit id="idbb0fb7e5-7204-5117-b49a-cb8d929a58cd">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/6">829 Stat. 6</ref>; <ref href="/us/pl/872/9/s5">Pub. L. 872–9, § 5</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/32">843 Stat. 32</ref>.)</sourceCredit>
</section>
</chapter>
<chapter id="id38cfeedc-0cb3-52fe-81bf-3683121628fa" identifier="/us/usc/t93/ch2"><num value="2">CHAPTER 2—</num><heading>ADMINISTRATIVE PROCEDURE</heading>
<subchapter id="ide17521fb-57fd-5dff-a368-d11694bbc679" identifier="/us/usc/t93/ch2/schI"><num value="I">SUBCHAPTER I—</num><heading>RULES AND PERMITS</heading>
<section style="-uslm-lc:I80" id="id77282743-7ec2-5f3e-8a94-d95451937c64" identifier="/us/usc/t93/s201"><num value="201">§ 201.</num><heading> Notice of proposed action</heading><subsection class="indent0" id="id439bb365-33f8-5542-bf52-f95145d81584" identifier="/us/usc/t93/s201/a"><num value="a">(a)</num><heading> <inline class="small-caps">Publication</inline>.—</heading><content>An agency shall publish notice of a proposed rule or purchase of land, stating the law under which it acts.</content>
</subsection>
<subsection class="indent0" id="ida0854fb1-af62-5782-9b8c-824cbc9efdad" identifier="/us/usc/t93/s201/b"><num value="b">(b)</num><heading> <inline class="small-caps">Comments</inline>.—</heading><content>The agency shall receive written comments for 45 days after the notice required by subsection (a).</content>
</subsection>
<subsection class="indent0" id="id309d1f49-794d-5f38-a2a3-5a9587e37daa" identifier="/us/usc/t93/s201/c"><num value="c">(c)</num><heading> <inline class="small-caps">Emergencies</inline>.—</heading><content>Subsections (a) and (b) do not apply to an emergency measure, such as a quarantine under <ref href="/us/usc/t92/s204/b">section 204(b) of title 92</ref>.</content>
</subsection>
<sourceCredit id="idd8428019-7a3f-52d7-8f3e-7bc193734aee">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/7">829 Stat. 7</ref>; <ref href="/us/pl/875/14/s10">Pub. L. 875–14, § 10</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/65">849 Stat. 65</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id7f05fc89-b2e8-5999-b7f5-21fbf2f2733e" identifier="/us/usc/t93/s202"><num value="202">§ 202.</num><heading> Applications for permits</heading><subsection class="indent0" id="idb26cb1f6-4408-53c1-8d5b-54ce56d10829" identifier="/us/usc/t93/s202/a"><num value="a">(a)</num><heading> <inline class="small-caps">Form</inline>.—</heading><content>An application for a permit shall be in writing and bear the signature of the applicant.</content>
</subsection>
<subsection class="indent0" id="id5cd16d3f-b4c7-5a8e-be56-e7757e6914fc" identifier="/us/usc/t93/s202/b"><num value="b">(b)</num><heading> <inline class="small-caps">Time for Decision</inline>.—</heading><content>An agency shall grant or deny an application submitted under subsection (a) within 90 days.</content>
</subsection>
<subsection class="indent0" id="idcf53e1ad-5663-5a2b-abcf-bf98d5849e04" identifier="/us/usc/t93/s202/c"><num value="c">(c)</num><heading> <inline class="small-caps">Permit Defined</inline>.—</heading><content>For purposes of this section and section 211, the term “permit” means a license, certificate, or registration, including a permit under <ref href="/us/usc/t91/s203">section 203 of title 91</ref>.</content>
</subsection>
<sourceCredit id="idbcfe1b7f-5e13-5231-9b82-8da7ae4421c1">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/8">829 Stat. 8</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id8f1175c8-106e-5d8c-936e-092a770bfd5d" identifier="/us/usc/t93/s203"><num value="203">§ 203.</num><heading> Examinations</heading><content>
<p class="indent0">An examination for an office shall be open to every person, shall be announced in the manner prescribed by section 201(a), and shall be marked without knowledge of the name of the candidate.</p>
</content><sourceCredit id="id1fa21c5c-1691-5efe-afbd-61d8fd3930ff">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/8">829 Stat. 8</ref>.)</sourceCredit>
</section>
</subchapter>
<subchapter id="iddcf05a2f-2929-5553-bec3-31119cfd97e3" identifier="/us/usc/t93/ch2/schII"><num value="II">SUBCHAPTER II—</num><heading>HEARINGS AND REVIEW</heading>
<section style="-uslm-lc:I80" id="idcfdaa0ef-4057-56c1-adc5-2fca8035bcb2" identifier="/us/usc/t93/s211"><num value="211">§ 211.</num><heading> Right to a hearing</heading><subsection class="indent0" id="idd9815f82-6c47-5f67-ab20-155c3af99123" identifier="/us/usc/t93/s211/a"><num value="a">(a)</num><heading> <inline class="small-caps">In General</inline>.—</heading><chapeau>A person is entitled to a hearing before an agency—</chapeau><paragraph class="indent1" id="id1e96a0a8-cd19-502c-9285-8be0312eb61c" identifier="/us/usc/t93/s211/a/1"><num value="1">(1)</num><content> revokes a permit;</content>
</paragraph>
<paragraph class="indent1" id="id5abddeeb-f397-59d3-9ae2-a9b669f7a356" identifier="/us/usc/t93/s211/a/2"><num value="2">(2)</num><content> assesses a penalty under <ref href="/us/usc/t91/s303">section 303 of title 91</ref>; or</content>
</paragraph>
<paragraph class="indent1" id="ida32b9355-fb0b-5e40-b0fe-33e53d776dab" identifier="/us/usc/t93/s211/a/3"><num value="3">(3)</num><content> seizes a vessel moored in violation of <ref href="/us/usc/t91/s302">section 302 of title 91</ref>.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="idff79886d-80ee-57a1-bdc0-9ecf17a262e5" identifier="/us/usc/t93/s211/b"><num value="b">(b)</num><heading> <inline class="small-caps">Person Defined</inline>.—</heading><content>In this subchapter, the term “person” means an individual or organization, other than an agency, whose rights an order would affect.</content>
</subsection>
<sourceCredit id="id403da251-a257-57e3-9d34-acf14128f86d">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/9">829 Stat. 9</ref>; <ref href="/us/pl/870/41/s3">Pub. L. 870–41, § 3</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/222">840 Stat. 222</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="ide7bc85b2-b08e-52df-a83b-91e8c350bd95" identifier="/us/usc/t93/s212"><num value="212">§ 212.</num><heading> Conduct of hearings</heading><subsection class="indent0" id="id45376bea-3f93-577f-8925-ad261b0e112e" identifier="/us/usc/t93/s212/a"><num value="a">(a)</num><heading> <inline class="small-caps">Presiding Officer</inline>.—</heading><content>A hearing held under section 211 shall be conducted by an officer who took no part in the investigation. That officer shall be referred to as the “examiner”.</content>
</subsection>
<subsection class="indent0" id="id8b939b56-2cee-5dd8-9a9f-8b53731a4654" identifier="/us/usc/t93/s212/b"><num value="b">(b)</num><heading> <inline class="small-caps">Powers</inline>.—</heading><content>The examiner may administer oaths and, when authorized under subsection (c), issue subpoenas.</content>
</subsection>
<subsection class="indent0" id="id06b828e4-8e66-587c-86dd-d2ec1dd45a5f" identifier="/us/usc/t93/s212/c"><num value="c">(c)</num><heading> <inline class="small-caps">Subpoenas</inline>.—</heading><content>The head of an agency may authorize subpoenas for any record, except a return protected by section 23(c) of title 94.</content>
</subsection>
<sourceCredit id="id6dd43355-2430-50b1-9796-d48f8875dfb4">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/9">829 Stat. 9</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="idf68cef7b-c57f-597b-bb8c-09cde22138de" identifier="/us/usc/t93/s213"><num value="213">§ 213.</num><heading> Judicial review</heading><subsection class="indent0" id="id47e5018e-c6db-54d4-8605-511653022567" identifier="/us/usc/t93/s213/a"><num value="a">(a)</num><heading> <inline class="small-caps">Petition</inline>.—</heading><content>A person aggrieved by an order made after a hearing under sections 211 and 212 may petition for review within 60 days.</content>
</subsection>
<subsection class="indent0" id="idb851adf6-0f9e-5578-b4af-d11bff04f2ad" identifier="/us/usc/t93/s213/b"><num value="b">(b)</num><heading> <inline class="small-caps">Standard</inline>.—</heading><content>The court shall set aside an order that was made without the notice required under section 201 or that the record does not support.</content>
</subsection>
<subsection class="indent0" id="id77616723-75c0-5416-8375-24679f31d2f2" identifier="/us/usc/t93/s213/c"><num value="c">(c)</num><heading> <inline class="small-caps">Exclusions</inline>.—</heading><content>There shall be no review under this section of a decision made under section 102(b)(1), 104, or 201(a) of title 91.</content>
</subsection>
<sourceCredit id="idb9caf1bc-3f51-58c2-8cd2-96f2dd413fce">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/10">829 Stat. 10</ref>.)</sourceCredit>
</section>
</subchapter>
</chapter>
</title>
</main>
</uscDoc>
