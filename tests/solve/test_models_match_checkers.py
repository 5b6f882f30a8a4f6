"""On tiny boards, a genre's model and its checker accept exactly the same grids."""

import random

import pytest

from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.engine.prove import solutions
from puzzlelens.solve.genres import tomtom
from puzzlelens.solve.puzzles.catalogue import GENRES
from puzzlelens.solve.vocabulary import territory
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


@pytest.mark.parametrize("genre", GENRES)
def test_model_and_checker_agree(genre):
    compare(genre)


def test_they_agree_on_the_arithmetic_of_large_cages(monkeypatch):
    monkeypatch.setattr(tomtom, "_MOST_BAGS", 4)
    compare("tomtom", 12)


def test_they_agree_when_regions_are_too_vast_for_counting_steps(monkeypatch):
    monkeypatch.setattr(territory, "LARGEST_COMPACT", 4)
    monkeypatch.setattr(territory, "_MOST_VAST_STEPS", 0)
    compare("araf")
