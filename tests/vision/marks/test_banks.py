"""Banks of shapes that are drawn square by square."""

import pytest

from puzzlelens.draw.marks import polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.ingest.page import Box
from puzzlelens.vision.marks.banks import is_list_of_pairs, shape_banks
from tests.vision.pictures import KINDS, SUDOKU, figure_of

SQUARES = [(0, 0), (1, 0), (2, 0), (1, 1), (4, 0), (5, 0), (4, 1), (5, 1), (7, 0), (8, 0), (9, 0), (10, 0)]


def square(col, row, wide=1):
    return polygon(Box(col / 2, 9.7 + row / 2, (col + wide) / 2, 10.2 + row / 2).grown(-0.025).corners, DEFAULT.solid)


@pytest.mark.parametrize("fused", [(), (square(9, 0, wide=2),)], ids=["apart", "fused"])
def test_a_shape_keeps_the_squares_that_have_no_seam(fused):
    figure = figure_of(SUDOKU, more=[*(square(*each) for each in SQUARES), *fused])
    assert [len(shape) for shape in shape_banks(figure, ())[0]] == [4, 4, 4]


def test_a_list_of_dominoes_is_no_grid():
    pairs = [{"sum": None, "cells": [[row, col], [row, col + 1]]} for row in range(1, 7) for col in (1, 3, 5)]
    fields = {"genre": "sudoku", "rows": 6, "cols": 6, "cages": pairs}
    assert is_list_of_pairs(figure_of(fields))
    assert not is_list_of_pairs(figure_of(KINDS["sudoku+killer"][0]))
