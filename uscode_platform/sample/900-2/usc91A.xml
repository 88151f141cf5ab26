<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/css" href="usctitle.css"?>
<uscDoc xsi:schemaLocation="http://xml.house.gov/schemas/uslm/1.0 USLM-1.0.15.xsd" xml:lang="en" identifier="/us/usc/t91a" xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">
<meta>
  <dc:title>Title 91 Appendix</dc:title>
  <dc:type>USCTitleAppendix</dc:type>
  <docNumber>91a</docNumber>
  <docPublicationName>Online@900-2</docPublicationName>
  <property role="is-positive-law">no</property>
  <dc:publisher>Invented sample: not law</dc:publisher>
  <dcterms:created>2026-01-12T09:00:00</dcterms:created>
</meta>
<appendix id="id85eb2776-1bc0-5fe9-9f5c-64739cb656e8" identifier="/us/usc/t91a"><num value="91a">Title 91—APPENDIX</num><heading>LIGHTSHIP CREWS AND BOARD PRACTICE</heading>
<note topic="miscellaneous" id="idf031254b-99a3-5265-9f64-1468fe1994c0"><p>Current through 900-2</p></note>
<compiledAct id="id0fd12b20-f3e7-5014-826f-8b1d89943867" identifier="/us/usc/t91a/pl/871/55"><heading>LIGHTSHIP CREWS ACT</heading>
<section style="-uslm-lc:I80" id="id6eeace00-9a7a-5cd5-b6bf-b0ec0a559e90" identifier="/us/usc/t91a/pl/871/55/s1"><num value="1">§ 1.</num><heading> Short title</heading><content>
<p class="indent0">This Act may be cited as the “Lightship Crews Act”.</p>
</content><sourceCredit id="id0fb4cf51-59c2-50c4-b82e-ac597c216829">(<ref href="/us/pl/871/55/s1">Pub. L. 871–55, § 1</ref>, <date date="1969-09-08">Sept. 8, 1969</date>, <ref href="/us/stat/841/310">841 Stat. 310</ref>.)</sourceCredit>
</section>
<section style="-uslm-lc:I80" id="iddd2957ed-4e21-550c-a06b-6ffc8cba5bdc" identifier="/us/usc/t91a/pl/871/55/s2"><num value="2">§ 2.</num><heading> Shore leave</heading><subsection class="indent0" id="id2c8d20d0-a94c-50d3-b653-7729c38e2669" identifier="/us/usc/t91a/pl/871/55/s2/a"><num value="a">(a)</num><content> A member of the crew of a lightship is entitled to 10 days ashore for each 30 days on station.</content>
</subsection>
<subsection class="indent0" id="idfea8b8cf-3548-5096-b5bd-87e9a9050d3b" identifier="/us/usc/t91a/pl/871/55/s2/b"><num value="b">(b)</num><content> As used in this Act, the term “lightship” means a vessel moored as an aid to navigation under <ref href="/us/usc/t91/s201">section 201 of title 91</ref>.</content>
</subsection>
<sourceCredit id="id05233a04-36c1-5fe8-a53a-29536d4ef067">(<ref href="/us/pl/871/55/s2">Pub. L. 871–55, § 2</ref>, <date date="1969-09-08">Sept. 8, 1969</date>, <ref href="/us/stat/841/310">841 Stat. 310</ref>.)</sourceCredit>
</section>
</compiledAct>
<courtRules id="id54a8376f-6400-548d-96c7-6662bd3193b3" identifier="/us/usc/t91a/courtRules/Wreck"><heading>RULES OF PROCEDURE IN WRECK CASES</heading>
<courtRule style="-uslm-lc:I80" id="iddfe8ef40-6f82-5104-a747-2602567e49ca" identifier="/us/usc/t91a/courtRules/Wreck/rule1"><num value="1">Rule 1.</num><heading> Scope</heading><content>
<p class="indent0">These rules govern a petition filed under <ref href="/us/usc/t93/s213">section 213 of title 93</ref> that concerns a wreck.</p>
</content></courtRule>
<courtRule style="-uslm-lc:I80" id="idc10bb437-6dcb-59ba-893c-d9f6d87d099f" identifier="/us/usc/t91a/courtRules/Wreck/rule2"><num value="2">Rule 2.</num><heading> Service</heading><subsection class="indent0" id="id04e54624-7581-5b89-9043-e9e4a1f229b1" identifier="/us/usc/t91a/courtRules/Wreck/rule2/a"><num value="a">(a)</num><heading> By Whom.</heading><content> The petitioner must serve the petition on the Lighthouse Board.</content>
</subsection>
<subsection class="indent0" id="idf267b3ef-a3d9-5790-a688-4e6ff5e76e32" identifier="/us/usc/t91a/courtRules/Wreck/rule2/b"><num value="b">(b)</num><heading> Time.</heading><content> Service under subdivision (a) must be made within 14 days after filing.</content>
</subsection>
<sourceCredit id="id3cca2e95-2ee8-52e2-ba2a-80f6b7cdca71">(As amended <date date="2001-04-02">Apr. 2, 2001</date>, eff. <date date="2001-12-01">Dec. 1, 2001</date>.)</sourceCredit>
</courtRule>
</courtRules>
</appendix>
</uscDoc>
