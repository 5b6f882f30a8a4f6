"""Finds the grids of a section."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from statistics import fmean

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Page
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.lattice.islands import find_box_lattices, find_island_lattices
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.copies import parted
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.margins import cut_side
from puzzlelens.vision.marks.turning import upright

FRAGMENT_AREA, FRAGMENT_BREADTH = 0.2, 4  # A share of the section's largest lattice, and cells.
RAGGED_SHARE = 0.17  # Of the cells missing; a ring of arrows lacks fewer.
MOST_MISSED_BANDS, DARK_BAND = 4, 0.7  # On one side; and the share of its cells that are dark.
RULED_BAND, SLIGHT_DOUBT = 0.2, 0.1  # The least share of its lines that are seen, and the most doubt of each.
PEER = 0.6  # The least size of a neighbouring grid, against this one.
WORDS_OF_A_SENTENCE = 4
PARTS_APART = 5  # In 200ths of the page's width: the widest gap between the parts of one drawing.
LARGEST_ORNAMENT, LEAST_DRAWING = 0.05, 0.1  # Of the page's width.


def grid_figures(task: Task) -> list[GridFigure]:
    """Upright, and less any neighbour that the picture's edge cuts off."""
    largest = max((lattice.box.width * lattice.box.height for lattice in task.lattices), default=0)
    least = 0 if task.is_alone else LARGEST_ORNAMENT * task.picture.pixels.shape[1]
    figures = _figures([x for x in task.lattices if x.box.width > least and not _is_fragment(x, largest)], task)
    figures = [part for figure in figures for part in parted(figure)]
    return [figure for figure in figures if not _is_cut_neighbour(figure, figures, task.picture)] or figures


def island_figures(task: Task) -> list[GridFigure]:
    """Those that are only circles with numbers, and have no lines."""
    found = [part for lattice in find_island_lattices(task.picture.pixels) for part in _parted_by_text(lattice, task)]
    return _figures([each for each in found if task.holds(each.box)], task)


def box_figures(task: Task) -> list[GridFigure]:
    """Those whose cells are boxes with gaps between them, where the lattice net finds no sure corners."""
    return _figures([each for each in find_box_lattices(task.picture.pixels) if task.holds(each.box)], task)


def _parted_by_text(lattice: Lattice, task: Task) -> list[Lattice]:
    """Two figures may stand as close as their islands do, but with a caption between them, or one over each."""
    box, captions = lattice.box, [caption.box for caption in task.captions]
    inner, outer = box.grown(-lattice.pitch), box.grown(lattice.pitch)
    over = sorted(
        each.centre[0] for each in captions if each.bottom < inner.top and outer.contains(each.centre[0], each.bottom)
    )
    if cuts := sorted(text.centre[1] for text in (*task.prose, *captions) if inner.contains(*text.centre)):
        areas = [Box(outer.left, top, outer.right, end) for top, end in pairwise([outer.top, *cuts, outer.bottom])]
    elif len(over) == 2:
        between = sum(over) - box.centre[0]  # Each is centred under its caption.
        areas = [outer._replace(right=between), outer._replace(left=between)]
    else:
        return [lattice]
    return [part for area in areas for part in find_island_lattices(task.picture.pixels, area)]


def _figures(lattices: Sequence[Lattice], task: Task) -> list[GridFigure]:
    page = task.picture
    figures = [GridFigure.cut_from(page.pixels, lattice, page.colour, page.sharp) for lattice in lattices]
    figures = [each for each in figures if not each.is_graph_paper and (task.claims or not each.may_be_a_table)]
    figures = [_with_missed_bands(_without_gaps(replace(each, others=_others(each.box, task)))) for each in figures]
    return upright(figures) if task.is_picture and not task.is_upright else figures


def _others(box: Box, task: Task) -> tuple[Box, ...]:
    """A smaller lattice close by may be the grid's own clues, and a line without words may be a row of them."""
    grids = (*(lattice.box for lattice in task.lattices), *task.other_grids)
    apart = [
        grid
        for grid in grids
        if grid.distance(box) > 0 and min(grid.width / box.width, grid.height / box.height) > PEER
    ]
    words = [word.box.centre for word in task.picture.words if re.search("[a-z]{3}", word.text)]
    near = (line for line in task.prose if line.distance(box) < max(box.width, box.height))
    return (*apart, *(line for line in near if sum(line.contains(*word) for word in words) >= WORDS_OF_A_SENTENCE))


