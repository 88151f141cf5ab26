"""Runs `uscode serve` on a free loopback port."""

import os
import subprocess
from contextlib import contextmanager

import requests

from tests.processes import BIN, run_process


class Server:
    def __init__(self, url):
        self.url = url
        self._session = requests.Session()
        self._session.trust_env = False

    def get(self, path, expected_status=200, headers=None, **parameters):
        response = self._session.get(self.url + path, params=parameters, headers=headers, timeout=120)
        assert response.status_code == expected_status, response.text
        return response

    def post(self, path, expected_status=200, **options):
        response = self._session.post(self.url + path, timeout=120, **options)
        assert response.status_code == expected_status, response.text
        return response


@contextmanager
def run_server(home, *arguments):
    options = {"env": os.environ | {"USCODE_HOME": str(home.path)}, "stdout": subprocess.PIPE, "text": True}
    with run_process(BIN / "uscode", "serve", "--port", 0, *arguments, **options) as process:
        yield Server(process.stdout.readline().split()[-1].rstrip("/"))
