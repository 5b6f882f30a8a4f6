"""Reads the dots, rings and letters that mark cells for the answer code."""

from statistics import median
from string import ascii_uppercase

import cv2
import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.marks.figure import ZOOM, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.view import INK_ZOOM
from puzzlelens.vision.odds import SURE
from puzzlelens.vision.tolerances import CENTRED, NEAR_CENTRE, ON_LINE

ROUND = "●○"
# In cells:
LEAST_DOT, LEAST_TEXT = 0.09, 0.22
# As shares:
LIKE_THE_OTHERS = 0.6  # Of the other dots' size, or their ink.
CREDIBLE = (0.02, 0.98)
INK_MIDDLE = slice(6, -6)  # In pixels.


def dot_glyphs(figure: GridFigure) -> list[Glyph]:
    return [glyph for glyph in figure.glyphs if glyph.share(ROUND) > 0.5 and glyph.off_centre < ON_LINE]


def text_glyphs(figure: GridFigure) -> list[Glyph]:
    return [g for g in figure.glyphs if g.share(ROUND) <= 0.5 and g.size > LEAST_TEXT and g.presence > 0.5]


def round_cells(figure: GridFigure) -> tuple[Cell, ...] | None:
    """The cells with a dot or a ring, in reading order. None if one is in doubt."""
    text, marks = text_glyphs(figure), [glyph for glyph in dot_glyphs(figure) if glyph.size > LEAST_DOT]
    central = [glyph for glyph in marks if glyph.off_centre < NEAR_CENTRE]
    clued = {glyph.cell for glyph in text}
    aside = _in_corners([glyph for glyph in marks if glyph not in central], central, clued)
    odds = {glyph.cell: _ringed(glyph, figure) for glyph in text}
    for glyph in (*central, *aside):
        odds[glyph.cell] = max(glyph.presence, odds.get(glyph.cell, 0))
    cells = {cell for cell in odds if odds[cell] > 0.5}
    is_unsure = any(1 - SURE < each < SURE for each in odds.values())
    plain = set(figure.cells) - clued - {glyph.cell for glyph in aside}
    is_one_missed = bool(central and _discs_like(central, figure) & clued - cells)
    return (
        None if cells and (is_unsure or is_one_missed or _ink_disagrees(figure, cells, plain)) else tuple(sorted(cells))
    )


def _discs_like(dots: list[Glyph], figure: GridFigure) -> set[Cell]:
    """The cells with a solid disc much like these dots, off their middle. The net may lose one that touches a clue."""
    flat = figure.picture(figure.area(0), ZOOM, ZOOM)
    radius, contrast = ZOOM * median(dot.size for dot in dots) / 2, median(dot.contrast for dot in dots)
    is_ink = flat < (1 - LIKE_THE_OTHERS * contrast) * cv2.medianBlur(flat, ZOOM // 2 * 2 + 1)
    depth = cv2.distanceTransform(is_ink.astype(np.uint8), cv2.DIST_L2, 5)
    cores = cv2.connectedComponentsWithStats(np.asarray(depth > LIKE_THE_OTHERS * radius, np.uint8))
    return {
        Cell(int(y), int(x))
        for (*_, width, height, _), (x, y) in zip(cores[2][1:], cores[3][1:] / ZOOM, strict=True)
        if max(width, height) < radius and NEAR_CENTRE < min(abs(x % 1 - 0.5), abs(y % 1 - 0.5)) < ON_LINE
    }


def _ringed(glyph: Glyph, figure: GridFigure) -> float:
    """The odds that a glyph has a ring round it, from both nets together."""
    odds = np.clip([glyph.ringed, figure.board.shape(glyph.cell)["white circle"]], *CREDIBLE)
    return float(odds.prod() / (odds.prod() + (1 - odds).prod()))


def _in_corners(marks: list[Glyph], central: list[Glyph], clued: set[Cell]) -> list[Glyph]:
    """The off-centre marks that are real dots, moved aside to make way for a clue.

    Specks that recur at one spot in cells with no clue are left out: they are there for poor printers.
    """
    least = LIKE_THE_OTHERS * median(glyph.size for glyph in central) if central else 0
    specks = [glyph for glyph in marks if glyph.cell not in clued and central]

    def is_speck(glyph: Glyph) -> bool:
        alike = (other for other in specks if glyph.size * LIKE_THE_OTHERS < other.size)
        return sum(max(abs(glyph.x % 1 - g.x % 1), abs(glyph.y % 1 - g.y % 1)) < CENTRED for g in alike) > 2

    return [glyph for glyph in marks if glyph.size > least and not is_speck(glyph)]


def _ink_disagrees(figure: GridFigure, dotted: set[Cell], plain: set[Cell]) -> bool:
    """Whether the ink in some `plain` cell belies its being `dotted` or not, judged by the amount that the dots have.

    No solver can check a dot, and dust can fake or disguise one.
    """
    if not dotted & plain:
        return False
    flat = figure.picture(figure.area(0), INK_ZOOM, INK_ZOOM).astype(np.float32)
    middles = flat.reshape(figure.rows, INK_ZOOM, figure.cols, INK_ZOOM)[:, INK_MIDDLE, :, INK_MIDDLE]
    darkest, lightest = np.percentile(flat, (0.5, 95))
    grounds = np.median(middles, (1, 3), keepdims=True)
    amounts = (np.abs(middles - grounds) > max(12, 0.22 * (lightest - darkest))).mean((1, 3))
    least = LIKE_THE_OTHERS * median(float(amounts[cell]) for cell in dotted & plain)
    return least > 0 and any((amounts[cell] >= least) != (cell in dotted) for cell in plain)


def letter_glyphs(figure: GridFigure) -> list[Glyph]:
    """The letters in the grid. They mark cells only in a genre that has no letters among its clues."""
    return [glyph for glyph in figure.small_glyphs if glyph.presence > 0.5 and glyph.symbol.isalpha()]


def lettered_cells(figure: GridFigure) -> tuple[Cell, ...] | None:
    """The cells that have a letter, in alphabetical order. None unless the letters run from A with none left out."""
    glyphs = sorted(letter_glyphs(figure), key=lambda glyph: glyph.symbol.upper())
    is_whole = "".join(glyph.symbol.upper() for glyph in glyphs) == ascii_uppercase[: len(glyphs)]
    return tuple(glyph.cell for glyph in glyphs) if is_whole else None
