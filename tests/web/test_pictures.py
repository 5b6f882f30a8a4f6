"""Real pictures, from the upload to the page."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.samples import BOOKLET, IMPOSSIBLE, SAMPLE, labels_on
from tests.web.using import (
    answer_next_upload,
    choose_genre,
    event,
    finished,
    has_status,
    press,
    upload,
)

WRITTEN = SAMPLE.with_name("written-on")


@pytest.mark.slow
def test_a_booklets_page_gives_its_codes(page):
    page.get_by_text("Options for the next file").click()
    page.get_by_label("Pages").fill("4")
    booklet = upload(page, BOOKLET)
    caves = booklet.locator(".card", has=page.get_by_role("heading", name="Cave"))
    expect(caves.locator("code")).to_have_text([each["answer"] for each in labels_on(4) if "cave" in each["genre"]])
    expect(booklet.get_by_alt_text("The puzzle as printed")).to_have_count(len(labels_on(4)))


@pytest.mark.parametrize("page", ["phone"], indirect=True)
@pytest.mark.slow
def test_work_is_checked_in_two_taps_and_no_solution_is_sent(page):
    labels = map(json.loads, (WRITTEN / "labels.jsonl").read_text("utf-8").splitlines())
    label = next(label for label in labels if label["file"] == "sudoku-stray-marks.jpg")
    with page.expect_file_chooser() as camera:
        page.get_by_role("button", name="Check my work").tap()
    camera.value.set_files(WRITTEN / label["file"])
    card = finished(page.locator(".sheet")).locator(".card")
    expect(card.locator(".verdict")).to_contain_text("cells to go")
    kept = json.dumps(page.evaluate("import('./store.js').then((store) => store.kept())"))
    assert label["cells"][0] in kept
    assert label["solution"][0] not in kept
    press(card, "Give me a hint")
    expect(card.locator("rect.step")).to_have_count(1)


def test_a_players_mistakes_are_ringed(page, server):
    puzzle = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": ["1 2 3 4", "3 4 . .", "2 . . 3", ". 3 2 ."]}
    view = server.view(puzzle, message="1 mistake: row 2, column 3", mistakes=[[2, 3]], unclear=[[4, 1]])
    answer_next_upload(page, event(view), {"end": True}, route="check")
    card = upload(page, WRITTEN / "sudoku-digits.jpg", "#work").locator(".card")
    expect(card.locator(".status")).to_have_text("Not right yet")
    expect(card.locator("rect.mistake")).to_have_attribute("x", "2.05")
    expect(card.locator("rect.doubt")).to_have_count(1)


def test_work_that_cannot_be_checked_is_corrected_with_the_solution_hidden(page, server):
    answer_next_upload(page, event(server.view(IMPOSSIBLE)), {"end": True}, route="check")
    sheet = upload(page, WRITTEN / "sudoku-digits.jpg", "#work")
    answer_next_upload(page, event(server.view(IMPOSSIBLE)), {"end": True})
    press(sheet, "Correct the reading")
    expect(page.locator(".board")).to_be_visible()
    expect(page.get_by_label("Hide solutions")).to_be_checked()


def test_a_picture_with_no_grid_found_is_typed_in_or_marked_by_its_corners(page, tmp_path):
    picture = Image.new("RGB", (400, 200), "white")
    picture.paste("red", (100, 50, 200, 100))
    picture.save(tmp_path / "faint.png")
    answer_next_upload(page, event(), {"end": True})
    sheet = upload(page, tmp_path / "faint.png")

    press(sheet, "Mark the grid's corners")
    whole = sheet.get_by_alt_text("The whole picture")
    expect(whole).to_be_visible()
    box = whole.bounding_box()
    for x, y in ((0.75, 0.75), (0.25, 0.25), (0.25, 0.75), (0.75, 0.25)):
        whole.click(position={"x": x * box["width"], "y": y * box["height"]})
    answer_next_upload(page, event(), {"end": True})
    press(sheet, "Read this grid")
    straight = finished(page.locator(".sheet", has_text="faint-straightened.png"))

    press(straight, "Type the puzzle in")
    card = straight.locator("article")
    colours = card.get_by_alt_text("The puzzle as printed").evaluate("""async (image) => {
      await image.decode();
      const canvas = new OffscreenCanvas(12, 12).getContext("2d");
      canvas.drawImage(image, 0, 0, 12, 12);
      return [[3, 3], [8, 3], [3, 8]].map((at) => canvas.getImageData(...at, 1, 1).data[1] > 128 ? "white" : "red");
    }""")
    assert colours == ["red", "white", "white"]
    choose_genre(card, "sudoku")
    has_status(card, "To fill in")
