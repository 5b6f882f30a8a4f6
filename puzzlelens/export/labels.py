"""The label that carries a puzzle's code, and the search for blank paper beside its figure to put it on."""

import cmath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from puzzlelens.draw.marks import Drawing, Lettering, Paint, Point, around, bounds, polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import warp
from puzzlelens.export.findings import LabelLine
from puzzlelens.ingest.page import Box

SURVEY_PIXELS = 800
LEAST_CONTRAST, MOST_CONTRAST = 5, 40
"""The bounds on how much darker than paper ink must be, in grey levels: on a clean page, and on the grainiest."""
# In type sizes:
CLEARANCE = 0.2
GAPS = (0.3, 0.6, 1.0, 1.5, 2.0, 2.6, 3.2)
SHRUNK = 0.75


def label(lines: Sequence[LabelLine]) -> Drawing:
    """The lines in a box, drawn with the type size as the unit."""
    texts, y = [], 0.0
    for text, colour, bold, link in lines:
        size, font = (1.0, DEFAULT.fonts.bold) if bold else (0.72, DEFAULT.fonts.regular)
        texts.append(Lettering((0, y + size / 2), text, size, colour, font, "start", link=link))
        y += 1.2 * size
    frame = Paint(lines[0].colour, 0.06, DEFAULT.paper, rounded=True)
    return polygon(bounds(texts).grown(0.28).corners, frame), *texts


@dataclass(frozen=True)
class _Pose:
    """A shift, and a turn with a scale, as complex numbers."""

    origin: complex
    unit: complex

    def __call__(self, point: Point) -> Point:
        found = self.origin + self.unit * complex(*point)
        return found.real, found.imag


class FreeRoom:
    """The blank paper of a page, less what has been taken of it. `figures` are the outlines of its puzzles."""

    def __init__(self, page: Image.Image, figures: Sequence[Sequence[Point]]) -> None:
        self._step = max(1, round(max(page.size) / SURVEY_PIXELS))
        self._taken = _ink(page, self._step)
        self._page, self._figures = Box(0, 0, *page.size), figures
        for outline in figures:
            self.take(outline)

    def take(self, outline: Sequence[Point]) -> None:
        cv2.fillPoly(self._taken, [self._on_survey(outline)], (1,))

    def place(self, shapes: Sequence[Drawing], size: float, figure: Sequence[Point]) -> Drawing | None:
        """Places the first of a label's `shapes` that fits by its figure, at the figure's angle. None if none fits."""
        for unit in (size, SHRUNK * size):
            for drawing in shapes:
                box = bounds(drawing)
                for pose in _poses(box, unit, figure):
                    spot = [pose(corner) for corner in box.grown(CLEARANCE).corners]
                    if self._is_blank(spot) and self._is_plainly_by(figure, around(spot), unit):
                        self.take(spot)
                        return warp(drawing, pose)
        return None

    def _is_blank(self, outline: Sequence[Point]) -> bool:
        if not all(self._page.contains(*corner) for corner in outline):
            return False
        corners = self._on_survey(outline)
        left, top, width, height = cv2.boundingRect(corners)
        patch = self._taken[top : top + height, left : left + width]
        return not patch[cv2.fillPoly(np.zeros_like(patch), [corners - (left, top)], (1,)) > 0].any()

    def _is_plainly_by(self, figure: Sequence[Point], spot: Box, size: float) -> bool:
        """Whether every other puzzle is much farther off."""
        own = spot.distance(around(figure))
        return all(spot.distance(around(other)) > 2 * (own + size) for other in self._figures if other != figure)

    def _on_survey(self, outline: Sequence[Point]) -> NDArray[np.int32]:
        return np.asarray(np.array(outline) // self._step, np.int32)


def _ink(page: Image.Image, step: int) -> NDArray[np.uint8]:
    """1 for each square of `step` pixels that has anything darker than the paper round it, or that is dark all over."""
    darkest = cv2.erode(np.asarray(page.convert("RGB")).min(axis=2), np.ones((step, step), np.uint8), anchor=(0, 0))
    tones = np.ascontiguousarray(darkest[::step, ::step])
    reach = max(tones.shape) // 4 | 1
    depth = cv2.morphologyEx(tones, cv2.MORPH_BLACKHAT, np.ones((reach, reach), np.uint8))
    grain = float(np.percentile(depth, 5))  # Of the barest paper, as most of the page may be tinted.
    contrast = min(LEAST_CONTRAST + 4 * grain, MOST_CONTRAST)
    ink = (depth > contrast) | (tones < 0.7 * np.percentile(tones, 90))
    return np.asarray(cv2.dilate(ink.astype(np.uint8), np.ones((3, 3), np.uint8)), np.uint8)


def _poses(box: Box, unit: float, figure: Sequence[Point]) -> Iterator[_Pose]:
    """The places to try round a figure, the nearest first: under it, to its right, over it and to its left."""
    a, b, c, d = (complex(*corner) for corner in figure)
    turn = cmath.rect(1, cmath.phase(b - a + c - d))
    body = around((z.real, z.imag) for z in (corner / turn for corner in (a, b, c, d)))
    width, height = box.width * unit, box.height * unit
    for gap in GAPS:
        ring = body.grown((gap + CLEARANCE) * unit)
        for share in (0.5, 0.0, 1.0):
            x, y = body.left + share * (body.width - width), body.top + share * (body.height - height)
            for left, top in ((x, ring.bottom), (ring.right, y), (x, ring.top - height), (ring.left - width, y)):
                yield _Pose(complex(left - box.left * unit, top - box.top * unit) * turn, unit * turn)
