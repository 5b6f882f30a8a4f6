"""The editor, as a person uses it. No way of using it may show a wrong answer as right."""

import json
import zipfile

import pypdf
import pytest
from playwright.sync_api import expect

from tests.samples import CAVE, CAVE_CODE, label
from tests.web.using import (
    answer_next_upload,
    card_for,
    choose_genre,
    click_at,
    click_cell,
    downloaded,
    event,
    has_status,
    kinds,
    open_form,
    placement,
    press,
    puzzle_file,
    shown,
    type_in,
    unread_figure,
    with_cell,
)

UNSOLVED = {"status": "unreadable", "solution": None, "answer": None, "answer_basis": None}
SUDOKU = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": ["1 2 3 4", "3 4 . .", "2 . . 3", ". 3 2 ."]}


def test_an_unread_figure_as_balance_is_an_empty_mobile_that_keeps_the_focus(page):
    sheet = shown(page, unread_figure())
    card = sheet.locator(".card")
    choose_genre(card, "balance")
    has_status(card, "To fill in")
    expect(card.get_by_label("Position", exact=True)).to_have_count(0)
    expect(sheet.get_by_role("button", name="Solved PDF")).to_have_count(0)

    card.get_by_label("Weights").fill("1-2")
    for _ in range(2):
        press(card, "Add an arm")
    positions = card.get_by_label("Position", exact=True)
    expect(positions).to_have_count(2)
    positions.first.fill("-2")
    positions.last.click()
    has_status(card, "Solved")
    expect(positions.last).to_be_focused()
    expect(card.locator("code")).to_have_count(0)
    press(card, "Use the genre's usual code")
    expect(card.locator("code")).to_have_text("12")


def test_the_pages_rule_and_regions_outlast_another_genre_and_a_retyped_list(page, server):
    stars = label("star-battle") | {"answer_rule": {"kind": "runs", "rows": "all", "of": ["empty"]}}
    scrabble = label("scrabble") | {"answer_rule": {"kind": "positions", "rows": "marked", "of": ["filled"]}}
    views = server.view(stars), server.view(scrabble)
    starred, worded = shown(page, *views).locator(".card").all()

    choose_genre(starred, "aqre")
    has_status(starred, "More than one solution")
    assert puzzle_file(page, starred)["answer_rule"] == {"kind": "none"}
    choose_genre(starred, "cave")
    choose_genre(starred, "star-battle")
    expect(starred.locator("code")).to_have_text(views[0]["result"]["answer"])
    assert puzzle_file(page, starred) == views[0]["result"]["puzzle"]

    type_in(worded, "Words", "")
    has_status(worded, "Faulty")
    type_in(worded, "Words", " ".join(reversed(scrabble["words"])))
    expect(worded.locator("code")).to_have_text(views[1]["result"]["answer"])


def test_a_doubt_outlasts_a_marked_row(page, server):
    doubt = {"where": "row 1, column 4", "cell": [1, 4], "readings": ["7", "1"]}
    sheet = shown(page, server.view(CAVE | {"answer_rows": [3]}, **UNSOLVED, doubts=[doubt], message="too blurred"))
    card = sheet.locator(".card")
    click_cell(card, 6, 1)
    press(card, "Marked row")
    has_status(card, "To confirm")
    expect(card.locator("rect.doubt")).to_have_count(1)
    expect(card.locator("code")).to_have_count(0)
    expect(sheet.get_by_role("button", name="Solved PDF")).to_have_count(0)

    click_cell(card, 1, 4)
    press(card, "7")
    expect(card.locator("code")).to_have_text(CAVE_CODE)
    expect(card).not_to_contain_text("too blurred")
    expect(card).not_to_contain_text("Doubtful")


def test_marked_rows_count_or_the_page_says_why_not(page, server):
    stars = server.view({name: value for name, value in label("star-battle").items() if name != "answer_rule"})
    card = card_for(page, stars)
    type_in(card, "Marked rows", "2")
    expect(card).to_contain_text("The marked lines don't count, as the code is made from every row")
    press(card, "Use the marked lines")
    expect(card.locator("code")).to_have_text(stars["result"]["answer"][1])


