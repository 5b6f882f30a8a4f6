"""Sorts the glyphs round a grid by the line that they stand by, and tells clues from other print."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Line, Side
from puzzlelens.vision.alphabet import ARROWS, BLACK_DOT, DIGITS, LETTERS
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.tolerances import CENTRED, CLUE_REACH, SPECK

OPPOSITE: dict[Side, Side] = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


class Beside(NamedTuple):
    """A glyph outside the grid, as seen from one side."""

    along: float
    away: float
    glyph: Glyph


def beside(observed: Observation, side: Side, glyphs: list[Glyph]) -> list[Beside]:
    """The glyphs beyond one side of the grid, the nearest first."""

    def seen(glyph: Glyph) -> Beside:
        away = {"top": -glyph.y, "bottom": glyph.y - observed.rows, "left": -glyph.x, "right": glyph.x - observed.cols}
        return Beside(glyph.x if Line(side, 0).is_column else glyph.y, away[side], glyph)

    return sorted((mark for mark in map(seen, glyphs) if mark.away > CENTRED), key=lambda mark: mark.away)


def clue_marks(scene: Scene, side: Side, glyphs: list[Glyph]) -> dict[int, list[Beside]]:
    """The glyphs that may be clues, by row or column: no prose, no marker, and nothing nearer to another grid."""
    observed, by_line = scene.observed, defaultdict(list)
    length = observed.cols if Line(side, 0).is_column else observed.rows
    for mark in beside(observed, side, glyphs):
        glyph = mark.glyph
        is_text = glyph.height > SPECK and glyph.symbol not in ARROWS + BLACK_DOT + "()" and not glyph.is_ring
        if 0 < mark.along < length and is_text and not scene.is_marker(glyph):
            x, y = observed.lattice.point(glyph.y, glyph.x)
            to_others = min((grid.distance(Box(x, y, x, y)) for grid in scene.context.other_grids), default=np.inf)
            is_theirs = to_others < min(mark.away, CLUE_REACH) * observed.lattice.pitch and mark.away < CLUE_REACH
            if to_others > 0 and not is_theirs and not scene.is_prose(glyph):
                by_line[int(mark.along)].append(mark)
    return by_line


def nearest_clue(marks: list[Beside], is_column: bool) -> list[Glyph]:
    """The glyphs of the number or word nearest to the grid, among one line's marks."""
    first = next((mark for mark in marks if mark.glyph.presence > 0.3), marks[0] if marks else None)
    if first is None or first.away > CLUE_REACH:
        return []
    height, kept = first.glyph.height, [mark for mark in marks if mark.away <= first.away]
    for mark in marks[len(kept) :]:
        if mark.away - (first.away if is_column else kept[-1].away) < (0.5 if is_column else 1.05) * height:
            kept.append(mark)
    return [mark.glyph for mark in kept]


Printed = dict[int, tuple[list[Glyph], Odds]]


def are_coordinates(by_line: Mapping[int, list[Glyph]], fewest: int = 4) -> bool:
    """Whether the labels along a side count 1, 2, 3 or A, B, C, in either direction, and so are no clues."""
    last = {n: max(seen_as(g, DIGITS + LETTERS), key=lambda glyph: glyph.x, default=None) for n, g in by_line.items()}
    counts = (
        sum(glyph.share(labels[index % len(labels)]) > 0.3 for index, glyph in enumerate(ordered) if glyph)
        for labels in ("1234567890", LETTERS)
        for ordered in ([last.get(n) for n in range(max(last, default=0) + 1)][::way] for way in (1, -1))
    )
    return max(counts) >= max(fewest, 0.8 * len(last))
