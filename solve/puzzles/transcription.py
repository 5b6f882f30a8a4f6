"""The marks of a grid as they were seen, whatever its genre."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzlelens.solve.files.fields import Fields
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Edge, Line, Region, where
from puzzlelens.solve.layers import (
    DOTS,
    INEQUALITIES,
    Cage,
    Cages,
    CellsWith,
    EdgeSign,
    InCells,
    Layer,
    Look,
    OnCorners,
    OnEdges,
    Outside,
    Path,
    Paths,
    Regions,
    Shapes,
    Sign,
    Token,
    Words,
    layer,
)  # fmt: skip
from puzzlelens.solve.layers.cells import merged_looks
from puzzlelens.solve.layers.layer import Data, Layered, spell_cells
from puzzlelens.solve.layers.pointing import ARROW_TOKENS

PREFIXES = {
    "W": Sign.WHITE_CIRCLE, "B": Sign.BLACK_CIRCLE, "G": Sign.GREY_CIRCLE, "#": Sign.BLACK_CELL, "_": Sign.HOLE,
    "T": Sign.TREE, "~": Sign.WAVES, "Q": Sign.WHITE_SQUARE, "E": Sign.GREY_SQUARE, "M": Sign.BLACK_SQUARE,
    "(": Sign.SHIP_LEFT, ")": Sign.SHIP_RIGHT, "N": Sign.SHIP_TOP, "U": Sign.SHIP_BOTTOM, "\\": Sign.SPLIT_CELL,
}  # fmt: skip
"""The sign that a token's first character stands for. `T` stands for any picture, not only a tree."""
MOST_NAMED = 3
_PREFIX_OF = {sign: prefix for prefix, sign in PREFIXES.items()}
_ARROWS = {token: way for way, token in ARROW_TOKENS.items()}


@dataclass(frozen=True)
class AsSeen(Token[Look]):
    """Any mark, spelt as a sign's prefix, text and arrows: `W4`, `1,2`, `3>`.

    A `'` goes before text whose first character could be taken for a prefix.
    """

    in_corner: bool = False

    wanted = "a mark such as 3, W4, 1,2 or 2>"

    def parse(self, token: str) -> Look:
        sign = PREFIXES.get(token[0])
        rest = token[sign is not None :].removeprefix("'")
        if sign is Sign.SPLIT_CELL:
            return Look(sign, quarters={_ARROWS[way]: count for count, way in re.findall(r"(\d+)([>v])", rest)})
        text = rest.rstrip("".join(_ARROWS))
        arrows = tuple(_ARROWS[arrow] for arrow in rest[len(text) :])
        if self.in_corner:
            return Look(corner=text)
        return Look(sign, stack=tuple(text.split(","))) if "," in text else Look(sign, text, arrows=arrows)

    def spell(self, value: Look) -> str:
        sums = ",".join(count + ARROW_TOKENS[way] for way, count in value.quarters.items())
        text = value.text + value.corner + ",".join(value.stack) + sums
        prefix = _PREFIX_OF[value.sign] if value.sign else "'" * (text[:1] in PREFIXES)
        return prefix + text + "".join(ARROW_TOKENS[way] for way in value.arrows)

    def look(self, value: Look) -> Look:
        return value


EDGE_MARKS = DOTS | INEQUALITIES | {"bar": (EdgeSign.BAR,), "X": (EdgeSign.X,), "V": (EdgeSign.V,)}


class Transcription(Layered, Board):
    shaded: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL,), "shaded"))
    cells: Mapping[Cell, Look] = layer(InCells(AsSeen()))
    corner_clues: Mapping[Cell, Look] = layer(InCells(AsSeen(in_corner=True), "corner_clues"))
    regions: tuple[Region, ...] = layer(Regions(optional=True))
    edges_marked: Mapping[Edge, str] = layer(OnEdges(EDGE_MARKS | {"border": (EdgeSign.BORDER,)}))
    """The marks between cells. A border is listed here only if it separates no regions."""
    corners: Mapping[Cell, Look] = layer(OnCorners(AsSeen()))
    outside: Mapping[Line, Look] = layer(Outside(AsSeen(), ALL_SIDES))
    lines_drawn: tuple[Path, ...] = layer(Paths("line"))
    thermometers: tuple[Path, ...] = layer(Paths("thermometer", "bulb"))
    arrows: tuple[Path, ...] = layer(Paths("arrow", "ring"))
    cages: tuple[Cage, ...] = layer(Cages())
    words: tuple[str, ...] = layer(Words(optional=True))
    shapes: tuple[Region, ...] = layer(Shapes(optional=True))
    unread: tuple[Cell, ...] = ()
    """The cells with a mark that could not be transcribed. One outside the grid is in the ring of cells round it."""

    def __post_init__(self) -> None:
        self.check_layers(self)

    def layers(self) -> list[tuple[Layer[Any], Any]]:
        return self.own_layers()

    @cached_property
    def looks(self) -> Mapping[Cell, Look]:
        return merged_looks(self.layers())

    def to_json(self) -> Data:
        """The fields as a puzzle file holds them, leaving out the empty layers."""
        data: Data = {"rows": self.rows, "cols": self.cols}
        for kind, value in self.layers():
            if value:
                kind.write(value, self, data)
        return data | ({"unread": spell_cells(self.unread)} if self.unread else {})

    @property
    def lacking(self) -> str | None:
        """A message that names the `unread` cells, or None if there are none."""
        named = [where(cell) if self.holds(cell) else _beside(cell, self) for cell in self.unread]
        more = f" and {len(named) - MOST_NAMED} more" * (len(named) > MOST_NAMED)
        return f"the transcription lacks a mark at {' and '.join(named[:MOST_NAMED])}{more}" if named else None

    @property
    def is_empty(self) -> bool:
        return not any(value for _, value in self.layers())


def _beside(cell: Cell, board: Board) -> str:
    if 0 <= cell.row < board.rows:
        return f"the {'left' if cell.col < 0 else 'right'} of row {cell.row + 1}"
    return f"the {'top' if cell.row < 0 else 'bottom'} of column {cell.col + 1}"


def parse_transcription(data: Mapping[str, object]) -> Transcription:
    """Reads a transcription's marks back from its JSON, so that they can be drawn."""
    fields = Fields(data)
    layers = {name: kind.read(fields) for name, kind in Transcription.declared().items()}
    return Transcription(rows=fields.rows, cols=fields.cols, **layers)
