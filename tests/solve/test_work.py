"""What a player has to write, and how their typed entries compare with the solution."""

from dataclasses import replace

import pytest

from fixtures.pool import grid as pooled
from fixtures.pool import read_pool
from puzzlelens import InputError, solve_puzzle
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.play.work import cells_to_write
from tests.solve.boards import grid, rows

SUDOKU = {"genre": "sudoku", "cells": rows("1 . . . / . . . 2 / . . 4 . / . 3 . .")}
SOLUTION = grid("1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 1")
LOOP = {"genre": "simple-loop", "cells": rows(". . . / . . .")}
SHIKAKU = {"genre": "shikaku", "cells": rows("3 . . / . . 3")}


def test_what_is_printed_is_not_left_to_write():
    puzzle = parse_puzzle({"genre": "yin-yang", "cells": rows("B . / W .")})
    assert cells_to_write(puzzle, grid("# # / . .")) == {Cell(0, 1)}


def test_every_genre_has_cells_to_write():
    smallest = [puzzles[0] for puzzles in read_pool().values()]
    bare = [x["genre"] for x in smallest if not cells_to_write(parse_puzzle(x), pooled(x["solution"]))]
    assert bare == []


def test_a_sudoku_in_letters_has_its_givens_in_letters():
    puzzle = parse_puzzle(SUDOKU)
    assert cells_to_write(replace(puzzle, alphabet="ABCD"), SOLUTION) == cells_to_write(puzzle, SOLUTION)


@pytest.mark.parametrize(
    ("puzzle", "typed", "entered", "mistakes"),
    [
        (SUDOKU, "1 2 4 . / . . . . / 0 0 0 0 / ....", "1 2 4 . / . . . . / . . . . / . . . .", ((1, 3),)),
        (LOOP, "es W NS / . . .", "SE W NS / . . .", ((1, 3),)),
        (SHIKAKU, "a a . / b . .", "1 1 . / 2 . .", ()),
        (SHIKAKU, "a . . / a . .", "? . . / ? . .", ((1, 1), (2, 1))),
    ],
    ids=["digits", "a begun line is no mistake", "regions under any names", "a wrong region"],
)
def test_typed_entries_are_checked(puzzle, typed, entered, mistakes):
    result = solve_puzzle(puzzle | {"entered": rows(typed)})
    assert (result.entered, result.mistakes) == (tuple(rows(entered)), mistakes)
    assert solve_puzzle(result.puzzle).mistakes == mistakes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(". .", "entered: has 1 rows, but needs 2"), ("# x / . .", "entered, row 1, column 2: 'x' should be # or .")],
)
def test_entries_that_do_not_fit_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        solve_puzzle({"genre": "yin-yang", "cells": rows("B . / W ."), "entered": rows(typed)})
