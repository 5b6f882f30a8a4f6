"""Judges a doubtful glyph against the sure ones in the same picture, which share its type and its blur."""

from dataclasses import replace

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.alphabet import SYMBOLS
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import BEYOND_DOUBT, CERTAIN, LIKELY, SURE

MOST_TWINS = 6
SIZE_TOLERANCE = 0.25
SLACK = 3  # Pixels that a twin may be shifted by.
SHARPNESS = 3  # A symbol's odds are divided by its twin's difference to this power.
NARROWEST = 0.7  # A patch's width, in heights of its glyph.
PADDING = 4  # Pixels.
PAST_PERFECT = 1.01  # A correlation that no twin reaches, so that each differs a little.


def compared_with_twins(glyphs: list[Glyph], pixels: Pixels) -> list[Glyph]:
    """Reweighs each doubtful glyph by its likeness to sure ones.

    Print is compared with print, and writing with writing.
    """
    twins: dict[bool, dict[int, list[Glyph]]] = {False: {}, True: {}}
    for glyph in sorted(glyphs, key=lambda glyph: -glyph.symbols.max()):
        if glyph.presence * glyph.symbols.max() > SURE:
            twins[glyph.handwritten > LIKELY].setdefault(SYMBOLS.index(glyph.symbol), []).append(glyph)
    return [_reweighed(x, twins[x.handwritten > LIKELY], pixels) if _is_doubtful(x) else x for x in glyphs]


def _is_doubtful(glyph: Glyph) -> bool:
    return glyph.presence > LIKELY and bool(glyph.symbols.max() < BEYOND_DOUBT)


def _reweighed(glyph: Glyph, twins: dict[int, list[Glyph]], pixels: Pixels) -> Glyph:
    """The glyph, with its odds shared out afresh among the candidate symbols that have a twin, by likeness to it."""
    width, height = round(max(glyph.width, NARROWEST * glyph.height)) + PADDING, round(glyph.height) + PADDING

    def patch(at: Glyph, slack: int) -> Floats:
        return cv2.getRectSubPix(pixels, (width + 2 * slack, height + 2 * slack), (at.x, at.y)).astype(np.float32)

    differences, candidates = (
        {},
        [each for each in np.flatnonzero(glyph.symbols > 1 - BEYOND_DOUBT).tolist() if each in twins],
    )
    for symbol in candidates * (len(candidates) > 1):
        alike = [t for t in twins[symbol] if t is not glyph and abs(t.size / glyph.size - 1) < SIZE_TOLERANCE]
        alike = [twin for twin in alike if abs(twin.contrast - glyph.contrast) < SIZE_TOLERANCE * glyph.contrast]
        scores = [cv2.matchTemplate(patch(t, SLACK), patch(glyph, 0), cv2.TM_CCOEFF_NORMED) for t in alike[:MOST_TWINS]]
        if scores:
            differences[symbol] = PAST_PERFECT - float(np.max(scores))
    if len(differences) < 2:
        return glyph
    symbols, compared = glyph.symbols.copy(), list(differences)
    odds = symbols[compared] / np.array(list(differences.values())) ** SHARPNESS
    symbols[compared] += CERTAIN * (odds / odds.sum() * symbols[compared].sum() - symbols[compared])
    return replace(glyph, symbols=symbols)
