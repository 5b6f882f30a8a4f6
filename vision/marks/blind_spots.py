"""What a picture does not show of a grid: where it ends, and what stands beside it."""

from statistics import fmean

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Side
from puzzlelens.vision.marks.alike_cells import SHOW_THROUGH
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import ANTICLOCKWISE, BLANK_PAPER
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import SURE
from puzzlelens.vision.tolerances import CENTRED, CLUE_REACH, MOSTLY, NEAR_CENTRE, NEARLY_ALL, SMALL_TYPE

ZOOM = 24  # Pixels a cell.
FAINTEST_LINE = 0.04  # Of the paper's light.
COVER_LIGHT = 0.85  # Of the paper's light. What is darker, and broader than any mark, is an object on the paper.


@per_figure
def open_sides(figure: GridFigure) -> tuple[Side, ...]:
    """The sides at which the picture ends before the next line would come, and nothing shows that the grid ends too."""
    turns = [figure.turned(quarters) for quarters in range(4)]
    rooms = [_room(turned) for turned in turns]
    return tuple(
        side
        for quarters, (side, turned, room) in enumerate(zip(ANTICLOCKWISE, turns, rooms, strict=True))
        if room.min() < 1 and not _is_closed(turned, room, rooms[quarters - 2], _frame_odds(figure, side))
    )


def runs_out(figure: GridFigure) -> bool:
    """Whether its lines plainly run on to the picture's edge."""
    turns = (figure.turned(ANTICLOCKWISE.index(side)) for side in open_sides(figure))
    return any(np.median(_room(turned)) > NEAR_CENTRE and _lines_run_on(turned) for turned in turns)


def is_fragment(figure: GridFigure) -> bool:
    """Whether its lines run on well beyond one of its sides, so that it is a part of a larger grid."""
    turns = (figure.turned(quarters) for quarters in range(4))
    return any(_lines_run_on(turned) and _line_ink(turned, -MOSTLY) > FAINTEST_LINE for turned in turns)


@per_figure
def hidden_margins(figure: GridFigure) -> tuple[Side, ...]:
    """The sides at which a marker could be out of the picture, or under something such as a thumb."""
    turns = (figure.turned(quarters) for quarters in range(4))
    return tuple(
        side
        for side, turned in zip(ANTICLOCKWISE, turns, strict=True)
        if _room(turned).min() < 0.5 or (figure.typeset is None and _is_covered(turned))
    )


def covered_cells(figure: GridFigure) -> frozenset[Cell]:
    """The cells by the frame onto which something reaches from outside, such as a thumb or a pen."""
    cells = np.moveaxis(np.indices((figure.rows, figure.cols)), 0, -1)
    rims = ((np.rot90(cells, quarters)[:, 0], figure.turned(quarters)) for quarters in range(4))
    return frozenset(Cell(*cell) for rim, turned in rims for cell in rim[_reached_rows(turned)].tolist())


def _reached_rows(figure: GridFigure) -> NDArray[np.bool_]:
    """For each row, whether something broad and darker than the paper on both its sides crosses the left frame."""
    strip = figure.picture(Box(-1, -1, 0.5, figure.rows + 1), ZOOM, ZOOM)
    is_darker = strip < COVER_LIGHT * cv2.morphologyEx(strip, cv2.MORPH_CLOSE, np.ones((3 * ZOOM, 1), np.uint8))
    crosses = (is_darker.mean(1) > NEARLY_ALL)[ZOOM:-ZOOM]
    return np.asarray(crosses.reshape(figure.rows, ZOOM).mean(1) > SMALL_TYPE)


def _room(figure: GridFigure) -> Floats:
    """For each row, how much of a cell's width the picture shows to the left of the grid."""
    steps = -np.arange(1, ZOOM + 1, dtype=np.float32) / ZOOM
    return np.asarray(figure.shows(np.arange(figure.rows, dtype=np.float32) + 0.5, steps).mean(1))


