"""Takes a mobile's ink apart into bodies, rods and strings. Its picture is level, and scaled by its bodies."""

from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.freeform.blots import PAPER, tones
from puzzlelens.vision.freeform.tolerances import (
    ALIKE,
    SAME,
    SPECK,
)
from puzzlelens.vision.nets import Floats

RADIUS = 22  # Pixels. The picture is scaled so that the largest disc in any body has this radius.
SMALLEST_BODY = 0.45  # Of a load's radius.
REGROWTH = 1.2  # Grows a body back from its core, in smallest radii. Over 1, to take in the corners.
ROD_FRINGE = 0.15 * RADIUS
OVERHANG, BEAD = 4, 3  # Thicknesses of a rod: its least length beyond a gap under it, and the widest hole in a bead.


class Body(NamedTuple):
    """A shape that holds a weight, or waits for one."""

    x: float
    y: float
    radius: float
    box: Box

    def hangs_right_on(self, upper: "Body") -> bool:
        """Whether it is hooked under that one, with no string to be seen between them."""
        is_plumb = self.y > upper.y and abs(self.x - upper.x) < upper.radius / 2
        return is_plumb and self.box.top - upper.box.bottom < RADIUS / 2


class Bar(NamedTuple):
    """A rod as it is drawn."""

    left: int
    right: int
    course: NDArray[np.float64]
    """The y of its middle at each x from left to right, since paper bends."""
    thickness: float

    def y(self, x: float) -> float:
        return float(self.course[min(max(round(x), self.left), self.right) - self.left])

    def passes_through(self, body: Body) -> bool:
        is_level = abs(self.y(body.x) - body.y) < body.radius + self.thickness / 2
        return is_level and self._spans(body)

    def touches(self, body: Body) -> bool:
        """Whether the body sits on the rod or right under it, with no string between them."""
        reach = self.thickness / 2 + 2 * ROD_FRINGE
        return body.box.top - reach < self.y(body.x) < body.box.bottom and self._spans(body)

    def _spans(self, body: Body) -> bool:
        return self.left - body.radius / 2 < body.x < self.right + body.radius / 2


class Strand(NamedTuple):
    """What is left of the ink between bars and bodies: a string, a tick, or a fulcrum's sign."""

    ends: dict[int, float]
    """The x at which it touches each bar, by the bar's index."""
    bodies: set[int]
    box: Box
    area: int
    is_shape: bool
    """Whether it is hollow or broad, as no string or tick is."""


@dataclass(frozen=True)
class Parts:
    bodies: list[Body]
    bars: list[Bar]
    strands: list[Strand]

    @classmethod
    def of(cls, mask: Pixels, pixels: Pixels, load_radius: float) -> "Parts":
        solid = filled(mask)
        bodies, owners = _bodies(solid, SMALLEST_BODY * load_radius)
        bars = _bars(solid, owners > 0)
        is_load = [not _is_fulcrum(body, bars, pixels, load_radius) for body in bodies]
        renumbered = np.array([0, *(np.cumsum(is_load) * is_load)], np.int32)
        return cls(list(compress(bodies, is_load)), bars, _strands(mask, solid, bars, renumbered[owners]))


def filled(mask: Pixels) -> Pixels:
    """The mask with its outlines made solid, but for the gaps that are shut in under a rod."""
    solid = mask.copy()
    contours, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for contour, (*_, parent) in zip(contours, family[0] if contours else [], strict=True):
        if parent >= 0 and not _is_under_rod(mask, *cv2.boundingRect(contour)[:3]):
            cv2.drawContours(solid, [contour], 0, (1,), cv2.FILLED)
    return solid


def _is_under_rod(mask: Pixels, x: int, y: int, width: int) -> bool:
    """Whether a hole has a flat roof that runs on past its walls. A hollow bead is too narrow to count."""
    gaps = np.flatnonzero(np.pad(mask[max(0, y - 2) : y + 2].max(0), 1) == 0) - 1
    start, end = gaps[gaps <= x].max(), gaps[gaps > x].min()
    thickness = np.median(np.cumprod(mask[y::-1, x : x + width], 0).sum(0))
    runs_on = end >= x + width and end - start > SAME * width + OVERHANG * thickness
    return bool(runs_on and width > BEAD * thickness + SPECK)


