from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import (
    RING,
    Cell,
    around,
)
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Numbers, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.latin import Choice

_BYTES_A_PLACE = 100
"""About what the model's text needs for each cell that a number may take."""


@dataclass(frozen=True, kw_only=True)
class Hidato(GridPuzzle):
    """Place a different number in each white cell, from 1 to the count of cells, so that consecutive numbers touch
    horizontally, vertically or diagonally and form one path through the grid."""

    genre = "hidato"
    names = ("Hidato", "Hidoku", "Number Snake")
    answer = Numbers()

    givens: Mapping[Cell, int] = layer(InCells(Number()))
    circled: Mapping[Cell, int] = layer(InCells(Number(on=(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE)), "circled"))
    """The first and last numbers are often printed so."""
    blocked: frozenset[Cell] = layer(BLOCKED)

    def _candidates(self, model: Model, touching: Mapping[Cell, set[Cell]]) -> list[set[Cell]]:
        """For each number from 1, the cells that are within reach of the given numbers before and after it."""
        givens = model.kept({**self.givens, **self.circled})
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

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        white = [cell for cell in self.board() if cell not in self.blocked]
        touching = {cell: set(self.neighbours(cell, RING)) - self.blocked for cell in white}
        steps = [model.choice(sorted(cells)) for cells in self._candidates(model, touching)]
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
        return dict(numbers)

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        givens = [*self.givens.items(), *self.circled.items()]
        if any(numbers.get(cell) != given for cell, given in givens) or self.blocked & numbers.keys():
            yield "a given cell is changed"
        if sorted(numbers.values()) != list(range(1, self.rows * self.cols - len(self.blocked) + 1)):
            yield "a number is repeated or missing"
        elif any(other not in around(one, RING) for one, other in pairwise(sorted(numbers, key=numbers.__getitem__))):
            yield "consecutive numbers do not touch"