def _is_closed(figure: GridFigure, room: Floats, opposite: Floats, frame_odds: float) -> bool:
    """Whether the grid really ends at its left side.

    The signs are lines that stop, a frame, a strip beyond with no clue, or a picture that was cut to fit.
    """
    width = float(np.median(room))
    if width > NEAR_CENTRE and _line_ink(figure, 1 - SMALL_TYPE) > FAINTEST_LINE:
        return not _lines_run_on(figure)
    if width > CENTRED and frame_odds > SURE:
        return True
    if width > SMALL_TYPE:
        beyond, *inside = (_has_clues(figure, line - width, line - NEAR_CENTRE) for line in range(figure.cols + 1))
        if beyond or fmean(inside) > NEARLY_ALL:
            return not beyond
    is_even = opposite.max() < 1 and abs(width - np.median(opposite)) < NEAR_CENTRE
    return bool(is_even) or _is_cut_to_fit(figure, width)


def _has_clues(figure: GridFigure, left: float, right: float) -> bool:
    """Whether anything is printed in an upright strip."""
    strip = cv2.medianBlur(figure.picture(Box(left, 0, right, figure.rows), ZOOM, ZOOM), 3)
    return bool(np.ptp(strip.reshape(figure.rows, ZOOM, -1), axis=1).max() > 2 * BLANK_PAPER)


def _is_cut_to_fit(figure: GridFigure, room: float) -> bool:
    """Whether bare paper runs all round the picture, and on most sides is no wider than about `room` cells."""
    height, width = figure.pixels.shape
    ink = cv2.absdiff(figure.pixels, np.full_like(figure.pixels, figure.pixels[0, 0])) > BLANK_PAPER
    x, y, across, down = cv2.boundingRect(ink.astype(np.uint8))
    least, *_, third, _ = sorted((x, y, width - x - across, height - y - down))
    return least > 0 and third < (room + NEAR_CENTRE) * figure.lattice.pitch


def _frame_odds(figure: GridFigure, side: Side) -> float:
    rows, cols = figure.rows, figure.cols
    row, col = rows * (side == "bottom"), cols * (side == "right")
    if side in ("top", "bottom"):
        return fmean(figure.board.line((Cell(row - 1, at), Cell(row, at)))["heavy"] for at in range(cols))
    return fmean(figure.board.line((Cell(at, col - 1), Cell(at, col)))["heavy"] for at in range(rows))


def _lines_run_on(figure: GridFigure) -> bool:
    outside, inside = (_line_ink(figure, line - SMALL_TYPE - CENTRED) for line in (0, 1))
    return outside > max(FAINTEST_LINE, inside / 3)


def _line_ink(figure: GridFigure, start: float) -> float:
    """How much darker the level lines are than the paper between them, in a narrow strip from `start` cells in.

    The rows are averaged first, so that text beside the grid cancels out.
    """
    area = Box(start, 0.5, start + NEAR_CENTRE, figure.rows - 0.5)
    rows = cv2.erode(figure.picture(area, ZOOM, ZOOM), np.ones((3, 1), np.uint8)).mean(1).reshape(-1, ZOOM)
    profile = np.median(rows / (rows.mean(1, keepdims=True) + 1), 0)
    return float(np.median(profile) - profile[ZOOM // 2 - 2 : ZOOM // 2 + 2].min())


def _is_covered(figure: GridFigure) -> bool:
    """Whether something dark and long, or pale and as large as a marker, lies by the left side.

    Light is measured against the paper nearby, the grid's own included, so a shadow on both covers nothing.
    """
    area, breadth = Box(-3 * CLUE_REACH, -1, 1, figure.rows + 1), 2 * ZOOM // 3
    strip = cv2.medianBlur(figure.picture(area, ZOOM, ZOOM), 5)
    is_dark = strip < COVER_LIGHT * cv2.dilate(strip, np.ones((3 * ZOOM, 3 * ZOOM), np.uint8))
    between = cv2.morphologyEx(strip, cv2.MORPH_CLOSE, np.ones((3 * ZOOM, 1), np.uint8))
    is_pale = (strip < (1 - SHOW_THROUGH) * between) & (strip > MOSTLY * between)
    is_free = ~figure.of_others(area, strip.shape, ZOOM)

    def has_patch(mask: NDArray[np.bool_], length: int) -> bool:
        beside = np.asarray(mask & is_free, np.uint8)[ZOOM:-ZOOM, :-ZOOM]
        broad = cv2.morphologyEx(beside, cv2.MORPH_OPEN, np.ones((breadth, length), np.uint8), borderValue=0)
        return bool(broad[:, -round(CLUE_REACH * ZOOM) :].any())

    return has_patch(is_dark, 3 * ZOOM // 2) or has_patch(is_pale, breadth)
