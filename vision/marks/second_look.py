"""Looks at doubtful digits again at other scales, where blur deceives the net in other ways."""

from dataclasses import replace

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.marks.glyphs import Glyph, detect_glyphs
from puzzlelens.vision.odds import BEYOND_DOUBT, SURE

SCALES = (0.7, 1.25)
WEIGHT = 0.42  # Each of the three looks' exponent. They are far from independent, so they total little over 1.
PATCH, REACH = 4.0, 0.3  # In heights of the glyph.
MOST_LOOKS = 12


def looked_at_again(glyphs: list[Glyph], pixels: Pixels) -> list[Glyph]:
    digits = (glyph for glyph in glyphs if glyph.presence > SURE and glyph.handwritten < 0.5 and glyph.symbol.isdigit())
    doubtful = [glyph for glyph in digits if glyph.share(glyph.symbol) < BEYOND_DOUBT][:MOST_LOOKS]
    return [_pooled(glyph, pixels) if glyph in doubtful else glyph for glyph in glyphs]


def _pooled(glyph: Glyph, pixels: Pixels) -> Glyph:
    side, looks = round(PATCH * glyph.height), [glyph.symbols]
    patch = cv2.getRectSubPix(pixels, (side, side), (glyph.x, glyph.y))
    for scale in SCALES:
        scaled = np.asarray(cv2.resize(patch, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
        middle, reach = len(scaled) / 2, REACH * glyph.height * scale
        found = (each for each in detect_glyphs(scaled) if max(abs(each.x - middle), abs(each.y - middle)) < reach)
        if not (same := max(found, key=lambda each: each.presence, default=None)) or same.presence < SURE:
            return glyph
        looks.append(same.symbols)
    symbols = np.prod(looks, 0) ** WEIGHT
    return replace(glyph, symbols=symbols / symbols.sum())
