"""Grey cells, and signs in cells, that limit their digits."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, where
from puzzlelens.solve.layers import CellsWith, Flag, InCells, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Allowed, Setting
from puzzlelens.solve.vocabulary.latin import relate

_PARITIES = Symbols({"odd": (Sign.GREY_CIRCLE, Sign.WHITE_CIRCLE), "even": (Sign.GREY_SQUARE, Sign.WHITE_SQUARE)})


class Parities(DigitRule):
    """Each cell that is marked as odd or even holds such a digit."""

    parities: Sequence[tuple[Cell, str]]
    digits: Sequence[int]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        left: dict[Cell, list[int]] = {}
        for cell, parity in self.parities:
            if model.keeps(f"the {parity} cell", cell):
                left[cell] = [digit for digit in left.get(cell, self.digits) if digit % 2 == (parity == "odd")]
        return left

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell, digits in self.allowed(model, board).items():
            model.require(*(lit for digit, lit in numbers[cell].items() if digit in digits))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(("even", "odd")[numbers[cell] % 2] != parity for cell, parity in self.parities):
            yield "a digit has the wrong parity"


class OddEven(Constraint):
    """A cell marked with a circle contains an odd digit (1, 3, 5, 7, 9), and one with a square an even digit (2, 4, 6,
    8).

    Grey cells contain only even digits, or only odd ones; white cells may have to contain the other kind."""

    name = "odd-even"
    names = (
        "Odd-Even Sudoku",
        "Odd-Even",
        "Even-Odd",
        "Odd Sudoku",
        "Even Sudoku",
        "Odd and Even Sudoku",
        "Odd or Even Sudoku",
    )
    implied: ClassVar = {"Odd Sudoku": {"shaded_odd": True}, "Even Sudoku": {"shaded_odd": False}}

    marks: Mapping[Cell, str] = layer(InCells(_PARITIES))
    shaded: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL,), "shaded"))
    shaded_odd: bool = layer(
        Flag(
            "shaded_odd",
            "Grey cells hold odd digits, not even ones",
            denial="Grey cells hold even digits",
        )
    )
    rest_opposite: bool = layer(
        Flag("unshaded_opposite", "White cells hold the other kind of digit, odd or even", when_unsaid=False)
    )

    def _parities(self, puzzle: BoxedSquare) -> list[tuple[Cell, str]]:
        grey, white = ("odd", "even") if self.shaded_odd else ("even", "odd")
        rest = (
            set(puzzle.board()) - self.shaded - self.marks.keys() - puzzle.givens.keys() if self.rest_opposite else ()
        )
        return sorted([*self.marks.items(), *((cell, grey) for cell in self.shaded), *((cell, white) for cell in rest)])

    def validate(self, puzzle: BoxedSquare) -> None:
        if not (self.marks or self.shaded):
            raise PuzzleError("cells or shaded: holds no clues for the odd-even rule")
        for cell in self.marks.keys() & puzzle.givens.keys():
            if (self.marks[cell] == "odd") != bool(puzzle.givens[cell] % 2):
                raise PuzzleError(f"cells, {where(cell)}: the given digit is not {self.marks[cell]}")

    def settled(self, puzzle: BoxedSquare) -> Constraint:
        """A file's cell holds a digit or a mark, not both."""
        marks = {cell: mark for cell, mark in self.marks.items() if cell not in puzzle.givens}
        return replace(self, marks=marks) if self.shaded else OddEven(marks=marks)

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield Parities(self._parities(puzzle), puzzle.digits)


class GreyIsGreater(DigitRule):
    """The digit in a grey cell is greater than that in each white cell which shares an edge with it."""

    shaded: Region

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cell in sorted(self.shaded):
            if model.keeps("the fortress", cell):
                for other in board.neighbours(cell):
                    if other not in self.shaded:
                        relate(model, numbers[cell], numbers[other], operator.gt)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for edge in board.edges():
            if len(self.shaded.intersection(edge)) == 1 and max(edge, key=numbers.__getitem__) not in self.shaded:
                yield "a fortress cell is the smaller"


class Fortress(Constraint):
    """The digit in a grey cell of the fortress is greater than the digit in each horizontally or vertically adjacent
    white cell."""

    name = "fortress"
    names = ("Fortress Sudoku", "Fortress")

    shaded: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL,), "fortress"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield GreyIsGreater(self.shaded)
