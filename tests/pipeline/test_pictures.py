"""From pixels to results, in this process."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader

from puzzlelens.ingest.files.document import open_document
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from tests.ingest.drawing import Sheet, first_page
from tests.vision.pictures import CELL, POOL, SUDOKU, figure_in, picture, with_cell

OPEN_SUDOKU = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": [". . 1 2", "1 2 3 4", ". . 2 1", "2 1 4 3"]}


def results_of(pixels, **chosen):
    options = Options(**chosen)
    survey = survey_page(open_document(pixels), 1, options, "picture")
    debug = options.debug and options.debug / "picture"
    return [result for task in Pairing(options).add(survey) for result in interpret(task, options, debug=debug)]


def test_the_genre_is_worked_out_without_a_heading():
    (result,) = results_of(picture(SUDOKU))
    assert (result.genre, result.solution) == ("sudoku", tuple(SUDOKU["solution"]))


def test_a_grid_of_no_genre_asks_for_one():
    (result,) = results_of(picture(OPEN_SUDOKU))
    assert result.status == "unreadable"
    assert "Sudoku" in result.message
    assert "--genre" in result.message


def cave_page(*text):
    """A sheet with a heading and a marked Cave, and the text under its rules."""
    sheet = Sheet().section(50, 100, "1. Cave", *text)
    grid = Image.fromarray(picture(POOL["cave"][0] | {"answer_rows": [2]}))
    sheet.canvas.drawImage(ImageReader(grid), 50, sheet.height - 420, 220, 220, preserveAspectRatio=True)
    return sheet


def test_the_usual_code_is_given_only_where_the_page_states_none():
    (plain,) = results_of(cave_page().pdf())
    assert (plain.answer, bool(plain.usual_code)) == (None, True)
    (cave, _) = results_of(cave_page().section(50, 500, "2. Wiggle", "Answer: Copy the marked rows.").pdf())
    assert (cave.status, cave.answer, cave.usual_code) == ("solved", None, None)


def test_the_letters_i_and_o_are_believed_only_from_a_text_layer():
    pdf = cave_page("Answer: Copy the marked rows. Write 'I' for cave cells and 'O' for wall cells.").pdf()
    assert set(results_of(pdf)[0].answer) == {"I", "O"}
    (scanned,) = results_of(first_page(pdf).pixels)
    assert (scanned.status, scanned.answer) == ("solved", None)


def test_a_tomtom_solved_in_small_digits_is_no_puzzle():
    fields = POOL["tomtom"][0]
    canvas = Image.fromarray(picture(fields))
    mesh = figure_in(np.array(canvas)).mesh
    for row, line in enumerate(fields["solution"]):
        for col, digit in enumerate(line.split()):
            place = tuple(mesh[row, col] + (0.5 * CELL, 0.64 * CELL))
            ImageDraw.Draw(canvas).text(place, digit, 0, ImageFont.load_default(0.42 * CELL), anchor="mm")
    (result,) = results_of(np.array(canvas), genre="tomtom")
    assert "already solved" in result.message


def test_a_speck_that_is_smaller_than_the_answer_dots_never_changes_the_code():
    fields = POOL["double-choco"][-1] | {"answer_cells": [[6, 1], [1, 2], [5, 3]]}
    pixels = picture(fields)
    assert (code := results_of(pixels, genre="double-choco")[0].usual_code)
    figure = figure_in(pixels)
    dotted = {(row - 1, col - 1) for row, col in fields["answer_cells"]}
    cell = next(cell for cell in figure.cells if cell not in parse_puzzle(fields).looks.keys() | dotted)
    x, y = (figure.mesh[cell] + CELL / 2).astype(int)
    cv2.circle(pixels, (x, y), 3, 0, cv2.FILLED)
    (result,) = results_of(pixels, genre="double-choco")
    assert (result.status, result.usual_code) in (("solved", None), ("solved", code))


def test_a_clearly_printed_wrong_clue_is_not_repaired():
    (result,) = results_of(picture(with_cell(SUDOKU, 0, 7, "5")), genre="sudoku")
    assert (result.status, result.corrections) == ("contradiction", ())


def test_a_clearly_missing_clue_is_not_supplied():
    (result,) = results_of(picture(OPEN_SUDOKU), genre="sudoku")
    assert (result.status, result.corrections) == ("multiple", ())


def test_a_smudged_clue_whose_two_readings_both_solve_gives_no_answer():
    three, four = (picture(with_cell(OPEN_SUDOKU, 0, 0, digit)) for digit in "34")
    assert [results_of(each, genre="sudoku")[0].status for each in (three, four)] == ["solved", "solved"]
    smudged = three // 2 + four // 2
    cell = smudged[CELL + 8 : 2 * CELL - 2, CELL + 8 : 2 * CELL - 2]
    cell[:] = cv2.GaussianBlur(cell, (0, 0), 3)
    (result,) = results_of(smudged, genre="sudoku")
    assert (result.status, result.solution) == ("unreadable", None)
    assert "row 1, column 1" in result.message


def test_a_cut_off_grid_says_so():
    (result,) = results_of(picture(SUDOKU)[:, : round(8.6 * CELL)].copy(), genre="sudoku")
    assert (result.status, result.message) == ("unreadable", "the grid is cut off at the right")


def test_a_printed_solution_beside_its_puzzle_is_no_entry_and_checks_it():
    (result,) = results_of(np.hstack([picture(SUDOKU), picture(SUDOKU, solved=True)]), genre="sudoku")
    assert (result.status, result.role) == ("solved", "example")
    assert [(check.against, check.agrees) for check in result.checks] == [("printed solution", True)]


def test_a_solution_printed_for_other_rules_withholds_ours():
    shifted = SUDOKU | {"solution": [*SUDOKU["solution"][1:], SUDOKU["solution"][0]]}
    (result,) = results_of(np.hstack([picture(SUDOKU), picture(shifted, solved=True)]), genre="sudoku")
    assert (result.status, result.solution) == ("unreadable", None)


def test_graph_paper_is_no_puzzle():
    paper = np.full((700, 700), 255, np.uint8)
    paper[20:-19:16, 20:-24] = paper[20:-24, 20:-19:16] = 90
    assert results_of(paper) == []


def test_debug_pictures_are_written(tmp_path):
    results_of(picture(SUDOKU), genre="sudoku", debug=tmp_path)
    assert len([cv2.imread(str(path)).shape for path in tmp_path.glob("*.png")]) == 2
