"""A page's ink as connected blots, and pieces of the page set straight for a closer look."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Page, Pixels, Word
from puzzlelens.vision.alphabet import BLACK_DOT, WHITE_DOT
from puzzlelens.vision.freeform.tolerances import (
    LONGEST_MARK,
    SPECK,
    are_alike,
)
from puzzlelens.vision.marks.glyphs import Glyph, detect_glyphs
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import SURE

PAPER = 240  # The level of the paper, once the light is evened out.
PALEST_INK, DARK_INK = 0.88, 0.62  # Of the paper's light. A grey pan is ink, and print that shows through is not.
LEAST_CONTRAST = 0.16  # Of the paper's light: between a mark and its ground.
STRAY_PIXELS = 8  # Per cent of a patch, at either end of its tones.
GLYPH_HEIGHT = 23  # Pixels, in the middle of what the glyph net reads best.
TYPE_PERCENTILE = 65  # Of the heights in a group of marks: above its pegs and punctuation.
GRAIN = 0.7  # Pixels: the blur that smooths the paper's grain away.
THUMBNAIL, PAPER_SPAN = 500, 31  # Pixels: a thumbnail's long side, and a width that no print in it has.
PROSE_GAP = 4  # Heights of a word, to the next long one in its line.


class Blot(NamedTuple):
    box: Box
    label: int


@dataclass(frozen=True, eq=False)
class SectionInk:
    """The ink of one section of a page."""

    pixels: Pixels
    """The whole page, evenly lit."""
    labels: NDArray[np.int32]
    prose: NDArray[np.bool_]
    blots: list[Blot]
    """The blots in the section, without its prose."""

    @classmethod
    def of(cls, page: Page, within: Callable[[Box], bool]) -> "SectionInk":
        pixels = _evenly_lit(page.pixels)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(inked(pixels, PALEST_INK))
        prose = _prose(page)
        blots = []
        for label, (x, y, width, height, _) in enumerate(stats.tolist()[1:], 1):
            box = Box(x, y, x + width, y + height)
            if max(width, height) >= SPECK and prose[y : y + height, x : x + width].mean() < 0.5 and within(box):
                blots.append(Blot(box, label))
        return cls(pixels, np.asarray(labels, np.int32), prose, blots)

    def shape(self, blot: Blot) -> Pixels:
        """1 on the blot's own pixels, within its box."""
        left, top, right, bottom = map(int, blot.box)
        return np.asarray(self.labels[top:bottom, left:right] == blot.label, np.uint8)

    def light_at(self, x: float, y: float, reach: float) -> Floats:
        """The square round a point, as shares of the paper's light."""
        side = max(2, round(2 * reach))
        return np.asarray(cv2.getRectSubPix(self.pixels, (side, side), (x, y)), np.float32) / np.float32(PAPER)

    def glyphs_in(self, area: Box, height: float) -> list[Glyph]:
        """The glyphs in an area, read at the scale that suits type of this height.

        Those in prose are left out, but for dots: OCR may have taken a row of pegs for a word.
        """
        view = Cutout.of(self.pixels, area, np.eye(2) * GLYPH_HEIGHT / height, GLYPH_HEIGHT)
        scale, (left, top) = height / GLYPH_HEIGHT, view.to_page([(0, 0)])[0].tolist()
        glyphs = [glyph.placed(scale, scale, left, top) for glyph in detect_glyphs(view.pixels)]
        page = Box(0, 0, self.prose.shape[1] - 1, len(self.prose) - 1)
        return [
            glyph
            for glyph in glyphs
            if page.contains(glyph.x, glyph.y)
            and (not self.prose[int(glyph.y), int(glyph.x)] or glyph.symbol in BLACK_DOT + WHITE_DOT)
        ]


