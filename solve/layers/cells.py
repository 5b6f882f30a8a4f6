"""The layers that a puzzle file holds as a grid."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from puzzlelens.solve.files.fields import Fields, as_word
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Region, by_label, groups, is_connected, usual_boxes, where
from puzzlelens.solve.layers.layer import Data, Layer, write_grid
from puzzlelens.solve.layers.signs import Look, Sign
from puzzlelens.solve.layers.tokens import Number, Signs, Symbols, Token
from puzzlelens.solve.puzzles.validation import PuzzleError

T = TypeVar("T")
V = TypeVar("V")


class CellLayer(Layer[V]):
    """Its value holds cells."""

    @abstractmethod
    def looks(self, value: V) -> dict[Cell, Look]: ...


def merged_looks(layers: Iterable[tuple[Layer[Any], Any]]) -> dict[Cell, Look]:
    looks: dict[Cell, Look] = {}
    for kind, value in layers:
        for cell, look in kind.looks(value).items() if isinstance(kind, CellLayer) else ():
            looks[cell] = Look._make(new or old for new, old in zip(look, looks.get(cell, look), strict=True))
    return looks


@dataclass(frozen=True)
class InCells(CellLayer[Mapping[Cell, T]]):
    token: Token[T]
    field: str = "cells"
    is_dense: bool = False
    """Whether published puzzles have such a clue in most cells. That helps to guess the genre from its marks."""

    def empty(self) -> Mapping[Cell, T]:
        return {}

    def read(self, fields: Fields) -> Mapping[Cell, T]:
        lettered = isinstance(self.token, Number) and self.token.lettered and fields.has("alphabet")
        alphabet = as_word("alphabet", fields.get("alphabet")) if lettered else ""
        places = {letter: str(place) for place, letter in enumerate(alphabet, 1)} if alphabet.isalpha() else {}
        return fields.grid(self.field, lambda t: self.token.parse(places.get(t.upper(), t)), self.token.wanted)

    def write(self, value: Mapping[Cell, T], board: Board, data: Data) -> None:
        if value or self.field == "cells":
            write_grid(data, self.field, board, {cell: self.token.spell(clue) for cell, clue in value.items()})

    def checked(self, value: Mapping[Cell, T], board: Board) -> Mapping[Cell, T]:
        board.check_cells(self.field, value)
        for cell, clue in value.items():
            if isinstance(self.token, Number) and self.token.is_an_entry(clue):
                board.check_entry(f"{self.field}, {where(cell)}", clue, self.token.low)
            else:
                self.token.check(f"{self.field}, {where(cell)}", clue)
        return value

    def looks(self, value: Mapping[Cell, T]) -> dict[Cell, Look]:
        return {cell: self.token.look(clue) for cell, clue in value.items()}


@dataclass(frozen=True)
class CellsWith(CellLayer[frozenset[Cell]]):
    """The cells that have one sign."""

    token: str
    signs: Signs
    field: str = "cells"
    required: bool = False

    def empty(self) -> frozenset[Cell]:
        return frozenset()

    def read(self, fields: Fields) -> frozenset[Cell]:
        if self.required:
            fields.get(self.field)
        return frozenset(fields.grid(self.field, Symbols({self.token: self.signs}).parse, self.token))

    def write(self, value: frozenset[Cell], board: Board, data: Data) -> None:
        if value or self.required or self.field == "cells":
            write_grid(data, self.field, board, dict.fromkeys(value, self.token))

    def checked(self, value: frozenset[Cell], board: Board) -> frozenset[Cell]:
        board.check_cells(self.field, value)
        return frozenset(value)

    def looks(self, value: frozenset[Cell]) -> dict[Cell, Look]:
        return dict.fromkeys(value, Look(self.signs[0]))


BLOCKED = CellsWith("#", (Sign.BLACK_CELL, Sign.GREY_CELL, Sign.HOLE))
"""Cells that take no part in the solution."""
CROSSED = CellsWith("X", (Sign.CROSS,))
"""Cells that are given as empty."""


@dataclass(frozen=True)
class OnCorners(Layer[Mapping[Cell, T]]):
    """Corner (row, col) is the upper left one of cell (row, col)."""

    token: Token[T]
    field: str = "corners"

    def empty(self) -> Mapping[Cell, T]:
        return {}

    def read(self, fields: Fields) -> Mapping[Cell, T]:
        tokens = {corner: (where(corner), token) for corner, token in fields.tokens(self.field, extra=1).items()}
        return fields.claim(self.field, tokens, self.token.parse, self.token.wanted)

    def write(self, value: Mapping[Cell, T], board: Board, data: Data) -> None:
        write_grid(data, self.field, _corners(board), {at: self.token.spell(clue) for at, clue in value.items()})

    def checked(self, value: Mapping[Cell, T], board: Board) -> Mapping[Cell, T]:
        return InCells(self.token, self.field).checked(value, _corners(board))


def _corners(board: Board) -> Board:
    return Board(rows=board.rows + 1, cols=board.cols + 1)


@dataclass(frozen=True)
class Regions(Layer[tuple[Region, ...]]):
    """A division of the whole grid, shown by heavy borders or by colours."""

    connected: bool = True
    """Whether each region must be in one piece. If so, a file may use the same label for several regions."""
    boxes: bool = False
    """Whether a puzzle that gives no regions has the standard Sudoku boxes."""
    field: str = "regions"
    optional: bool = False

    def empty(self) -> tuple[Region, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Region, ...]:
        if not (self.boxes or self.optional):
            fields.get(self.field)
        labelled = by_label(fields.tokens(self.field).items()).values()
        return tuple(piece for region in labelled for piece in (groups(region) if self.connected else [region]))

    def write(self, value: tuple[Region, ...], board: Board, data: Data) -> None:
        if value and not (self.boxes and value == usual_boxes(board.rows)):
            data[self.field] = _labelled(value, board)

    def checked(self, value: tuple[Region, ...], board: Board) -> tuple[Region, ...]:
        if (self.boxes or self.optional) and not value:
            return ()
        free = set(board.board())
        for region in value:
            board.check_cells(self.field, region)
            if not region <= free:
                raise PuzzleError(f"{self.field}, {where(min(region - free))}: is in two regions")
            if self.connected and not is_connected(region):
                raise PuzzleError(f"{self.field}, {where(min(region))}: this region is in several pieces")
            free -= region
        if free:
            raise PuzzleError(f"{self.field}, {where(min(free))}: is in no region")
        return tuple(sorted(value, key=min))


@dataclass(frozen=True)
class Patches(CellLayer[tuple[Region, ...]]):
    """Groups of shaded cells. A file labels each; a page parts them by white cells, or by their tones."""

    field: str

    def empty(self) -> tuple[Region, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Region, ...]:
        return tuple(by_label(fields.tokens(self.field).items()).values())

    def write(self, value: tuple[Region, ...], board: Board, data: Data) -> None:
        if value:
            data[self.field] = _labelled(value, board)

    def checked(self, value: tuple[Region, ...], board: Board) -> tuple[Region, ...]:
        board.check_cells(self.field, (cell for patch in value for cell in patch))
        return tuple(sorted(value, key=min))

    def looks(self, value: tuple[Region, ...]) -> dict[Cell, Look]:
        return {cell: Look(Sign.GREY_CELL) for patch in value for cell in patch}


def _labelled(regions: tuple[Region, ...], board: Board) -> list[str]:
    return board.spell({cell: label for label, region in enumerate(regions, 1) for cell in region})
