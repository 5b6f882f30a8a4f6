"""The ledger itself: each mark, and its owner."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell


class MarkKind(StrEnum):
    """The kinds of mark. The values are shown to the user."""

    SHADING = "shading"
    SHAPE = "a circle or other shape"
    BLOT = "a blot"
    LINE = "a line"
    DIAGONAL = "a diagonal line"
    CAGE = "a cage's outline"
    BORDER = "a heavy line"
    EDGE_DOT = "a dot on the side of the cell"
    EDGE_SIGN = "a mark on the side of the cell"
    CORNER = "a mark on the corner"
    TEXT = "text"
    OUTSIDE = "a clue outside the grid"
    INK = "a mark of no known kind"


class Mark(NamedTuple):
    kind: MarkKind
    place: Hashable
    """What a reader names to take it: a cell, an edge or a glyph."""
    cell: Cell
    """The nearest cell, to tell the user where it is."""
    odds: float = 1.0


class Owner(Enum):
    CLUE = auto()
    MARKER = auto()
    FURNITURE = auto()
    """Ruling, decoration, labels and prose."""
    PLAYER = auto()
    """In handwriting, or in another ink."""
    NEAT_PLAYER = auto()
    """As neat as the print, as an app draws. Only the solution can show that a player made it."""
    DIRT = auto()
    UNEXPLAINED = auto()


@dataclass(frozen=True)
class Ledger:
    owners: Mapping[Mark, Owner] = field(default_factory=dict)

    def marks_of(self, *owners: Owner) -> list[Mark]:
        return [mark for mark, owner in self.owners.items() if owner in owners]

    @property
    def unexplained(self) -> list[Mark]:
        return self.marks_of(Owner.UNEXPLAINED)
