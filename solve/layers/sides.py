"""The layers on the sides of cells, and on the sides of the grid."""

from collections.abc import Callable, Iterable, Mapping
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
    """The ways to print each mark, by its token."""
    field: str = "edges"
    """Its name in a puzzle file. Marks listed under `edges` are read too, whatever this is."""

    def empty(self) -> Mapping[Edge, str]:
        return {}

    def read(self, fields: Fields) -> Mapping[Edge, str]:
        known = {token.lower(): token for token in self.signs}
        marks: dict[Edge, str] = {}
        for name in dict.fromkeys((self.field, "edges")):
            _read_edges(fields, name, lambda mark: known[mark.lower()], " or ".join(self.signs), marks)
        return marks

    def write(self, value: Mapping[Edge, str], board: Board, data: Data) -> None:
        _write_edges(value, self.field, data)

    def checked(self, value: Mapping[Edge, str], board: Board) -> Mapping[Edge, str]:
        _check_edges(value, self.field, board)
        return value


@dataclass(frozen=True)
class EdgeClues(Layer[Mapping[Edge, T]]):
    """Small text on the side between two cells."""

    token: Token[T]
    field: str

    def empty(self) -> Mapping[Edge, T]:
        return {}

    def read(self, fields: Fields) -> Mapping[Edge, T]:
        return _read_edges(fields, self.field, self.token.parse, self.token.wanted, {})

    def write(self, value: Mapping[Edge, T], board: Board, data: Data) -> None:
        _write_edges({edge: self.token.spell(clue) for edge, clue in value.items()}, self.field, data)

    def checked(self, value: Mapping[Edge, T], board: Board) -> Mapping[Edge, T]:
        _check_edges(value, self.field, board)
        for edge, clue in value.items():
            self.token.check(f"{self.field}, {where(edge[0])}", clue)
        return value


def _read_edges(
    fields: Fields, name: str, parse: Callable[[str], T], wanted: str, marks: dict[Edge, T]
) -> dict[Edge, T]:
    """Reads a field's list of edge marks into `marks`, and returns that."""
    listed = {}
    for index, (place, item) in enumerate(fields.entries(name), 1):
        row, col, side, mark = as_list(place, item, 4)
        if not (step := _STEPS.get(as_text(place, side).strip().lower())):
            raise PuzzleError(f'{place}: should be [row, column, "right" or "below", mark]')
        cell, text = as_cell(place, row, col), str(mark) if type(mark) is int else as_text(place, mark)
        listed[index, (cell, around(cell, [step])[0])] = f"entry {index}", text.strip()
    for (_, edge), clue in fields.claim(name, listed, parse, wanted).items():
        if marks.setdefault(edge, clue) != clue:
            raise PuzzleError(f"{name}, {where(edge[0])}: has both {marks[edge]} and {clue} on one side")
    return marks


def _write_edges(marks: Mapping[Edge, str], name: str, data: Data) -> None:
    listed = [[edge[0].row + 1, edge[0].col + 1, side_of(edge), mark] for edge, mark in sorted(marks.items())]
    data[name] = data.get(name, []) + listed


def _check_edges(edges: Iterable[Edge], name: str, board: Board) -> None:
    for edge in edges:
        if not all(map(board.holds, edge)):
            raise PuzzleError(f"{name}, {where(edge[0])}: a dot or other mark lies between two cells")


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
    """A suffix for each side's field, as in `top_plus`, for a puzzle that may have several such layers."""
    headed_by: Sign | None = None
    """The sign printed in the corner of its bands of clues, to tell them from another layer's."""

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
