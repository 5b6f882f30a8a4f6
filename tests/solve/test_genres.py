import subprocess
import sys

import pytest

from puzzlelens.solve.engine.prove import Outcome, prove
from puzzlelens.solve.puzzles.catalogue import catalogue
from tests.solve.boards import EXAMPLES, example, grid


@pytest.mark.parametrize("genre", catalogue())
def test_the_example_is_proved_unique(genre):
    puzzle, solution = example(genre)
    assert prove(puzzle, 60) == Outcome("solved", solution)


@pytest.mark.parametrize(("genre", "rule"), [(genre, rule) for genre in EXAMPLES for rule in EXAMPLES[genre].broken])
def test_the_checker_names_just_the_broken_rules(genre, rule):
    case = EXAMPLES[genre].broken[rule]
    board, changes = (case, {}) if isinstance(case, str) else case
    puzzle, _ = example(genre, **changes)
    assert set(puzzle.all_faults(grid(board))) == set(rule.split("; "))


def test_an_empty_board_has_no_coral():
    coral, _ = example("coral", top=None, left=None)
    assert list(coral.all_faults(grid(". . . / . . . / . . ."))) == ["the shaded cells are not one group"]


@pytest.mark.parametrize(
    ("name", "genre"),
    [
        ("Light Up", "akari"),
        (" KEN-KEN ", "tomtom"),
        ("ｔａｐａ", "tapa"),
        ("star_battle", "star-battle"),
        ("Cave (inside + outside)", "cave-inside-outside"),
        ("Product Killer Sudoku", None),
        ("", None),
    ],
)
def test_a_genre_goes_by_its_other_names(name, genre):
    assert catalogue().named(name) == genre


def test_only_solving_loads_the_solver():
    names = ("answers.choice", "engine.prove", "files.puzzle_file", "puzzles.catalogue", "puzzlink")
    modules = ", ".join(f"puzzlelens.solve.{name}" for name in names)
    code = f"import sys, {modules}; print('ortools' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
