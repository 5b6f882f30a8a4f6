"""Corrects which rows and columns a grid has, by what the board net sees in them."""

from dataclasses import replace
from itertools import pairwise, product
from statistics import fmean

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.odds import LIKELY, POSSIBLE
from puzzlelens.vision.tolerances import MOSTLY, NEAR_CENTRE

MOST_MISSED_BANDS = 4  # On one side.
RULED_BAND = 0.2  # The least share of its lines that are seen.


def without_gaps(figure: GridFigure) -> GridFigure:
    """Merges the gaps into the cells where boxes stand a box apart, since the lattice takes those gaps for cells."""
    if not figure.rows % 2 == figure.cols % 2 == 1 or min(figure.rows, figure.cols) < 5:
        return figure
    inner = [(row, col) for row in range(1, figure.rows, 2) for col in range(1, figure.cols, 2)]
    is_spaced = np.mean([figure.board.ground(Cell(*cell))["outside"] for cell in inner]) > 0.5
    rim = (figure.board.line((Cell(-1, col), Cell(0, col)))["none"] for col in range(1, figure.cols, 2))
    return replace(figure, lattice=figure.lattice.every_other()) if is_spaced and fmean(rim) > 0.3 else figure


def with_missed_bands(figure: GridFigure) -> GridFigure:
    """Adds the outer rows and columns that the lattice missed.

    Black cells show no corners, and a pen makes false ones.
    """
    for _ in range(MOST_MISSED_BANDS):
        rows, cols = range(figure.rows), range(figure.cols)
        bands = product([-1], cols), product([figure.rows], cols), product(rows, [-1]), product(rows, [figure.cols])
        added = [_is_of_the_grid([Cell(*cell) for cell in band], figure) for band in bands]
        if not any(added):
            break
        figure = figure.trimmed(*(-int(is_added) for is_added in added))
    return figure


def _is_of_the_grid(band: list[Cell], figure: GridFigure) -> bool:
    """Whether a band just outside the lattice is mostly dark, or partly ruled."""
    grounds = {cell: figure.board.ground(cell) for cell in band}
    is_dark = fmean(each["black"] + each["grey"] for each in grounds.values()) > MOSTLY
    ruled = sum(
        max(figure.board.line(edge)["none"], *(grounds[cell]["outside"] for cell in edge)) < POSSIBLE
        for edge in pairwise(band)
    )
    ys, xs = (np.array([min(along) + NEAR_CENTRE, max(along) + 1 - NEAR_CENTRE]) for along in zip(*band, strict=True))
    return (is_dark or ruled > RULED_BAND * len(band)) and bool(figure.shows(ys, xs).all())


def without_shadow(figure: GridFigure) -> GridFigure:
    """Trims off a drop shadow.

    It looks like an outer line of black cells, but starts short of one corner of the grid.
    """
    rows, cols = range(figure.rows), range(figure.cols)
    lines = product([0], cols), product([rows[-1]], cols), product(rows, [0]), product(rows, [cols[-1]])

    def is_shadow(line: list[Cell], outward: tuple[int, int]) -> bool:
        return _is_bare_and_dark(line[1:-1], figure) and any(_is_notch(line[end], outward, figure) for end in (0, -1))

    sides = zip(lines, ((-1, 0), (1, 0), (0, -1), (0, 1)), strict=True)
    return figure.trimmed(*(int(is_shadow([Cell(*cell) for cell in line], way)) for line, way in sides))


def _is_bare_and_dark(cells: list[Cell], figure: GridFigure) -> bool:
    is_dark = bool(cells) and all(figure.board.ground(cell)["white"] < LIKELY for cell in cells)
    return is_dark and not any(glyph.cell in cells for glyph in seen_as(figure.glyphs, DIGITS + LETTERS))


def _is_notch(cell: Cell, outward: tuple[int, int], figure: GridFigure) -> bool:
    """Whether a cell is bare paper with no frame beyond it, like the corner that a drop shadow leaves out."""
    beyond = Cell(cell.row + outward[0], cell.col + outward[1])
    is_unframed = figure.board.line((min(cell, beyond), max(cell, beyond)))["none"] > LIKELY
    return figure.board.darkness(cell) < LIKELY and (is_unframed or figure.board.ground(cell)["outside"] > LIKELY)
