import itertools

import pytest

from puzzlelens import solve_puzzle
from puzzlelens.solve.engine import budget, search
from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.engine.prove import Outcome, prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.genres.akari import Akari
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.solve.boards import example, grid, rows


def puzzle(genre, cells, **fields):
    return parse_puzzle({"genre": genre, "cells": rows(cells), **fields})


def test_multiple_shows_two_solutions_and_where_they_differ():
    outcome = prove(puzzle("sudoku", ". . 3 4 / 3 4 1 2 / . . 4 3 / 4 3 2 1"), 60)
    assert outcome.status == "multiple"
    assert {outcome.solution[0], outcome.second[0]} == {tuple("1234"), tuple("2134")}
    assert outcome.differing == ((0, 0), (0, 1), (2, 0), (2, 1))


def test_renumbered_regions_do_not_count_as_differing():
    choco, _ = example("double-choco")
    first, second = grid("1 1 2 2 / 3 3 4 4 / 5 5 6 6"), grid("1 2 3 3 / 1 2 4 4 / 5 5 6 6")
    assert choco.answer.differences(first, second) == ((0, 0), (0, 1), (1, 0), (1, 1))


def test_a_contradiction_names_only_the_clues_that_conflict():
    faulty = puzzle("sudoku", "1 . . 1 / . . . . / . 2 . . / . . 3 .")
    assert prove(faulty, 60) == Outcome(
        "contradiction",
        conflict=(NamedClue("the 1 at row 1, column 1", Cell(0, 0)), NamedClue("the 1 at row 1, column 4", Cell(0, 3))),
        conflicting_rules=(
            "Place a digit in each cell.",
            "The given numbers stay as they are.",
            "Each row and column holds every digit exactly once.",
        ),
    )
    assert prove(faulty, 60, explain=False) == Outcome("contradiction")


def test_a_conflict_may_be_of_clues_that_have_no_cell():
    magnets, _ = example("magnets", top_plus=". . 1")
    assert {clue.description for clue in prove(magnets, 60).conflict} == {
        "the 1 + at the top of column 3",
        "the 0 - at the top of column 3",
    }


@pytest.mark.parametrize(
    "fields",
    [
        {"genre": "pentominous", "rows": 12, "cols": 12},
        {"genre": "double-choco", "shaded": ["# " * 5 + ". " * 7] * 12},
        {"genre": "star-battle", "regions": [f"{min(row, 12)} " * 14 for row in range(14)], "stars": 3},
        {"genre": "yajilin", "rows": 1, "cols": 1},
        {"genre": "scrabble", "rows": 2, "cols": 2, "words": ["LONG"]},
        {"genre": "hundred", "cells": ["999"]},
    ],
)
def test_a_board_that_cannot_work_is_a_contradiction(fields):
    assert prove(parse_puzzle(fields), 60).status == "contradiction"


@pytest.mark.parametrize("genre", catalogue())
def test_no_time_is_a_timeout(genre):
    assert prove(example(genre)[0], 0) == Outcome("timeout")


def test_a_timeout_in_the_proof_is_not_solved(monkeypatch):
    run, calls = search._search, itertools.count()
    # The first search is cut off after one solution, and the next has no time left.
    monkeypatch.setattr(search, "_PARAMETERS", search._PARAMETERS + " stop_after_first_solution: true")
    monkeypatch.setattr(search, "_search", lambda proto, left: run(proto, budget.Budget(0) if next(calls) else left))
    assert prove(puzzle("slitherlink", ". . . / . . ."), 60) == Outcome("timeout")


def test_a_search_that_outlasts_its_first_moment_goes_on(monkeypatch):
    monkeypatch.setattr(search, "_A_MOMENT", 1e-9)
    cave, solution = example("cave")
    assert prove(cave, 60) == Outcome("solved", solution)


def test_the_timeout_covers_listing_placements(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(budget.time, "monotonic", lambda: next(ticks))
    billions_of_shapes = parse_puzzle({"genre": "double-choco", "shaded": ["# " * 10 + ". " * 10] * 20})
    assert prove(billions_of_shapes, 1000) == Outcome("timeout")


def test_a_model_too_large_for_memory_is_a_timeout(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MODEL_BYTES", 50_000)
    assert prove(parse_puzzle({"genre": "pentominous", "rows": 10, "cols": 10}), 600).too_large
    result = solve_puzzle({"genre": "pentominous", "rows": 10, "cols": 10})
    assert (result.status, "too large" in result.message, "--timeout" in result.message) == ("timeout", True, False)


def test_a_solution_that_the_checker_rejects_is_never_reported(monkeypatch):
    monkeypatch.setattr(Akari, "all_faults", lambda self, solution: iter(["some rule"]))
    with pytest.raises(RuntimeError, match="some rule"):
        prove(example("akari")[0], 60)


@pytest.mark.parametrize(
    "fields",
    [
        {"genre": "double-choco", "shaded": ["# " * 10 + ". " * 10] * 20},  # Spent on building the model.
        {"genre": "star-battle", "regions": [f"{row} " * 15 for row in range(15)], "stars": 4},  # On the search.
    ],
)
def test_work_runs_out_whatever_the_clock_says(fields, monkeypatch):
    monkeypatch.setattr(budget.time, "monotonic", lambda: 0)
    assert prove(parse_puzzle(fields), 600, work=0.01) == Outcome("timeout", out_of_work=True)


def test_a_conflict_is_the_same_however_slow_the_machine(monkeypatch):
    faulty = puzzle("sudoku", "1 . . 1 / . . . . / . 2 . . / . . 3 .")
    expected, ticks = prove(faulty, 60), itertools.count(step=1000)
    monkeypatch.setattr(budget.time, "monotonic", lambda: next(ticks))
    assert prove(faulty, 1e6) == expected
