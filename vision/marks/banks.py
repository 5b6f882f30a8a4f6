"""Reads a bank of polyominoes that stands by a grid."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.geometry import Cell, Region
from puzzlelens.vision.marks.figure import SURROUNDINGS, GridFigure
from puzzlelens.vision.marks.margins import ink_mask
from puzzlelens.vision.nets import Pixels

ZOOM = 64
UNITS = np.geomspace(1.15, 0.16, 90) * ZOOM  # The side of a shape's square, from the largest that is tried.
LONGEST_SHAPE = 6


class Blot(NamedTuple):
    box: Box
    mask: Pixels


@lru_cache(maxsize=2)
def shape_bank(figure: GridFigure) -> tuple[Region, ...]:
    """The shapes of one size that stand together nearest the grid."""
    margin = SURROUNDINGS - 0.5
    mask = ink_mask(figure.picture(figure.area(margin), ZOOM, ZOOM), 3 * ZOOM)
    grid = Box(*(ZOOM * (side + margin) for side in figure.area(0)))
    blots = [blot for blot in _solid_blots(mask) if blot.box.distance(grid) > 0]
    banks = []
    for unit in UNITS:
        shapes = {blot.box: shape for blot in blots if (shape := _polyomino(blot.mask, unit))}
        bank = _cluster(list(shapes), grid, 2 * unit + ZOOM / 2)
        if any(len(shapes[box]) > 1 for box in bank):
            banks.append((min(map(grid.distance, bank)), [shapes[box] for box in sorted(bank)]))
    nearest = min((distance for distance, shapes in banks if len(shapes) > 1), default=np.inf)
    # Of the units that explain the most shapes, the largest: any shape is also made of quarter squares.
    near = [shapes for distance, shapes in banks if distance < nearest + ZOOM / 2]
    return tuple(max(near, key=lambda shapes: len(shapes))) if near else ()


def _solid_blots(mask: Pixels) -> list[Blot]:
    blots = []
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))  # Black shapes have white lines.
    contours, family = cv2.findContours(closed, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for contour, (*_, parent) in zip(contours, family[0] if contours else [], strict=True):
        x, y, width, height = cv2.boundingRect(contour)
        is_whole = min(x, y) > 0 and x + width < mask.shape[1] and y + height < mask.shape[0]
        if parent < 0 and is_whole and UNITS[-1] < min(width, height) <= max(width, height) < LONGEST_SHAPE * ZOOM:
            solid = np.zeros((height, width), np.uint8)
            cv2.drawContours(solid, [contour], 0, 1, cv2.FILLED, offset=(-x, -y))
            blots.append(Blot(Box(x, y, x + width, y + height), solid))
    # A letter that names a shape from inside it is no shape.
    return [
        b
        for b in blots
        if not any(o is not b and o.box.contains(*b.box[:2]) and o.box.contains(*b.box[2:]) for o in blots)
    ]


def _polyomino(mask: Pixels, unit: float) -> Region | None:
    spans = (np.array(mask.shape) - 0.1 * unit) / unit
    rows, cols = np.round(spans).astype(int).tolist()
    if not 1 <= min(rows, cols) <= max(rows, cols) <= LONGEST_SHAPE or np.abs(spans - (rows, cols)).max() > 0.16:
        return None
    parts = cv2.resize(mask.astype(np.float32), (cols * 8, rows * 8), interpolation=cv2.INTER_AREA)
    cover = parts.reshape(rows, 8, cols, 8)[:, 1:-1, :, 1:-1].mean((1, 3))
    cells = frozenset(Cell(int(row), int(col)) for row, col in np.argwhere(cover > 0.5))
    if len(cells) == rows * cols > 2 * LONGEST_SHAPE:  # Another grid.
        return None
    is_square_cut = parts.reshape(rows, 8, cols, 8).mean((1, 3))[cover > 0.5].min(initial=1) > 0.88
    return cells if is_square_cut and not ((cover > 0.17) & (cover < 0.95)).any() else None


def _cluster(boxes: list[Box], grid: Box, reach: float) -> list[Box]:
    cluster = sorted(boxes, key=grid.distance)[:1]
    for member in cluster:
        cluster += [box for box in boxes if box not in cluster and box.distance(member) < reach]
    return cluster
