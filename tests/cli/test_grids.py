"""The terminal's picture of a solution."""

import pytest

from fixtures.pool import read_pool
from puzzlelens.cli.grids import draw_grid, picture
from puzzlelens.cli.symbols import SYMBOLS
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.layers import Sign
from puzzlelens.solve.puzzles.catalogue import catalogue


def test_every_sign_and_answer_layer_has_a_handler():
    assert set(SYMBOLS) == set(Sign)
    assert [
        genre for genre, kind in catalogue().items() if picture.dispatch(type(kind.answer)) is picture.__wrapped__
    ] == []


@pytest.mark.parametrize("fields", [puzzles[0] for puzzles in read_pool().values()], ids=lambda each: each["genre"])
def test_the_picture_is_a_rectangle_that_holds_every_row(fields):
    lines = draw_grid(fields["solution"], parse_puzzle(fields))
    assert len(set(map(len, lines))) == 1
    assert len(lines) - len(fields["solution"]) in (2, len(fields["solution"]) + 1)


@pytest.mark.parametrize(
    ("genre", "cells", "solution", "shown"),
    [
        ("cave", [". 2", ". ."], ["X O", "X O"], ["┌──────┐", "│░░░ 2 │", "│░░░ . │", "└──────┘"]),
        ("masyu", ["B .", ". ."], ["SE SW", "NE NW"], ["┌──────┐", "│ ●──┐ │", "│ └──┘ │", "└──────┘"]),
        ("slitherlink", ["4 ."], ["O X"], ["┌───┐    ", "│ 4 │ .  ", "└───┘    "]),
    ],
)
def test_clues_show_through_the_solution(genre, cells, solution, shown):
    puzzle = parse_puzzle({"genre": genre, "rows": len(cells), "cols": 2, "cells": cells})
    assert draw_grid(solution, puzzle) == shown
