"""Turns a grid's pixels into an observation."""

from collections import defaultdict
from math import dist

import cv2
import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Side
from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, WHITE_DOT
from puzzlelens.vision.marks.diagonals import is_crossed
from puzzlelens.vision.marks.figure import NEAR_REACH, ZOOM, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.marks.ink_patches import ink_patches
from puzzlelens.vision.marks.inset_lines import inset_lines
from puzzlelens.vision.marks.line_weights import SIDE
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.observation import Detail, Observation
from puzzlelens.vision.odds import LIKELY, POSSIBLE
from puzzlelens.vision.tolerances import CENTRED, CLUE_REACH, SMALL_TYPE, WHOLE_CELL_SHAPE

LIST_REACHES = (4.0, 7.5)  # Cells: for most lists, and for the longest.
LIST_ZOOM = 120  # Pixels a cell, for several digits in one circle.
STROKE_REACH, STROKE_SIDE = 0.6, 17  # From a glyph's middle, as a share of its size; and samples.


@per_figure
def observe(figure: GridFigure, details: Detail = Detail.NONE) -> Observation:
    is_whole = Detail.EVERY_MARK in details
    text = figure.small_glyphs if is_whole and _has_small_type(figure, details) else figure.glyphs
    near = figure.near_glyphs if is_whole else []
    listed = DIGITS + "?*" + LETTERS * (Detail.CODED_LISTS in details)
    return Observation(
        lattice=figure.lattice.moved(1, *figure.origin),
        board=figure.board,
        borders=figure.borders,
        heavier=figure.heavier,
        tints=figure.tints,
        ink_shares=figure.ink_shares,
        glyphs=figure.glyphs,
        text=text,
        hues={glyph: _hue(figure, glyph) for glyph in (*text, *near) if is_whole and figure.colour is not None},
        near_glyphs=near,
        outer_glyphs=figure.outer_glyphs if Detail.OUTER_MARGIN in details else [],
        list_glyphs={side: _list_glyphs(figure, side, listed) for side in ALL_SIDES if Detail.LISTS in details},
        corner_glyphs=_corner_glyphs(figure, Detail.CORNER_LISTS in details) if Detail.CORNER_TEXT in details else {},
        inset_lines=inset_lines(figure.picture(figure.area(0), SIDE, SIDE)) if Detail.INSET_LINES in details else (),
        strokes={
            x: _strokes(figure, x) for x in figure.glyphs if Detail.STROKES in details and x.handwritten > POSSIBLE
        },
        ink=ink_patches(figure) if is_whole else (),
        is_crossed=is_whole and is_crossed(figure),
    )


def _has_small_type(figure: GridFigure, details: Detail) -> bool:
    sides = (odds for cell in figure.cells for odds in figure.board.cage_sides(cell).values())
    if Detail.SMALL_TYPE in details or (Detail.CAGE_SUMS in details and max(sides) > LIKELY):
        return True
    heights = [glyph.height for glyph in seen_as(figure.glyphs, DIGITS)]
    return bool(heights) and float(np.percentile(heights, 75)) < SMALL_TYPE


@per_figure
def _hue(figure: GridFigure, glyph: Glyph) -> tuple[float, float]:
    return figure.hue_at(figure.on_page(glyph.x, glyph.y), 0.6 * glyph.size)


def _strokes(figure: GridFigure, glyph: Glyph) -> Floats:
    """A glyph's shape as a unit vector: its picture in a small square, blurred so that nearly equal strokes match."""
    across, down = max(glyph.width, glyph.height / 2) * STROKE_REACH, glyph.height * STROKE_REACH
    picture = figure.picture(Box(glyph.x - across, glyph.y - down, glyph.x + across, glyph.y + down), ZOOM, ZOOM)
    small = cv2.resize(picture, (STROKE_SIDE, STROKE_SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    blurred = cv2.GaussianBlur(small, (0, 0), 1)
    return np.asarray(cv2.normalize(blurred - blurred.mean(), blurred), np.float32).ravel()


@per_figure
def _list_glyphs(figure: GridFigure, side: Side, alphabet: str) -> list[Glyph]:
    """The glyphs of one side's lists of clues.

    It looks farther out while a number is near the limit of what was seen.
    """
    glyphs, seen = figure.near_glyphs, NEAR_REACH
    for reach in LIST_REACHES:
        whole, safe = (figure.margin(side, depth) for depth in (seen, max(0, seen - CLUE_REACH - SMALL_TYPE)))
        if not any(whole.contains(g.x, g.y) and not safe.contains(g.x, g.y) for g in seen_as(glyphs, alphabet)):
            break
        glyphs, seen = figure.glyphs_of_band(figure.margin(side, reach)), reach
    return glyphs


@per_figure
def _corner_glyphs(figure: GridFigure, are_lists: bool) -> dict[Cell, list[Glyph]]:
    found = defaultdict(list)
    for glyph in filter(_is_corner_text, figure.glyphs_with_frame):
        found[Cell(round(glyph.y), round(glyph.x))].append(glyph)
    for corner, glyphs in found.items():
        if are_lists and len(glyphs) > 1:
            area = Box(corner.col, corner.row, corner.col, corner.row).grown(0.6)
            found[corner] = list(filter(_is_corner_text, figure.glyphs_in(area, LIST_ZOOM)))
        elif len(plain := seen_as(glyphs, DIGITS)) == 1 and dist((plain[0].y, plain[0].x), corner) < CENTRED:
            found[corner] = plain  # A digit in the very middle of its circle stands alone. The rest is the circle.
    return dict(found)


def _is_corner_text(glyph: Glyph) -> bool:
    is_circle = glyph.symbol in BLACK_DOT + WHITE_DOT or (glyph.symbol in "0O" and glyph.size > WHOLE_CELL_SHAPE)
    return glyph.is_on_corner and not is_circle
