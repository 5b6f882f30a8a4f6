import operator
from collections.abc import Iterator, Mapping
from functools import partial

from puzzlelens.solve.constraints.square import Square
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, around
from puzzlelens.solve.layers import (
    Calculation,
    OnCorners,
    Operation,
    layer,
)
from puzzlelens.solve.rules.counts import AT_CORNER
from puzzlelens.solve.rules.entries import (
    DigitChoices,
    Digitised,
    DigitRule,
    EntryRules,
)
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import relate

_DIAGONALS = (((-1, -1), (0, 0)), ((-1, 0), (0, -1)))
_OPERATIONS = {"+": operator.add, "-": operator.sub, "x": operator.mul, "/": operator.truediv}


class DiagonalResults(DigitRule):
    """In each of the two diagonal pairs of cells at a circle, the digits give its number by its operation."""

    clues: Mapping[Cell, Operation]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for corner, result in board.numbers(model, {corner: clue.value for corner, clue in self.clues.items()}):
            for one, other in (around(corner, steps) for steps in _DIAGONALS):
                relate(model, numbers[one], numbers[other], partial(_gives, str(self.clues[corner].operator), result))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for corner, (clue, sign) in self.clues.items():
            nw, ne, sw, se = (numbers[cell] for cell in around(corner, AT_CORNER))
            if not board.door.accepts(clue, (_results(sign, nw, se) & _results(sign, ne, sw)).__contains__):
                yield "a circle has the wrong result"


def _gives(sign: str, result: int, one: int, other: int) -> bool:
    low, high = sorted((one, other))
    return bool((low or sign != "/") and _OPERATIONS[sign](high, low) == result)


def _results(sign: str | None, one: int, other: int) -> set[int]:
    quotients = {a // b for a, b in ((one, other), (other, one)) if b and a and a % b == 0}
    return {"+": {one + other}, "-": {abs(one - other)}, "x": {one * other}}.get(str(sign), quotients)


class CornerParities(DigitRule):
    """The four digits around a circle with an E are even, and those around one with an O are odd."""

    parities: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for corner, parity in model.kept(self.parities).items():
            for cell in around(corner, AT_CORNER):
                model.require(*(lit for digit, lit in numbers[cell].items() if digit % 2 == (parity == "odd")))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for corner, parity in self.parities.items():
            if {("even", "odd")[numbers[cell] % 2] for cell in around(corner, AT_CORNER)} != {parity}:
                yield "a digit has the wrong parity"


class Mathrax(Square):
    """Place a digit from 1 to the grid's size in each cell, so that each row and column holds every digit once. In each
    of the two diagonal pairs of cells at a circle, the digits give its number by its operation. The four digits around
    an E are even, and those around an O are odd."""

    genre = "mathrax"
    names = ("Mathrax",)
    needs_heading = True

    circles: Mapping[Cell, Operation] = layer(OnCorners(Calculation()))

    def validate(self) -> None:
        super().validate()
        self.check_inner(self.circles)

    def rules(self) -> EntryRules[int]:
        results = {corner: clue for corner, clue in self.circles.items() if clue.value is not None}
        parities = {corner: str(clue.operator) for corner, clue in self.circles.items() if clue.value is None}
        return (*super().rules(), DiagonalResults(results), CornerParities(parities))
