"""One tour of the page in the Firefox on PATH, driven by WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.samples import CAVE, CAVE_CODE, write_puzzles
from tests.web.using import click_cell, has_status, opened, press, type_in, upload, with_cell

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
NO_EMULATION = dict.fromkeys(("color_scheme", "contrast", "forced_colors", "reduced_motion"), "null")
"""A stock Firefox lacks the command for it."""


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_a_puzzle_is_corrected_and_kept_in_firefox(playwright, server, tmp_path):
    misread = with_cell(CAVE, 1, 4, "2") | {"answer_rows": []}
    with (
        playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX) as browser,
        opened(browser.new_context(**NO_EMULATION), server) as page,
    ):
        card = upload(page, write_puzzles(tmp_path / "cave.json", misread)).locator(".card")
        has_status(card, "No solution")
        click_cell(card, 1, 4)
        press(card, "7")
        has_status(card, "Solved")
        type_in(card, "Marked rows", "3")
        click_cell(card, 6, 1)
        press(card, "Marked row")
        expect(card.locator("code")).to_have_text(CAVE_CODE)
        page.reload()
        expect(card.locator("code")).to_have_text(CAVE_CODE)
