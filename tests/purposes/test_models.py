"""The shipped models, on invented sentences."""

import pytest

from tests.purposes.passage_factory import build_passages
from uscode_platform.purposes.classifier import PurposeClassifier
from uscode_platform.purposes.embeddings import PredicateClusters, WordVectors
from uscode_platform.purposes.model_files import SHIPPED_MODEL_DIRECTORY
from uscode_platform.purposes.tagger import PredicateTagger


@pytest.fixture(scope="module")
def predict():
    tagger, classifier = PredicateTagger.load(SHIPPED_MODEL_DIRECTORY), PurposeClassifier.load(SHIPPED_MODEL_DIRECTORY)

    def predict_citations(*texts):
        passages = build_passages(*texts)
        predicates = [tagger.predict_text(passage) for passage in passages]
        return list(
            zip(predicates, [purpose for purpose, _ in classifier.predict_purposes(passages, predicates)], strict=True)
        )

    return predict_citations


@pytest.mark.parametrize(
    ("text", "predicate", "purpose"),
    [
        ("A buoy (as defined in section 2) shall be lit.", "as defined in", "definition"),
        (
            "The term “wick” has the meaning given that term in section 2.",
            "has the meaning given that term in",
            "definition",
        ),
        ("Except as provided in paragraph (2), lamps burn all night.", "Except as provided in", "exception"),
        ("Paragraph (1) shall not apply to lightships.", "", "exception"),
        ("Paragraph (1) shall apply to lightships.", "", "criterion"),
        ("A keeper is not subject to section 9.", "subject to", "exception"),
        ("Subject to section 9, a keeper may sell oil.", "Subject to", "limitation"),
        ("A grant awarded under subsection (a) buys oil.", "awarded under", "legal_basis"),
        ("A lens approved by the Board under paragraph (2) may be used.", "under", "legal_basis"),
        ("A lens that meets the requirements of section 9 may be used.", "meets the requirements of", "criterion"),
        ("Dues shall be computed in accordance with section 9.", "computed in accordance with", "criterion"),
        ("The log shall be filed in accordance with section 9.", "filed in accordance with", "procedure"),
        ("The Board may delegate the authority under section 9.", "the authority under", "authority"),
        ("A keeper shall obey every law, including section 9.", "including", "example"),
        ("The Board shall enforce the rule, as amended by section 9.", "as amended by", "amendment"),
    ],
)
def test_predicates_and_purposes(predict, text, predicate, purpose):
    assert predict(text) == [(predicate, purpose)]


def test_a_list_shares_its_predicate(predict):
    text = "Notwithstanding this section or section 5 or 6 of title 92 or chapter 3, lamps burn."
    assert predict(text) == [("Notwithstanding", "exception")] * 3


@pytest.mark.parametrize(
    ("chapeau", "purpose"),
    [
        ("The following provisions shall not apply to a lightship:", "exception"),
        ("The following provisions shall apply to a lightship:", "criterion"),
        ("The following provisions are repealed:", "amendment"),
    ],
)
def test_chapeau_determines_the_purpose_of_a_bare_citation(predict, chapeau, purpose):
    assert predict(chapeau, "Section 5.") == [("", purpose)]


def test_a_predicates_vector_is_the_mean_of_its_words():
    subject, to, both, empty, unknown = WordVectors.load(SHIPPED_MODEL_DIRECTORY).embed_predicates(
        ["subject", "to", "Subject to", "", "zzyzx"]
    )
    assert both == pytest.approx((subject + to) / 2)
    assert both.any() and not empty.any() and not unknown.any()


def test_cluster_purposes_of_the_most_frequent_predicates():
    vectors = WordVectors.load(SHIPPED_MODEL_DIRECTORY).embed_predicates(
        ["under", "described in", "Except as provided in"]
    )
    assert PredicateClusters.load(SHIPPED_MODEL_DIRECTORY).predict_purposes(vectors) == [
        "legal_basis",
        "definition",
        "exception",
    ]
