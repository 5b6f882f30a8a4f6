"""What a picture does not show of a grid: where it ends, and what stands beside it."""

from statistics import fmean

import cv2
import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Side
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.marks.view import ANTICLOCKWISE, BLANK_PAPER
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import SURE
from puzzlelens.vision.tolerances import CENTRED, CLUE_REACH, NEAR_CENTRE, SMALL_TYPE

ZOOM = 24  # Pixels a cell.
FAINTEST_LINE = 0.04  # Of the paper's light.
COVER_LIGHT = 0.85  # The same: what is darker, and broader than any mark, lies on the paper.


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


@per_figure
def hidden_margins(figure: GridFigure) -> tuple[Side, ...]:
    """The sides at which a marker could be out of the picture, or under something such as a thumb."""
    turns = (figure.turned(quarters) for quarters in range(4))
    return tuple(
        side
        for side, turned in zip(ANTICLOCKWISE, turns, strict=True)
        if _room(turned).min() < 0.5 or _is_covered(turned)
    )


def _room(figure: GridFigure) -> Floats:
    """For each row, how much of a cell's width the picture shows to the left of the grid."""
    steps = -np.arange(1, ZOOM + 1, dtype=np.float32) / ZOOM
    return np.asarray(figure.shows(np.arange(figure.rows, dtype=np.float32) + 0.5, steps).mean(1))


def _is_closed(figure: GridFigure, room: Floats, opposite: Floats, frame_odds: float) -> bool:
    """The left side is closed by a frame, by lines that stop, or by a picture that was cut to fit the grid."""
    width = float(np.median(room))
    if width > NEAR_CENTRE and _lines_run_on(figure):
        return False
    if width > CENTRED and frame_odds > SURE:
        return True
    if width > SMALL_TYPE:
        strip = figure.picture(Box(-width, 0, -NEAR_CENTRE, figure.rows), ZOOM, ZOOM)
        if np.ptp(cv2.medianBlur(strip, 3), axis=1).max() > 2 * BLANK_PAPER:
            return False
        if np.median(_line_ink(figure, NEAR_CENTRE)) > FAINTEST_LINE:
            return True
    return bool(opposite.max() < 1 and abs(width - np.median(opposite)) < NEAR_CENTRE)


def _frame_odds(figure: GridFigure, side: Side) -> float:
    rows, cols = figure.rows, figure.cols
    row, col = rows * (side == "bottom"), cols * (side == "right")
    if side in ("top", "bottom"):
        return fmean(figure.board.line((Cell(row - 1, at), Cell(row, at)))["heavy"] for at in range(cols))
    return fmean(figure.board.line((Cell(at, col - 1), Cell(at, col)))["heavy"] for at in range(rows))


def _lines_run_on(figure: GridFigure) -> bool:
    outside, inside = (float(np.median(_line_ink(figure, start))) for start in (-SMALL_TYPE - CENTRED, NEAR_CENTRE))
    return outside > max(FAINTEST_LINE, inside / 3)


def _line_ink(figure: GridFigure, start: float) -> Floats:
    """How much darker each inner level line is than the paper beside it, in a narrow strip from `start` cells in."""
    area = Box(start, 0.5, start + NEAR_CENTRE, figure.rows - 0.5)
    strip = figure.picture(area, ZOOM, ZOOM).mean(1).reshape(-1, ZOOM)
    return np.asarray(1 - strip[:, ZOOM // 2 - 3 : ZOOM // 2 + 3].min(1) / (np.median(strip, 1) + 1))


def _is_covered(figure: GridFigure) -> bool:
    """Light is measured against the paper nearby, the grid's own included, so a shadow on both covers nothing."""
    area = Box(-3 * CLUE_REACH, 0, 1, figure.rows)
    strip = cv2.medianBlur(figure.picture(area, ZOOM, ZOOM), 5)
    paper = cv2.dilate(strip, np.ones((3 * ZOOM, 3 * ZOOM), np.uint8))
    dark = np.asarray((strip < COVER_LIGHT * paper) & ~figure.of_others(area, *strip.shape, ZOOM), np.uint8)
    broad = cv2.morphologyEx(dark[:, :-ZOOM], cv2.MORPH_OPEN, np.ones((2 * ZOOM // 3, 3 * ZOOM // 2), np.uint8))
    return bool(broad[:, -round(CLUE_REACH * ZOOM) :].any())
