"""Reads a bank of polyominoes, or a fleet, that stands by a grid."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from statistics import fmean
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.vision.freeform.tolerances import OFF_STEP, SAME, SPECK, are_alike
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.margins import ink_mask
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import SURROUNDINGS
from puzzlelens.vision.odds import LIKELY

ZOOM = 64  # Pixels a cell of the grid.
UNITS = (
    np.geomspace(1.15, 0.16, 90) * ZOOM
).tolist()  # The side of a shape's square or a ship's beam, the largest first.
LONGEST_SHAPE = 6  # Squares.
FRINGE = 0.6  # Cells, round what a glance finds.
SEAM = 5  # Pixels: the white lines within black shapes.
PAPER_SPAN, FLEET_REACH = 3, 4  # Cells of the grid: a width that no ink has, and the farthest that a fleet starts.
BANK_GAP = 3.5  # Beads or beams, between neighbouring shapes of a bank.
SAME_PITCH, BEAD_CORE = 0.1, 0.75  # Shares of the distance between beads, and of a bead's radius.
FEWEST_BEADS = 8
FEWEST_OF_A_SET = 5  # The fewest shapes in a set: there are five tetrominoes.
LEAST_HULL = 0.62  # Of its box: a pointed bow fills a little more.
SEGMENT_GAP, SEGMENT_PITCH, SHIP_END = 0.7, 1.06, 1 / 6  # Beams.
OUTLINE = 0.1  # Of a shape's square.
EMPTY, FULL = 0.17, 0.95  # The share of a square's middle that is inked.
SQUARE_CUT = 0.87  # The share of a whole square, or across a ship's end, that is inked unless it is rounded.


@dataclass(frozen=True, eq=False)
class Silhouette:
    box: Box
    mask: Pixels

    @cached_property
    def slanted(self) -> Pixels:
        """The mask turned by 45 degrees. Some pentominoes are printed on a corner, to look like their letters."""
        turned = Image.fromarray(self.mask).rotate(45, expand=True)
        return np.asarray(turned.crop(turned.getbbox()))


class Search(NamedTuple):
    """Where to look for a bank or a fleet."""

    taken: tuple[Box, ...] = ()
    """The parts of the page that hold prose or other grids."""
    reach: float = SURROUNDINGS - 0.5
    """Cells from the grid."""
    within: Callable[[Box], bool] | None = None


@per_figure
def shape_banks(figure: GridFigure, search: Search) -> list[tuple[Region, ...]]:
    """Groups of shapes of one size that stand together by the grid, the nearest first."""
    blots, grid = _blots_around(figure, search, SEAM)
    boxes, nearest = _nearest_bank(blots, grid)
    beaded = _beaded_banks(_blots_around(figure, search, 1)[0], grid)
    _, next_nearest = _nearest_bank([blot for blot in blots if blot.box not in boxes], grid)
    found = dict.fromkeys([*beaded, nearest, next_nearest])
    # A bank that is mostly single squares is really the cells of another grid.
    return [bank for bank in found if 2 * sum(len(shape) > 1 for shape in bank) > len(bank)]


def _beaded_banks(blots: list[Silhouette], grid: Box) -> list[tuple[Region, ...]]:
    """Reads a bank whose shapes are drawn as beads: separate squares or discs.

    Gives all its shapes, then each set of one size by itself, since a neighbour's bank may stand close.
    """
    parts = {blot.box: _beads(blot) for blot in blots}
    beads = [bead for found in parts.values() for bead in found]
    alike = max(([b for b in beads if are_alike(b.width, bead.width, SAME)] for bead in beads), key=len, default=[])
    cluster = _cluster(alike, grid, BANK_GAP * alike[0].width) if alike else []
    if any(_is_fused(box, bead) for box, found in parts.items() if not found for bead in cluster):
        return []
    shapes = _strung(sorted(cluster, key=grid.distance)) if len(cluster) >= FEWEST_BEADS else ()
    by_size = (tuple(shape for shape in shapes if len(shape) == size) for size in dict.fromkeys(map(len, shapes)))
    return [shapes, *(each for each in by_size if len(each) >= FEWEST_OF_A_SET)]


def _is_fused(blot: Box, bead: Box) -> bool:
    """Whether a blot beside a bead is several squares with no seam.

    It gives no beads, so its shape would be too small.
    """
    return blot.distance(bead) < SEAM and SAME * min(blot.width, blot.height) > bead.width


def _beads(blot: Silhouette) -> list[Box]:
    """The discs or squares that a blot falls into when it is eroded. Empty if any part is long."""
    depth = cv2.distanceTransform(np.pad(blot.mask, 1), cv2.DIST_L2, 3)
    radius = float(depth.max())
    _, _, stats, middles = cv2.connectedComponentsWithStats((depth > BEAD_CORE * radius).astype(np.uint8))
    if stats[1:, 2:4].max(initial=0) > radius:
        return []
    return [Box(x, y, x, y).grown(radius) for x, y in (middles[1:] + blot.box[:2]).tolist()]


def _strung(beads: list[Box]) -> tuple[Region, ...]:
    """Joins each bead to its nearest neighbours, to make shapes. Empty if that does not give a bank."""
    centres = np.array([complex(*bead.centre) for bead in beads])
    spans = centres - centres[:, None]
    pitch = np.median(np.where(spans == 0, np.inf, np.abs(spans)).min(1))
    is_next = np.maximum(abs(abs(spans) - pitch), np.minimum(abs(spans.real), abs(spans.imag))) < SAME_PITCH * pitch
    shapes, left = [], set(range(len(beads)))
    while left:
        group = [min(left)]
        for member in group:
            group += [other for other in np.flatnonzero(is_next[member]).tolist() if other not in group]
        left -= set(group)
        steps = (centres[group] - complex(centres[group].real.min(), centres[group].imag.min())) / pitch
        shapes.append(frozenset(Cell(round(step.imag), round(step.real)) for step in steps))
    return tuple(shapes) if len(shapes) > 1 and 2 < max(map(len, shapes)) <= 2 * LONGEST_SHAPE else ()


def _nearest_bank(blots: list[Silhouette], grid: Box) -> tuple[list[Box], tuple[Region, ...]]:
    banks = []
    for unit in UNITS:
        shapes = {
            blot.box: shape
            for blot in blots
            if (shape := _polyomino(blot.mask, unit) or _polyomino(blot.slanted, unit))
        }
        bank = _cluster(list(shapes), grid, 2 * unit + ZOOM / 2)
        if len(bank) > 1 and any(len(shapes[box]) > 1 for box in bank):
            banks.append((bank, tuple(shapes[box] for box in sorted(bank))))
    nearest = min((grid.distance(bank[0]) for bank, _ in banks), default=np.inf)
    # Of the units that explain the most shapes, the largest: any shape is also made of quarter squares.
    near = [each for each in banks if grid.distance(each[0][0]) < nearest + ZOOM / 2]
    return max(near, key=lambda each: len(each[0]), default=([], ()))


@per_figure
def fleets(figure: GridFigure, search: Search) -> list[tuple[Region, ...]]:
    """Up to two readings of the fleet by the grid, the fullest first.

    Ships may be whole or in segments, level or upright.
    """
    blots, grid = _blots_around(figure, search, SEAM)
    found = set()
    for is_upright in (False, True):
        hulls = {_turned(blot.box, is_upright): blot.mask.T if is_upright else blot.mask for blot in blots}
        hulls = {box: mask for box, mask in hulls.items() if mask.mean() > LEAST_HULL and SAME * box.width > box.height}
        anchor = _turned(grid, is_upright)
        for beam in {round(box.height) for box in hulls if box.height < UNITS[0]}:
            alike = [box for box in hulls if are_alike(box.height, beam, SAME)]
            while cluster := _cluster(alike, anchor, BANK_GAP * beam):  # The nearest may be the clues' noughts.
                lengths = _ships([Silhouette(box, hulls[box]) for box in cluster], beam)
                if len(lengths) > 2 and min(lengths) < max(lengths) <= LONGEST_SHAPE:
                    found.add(tuple(lengths))
                    break
                rest = [box for box in alike if box not in cluster]
                alike = rest if any(anchor.distance(box) < FLEET_REACH * ZOOM for box in rest) else []
    fullest = sorted(found, key=lambda lengths: (-sum(lengths), len(lengths), lengths))[:2]
    return [tuple(frozenset(Cell(0, col) for col in range(length)) for length in lengths) for lengths in fullest]


def _turned(box: Box, is_upright: bool) -> Box:
    return Box(box.top, box.left, box.bottom, box.right) if is_upright else box


def _ships(segments: list[Silhouette], beam: float) -> list[int]:
    """The lengths of the ships that segments make, the longest first. A ship ends where it is rounded, or at a gap."""
    lengths: list[int] = []
    rows = sorted({blot.box.centre[1] for blot in segments})
    last: Silhouette | None = None
    for blot in sorted(segments, key=lambda b: (min(y for y in rows if b.box.centre[1] - y < beam / 2), b.box.left)):
        box = blot.box
        runs_on = last and abs(last.box.top - box.top) < beam / 2 and 0 <= box.gaps(last.box)[0] < SEGMENT_GAP * beam
        if not (last and runs_on and _is_blunt(last.mask[:, ::-1]) and _is_blunt(blot.mask)):
            lengths.append(0)
        lengths[-1] += max(1, round(box.width / (SEGMENT_PITCH * box.height)))
        last = blot
    return sorted(lengths, reverse=True)


def _is_blunt(mask: Pixels) -> bool:
    """Whether a segment is cut square on its left."""
    return bool(mask[:, : max(2, int(SHIP_END * len(mask)))].mean(0).max() > SQUARE_CUT)


@per_figure
def _ink_around(figure: GridFigure, search: Search) -> tuple[Pixels, Box]:
    """A mask of the ink that may be a bank's, and its area in cells.

    A coarse picture finds that area first, for speed.
    """
    whole, free = figure.area(search.reach), replace(figure, others=(*search.taken, figure.box))
    area = (free.inked_part(whole) or figure.area(0)).grown(FRINGE)
    return ink_mask(figure.picture(area, ZOOM, ZOOM), PAPER_SPAN * ZOOM, is_clean=figure.typeset is not None), area


def _blots_around(figure: GridFigure, search: Search, gap: int) -> tuple[list[Silhouette], Box]:
    mask, area = _ink_around(figure, search)
    grid = Box(*(ZOOM * (side - start) for side, start in zip(figure.area(0), area[:2] * 2, strict=True)))

    def is_taken(blot: Silhouette) -> bool:
        x, y = figure.on_page(*(place / ZOOM + start for place, start in zip(blot.box.centre, area, strict=False)))
        is_elsewhere = search.within is not None and not search.within(Box(x, y, x, y))
        return is_elsewhere or any(box.contains(x, y) for box in search.taken)

    return [blot for blot in _solid_blots(mask, gap) if blot.box.distance(grid) > 0 and not is_taken(blot)], grid


def _solid_blots(mask: Pixels, gap: int) -> list[Silhouette]:
    blots = []
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((gap, gap), np.uint8))
    contours, family = cv2.findContours(closed, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for contour, (*_, parent) in zip(contours, family[0] if contours else [], strict=True):
        x, y, width, height = cv2.boundingRect(contour)
        is_whole = min(x, y) > 0 and x + width < mask.shape[1] and y + height < mask.shape[0]
        if parent < 0 and is_whole and UNITS[-1] < min(width, height) <= max(width, height) < LONGEST_SHAPE * ZOOM:
            solid = np.zeros((height, width), np.uint8)
            cv2.drawContours(solid, [contour], 0, 1, cv2.FILLED, offset=(-x, -y))
            blots.append(_dusted(solid, x, y))
    # A letter that names a shape from inside it is no shape.
    corners = np.array([blot.box for blot in blots]).reshape(-1, 4) * (1, 1, -1, -1)
    return list(compress(blots, (corners[:, None] >= corners).all(2).sum(1) == 1))


def _dusted(solid: Pixels, x: int, y: int) -> Silhouette:
    """The shape without any speck that touches it."""
    body = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((SPECK, SPECK), np.uint8), borderValue=0)
    left, top, width, height = cv2.boundingRect(body if body.sum() > FULL * solid.sum() else solid)
    box = Box(x + left, y + top, x + left + width, y + top + height)
    return Silhouette(box, solid[top : top + height, left : left + width])


def _polyomino(mask: Pixels, unit: float) -> Region | None:
    height, width = (side / unit - OUTLINE for side in mask.shape)
    rows, cols = round(height), round(width)
    is_whole = max(abs(height - rows), abs(width - cols)) <= OFF_STEP
    if not (is_whole and 1 <= min(rows, cols) <= max(rows, cols) <= LONGEST_SHAPE):
        return None
    parts = cv2.resize(mask.astype(np.float32), (cols * 8, rows * 8), interpolation=cv2.INTER_AREA)
    cover = parts.reshape(rows, 8, cols, 8)[:, 1:-1, :, 1:-1].mean((1, 3))
    cells = frozenset(Cell(int(row), int(col)) for row, col in np.argwhere(cover > 0.5))
    if len(cells) == rows * cols > 2 * LONGEST_SHAPE:  # Another grid.
        return None
    is_square_cut = parts.reshape(rows, 8, cols, 8).mean((1, 3))[cover > 0.5].min(initial=1) > SQUARE_CUT
    return cells if is_square_cut and not ((cover > EMPTY) & (cover < FULL)).any() else None


def _cluster(boxes: list[Box], grid: Box, reach: float) -> list[Box]:
    """The box nearest the grid, and all that are chained to it by gaps of under `reach`."""
    cluster = sorted(boxes, key=grid.distance)[:1]
    for member in cluster:
        cluster += [box for box in boxes if box not in cluster and box.distance(member) < reach]
    return cluster


def is_list_of_pairs(figure: GridFigure) -> bool:
    """Whether every two cells of a row stand in a box of their own, as in a list of dominoes to tick off."""
    halves = ([cell for cell in figure.cells if cell.col % 2 == parity] for parity in (0, 1))
    sides = [{way: fmean(figure.board.cage_sides(cell)[way] for cell in cells) for way in "NESW"} for cells in halves]
    left, right = sorted(sides, key=lambda each: each["E"])
    return min(left["W"], right["E"], left["N"], right["S"]) > LIKELY > max(left["E"], right["W"])
