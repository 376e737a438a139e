"""The simulator and the table page. Each is imported only when used, since aiohttp is slow."""

import importlib
import os

_CERTIFICATES = "SSL_CERT_FILE"


def load_aiohttp() -> None:
    """Without the trusted certificates, which it would read twice for a client that we never use.

    It changes the environment for a moment, so call it before there are other threads.
    """
    usual = os.environ.get(_CERTIFICATES)
    os.environ[_CERTIFICATES] = os.devnull
    try:
        importlib.import_module("aiohttp")
    finally:
        del os.environ[_CERTIFICATES]
        if usual is not None:
            os.environ[_CERTIFICATES] = usual
