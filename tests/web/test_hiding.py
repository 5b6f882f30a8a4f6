"""With solutions hidden, the server sends none, and no picture that may hold one."""

import pytest
from playwright.sync_api import expect

from tests.samples import BOOKLET, CAVE, CAVE_CODE, labels_on, write_page, write_puzzles
from tests.web.using import card_for, click_cell, has_status, press, unread_figure, upload, with_cell


def stored(page):
    return str(page.evaluate("import('./store.js').then((store) => store.kept())"))


def test_the_solution_is_fetched_only_when_it_is_wanted_and_corrections_stay(page, tmp_path):
    page.get_by_label("Hide solutions").check()
    sheet = upload(page, write_puzzles(tmp_path / "p.json", CAVE, with_cell(CAVE, 1, 4, "2")))
    misread = sheet.locator(".card").last
    click_cell(misread, 1, 4)
    press(misread, "7")
    has_status(misread, "Solved")
    misread.get_by_label("Your code").fill(CAVE_CODE)
    press(misread, "Check")
    expect(misread.locator("output")).to_have_text("Right")
    assert CAVE_CODE not in stored(page)

    page.get_by_label("Hide solutions").uncheck()
    expect(sheet.locator("code")).to_have_text([CAVE_CODE] * 2)


def test_hiding_later_takes_out_a_figure_that_may_be_a_solution(page):
    seen = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><text>4321</text></svg>'
    unsolved = unread_figure(status="unsupported", penpa_url="https://penpa.invalid/#4321")
    card = card_for(page, unsolved | {"crop": "data:,", "transcription": seen, "spoilers": ["crop", "figure"]})
    expect(card.locator("img, svg, a")).to_have_count(3)
    page.get_by_label("Hide solutions").check()
    expect(card.locator("img, svg, a")).to_have_count(0)


@pytest.mark.slow
def test_a_page_with_examples_comes_with_no_crop(server, tmp_path):
    views = server.read(write_page(tmp_path / "page.pdf", 4), "solve?audience=hidden")
    assert len(views) == len(labels_on(4))
    assert [view.get("crop") for view in views] == [None] * len(views)
    assert not any(label["answer"] in str(views) for label in labels_on(4, BOOKLET.name))


def test_a_solved_puzzle_is_walked_through(page, server):
    card = card_for(page, server.view({"genre": "sudoku", "cells": ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 . ."]}))
    press(card, "Walk me through it")
    expect(card.get_by_role("img", name="Step 1 of 2")).to_be_visible()
    press(card, "Next step")
    expect(card.get_by_role("img", name="Step 2 of 2")).to_be_visible()
    expect(card.get_by_role("button", name="Next step")).to_be_disabled()
    page.get_by_label("Hide solutions").check()
    expect(card.locator(".walk")).to_have_count(0)
