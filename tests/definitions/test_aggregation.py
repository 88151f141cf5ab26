from tests.definitions.invented import run_stages, shorten_id


def build_definitions(outline):
    return run_stages(outline, "definitions")["definitions"]


def test_meaning_and_exclusion_make_one_text():
    rows = build_definitions("""
        § 1 In this title:
          (a) [Light station]
            (1) The term “light station” means a tower that—
              (A) has a lamp; and
              (B) has a keeper.
            (2) The term “light station” does not include a buoy.
            (3) The Secretary shall list them.
    """).rows(named=True)
    assert [(shorten_id(row["provision_id"]), row["kind"]) for row in rows] == [
        ("s1/a/1", "means"),
        ("s1/a/2", "excludes"),
    ]
    assert rows[1]["principal_id"] == rows[0]["definition_id"]
    assert rows[0]["text"].split("\n") == [
        "The term “light station” means a tower that—",
        "(A) has a lamp; and",
        "(B) has a keeper.",
        "The term “light station” does not include a buoy.",
    ]


def test_a_child_that_redefines_the_term_is_not_duplicated():
    [principal, _] = build_definitions("""
        § 1 The term “dusk” means 6 o’clock, except that—
          (a) in June, the term “dusk” means 9 o’clock.
    """)["text"]
    assert principal.count("9 o’clock") == 1


def test_unnumbered_paragraphs_each_have_their_own_text():
    rows = build_definitions("""
        § 1 As used in this title, the following terms mean the following:
          ¶ “Buoy” means a floating mark. Such term includes a bell buoy.
          ¶ The term “pier” means—
          ¶ (1) a wharf; or
          ¶ (2) a jetty.
          ¶ A pier does not include a raft.
          ¶ The Secretary shall keep a list.
    """)
    assert rows.select("term", "text").rows() == [
        ("Buoy", "“Buoy” means a floating mark. Such term includes a bell buoy."),
        ("pier", "The term “pier” means—\n(1) a wharf; or\n(2) a jetty.\nA pier does not include a raft."),
    ]
    assert rows["scope_ids"].to_list() == [["/us/usc/t91"]] * 2


def test_a_sentence_interrupted_by_children_is_complete():
    rows = build_definitions("""
        § 1 Where a lamp is—
          (a) afloat,
          ¶ the term “keeper” includes the master.
    """)
    assert rows["text"].to_list() == ["Where a lamp is—\n(a) afloat,\nthe term “keeper” includes the master."]


def test_the_same_term_for_another_scope_is_another_definition():
    rows = build_definitions("""
        § 1
          (a) In this subsection, the term “day” means 24 hours.
          (b) In this subsection, the term “day” means daylight.
    """)
    assert rows["principal_id"].n_unique() == 2
