from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import ClassVar

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, Step, around
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Numbers, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenNumbers
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting

_BYTES_A_PLACE = 100
"""About what the model's text needs for each cell that a number may take."""


class NumberPath(Goal[DigitChoices, Digitised]):
    """Place a different number in each white cell, from 1 to their count, so that consecutive numbers touch at an edge
    or a corner."""

    steps: ClassVar[tuple[Step, ...]] = RING

    blocked: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> DigitChoices:
        white = [cell for cell in board.board() if cell not in self.blocked]
        touching = {cell: set(board.neighbours(cell, self.steps)) - self.blocked for cell in white}
        givens = {cell: min(numbers) for cell, numbers in allowed.items() if len(numbers) == 1}
        steps = [model.choice(sorted(cells)) for cells in _candidates(model, touching, givens)]
        numbers: dict[Cell, dict[int, Lit]] = {cell: {} for cell in white}
        for number, step in enumerate(steps, 1):
            for cell, lit in step.items():
                numbers[cell][number] = lit
        for choice in numbers.values():
            model.exactly_one(choice.values())
        for before, after in pairwise(steps):
            for one, other in ((before, after), (after, before)):
                for cell, lit in one.items():
                    model.require(~lit, *(other[near] for near in touching[cell] if near in other))
        return numbers

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        path = sorted(numbers, key=numbers.__getitem__)
        if self.blocked & numbers.keys():
            yield "a black cell has a number"
        elif sorted(numbers.values()) != list(range(1, board.rows * board.cols - len(self.blocked) + 1)):
            yield "a number is repeated or missing"
        elif any(other not in around(one, self.steps) for one, other in pairwise(path)):
            yield "consecutive numbers do not touch"


def _candidates(model: Model, touching: Mapping[Cell, set[Cell]], givens: Mapping[Cell, int]) -> list[set[Cell]]:
    """For each number from 1, the cells that are within reach of the given numbers before and after it."""
    if max(givens.values(), default=0) > len(touching) or len(set(givens.values())) < len(givens):
        return [set() for _ in touching]
    free, fixed = touching.keys() - givens.keys(), {number: {cell} for cell, number in givens.items()}
    cells = [fixed.get(number, free) for number in range(1, len(touching) + 1)]
    for order in (range(len(cells)), reversed(range(len(cells)))):
        piled = 0
        for before, index in pairwise(order):
            cells[index] = cells[index] & {other for cell in cells[before] for other in touching[cell]}
            piled += len(cells[index])
            model.check_time(piled * _BYTES_A_PLACE)
    return cells


class NumberedPath(GridPuzzle):
    """The white cells are numbered along one path. Each genre says which steps it may take."""

    path: ClassVar[type[NumberPath]]
    answer = Numbers()

    givens: Mapping[Cell, int] = layer(InCells(Number()))
    circled: Mapping[Cell, int] = layer(InCells(Number(on=(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE)), "circled"))
    """The first and last numbers are often printed so."""
    blocked: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> EntryRules[int]:
        return (self.path(self.blocked), GivenNumbers({**self.givens, **self.circled}))


class Hidato(NumberedPath):
    """Place a different number in each white cell, from 1 to the count of cells, so that consecutive numbers touch
    horizontally, vertically or diagonally and form one path through the grid."""

    genre = "hidato"
    names = ("Hidato", "Hidoku", "Number Snake")
    path = NumberPath
