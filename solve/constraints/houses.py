"""Further sets of cells that hold every digit once."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.grid.geometry import Region, usual_boxes, where
from puzzlelens.solve.layers import Flag, Patches, layer
from puzzlelens.solve.puzzles.puzzle import Constraint
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length
from puzzlelens.solve.rules.entries import DigitRule, Houses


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
