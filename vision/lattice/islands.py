"""Fits lattices to circled numbers that stand on no grid, as Hashi's islands do. Points are complex numbers, x + iy."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.nets import Floats, Pixels

Points = NDArray[np.complexfloating[Any, Any]]
FEWEST_ISLANDS = 4
SMALLEST_RADIUS = 7  # Pixels.
ROUNDNESS = 0.9  # Of the area of an ellipse.
LARGEST_MARK = 0.4  # Of its circle's area.
FLATTEST = 0.72  # The ratio of a circle's axes, in perspective.
INK = 0.08  # Of the light round it.
INSCRIBED = 0.6  # Of a disc's width: the square that its mark stands in.
DARK_MARK, LEAST_MARK = 0.7, 20  # A share of the disc's light, less grey levels.
SIZE_TOLERANCE = 1.25
IN_LINE = 0.5  # Radii between islands of one row.
OFF_LATTICE = 0.2  # Cells.
WIDEST_GAP = 2.7  # Of the usual distance to the nearest island.
MOST_SKEW = 0.17  # A slope.


def find_island_lattices(pixels: Pixels, area: Box | None = None) -> list[Lattice]:
    """One for each figure, with the centres of its cells on the circles."""
    left, top, right, bottom = (max(0, round(side)) for side in area or (0, 0, *pixels.shape[::-1]))
    centres, radii = _circled_marks(pixels[top:bottom, left:right])
    lattices: list[Lattice] = []
    while len(radii) >= FEWEST_ISLANDS:
        alike = np.abs(np.log(radii / radii[:, None])) < np.log(SIZE_TOLERANCE)
        group = alike[alike.sum(1).argmax()]
        lattices += _figures(centres[group], float(np.median(radii[group])))
        centres, radii = centres[~group], radii[~group]
    return [lattice.moved(1, left, top) for lattice in lattices]


def _circled_marks(pixels: Pixels) -> tuple[Points, Floats]:
    """The centres and radii of light and of dark discs with a mark in them."""
    found: dict[complex, float] = {}
    if min(pixels.shape) > 2 * SMALLEST_RADIUS:
        smooth = cv2.GaussianBlur(pixels, (3, 3), 0.6)
        is_ink = smooth < (1 - INK) * cv2.blur(pixels, (max(25, max(pixels.shape) // 30),) * 2)
        outlines, tree = cv2.findContours(is_ink.astype(np.uint8), cv2.RETR_TREE, cv2.CHAIN_APPROX_NONE)
        for mark, parent in zip(outlines, tree[0, :, 3] if outlines else (), strict=True):
            # Bridges leave the inside of a ring round. The letter O is a dark disc with a round mark.
            around = len(outlines[parent]) if parent >= 0 else 0
            if 6 * SMALLEST_RADIUS < around < 6 * len(mark) and _is_round(outlines[parent]):
                (x, y), axes, _ = cv2.fitEllipse(outlines[parent])
                if cv2.contourArea(mark) < LARGEST_MARK * cv2.contourArea(outlines[parent]) and not _is_round(
                    mark, 0.5
                ):
                    found[complex(x, y)] = sum(axes) / 4
        for outline, child in zip(outlines, tree[0, :, 2] if outlines else (), strict=True):
            if child < 0 and len(outline) > 6 * SMALLEST_RADIUS and _is_round(outline):  # A grey disc is ink too.
                (x, y), axes, _ = cv2.fitEllipse(outline)
                middle = cv2.getRectSubPix(smooth, (round(min(axes) * INSCRIBED),) * 2, (x, y))
                if middle.min() < DARK_MARK * np.median(middle) - LEAST_MARK:
                    found[complex(x, y)] = sum(axes) / 4
    return np.array(list(found), complex), np.array(list(found.values()))


def _is_round(outline: NDArray[Any], flattest: float = FLATTEST) -> bool:
    """Whether it covers as much of its box as an ellipse does, and is as smooth."""
    sides, area = cv2.minAreaRect(outline)[1], cv2.contourArea(outline)
    if min(sides) <= flattest * max(sides):
        return False
    fills_box = ROUNDNESS < area / (np.pi / 4 * sides[0] * sides[1]) < 1 / ROUNDNESS
    return fills_box and area > ROUNDNESS * cv2.contourArea(cv2.convexHull(outline))


def _figures(centres: Points, radius: float) -> Iterator[Lattice]:
    """Splits the islands until each part fits a lattice."""
    if len(centres) < FEWEST_ISLANDS:
        return
    spans = centres - centres[:, None]
    distances = np.where(spans == 0, np.inf, np.abs(spans))
    level = _levelled(centres, spans, distances)
    cuts = [(np.diff(np.sort(along)), along) for along in (level.real, level.imag)]
    gaps, along = max(cuts, key=lambda cut: cut[0].max())
    first = next((half for _, along in cuts if (half := _copied_half(level, along, radius)) is not None), None)
    is_one = first is None and gaps.max() < WIDEST_GAP * np.median(distances.min(1))
    if is_one and (lattice := _fitted(centres, level, radius)):
        yield lattice
        return
    first = along <= np.sort(along)[gaps.argmax()] if first is None else first
    yield from _figures(centres[first], radius)
    yield from _figures(centres[~first], radius)


def _levelled(centres: Points, spans: Points, distances: Floats) -> Points:
    """With rows level and columns upright, though perspective makes them converge."""
    near = spans[distances <= 2.5 * np.median(distances.min(1))]
    angles = np.angle(near**4)
    agreeing = np.cos(angles - angles[:, None]) > np.cos(2 * MOST_SKEW)
    # Islands in a chequer pattern are nearest diagonally, so a figure is taken to stand within 30 degrees of upright.
    usual = agreeing[(agreeing.sum(1) * (np.abs(angles) < np.radians(4 * 30))).argmax()]
    level = (centres - centres.mean()) * np.exp(-0.25j * np.angle(np.exp(1j * angles[usual]).sum()))
    for _ in range(2):
        spans = level - level[:, None]
        ahead = np.where(np.abs(spans.imag) < MOST_SKEW * spans.real, spans.real + 8 * np.abs(spans.imag), np.inf)
        starts = np.flatnonzero(np.isfinite(ahead.min(1)))
        steps = spans[starts, ahead[starts].argmin(1)]
        slopes, heights = steps.imag / steps.real, level[starts].imag
        rises, drops = (np.subtract.outer(values, values) for values in (slopes, heights))
        if (apart := drops > np.median(distances.min(1))).any():
            fan = np.median(rises[apart] / drops[apart])
            level = level - 1j * level.real * (np.median(slopes - fan * heights) + fan * level.imag)
        level = 1j * level.conjugate()
    return np.asarray(level, complex)


def _copied_half(level: Points, along: Floats, radius: float) -> NDArray[np.bool_] | None:
    """A puzzle and its solution may stand as close as two of their columns do."""
    first = along < np.median(along)
    if 2 * first.sum() != len(level) or first.sum() < 1.5 * FEWEST_ISLANDS:
        return None
    one, other = (level[half] - level[half].mean() for half in (first, ~first))
    is_apart = along[~first].min() - along[first].max() > 2.5 * radius
    return first if is_apart and np.abs(one - other[:, None]).min(1).max() < radius else None


def _indices(along: Floats, radius: float) -> NDArray[np.int_]:
    """Counts each island's line from the first, with the lines that hold none."""
    order = np.argsort(along)
    lines = np.r_[0, np.cumsum(np.diff(along[order]) > IN_LINE * radius)]
    gaps = np.diff(np.bincount(lines, along[order]) / np.bincount(lines))
    if not len(gaps):
        return np.zeros(len(along), int)
    unit = np.median(gaps[gaps < 1.3 * gaps.min()])
    if unit > 2 * radius and np.abs(gaps / unit - np.round(gaps / unit)).max() > 1.5 * OFF_LATTICE:
        unit /= 2
    return np.asarray(np.r_[0, np.cumsum(np.round(gaps / unit))][lines][np.argsort(order)], int)


def _fitted(centres: Points, level: Points, radius: float) -> Lattice | None:
    places = np.stack([_indices(along, radius) for along in (level.real, level.imag)], 1)
    (cols, rows), seen = places.max(0) + 1, np.stack([centres.real, centres.imag], 1)
    shares_a_line = ((places[:, None] == places).any(2).sum(1) > 1).all()
    if min(rows, cols) < 2 or not shares_a_line or (view := cv2.findHomography(places + 0.5, seen)[0]) is None:
        return None
    corners = np.stack(np.meshgrid(np.arange(cols + 1.0), np.arange(rows + 1.0)), 2)
    lattice = Lattice(
        np.asarray(cv2.perspectiveTransform(corners, view), np.float32), np.ones((rows, cols), np.float32)
    )
    misses = np.linalg.norm(cv2.perspectiveTransform(places[None] + 0.5, view)[0] - seen, axis=1)
    return lattice if misses.max() < OFF_LATTICE * lattice.pitch and lattice.pitch > radius else None
