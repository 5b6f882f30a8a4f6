"""A grid that is cut off, has a shadow, or is coloured: each once gave a wrong entry or a false accusation."""

from dataclasses import replace
from itertools import cycle

import cv2
import pytest

from puzzlelens.draw.marks import Paint, line, polygon
from puzzlelens.draw.parts import fill
from puzzlelens.draw.style import DEFAULT
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.vision.marks.blind_spots import covered_cells
from puzzlelens.vision.marks.blur import is_too_blurred
from tests.pipeline.figures.sections import result_of
from tests.vision.pictures import KINDS, SUDOKU, figure_of


def unmarked(genre):
    return {name: value for name, value in KINDS[genre][-1].items() if not name.startswith("answer_")}


GRIDS = {
    "dotted": ("slitherlink", replace(DEFAULT, loop_grid="dots")),
    "dashed": ("slitherlink", replace(DEFAULT, loop_grid="dashes")),
    "ruled": ("akari", DEFAULT),
}


@pytest.mark.parametrize("lost", [0.5, 0.92])
@pytest.mark.parametrize("look", GRIDS)
def test_a_grid_whose_last_row_is_cut_off_is_not_solved_as_a_smaller_one(look, lost):
    (genre, style), fields = GRIDS[look], unmarked(GRIDS[look][0])
    result = result_of(fields, genre, style=style, rows_shown=fields["rows"] - lost)
    assert (result.status, result.message, result.puzzle) == ("unreadable", "the grid is cut off at the bottom", None)


@pytest.mark.parametrize("look", GRIDS)
def test_a_narrow_margin_is_no_cut(look):
    (genre, style), fields = GRIDS[look], unmarked(GRIDS[look][0])
    assert list(result_of(fields, genre, style=style, rows_shown=fields["rows"] + 0.6).solution) == fields["solution"]


@pytest.mark.parametrize("genre", ["nonogram", "akari", "kakuro"])
def test_a_drop_shadow_is_no_line_of_cells(genre):
    fields = unmarked(genre)
    x, y = fields["cols"], fields["rows"]
    shadow = polygon([(x, 1), (x + 1, 1), (x + 1, y + 1), (1, y + 1), (1, y), (x, y)], Paint(fill="#000000"))
    assert list(result_of(fields, genre, more=[shadow]).solution) == fields["solution"]


def test_coloured_regions_are_no_players_shading():
    fields = unmarked("star-battle")
    colours = cycle(["#e06060", "#60a0e0", "#70c070", "#c080d0", "#e0b040"])
    tints = [fill(region, next(colours), 0.5) for region in parse_puzzle(fields).regions]
    result = result_of(fields, "Star Battle", more=tints)
    assert (list(result.solution), result.entered, result.mistakes) == (fields["solution"], None, ())


@pytest.mark.parametrize(("genre", "x"), [("double-choco", 2), ("country-road", 2.5)])
def test_a_scanners_streak_is_no_players_line(genre, x):
    fields = unmarked(genre)
    streak = line([(x, -1.4), (x, fields["rows"] + 1.4)], Paint("#303030", 0.09))
    result = result_of(fields, genre, more=[streak])
    assert (list(result.solution), result.mistakes) == (fields["solution"], ())


@pytest.mark.parametrize(
    ("ends", "cell"),
    [([(0.5, 1.5), (-3, 1.5)], (1, 0)), ([(1.5, 0.5), (1.5, -3)], (0, 1)), ([(4.5, 0.5), (8, 0.5)], (0, 4))],
)
def test_a_pen_that_reaches_onto_the_grid_covers_one_cell(ends, cell):
    empty = {"genre": "fillomino", "rows": 4, "cols": 5, "cells": ["# . . . .", *[". . . . ."] * 3]}
    assert covered_cells(figure_of(empty, more=[line(ends, Paint("#909090", 0.8, rounded=True))])) == {cell}


@pytest.mark.parametrize(("blur", "is_too_much"), [(0.01, False), (0.15, True)])
def test_a_picture_is_too_blurred_by_the_size_of_its_type(blur, is_too_much):
    figure = figure_of(SUDOKU)
    blurred = replace(figure, pixels=cv2.GaussianBlur(figure.pixels, (0, 0), blur * figure.lattice.pitch))
    assert is_too_blurred(blurred) == is_too_much
