"""Takes glyphs from a PDF's text layer. The net confirms each, as text may be hidden, or a dingbat coded as a digit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import cv2
import numpy as np

from puzzlelens.ingest.page import SHARPER, Box, Page, Pixels
from puzzlelens.vision import nets
from puzzlelens.vision.alphabet import DIGITS, LETTERS, SMALL_LETTERS, SYMBOLS, symbol_of
from puzzlelens.vision.marks.glyphs import Glyph, symbol_odds
from puzzlelens.vision.odds import LIKELY

TILE, SIZE = 28, 16  # Pixels: a character's tile in the picture that the net is shown, and the character.
TILES_A_ROW = 8
FAINTEST = 0.15  # Of the light.
FILLED = 0.9  # Of a character's width and height.
SAME_PLACE = 0.4  # Of a character's width and height.
TRUST = 0.999
SPELT = frozenset(DIGITS + LETTERS + SMALL_LETTERS + "+-/?<>=*")
"""The characters that are taken from the text layer. Any other may stand for a shape, so it is left to the net."""


class Typeset:
    """The type of a clean page. Places are in its pixels."""

    def __init__(self, page: Page) -> None:
        self._zoom, self._pixels = (1, page.pixels) if page.sharp is None else (SHARPER, page.sharp)
        self.prose = [word.box for word in page.words if not word.letters and word.is_prose]
        self._letters = [
            (symbol, box)
            for word in page.words
            for character, box in zip(word.text, word.letters, strict=False)
            if (symbol := symbol_of(character)) in SPELT and min(box.width, box.height) > 0
        ]
        self._centres = np.array([box.centre for _, box in self._letters]).reshape(-1, 2)
        self._glyphs: dict[int, Glyph | None] = {}

    def glyphs_in(self, area: Box) -> list[Glyph]:
        """The text layer's characters in an area that are really visible, except those of prose."""
        held = np.flatnonzero(((self._centres >= area[:2]) & (self._centres <= area[2:])).all(1)).tolist()
        if new := [index for index in held if index not in self._glyphs]:
            self._glyphs |= zip(new, self._confirmed([self._letters[index] for index in new]), strict=True)
        found = [glyph for index in held if (glyph := self._glyphs[index])]
        # Some programs print each character twice, and one may be hidden under another that looks like it.
        places, sizes = np.array([(x.x, x.y, x.width, x.height) for x in found]).reshape(-1, 2, 2).swapaxes(0, 1)
        is_near = np.abs(places - places[:, None]) < SAME_PLACE * np.maximum(sizes, sizes[:, None])
        is_covered = np.triu(is_near.all(2), 1).any(1)
        return list(compress(found, ~is_covered))

    def _confirmed(self, letters: Sequence[tuple[str, Box]]) -> list[Glyph | None]:
        tiles, contrasts = zip(*(self._tile(box) for _, box in letters), strict=True)
        blanks = [np.full((TILE, TILE), 255, np.uint8)] * (-len(tiles) % TILES_A_ROW)
        sheet = np.array([*tiles, *blanks]).reshape(-1, TILES_A_ROW, TILE, TILE).swapaxes(1, 2)
        maps = nets.run_net("glyphs", nets.glyph_input(sheet.reshape(-1, TILES_A_ROW * TILE)))
        rows, cols = (each * TILE + TILE // 2 for each in np.divmod(np.arange(len(letters)), TILES_A_ROW))
        seen = symbol_odds(maps[:, rows // nets.GLYPH_STRIDE, cols // nets.GLYPH_STRIDE].T)
        glyphs = [
            _glyph(box, odds, contrast) for (_, box), odds, contrast in zip(letters, seen, contrasts, strict=True)
        ]
        return [
            replace(glyph, symbols=_only(symbol))
            if glyph.share(symbol) > LIKELY and glyph.contrast > FAINTEST
            else None
            for (symbol, _), glyph in zip(letters, glyphs, strict=True)
        ]

    def _tile(self, box: Box) -> tuple[Pixels, float]:
        """The character alone, black on white, and its contrast on the page. That is 0 unless ink fills its box."""
        left, top, right, bottom = (max(0, round(self._zoom * side)) for side in box.grown(0.6))
        patch, tile = self._pixels[top:bottom, left:right], np.full((TILE, TILE), 255, np.uint8)
        if not patch.size:
            return tile, 0
        darkest, lightest, *_ = cv2.minMaxLoc(patch)
        around = self._pixels[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2]
        is_on_dark = around[[0, -1]].mean() + around[:, [0, -1]].mean() < darkest + lightest
        ink = ~patch if is_on_dark else patch
        _, _, *inked = cv2.boundingRect(cv2.inRange(ink, 0, (int(ink.min()) + 2 * int(ink.max())) // 3))
        if any(
            side < self._zoom * (FILLED * whole - 0.5)
            for side, whole in zip(inked, (box.width, box.height), strict=True)
        ):
            return tile, 0
        scale = SIZE / max(patch.shape)
        width, height = (max(1, round(scale * side)) for side in patch.shape[::-1])
        small = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA)
        x, y = (TILE - width) // 2, (TILE - height) // 2
        tile[y : y + height, x : x + width] = cv2.normalize(small, small, 0, 255, cv2.NORM_MINMAX)
        return tile, 1 - darkest / (lightest + 1)


def _glyph(box: Box, symbols: nets.Floats, contrast: float) -> Glyph:
    x, y = box.centre
    return Glyph(x - 0.5, y - 0.5, box.width, box.height, TRUST, symbols, 0, np.array([1.0, 0, 0, 0]), contrast)


def _only(symbol: str) -> nets.Floats:
    odds = np.full(len(SYMBOLS), (1 - TRUST) / len(SYMBOLS), np.float32)
    odds[SYMBOLS.index(symbol)] = TRUST
    return odds
