"""A real server on loopback, and a headless Chromium to use it."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.using import PATIENCE_MS, Server, opened, serving

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
}


@pytest.fixture(scope="package")
def server():
    with serving() as address:
        yield Server(address)


@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    """The Chromium on PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])


@pytest.fixture
def page(request, browser, server):
    screen = SCREENS[getattr(request, "param", "desktop")]
    with (
        browser.new_context(permissions=["clipboard-read", "clipboard-write"], **screen) as context,
        opened(context, server) as page,
    ):
        yield page
