<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t93" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 93</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>93</docNumber>
  <docPublicationName>Online@900-1</docPublicationName>
  <property role="is-positive-law">yes</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-01-12T09:00:00</dcterms:created>
</meta>
<main>
<title id="id47ff8292-3ac8-5e53-987c-2c97519f9bb1" identifier="/us/usc/t93"><num value="93">Title 93—</num><heading>GENERAL PROVISIONS AND PROCEDURE</heading>
<note topic="enacting" id="id18d838d2-ef6e-5f70-b535-d73e69341735"><p class="indent0">This title was enacted by <ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/5">829 Stat. 5</ref></p>
</note>
<note topic="miscellaneous" id="idbe68f494-7fcf-50ed-a0fb-7355a8c46a1f"><p>Current through 900-1</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t93/ch1">1.</ref></column><column class="twoColumnRight">Rules of construction</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t93/ch2">2.</ref></column><column class="twoColumnRight">Administrative procedure</column></tocItem>
</layout>
</toc>
<chapter id="ide7d2f292-912f-5b91-8471-72014b2696e9" identifier="/us/usc/t93/ch1"><num value="1">CHAPTER 1—</num><heading>RULES OF CONSTRUCTION</heading>
<section style="-uslm-lc:I80" id="id50e847de-86f8-50b4-b9fa-f858587050eb" identifier="/us/usc/t93/s1"><num value="1">§ 1.</num><heading> Words of general use</heading><content>
<p class="indent0">In determining the meaning of any Act of Congress, unless the context shows another intent—</p>
<p role="listItem" class="indent1">the word “person” includes a partnership, a cooperative, and a corporation, as well as an individual;</p>
<p role="listItem" class="indent1">the word “year” means a calendar year; and</p>
<p role="listItem" class="indent1">the word “signature” includes a mark made by one who cannot write.</p>
</content><sourceCredit id="id76c5bad2-8844-5f08-8604-03434df6303e">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/5">829 Stat. 5</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id0d32110d-55b6-5e6d-a81f-b7dcd7b9ceb6" identifier="/us/usc/t93/s2"><num value="2">§ 2.</num><heading> State and agency defined</heading><chapeau>For purposes of this title—</chapeau><paragraph class="indent0" id="id9eddd6cd-2737-561d-a2ae-132cebc2c9cf" identifier="/us/usc/t93/s2/1"><num value="1">(1)</num><content> the term “State” means each of the several States, the District of Columbia, and each territory of the United States; and</content>
</paragraph>
<paragraph class="indent0" id="id1c17c605-435c-5827-b9e9-67a87124ffd9" identifier="/us/usc/t93/s2/2"><num value="2">(2)</num><chapeau> the term “agency” means a department, board, or commission of the United States, but does not include—</chapeau><subparagraph class="indent1" id="id0174117b-ac99-507a-95f5-48380f836c29" identifier="/us/usc/t93/s2/2/A"><num value="A">(A)</num><content> the Congress; or</content>
</subparagraph>
<subparagraph class="indent1" id="id91da590a-5dbd-5975-b835-ddb6768482fd" identifier="/us/usc/t93/s2/2/B"><num value="B">(B)</num><content> a court.</content>
</subparagraph>
</paragraph>
<sourceCredit id="idcdd81fbc-1f05-594c-830c-c861b98e7e98">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/6">829 Stat. 6</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id3d159dd0-dfcd-50f8-b036-ce87f64614fc" identifier="/us/usc/t93/s3"><num value="3">§ 3.</num><heading> Effect of repeals</heading><content>
<p class="indent0">The repeal of a law does not release a penalty incurred under it. A reference to a section, as amended by a later Act, reaches that Act. A proceeding begun under section 6 of title 92, as amended by <ref href="/us/pl/872/9">Public Law 872–9</ref>, continues as though begun under section 301 of that title.</p>
</content><sourceCredit id="id84b30eb3-b77a-5413-b7a3-62c47ad31b8e">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/6">829 Stat. 6</ref>; <ref href="/us/pl/872/9/s5">Pub. L. 872–9, § 5</ref>, <date date="1971-04-06">Apr. 6, 1971</date>, <ref href="/us/stat/843/32">843 Stat. 32</ref>.)</sourceCredit>
</section>
</chapter>
<chapter id="id3137534e-a806-5339-b138-31629f2b5708" identifier="/us/usc/t93/ch2"><num value="2">CHAPTER 2—</num><heading>ADMINISTRATIVE PROCEDURE</heading>
<subchapter id="id13677578-e0b8-5291-aa25-9bcb7f3489d3" identifier="/us/usc/t93/ch2/schI"><num value="I">SUBCHAPTER I—</num><heading>RULES AND PERMITS</heading>
<section style="-uslm-lc:I80" id="id9935d009-31b2-5434-9904-9531c7e9f172" identifier="/us/usc/t93/s201"><num value="201">§ 201.</num><heading> Notice of proposed action</heading><subsection class="indent0" id="id512f643b-936d-55d0-b170-f7cb5f37f207" identifier="/us/usc/t93/s201/a"><num value="a">(a)</num><heading> <inline class="small-caps">Publication</inline>.—</heading><content>An agency shall publish notice of a proposed rule or purchase of land, stating the law under which it acts.</content>
</subsection>
<subsection class="indent0" id="id50d9d40d-62e5-5d1d-a976-9d54c2615579" identifier="/us/usc/t93/s201/b"><num value="b">(b)</num><heading> <inline class="small-caps">Comments</inline>.—</heading><content>The agency shall receive written comments for 45 days after the notice required by subsection (a).</content>
</subsection>
<subsection class="indent0" id="id9a4d7929-0894-5e8c-b584-570e4ec69a1c" identifier="/us/usc/t93/s201/c"><num value="c">(c)</num><heading> <inline class="small-caps">Emergencies</inline>.—</heading><content>Subsections (a) and (b) do not apply to an emergency measure, such as a quarantine under <ref href="/us/usc/t92/s204/b">section 204(b) of title 92</ref>.</content>
</subsection>
<sourceCredit id="id80666fd8-7e1d-52b2-923f-2dfbeee153ed">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/7">829 Stat. 7</ref>; <ref href="/us/pl/875/14/s10">Pub. L. 875–14, § 10</ref>, <date date="1977-05-02">May 2, 1977</date>, <ref href="/us/stat/849/65">849 Stat. 65</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id6cc6909f-c9a6-5ffe-960f-53f5481853eb" identifier="/us/usc/t93/s202"><num value="202">§ 202.</num><heading> Applications for permits</heading><subsection class="indent0" id="id45229289-4844-5983-bd6e-c2d5ac8c90bc" identifier="/us/usc/t93/s202/a"><num value="a">(a)</num><heading> <inline class="small-caps">Form</inline>.—</heading><content>An application for a permit shall be in writing and bear the signature of the applicant.</content>
</subsection>
<subsection class="indent0" id="id8a9e8e92-e441-5478-b748-2316858ab059" identifier="/us/usc/t93/s202/b"><num value="b">(b)</num><heading> <inline class="small-caps">Time for Decision</inline>.—</heading><content>An agency shall grant or deny an application submitted under subsection (a) within 90 days.</content>
</subsection>
<subsection class="indent0" id="id63c78414-c7fd-5090-b383-ef8d3b43d6c5" identifier="/us/usc/t93/s202/c"><num value="c">(c)</num><heading> <inline class="small-caps">Permit Defined</inline>.—</heading><content>For purposes of this section and section 211, the term “permit” means a license, certificate, or registration, including a permit under <ref href="/us/usc/t91/s203">section 203 of title 91</ref>.</content>
</subsection>
<sourceCredit id="id13013304-d4c6-59cb-9a68-d50bfa8ffa72">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/8">829 Stat. 8</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id0b210359-0147-5e65-8f57-184be52641d7" identifier="/us/usc/t93/s203"><num value="203">§ 203.</num><heading> Examinations</heading><content>
<p class="indent0">An examination for an office shall be open to every person, shall be announced in the manner prescribed by section 201(a), and shall be marked without knowledge of the name of the candidate.</p>
</content><sourceCredit id="id91716062-9708-5e21-aa9e-728a903a0401">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/8">829 Stat. 8</ref>.)</sourceCredit>
</section>
</subchapter>
<subchapter id="id839325d5-fa1d-52e0-b408-d03751b37ab1" identifier="/us/usc/t93/ch2/schII"><num value="II">SUBCHAPTER II—</num><heading>HEARINGS AND REVIEW</heading>
<section style="-uslm-lc:I80" id="id4742dd10-aac3-5e3d-b794-76aa4bf91a93" identifier="/us/usc/t93/s211"><num value="211">§ 211.</num><heading> Right to a hearing</heading><subsection class="indent0" id="idc38ca8f1-e70a-584e-9f30-39ed7ba90e6d" identifier="/us/usc/t93/s211/a"><num value="a">(a)</num><heading> <inline class="small-caps">In General</inline>.—</heading><chapeau>A person is entitled to a hearing before an agency—</chapeau><paragraph class="indent1" id="id281ce01f-885c-5dc8-9ebb-46dd1f64fce2" identifier="/us/usc/t93/s211/a/1"><num value="1">(1)</num><content> revokes a permit;</content>
</paragraph>
<paragraph class="indent1" id="id993aa3e6-a404-5e10-a6c7-1a92ca7b0581" identifier="/us/usc/t93/s211/a/2"><num value="2">(2)</num><content> assesses a penalty under <ref href="/us/usc/t91/s303">section 303 of title 91</ref>; or</content>
</paragraph>
<paragraph class="indent1" id="id39444f19-6bfd-587f-8d45-8c4213a5887e" identifier="/us/usc/t93/s211/a/3"><num value="3">(3)</num><content> seizes a vessel moored in violation of <ref href="/us/usc/t91/s302">section 302 of title 91</ref>.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="id1f63d0cb-7e72-5f93-81eb-97389cdfd82a" identifier="/us/usc/t93/s211/b"><num value="b">(b)</num><heading> <inline class="small-caps">Person Defined</inline>.—</heading><content>In this subchapter, the term “person” means an individual or organization, other than an agency, whose rights an order would affect.</content>
</subsection>
<sourceCredit id="id04c3ae79-b061-54b6-8003-a7715fe7bd51">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/9">829 Stat. 9</ref>; <ref href="/us/pl/870/41/s3">Pub. L. 870–41, § 3</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/222">840 Stat. 222</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id08dbd484-24ab-566f-ba73-6eaee7c85ebe" identifier="/us/usc/t93/s212"><num value="212">§ 212.</num><heading> Conduct of hearings</heading><subsection class="indent0" id="id68d95f7b-547b-5289-bfd4-f9ccb0e1495c" identifier="/us/usc/t93/s212/a"><num value="a">(a)</num><heading> <inline class="small-caps">Presiding Officer</inline>.—</heading><content>A hearing held under section 211 shall be conducted by an officer who took no part in the investigation. That officer shall be referred to as the “examiner”.</content>
</subsection>
<subsection class="indent0" id="id52a7db5f-6279-54cb-b2b9-c7a827fc89ea" identifier="/us/usc/t93/s212/b"><num value="b">(b)</num><heading> <inline class="small-caps">Powers</inline>.—</heading><content>The examiner may administer oaths and, when authorized under subsection (c), issue subpoenas.</content>
</subsection>
<subsection class="indent0" id="id3cd17e03-25c5-5fe6-936f-e9e9081d6a49" identifier="/us/usc/t93/s212/c"><num value="c">(c)</num><heading> <inline class="small-caps">Subpoenas</inline>.—</heading><content>The head of an agency may authorize subpoenas for any record, except a return protected by section 23(c) of title 94.</content>
</subsection>
<sourceCredit id="idfe569782-4c59-58d3-bbb1-253a8c7389b5">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/9">829 Stat. 9</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id5fbdc8b0-2a55-5d86-a580-1e970a2fe341" identifier="/us/usc/t93/s213"><num value="213">§ 213.</num><heading> Judicial review</heading><subsection class="indent0" id="ida40b656b-2660-5ee8-b273-bd8db8058eb3" identifier="/us/usc/t93/s213/a"><num value="a">(a)</num><heading> <inline class="small-caps">Petition</inline>.—</heading><content>A person aggrieved by an order made after a hearing under sections 211 and 212 may petition for review within 60 days.</content>
</subsection>
<subsection class="indent0" id="idc935caf5-72b4-5df2-a129-c64c9a1f1681" identifier="/us/usc/t93/s213/b"><num value="b">(b)</num><heading> <inline class="small-caps">Standard</inline>.—</heading><content>The court shall set aside an order that was made without the notice required under section 201 or that the record does not support.</content>
</subsection>
<subsection class="indent0" id="idb9816616-3e06-501f-aa0e-f0cccea028ec" identifier="/us/usc/t93/s213/c"><num value="c">(c)</num><heading> <inline class="small-caps">Exclusions</inline>.—</heading><content>There shall be no review under this section of a decision made under section 102(b)(1), 104, or 201(a) of title 91.</content>
</subsection>
<sourceCredit id="id37ab1771-87c6-5cdf-85c0-c75f9fde56f5">(<ref href="/us/pl/865/3/s1">Pub. L. 865–3, § 1</ref>, <date date="1957-02-11">Feb. 11, 1957</date>, <ref href="/us/stat/829/10">829 Stat. 10</ref>.)</sourceCredit>
</section>
</subchapter>
</chapter>
</title>
</main>
</uscDoc>
