"""Finds the arrows round a grid that mark its rows, columns and grid lines for the answer code."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.solve.answers.rule import Marker
from puzzlelens.solve.grid.geometry import Side
from puzzlelens.solve.layers import Bridges, NumberList, Outside
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.alphabet import ARROWS
from puzzlelens.vision.marks.additions import is_written_on
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.inks import OTHER_COLOUR
from puzzlelens.vision.marks.margins import ink_mask
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import ANTICLOCKWISE
from puzzlelens.vision.odds import CERTAIN, SURE
from puzzlelens.vision.tolerances import CENTRED, MOSTLY, NEARLY_ALL

ZOOM = 48
# In cells:
MARKER_REACH = 1.6  # Between the grid, or its outside clues, and an arrow's tip.
WIDEST_GAP = 2.3  # Of bare paper. What lies beyond belongs to something else.
LIST_REACH = 4  # What a list of clues may take up.
TAIL_ROOM, END_ROOM = 1.5, 1  # Looked at behind the tips and past the corners.
OFF_CENTRE, OFF_LINE = 0.25, 0.15  # How far a tip may be from the middle of a row, or from a grid line.
OUT_OF_LINE = 0.3  # How much the tips on one side may differ in their distance from the grid.
LABEL_REACH = 1.3  # Behind an arrow.
ISLAND_RADIUS = 0.3
LARGEST_LETTER = 0.45
FRONT = 0.6  # The part of a marker that is arrow, whatever label joins it.
# As shares:
ALIKE = 0.6  # Of the broadest marker.
SYMMETRIC = 0.92  # Of the front that has its mirror image.
LETTER_GAP = 0.7  # Of a letter's breadth, to its neighbour.
INKED = 0.12  # Of the place where a head would be.
WHOLE_SHAPE = 0.8  # A glyph's size against the shape that it explains.
LIKE_AN_ARROW = 0.8  # The correlation with an arrow that was found.


@dataclass(frozen=True, eq=False)
class MarkerArrow:
    marker: Marker
    area: Box
    """The arrow and the room for its label, in the figure's cells."""
    tip: float
    """The x of its tip in the strip, in pixels."""
    shape: Pixels
    head: tuple[float, float]
    """The middle of its head, in the page's pixels."""


class MarkerArrows(NamedTuple):
    found: tuple[MarkerArrow, ...]
    """Rows from the top, then columns from the left."""
    are_sure: bool
    """If not, one may be false, or may have been missed."""


@per_figure
def find_arrows(figure: GridFigure, kind: type[Puzzle], prose: tuple[Box, ...] = ()) -> MarkerArrows:
    """Finds the marker arrows on all four sides.

    Shapes in the `prose` above or below the grid are skipped, since a letter may come to a point too.
    """
    inked = (quarters for quarters, side in enumerate(ANTICLOCKWISE) if _may_have_arrows(figure, kind, side))
    strips = [_Strip(figure, kind, quarters, prose if quarters % 2 else ()) for quarters in inked]
    # A figure's markers are of one size, so a much smaller point is a letter or a speck.
    least = ALIKE * max((len(shape) for strip in strips for *_, shape in strip.points), default=0)
    sides = [strip.arrows(least) for strip in strips]
    found = sorted(
        (arrow for side in sides for arrow in side.found), key=lambda a: (a.marker.axis == "column", a.marker.number)
    )
    bare = [strip for strip, side in zip(strips, sides, strict=True) if found and not side.found]
    is_one_missed = any(strip.has_the_like_of(found[0]) for strip in bare)
    return MarkerArrows(
        tuple(found), all(side.are_sure for side in sides) and not is_one_missed and _are_alike(found, figure)
    )


def _may_have_arrows(figure: GridFigure, kind: type[Puzzle], side: Side) -> bool:
    """Whether a side is worth searching. On a clean page, most have no ink but the text layer's."""
    reach = kind.answer.ring + MARKER_REACH + _clue_bands(kind)
    return isinstance(kind.answer, Bridges) or figure.has_untyped_ink(figure.margin(side, reach))


