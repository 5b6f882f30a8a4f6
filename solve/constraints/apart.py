"""Rules with no marks, which keep digits apart all over the grid."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from puzzlelens.solve.constraints.square import BoxedSquare, DigitChoices, Filled
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Step
from puzzlelens.solve.layers import Flag, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.vocabulary.latin import differ, relate
from puzzlelens.solve.vocabulary.pairs import unmarked


def _differ_at(model: Model, puzzle: BoxedSquare, numbers: DigitChoices, steps: tuple[Step, ...]) -> None:
    for cell in puzzle.board():
        for other in puzzle.neighbours(cell, steps):
            differ(model, [numbers[cell], numbers[other]])


def _equal_at(numbers: Filled, distances: list[int]) -> bool:
    """Whether two equal digits are so many rows and columns apart, in either order."""
    places = defaultdict(list)
    for cell, number in numbers.items():
        places[number].append(cell)
    pairs = (pair for cells in places.values() for pair in combinations(cells, 2))
    return any(sorted((abs(one.row - other.row), abs(one.col - other.col))) == distances for one, other in pairs)


@dataclass(frozen=True, kw_only=True)
class AntiKnight(Constraint):
    """Cells that are a chess knight's move apart (two cells in one direction and one to the side) must not contain the
    same digit."""

    name = "anti-knight"
    names = ("Anti-Knight Sudoku", "Anti-Knight", "No Knight Step", "No Knight Sudoku", "Knight's Move Sudoku")
    cues = ("knight not same",)

    holds: bool = layer(Flag("anti_knight", "Equal digits are never a knight's move apart"))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        if model.keeps("the anti-knight rule"):
            _differ_at(model, puzzle, numbers, ((1, -2), (1, 2), (2, -1), (2, 1)))

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        if _equal_at(numbers, [1, 2]):
            yield "equal digits are a knight's move apart"


@dataclass(frozen=True, kw_only=True)
class AntiKing(Constraint):
    """Cells with the same digit must not touch each other, not even diagonally at a corner: adjacent cells, a chess
    king's move apart, contain different digits."""

    name = "anti-king"
    names = (
        "Anti-King Sudoku",
        "Anti-King",
        "No Touch Sudoku",
        "Untouchable Sudoku",
        "Untouch Sudoku",
        "Touchless Sudoku",
    )
    cues = ("king not same", "same not touch", "diagonally adjacent not same")
    also_says = ("equal digits touch at a corner",)

    holds: bool = layer(Flag("anti_king", "Equal digits never touch at a corner"))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        if model.keeps("the anti-king rule"):
            _differ_at(model, puzzle, numbers, ((1, -1), (1, 1)))

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        if _equal_at(numbers, [1, 1]):
            yield "equal digits touch"


@dataclass(frozen=True, kw_only=True)
class NonConsecutive(Constraint):
    """Two horizontally or vertically adjacent cells must not contain consecutive digits, which have a difference of
    1."""

    name = "non-consecutive"
    names = ("Non-Consecutive Sudoku", "Non-Consecutive", "Anti-Consecutive Sudoku", "Discontinuous Sudoku")
    cues = ("adjacent not consecutive", "adjacent not difference 1")

    holds: bool = layer(Flag("non_consecutive", "Neighbours never differ by 1"))

    def constrain(self, model: Model, puzzle: BoxedSquare, numbers: DigitChoices) -> None:
        if model.keeps("the non-consecutive rule"):
            for one, other in puzzle.edges():
                relate(model, numbers[one], numbers[other], unmarked(("white",)))

    def faults(self, puzzle: BoxedSquare, numbers: Filled) -> Iterator[str]:
        if any(abs(numbers[one] - numbers[other]) == 1 for one, other in puzzle.edges()):
            yield "neighbours are consecutive"
