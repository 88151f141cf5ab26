"""Section counts of release 119-100."""


def test_counts_of_sections_in_force(code):
    counts = code.query(
        "SELECT count(*) AS sections, count(DISTINCT split_part(section_id, '#', 1)) AS identifiers, "
        "count_if(text = '') AS without_text FROM sections WHERE status = 'in_force' AND title NOT LIKE '%a'"
    )
    assert counts == [{"sections": 50_936, "identifiers": 50_930, "without_text": 70}]
    assert len(code.as_of) == 56
