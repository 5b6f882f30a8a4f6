"""Reads outside clues that come in two bands, each headed by a sign."""

from collections import defaultdict
from statistics import median
from typing import Any

from puzzlelens.solve.grid.geometry import Line, Side
from puzzlelens.solve.layers import Outside
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.layers.beside import (
    OPPOSITE,
    Beside,
    Printed,
    beside,
    clue_marks,
)
from puzzlelens.vision.layers.choices import NOTHING, UnreadableError
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.layers.signs import GLYPH_SIGNS
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import seen_as

BAND_WIDTH = 0.33  # How far, in cells, a clue may stand from its band's middle.


def in_band(layer: Outside[Any], side: Side, scene: Scene) -> Printed:
    """Reads one of two layers whose clues share a line's ends, each in its own band.

    A band may be at either end. The sign in line with it says which layer it is.
    """
    observed, is_column = scene.observed, Line(side, 0).is_column
    headed = [each for each in scene.layers if isinstance(each, Outside) and each.headed_by]
    ends = {end: clue_marks(scene, end, observed.outer_glyphs) for end in (side, OPPOSITE[side])}

    def marks_in(band: tuple[Side, float]) -> list[Beside]:
        return [mark for marks in ends[band[0]].values() for mark in marks if abs(mark.away - band[1]) < BAND_WIDTH]

    def band_within(end: Side, low: float, high: float) -> tuple[Side, float]:
        aways = [
            m.away for marks in ends[end].values() for m in marks if low < m.away < high and seen_as([m.glyph], DIGITS)
        ]
        densest = max(aways, key=lambda away: len(marks_in((end, away))), default=(low + high) / 2)
        return end, median([away for away in aways if abs(away - densest) < BAND_WIDTH] or [densest])

    def is_headed(band: tuple[Side, float], each: Outside[Any]) -> bool:
        length = observed.cols if is_column else observed.rows
        signs = beside(
            observed, band[0], seen_as(observed.outer_glyphs, GLYPH_SIGNS[each.headed_by] if each.headed_by else "")
        )
        return any(abs(mark.away - band[1]) < 0.4 and not 0 < mark.along < length for mark in signs)

    def support(bands: tuple[tuple[Side, float], ...]) -> float:
        """How much two bands look like the clues. Signs weigh most: prose, or another grid's counts, has none."""
        numbers = [
            sum(1 if seen_as([m.glyph], DIGITS) else -m.glyph.presence for m in marks_in(band)) for band in bands
        ]
        return 4 * sum(map(is_headed, bands, headed)) + 2 * min(numbers) + 0.5 * max(numbers)

    first = [band_within(end, 0, 1) for end in ends]
    pairs = [tuple(first), *((band_within(end, away + 0.45, away + 1.5), (end, away)) for end, away in first)]
    bands = max([*pairs, *(pair[::-1] for pair in pairs)], key=support)
    if not any(map(is_headed, bands, headed)):
        raise UnreadableError(f"no sign says which of the counts for each {'column' if is_column else 'row'} is which")
    by_line = defaultdict(list)
    for mark in marks_in(bands[headed.index(layer)]):
        by_line[int(mark.along)].append(mark.glyph)
    scene.explain(
        MarkKind.OUTSIDE, (m.glyph for band in bands for m in beside(observed, band[0], observed.near_glyphs))
    )
    return {
        n: (found, valid_tokens(layer.token, Spot(found)) | {NOTHING: Spot(found).blank})
        for n, found in by_line.items()
    }