def test_the_rule_and_the_marked_columns_can_be_set(page, server):
    card = card_for(page, server.view(SUDOKU))
    click_cell(card, 1, 2)
    press(card, "Marked column")
    expect(card.locator("code")).to_have_text("2413")
    open_form(card)
    card.get_by_label("What of each list is entered").select_option("sum")
    expect(card.locator("code")).to_have_text("10")
    type_in(card, "Marked columns", "")
    type_in(card, "Answer rule", "Enter the digits in row 2, from left to right.")
    expect(card.locator("code")).to_have_text("3412")


def test_a_resized_sudoku_has_boxes_to_fit(page, server):
    card = card_for(
        page, server.view(SUDOKU | {"cells": None, "regions": ["1 1 1 2", "1 3 2 2", "3 3 4 2", "3 4 4 4"]})
    )
    type_in(card, "Size", "6")
    has_status(card, "More than one solution")
    assert "regions" not in puzzle_file(page, card)
    click_cell(card, 1, 3)
    expect(card.get_by_role("button", name="Border right")).to_have_attribute("aria-pressed", "true")


def test_a_constraint_is_added_drawn_and_taken_off(page, server):
    card = card_for(page, server.view(SUDOKU | {"cells": ["1 2 3 4", "3 4 1 2", "2 . 4 .", "4 . 2 ."]}))
    has_status(card, "More than one solution")
    open_form(card)
    card.get_by_label("Killer Sudoku", exact=True).check()
    click_cell(card, 3, 1)
    press(card, "New cage")
    click_cell(card, 3, 2)
    press(card, "Done")
    card.get_by_label("Cage's sum").fill("5")
    page.keyboard.press("Enter")
    has_status(card, "Solved")
    assert puzzle_file(page, card)["cages"] == [{"sum": 5, "cells": [[3, 1], [3, 2]]}]

    card.get_by_label("Killer Sudoku", exact=True).uncheck()
    has_status(card, "More than one solution")
    card.get_by_label("Skyscraper Sudoku", exact=True).check()
    click_cell(card, 5, 2)
    card.locator(".cell-bar").get_by_role("button", name="2", exact=True).click()
    has_status(card, "Solved")
    assert puzzle_file(page, card)["bottom"] == ". 2 . ."


def test_dots_borders_and_guesses_are_corrected(page, server):
    kropki, stars, mastermind = label("kropki"), label("star-battle"), kinds()["mastermind"][0]
    white = next(dot for dot in kropki["dots"] if dot[2:] == ["right", "white"])
    lacking = kropki | {"dots": [dot for dot in kropki["dots"] if dot != white]}
    views = map(server.view, (lacking, stars, mastermind | {"guesses": mastermind["guesses"][:1]}))
    dotted, starred, guessed = shown(page, *views).locator(".card").all()

    click_at(dotted, white[1], white[0] - 0.5)
    expect(dotted.locator("code")).to_have_text(kropki["answer"])

    names = [line.split()[0] for line in stars["regions"]]
    click_at(starred, 0.5, next(row for row in range(1, len(names)) if names[row] != names[row - 1]))
    expect(starred.locator("code")).to_have_count(0)
    press(starred, "Undo")
    expect(starred.locator("code")).to_have_text(stars["answer"])

    lines = (f"{each['guess'].replace(' ', '')} {each['black']} {each['white']}" for each in mastermind["guesses"])
    type_in(guessed, "Guesses", "\n".join(lines))
    expect(guessed.locator("code")).to_have_text(mastermind["solution"][0].replace(" ", ""))


def test_a_download_waits_for_the_solver_and_a_hint_is_one_labels_own(page, server):
    misnamed = CAVE | {"genre": "cave-inside-outside"}
    sheet = shown(page, server.view(SUDOKU), server.view(misnamed))
    held = []
    page.route("**/api/puzzle*", lambda sent: held.append(sent), times=1)
    with page.expect_request("**/api/puzzle*"):
        choose_genre(sheet.locator(".card").last, "cave")
    with page.expect_download() as download:
        press(sheet, "Labelled set")
        expect(sheet).to_have_attribute("aria-busy", "true")
        held[0].continue_()
    labels = map(json.loads, zipfile.ZipFile(download.value.path()).read("photo-set/labels.jsonl").splitlines())
    assert [(each["genre"], each.get("hint")) for each in labels] == [("sudoku", None), ("cave", "cave")]


