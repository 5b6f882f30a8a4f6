"""Banks of shapes that are drawn square by square."""

import pytest

from puzzlelens.draw.marks import polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.ingest.page import Box
from puzzlelens.pipeline.figures.context import with_banks
from puzzlelens.pipeline.figures.grids import grid_figures
from puzzlelens.solve.layers import Shapes
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.marks.banks import Search, is_list_of_pairs, shape_banks
from tests.pipeline.figures.sections import task_of
from tests.vision.pictures import KINDS, SUDOKU, figure_of

SQUARES = [(0, 0), (1, 0), (2, 0), (1, 1), (4, 0), (5, 0), (4, 1), (5, 1), (7, 0), (8, 0), (9, 0), (10, 0)]


def square(col, row, wide=1):
    return polygon(Box(col / 2, 9.7 + row / 2, (col + wide) / 2, 10.2 + row / 2).grown(-0.025).corners, DEFAULT.solid)


@pytest.mark.parametrize("fused", [(), (square(9, 0, wide=2),)], ids=["apart", "fused"])
def test_a_shape_keeps_the_squares_that_have_no_seam(fused):
    figure = figure_of(SUDOKU, more=[*(square(*each) for each in SQUARES), *fused])
    assert [len(shape) for shape in shape_banks(figure, Search())[0]] == [4, 4, 4]


def test_a_list_of_dominoes_is_no_grid():
    pairs = [{"sum": None, "cells": [[row, col], [row, col + 1]]} for row in range(1, 7) for col in (1, 3, 5)]
    fields = {"genre": "sudoku", "rows": 6, "cols": 6, "cages": pairs}
    assert is_list_of_pairs(figure_of(fields))
    assert not is_list_of_pairs(figure_of(KINDS["sudoku+killer"][0]))


def test_a_shape_may_stand_on_a_corner():
    turn = complex(1, 1) / 2**0.5
    corners = (complex(7, 10) + turn * complex(x, y) / 2 for x, y in ((0, 0), (3, 0), (3, 1), (1, 1), (1, 3), (0, 3)))
    slanted = polygon([(each.real - 2, each.imag - 0.4) for each in corners], DEFAULT.solid)
    level = [polygon(Box(left, 9.7, left + 1, 10.7).corners, DEFAULT.solid) for left in (0.8, 2.3)]
    assert sorted(map(len, shape_banks(figure_of(SUDOKU, more=[*level, slanted]), Search())[0])) == [4, 4, 5]


def test_a_bank_far_from_its_grid_is_found_before_the_usual_one_is_assumed():
    fields = {"genre": "nurikabe", "rows": 6, "cols": 6, "cells": ["3 . . . . .", *[". . . . . ."] * 5]}
    far = [
        polygon(Box(col / 2, 19 + row / 2, (col + 1) / 2, 19.5 + row / 2).corners, DEFAULT.solid)
        for col, row in SQUARES
    ]
    task = task_of(fields, more=far)
    figure = max(grid_figures(task.part), key=lambda each: len(each.cells))
    assert with_banks(PageContext(), Shapes(), figure, None).banks == []
    assert [len(shape) for shape in with_banks(PageContext(), Shapes(), figure, None, task.part).banks[0]] == [4, 4, 4]
