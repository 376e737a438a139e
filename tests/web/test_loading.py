"""The simulator starts without reading certificates, and its browser inherits no change."""

import os
import subprocess
import sys

import pytest

LOOK = """
import os, pathlib, sys
from companion.devices.config import Config
from companion.runtime.wiring import run_simulator

def ready(url):
    from aiohttp.connector import _SSL_CONTEXT_VERIFIED as context
    print(context.cert_store_stats()["x509"], os.environ.get("SSL_CERT_FILE"), flush=True)
    os._exit(0)

run_simulator(Config(), pathlib.Path(sys.argv[1]), 0, ready)
"""


@pytest.mark.parametrize("usual", [None, "own.pem"])
def test_no_certificate_is_read_and_the_environment_is_put_back(usual, tmp_path):
    environment = {key: value for key, value in os.environ.items() if key != "SSL_CERT_FILE"}
    environment |= {"SSL_CERT_FILE": usual} if usual else {}
    told = subprocess.check_output(
        [sys.executable, "-c", LOOK, tmp_path], env=environment, text=True
    )
    assert told.split() == ["0", str(usual)]
