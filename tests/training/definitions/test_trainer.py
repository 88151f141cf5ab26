import pytest
from click.testing import CliRunner

from tests.definitions.tiny_encoder import write_tiny_encoder
from uscode_platform.cli.train import definitions as train_command
from uscode_platform.definitions.model import files
from uscode_platform.definitions.model.extractor import Extractor
from uscode_platform.definitions.model.records import ModelInput, Prediction
from uscode_platform.training.definitions import dataset, trainer
from uscode_platform.training.definitions.dataset import Example


def create_example(text, terms):
    model_input = ModelInput(text, [(0, len(text))], "", "subsection", 1, {"parent": "Lamps"})
    return Example(model_input, Prediction(float(bool(terms)), terms), is_hard=True)


EXAMPLES = [create_example("A “pier” is a wharf.", [(3, 7)]), create_example("Piers shall be swept.", [])]


def predict_probabilities(extractor):
    return [prediction.probability for prediction in extractor.predict([example.model_input for example in EXAMPLES])]


@pytest.mark.parametrize("variant", ["full", "plain"])
def test_a_trained_model_predicts_the_same_after_saving_and_loading(variant, tmp_path):
    extractor = trainer.train_model(EXAMPLES, str(write_tiny_encoder(tmp_path / "bert")), variant, 60, lambda _: None)
    positive, negative = predict_probabilities(extractor)
    assert positive > negative + 0.05
    extractor.save(tmp_path)
    loaded = Extractor.load(files.get_model_path(tmp_path, variant), variant)
    assert predict_probabilities(loaded) == pytest.approx([positive, negative], abs=0.02)


def test_the_command_writes_to_the_home_and_builds_use_the_result(home, tmp_path, monkeypatch):
    monkeypatch.setattr(train_command, "Snapshot", lambda release: None)
    monkeypatch.setattr(dataset, "load_examples", lambda snapshot: (EXAMPLES, EXAMPLES))
    write_tiny_encoder(tmp_path / "bert")
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(train_command.command, ["--encoder", "bert", "--epochs", "1"], catch_exceptions=False)
    assert "of 2 validation examples" in result.output
    assert files.list_model_files() == [home.models / "definitions" / "full.safetensors"]
    monkeypatch.chdir(home.path)
    assert Extractor.load(files.find_model_file()).encoder_name == str(tmp_path / "bert")


def test_rewrite_as_implicit_moves_the_term_span():
    model_input, target, _ = trainer.rewrite_as_implicit(create_example("The term “pier” means a wharf.", [(10, 14)]))
    assert (model_input.text, target.terms) == ("the pier is a wharf.", [(4, 8)])
