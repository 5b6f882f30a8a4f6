"""The record of one reading: what was chosen, and what else the pixels allow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell, Edge

SLIMMEST_ODDS = 0.03
"""A reading this much less likely than the best is not supported by the pixels, and is never tried."""
NOTHING = "nothing"
LEGIBLE = 0.12
"""The least odds, all valid readings together, at which a place counts as read."""
SMUDGED = 0.6
"""If the valid readings' odds total less than this, the place is smudged, and they share out the shortfall."""
FLATTENING = 0.3
"""They share it by their own odds to this power: the net still knows a round blur from an angular one."""


class UnreadableError(Exception):
    """A figure that does not read as a puzzle of the genre. The message says where to look."""


class Place(NamedTuple):
    name: str
    cell: Cell | None = None
    is_parameter: bool = False
    """The alternatives of a parameter matter only when its first value fails."""


def at(cell: Cell, what: str = "") -> Place:
    return Place(f"{what}row {cell.row + 1}, column {cell.col + 1}", cell)


def between(edge: Edge) -> Place:
    return at(edge[0], "right of " if edge[0].row == edge[1].row else "below ")


@dataclass
class Choices:
    """The record of a reading's uncertain steps.

    Readers take each through it, so they can be rerun with some `forced`.
    """

    forced: Mapping[Place, str] = field(default_factory=dict)
    doubts: dict[Place, dict[str, float]] = field(default_factory=dict)
    """Each doubtful place's readings, the likeliest first, with their odds as a share of the likeliest one's."""
    notes: list[str] = field(default_factory=list)
    """What was assumed, for the user."""
    holes: list[Place] = field(default_factory=list)
    """Where something is printed that does not read as any clue of the genre."""
    stated: dict[Place, set[str]] = field(default_factory=dict)
    """For a parameter, those of its values that the page states."""

    @property
    def corrected(self) -> list[Cell]:
        """The cells whose clue is not the likeliest one."""
        return [place.cell for place in self.forced if place.cell and place in self.doubts]

    def pick(self, place: Place, odds: Mapping[str, float]) -> str:
        """The forced reading of a place, or else the likeliest. Records the alternatives in `doubts`."""
        ranked = sorted(odds, key=lambda reading: -odds[reading])
        best = odds[ranked[0]]
        supported = {reading: odds[reading] / best for reading in ranked if odds[reading] >= SLIMMEST_ODDS * best}
        if len(supported) > 1:
            self.doubts[place] = supported
        # Another forced choice may have taken this one's reading away.
        return self.forced[place] if self.forced.get(place) in odds else ranked[0]

    def read(self, place: Place, odds: Mapping[str, float]) -> str | None:
        """Like `pick`, for odds that may total less than 1: the rest is the chance that no reading is right.

        Gives None for an empty place, and for an illegible one, which is added to `holes`.
        """
        if (total := sum(odds.values())) < LEGIBLE:
            self.holes.append(place)
            return None
        flat = {text: each**FLATTENING * (text != NOTHING) for text, each in odds.items()}
        smudge = max(0.0, SMUDGED - total) / (sum(flat.values()) or 1)
        text = self.pick(place, {text: each + smudge * flat[text] for text, each in odds.items()})
        return None if text == NOTHING else text

    def decide(self, place: Place, odds: float, yes: str, no: str) -> bool:
        return self.pick(place, {yes: odds, no: 1 - odds}) == yes
