"""Marks between two cells."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.grid.geometry import Edge
from puzzlelens.solve.layers import DOTS, INEQUALITIES, AllMarked, EdgeSign, OnEdges, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.rules.arithmetic import AllMarksGiven, EdgeMarks
from puzzlelens.solve.rules.entries import DigitRule


class GreaterThan(Constraint):
    """The digits must obey the greater than (>) and less than (<) signs between two adjacent cells: each inequality
    sign points to the smaller digit."""

    name = "greater-than"
    told_by_marks = True
    names = (
        "Greater Than Sudoku", "Greater Than", "Inequality Sudoku", "Inequalities Sudoku", "Comparison Sudoku",
        "Greater and Less Sudoku", "Greater Less Sudoku", "More or Less Sudoku",
    )  # fmt: skip

    signs: Mapping[Edge, str] = layer(OnEdges(INEQUALITIES))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield EdgeMarks(INEQUALITIES, self.signs)


class MarkedPairs(Constraint):
    """Marks whose absence may be a clue. Each kind declares the two layers."""

    marks: Mapping[Edge, str]
    all_marked: tuple[str, ...]

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield EdgeMarks(sorted({*self.marks.values(), *self.all_marked}), self.marks)
        if self.all_marked:
            yield AllMarksGiven(self.all_marked, self.marks)


class Consecutive(MarkedPairs):
    """A grey bar, thick border or white dot between two horizontally or vertically adjacent cells marks digits that are
    consecutive: their difference is 1.

    If all are marked, digits with no mark between them are not consecutive."""

    name = "consecutive"
    names: ClassVar[tuple[str, ...]] = ("Consecutive Sudoku", "Consecutive", "Consecutive Pairs")
    implied: ClassVar[Mapping[str, Mapping[str, object]]] = {"Consecutive Pairs": {"all_marked": ()}}

    marks: Mapping[Edge, str] = layer(OnEdges({"white": (EdgeSign.BAR, EdgeSign.WHITE_DOT)}))
    all_marked: tuple[str, ...] = layer(AllMarked(("white",)))


class KropkiDots(Consecutive):
    """A white dot between two adjacent cells marks digits that are consecutive: their difference is 1. A black dot
    marks digits of which one is double the other, a ratio of 2. The dot between 1 and 2 may be either.

    If all are marked, digits with no dot between them are neither."""

    name = "kropki"
    names = ("Kropki Sudoku", "Dots Sudoku", "Kropki Pairs")
    implied: ClassVar = {"Kropki Pairs": {"all_marked": ()}}

    marks: Mapping[Edge, str] = layer(OnEdges(DOTS))
    all_marked: tuple[str, ...] = layer(AllMarked(tuple(DOTS)))

    def settled(self, puzzle: BoxedSquare) -> Constraint:
        has_black = "black" in (*self.marks.values(), *self.all_marked)
        return self if has_black else Consecutive(marks=self.marks, all_marked=self.all_marked)


class XV(MarkedPairs):
    """An X sign between two horizontally or vertically adjacent cells marks digits with the sum 10, and a V those with
    the sum 5.

    If all are marked, digits with no mark between them have neither sum."""

    name = "xv"
    names = ("XV Sudoku", "XV", "VX Sudoku", "XV Pairs", "Non XV", "No XV", "Anti XV")
    implied: ClassVar = {"XV Pairs": {"all_marked": ()}} | {
        name: {"all_marked": ("X", "V")} for name in ("Non XV", "No XV", "Anti XV")
    }

    marks: Mapping[Edge, str] = layer(OnEdges({"X": (EdgeSign.X,), "V": (EdgeSign.V,)}))
    all_marked: tuple[str, ...] = layer(AllMarked(("X", "V")))