class Cutout(NamedTuple):
    """A piece of a picture, scaled and set straight."""

    pixels: Pixels
    back: NDArray[np.float64]
    """The 2x3 map from these pixels to the picture's."""

    @classmethod
    def of(cls, picture: Pixels, area: Box, warp: NDArray[np.float64], margin: float) -> "Cutout":
        reached = corners(area).reshape(-1, 2) @ warp.T
        start, unwarp = reached.min(0) - margin, np.linalg.inv(warp)
        back = np.column_stack([unwarp, unwarp @ start])
        size = np.ceil(np.ptp(reached, axis=0) + 2 * margin).astype(int).tolist()
        if (step := round(unwarp[0, 0])) > 1:  # Else thin lines fall between the samples.
            picture = np.asarray(cv2.blur(picture, (step, step)), np.uint8)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cls(np.asarray(cv2.warpAffine(picture, back, size, flags=flags, borderValue=(PAPER,)), np.uint8), back)

    def to_page(self, points: Sequence[tuple[float, float]]) -> Floats:
        return np.asarray(np.array(points).reshape(-1, 2) @ self.back[:, :2].T + self.back[:, 2], np.float32)


def inked(pixels: Pixels, palest: float) -> Pixels:
    return np.asarray(cv2.GaussianBlur(pixels, (0, 0), GRAIN) < palest * PAPER, np.uint8)


def tones(patch: Pixels | Floats) -> tuple[float, float]:
    """The darkest and the lightest tone in a patch, less stray pixels."""
    darkest, lightest = np.percentile(patch, (STRAY_PIXELS, 100 - STRAY_PIXELS)).tolist()
    return darkest, lightest


def is_written_on(patch: Pixels) -> bool:
    return bool(np.ptp(tones(patch)) > LEAST_CONTRAST * PAPER)


def is_line(box: Box) -> bool:
    return not are_alike(box.width, box.height, LONGEST_MARK)


def type_height(boxes: Sequence[Box]) -> float:
    return float(np.percentile([box.height for box in boxes], TYPE_PERCENTILE))


def corners(box: Box) -> Floats:
    return np.array([[(x, y) for x in (box.left, box.right)] for y in (box.top, box.bottom)], np.float32)


def clusters(boxes: Sequence[Box], gap: float) -> list[list[Box]]:
    """Groups of boxes, chained by gaps of less than `gap` heights of the smaller one."""
    sides = np.array(boxes).reshape(-1, 4)
    reach, free, found = gap * np.array([box.height for box in boxes]), np.ones(len(boxes), bool), []
    while free.any():
        members = [int(free.argmax())]
        free[members[0]] = False
        for member in members:
            gaps = np.maximum(sides[:, :2] - sides[member, 2:], sides[member, :2] - sides[:, 2:]).max(1)
            near = np.flatnonzero(free & (gaps < np.minimum(reach, reach[member])))
            free[near] = False
            members += near.tolist()
        found.append([boxes[member] for member in sorted(members)])
    return found


def _evenly_lit(pixels: Pixels) -> Pixels:
    """Divides each pixel by the paper round it. A closing finds the paper, since it keeps a shadow's edge."""
    shrink = min(1.0, THUMBNAIL / max(pixels.shape))
    size = [max(1, round(side * shrink)) for side in pixels.shape[::-1]]
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    paper = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((PAPER_SPAN, PAPER_SPAN), np.uint8)), (3, 3))
    return np.asarray(cv2.divide(pixels, cv2.resize(paper, pixels.shape[::-1]), scale=PAPER), np.uint8)


def _prose(page: Page) -> NDArray[np.bool_]:
    """A mask of the words of running text, with the short ones and the numbers between them."""
    boxes = [word.box for word in page.words if _is_prose(word)]
    mask = np.zeros(page.pixels.shape, np.uint8)
    lefts, tops = np.array([(box.left, box.top) for box in boxes]).reshape(-1, 2).T
    for box in boxes:
        is_next = (box.right < lefts) & (lefts < box.right + PROSE_GAP * box.height)
        right = min(lefts[is_next & (np.abs(tops - box.top) < box.height / 2)], default=box.right)
        cv2.rectangle(mask, (int(box.left), int(box.top)), (int(right), int(box.bottom)), (1,), cv2.FILLED)
    return mask > 0


def _is_prose(word: Word) -> bool:
    """Whether a word is in lower case, as guesses are not. Round letters don't count: OCR takes pegs for those."""
    return word.confidence > SURE and bool(re.search(r"[a-z]{2}", word.text) and re.search(r"[abdf-np-z]", word.text))
