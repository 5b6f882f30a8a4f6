"""Numbers on the side between two cells, which their digits make."""

import operator
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from string import digits
from typing import ClassVar

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Edge, where
from puzzlelens.solve.layers import EdgeClues, Number, Text, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import relate
from puzzlelens.solve.vocabulary.links import mark_name

_OPERATIONS = {"sum": operator.add, "difference": operator.sub, "product": operator.mul}


class EdgeResults(DigitRule):
    """A number between two cells is the {result} of their digits."""

    result: str
    clues: Mapping[Edge, int]

    def _gives(self, clue: int, one: int, other: int) -> bool:
        return bool(clue == abs(_OPERATIONS[self.result](one, other)))

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        kept = {at: x for at, x in sorted(self.clues.items()) if model.keeps(mark_name(at, str(x)), at[0])}
        for (one, other), clue in board.door.each(model, kept):
            relate(model, numbers[one], numbers[other], partial(self._gives, clue))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        def result(edge: Edge) -> int:
            low, high = sorted(numbers[cell] for cell in edge)
            return {"sum": high + low, "difference": high - low, "product": high * low}[self.result]

        if not board.door.all_met(self.clues, result):
            yield f"two digits have the wrong {self.result}"


class _EdgeNumbers(Constraint):
    result: ClassVar[str]
    clues: Mapping[Edge, int]

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield EdgeResults(self.result, self.clues)


class EdgeSums(_EdgeNumbers):
    """A small number on the border between two adjacent cells is the sum of their digits."""

    name, result = "edge-sums", "sum"
    names = ("Edge Sums Sudoku", "Edge Sum Sudoku", "Pair Sums Sudoku")

    clues: Mapping[Edge, int] = layer(EdgeClues(Number(), "edge_sums"))


class EdgeDifferences(_EdgeNumbers):
    """A small number on the border between two adjacent cells is the difference between their digits."""

    name, result = "edge-differences", "difference"
    names = ("Edge Differences Sudoku", "Difference Sudoku", "Differences Sudoku")

    clues: Mapping[Edge, int] = layer(EdgeClues(Number(), "edge_differences"))


class EdgeProducts(_EdgeNumbers):
    """A small number on the border between two adjacent cells is the product of their digits."""

    name, result = "edge-products", "product"
    names = ("Edge Products Sudoku", "Pair Products Sudoku")

    clues: Mapping[Edge, int] = layer(EdgeClues(Number(0), "edge_products"))


class InRatio(DigitRule):
    """A fraction between two cells is the ratio of their digits, in either order."""

    ratios: Mapping[Edge, Fraction]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for edge, ratio in sorted(self.ratios.items()):
            if model.keeps(mark_name(edge, str(ratio)), edge[0]):
                relate(model, numbers[edge[0]], numbers[edge[1]], partial(_are_in_ratio, ratio))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for edge, ratio in self.ratios.items():
            low, high = sorted(numbers[cell] for cell in edge)
            if low != high * min(ratio, 1 / ratio):
                yield "two digits have the wrong ratio"


def _are_in_ratio(ratio: Fraction, one: int, other: int) -> bool:
    return one == other * ratio or other == one * ratio


class EdgeRatios(Constraint):
    """A small fraction or ratio on the border between two adjacent cells, in its lowest terms, is the ratio of their
    digits."""

    name = "edge-ratios"
    names = ("Ratio Sudoku", "Ratios Sudoku", "Fractions Sudoku")

    clues: Mapping[Edge, str] = layer(EdgeClues(Text(f"{digits}/", longest=5), "edge_ratios"))

    def validate(self, puzzle: BoxedSquare) -> None:
        for edge, clue in self.clues.items():
            if not re.fullmatch(r"[1-9]\d*(/[1-9]\d*)?", clue):
                raise PuzzleError(f"edge_ratios, {where(edge[0])}: should be a ratio such as 3 or 2/3")

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield InRatio({edge: Fraction(clue) for edge, clue in self.clues.items()})
