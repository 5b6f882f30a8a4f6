"""Fits lattices to circles or boxes that stand on no grid, as in Hashi. Points are complex numbers, x + iy."""

from collections.abc import Iterator
from math import prod
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.lattice.outlines import SMALLEST_RADIUS, Spots, boxes, circled_marks
from puzzlelens.vision.nets import Floats

Centres = NDArray[np.complexfloating[Any, Any]]
FEWEST_ISLANDS = 4
MOST_BOXES = 400
BOXES_APART, NEARLY_FULL = 1.3, 0.85  # The least pitch, in a box's widths, and the share of the boxes that are seen.
SIZE_TOLERANCE = 1.25
IN_LINE = 0.5  # The most that the islands of one row are out of line, in radii.
OFF_LATTICE = 0.2  # Cells.
WIDEST_GAP = 2.7  # Of the usual distance to the nearest island.
MOST_SKEW = 0.17  # A slope.


def find_island_lattices(pixels: Pixels, area: Box | None = None) -> list[Lattice]:
    """Finds a lattice for each figure of circled numbers, with the centres of its cells on the circles."""
    left, top, right, bottom = (max(0, round(side)) for side in area or (0, 0, *pixels.shape[::-1]))
    part = pixels[top:bottom, left:right]
    groups = _by_size(circled_marks(part) if min(part.shape) > 2 * SMALLEST_RADIUS else {})
    return [lattice.moved(1, left, top) for centres, radius in groups for lattice in _figures(centres, radius)]


def find_box_lattices(pixels: Pixels) -> list[Lattice]:
    """Finds a lattice for each full array of boxes that stand apart."""
    return [
        lattice
        for centres, radius in _by_size(boxes(pixels))
        if len(centres) <= MOST_BOXES
        for lattice in _figures(centres, radius)
        if lattice.pitch > 2 * radius * BOXES_APART
        and min(lattice.rows, lattice.cols) >= FEWEST_ISLANDS
        and sum(lattice.box.contains(each.real, each.imag) for each in centres) > NEARLY_FULL * lattice.scores.size
    ]


def _by_size(spots: Spots) -> Iterator[tuple[Centres, float]]:
    centres, radii = np.array(list(spots), complex), np.array(list(spots.values()))
    while len(radii) >= FEWEST_ISLANDS:
        alike = np.abs(np.log(radii / radii[:, None])) < np.log(SIZE_TOLERANCE)
        group = alike[alike.sum(1).argmax()]
        yield centres[group], float(np.median(radii[group]))
        centres, radii = centres[~group], radii[~group]


def _figures(centres: Centres, radius: float) -> Iterator[Lattice]:
    """Fits a lattice to the islands. If they are several figures, or none fits, splits them and tries each part."""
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


def _levelled(centres: Centres, spans: Centres, distances: Floats) -> Centres:
    """Moves the centres so that rows are level and columns upright, though perspective makes them converge."""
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


def _copied_half(level: Centres, along: Floats, radius: float) -> NDArray[np.bool_] | None:
    """A mask of the first half of the islands, if the second half is a copy of it.

    That separates a puzzle from its solution, however close they stand.
    """
    first = along < np.median(along)
    if 2 * first.sum() != len(level) or first.sum() < 1.5 * FEWEST_ISLANDS:
        return None
    one, other = (level[half] - level[half].mean() for half in (first, ~first))
    is_apart = along[~first].min() - along[first].max() > 2.5 * radius
    if len(level) == prod(_indices(each, radius).max() + 1 for each in (level.real, level.imag)):
        return None  # The two halves of any full array are alike.
    return first if is_apart and np.abs(one - other[:, None]).min(1).max() < radius else None


def _indices(along: Floats, radius: float) -> NDArray[np.int_]:
    """Each island's row or column number, from its position `along` that axis. Empty rows or columns are counted."""
    order = np.argsort(along)
    lines = np.r_[0, np.cumsum(np.diff(along[order]) > IN_LINE * radius)]
    gaps = np.diff(np.bincount(lines, along[order]) / np.bincount(lines))
    if not len(gaps):
        return np.zeros(len(along), int)
    unit = np.median(gaps[gaps < 1.3 * gaps.min()])
    if unit > 2 * radius and np.abs(gaps / unit - np.round(gaps / unit)).max() > 1.5 * OFF_LATTICE:
        unit /= 2
    return np.asarray(np.r_[0, np.cumsum(np.round(gaps / unit))][lines][np.argsort(order)], int)


def _fitted(centres: Centres, level: Centres, radius: float) -> Lattice | None:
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
