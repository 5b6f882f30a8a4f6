"""Further sets of cells that hold every digit once, and the like."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from puzzlelens.solve.constraints.square import BoxedSquare, UnequalRegions
from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region, usual_boxes, where
from puzzlelens.solve.layers import Flag, Patches, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule, Houses
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.vocabulary.latin import differ, places, places_by_digit


class Irregular(Constraint):
    """Each outlined region, of irregular shape, contains every digit once, in place of the boxes. A region may wrap
    around the edges of the grid."""

    name = "irregular"
    names = (
        "Irregular Sudoku", "Irregular", "Jigsaw Sudoku", "Jigsaw", "Chaos Sudoku", "Squiggly Sudoku",
        "Nonomino Sudoku", "Geometric Sudoku", "Geometry Sudoku", "Toroidal Sudoku",
    )  # fmt: skip

    def validate(self, puzzle: BoxedSquare) -> None:
        if puzzle.regions in ((), usual_boxes(puzzle.rows)):
            raise PuzzleError("regions: should be given, and not be the usual boxes, for the irregular rule")

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        """The regions are the square's own layer, and so is their rule."""
        return iter(())


class Diagonal(Constraint):
    """Each of the two marked main diagonals also contains every digit exactly once: digits do not repeat along these
    grey lines, from corner to corner."""

    name = "diagonal"
    told_by_marks = True
    names = ("Diagonal Sudoku", "Diagonal", "Sudoku X", "Diagonals Sudoku")

    holds: bool = layer(Flag("diagonal", "The two long diagonals hold each digit once", draws_diagonals=True))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield Houses("long diagonal", puzzle.diagonals(), puzzle.digits, "the diagonal")


class ThreeDigitsEach(DigitRule):
    """Each long diagonal holds exactly three different digits."""

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for cells in board.diagonals():
            if model.keeps("the diagonal", cells[0]):
                held = places_by_digit(numbers[cell] for cell in cells).values()
                model.count((model.both_any(TRUE, lits) for lits in held), 3)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(len({numbers[cell] for cell in cells}) != 3 for cells in board.diagonals()):
            yield "a diagonal has not three different digits"


class AntiDiagonal(Constraint):
    """Each of the two marked main diagonals contains exactly three different digits."""

    name = "anti-diagonal"
    names = ("Anti-Diagonal Sudoku", "Anti-Diagonal")

    holds: bool = layer(Flag("anti_diagonal", "Each long diagonal has only three digits", draws_diagonals=True))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield ThreeDigitsEach()


class AtMostOnce(DigitRule):
    """No digit repeats in an outlined region."""

    regions: Sequence[Sequence[Cell]]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for region in self.regions:
            differ(model, [numbers[cell] for cell in region])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(len({numbers[cell] for cell in region}) < len(region) for region in self.regions):
            yield "a region repeats a digit"


class Deficit(UnequalRegions):
    """The outlined regions have fewer cells than a row. Each digit appears at most once in each region, and may be
    missing from it."""

    name = "deficit"
    names = ("Deficit Sudoku",)

    holds: bool = layer(Flag("deficit", "A region has each digit at most once"))

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield AtMostOnce([sorted(region) for region in puzzle.regions if len(region) != puzzle.rows])


class AtLeastOnce(DigitRule):
    """Each large region holds every digit at least once."""

    regions: Sequence[Sequence[Cell]]
    digits: Sequence[int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for region in self.regions:
            for digit in self.digits:
                model.require(*places((numbers[cell] for cell in region), digit))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any({numbers[cell] for cell in region} != set(self.digits) for region in self.regions):
            yield "a region lacks a digit"


class Surplus(UnequalRegions):
    """The outlined regions have more cells than a row. Each digit appears at least once in each region, except for a
    region of a single cell."""

    name = "surplus"
    names = ("Surplus Sudoku",)

    holds: bool = layer(Flag("surplus", "A region has each digit at least once"))

    def validate(self, puzzle: BoxedSquare) -> None:
        for region in puzzle.regions:
            if 1 < len(region) < puzzle.rows:
                raise PuzzleError(f"regions, {where(min(region))}: has too few cells for every digit")

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        yield AtLeastOnce([sorted(region) for region in puzzle.regions if len(region) > puzzle.rows], puzzle.digits)


class ExtraRegions(Constraint):
    """Each extra region of grey cells also contains every digit exactly once.

    With disjoint groups, no digit repeats in the same position in different boxes."""

    name = "extra-regions"
    told_by_marks = True
    names = (
        "Extra Regions Sudoku", "Extra Regions", "Extra Region", "Windoku", "Window Sudoku", "Hyper Sudoku",
        "Four-Box Sudoku", "Asterisk Sudoku", "Centre Dot Sudoku", "Center Dot Sudoku", "Girandola Sudoku",
        "NRC Sudoku", "Disjoint Groups", "Disjoint Sudoku",
    )  # fmt: skip
    implied: ClassVar = {name: {"disjoint_groups": True} for name in ("Disjoint Groups", "Disjoint Sudoku")}

    patches: tuple[Region, ...] = layer(Patches("extra_regions"))
    disjoint: bool = layer(
        Flag(
            "disjoint_groups",
            "No digit stands twice in the same place of a box",
            when_unsaid=False,
        )
    )

    def _regions(self, puzzle: BoxedSquare) -> tuple[Region, ...]:
        """Grey cells that lie apart make one region, if they are just enough for one."""
        together = frozenset(cell for patch in self.patches for cell in patch)
        return (together,) if len(together) == puzzle.rows else self.patches

    def settled(self, puzzle: BoxedSquare) -> Constraint:
        return replace(self, patches=self._regions(puzzle))

    def validate(self, puzzle: BoxedSquare) -> None:
        for region in self._regions(puzzle):
            check_length(f"extra_regions, {where(min(region))}", region, puzzle.rows, puzzle.rows)
        if self.disjoint and (puzzle.is_irregular or not puzzle.regions):
            raise PuzzleError("disjoint_groups: needs boxes")

    def rules(self, puzzle: BoxedSquare) -> Iterator[DigitRule]:
        groups = zip(*map(sorted, puzzle.regions), strict=True) if self.disjoint else ()
        houses = [sorted(cells) for cells in (*self.patches, *groups)]
        yield Houses("further region", houses, puzzle.digits, "the extra region")
