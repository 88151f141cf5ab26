<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t91" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 91</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>91</docNumber>
  <docPublicationName>Online@900-2</docPublicationName>
  <property role="is-positive-law">yes</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-03-16T09:00:00</dcterms:created>
</meta>
<main>
<title id="id1c4eb15e-5c95-5ce9-92c2-b45faa119bb3" identifier="/us/usc/t91"><num value="91">Title 91—</num><heading>LIGHTHOUSES</heading>
<note topic="enacting" id="id6ea0f076-a77e-54ce-afe1-9fd384fbca22"><p class="indent0">This title was enacted by <ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/211">840 Stat. 211</ref></p>
</note>
<note topic="miscellaneous" id="id41e5409e-e29a-5f99-95f6-0d5d3f48cb86"><p>Current through 900-2</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t91/ch1">1.</ref></column><column class="twoColumnRight">Lighthouse service</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t91/ch2">2.</ref></column><column class="twoColumnRight">Aids to navigation</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t91/ch3">3.</ref></column><column class="twoColumnRight">Offenses</column></tocItem>
</layout>
</toc>
<chapter id="idfc2e033e-aed8-579b-af4f-788840e44a28" identifier="/us/usc/t91/ch1"><num value="1">CHAPTER 1—</num><heading>LIGHTHOUSE SERVICE</heading>
<section style="-uslm-lc:I80" id="idf4070a73-ddda-5be7-b71a-df1f118a5eca" identifier="/us/usc/t91/s101"><num value="101">§ 101.</num><heading> Definitions</heading><chapeau>In this title:</chapeau><paragraph class="indent0" id="id17f02819-4e51-52f9-896b-1a6d2c449c54" identifier="/us/usc/t91/s101/1"><num value="1">(1)</num><heading> <inline class="small-caps">Aid to navigation</inline>.—</heading><content>The term “aid to navigation” means a light, beacon, buoy, or fog signal that is placed or broadcast to mark a channel, an anchorage, or a hazard.</content>
</paragraph>
<paragraph class="indent0" id="idd6a3c7e9-84fe-5cea-aef1-949335dedeeb" identifier="/us/usc/t91/s101/2"><num value="2">(2)</num><heading> <inline class="small-caps">Keeper</inline>.—</heading><content>The term “keeper” means an individual appointed under <ref href="/us/usc/t91/s103">section 103 of this title</ref> to tend a light station.</content>
</paragraph>
<paragraph class="indent0" id="id01c86549-f27f-5a16-a145-b746fbfbb680" identifier="/us/usc/t91/s101/3"><num value="3">(3)</num><heading> <inline class="small-caps">Light station</inline>.—</heading><chapeau>The term “light station”—</chapeau><subparagraph class="indent1" id="id6e453475-c85e-52f4-ba3a-8b42eba70b78" identifier="/us/usc/t91/s101/3/A"><num value="A">(A)</num><chapeau> means a lighthouse, together with—</chapeau><clause class="indent2" id="idcc4cb3d7-8802-506c-82f7-2628f64d1e81" identifier="/us/usc/t91/s101/3/A/i"><num value="i">(i)</num><content> the land on which it stands; and</content>
</clause>
<clause class="indent2" id="idc6f2609e-6c03-55e5-84b1-b16708108745" identifier="/us/usc/t91/s101/3/A/ii"><num value="ii">(ii)</num><chapeau> each dwelling, landing, and store that is—</chapeau><subclause class="indent3" id="id85852125-7f41-5912-b8ac-7636dfa76924" identifier="/us/usc/t91/s101/3/A/ii/I"><num value="I">(I)</num><content> used in tending the light; or</content>
</subclause>
<subclause class="indent3" id="idc1b074ec-eea7-5754-be17-4735387e5092" identifier="/us/usc/t91/s101/3/A/ii/II"><num value="II">(II)</num><content> listed in the register maintained under section 104(a); and</content>
</subclause>
</clause>
</subparagraph>
<subparagraph class="indent1" id="id52c2d44c-b09b-5103-a6eb-5150800fe186" identifier="/us/usc/t91/s101/3/B"><num value="B">(B)</num><content> does not include a private aid to navigation.</content>
</subparagraph>
</paragraph>
<paragraph class="indent0" id="id1f486dfb-b250-5968-9f9a-187d6da5909c" identifier="/us/usc/t91/s101/4"><num value="4">(4)</num><heading> <inline class="small-caps">Secretary</inline>.—</heading><content>The term “Secretary” means the Secretary of Coasts and Harbors.</content>
</paragraph>
<paragraph class="indent0" id="id4b9f43bc-5e68-5116-9813-e8d35e63b7ed" identifier="/us/usc/t91/s101/5"><num value="5">(5)</num><heading> <inline class="small-caps">State</inline>.—</heading><content>The term “State” has the meaning given that term in <ref href="/us/usc/t93/s2">section 2 of title 93</ref>.</content>
</paragraph>
<paragraph class="indent0" id="idef82895a-c024-5715-b5d9-20100da95f84" identifier="/us/usc/t91/s101/6"><num value="6">(6)</num><heading> <inline class="small-caps">Vessel</inline>.—</heading><content>The term “vessel” includes a barge, a dredge, and a seaplane on the water.</content>
</paragraph>
<sourceCredit id="id034a3979-f517-5248-994b-a1dc39b1383b">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/212">840 Stat. 212</ref>; <ref href="/us/pl/900/2/s2">Pub. L. 900–2, § 2</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/14">900 Stat. 14</ref>.)</sourceCredit>
<notes type="uscNote" id="idec419309-b585-5b15-accc-912d6d472fb6">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id5a3a6f0f-e554-5b40-b308-876dd08a8a10"><heading class="centered smallCaps">Amendments</heading><p class="indent0">2026—Par. (1). <ref href="/us/pl/900/2">Pub. L. 900–2</ref> substituted “placed or broadcast to mark a channel, an anchorage, or a hazard” for “placed to mark a channel or a hazard”.</p>
</note>
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="shortTitle" id="id463ed12f-f109-50c4-9e56-33e6340e92f4"><heading class="centered smallCaps">Short Title of 1994 Amendment</heading><p class="indent0"><ref href="/us/pl/884/77/s1">Pub. L. 884–77, § 1</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/901">866 Stat. 901</ref>, provided that: “This Act [enacting <ref href="/us/usc/t91/s204">section 204 of this title</ref>] may be cited as the ‘Safe Channels Act of 1994’.”</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idbc12b1a5-91c9-5e4f-a438-77b22163de5e" identifier="/us/usc/t91/s102"><num value="102">§ 102.</num><heading> Lighthouse Board</heading><subsection class="indent0" id="id7434ae7d-eaaf-59ab-aa01-59b644ff695d" identifier="/us/usc/t91/s102/a"><num value="a">(a)</num><heading> <inline class="small-caps">Establishment</inline>.—</heading><content>There is established a Lighthouse Board (in this chapter referred to as the “Board”), which shall consist of 5 members named by the Secretary.</content>
</subsection>
<subsection class="indent0" id="id4a0781b7-1cf8-57a3-adc8-d007d8c20836" identifier="/us/usc/t91/s102/b"><num value="b">(b)</num><heading> <inline class="small-caps">Duties</inline>.—</heading><chapeau>The Board shall—</chapeau><paragraph class="indent1" id="id8cb0be3a-70b8-51b2-9a98-c34b75a6b46f" identifier="/us/usc/t91/s102/b/1"><num value="1">(1)</num><content> inspect each light station once in every year;</content>
</paragraph>
<paragraph class="indent1" id="id6a081274-1899-5951-9f57-964f61a5d302" identifier="/us/usc/t91/s102/b/2"><num value="2">(2)</num><content> advise the Secretary on the dues imposed by <ref href="/us/usc/t94/s11">section 11 of title 94</ref>; and</content>
</paragraph>
<paragraph class="indent1" id="idb098616c-067e-5375-810c-0836000365e7" identifier="/us/usc/t91/s102/b/3"><num value="3">(3)</num><content> hear appeals in the manner provided in subchapter II of chapter 2 of title 93.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="idab133f51-cbf7-57d3-84f0-f2eaa4908c34" identifier="/us/usc/t91/s102/c"><num value="c">(c)</num><heading> <inline class="small-caps">Delegation</inline>.—</heading><content>The Secretary may delegate to the Board the authority under sections 201 through 203, other than section 202(c).</content>
</subsection>
<subsection class="indent0" id="iddcf38e92-6ee4-5767-9ddd-2c5b772346eb" identifier="/us/usc/t91/s102/d"><num value="d">(d)</num><heading> <inline class="small-caps">Records</inline>.—</heading><content>The records of the Board are open to the public, except as provided in <ref href="/us/usc/t5/s552/b">section 552(b) of title 5</ref>.</content>
</subsection>
<sourceCredit id="id0b8b493e-9abf-5ffb-bd59-b434de55f6d4">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/213">840 Stat. 213</ref>.)</sourceCredit>
<notes type="uscNote" id="id1f618707-9149-529a-8cd3-3e26a688d13d">
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="miscellaneous" id="id31f1b20d-8e39-5ec4-8016-33d42c60ce22"><heading class="centered smallCaps">Study of Unattended Lights</heading><p class="indent0"><ref href="/us/pl/884/77/s6">Pub. L. 884–77, § 6</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/905">866 Stat. 905</ref>, provided that:<quotedContent origin="/us/pl/884/77/s6"><section><num value="6">“SEC. 6.</num><heading> STUDY OF UNATTENDED LIGHTS.</heading><subsection><num value="a">“(a)</num><content> The Lighthouse Board shall study whether a light kept under <ref href="/us/usc/t91/s201">section 201 of title 91</ref> can safely be left unattended.</content></subsection><subsection><num value="b">“(b)</num><content> In this section, the term ‘unattended’ means visited less often than weekly.”</content></subsection></section></quotedContent></p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id3f8e13c7-900d-58ae-8a79-d7de20d493ea" identifier="/us/usc/t91/s103"><num value="103">§ 103.</num><heading> Appointment of keepers</heading><subsection class="indent0" id="idca3560da-2482-5026-aec0-0a58179d7230" identifier="/us/usc/t91/s103/a"><num value="a">(a)</num><heading> <inline class="small-caps">In General</inline>.—</heading><content>The Secretary shall appoint for each light station a keeper who meets the requirements of subsection (b).</content>
</subsection>
<subsection class="indent0" id="idec4fa235-4beb-5b7e-8df1-6d7ddd7068d4" identifier="/us/usc/t91/s103/b"><num value="b">(b)</num><heading> <inline class="small-caps">Qualifications</inline>.—</heading><chapeau>An individual who—</chapeau><paragraph class="indent1" id="id85ea2f9c-680f-5cf6-8e20-857df60f7a77" identifier="/us/usc/t91/s103/b/1"><num value="1">(1)</num><content> has served 2 years aboard a vessel; and</content>
</paragraph>
<paragraph class="indent1" id="id064ca866-d4fa-565a-9697-d1f14d783b02" identifier="/us/usc/t91/s103/b/2"><num value="2">(2)</num><content> has passed an examination conducted in accordance with <ref href="/us/usc/t93/s203">section 203 of title 93</ref>,</content>
</paragraph>
<continuation class="indent0 firstIndent0">is qualified for appointment, unless the individual—</continuation>
<paragraph class="indent1" id="id82e8ddc4-5e81-5423-bec5-2f742d02368a" identifier="/us/usc/t91/s103/b/3"><num value="3">(3)</num><content> has been convicted under section 301 or 302(a); or</content>
</paragraph>
<paragraph class="indent1" id="id7c859b59-724a-5fa7-bcb1-28abde576a40" identifier="/us/usc/t91/s103/b/4"><num value="4">(4)</num><content> holds an interest in a salvage business,</content>
</paragraph>
<continuation class="indent0 firstIndent0">in which case the individual may be appointed only with the consent of the Board.</continuation>
</subsection>
<subsection class="indent0" id="id84cc9abd-ff02-5478-82b8-a5b255a60227" identifier="/us/usc/t91/s103/c"><num value="c">(c)</num><heading> <inline class="small-caps">Residence</inline>.—</heading><content>For purposes of this section, a keeper is resident if the keeper sleeps at the light station on at least 300 nights in the year.</content>
</subsection>
<subsection class="indent0" id="id2b85378d-0aec-5695-8e39-86ad6c88af84" identifier="/us/usc/t91/s103/d"><num value="d">(d)</num><heading> <inline class="small-caps">Temporary Keepers</inline>.—</heading><content>Paragraphs (1) and (2) of subsection (b) shall not apply to an appointment for 90 days or less.</content>
</subsection>
<subsection class="indent0" id="iddf86936f-dfdc-5b36-a342-4f6624f95efc" identifier="/us/usc/t91/s103/e"><num value="e">(e)</num><heading> <inline class="small-caps">Training</inline>.—</heading><content>A keeper appointed under subsection (d) shall complete the course required by section 106.</content>
</subsection>
<sourceCredit id="id73e002b7-c1d6-591a-9b73-03532d560b46">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/214">840 Stat. 214</ref>; <ref href="/us/pl/900/2/s3">Pub. L. 900–2, § 3</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/14">900 Stat. 14</ref>.)</sourceCredit>
<notes type="uscNote" id="id9d6f984b-1dbe-54d0-a0c1-9ec3a777b300">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id66ed3354-0c21-5210-b03a-61579fbf1fc6"><heading class="centered smallCaps">Amendments</heading><p class="indent0">2026—Subsec. (d). <ref href="/us/pl/900/2/s3/1">Pub. L. 900–2, § 3(1)</ref>, substituted “90” for “30”.</p>
<p class="indent0">Subsec. (e). <ref href="/us/pl/900/2/s3/2">Pub. L. 900–2, § 3(2)</ref>, added subsec. (e).</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idd7b97d18-d6c7-5e42-bad0-1d51b7bdf5aa" identifier="/us/usc/t91/s104"><num value="104">§ 104.</num><heading> Register of lights</heading><subsection class="indent0" id="id190916c1-5ca5-5f52-a7fc-f4c9056e8aa7" identifier="/us/usc/t91/s104/a"><num value="a">(a)</num><content> The Board shall maintain a register of every aid to navigation (as defined in section 101(1)), showing its position, color, and range.</content>
</subsection>
<subsection class="indent0" id="id5c26f34c-990f-5df3-b43f-2df613d3f23a" identifier="/us/usc/t91/s104/b"><num value="b">(b)</num><content> The register shall be pub­lished each January and <ref class="footnoteRef" idref="fn002001">1</ref><note type="footnote" id="fn002001"><num>1</num> So in original. Probably should be preceded by a comma.</note> a copy shall be furnished without charge to the master of each vessel <sup>1</sup> that has paid the dues determined under <ref href="/us/usc/t94/s11/b">section 11(b) of title 94</ref>.</content>
</subsection>
<sourceCredit id="id0abb30b2-078c-5f11-b52b-9556bc87de6f">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/215">840 Stat. 215</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="idc3972915-9c27-5add-b5bc-09e7156d973c" identifier="/us/usc/t91/s106"><num value="106">§ 106.</num><heading> Training of keepers</heading><subsection class="indent0" id="id7457995e-a83b-50f0-95da-4cd1d530c356" identifier="/us/usc/t91/s106/a"><num value="a">(a)</num><heading> <inline class="small-caps">Course</inline>.—</heading><content>The Board shall offer to each keeper a course in the care of lenses and the rescue of persons from the water.</content>
</subsection>
<subsection class="indent0" id="idb3f82058-e971-544e-9d4a-2557b9720fff" identifier="/us/usc/t91/s106/b"><num value="b">(b)</num><heading> <inline class="small-caps">Expenses</inline>.—</heading><content>The cost of the course shall be paid from the fund established by <ref href="/us/usc/t94/s21">section 21 of title 94</ref>.</content>
</subsection>
<sourceCredit id="id2d0fd5b8-acf8-5989-ac13-7dcdae581013">(Added <ref href="/us/pl/900/2/s4/a">Pub. L. 900–2, § 4(a)</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/15">900 Stat. 15</ref>.)</sourceCredit>
</section>
</chapter>
<chapter id="idc7ca2a4f-5835-5156-af2a-2e3048b1bab8" identifier="/us/usc/t91/ch2"><num value="2">CHAPTER 2—</num><heading>AIDS TO NAVIGATION</heading>
<subchapter id="id9d22155e-ab3c-5b4b-be67-b732f9196e91" identifier="/us/usc/t91/ch2/schI"><num value="I">SUBCHAPTER I—</num><heading>ESTABLISHMENT AND UPKEEP</heading>
<section style="-uslm-lc:I80" id="idb2b8a2e7-1d78-56bd-a89c-c34ca8ab510b" identifier="/us/usc/t91/s201"><num value="201">§ 201.</num><heading> Establishment of aids to navigation</heading><subsection class="indent0" id="id5cbb271c-70bf-5fbf-911f-a004cfad5b34" identifier="/us/usc/t91/s201/a"><num value="a">(a)</num><heading> <inline class="small-caps">Authority</inline>.—</heading><content>Subject to section 202, the Secretary may establish and maintain an aid to navigation wherever the safety of vessels requires it.</content>
</subsection>
<subsection class="indent0" id="id84246aaf-416c-539d-a365-6c63faad61b3" identifier="/us/usc/t91/s201/b"><num value="b">(b)</num><heading> <inline class="small-caps">Range of Lights</inline>.—</heading><content>A light established under subsection (a) shall be visible at the distance shown in the following table:<table xmlns="http://www.w3.org/1999/xhtml"><thead><tr><th><p>Order of light</p></th><th><p>Height in feet</p></th><th><p>Range in miles</p></th></tr></thead><tbody><tr><td><p>First</p></td><td><p>150</p></td><td><p>20</p></td></tr><tr><td><p>Second</p></td><td><p>90</p></td><td><p>14</p></td></tr><tr><td><p>Harbor</p></td><td><p>30</p></td><td><p>6</p></td></tr></tbody></table></content>
</subsection>
<subsection class="indent0" id="id839b4936-fa05-5e85-bf01-2ab416079412" identifier="/us/usc/t91/s201/c"><num value="c">(c)</num><heading> <inline class="small-caps">Lenses</inline>.—</heading><content>A lens of the first order shall have a face of not less than 4 m<sup>2</sup> and shall be tested in accordance with 33 CFR 962.5.</content>
</subsection>
<sourceCredit id="id48a9681c-6a6c-5a85-be83-7f403715e21c">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/216">840 Stat. 216</ref>; <ref href="/us/pl/884/77/s2">Pub. L. 884–77, § 2</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/901">866 Stat. 901</ref>.)</sourceCredit>
<notes type="uscNote" id="id4cb13d24-6444-5415-a79f-1e093307da54">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="ida7939234-4e62-5c05-bba0-463af8add6fb"><heading class="centered smallCaps">Amendments</heading><p class="indent0">1994—Subsec. (c). <ref href="/us/pl/884/77">Pub. L. 884–77</ref> added subsec. (c).</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idf1d1ef7b-c12d-5a56-a828-1aa28a381e36" identifier="/us/usc/t91/s202"><num value="202">§ 202.</num><heading> Acquisition of sites</heading><subsection class="indent0" id="id4c427824-92a5-57d2-8d92-e918ead2400d" identifier="/us/usc/t91/s202/a"><num value="a">(a)</num><heading> <inline class="small-caps">Purchase</inline>.—</heading><content>The Secretary may buy land for a light station at a price that shall not exceed the amount in section 22(a) of title 94.</content>
</subsection>
<subsection class="indent0" id="id4e3daaff-6d73-56fe-89cf-cd9522e6afe4" identifier="/us/usc/t91/s202/b"><num value="b">(b)</num><heading> <inline class="small-caps">Notice</inline>.—</heading><content>Before acting under subsection (a), the Secretary shall give notice pursuant to <ref href="/us/usc/t93/s201">section 201 of title 93</ref> and shall receive comments for the period specified in subsection (b) of such section.</content>
</subsection>
<subsection class="indent0" id="idef93aaab-53d6-586d-b959-bf86d06c0f3c" identifier="/us/usc/t91/s202/c"><num value="c">(c)</num><heading> <inline class="small-caps">Condemnation</inline>.—</heading><content>Notwithstanding subsections (a) and (b), the Secretary may take land by condemnation when a wreck has closed a channel.</content>
</subsection>
<subsection class="indent0" id="idbc80908c-00c6-5778-9bff-76a7c3a52c7a" identifier="/us/usc/t91/s202/d"><num value="d">(d)</num><heading> <inline class="small-caps">Apiaries</inline>.—</heading><content>Land on which there is an apiary registered under section 4 of the Apiary Protection Act (<ref href="/us/usc/t92/s203">92 U.S.C. 203</ref>) may not be taken until the colonies have been moved.</content>
</subsection>
<sourceCredit id="id11ef5853-744a-5c1b-bd1a-7a43e7d29373">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/217">840 Stat. 217</ref>.)</sourceCredit>
<notes type="uscNote" id="id3c55fae1-188e-5cd8-b326-d7e095545aed">
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="miscellaneous" id="id5608d0ab-7f3b-5eba-afba-521832913184"><heading class="centered smallCaps">Delegation of Functions</heading><p class="indent0">Functions of the Secretary under this section were delegated to the Lighthouse Board by Ex. Ord. No. 99012, <date date="2026-02-02">Feb. 2, 2026</date>, 191 F.R. 4410.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id105cc86c-4aeb-5574-b962-65a087501295" identifier="/us/usc/t91/s203"><num value="203">§ 203.</num><heading> Solar power at remote stations</heading><content>
<p class="indent0">The Secretary shall, within 5 years, fit each light station that no road reaches with panels and batteries able to carry its load through 14 days of overcast weather.</p>
</content><sourceCredit id="idb397270c-f773-5178-8501-3e3e3c2a1062">(Added <ref href="/us/pl/900/2/s5/b">Pub. L. 900–2, § 5(b)</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/16">900 Stat. 16</ref>.)</sourceCredit>
<notes type="uscNote" id="idb1459719-44a5-58e7-a67a-9d4200f92308">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="priorProvisions" id="id9ec81cc8-98d1-5821-9d5d-270ba4cf9280"><heading class="centered smallCaps">Prior Provisions</heading><p class="indent0">A prior section 203 was renumbered <ref href="/us/usc/t91/s207">section 207 of this title</ref>.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id6f75fc26-9286-504a-acf5-a341b86c5233" identifier="/us/usc/t91/s204"><num value="204">§ 204.</num><heading> Fog signals</heading><subsection class="indent0" id="ide04dbc69-ca9a-5822-aed0-b2a61d3e9241" identifier="/us/usc/t91/s204/a"><num value="a">(a)</num><heading> <inline class="small-caps">Sounding</inline>.—</heading><content>A keeper shall sound the fog signal whenever a vessel could not see the light at a distance of 1<sup>1</sup>⁄<sub>2</sub> miles.</content>
</subsection>
<subsection class="indent0" id="id059b07c2-5ec6-5073-9fc2-1c39b4ce03cb" identifier="/us/usc/t91/s204/b"><num value="b">(b)</num><heading> <inline class="small-caps">Vessel Defined</inline>.—</heading><content>In this subchapter, the term “vessel” means a craft more than 20 feet long that is under way.</content>
</subsection>
<subsection class="indent0" id="id54e7c7a7-2bf0-5eda-a773-bea5d316109c" identifier="/us/usc/t91/s204/c"><num value="c">(c)</num><heading> <inline class="small-caps">Quiet Hours</inline>.—</heading><content>Nothing in subsection (a) requires a signal at a station described in section 205(f).</content>
</subsection>
<sourceCredit id="id31f9e058-8df9-5ebd-b117-ece0beefe7c7">(Added <ref href="/us/pl/884/77/s3">Pub. L. 884–77, § 3</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/902">866 Stat. 902</ref>; amended <ref href="/us/pl/900/2/s6">Pub. L. 900–2, § 6</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/16">900 Stat. 16</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="idedc9efad-76ad-572d-a99f-a3b74cc541cd" identifier="/us/usc/t91/s205"><num value="205">§ 205.</num><heading> Historic light stations</heading><subsection class="indent0" id="id42248d61-dbce-5c96-8757-ddf3715e3610" identifier="/us/usc/t91/s205/a"><num value="a">(a)</num><heading> <inline class="small-caps">Conveyance</inline>.—</heading><content>The Secretary may convey a light station that is no longer needed to a State or to an organization described in <ref href="/us/usc/t94/s12/a/2">section 12(a)(2) of title 94</ref>.</content>
</subsection>
<subsection class="indent0" id="ida755c4aa-c4f5-5ad3-90f4-6c2aed1aaca1" identifier="/us/usc/t91/s205/b"><num value="b">(b)</num><heading> <inline class="small-caps">Conditions</inline>.—</heading><content>A conveyance authorized by subsection (a) is subject to the Coastal Landmarks Act and to any easement reserved under section 9 of the Tidelands Survey Act.</content>
</subsection>
<sourceCredit id="idf73fa821-cf62-5c9d-8694-0bf3a4f79678">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/219">840 Stat. 219</ref>, § 110; renumbered § 205, <ref href="/us/pl/884/77/s4/a">Pub. L. 884–77, § 4(a)</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/903">866 Stat. 903</ref>.)</sourceCredit>
<notes type="uscNote" id="id69b80f71-4976-5a25-9b37-7c2773c8af4d">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id7edfd000-434d-5c23-92b3-2e6d8d35977c"><heading class="centered smallCaps">Amendments</heading><p class="indent0">1994—<ref href="/us/pl/884/77">Pub. L. 884–77</ref> renumbered section 110 of this title as this section.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" status="renumbered" id="id97447fab-af0b-5c0b-9d7e-fa0b0971576c" identifier="/us/usc/t91/s206"><num value="206">[§ 206.</num><heading> Renumbered § 303]</heading></section>
<section style="-uslm-lc:I80" id="id7a335827-e9ed-5923-9124-b17e1baae8ca" identifier="/us/usc/t91/s207"><num value="207">§ 207.</num><heading> Private aids to navigation</heading><subsection class="indent0" id="id9bc29b73-3206-5dff-93d6-95484bffb1d7" identifier="/us/usc/t91/s207/a"><num value="a">(a)</num><heading> <inline class="small-caps">Permit</inline>.—</heading><content>A person may not place a private aid to navigation in navigable water without a permit issued by the Secretary.</content>
</subsection>
<subsection class="indent0" id="id2f409dd3-c93d-5b1f-8657-016aa327ed0b" identifier="/us/usc/t91/s207/b"><num value="b">(b)</num><heading> <inline class="small-caps">Application</inline>.—</heading><content>An application for a permit shall be filed in accordance with <ref href="/us/usc/t93/s202">section 202 of title 93</ref> and shall state the position, color, and period of the light.</content>
</subsection>
<subsection class="indent0" id="ideb7a8feb-9d85-56c7-b649-241e7e7a8db8" identifier="/us/usc/t91/s207/c"><num value="c">(c)</num><heading> <inline class="small-caps">Removal</inline>.—</heading><content>The Secretary may remove, at the expense of its owner, a light or buoy placed in violation of subsection (a).</content>
</subsection>
<sourceCredit id="ida2afbecc-d7d2-563d-8738-e07c60265cdd">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/218">840 Stat. 218</ref>, § 203; renumbered § 207, <ref href="/us/pl/900/2/s5/a">Pub. L. 900–2, § 5(a)</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/15">900 Stat. 15</ref>.)</sourceCredit>
<notes type="uscNote" id="iddf0b8997-f2e3-50ff-be76-fec037eec799">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="id69b6428e-e540-5ab0-8ab8-21a3b9adc577"><heading class="centered smallCaps">Amendments</heading><p class="indent0">2026—<ref href="/us/pl/900/2">Pub. L. 900–2</ref> renumbered <ref href="/us/usc/t91/s203">section 203 of this title</ref> as this section.</p>
</note>
</notes>
</section>
</subchapter>
<subchapter id="id4dd07bfb-2512-53ac-87b3-9e69199864cf" identifier="/us/usc/t91/ch2/schII"><num value="II">SUBCHAPTER II—</num><heading>WRECKS</heading>
<section style="-uslm-lc:I80" id="id67254048-db4c-59a0-ae47-18f5b5309695" identifier="/us/usc/t91/s221"><num value="221">§ 221.</num><heading> Marking of wrecks</heading><content>
<p class="indent0">The owner of a vessel sunk in a channel shall mark it at once with a buoy, and shall keep it marked until it is removed as the Secretary may require under section 201. An owner who fails to do so is liable for the penalty provided in section 206.</p>
</content><sourceCredit id="ida808e312-2f57-5814-bbb5-38f81c0cb6e8">(Added <ref href="/us/pl/884/77/s5/a">Pub. L. 884–77, § 5(a)</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/904">866 Stat. 904</ref>.)</sourceCredit>
<notes type="uscNote" id="id4a0ebe5d-c3e7-5cc4-b819-4c7c5951f31e">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="codification" id="idbdff6ebe-de45-50f5-b087-5187ddb59265"><heading class="centered smallCaps">Codification</heading><p class="indent0">Another section 221 is set out after this section.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idefc53763-727b-5623-a11e-6b50e1333606" identifier="/us/usc/t91/s221"><num value="221">§ 221.</num><heading> Rewards for reporting wrecks</heading><content>
<p class="indent0">The Secretary may pay a reward of not more than $500 to a person who first reports a wreck, including a wreck near a station conveyed under section 110.</p>
</content><sourceCredit id="id805bc6de-c3d1-5ba7-9d60-eace0698555e">(Added <ref href="/us/pl/884/90/s12">Pub. L. 884–90, § 12</ref>, <date date="1994-10-25">Oct. 25, 1994</date>, <ref href="/us/stat/866/1730">866 Stat. 1730</ref>.)</sourceCredit>
</section>
</subchapter>
</chapter>
<chapter id="id47190588-0fdb-59c3-8052-187839b3a70a" identifier="/us/usc/t91/ch3"><num value="3">CHAPTER 3—</num><heading>OFFENSES</heading>
<section style="-uslm-lc:I80" id="ide71b1028-52c2-5721-89e8-68d85d62cab6" identifier="/us/usc/t91/s301"><num value="301">§ 301.</num><heading> False lights</heading><content>
<p class="indent0">Whoever shows a false light, or puts out a true one, with intent to bring a vessel into danger shall be fined under title 18, imprisoned for not more than 10 years, or both.</p>
</content><sourceCredit id="idafa650ae-7254-5b44-b2ce-bd1f6947b86f">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/220">840 Stat. 220</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" status="repealed" id="ida46402a0-149b-5ee9-a337-c9c5164f0f78" identifier="/us/usc/t91/s302"><num value="302">[§ 302.</num><heading> Repealed. <ref href="/us/pl/900/2/s7">Pub. L. 900–2, § 7</ref>, <date date="2026-03-09">Mar. 9, 2026</date>, <ref href="/us/stat/900/16">900 Stat. 16</ref>]</heading><notes type="uscNote" id="id06132c95-335f-59c8-9272-0774417ed55d">
<note topic="removalDescription" id="idb11d6486-78bd-509b-a0b2-3ea9d95cf498"><p class="indent0">Section, <ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/220">840 Stat. 220</ref>, forbade mooring a vessel to a buoy or beacon.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idc8483b20-e371-5bcf-8af6-e7c908b56bb4" identifier="/us/usc/t91/s303"><num value="303">§ 303.</num><heading> Civil penalties</heading><subsection class="indent0" id="id24ccb20b-2698-57f0-944d-babb6aeeb686" identifier="/us/usc/t91/s303/a"><num value="a">(a)</num><heading> <inline class="small-caps">In General</inline>.—</heading><content>A person who violates section 221 or a regulation prescribed under this title is liable for a civil penalty of not more than $2,000 for each day.</content>
</subsection>
<subsection class="indent0" id="id45835d2d-f3d0-58ff-be94-a87b4f903653" identifier="/us/usc/t91/s303/b"><num value="b">(b)</num><heading> <inline class="small-caps">Procedure</inline>.—</heading><content>A penalty shall be assessed under the procedures of sections 211 to 213 of title 93, and rules similar to those of section 23(b) of title 94 shall apply to its collection.</content>
</subsection>
<sourceCredit id="id499b7dd4-d1a1-5410-9c3f-834b17a3911f">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/219">840 Stat. 219</ref>, § 206; renumbered § 303, <ref href="/us/pl/884/77/s4/b">Pub. L. 884–77, § 4(b)</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/903">866 Stat. 903</ref>.)</sourceCredit>
</section>
</chapter>
</title>
</main>
</uscDoc>
