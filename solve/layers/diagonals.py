"""The layer of sums that stand outside the grid, each with an arrow along a diagonal."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.files.fields import Fields, as_cell, as_int, as_list, as_object, as_word
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import COMPASS, Cell, where
from puzzlelens.solve.layers.layer import Data, Layer, spell_cells
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range

DIAGONAL_WAYS = ("NE", "SE", "SW", "NW")


class DiagonalSum(NamedTuple):
    cell: Cell
    """Where the diagonal enters the grid."""
    direction: str
    total: int

    @property
    def origin(self) -> Cell:
        """The place just outside the grid where the clue is printed."""
        down, right = COMPASS[self.direction]
        return Cell(self.cell.row - down, self.cell.col - right)

    def cells(self, board: Board) -> list[Cell]:
        return list(board.ray(self.origin, COMPASS[self.direction]))


@dataclass(frozen=True)
class DiagonalSums(Layer[tuple[DiagonalSum, ...]]):
    field: str = "diagonal_sums"

    def empty(self) -> tuple[DiagonalSum, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[DiagonalSum, ...]:
        return tuple(_parse(place, item) for place, item in fields.entries(self.field))

    def write(self, value: tuple[DiagonalSum, ...], board: Board, data: Data) -> None:
        data[self.field] = [
            {"sum": total, "cell": spell_cells((cell,))[0], "direction": direction} for cell, direction, total in value
        ]

    def checked(self, value: tuple[DiagonalSum, ...], board: Board) -> tuple[DiagonalSum, ...]:
        board.check_cells(self.field, (clue.cell for clue in value))
        for clue in value:
            place = f"{self.field}, {where(clue.cell)}"
            check_range(place, clue.total, 0)
            if clue.direction not in DIAGONAL_WAYS:
                raise PuzzleError(f"{place}: the direction should be {' or '.join(DIAGONAL_WAYS)}")
            if board.holds(clue.origin):
                raise PuzzleError(f"{place}: no diagonal enters the grid here going {clue.direction}")
        return tuple(sorted(value))


def _parse(place: str, item: object) -> DiagonalSum:
    clue = as_object(place, item)
    cell = as_cell(place, *as_list(f"{place}, cell", clue.get("cell"), 2))
    direction = as_word(f"{place}, direction", clue.get("direction"))
    return DiagonalSum(cell, direction, as_int(f"{place}, sum", clue.get("sum")))
