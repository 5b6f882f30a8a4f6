"""Settings for the whole run, and the one server and browser that all its tests share."""

import gc
import os
import shutil
import signal

import pytest

# A background job inherits "ignore", and would hand it on to the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Each core runs tests already, so the libraries' threads would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
# At the usual 700, much of the run is spent looking for garbage among the modules.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def server():
    """A real one, on loopback."""
    from tests.web.using import Server, serving

    with serving() as address:
        yield Server(address)


@pytest.fixture(scope="session")
def browser():
    """The Chromium on PATH, or else Playwright's own."""
    from playwright.sync_api import expect, sync_playwright

    from tests.web.using import PATIENCE_MS

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
