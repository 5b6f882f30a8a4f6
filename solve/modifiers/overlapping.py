"""Several Sudokus that share some of their cells, such as a Samurai."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import Any

from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, all_cells, around, usual_boxes, where
from puzzlelens.solve.layers import CellsWith, Digits, Flag, Grids, Layer, Letters, Numbers, Regions, Sign, layer
from puzzlelens.solve.modifiers.modifier import Modifier
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.rules.entries import GivenNumbers, Houses, Write
from puzzlelens.solve.rules.rule import RuleList

_GRIDS = Grids()
_USUAL_SIDE, _BOX_SIDE = 9, 3


class Overlapping(Modifier):
    """Several grids overlap, and share the cells where they do. Each of them is a Sudoku by itself."""

    modifier = "overlapping"
    aliases = (
        "Overlapping", "Samurai", "Windmill", "Butterfly", "Flower", "Gattai", "Twodoku", "Multi", "Musketry",
        "Overlap",
    )  # fmt: skip
    implied_by = _GRIDS.field
    is_square = False
    answer = Numbers(blank="#")

    grids: tuple[Cell, ...] = layer(_GRIDS)
    left_out: frozenset[Cell] = layer(CellsWith("#", (Sign.HOLE, Sign.BLACK_CELL)))

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return issubclass(kind, BoxedSquare) and not kind.modifiers

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any] | None:
        return None if isinstance(old, Regions | Flag | Digits | Letters) else old

    def check_entry(self, place: str, number: int, low: int) -> None:
        check_range(place, number, low, _GRIDS.side(self.grids, self) if self.grids else _USUAL_SIDE)

    def validate(self) -> None:
        if self.constraints:
            raise PuzzleError(f"grids: overlapping grids can't have the {self.constraints[0].name} rule")
        object.__setattr__(self, "grids", self.grids or self._evident_grids())
        if len(self.grids) < 2:
            raise PuzzleError("grids: should list the top left cells of two grids or more")
        if not usual_boxes(side := _GRIDS.side(self.grids, self)):
            raise PuzzleError(f"grids: a Sudoku of {side} rows has no usual boxes")
        self.check_cells("grids", covered := _GRIDS.cells(self.grids, self))
        if stray := covered.intersection(self.left_out):
            raise PuzzleError(f"cells, {where(min(stray))}: has a #, but lies in a grid")
        if stray := set(self.clued) - covered - self.left_out:
            raise PuzzleError(f"cells, {where(min(stray))}: has a digit, but lies in no grid")
        object.__setattr__(self, "left_out", frozenset(self.board()) - covered)

    def _evident_grids(self) -> tuple[Cell, ...]:
        """Guesses the grids' top left cells: each 9x9 square that alone covers some cell, and one in the very middle.

        A missed grid can only add solutions, and an invented one can only take them away.
        """
        corners = product(*(range(0, side - _USUAL_SIDE + 1, _BOX_SIDE) for side in (self.rows, self.cols)))
        squares = {Cell(*corner): around(Cell(*corner), all_cells(_USUAL_SIDE, _USUAL_SIDE)) for corner in corners}
        whole = {corner: cells for corner, cells in squares.items() if self.left_out.isdisjoint(cells)}
        covers = Counter(cell for cells in whole.values() for cell in cells)
        if missed := set(self.board()) - self.left_out - covers.keys():
            raise PuzzleError(f"grids: is missing, and {where(min(missed))} lies in no square of {_USUAL_SIDE} rows")
        middle = ((self.rows - _USUAL_SIDE) / 2, (self.cols - _USUAL_SIDE) / 2)
        return tuple(at for at, cells in whole.items() if at == middle or 1 in map(covers.__getitem__, cells))

    def rules(self) -> RuleList[Any, Any]:
        assert isinstance(self, BoxedSquare)
        side = _GRIDS.side(self.grids, self)
        digits, lines = range(1, side + 1), _lines(self.grids, side)
        return (
            Write("place a digit in each cell of the grids", digits, but=self.left_out),
            GivenNumbers(self.givens),
            Houses("row and column of a grid", lines, digits),
            Houses("box", list(map(sorted, _GRIDS.boxes(self.grids, self))), digits),
        )


@lru_cache
def _lines(grids: tuple[Cell, ...], side: int) -> list[list[Cell]]:
    return [around(corner, line) for corner in grids for line in Board(rows=side, cols=side).lines()]
