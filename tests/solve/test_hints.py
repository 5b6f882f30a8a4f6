"""A hint is true, follows from what it names, and needs all of that."""

from dataclasses import replace

import pytest

from fixtures.pool import read_pool
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.play.hints import NextStep, next_step
from puzzlelens.solve.play.work import cells_to_write, step_in_words
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.solve.boards import grid, rows

SUDOKU = parse_puzzle({"genre": "sudoku", "cells": rows("1 . . . / . . . 2 / . . 4 . / . 3 . .")})
SOLUTION = grid("1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 1")
POOL = read_pool()


def smallest(genre):
    return parse_puzzle(POOL[genre][0]), tuple(tuple(row.split()) for row in POOL[genre][0]["solution"])


def tokens_allowed(puzzle, solution, reasons, known, cell):
    """Found the slow way, by listing every solution that the reasons leave."""
    whole = Model(Budget())
    puzzle.unknowns(whole)
    entries = {reason.cell for reason in reasons} & known
    return {
        found[cell.row][cell.col]
        for found in solutions(puzzle, Model(Budget(), set(whole.clues) - set(reasons)))
        if all(found[row][col] == solution[row][col] for row, col in entries)
    }


@pytest.mark.parametrize("known", [set(), {Cell(0, 1), Cell(1, 0), Cell(3, 3)}])
def test_a_step_follows_from_its_reasons_and_from_no_fewer(known):
    step = next_step(SUDOKU, SOLUTION, known, cells_to_write(SUDOKU, SOLUTION) - known, 600)
    token = SOLUTION[step.cell.row][step.cell.col]
    assert step.cell not in known | SUDOKU.givens.keys()
    assert len(step.reasons) == 2
    assert tokens_allowed(SUDOKU, SOLUTION, step.reasons, known, step.cell) == {token}
    for reason in step.reasons:
        assert tokens_allowed(SUDOKU, SOLUTION, [reason], known, step.cell) > {token}


def test_an_entry_is_named_as_a_reason():
    puzzle = parse_puzzle({"genre": "sudoku", "cells": rows("1 . . . / . . . . / . . . . / . . . .")})
    step = next_step(puzzle, SOLUTION, {Cell(0, 1), Cell(0, 2)}, {Cell(0, 3)}, 600)
    assert [reason.description for reason in step.reasons] == [
        "the 1 at row 1, column 1",
        "your entry at row 1, column 2",
        "your entry at row 1, column 3",
    ]


def test_with_no_time_a_step_rests_on_every_clue():
    clues = tuple(NamedClue(f"the {n} at row {r + 1}, column {c + 1}", (r, c)) for (r, c), n in SUDOKU.givens.items())
    assert next_step(SUDOKU, SOLUTION, set(), {Cell(2, 0)}, 0) == NextStep(Cell(2, 0), clues)


@pytest.mark.parametrize("known", [set(), {Cell(1, 0)}])
def test_a_line_does_not_follow_from_leaving_out_its_ends(known):
    puzzle = parse_puzzle({"genre": "numberlink", "cells": rows("1 . 1 / 2 . 2")})
    step = next_step(puzzle, grid("E EW W / E EW W"), known, {Cell(0, 1)}, 600)
    assert {reason.cell for reason in step.reasons} == {(0, 0), (0, 2)}


@pytest.mark.parametrize(
    ("genre", "words"),
    [
        ("akari", "holds a bulb"),
        ("gaps", "is shaded"),
        ("slitherlink", "is inside the loop"),
        ("masyu", "has a line that goes "),
        ("shikaku", "has a border on its top"),
        ("slant", "slash"),
    ],
)
def test_a_step_is_worded_by_its_layer(genre, words):
    puzzle, solution = smallest(genre)
    assert words in step_in_words(puzzle, solution, min(cells_to_write(puzzle, solution)))


def test_what_is_printed_is_not_left_to_write():
    puzzle = parse_puzzle({"genre": "yin-yang", "cells": rows("B . / W .")})
    assert cells_to_write(puzzle, grid("# # / . .")) == {Cell(0, 1)}


@pytest.mark.parametrize("genre", catalogue())
def test_every_genre_has_cells_to_write_and_words_for_them(genre):
    puzzle, solution = smallest(genre)
    cells = cells_to_write(puzzle, solution)
    assert cells
    assert len({step_in_words(puzzle, solution, cell) for cell in cells}) == len(cells)


def test_a_sudoku_in_letters_has_its_givens_and_its_steps_in_letters():
    lettered = replace(SUDOKU, alphabet="ABCD")
    assert cells_to_write(lettered, SOLUTION) == cells_to_write(SUDOKU, SOLUTION)
    assert step_in_words(lettered, SOLUTION, Cell(0, 1)) == "row 1, column 2 is B"
