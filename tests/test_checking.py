"""The verdict on a player's work, and what is kept from the player."""

import json
from dataclasses import replace

import pytest

from puzzlelens import Check, Result, check_file, solve_puzzle
from puzzlelens.checking import for_player
from puzzlelens.pipeline.coaching import coached
from puzzlelens.pipeline.options import Options
from tests.samples import write_puzzles

SUDOKU = {"genre": "sudoku", "cells": ["1 2 3 4", "3 4 1 2", "2 1 4 3", ". . . 1"], "answer_rows": [4]}
SOLVED = solve_puzzle(SUDOKU)


def written(last_row, **fields):
    return replace(SOLVED, entered=(*[". . . ."] * 3, last_row), **fields)


@pytest.mark.parametrize(
    ("result", "verdict"),
    [
        (SOLVED, "no entry was read, 3 cells to go"),
        (written("4 . . ."), "right so far, 2 cells to go"),
        (written("4 . . .", unclear=((4, 2),)), "right so far, 1 cell to go; can't read row 4, column 2"),
        (written("4 3 2 ."), "finished and right"),
        (
            written("4 3 . .", unclear=((4, 3),)),
            "finished, and right as far as it can be read; can't read row 4, column 3",
        ),
        (written("4 2 3 .", mistakes=((4, 2), (4, 3))), "2 mistakes: row 4, column 2 and row 4, column 3"),
        (Result(status="unreadable", message="a blot"), "a blot"),
    ],
)
def test_the_verdict(result, verdict):
    assert for_player(result).message == verdict


def test_nothing_gives_the_answer_away():
    told = {"message": "not 4321", "answer_basis": "4321", "penpa_url": "4321", "row_codes": ("4321",)}
    result = written("4 . . .", checks=(Check("example answer", "4321", True),), **told)
    assert (result.answer, result.solution[3]) == ("4321", "4 3 2 1")
    shown = json.dumps(for_player(result).to_json())
    assert "4321" not in shown
    assert "4 3 2 1" not in shown
    assert "4 . . ." in shown


def test_a_hint_is_for_a_cell_that_is_still_to_go(tmp_path):
    assert coached(written("4 3 2 ."), Options(coaching="hint")).hint is None
    assert coached(written("4 . . .", unclear=((4, 2),)), Options(coaching="hint")).hint.cell == (4, 3)
    path = write_puzzles(tmp_path / "p.json", SUDOKU | {"cells": [*SUDOKU["cells"][:3], "4 3 . 1"]})
    (result,) = check_file(path, hint=True, jobs=1)
    assert (result.solution, result.hint.cell, result.hint.token) == (None, (4, 3), "2")
    assert result.hint.message.endswith("So r4c3 is 2.")
    assert [clue.cell for clue in result.hint.clues] == [fact.cells[0] for fact in result.hint.steps[0].because]
    assert check_file(path, jobs=1)[0].hint is None
