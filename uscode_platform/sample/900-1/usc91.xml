<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t91" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 91</dc:title>
  <dc:type>USCTitle</dc:type>
  <docNumber>91</docNumber>
  <docPublicationName>Online@900-1</docPublicationName>
  <property role="is-positive-law">yes</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-01-12T09:00:00</dcterms:created>
</meta>
<main>
<title id="id8324e239-4986-5850-844b-1d6f9bb19fab" identifier="/us/usc/t91"><num value="91">Title 91—</num><heading>LIGHTHOUSES</heading>
<note topic="enacting" id="id184b1627-d532-55eb-8f97-6b4f2e53a2bc"><p class="indent0">This title was enacted by <ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/211">840 Stat. 211</ref></p>
</note>
<note topic="miscellaneous" id="id2f33f69d-4668-552f-99f6-ee7ebb01aabc"><p>Current through 900-1</p></note>
<toc role="twoColumnTOC">
<layout>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t91/ch1">1.</ref></column><column class="twoColumnRight">Lighthouse service</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t91/ch2">2.</ref></column><column class="twoColumnRight">Aids to navigation</column></tocItem>
<tocItem><column class="twoColumnLeft"><ref href="/us/usc/t91/ch3">3.</ref></column><column class="twoColumnRight">Offenses</column></tocItem>
</layout>
</toc>
<chapter id="id2a5e0ac6-60e3-59c9-b483-f62c875dddad" identifier="/us/usc/t91/ch1"><num value="1">CHAPTER 1—</num><heading>LIGHTHOUSE SERVICE</heading>
<section style="-uslm-lc:I80" id="id2a08437d-6baf-5de8-8ba6-061e3625742d" identifier="/us/usc/t91/s101"><num value="101">§ 101.</num><heading> Definitions</heading><chapeau>In this title:</chapeau><paragraph class="indent0" id="id847ab024-3a93-5d5f-bd30-d5a3af75f21e" identifier="/us/usc/t91/s101/1"><num value="1">(1)</num><heading> <inline class="small-caps">Aid to navigation</inline>.—</heading><content>The term “aid to navigation” means a light, beacon, buoy, or fog signal that is placed to mark a channel or a hazard.</content>
</paragraph>
<paragraph class="indent0" id="id83b1138c-5066-547a-97af-13da4b8bdc99" identifier="/us/usc/t91/s101/2"><num value="2">(2)</num><heading> <inline class="small-caps">Keeper</inline>.—</heading><content>The term “keeper” means an individual appointed under <ref href="/us/usc/t91/s103">section 103 of this title</ref> to tend a light station.</content>
</paragraph>
<paragraph class="indent0" id="id245efaa7-315a-589c-bf00-dfc52a09fc50" identifier="/us/usc/t91/s101/3"><num value="3">(3)</num><heading> <inline class="small-caps">Light station</inline>.—</heading><chapeau>The term “light station”—</chapeau><subparagraph class="indent1" id="id62b080db-e8e6-5ebc-b306-82df89e38ac5" identifier="/us/usc/t91/s101/3/A"><num value="A">(A)</num><chapeau> means a lighthouse, together with—</chapeau><clause class="indent2" id="id8a78f482-8589-5d47-a035-1fd1dd327dc3" identifier="/us/usc/t91/s101/3/A/i"><num value="i">(i)</num><content> the land on which it stands; and</content>
</clause>
<clause class="indent2" id="idfcb16b0e-9b7e-5252-8d7a-0a30d65541e5" identifier="/us/usc/t91/s101/3/A/ii"><num value="ii">(ii)</num><chapeau> each dwelling, landing, and store that is—</chapeau><subclause class="indent3" id="id67241586-7b92-57af-b3bc-50e9efb75277" identifier="/us/usc/t91/s101/3/A/ii/I"><num value="I">(I)</num><content> used in tending the light; or</content>
</subclause>
<subclause class="indent3" id="id97d30a1e-67a4-5ef1-be4f-5ef4acd37d72" identifier="/us/usc/t91/s101/3/A/ii/II"><num value="II">(II)</num><content> listed in the register maintained under section 104(a); and</content>
</subclause>
</clause>
</subparagraph>
<subparagraph class="indent1" id="idcc2e3a2a-6d59-5f47-82cf-9658008146d7" identifier="/us/usc/t91/s101/3/B"><num value="B">(B)</num><content> does not include a private aid to navigation.</content>
</subparagraph>
</paragraph>
<paragraph class="indent0" id="id8197cf50-286c-5df8-ba30-b5179e7bf1ee" identifier="/us/usc/t91/s101/4"><num value="4">(4)</num><heading> <inline class="small-caps">Secretary</inline>.—</heading><content>The term “Secretary” means the Secretary of Coasts and Harbors.</content>
</paragraph>
<paragraph class="indent0" id="id09a2afbf-d13f-567d-b988-a9e8f690e1aa" identifier="/us/usc/t91/s101/5"><num value="5">(5)</num><heading> <inline class="small-caps">State</inline>.—</heading><content>The term “State” has the meaning given that term in <ref href="/us/usc/t93/s2">section 2 of title 93</ref>.</content>
</paragraph>
<paragraph class="indent0" id="idefd9eedc-88b3-5c74-bd78-007a83405a1e" identifier="/us/usc/t91/s101/6"><num value="6">(6)</num><heading> <inline class="small-caps">Vessel</inline>.—</heading><content>The term “vessel” includes a barge, a dredge, and a seaplane on the water.</content>
</paragraph>
<sourceCredit id="id144aacc5-444b-50af-8ebf-7e480004c5f6">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/212">840 Stat. 212</ref>.)</sourceCredit>
<notes type="uscNote" id="id9799a8ae-6c5e-5cb4-bf85-f594789ce1c2">
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="shortTitle" id="id52df5f7c-a5df-5208-93b5-2a8bda075597"><heading class="centered smallCaps">Short Title of 1994 Amendment</heading><p class="indent0"><ref href="/us/pl/884/77/s1">Pub. L. 884–77, § 1</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/901">866 Stat. 901</ref>, provided that: “This Act [enacting <ref href="/us/usc/t91/s204">section 204 of this title</ref>] may be cited as the ‘Safe Channels Act of 1994’.”</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idea742778-d346-5934-9892-a18c45aac5a5" identifier="/us/usc/t91/s102"><num value="102">§ 102.</num><heading> Lighthouse Board</heading><subsection class="indent0" id="idfbe8e28e-2460-58a3-9e36-9003b73d6f90" identifier="/us/usc/t91/s102/a"><num value="a">(a)</num><heading> <inline class="small-caps">Establishment</inline>.—</heading><content>There is established a Lighthouse Board (in this chapter referred to as the “Board”), which shall consist of 5 members named by the Secretary.</content>
</subsection>
<subsection class="indent0" id="idd3f49a07-a499-53bc-867b-a4aa6a674e51" identifier="/us/usc/t91/s102/b"><num value="b">(b)</num><heading> <inline class="small-caps">Duties</inline>.—</heading><chapeau>The Board shall—</chapeau><paragraph class="indent1" id="id46668def-e36f-51d4-8336-0ce3a34130ad" identifier="/us/usc/t91/s102/b/1"><num value="1">(1)</num><content> inspect each light station once in every year;</content>
</paragraph>
<paragraph class="indent1" id="id22d16351-d3cf-5e4c-81d5-aaf27dfde8c2" identifier="/us/usc/t91/s102/b/2"><num value="2">(2)</num><content> advise the Secretary on the dues imposed by <ref href="/us/usc/t94/s11">section 11 of title 94</ref>; and</content>
</paragraph>
<paragraph class="indent1" id="id5bc58c82-86c2-5f22-bc68-de523e70e5ec" identifier="/us/usc/t91/s102/b/3"><num value="3">(3)</num><content> hear appeals in the manner provided in subchapter II of chapter 2 of title 93.</content>
</paragraph>
</subsection>
<subsection class="indent0" id="id371e74f3-becf-5808-9369-9b21c60145bd" identifier="/us/usc/t91/s102/c"><num value="c">(c)</num><heading> <inline class="small-caps">Delegation</inline>.—</heading><content>The Secretary may delegate to the Board the authority under sections 201 through 203, other than section 202(c).</content>
</subsection>
<subsection class="indent0" id="id30c25674-5fad-5279-a656-676ae9c26a9d" identifier="/us/usc/t91/s102/d"><num value="d">(d)</num><heading> <inline class="small-caps">Records</inline>.—</heading><content>The records of the Board are open to the public, except as provided in <ref href="/us/usc/t5/s552/b">section 552(b) of title 5</ref>.</content>
</subsection>
<sourceCredit id="id264f8e7e-b9a1-5bd5-aafa-97aa460eee53">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/213">840 Stat. 213</ref>.)</sourceCredit>
<notes type="uscNote" id="ided3d66cc-8541-594c-929f-8f5a2c0fd45d">
<note role="crossHeading" topic="statutoryNotes"><heading class="centered"><b>Statutory Notes and Related Subsidiaries</b></heading></note>
<note topic="miscellaneous" id="idae6c606e-ef55-50e5-a283-9b69bd65307b"><heading class="centered smallCaps">Study of Unattended Lights</heading><p class="indent0"><ref href="/us/pl/884/77/s6">Pub. L. 884–77, § 6</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/905">866 Stat. 905</ref>, provided that:<quotedContent origin="/us/pl/884/77/s6"><section><num value="6">“SEC. 6.</num><heading> STUDY OF UNATTENDED LIGHTS.</heading><subsection><num value="a">“(a)</num><content> The Lighthouse Board shall study whether a light kept under <ref href="/us/usc/t91/s201">section 201 of title 91</ref> can safely be left unattended.</content></subsection><subsection><num value="b">“(b)</num><content> In this section, the term ‘unattended’ means visited less often than weekly.”</content></subsection></section></quotedContent></p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="idbbcdcb8c-e8e3-5428-93d4-ad8da03df12d" identifier="/us/usc/t91/s103"><num value="103">§ 103.</num><heading> Appointment of keepers</heading><subsection class="indent0" id="id391ef094-24bc-5b35-8635-a46fc1b24fe2" identifier="/us/usc/t91/s103/a"><num value="a">(a)</num><heading> <inline class="small-caps">In General</inline>.—</heading><content>The Secretary shall appoint for each light station a keeper who meets the requirements of subsection (b).</content>
</subsection>
<subsection class="indent0" id="idb386eb27-faad-5406-b83f-dd4a5234cfcd" identifier="/us/usc/t91/s103/b"><num value="b">(b)</num><heading> <inline class="small-caps">Qualifications</inline>.—</heading><chapeau>An individual who—</chapeau><paragraph class="indent1" id="ideb10b705-25c6-5b10-808b-367feae6ee2f" identifier="/us/usc/t91/s103/b/1"><num value="1">(1)</num><content> has served 2 years aboard a vessel; and</content>
</paragraph>
<paragraph class="indent1" id="id95a300c4-a2df-5011-a9a1-d85690b1aa3f" identifier="/us/usc/t91/s103/b/2"><num value="2">(2)</num><content> has passed an examination conducted in accordance with <ref href="/us/usc/t93/s203">section 203 of title 93</ref>,</content>
</paragraph>
<continuation class="indent0 firstIndent0">is qualified for appointment, unless the individual—</continuation>
<paragraph class="indent1" id="id760d3e90-b997-5243-9966-74e6f149f65a" identifier="/us/usc/t91/s103/b/3"><num value="3">(3)</num><content> has been convicted under section 301 or 302(a); or</content>
</paragraph>
<paragraph class="indent1" id="id09994e4c-ce90-5737-be52-9fe8a63201fd" identifier="/us/usc/t91/s103/b/4"><num value="4">(4)</num><content> holds an interest in a salvage business,</content>
</paragraph>
<continuation class="indent0 firstIndent0">in which case the individual may be appointed only with the consent of the Board.</continuation>
</subsection>
<subsection class="indent0" id="id3efbcc33-9033-5a9c-9b15-7a29c6d53ed7" identifier="/us/usc/t91/s103/c"><num value="c">(c)</num><heading> <inline class="small-caps">Residence</inline>.—</heading><content>For purposes of this section, a keeper is resident if the keeper sleeps at the light station on at least 300 nights in the year.</content>
</subsection>
<subsection class="indent0" id="ide89643f1-c1d3-5c20-98cf-685ae0c8a879" identifier="/us/usc/t91/s103/d"><num value="d">(d)</num><heading> <inline class="small-caps">Temporary Keepers</inline>.—</heading><content>Paragraphs (1) and (2) of subsection (b) shall not apply to an appointment for 30 days or less.</content>
</subsection>
<sourceCredit id="ida54aecad-d8d4-55f2-8448-7e20de6e53c1">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/214">840 Stat. 214</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id5994480e-0b62-5edb-9057-979dfd8d0625" identifier="/us/usc/t91/s104"><num value="104">§ 104.</num><heading> Register of lights</heading><subsection class="indent0" id="idfeda29fc-9622-54eb-a528-98331d8a16e9" identifier="/us/usc/t91/s104/a"><num value="a">(a)</num><content> The Board shall maintain a register of every aid to navigation (as defined in section 101(1)), showing its position, color, and range.</content>
</subsection>
<subsection class="indent0" id="id8965c742-ad49-53d2-a6f9-42742732ac43" identifier="/us/usc/t91/s104/b"><num value="b">(b)</num><content> The register shall be pub­lished each January <ref class="footnoteRef" idref="fn002001">1</ref><note type="footnote" id="fn002001"><num>1</num> So in original. Probably should be followed by a comma.</note> and a copy shall be furnished  without charge to the master of each vessel <sup>1</sup> that has paid the dues determined under <ref href="/us/usc/t94/s11/b">section 11(b) of title 94</ref>.</content>
</subsection>
<sourceCredit id="idf4ddda48-0273-5886-9fa6-f94128a376fc">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/215">840 Stat. 215</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id5c40c79c-6f87-5df6-bf2c-279054e317b5" identifier="/us/usc/t91/s105"><num value="105">§ 105.</num><heading> Allowance for lamp oil</heading><content>
<p class="indent0">A keeper is entitled to an allowance for lamp oil equal to <sup>1</sup>⁄<sub>12</sub> of the annual pay of the keeper, subject to <ref href="/us/usc/t94/s22">section 22 of title 94</ref>.</p>
</content><sourceCredit id="id28a610b1-0a21-5ed6-8bc1-1cac6e6911c8">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/215">840 Stat. 215</ref>.)</sourceCredit>
</section>
</chapter>
<chapter id="id110396dc-4065-5cd1-9aa8-be1baca2e54d" identifier="/us/usc/t91/ch2"><num value="2">CHAPTER 2—</num><heading>AIDS TO NAVIGATION</heading>
<subchapter id="id4c540935-3da9-54fe-b472-60864f87dbfa" identifier="/us/usc/t91/ch2/schI"><num value="I">SUBCHAPTER I—</num><heading>ESTABLISHMENT AND UPKEEP</heading>
<section style="-uslm-lc:I80" id="idf8f69348-e4ec-5534-a617-8c98906530d4" identifier="/us/usc/t91/s201"><num value="201">§ 201.</num><heading> Establishment of aids to navigation</heading><subsection class="indent0" id="id869e0a28-522f-573f-8ede-11ffb976e777" identifier="/us/usc/t91/s201/a"><num value="a">(a)</num><heading> <inline class="small-caps">Authority</inline>.—</heading><content>Subject to section 202, the Secretary may establish and maintain an aid to navigation wherever the safety of vessels requires it.</content>
</subsection>
<subsection class="indent0" id="id3371dfcb-44ad-5f18-8240-dea6866b2e65" identifier="/us/usc/t91/s201/b"><num value="b">(b)</num><heading> <inline class="small-caps">Range of Lights</inline>.—</heading><content>A light established under subsection (a) shall be visible at the distance shown in the following table:<table xmlns="http://www.w3.org/1999/xhtml"><thead><tr><th><p>Order of light</p></th><th><p>Height in feet</p></th><th><p>Range in miles</p></th></tr></thead><tbody><tr><td><p>First</p></td><td><p>150</p></td><td><p>20</p></td></tr><tr><td><p>Second</p></td><td><p>90</p></td><td><p>14</p></td></tr><tr><td><p>Harbor</p></td><td><p>30</p></td><td><p>6</p></td></tr></tbody></table></content>
</subsection>
<subsection class="indent0" id="id73e32401-90e7-555b-9a3e-19ad69ccbe71" identifier="/us/usc/t91/s201/c"><num value="c">(c)</num><heading> <inline class="small-caps">Lenses</inline>.—</heading><content>A lens of the first order shall have a face of not less than 4 m<sup>2</sup> and shall be tested in accordance with 33 CFR 962.5.</content>
</subsection>
<sourceCredit id="idc4fe970a-8161-5d8b-bd50-3664f994c0bf">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/216">840 Stat. 216</ref>; <ref href="/us/pl/884/77/s2">Pub. L. 884–77, § 2</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/901">866 Stat. 901</ref>.)</sourceCredit>
<notes type="uscNote" id="id374cf4bc-57e5-55a2-9948-84331f89fee4">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="idcec9f5c3-ae81-5a72-9071-75a8c1efd309"><heading class="centered smallCaps">Amendments</heading><p class="indent0">1994—Subsec. (c). <ref href="/us/pl/884/77">Pub. L. 884–77</ref> added subsec. (c).</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id970c3699-2f80-51fd-8e28-e644ef8909bc" identifier="/us/usc/t91/s202"><num value="202">§ 202.</num><heading> Acquisition of sites</heading><subsection class="indent0" id="idf09722c3-e067-5dd7-ba2a-8a016f7cf55c" identifier="/us/usc/t91/s202/a"><num value="a">(a)</num><heading> <inline class="small-caps">Purchase</inline>.—</heading><content>The Secretary may buy land for a light station at a price that shall not exceed the amount in section 22(a) of title 94.</content>
</subsection>
<subsection class="indent0" id="idd3f20a20-74df-5cda-b3c0-e854854b4b68" identifier="/us/usc/t91/s202/b"><num value="b">(b)</num><heading> <inline class="small-caps">Notice</inline>.—</heading><content>Before acting under subsection (a), the Secretary shall give notice pursuant to <ref href="/us/usc/t93/s201">section 201 of title 93</ref> and shall receive comments for the period specified in subsection (b) of such section.</content>
</subsection>
<subsection class="indent0" id="id65a58747-3555-5731-bd38-5808cc5c05a8" identifier="/us/usc/t91/s202/c"><num value="c">(c)</num><heading> <inline class="small-caps">Condemnation</inline>.—</heading><content>Notwithstanding subsections (a) and (b), the Secretary may take land by condemnation when a wreck has closed a channel.</content>
</subsection>
<subsection class="indent0" id="id2b732304-22f3-5b50-b4bb-1e5795ff903a" identifier="/us/usc/t91/s202/d"><num value="d">(d)</num><heading> <inline class="small-caps">Apiaries</inline>.—</heading><content>Land on which there is an apiary registered under section 4 of the Apiary Protection Act (<ref href="/us/usc/t92/s203">92 U.S.C. 203</ref>) may not be taken until the colonies have been moved.</content>
</subsection>
<sourceCredit id="id6173d3b7-5f02-5a01-9df8-56542734f52c">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/217">840 Stat. 217</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id529ff38f-38d4-5eb0-988c-d697bf96229f" identifier="/us/usc/t91/s203"><num value="203">§ 203.</num><heading> Private aids to navigation</heading><subsection class="indent0" id="id8ca2a17f-bb25-5bd7-b3a0-8cf255b9a963" identifier="/us/usc/t91/s203/a"><num value="a">(a)</num><heading> <inline class="small-caps">Permit</inline>.—</heading><content>A person may not place a private aid to navigation in navigable water without a permit issued by the Secretary.</content>
</subsection>
<subsection class="indent0" id="idcca1f630-1275-52d9-bfe4-58a8a5cd2591" identifier="/us/usc/t91/s203/b"><num value="b">(b)</num><heading> <inline class="small-caps">Application</inline>.—</heading><content>An application for a permit shall be filed in accordance with <ref href="/us/usc/t93/s202">section 202 of title 93</ref> and shall state the position, color, and period of the light.</content>
</subsection>
<subsection class="indent0" id="id3dcb27a1-524c-5c52-8972-832dadc23789" identifier="/us/usc/t91/s203/c"><num value="c">(c)</num><heading> <inline class="small-caps">Removal</inline>.—</heading><content>The Secretary may remove, at the expense of its owner, a light or buoy placed in violation of subsection (a).</content>
</subsection>
<sourceCredit id="idef839d42-de1c-56d6-a6d8-74c02d2a8f45">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/218">840 Stat. 218</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id5e3a3618-5dbd-58b6-86c3-5a2fbc14ee97" identifier="/us/usc/t91/s204"><num value="204">§ 204.</num><heading> Fog signals</heading><subsection class="indent0" id="id8b10ff47-ce7e-527c-99ad-7f7670819f52" identifier="/us/usc/t91/s204/a"><num value="a">(a)</num><heading> <inline class="small-caps">Sounding</inline>.—</heading><content>A keeper shall sound the fog signal whenever a vessel could not see the light at a distance of 1<sup>1</sup>⁄<sub>2</sub> miles.</content>
</subsection>
<subsection class="indent0" id="id335c56d5-1f50-57fb-a937-54771f455311" identifier="/us/usc/t91/s204/b"><num value="b">(b)</num><heading> <inline class="small-caps">Vessel Defined</inline>.—</heading><content>In this section, the term “vessel” means a craft more than 20 feet long that is under way.</content>
</subsection>
<subsection class="indent0" id="id98fbed4c-9370-5223-81b0-9d01bc7fb792" identifier="/us/usc/t91/s204/c"><num value="c">(c)</num><heading> <inline class="small-caps">Quiet Hours</inline>.—</heading><content>Nothing in subsection (a) requires a signal at a station described in section 205(f).</content>
</subsection>
<sourceCredit id="id016b78f3-e065-5180-a6ef-95aa0b7a6a6f">(Added <ref href="/us/pl/884/77/s3">Pub. L. 884–77, § 3</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/902">866 Stat. 902</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id34965b76-4f21-5fa2-b241-c53e7e7dd68b" identifier="/us/usc/t91/s205"><num value="205">§ 205.</num><heading> Historic light stations</heading><subsection class="indent0" id="idea1e0b15-d773-5b9b-a248-94ae36b9e508" identifier="/us/usc/t91/s205/a"><num value="a">(a)</num><heading> <inline class="small-caps">Conveyance</inline>.—</heading><content>The Secretary may convey a light station that is no longer needed to a State or to an organization described in <ref href="/us/usc/t94/s12/a/2">section 12(a)(2) of title 94</ref>.</content>
</subsection>
<subsection class="indent0" id="idcac841c4-f458-50c8-8d43-2b438546c390" identifier="/us/usc/t91/s205/b"><num value="b">(b)</num><heading> <inline class="small-caps">Conditions</inline>.—</heading><content>A conveyance authorized by subsection (a) is subject to the Coastal Landmarks Act and to any easement reserved under section 9 of the Tidelands Survey Act.</content>
</subsection>
<sourceCredit id="id96bc7d7a-b877-5356-a7c8-e7bf61f52415">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/219">840 Stat. 219</ref>, § 110; renumbered § 205, <ref href="/us/pl/884/77/s4/a">Pub. L. 884–77, § 4(a)</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/903">866 Stat. 903</ref>.)</sourceCredit>
<notes type="uscNote" id="id1d42505a-0ac1-540d-bee9-7c81712c9eaf">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="amendments" id="idd903fc6e-faa1-5c8d-ac03-f2e0c00be4fc"><heading class="centered smallCaps">Amendments</heading><p class="indent0">1994—<ref href="/us/pl/884/77">Pub. L. 884–77</ref> renumbered section 110 of this title as this section.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" status="renumbered" id="ide75c7856-9084-55a0-bd41-ba1eca1b824a" identifier="/us/usc/t91/s206"><num value="206">[§ 206.</num><heading> Renumbered § 303]</heading></section>
</subchapter>
<subchapter id="id3b01b860-6c2b-5b64-bd6c-0f155d074121" identifier="/us/usc/t91/ch2/schII"><num value="II">SUBCHAPTER II—</num><heading>WRECKS</heading>
<section style="-uslm-lc:I80" id="idc75d0546-f076-502a-bece-0fd861a14025" identifier="/us/usc/t91/s221"><num value="221">§ 221.</num><heading> Marking of wrecks</heading><content>
<p class="indent0">The owner of a vessel sunk in a channel shall mark it at once with a buoy, and shall keep it marked until it is removed as the Secretary may require under section 201. An owner who fails to do so is liable for the penalty provided in section 206.</p>
</content><sourceCredit id="id16df1b57-e35d-5aa7-aca0-46429bf14d25">(Added <ref href="/us/pl/884/77/s5/a">Pub. L. 884–77, § 5(a)</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/904">866 Stat. 904</ref>.)</sourceCredit>
<notes type="uscNote" id="id3b789edc-72f3-5c19-bdbe-b1356bbd2f60">
<note role="crossHeading" topic="editorialNotes"><heading class="centered"><b>Editorial Notes</b></heading></note>
<note topic="codification" id="id38cd7181-f93a-5792-827b-51d4db56151d"><heading class="centered smallCaps">Codification</heading><p class="indent0">Another section 221 is set out after this section.</p>
</note>
</notes>
</section>
<section style="-uslm-lc:I80" id="id66bf7d51-15a7-5845-a1a6-10648087eb90" identifier="/us/usc/t91/s221"><num value="221">§ 221.</num><heading> Rewards for reporting wrecks</heading><content>
<p class="indent0">The Secretary may pay a reward of not more than $500 to a person who first reports a wreck, including a wreck near a station conveyed under section 110.</p>
</content><sourceCredit id="ida12e2e6c-f306-5764-b924-24e2f48fb7b7">(Added <ref href="/us/pl/884/90/s12">Pub. L. 884–90, § 12</ref>, <date date="1994-10-25">Oct. 25, 1994</date>, <ref href="/us/stat/866/1730">866 Stat. 1730</ref>.)</sourceCredit>
</section>
</subchapter>
</chapter>
<chapter id="id64fa09bb-c2ab-5d7d-83a0-c885d871ac60" identifier="/us/usc/t91/ch3"><num value="3">CHAPTER 3—</num><heading>OFFENSES</heading>
<section style="-uslm-lc:I80" id="idde062ffc-b1c1-574c-9533-001b21644836" identifier="/us/usc/t91/s301"><num value="301">§ 301.</num><heading> False lights</heading><content>
<p class="indent0">Whoever shows a false light, or puts out a true one, with intent to bring a vessel into danger shall be fined under title 18, imprisoned for not more than 10 years, or both.</p>
</content><sourceCredit id="idfca1c597-c764-5cd0-bb9d-246917810b1e">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/220">840 Stat. 220</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id8be56b06-625d-527f-9807-3d7e2b89597b" identifier="/us/usc/t91/s302"><num value="302">§ 302.</num><heading> Mooring to buoys</heading><subsection class="indent0" id="id0152f7b9-4a92-52f4-9b4c-31da18a8e250" identifier="/us/usc/t91/s302/a"><num value="a">(a)</num><heading> <inline class="small-caps">Prohibition</inline>.—</heading><content>A person may not moor a vessel to a buoy or beacon maintained under chapter 2.</content>
</subsection>
<subsection class="indent0" id="id9102cffd-f239-5b3e-9f60-ff5ad885f9f2" identifier="/us/usc/t91/s302/b"><num value="b">(b)</num><heading> <inline class="small-caps">Exception</inline>.—</heading><content>Subsection (a) does not apply to a vessel in distress.</content>
</subsection>
<sourceCredit id="iddd169a5a-920a-541e-88f9-e563770de6e6">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/220">840 Stat. 220</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="id4a351d76-210f-5f0f-ad14-f9cce3280976" identifier="/us/usc/t91/s303"><num value="303">§ 303.</num><heading> Civil penalties</heading><subsection class="indent0" id="id1a76c1f6-4999-5253-9408-026b8eb5fabb" identifier="/us/usc/t91/s303/a"><num value="a">(a)</num><heading> <inline class="small-caps">In General</inline>.—</heading><content>A person who violates section 221 or a regulation prescribed under this title is liable for a civil penalty of not more than $2,000 for each day.</content>
</subsection>
<subsection class="indent0" id="id829243c7-3f60-53d3-9018-16ccfde278f7" identifier="/us/usc/t91/s303/b"><num value="b">(b)</num><heading> <inline class="small-caps">Procedure</inline>.—</heading><content>A penalty shall be assessed under the procedures of sections 211 to 213 of title 93, and rules similar to those of section 23(b) of title 94 shall apply to its collection.</content>
</subsection>
<sourceCredit id="id548fed05-d019-512b-8908-ebf29c1bc452">(<ref href="/us/pl/870/41/s1">Pub. L. 870–41, § 1</ref>, <date date="1968-06-03">June 3, 1968</date>, <ref href="/us/stat/840/219">840 Stat. 219</ref>, § 206; renumbered § 303, <ref href="/us/pl/884/77/s4/b">Pub. L. 884–77, § 4(b)</ref>, <date date="1994-10-04">Oct. 4, 1994</date>, <ref href="/us/stat/866/903">866 Stat. 903</ref>.)</sourceCredit>
</section>
</chapter>
</title>
</main>
</uscDoc>
