"""Check my work, as a player stays in it on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.samples import IMPOSSIBLE, PHOTO, SAMPLE, write_puzzles
from tests.web.using import (
    answer_next_upload,
    click_cell,
    event,
    has_status,
    placement,
    press,
    tap_at,
    unread_figure,
    upload,
    with_cell,
)

pytestmark = pytest.mark.parametrize("page", ["phone"], indirect=True)

WRITTEN = SAMPLE.with_name("written-on")
SUDOKU = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": ["1 2 3 4", "3 4 . .", "2 . . 3", ". 3 2 ."]}
LOOP = {"genre": "slitherlink", "rows": 1, "cols": 2, "cells": ["3 3"]}
CHECK = "Check my work"


def checked(page, *views):
    answer_next_upload(page, event(*views), {"end": True}, route="check")
    return upload(page, PHOTO, CHECK)


def says(card, verdict):
    expect(card).to_have_attribute("aria-busy", "false")
    expect(card.locator(".verdict")).to_have_text(verdict)


def write(card, row, col, key):
    tap_at(card, col - 0.5, row - 0.5)
    press(card.locator(".pad"), key)


def test_a_first_picture_waits_for_a_choice_which_then_holds(page, server):
    expect(page.locator(".lead")).to_contain_text("Check your work")
    assert page.locator("#files").get_attribute("capture") is None
    for count in (1, 2):
        answer_next_upload(page, event(server.view(SUDOKU, "player")), {"end": True}, route="check")
        page.set_input_files("#files", PHOTO)
        if count == 1:
            expect(page.locator(".sheet")).to_have_count(0)
            press(page, "Check my work, and show no solution")
        expect(page.locator(".verdict", has_text="6 cells to go")).to_have_count(count)
        expect(page.locator(".verdict").first).to_be_in_viewport()
        page.locator(".grid").first.focus()
    page.reload()
    expect(page.get_by_role("radio", name=CHECK)).to_be_checked()


def test_hints_come_in_stages_and_lead_to_the_end(page, tmp_path):
    card = upload(page, write_puzzles(tmp_path / "p.json", SUDOKU), CHECK).locator(".card")
    press(card, "Give me a hint")
    expect(card.locator(".told")).to_contain_text("Look at")
    where = card.locator(".told").inner_text()
    press(card, "Which rule?")
    expect(card.get_by_role("button", name="Show the step")).to_be_visible()
    assert card.locator(".told").inner_text().startswith(f"{where} ")
    expect(card.locator("rect.step")).to_have_count(0)
    press(card, "Show the step")
    expect(card.locator("rect.step")).to_have_count(1)
    for part in (".verdict", ".grid", ".told"):
        expect(card.locator(part)).to_be_in_viewport(ratio=0.95)
    press(card, "Apply it")
    says(card, "right so far, 5 cells to go")
    for _ in range(5):
        for label in ("Next hint", "Which rule?", "Show the step", "Apply it"):
            press(card, label)
    says(card, "finished and right")
    has_status(card, "Finished")


def test_what_was_read_is_mended_by_a_tap_and_outlasts_a_reload(page, server):
    marks = [{"cells": [[2, 3]], "value": "2"}, {"cells": [[2, 4]], "value": "2"}]
    view = server.view(SUDOKU, "player") | {"paper": {"marks": marks, "ringed": [], "unclear": [[4, 1]]}}
    card = checked(page, view).locator(".card")
    says(card, "1 mistake; 1 cell can't be read")
    has_status(card, "Not right yet")
    expect(card.locator("rect.mistake")).to_have_attribute("x", "2.05")
    expect(card.get_by_role("list", name="Key").locator("li")).to_have_count(3)
    expect(card.locator(".grid g").nth(1).locator("text")).to_have_text(["2", "2"])
    expect(card.locator(".grid g").nth(4).locator("text")).to_have_text([*"12341234"])

    write(card, 2, 3, "1")
    write(card, 4, 1, "4")
    says(card, "right so far, 3 cells to go")
    write(card, 2, 4, "Erase")
    says(card, "right so far, 4 cells to go")
    press(card, "Undo the last mark")
    says(card, "right so far, 3 cells to go")
    page.reload()
    says(card, "right so far, 3 cells to go")
    card.locator(".grid").focus()
    for key in ("ArrowDown", "ArrowDown", "4"):
        page.keyboard.press(key)
    says(card, "right so far, 2 cells to go")


def test_lines_and_crosses_are_drawn_with_pens(page, server):
    card = checked(page, server.view(LOOP, "player")).locator(".card")
    says(card, "no entry yet, 6 lines to go")
    tap_at(card, 1, 0.5)
    says(card, "1 mistake")
    press(card, "Cross")
    tap_at(card, 1, 0.5)
    says(card, "right so far, 6 lines to go")
    press(card, "Line")
    for point in ((0.5, 0.1), (1.5, 0), (0, 0.5), (2, 0.6), (0.5, 1), (1.4, 0.9)):
        tap_at(card, *point)
    says(card, "finished and right")
    tap_at(card, 0.5, 0)
    says(card, "right so far, 1 line to go")


def test_a_long_verdict_leaves_the_picture_on_the_screen(page, tmp_path):
    label = json.loads((WRITTEN / "labels.jsonl").read_text("utf-8").splitlines()[0])
    puzzle = {"genre": "sudoku", "cells": label["cells"], "entered": ["1 " * 9] * 9}
    card = upload(page, write_puzzles(tmp_path / "p.json", puzzle), CHECK).locator(".card")
    expect(card.locator(".verdict")).to_contain_text("mistakes")
    assert card.locator("rect.mistake").count() > 40
    for part in (".verdict", ".grid", ".pad"):
        expect(card.locator(part)).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_index_has_the_verdict(page, tmp_path):
    wrong = SUDOKU | {"entered": [". . . .", ". . 2 .", ". . . .", ". . . ."]}
    sheet = upload(page, write_puzzles(tmp_path / "p.json", wrong, IMPOSSIBLE), CHECK)
    expect(sheet.get_by_role("row").first).to_contain_text("Not right yet")
    expect(sheet).not_to_contain_text("Solved")


def test_a_neighbour_in_the_frame_is_folded_away(page, server):
    sheet = checked(page, server.view(SUDOKU, "player"), server.view(IMPOSSIBLE, "player"))
    expect(sheet.locator(".verdict").first).to_be_in_viewport()
    expect(sheet.get_by_role("table")).to_be_hidden()
    expect(sheet.locator(".card").last).to_contain_text("Another grid in the picture was not checked")
    expect(sheet.locator(".board").last).to_be_hidden()


def test_an_open_genre_is_chosen_by_a_tap(page, server):
    where = placement(4, 4)
    unknown = unread_figure(candidates=("sudoku", "kenken"), message="pass --genre", placement=where)
    card = checked(page, unknown).locator(".card")
    expect(card.get_by_label("Its genre")).to_be_in_viewport()
    answer_next_upload(page, event(server.view(SUDOKU, "player", placement=where)), {"end": True}, route="check")
    press(card, "Take it as Sudoku")
    says(card, "no entry yet, 6 cells to go")


@pytest.mark.slow
def test_work_on_a_photo_outlasts_a_mended_clue_and_no_solution_is_sent(page, server):
    labels = map(json.loads, (WRITTEN / "labels.jsonl").read_text("utf-8").splitlines())
    label = next(label for label in labels if label["file"] == "sudoku-digits.jpg")
    [view] = server.read(WRITTEN / label["file"], "check", genre="sudoku")
    assert len(view["paper"]["marks"]) > 10
    # As if a clue had been missed: with no single solution, the reader gives no work.
    missed = view["result"] | {"status": "multiple", "puzzle": with_cell(view["result"]["puzzle"], 1, 1, ".")}
    answer_next_upload(page, event(view | {"paper": None, "result": missed}), {"end": True}, route="check")
    responses = []
    page.on("response", lambda response: "/api/p" in response.url and responses.append(response))
    card = upload(page, WRITTEN / label["file"], CHECK).locator(".card")
    has_status(card, "More than one solution")

    click_cell(card, 1, 1)
    press(card.locator(".cell-bar"), "5")
    expect(card.locator(".grid g").nth(1).locator("text")).to_have_count(len(view["paper"]["marks"]))
    expect(card.locator(".verdict")).to_be_in_viewport()
    expect(page.get_by_label("Hide solutions")).not_to_be_checked()
    press(card, "Photo")
    expect(card.locator(".grid image")).to_have_count(1)
    sent = json.dumps(view) + "".join(response.text() for response in responses)
    assert label["cells"][1] in sent
    assert not any(row in sent for row in label["solution"])


def test_work_on_the_screen_outlasts_a_mended_clue(page, server):
    card = checked(page, server.view(SUDOKU, "player")).locator(".card")
    write(card, 2, 3, "1")
    card.get_by_text("Mend a clue").click()
    click_cell(card, 4, 4)
    press(card.locator(".cell-bar"), "4")
    has_status(card, "No solution")
    press(card.locator(".cell-bar"), "1")
    says(card, "right so far, 4 cells to go")
