"""The web page, opened in a fresh browser context."""

import pytest

from tests.web.using import opened

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
}


@pytest.fixture
def page(request, browser, server):
    screen = SCREENS[getattr(request, "param", "desktop")]
    with (
        browser.new_context(permissions=["clipboard-read", "clipboard-write"], **screen) as context,
        opened(context, server) as page,
    ):
        yield page
