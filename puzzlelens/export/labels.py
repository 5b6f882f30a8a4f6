"""The label that carries a puzzle's code, and the search for blank paper to put it on."""

import cmath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageOps

from puzzlelens.draw.marks import Drawing, Lettering, Paint, Point, around, bounds, polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import warp
from puzzlelens.export.findings import LabelLine
from puzzlelens.ingest.page import Box

SURVEY_PIXELS = 800
INK_CONTRAST = 30
"""Grey levels between ink and the paper near it."""
# A place costs its distance from the figure in type sizes, and these for all of it on ink or on a figure.
INK_COST = 150
FIGURE_COST = 600
SHRINK_COST = 2.5


def label(lines: Sequence[LabelLine]) -> Drawing:
    """A boxed text whose type size is the unit."""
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
    def __init__(self, page: Image.Image, *, may_grow: bool) -> None:
        grey = np.asarray(ImageOps.contain(page, (SURVEY_PIXELS, SURVEY_PIXELS), Image.Resampling.BOX).convert("L"))
        ink = cv2.absdiff(grey, cv2.medianBlur(grey, 31)) > INK_CONTRAST
        self._cost = cv2.dilate(ink.astype(np.uint8), np.ones((3, 3), np.uint8)).astype(np.float32) * INK_COST
        self._scale = grey.shape[1] / page.width
        self._page = Box(0, 0, *page.size)
        self._foot = float(page.height) if may_grow else None

    def take(self, outline: Sequence[Point]) -> None:
        cv2.fillPoly(self._cost, [np.rint(np.array(outline) * self._scale).astype(np.int32)], (FIGURE_COST,))

    def place(self, drawing: Drawing, size: float, figure: Sequence[Point]) -> Drawing:
        """The drawing as near the figure as blank paper allows, and turned as the figure is."""
        box = bounds(drawing)
        priced = ((self._price(pose, box) + cost, pose) for cost, pose in self._poses(box, size, figure))
        cost, pose = min(priced, key=lambda choice: choice[0])
        if self._foot is not None and cost > INK_COST / 5:
            size = min(size, 0.9 * self._page.width / box.width)
            left = (self._page.width - box.width * size) / 2
            pose = _Pose(complex(left - box.left * size, self._foot + (0.5 - box.top) * size), size)
            self._foot += (box.height + 0.5) * size
        self.take([pose(corner) for corner in box.corners])
        return warp(drawing, pose)

    def _poses(self, box: Box, size: float, figure: Sequence[Point]) -> Iterator[tuple[float, _Pose]]:
        a, b, c, d = (complex(*corner) for corner in figure)
        turn = cmath.rect(1, cmath.phase(b - a + c - d))
        body = around((z.real, z.imag) for z in (corner / turn for corner in (a, b, c, d)))
        for shrunk, unit in enumerate((size, 0.75 * size)):
            width, height = box.width * unit, box.height * unit
            for gap in (0.4, 0.8, 1.3, 2, 3, 4, 5.5, 7, 9, 12):
                ring = body.grown(gap * size)
                for aside, share in ((0.0, 0.5), (0.3, 0.0), (0.3, 1.0)):
                    x, y = body.left + share * (body.width - width), body.top + share * (body.height - height)
                    spots = (x, ring.bottom), (ring.right, y), (x, ring.top - height), (ring.left - width, y)
                    for rank, (left, top) in enumerate(spots):
                        pose = _Pose(complex(left - box.left * unit, top - box.top * unit) * turn, unit * turn)
                        yield gap + aside + 0.4 * rank + SHRINK_COST * shrunk, self._on_page(pose, box)

    def _on_page(self, pose: _Pose, box: Box) -> _Pose:
        spot = around(pose(corner) for corner in box.grown(0.2).corners)
        dx = max(-spot.left, min(0, self._page.right - spot.right))
        dy = max(-spot.top, min(0, self._page.bottom - spot.bottom))
        return _Pose(pose.origin + complex(dx, dy), pose.unit)

    def _price(self, pose: _Pose, box: Box) -> float:
        across, down = np.meshgrid(np.linspace(box.left, box.right, 48), np.linspace(box.top, box.bottom, 10))
        samples = (pose.origin + pose.unit * (across + 1j * down)) * self._scale
        rows = samples.imag.astype(int).clip(0, self._cost.shape[0] - 1)
        cols = samples.real.astype(int).clip(0, self._cost.shape[1] - 1)
        return float(self._cost[rows, cols].mean())
