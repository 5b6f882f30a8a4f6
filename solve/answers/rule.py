"""How an answer code is made from a solution: where to look, what to measure there, and how to write it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from puzzlelens.solve.grid.geometry import Cell, Side

ListKind = Literal[
    "contents", "runs", "runs-in-turn", "positions", "between", "widths", "regions", "areas", "shapes", "segments",
    "segment-cells", "ends", "bridges", "spans", "counts", "clockwise", "anticlockwise", "none",
]  # fmt: skip
Take = Literal["all", "first", "second", "last", "largest", "smallest", "count", "sum"]
At = Literal["marked", "all", "all-columns", "grid", "dots", "cells"]
Corner = Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Axis = Literal["row", "column"]
CellMark = Literal["round", "lettered"]

KINDS_OF_STATES: tuple[ListKind, ...] = ("runs", "runs-in-turn", "positions", "between")
"""The kinds that measure the cells of some states, and so need `of`."""
KINDS_BY_CELL: tuple[ListKind, ...] = ("contents", "areas", "shapes", "ends")
"""The kinds that write something for each cell. They take `symbols`, and suit marked cells."""
KINDS_OF_ORDER: tuple[ListKind, ...] = ("clockwise", "anticlockwise")
"""The kinds that write the marked cells' letters, A for the first, in the order that a loop passes them."""
KINDS_WITHOUT_LINES: tuple[ListKind, ...] = (*KINDS_BY_CELL, *KINDS_OF_ORDER, "positions", "regions", "counts")
AT_CELLS: tuple[At, ...] = ("dots", "cells")


@dataclass(frozen=True)
class AnswerRule:
    """A *state* is a word for what a solved cell is: "shaded", "inside", "bulb". docs/answer-codes.md has the rest."""

    kind: ListKind
    """The list that is made of each line."""
    at: At = "marked"
    take: Take = "all"
    """Which part of that list is entered."""
    symbols: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What to write for each state. Numbers and letters stand for themselves."""
    of: tuple[str, ...] = ()
    """The states whose runs or positions are asked for."""
    last_digit: bool = False
    empty: str | None = None
    """What to write for a line that yields nothing. Without it, such a line leaves the puzzle with no code."""
    separator: str | None = None
    """What to write between the lines. None for the usual separator."""


NO_CODE = AnswerRule("none")
"""For a booklet that asks for a code that we can't make."""


class Marker(NamedTuple):
    """A line of the solution, by the side or corner from which it is read."""

    start: Side | Corner
    number: float = 0
    """The number of the row or column, from 1. The grid line between 2 and 3 is 2.5. A diagonal has 0."""

    @property
    def axis(self) -> Axis | None:
        return None if "-" in self.start else "row" if self.start in ("left", "right") else "column"

    @property
    def is_backwards(self) -> bool:
        return self.start in ("right", "bottom")

    @property
    def is_grid_line(self) -> bool:
        return self.number % 1 != 0

    @classmethod
    def along(cls, axis: Axis, number: float, backwards: bool = False) -> "Marker":
        if axis == "row":
            return cls("right" if backwards else "left", number)
        return cls("bottom" if backwards else "top", number)


@dataclass(frozen=True, kw_only=True)
class AnswerMarks:
    """The lines and cells that are marked on one grid. A field is None if its marks are in doubt."""

    lines: tuple[Marker, ...] | None = ()
    is_ordered: bool = False
    """Whether labels gave the lines their order. If not, rows come before columns."""
    are_stated: bool = False
    """Whether the user gave the lines, which then stand in for any that the words choose."""
    are_exact: bool = False
    """Whether a puzzle file gave the lines, so that the direction along each is known."""
    hidden: tuple[Side, ...] = ()
    """The sides at which the picture could not show a marker."""
    round: tuple[Cell, ...] | None = ()
    lettered: tuple[Cell, ...] | None = ()
