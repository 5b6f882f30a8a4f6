"""On tiny boards, a genre's model and its checker accept exactly the same grids."""

import random

import pytest

from puzzlelens.solve.engine import search
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.genres import tomtom
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.door import Door
from puzzlelens.solve.vocabulary import territory
from tests.solve.boards import example
from tests.solve.tiny import tiny_puzzle

pytestmark = pytest.mark.slow

SOLVABLE_BOARDS = 5


def compare(genre, boards=SOLVABLE_BOARDS):
    rng = random.Random(genre)
    solvable = 0
    for _ in range(40 * boards):
        puzzle, grids = tiny_puzzle(genre, rng)
        accepted = {grid for grid in grids if next(puzzle.all_faults(grid), None) is None}
        assert sorted(solutions(puzzle, Model(Budget()))) == sorted(accepted), puzzle
        solvable += bool(accepted)
        if solvable == boards:
            return
    pytest.fail("too few of the random boards have a solution")


@pytest.mark.parametrize("genre", catalogue())
def test_model_and_checker_agree(genre):
    compare(genre)


@pytest.mark.parametrize("genre", catalogue())
def test_they_agree_when_the_door_gives_numbers_other_meanings(genre, monkeypatch):
    monkeypatch.setattr(Puzzle, "door", Door(shifts=(-1, 1)))
    compare(genre, 2)


@pytest.mark.parametrize("genre", catalogue())
def test_leaving_out_a_rule_loses_no_solution(genre):
    puzzle, solution = example(genre)
    cells = [Cell(row, col) for row, tokens in enumerate(solution) for col in range(len(tokens))]
    for rule in puzzle.all_rules[1:]:
        model = Model(Budget())
        unknowns = puzzle.unknowns(model, without=[rule])
        model.require_all(
            (lit for cell in cells for lit in puzzle.answer.stating(puzzle, unknowns, solution, cell)), TRUE
        )
        assert solution in search.solutions(model, puzzle.answer.readout(puzzle, unknowns)), rule.name


def test_they_agree_on_the_arithmetic_of_large_cages(monkeypatch):
    monkeypatch.setattr(tomtom, "_MOST_BAGS", 4)
    compare("tomtom", 12)


def test_they_agree_when_regions_are_too_vast_for_counting_steps(monkeypatch):
    monkeypatch.setattr(territory, "LARGEST_COMPACT", 4)
    monkeypatch.setattr(territory, "_MOST_VAST_STEPS", 0)
    compare("araf")
