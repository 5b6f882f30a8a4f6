"""One written digit in a small Sudoku, judged by the net's odds and by the player's other digits."""

import numpy as np
import pytest

from fixtures.pool import grid
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.vision.answers.played import work_on
from puzzlelens.vision.ledger.book import Ledger, Mark, MarkKind, Owner
from tests.vision.observations import givens, glyph, observation

CELLS, SOLUTION = ["1 2 3 4", "3 4 1 2", ". . . .", ". . . ."], grid(["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"])
HAND = dict(zip("1234?", np.eye(5, dtype=np.float32), strict=True))
"""How the player writes each digit, and a scrawl that is like none."""
CELL = (3, 3)


def judged(written, is_steady=True):
    """The other open cells are right. `written` has the glyphs in the last cell, and what each looks like."""
    cells = [(row, col) for row in (2, 3) for col in range(4) if (row, col) != CELL]
    looks = {(row, col): SOLUTION[row if is_steady else 2][col] for row, col in cells}
    right = {glyph(row, col, SOLUTION[row][col], handwritten=1): HAND[looks[row, col]] for row, col in cells}
    strokes = right | {each: HAND[like] for each, like in written.items()}
    ledger = Ledger({Mark(MarkKind.TEXT, each, each.cell): Owner.PLAYER for each in strokes})
    observed = observation(4, [*givens(CELLS), *strokes], strokes=strokes)
    work = work_on(parse_puzzle({"genre": "sudoku", "cells": CELLS}), SOLUTION, observed, ledger)
    assert set(cells) <= work.entered.keys() - work.wrong
    return "wrong" if CELL in work.wrong else "unclear" if CELL in work.unclear else work.entered.get(CELL)


@pytest.mark.parametrize(
    ("odds", "like", "outcome"),
    [
        ("1", "?", "1"),
        ("4", "?", "wrong"),
        ("4", "1", "unclear"),
        ({"4": 0.65, "1": 0.35}, "4", "wrong"),
        ({"4": 0.65, "1": 0.35}, "?", "unclear"),
        ({"4": 0.65, "1": 0.35}, "1", "1"),
        ({"1": 0.45, "4": 0.35}, "4", "unclear"),
    ],
)
def test_an_entry_where_1_is_right(odds, like, outcome):
    assert judged({glyph(*CELL, odds, handwritten=1): like}) == outcome


def test_in_an_unsteady_hand_both_witnesses_must_accuse():
    assert judged({glyph(*CELL, "4", handwritten=1): "3"}, is_steady=False) == "unclear"
    assert judged({glyph(*CELL, "4", handwritten=1): "4"}, is_steady=False) == "wrong"
    assert judged({glyph(*CELL, {"4": 0.65, "1": 0.35}, handwritten=1): "4"}, is_steady=False) == "unclear"


def test_candidates_are_no_mistakes():
    assert judged({glyph(3, 3, "4", height=0.2, handwritten=1): "4"}) != "wrong"
    assert judged({glyph(3, 2.8, "4", handwritten=1): "4", glyph(3, 3.2, "2", handwritten=1): "2"}) is None
