"""Sudokus that overlap."""

import pytest

from fixtures.pool import read_kinds
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError
from tests.solve.sketches import latin_squares

SAMURAI = read_kinds()["sudoku+overlapping"][0]
TWINS = {"genre": "sudoku", "grids": [[1, 1], [3, 3]], "cells": ["1 2 3 4 # #", *[". . . . . ."] * 4, "# # . 1 2 ."]}


def test_the_solutions_are_the_pairs_of_sudokus_that_agree_where_they_overlap():
    plain = parse_puzzle({"genre": "sudoku", "rows": 4, "cols": 4})
    squares = [square for square in latin_squares((1, 2, 3, 4)) if not any(plain.all_faults(square))]
    pairs = [
        (*((*row, "#", "#") for row in a[:2]), a[2] + b[0][2:], a[3] + b[1][2:], *(("#", "#", *row) for row in b[2:]))
        for a in squares
        for b in squares
        if a[0] == tuple("1234") and b[3][1:3] == tuple("12") and (a[2][2:], a[3][2:]) == (b[0][:2], b[1][:2])
    ]
    puzzle = parse_puzzle(TWINS)
    assert sorted(solutions(puzzle, Model(Budget()))) == sorted(pairs) != []
    assert not any(fault for grid in pairs for fault in puzzle.all_faults(grid))
    assert any(puzzle.all_faults((*pairs[0][:5], ("#", "#", *pairs[0][4][2:]))))


def test_the_grids_of_a_samurai_follow_from_its_gaps():
    bare = parse_puzzle({"genre": "Samurai", "cells": SAMURAI["cells"]})
    assert puzzle_to_json(bare)["grids"] == [[1, 1], [1, 13], [7, 7], [13, 1], [13, 13]]
    assert bare == parse_puzzle(SAMURAI)
    assert catalogue().twists_in("Samurai Sudoku").modifiers == ("overlapping",)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"grids": [[1, 1]]}, "two grids or more"),
        ({"grids": [[1, 1], [3, 4]]}, "is outside the grid"),
        ({"grids": [[1, 1], [1, 3], [3, 3]]}, "has a #, but lies in a grid"),
        ({"cells": ["1 2 3 4 1 #", *TWINS["cells"][1:]]}, "lies in no grid"),
        ({"cells": ["5 . . . # #", *TWINS["cells"][1:]]}, "cells, row 1, column 1"),
        ({"anti_king": True}, "can't have the anti-king rule"),
        ({"modifiers": ["off-by-one"]}, "don't go together"),
    ],
)
def test_a_faulty_file_is_refused(changes, message):
    with pytest.raises(PuzzleError, match=message):
        parse_puzzle(TWINS | changes)
