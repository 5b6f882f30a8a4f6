"""The layers on the sides of cells, and on the sides of the grid."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from puzzlelens.solve.files.fields import Fields, as_cell, as_list, as_text
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Edge, Line, Side, around, where
from puzzlelens.solve.layers.layer import Data, Layer
from puzzlelens.solve.layers.signs import EdgeSign, Sign
from puzzlelens.solve.layers.tokens import Token
from puzzlelens.solve.puzzles.validation import PuzzleError

T = TypeVar("T")

_STEPS = {"right": (0, 1), "below": (1, 0)}
TOP_AND_LEFT: tuple[Side, ...] = ("top", "left")


def side_of(edge: Edge) -> str:
    return "right" if edge[0][0] == edge[1][0] else "below"


@dataclass(frozen=True)
class OnEdges(Layer[Mapping[Edge, str]]):
    signs: Mapping[str, tuple[EdgeSign, ...]]
    """By each mark's token."""
    field: str = "edges"
    """Whatever its name, `edges` is read too."""

    def empty(self) -> Mapping[Edge, str]:
        return {}

    def read(self, fields: Fields) -> Mapping[Edge, str]:
        known = {token.lower(): token for token in self.signs}
        marks: dict[Edge, str] = {}
        for name in dict.fromkeys((self.field, "edges")):
            listed = {}
            for index, (place, item) in enumerate(fields.entries(name), 1):
                row, col, *words = as_list(place, item, 4)
                side, mark = (as_text(place, word).strip().lower() for word in words)
                if side not in _STEPS:
                    raise PuzzleError(f'{place}: should be [row, column, "right" or "below", mark]')
                cell = as_cell(place, row, col)
                listed[index, (cell, around(cell, [_STEPS[side]])[0])] = f"entry {index}", mark
            for (_, edge), mark in fields.claim(name, listed, known.__getitem__, " or ".join(self.signs)).items():
                if marks.setdefault(edge, mark) != mark:
                    raise PuzzleError(f"{name}, {where(edge[0])}: has both {marks[edge]} and {mark} on one side")
        return marks

    def write(self, value: Mapping[Edge, str], board: Board, data: Data) -> None:
        listed = [[edge[0].row + 1, edge[0].col + 1, side_of(edge), mark] for edge, mark in sorted(value.items())]
        data[self.field] = data.get(self.field, []) + listed

    def checked(self, value: Mapping[Edge, str], board: Board) -> Mapping[Edge, str]:
        for edge in value:
            if not all(map(board.holds, edge)):
                raise PuzzleError(f"{self.field}, {where(edge[0])}: a dot or other mark lies between two cells")
        return value


DOTS = {"white": (EdgeSign.WHITE_DOT,), "black": (EdgeSign.BLACK_DOT,)}
INEQUALITIES = {">": (EdgeSign.FIRST_GREATER,), "<": (EdgeSign.SECOND_GREATER,)}
GIVEN_LINES = OnEdges({"line": (EdgeSign.LINK,)})
GIVEN_BORDERS = OnEdges({"border": (EdgeSign.BORDER,)})


@dataclass(frozen=True)
class Outside(Layer[Mapping[Line, T]]):
    """A clue for some rows and columns. With `TOP_AND_LEFT` it may be printed at either end of its line."""

    token: Token[T]
    sides: tuple[Side, ...] = TOP_AND_LEFT
    field: str = ""
    """Where a puzzle may have several such layers, this follows the side in each field's name: `top_plus`."""
    headed_by: Sign | None = None
    """What stands in the corner of its bands, to tell them from another layer's."""

    def name(self, side: Side) -> str:
        return f"{side}_{self.field}" if self.field else side

    def lines(self, side: Side, rows: int, cols: int) -> list[Line]:
        return [Line(side, number) for number in range(cols if Line(side, 0).is_column else rows)]

    def empty(self) -> Mapping[Line, T]:
        return {}

    def read(self, fields: Fields) -> Mapping[Line, T]:
        clues: dict[Line, T] = {}
        for side in self.sides:
            if fields.has(name := self.name(side)):
                lines = self.lines(side, fields.rows, fields.cols)
                typed = zip(lines, fields.line(name, fields.get(name), len(lines)), strict=True)
                tokens = {line: (f"entry {line.number + 1}", token) for line, token in typed if token != "."}
                clues |= fields.claim(name, tokens, self.token.parse, self.token.wanted)
        return clues

    def write(self, value: Mapping[Line, T], board: Board, data: Data) -> None:
        for side in self.sides:
            lines = self.lines(side, board.rows, board.cols)
            data[self.name(side)] = " ".join(self.token.spell(value[at]) if at in value else "." for at in lines)

    def checked(self, value: Mapping[Line, T], board: Board) -> Mapping[Line, T]:
        for line, clue in value.items():
            self.token.check(f"{self.name(line.side)}, entry {line.number + 1}", clue)
        return value