def test_a_blotted_cell_is_filled_in_and_drawn_in_the_solved_pdf(page, server):
    blotted = with_cell(CAVE, 3, 5, ".") | {"unread": [[3, 5]]}
    view = server.view(CAVE, **UNSOLVED, placement=placement(7, 7))
    sheet = shown(page, view | {"result": view["result"] | {"puzzle": blotted}})
    card = sheet.locator(".card")
    has_status(card, "To fill in")
    expect(card.locator("rect.unread")).to_have_count(1)
    click_cell(card, 3, 5)
    press(card, "9")
    expect(card.locator("code")).to_have_text(CAVE_CODE)
    expect(card.locator("rect.unread")).to_have_count(0)
    text = pypdf.PdfReader(downloaded(page, sheet, "Solved PDF")).pages[0].extract_text()
    assert CAVE_CODE in text
    assert "9" in text


def test_a_click_that_ends_the_typing_counts(page, server):
    card = card_for(page, server.view(CAVE | {"answer_rows": []}))
    open_form(card)
    card.get_by_label("Marked rows", exact=True).fill("3, 6")
    with page.expect_download() as download:
        card.get_by_role("button", name="Puzzle file").click(delay=400)
    assert json.loads(download.value.path().read_text("utf-8"))["answer_rows"] == [3, 6]
    card.get_by_label("Marked rows", exact=True).fill("3")
    card.get_by_role("button", name="Copy").click(delay=400)
    expect(card.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == CAVE_CODE.split(",")[0]


def test_a_new_genre_reads_the_picture_again(page, server):
    where = placement(7, 7)
    card = card_for(page, unread_figure(candidates=("cave", "nurikabe"), message="pass --genre", placement=where))
    expect(card).to_contain_text("use the “Genre” field")
    answer_next_upload(page, event(server.view(CAVE, placement=where)), {"end": True})
    press(card, "Take it as Cave")
    expect(card.locator("code")).to_have_text(CAVE_CODE)


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_a_puzzle_is_typed_in_on_a_phone(page):
    press(page, "Type a puzzle in")
    card = page.locator(".card")
    choose_genre(card, "slitherlink")
    for side in ("Rows", "Columns"):
        type_in(card, side, "1")
    has_status(card, "To fill in")
    click_cell(card, 1, 1)
    press(card, "4")
    has_status(card, "Solved")
    heights = page.locator("button, summary, select, a, input:not([type=checkbox], [type=radio])").evaluate_all(
        "all => all.filter((each) => each.checkVisibility()).map((each) => each.offsetHeight)"
    )
    assert min(heights) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_click_on_a_cages_sum_chooses_the_cage(page, server):
    card = card_for(page, server.view(SUDOKU | {"cages": [{"sum": 5, "cells": [[3, 2], [3, 3]]}]}))
    click_at(card, 1.15, 2.17)
    expect(card.locator("rect.picked")).to_have_count(2)
    page.keyboard.type("6\n")
    has_status(card, "No solution")
    fields = puzzle_file(page, card)
    assert (fields["cages"][0]["sum"], fields["cells"], "regions" in fields) == (6, SUDOKU["cells"], False)


def test_arrow_keys_end_the_typing_and_a_kakuro_clue_is_typed_as_it_is_printed(page, server):
    card = card_for(page, server.view({"genre": "kakuro", "cells": ["# . . .", "# . . ."]}))
    click_cell(card, 1, 2)
    for key in ("1", "ArrowRight", "5", "ArrowRight", "4", "ArrowDown"):
        page.keyboard.press(key)
    click_cell(card, 1, 1)
    page.keyboard.type("29\\13\n")
    has_status(card, "No solution")
    assert puzzle_file(page, card)["cells"][0].split() == ["29v,13>", "1", "5", "4"]


def test_a_usual_bank_is_chosen(page, server):
    ships = server.view({"genre": "battleships", "rows": 6, "cols": 6, "shapes": [["#"]]})
    card = card_for(page, ships)
    open_form(card)
    press(card, "Ships of up to 3")
    assert [len(ship[0].split()) for ship in puzzle_file(page, card)["shapes"]] == [3, 2, 2, 1, 1, 1]