def depths(solid: Pixels) -> Floats:
    return np.asarray(cv2.distanceTransform(np.pad(solid, 1), cv2.DIST_L2, 5)[1:-1, 1:-1], np.float32)


def _bodies(solid: Pixels, smallest: float) -> tuple[list[Body], NDArray[np.int32]]:
    """The shapes that hold a disc of the smallest radius, and a map of their pixels, numbered from 1."""
    from skimage.measure import regionprops

    depth = depths(solid)
    _, cores = cv2.connectedComponents((depth > smallest).astype(np.uint8))
    bodies: list[Body] = []
    owners, margin = np.zeros(solid.shape, np.int32), round(REGROWTH * smallest)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * margin + 1, 2 * margin + 1))
    for core in regionprops(cores, depth):
        (top, left, bottom, right), (y, x) = core.bbox, map(float, core.centroid)
        bodies.append(Body(x, y, float(core.intensity_max), Box(left, top, right, bottom).grown(smallest)))
        area = np.s_[max(0, top - margin) : bottom + margin, max(0, left - margin) : right + margin]
        grown = cv2.dilate((cores[area] == core.label).astype(np.uint8), disc)
        owners[area][(grown > 0) & (solid[area] > 0)] = core.label
    return bodies, owners


def _bars(solid: Pixels, in_body: NDArray[np.bool_]) -> list[Bar]:
    """The level runs of ink that are longer than any body is wide, and that lie partly outside the bodies."""
    from skimage.measure import regionprops

    level = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((1, 2 * RADIUS + 1), np.uint8))
    bars = []
    for rod in regionprops(cv2.connectedComponents(level)[1]):
        (top, left, bottom, right), run = rod.bbox, rod.image
        bare = np.flatnonzero(~(run & in_body[rod.slice]).any(0))
        if len(bare) > RADIUS:
            thickness = run[:, bare].sum(0)
            middles = top + np.arange(bottom - top) @ run[:, bare] / thickness
            course = cv2.blur(np.interp(np.arange(right - left), bare, middles)[None], (2 * RADIUS + 1, 1))[0]
            bars.append(Bar(left, right - 1, np.asarray(course, float), float(np.median(thickness))))
    return bars


def _is_fulcrum(body: Body, bars: list[Bar], pixels: Pixels, load_radius: float) -> bool:
    """Whether a body is a fulcrum's sign, not a load: it is on a rod, and is smaller than a load or else all black."""
    x, y, reach = round(body.x), round(body.y), round(body.radius / 2)
    is_black = tones(pixels[y - reach : y + reach, x - reach : x + reach])[1] < PAPER / 2
    return any(bar.passes_through(body) for bar in bars) and (is_black or ALIKE * body.radius < load_radius)


def _strands(mask: Pixels, solid: Pixels, bars: list[Bar], owners: NDArray[np.int32]) -> list[Strand]:
    on_bar = np.zeros(solid.shape, np.int32)
    for number, bar in enumerate(bars, 1):
        for x in range(bar.left, bar.right + 1):
            middle, half = bar.y(x), bar.thickness / 2 + ROD_FRINGE
            on_bar[max(0, round(middle - half)) : round(middle + half) + 1, x] = number
    rest = np.asarray((solid > 0) & (on_bar == 0) & (owners == 0), np.uint8)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(rest)
    strands = []
    for label in range(1, count):
        x, y, width, height, size = stats[label].tolist()
        area = np.s_[max(0, y - 1) : y + height + 1, max(0, x - 1) : x + width + 1]
        rim = cv2.dilate((labels[area] == label).astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
        ends = {
            int(number) - 1: area[1].start + float(np.nonzero(rim & (on_bar[area] == number))[1].mean())
            for number in np.unique(on_bar[area][rim])
            if number
        }
        touched = {int(number) - 1 for number in np.unique(owners[area][rim]) if number}
        is_shape = (mask[area][labels[area] == label] == 0).sum() > SPECK**2 or (width > RADIUS and height > SPECK)
        strands.append(Strand(ends, touched, Box(x, y, x + width, y + height), size, bool(is_shape)))
    return strands