def _without_gaps(figure: GridFigure) -> GridFigure:
    """Boxes that stand a box apart make a lattice with the gaps for cells."""
    if not figure.rows % 2 == figure.cols % 2 == 1 or min(figure.rows, figure.cols) < 5:
        return figure
    inner = [(row, col) for row in range(1, figure.rows, 2) for col in range(1, figure.cols, 2)]
    is_spaced = np.mean([figure.ground(Cell(*cell))["outside"] for cell in inner]) > 0.5
    rim = (figure.board.line((Cell(-1, col), Cell(0, col)))["none"] for col in range(1, figure.cols, 2))
    return replace(figure, lattice=figure.lattice.every_other()) if is_spaced and fmean(rim) > 0.3 else figure


def _with_missed_bands(figure: GridFigure) -> GridFigure:
    """Black cells show no corners, and a pen's lines make false ones, so the lattice may lack some rows."""
    for _ in range(MOST_MISSED_BANDS):
        rows, cols = range(figure.rows), range(figure.cols)
        bands = product([-1], cols), product([figure.rows], cols), product(rows, [-1]), product(rows, [figure.cols])
        added = [_is_of_the_grid([Cell(*cell) for cell in band], figure) for band in bands]
        if not any(added):
            break
        figure = figure.trimmed(*(-int(is_added) for is_added in added))
    return figure


def _is_of_the_grid(band: list[Cell], figure: GridFigure) -> bool:
    """A band just outside the lattice: mostly dark, or ruled in part."""
    grounds = {cell: figure.board.ground(cell) for cell in band}
    is_dark = fmean(each["black"] + each["grey"] for each in grounds.values()) > DARK_BAND
    ruled = sum(
        max(figure.board.line(edge)["none"], *(grounds[cell]["outside"] for cell in edge)) < SLIGHT_DOUBT
        for edge in pairwise(band)
    )
    return (is_dark or ruled > RULED_BAND * len(band)) and all(map(figure.shows, band))


def _is_cut_neighbour(figure: GridFigure, figures: Sequence[GridFigure], page: Page) -> bool:
    """Blur may hide the lines that run out of the picture, so a narrow strip at its edge counts too."""
    box, (height, width) = figure.box, page.pixels.shape
    is_at_edge = min(box.left, box.top, width - box.right, height - box.bottom) < 1.2 * figure.lattice.pitch
    is_strip = min(figure.rows, figure.cols) < 0.6 * max(figure.rows, figure.cols)
    is_lesser = any(len(other.cells) > len(figure.cells) for other in figures)
    return (is_at_edge and is_strip and is_lesser) or cut_side(figure, page.pixels.shape) is not None


def _is_fragment(lattice: Lattice, largest_area: float) -> bool:
    """Shapes of a bank, or a few cells that illustrate the rules."""
    share = lattice.box.width * lattice.box.height / largest_area
    is_ragged = np.mean(lattice.scores == 0) > RAGGED_SHARE
    is_narrow = min(lattice.rows, lattice.cols) <= FRAGMENT_BREADTH
    return bool((share < FRAGMENT_AREA and is_narrow) or (share < 0.6 and is_ragged))


def has_drawing(task: Task) -> bool:
    """Whether anything as large as a puzzle stands in the section. Some sections are rules alone."""
    page = task.picture
    shrink = max(1, round(page.pixels.shape[1] / 200))
    darkest = cv2.erode(page.pixels, np.ones((shrink, shrink), np.uint8))[::shrink, ::shrink]
    ink = np.asarray(darkest < 0.7 * cv2.dilate(darkest, np.ones((15, 15), np.uint8)), np.uint8)
    for box in task.prose:
        left, top, right, bottom = (max(0, round(side / shrink)) for side in box)
        ink[max(0, top - 1) : bottom + 1, max(0, left - 1) : right + 1] = 0
    ink = np.asarray(cv2.dilate(ink, np.ones((PARTS_APART, PARTS_APART), np.uint8)), np.uint8)
    least, most = LEAST_DRAWING * ink.shape[1], 0.8 * ink.shape[0]
    return any(
        least < min(width, height)
        and height < most
        and task.holds(Box(*(shrink * v for v in (x, y, x + width, y + height))))
        for x, y, width, height, _ in cv2.connectedComponentsWithStats(ink)[2].tolist()[1:]
    )
