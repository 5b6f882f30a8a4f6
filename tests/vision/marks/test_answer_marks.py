from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from puzzlelens.draw.marks import Disc
from puzzlelens.draw.parts import centre
from puzzlelens.draw.style import DEFAULT
from puzzlelens.ingest.page import Box
from puzzlelens.solve.answers.rule import Marker
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.vision.marks.answer_marks import marks_of
from puzzlelens.vision.marks.marked_cells import round_cells
from tests.vision.pictures import CELL, POOL, figure_in, figure_of, picture

CAVE = POOL["cave"][0] | {"answer_rows": []}


def lines_in(pixels):
    lines = marks_of(figure_in(pixels), catalogue()["cave"], set(), ()).lines
    return lines and [f"{start} {number:g}" for start, number in lines]


def written(pixels, texts, size=18):
    """Each text at its (row, col) in cells, from the grid's top left corner."""
    canvas, origin = Image.fromarray(pixels), figure_in(pixels).mesh[0, 0]
    for (row, col), text in texts.items():
        place = origin + CELL * np.array([col, row])
        ImageDraw.Draw(canvas).text(tuple(place), text, 0, ImageFont.load_default(size), anchor="mm")
    return np.array(canvas)


@pytest.mark.parametrize("lines", [["left 2", "left 5"], ["right 1", "top 3"], ["left 1.5", "bottom 2"]])
@pytest.mark.parametrize("shape", ["arrow", "block", "triangle", "disc", "tag"])
def test_markers_on_every_side(shape, lines):
    style = replace(DEFAULT, marker=shape, marker_label="7")
    assert lines_in(picture(CAVE | {"answer_lines": lines}, style)) == lines


@pytest.mark.parametrize("shape", ["disc", "tag"])
def test_labels_give_the_order(shape):
    lines = ["top 4", "left 5", "left 2"]
    assert lines_in(picture(CAVE | {"answer_lines": lines}, replace(DEFAULT, marker=shape, marker_label=""))) == lines


def test_a_gap_in_the_labels_shows_a_missed_marker():
    pixels = picture(CAVE | {"answer_rows": [2, 5]}, replace(DEFAULT, marker="triangle"), margin=2)
    assert lines_in(written(pixels, {(1.5, -1.1): "B", (4.5, -1.1): "A"}, 26)) == ["left 5", "left 2"]
    assert lines_in(written(pixels, {(1.5, -1.1): "A", (4.5, -1.1): "C"}, 26)) is None


def test_a_caption_behind_a_marker_is_not_its_label():
    pixels = picture(CAVE | {"answer_rows": [2], "answer_cols": [3]}, replace(DEFAULT, marker="triangle"), margin=2)
    figure = figure_in(written(pixels, {(-1.2, 2.5): "E"}, 26))
    caption = Box(*figure.on_page(0, -1.6), *figure.on_page(5, -0.8))
    assert marks_of(figure, catalogue()["cave"], set(), ()).lines is None
    assert marks_of(figure, catalogue()["cave"], set(), (), [caption]).lines == (Marker("left", 2), Marker("top", 3))


def test_rows_marked_at_both_ends_are_read_once():
    figure = figure_in(picture(CAVE | {"answer_rows": [2]}, replace(DEFAULT, marker_side="both")))
    assert marks_of(figure, catalogue()["cave"], set(), ()).lines == (Marker("left", 2),)


def test_a_blot_among_the_markers_leaves_them_in_doubt():
    pixels = picture(CAVE | {"answer_rows": [2, 5]})
    x, y = figure_in(pixels).mesh[2, 0].round().astype(int)
    pixels[y + 10 : y + 40, x - 45 : x - 8] = 0
    assert lines_in(pixels) is None


def test_a_row_marked_at_both_ends_beside_one_that_is_not_leaves_them_in_doubt():
    pixels = picture(CAVE | {"answer_rows": [3, 5]}, margin=2)
    x, y = figure_in(pixels).mesh[2, -1].round().astype(int)
    cv2.fillPoly(pixels, [np.array([(x + 10, y + 25), (x + 35, y + 12), (x + 35, y + 38)])], 0)
    assert lines_in(pixels) is None


@pytest.mark.parametrize("text", ["P", "D", "b", "4", "V", "every vowel", "A 1 4"])
def test_text_round_a_grid_is_no_marker(text):
    places = [(-0.6, 2.5), (CAVE["rows"] + 0.6, 2.5)] + [(2.5, -0.6)] * (len(text) == 1)
    assert lines_in(written(picture(CAVE, margin=2), dict.fromkeys(places, text))) == ()


def empty_cells(fields):
    return [(r, c) for r, row in enumerate(fields["cells"]) for c, token in enumerate(row.split()) if token == "."]


def test_a_dot_in_the_corner_of_a_clue_cell_counts():
    fields = POOL["double-choco"][-1]
    row, col = next((r, c) for r, line in enumerate(fields["cells"]) for c, t in enumerate(line.split()) if t != ".")
    dotted = empty_cells(fields)[:2]
    pixels = picture(fields | {"answer_cells": [[r + 1, c + 1] for r, c in dotted]})
    x, y = figure_in(pixels).mesh[row, col] + 0.8 * CELL
    cv2.circle(pixels, (round(x), round(y)), round(0.8 * DEFAULT.dot_radius * CELL), 0, cv2.FILLED, cv2.LINE_AA)
    marks = marks_of(figure_in(pixels), catalogue()["double-choco"], {"round"}, ())
    assert marks.round == tuple(sorted([*dotted, (row, col)]))


def test_lettered_cells_come_in_the_order_of_their_letters():
    fields = POOL["sudoku"][0] | {"answer_rows": []}
    cells = empty_cells(fields)[:3][::-1]
    pixels = written(
        picture(fields), {(r + 0.28, c + 0.25): letter for (r, c), letter in zip(cells, "ABC", strict=True)}
    )
    assert marks_of(figure_in(pixels), catalogue()["sudoku"], {"lettered"}, ()).lettered == tuple(cells)


def test_a_dot_that_the_net_missed_beside_a_clue_leaves_the_dots_in_doubt():
    fields = POOL["double-choco"][-1]
    puzzle = parse_puzzle(fields)
    clued = next(cell for cell, look in sorted(puzzle.looks.items()) if look.text)
    free = next(cell for cell in puzzle.board() if cell not in puzzle.looks)
    dotted = fields | {"answer_cells": [[free.row + 1, free.col + 1]]}
    figure = figure_of(dotted, more=[Disc(centre(clued, 0.3, 0.3), 0.1, DEFAULT.solid)])
    assert set(round_cells(figure)) == {clued, free}
    vars(figure)["glyphs"] = [glyph for glyph in figure.glyphs if glyph.cell != clued or glyph.symbol.isdigit()]
    assert round_cells(figure) is None


def with_arrowhead(pixels, row, tip):
    """It points along a row, and ends so many cells to the right of the grid's edge."""
    origin = figure_in(pixels).mesh[0, 0]
    points = origin + CELL * np.array([[tip, row - 0.5], [tip - 0.5, row - 0.75], [tip - 0.5, row - 0.25]])
    return cv2.fillPoly(pixels.copy(), [points.round().astype(np.int32)], 0)


def test_markers_may_stand_among_the_clues_outside():
    fields = POOL["skyscrapers"][0] | {"answer_rows": []}
    pixels = picture(fields | {"left": " ".join(["2", *"." * (fields["rows"] - 1)])}, margin=2)
    assert marks_of(figure_in(with_arrowhead(pixels, 3, -0.25)), catalogue()["skyscrapers"], set(), ()).lines == (
        Marker("left", 3),
    )
