import json

import pytest

from uscode_platform.core.identifiers import Identifier
from uscode_platform.training.definitions import dataset
from uscode_platform.training.folds import is_in_test_fold


@pytest.mark.parametrize(
    ("path", "expected", "min_label_count"), [(dataset.TRAINING_LABELS, False, 5000), (dataset.TEST_LABELS, True, 500)]
)
def test_labels_are_in_their_own_fold(path, expected, min_label_count):
    identifiers = [Identifier.parse(json.loads(line)["provision_id"]) for line in path.read_text().splitlines()]
    sections = [
        identifier.section for identifier in identifiers if identifier.title.isdigit() and not identifier.suffix
    ]
    assert len(identifiers) >= min_label_count
    assert {is_in_test_fold(str(section)) for section in sections if section} == {expected}


def test_the_shipped_labels_require_the_real_code(uscode, sample_home):
    assert "No label matches" in uscode("train", "definitions", home=sample_home, fails=True).stderr
