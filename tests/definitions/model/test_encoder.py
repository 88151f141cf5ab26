import datetime
import hashlib
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
import torch

from tests.definitions.tiny_encoder import write_tiny_encoder
from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.definitions.model.encoder import load_encoder
from uscode_platform.definitions.model.files import ENCODER_VARIABLE

# The hub's client reads HF_ENDPOINT on import, so this runs in a subprocess. It loads once for each line of stdin.
LOAD_SCRIPT = """
import sys
import huggingface_hub
from uscode_platform.core.errors import ModelUnavailableError
from uscode_platform.definitions.model.encoder import load_encoder
huggingface_hub.constants.DOWNLOAD_CHUNK_SIZE = 1024  # A real model spans many chunks.
for _ in sys.stdin:
    try:
        print(load_encoder("invented/tiny-bert")[0].tokenize("Piers"), flush=True)
    except ModelUnavailableError as error:
        print(error, flush=True)
"""


class HubHandler(BaseHTTPRequestHandler):
    """Serves `server.directory` as a hub repository, and sends half the body of `server.truncated_filename`."""

    def do_HEAD(self):
        self.send_headers()

    def do_GET(self):
        body = self.send_headers()
        is_truncated = self.path.rpartition("/")[2] == self.server.truncated_filename
        self.wfile.write(body[: len(body) // 2] if is_truncated else body)

    def send_headers(self):
        """Send the status and headers for the requested file, and return its body."""
        self.server.request_count += 1
        path = self.server.directory / self.path.rpartition("/")[2]
        body = path.read_bytes() if path.is_file() else b""
        self.send_response(200 if body else 404)
        if not body:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, *arguments):
        pass


@pytest.fixture
def encoder_directory(tmp_path):
    return write_tiny_encoder(tmp_path / "encoder")


@pytest.fixture
def hub_server(encoder_directory):
    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.directory, server.truncated_filename, server.request_count = encoder_directory, None, 0
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_directory_with_pytorch_model_bin_and_vocab_txt_loads(encoder_directory):
    tokenizer, encoder = load_encoder(str(encoder_directory))
    expected = torch.load(encoder_directory / "pytorch_model.bin")["bert.embeddings.word_embeddings.weight"]
    assert torch.equal(encoder.get_input_embeddings().weight, expected)
    assert tokenizer.tokenize("A “pier”") == ["a", "“", "pier", "”"]


@pytest.mark.parametrize("filename", ["config.json", "vocab.txt", "pytorch_model.bin"])
def test_a_missing_file_is_named(encoder_directory, filename):
    (encoder_directory / filename).unlink()
    with pytest.raises(ModelUnavailableError, match=f"has no [^,]*{filename}.*{ENCODER_VARIABLE}"):
        load_encoder(str(encoder_directory))


@pytest.mark.parametrize("filename", ["config.json", "pytorch_model.bin"])
def test_a_truncated_file_is_an_error(encoder_directory, filename):
    path = encoder_directory / filename
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(ModelUnavailableError, match=f"could not be loaded.*{ENCODER_VARIABLE}"):
        load_encoder(str(encoder_directory))


@pytest.mark.parametrize(
    ("content", "expected"),
    [({"date": datetime.date(2000, 1, 1)}, "objects other than tensors"), ({"bias": torch.zeros(1)}, r"lacks \d+")],
)
def test_weights_with_other_content_are_refused(encoder_directory, content, expected):
    torch.save(content, encoder_directory / "pytorch_model.bin")
    with pytest.raises(ModelUnavailableError, match=expected):
        load_encoder(str(encoder_directory))


def test_a_truncated_download_is_an_error_and_a_retry_fills_the_cache(hub_server, tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub_server.server_port}",
        "HF_HOME": str(tmp_path / "hub-cache"),
        "NO_PROXY": "127.0.0.1",
    }
    command = [sys.executable, "-c", LOAD_SCRIPT]
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def load_in_subprocess():
            print(file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        hub_server.truncated_filename = "pytorch_model.bin"
        message = load_in_subprocess()
        assert "The download of pytorch_model.bin" in message
        assert "cannot resume" in message
        assert ENCODER_VARIABLE in message
        hub_server.truncated_filename = None
        assert load_in_subprocess() == "['pier', '##s']"
        request_count = hub_server.request_count
        assert load_in_subprocess() == "['pier', '##s']"
        assert hub_server.request_count == request_count
