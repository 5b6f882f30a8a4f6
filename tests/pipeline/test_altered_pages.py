"""Whole pages, with their text, that are covered, cropped, shrunk or cluttered."""

from functools import cache
from random import Random

import numpy as np
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from fixtures.alterations import clutter, covers, crops
from fixtures.alterations.sheet import drawn_sheet
from fixtures.keys import keys_for
from puzzlelens import solve_file
from puzzlelens.draw.marks import Paint, polygon
from tests.ingest.drawing import Sheet
from tests.pipeline.test_pictures import results_of
from tests.vision.pictures import KINDS, picture


def marked_rows(kind):
    return next(key for key in keys_for(KINDS[kind][0]) if "marked row" in key.paragraph)


@cache
def sheet_of(kind):
    """With a solved example, and an Answer paragraph that asks for marked rows."""
    return drawn_sheet(Random(1), KINDS[kind][:2], marked_rows(kind))


def entries(image, **chosen):
    return [result for result in results_of(np.array(image.convert("RGB")), **chosen) if result.role != "example"]


def test_the_page_as_drawn_has_its_code():
    sheet = sheet_of("sudoku")
    assert [result.answer for result in entries(sheet.picture)] == [sheet.label["answer"]]


@pytest.mark.parametrize("cover", [covers.thumb, covers.glare])
def test_a_covered_marker_gives_no_code(cover):
    sheet = sheet_of("sudoku")
    (result,) = entries(covers.cover_marker(sheet, Random(1), cover).picture)
    assert (list(result.solution), result.answer, result.usual_code) == (sheet.label["solution"], None, None)


def test_a_players_arrow_is_no_marker():
    sheet = sheet_of("sudoku")
    (result,) = entries(clutter.players_arrow(sheet, Random(1)).picture)
    assert list(result.solution) == sheet.label["solution"]
    assert result.answer in (None, sheet.label["answer"])


def test_a_page_that_lost_its_paragraph_has_no_answer():
    sheet = sheet_of("sudoku")
    (result,) = entries(crops.cut_off_text(sheet, Random(1)).picture, genre="sudoku")
    assert (list(result.solution), result.answer) == (sheet.label["solution"], None)


def test_a_page_too_small_for_ocr_has_no_answer_but_its_own():
    sheet = sheet_of("sudoku")
    results = entries(sheet.picture.resize([side * 2 // 5 for side in sheet.picture.size], Image.Resampling.LANCZOS))
    assert sheet.label["solution"] in [list(result.solution or ()) for result in results]
    assert {result.answer for result in results} <= {None, sheet.label["answer"]}


def test_yesterdays_solution_is_no_puzzle():
    sheet = drawn_sheet(Random(1), KINDS["sudoku"][:1])
    results = entries(clutter.solved_grid_nearby(sheet, Random(1)).picture)
    assert [list(result.solution) for result in results if result.status == "solved"] == [sheet.label["solution"]]


@pytest.mark.parametrize("cell", [12, 16])
def test_a_small_picture_is_not_solved_as_a_genre_with_no_clues(cell):
    image = Image.fromarray(picture(KINDS["magnets"][0]))
    results = entries(image.resize([side * cell // 50 for side in image.size], Image.Resampling.LANCZOS))
    assert results
    assert {result.genre for result in results if result.status == "solved"} <= {"magnets"}


def test_a_heading_whose_figure_is_not_understood_has_an_entry():
    sheet = Sheet().section(50, 100, "1. Balance")
    for step in range(5):
        sheet.canvas.circle(200, 500, 20 + 15 * step)
    (result,) = solve_file(sheet.pdf(), jobs=1)
    assert (result.genre, result.status) == ("balance", "unreadable")


def test_chosen_pages_know_the_paragraph_on_the_cover():
    fields = next(each for each in KINDS["sudoku"] if each["rows"] == 6) | {"answer_rows": [2]}
    sheet = Sheet().text(50, 100, "Answer: For all puzzles, enter the digits of the marked rows from right to left.")
    sheet.canvas.showPage()
    grid = ImageReader(Image.fromarray(picture(fields)))
    sheet.heading(50, 100, "1. Sudoku").canvas.drawImage(grid, 50, 400, 260, 260, preserveAspectRatio=True)
    (result,) = solve_file(sheet.pdf(), pages="2", jobs=1)
    assert result.answer == fields["solution"][1].replace(" ", "")[::-1]


def test_a_pale_scrap_over_a_marker_gives_no_code_even_with_no_example():
    sheet = drawn_sheet(Random(1), KINDS["sudoku"][:1], marked_rows("sudoku"))
    scrap = polygon(sheet.markers[0].grown(0.15).corners, Paint(fill="#e4e4e0"))
    (result,) = entries(sheet.with_marks([scrap], "").picture)
    assert (result.answer, "a marker may be hidden" in result.message) == (None, True)