@cache
def _clue_bands(kind: type[Puzzle]) -> int:
    """How many cells its outside clues may take up."""
    parts = (kind, *kind.constraint_kinds)
    outside = [[each for each in part.declared().values() if isinstance(each, Outside)] for part in parts]
    return max(sum(LIST_REACH if isinstance(each.token, NumberList) else 1 for each in part) for part in outside)


def _are_alike(arrows: Sequence[MarkerArrow], figure: GridFigure) -> bool:
    """Whether the arrows have one shape and one colour, as printed markers do. An odd one may be a player's."""
    side = min((min(arrow.shape.shape) for arrow in arrows), default=0)
    heads = [_filled(arrow.shape)[(len(arrow.shape) - side) // 2 :][:side, -side:] for arrow in arrows]
    hues = [figure.hue_at(arrow.head, OFF_CENTRE) for arrow in arrows]
    is_one_shape = all((head & heads[0]).sum() > ALIKE * (head | heads[0]).sum() for head in heads)
    return is_one_shape and all(math.dist(hue, hues[0]) < OTHER_COLOUR for hue in hues)


def _filled(shape: Pixels) -> Pixels:
    outlines, _ = cv2.findContours(shape, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.drawContours(np.zeros_like(shape), outlines, -1, 1, cv2.FILLED), np.uint8)


class _Strip:
    """The ink beside one side of a grid, turned so that the side is the left one."""

    def __init__(self, figure: GridFigure, kind: type[Puzzle], quarters: int, prose: tuple[Box, ...]) -> None:
        self.figure, self.side, self.ring, self.prose = figure, ANTICLOCKWISE[quarters], kind.answer.ring, prose
        bands = _clue_bands(kind)
        self.has_clues = bands > 0
        turned = figure.trimmed(*[-self.ring] * 4).turned(quarters)
        self.turned, self.count = turned, turned.rows
        self.area = Box(-MARKER_REACH - bands - TAIL_ROOM, -END_ROOM, 0.5, self.count + END_ROOM)
        picture = turned.picture(self.area, ZOOM, ZOOM)
        self.mask = ink_mask(picture, 2 * ZOOM, is_clean=figure.typeset is not None)
        end = -round((0.5 + CENTRED) * ZOOM)
        if isinstance(kind.answer, Bridges):  # With no frame in the way, an arrow may reach as far as an island.
            self.mask[:, end:] = cv2.morphologyEx(self.mask, cv2.MORPH_OPEN, np.ones((3, 3)))[:, end:]
            end = -round(ISLAND_RADIUS * ZOOM)
        self.mask = self.mask[:, :end]
        self.points = self._points()
        if self.points and (drawn := self._players_arrows()) is not None:
            self.mask[drawn] = 0
            self.points = self._points()

    def _players_arrows(self) -> NDArray[np.bool_] | None:
        """A mask of the arrows that a player drew in the strip, or None if there are none.

        They count only if the grid is written in, as printed markers may be in a sketchy style.
        """
        figure = self.figure
        arrows = [x for x in figure.near_glyphs if x.handwritten > CERTAIN and x.presence * x.share(ARROWS) > SURE]
        if not (arrows and is_written_on(figure)):
            return None
        ys, xs = (start + np.arange(n) / ZOOM for start, n in zip(self.area[1::-1], self.mask.shape, strict=True))
        places = self.turned.lattice.locate(ys, xs)
        distances = (np.linalg.norm(places - figure.lattice.point(x.y, x.x), axis=2) / x.size for x in arrows)
        return np.asarray(np.min(list(distances), axis=0) < MOSTLY * figure.lattice.pitch)

    def _points(self) -> list[tuple[float, int, Pixels]]:
        """What points at the grid: the line that it aims at, counted from 1; where it starts in the strip; its ink."""
        _, labels, stats, _ = cv2.connectedComponentsWithStats(self.mask)
        points = []
        for label, (x, y, width, height, _) in enumerate(stats.tolist()[1:], 1):
            if x + width < TAIL_ROOM * ZOOM or not 0.16 * ZOOM < height < 4 * ZOOM:
                continue
            shape = (labels[y : y + height, x : x + width] == label).astype(np.uint8)
            if (
                not _is_lettering(shape)
                and (tip := _tip_height(shape)) is not None
                and not self._is_in_text(x, y, shape)
                and not self._is_a_letter(x, y, shape)
            ):
                points.append(((y + tip) / ZOOM - END_ROOM + 0.5, x, shape))
        return [point for point in points if 0.25 < point[0] < self.count + 0.75]

    def arrows(self, least_breadth: float) -> MarkerArrows:
        found: dict[float, MarkerArrow] = {}
        are_aimed = True
        for place, x, shape in (point for point in self.points if len(point[2]) >= least_breadth):
            number = round(2 * place) / 2
            are_aimed &= abs(place - round(place)) < OFF_CENTRE or abs(place - number) < OFF_LINE
            if number not in found or found[number].tip < x + shape.shape[1]:
                found[number] = self._arrow(number, x, shape)
        return MarkerArrows(tuple(found.values()), are_aimed and (not found or self._stand_alone(found)))

    def _is_a_letter(self, x: int, y: int, shape: Pixels) -> bool:
        """Whether a shape is prose, or a glyph that is surely a letter or digit. An A under a grid points at it too."""
        height, width = shape.shape
        middle = self.turned.on_page(self.area.left + (x + width / 2) / ZOOM, self.area.top + (y + height / 2) / ZOOM)
        return any(line.contains(*middle) for line in self.prose) or any(
            math.dist(self.figure.on_page(glyph.x, glyph.y), middle) < OFF_CENTRE * self.figure.lattice.pitch
            for glyph in (*self.figure.near_glyphs, *(self.figure.outer_glyphs if self.has_clues else ()))
            if glyph.symbol.isalnum()
            and glyph.presence * glyph.symbols.max() > CERTAIN
            and glyph.size * ZOOM > WHOLE_SHAPE * max(height, width)
        )

    def _is_in_text(self, x: int, y: int, shape: Pixels) -> bool:
        """Whether a shape has close neighbours, as a letter in a line of text has.

        Arrows stand at least a cell apart.
        """
        height, width = shape.shape
        gap = max(2, round(min(LETTER_GAP * height, (1 - OFF_CENTRE) * ZOOM - height)))
        head = self.mask[:, x + max(0, width - height) : x + width]
        sides = [bool(head[max(0, top) : top + gap].any()) for top in (y - gap, y + height)]
        if height >= LARGEST_LETTER * ZOOM:
            return all(sides)
        ahead, behind = (
            self.mask[y : y + height, max(0, left) : left + height // 3] for left in (x + width, x - height // 3)
        )
        return any(sides) or (width < 1.3 * height and bool(ahead.any() or behind.any()))

    def _arrow(self, number: float, x: int, shape: Pixels) -> MarkerArrow:
        tip = x + shape.shape[1]
        near = self.ring - self.area.left - tip / ZOOM
        far = near + shape.shape[1] / ZOOM + LABEL_REACH
        head = self.turned.on_page(self.area.left + tip / ZOOM - OFF_CENTRE, number - 0.5)
        if self.side in ("top", "right"):  # The turn has put their lines in the opposite order.
            number = self.count + 1 - number
        middle, rows, cols = number - 0.5 - self.ring, self.figure.rows, self.figure.cols
        area = {
            "left": Box(-far, middle - 0.5, -near, middle + 0.5),
            "right": Box(cols + near, middle - 0.5, cols + far, middle + 0.5),
            "top": Box(middle - 0.5, -far, middle + 0.5, -near),
            "bottom": Box(middle - 0.5, rows + near, middle + 0.5, rows + far),
        }[self.side]
        return MarkerArrow(Marker(self.side, number), area, tip, shape, head)

    def _stand_alone(self, found: dict[float, MarkerArrow]) -> bool:
        """Whether the arrows' tips line up, and no other ink does. Such ink might be an unrecognised marker."""
        column = round(float(np.median([arrow.tip for arrow in found.values()])))
        behind = self.mask[:, max(0, column - round(0.3 * ZOOM)) : column - 2]
        digits = (g for g in self.figure.near_glyphs if g.symbol.isdigit() and g.presence * g.symbols.max() > CERTAIN)
        clues = [self.figure.on_page(glyph.x, glyph.y) for glyph in digits if self.has_clues]
        offset = min(found) % 1
        for number in (row + offset for row in range(int(not offset), self.count + 1)):
            y = round((number - 0.5 + END_ROOM) * ZOOM)
            at = self.turned.on_page(self.area.left + column / ZOOM - OFF_CENTRE, number - 0.5)
            is_clue = any(math.dist(at, clue) < self.figure.lattice.pitch / 2 for clue in clues)
            is_known = is_clue or any(abs(number - other) <= 0.5 for other in found)
            if behind[y - 5 : y + 5].mean() > INKED and not is_known:
                return False
        return all(abs(arrow.tip - column) < OUT_OF_LINE * ZOOM for arrow in found.values())

    def has_the_like_of(self, arrow: MarkerArrow) -> bool:
        head = np.pad(arrow.shape[:, -ZOOM:], 4)
        strip = np.pad(self.mask[round(0.5 * ZOOM) : -round(0.5 * ZOOM), ZOOM // 2 :], 4)
        fits = all(room >= size for room, size in zip(strip.shape, head.shape, strict=True))
        return fits and bool(cv2.matchTemplate(strip, head, cv2.TM_CCOEFF_NORMED).max() > LIKE_AN_ARROW)


def _is_lettering(shape: Pixels) -> bool:
    """Whether a shape is small, narrow and not solid, like a 4 or b on a marker's tag, which may be pointed too."""
    height, width = shape.shape
    hull = cv2.fillConvexPoly(np.zeros_like(shape), cv2.convexHull(cv2.findNonZero(shape)), 1)
    return bool(width < height < LARGEST_LETTER * ZOOM and shape.sum() < NEARLY_ALL * hull.sum())


def _tip_height(shape: Pixels) -> float | None:
    """Where a shape comes to a point on its right, if it does so evenly from above and below as an arrowhead does."""
    tops = shape.argmax(0)[::-1].astype(float)
    bottoms = len(shape) - shape[::-1].argmax(0)[::-1].astype(float)
    spans = bottoms - tops
    narrowing = np.flatnonzero(spans < np.maximum.accumulate(spans) * 0.8 - 1)
    head = spans[: narrowing[0]] if len(narrowing) else spans
    length = int(np.argmax(head >= 0.93 * head.max())) + 1
    breadth = spans[length - 1]
    if length < 5 or not 0.35 < breadth / length < 3.6 or breadth < 0.15 * ZOOM:
        return None
    steps = np.arange(length)
    slope, start = np.polyfit(steps, spans[:length], 1)
    crooked = np.abs(spans[:length] - start - slope * steps).mean() > 0.045 * breadth + 0.3
    middles = (tops + bottoms)[:length] / 2
    lopsided = np.ptp(middles) > 0.14 * breadth + 1
    if crooked or lopsided or start > 0.22 * breadth + 1.5:
        return None
    return float(middles.mean()) if _is_head(shape, length, round(middles.mean())) else None


def _is_head(shape: Pixels, length: int, middle: int) -> bool:
    """Whether a pointed shape is solid along its axis and symmetric. That rules out a V and a blurred 4."""
    filled = _filled(shape)
    if filled[max(0, middle - 1) : middle + 2, -length:].any(0).mean() <= MOSTLY:
        return False
    ys, xs = np.nonzero(filled[:, -round(FRONT * ZOOM) :])
    grown = cv2.dilate(
        np.pad(filled[:, -round(FRONT * ZOOM) :], ((len(shape),) * 2, (0, 0))), np.ones((5, 3), np.uint8)
    )
    return bool(grown[len(shape) + 2 * middle - 1 - ys, xs].mean() > SYMMETRIC)
