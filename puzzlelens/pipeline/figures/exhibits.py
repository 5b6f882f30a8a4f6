"""Finds a section's figures, and tells its puzzles from their printed solutions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.ingest.text.blocks import Caption, Role
from puzzlelens.pipeline.debug import save_figure_picture
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.margins import cut_side
from puzzlelens.vision.readers.reader import Printed, Reader

FRAGMENT_AREA, FRAGMENT_BREADTH = 0.2, 4  # A share of the section's largest lattice, and cells.
RAGGED_SHARE = 0.17  # Of the cells missing; a ring of arrows lacks fewer.
LEAST_DRAWING = 0.1  # Of the page's width.


@dataclass(frozen=True)
class Exhibit:
    """An unsolved figure, and what stands by it."""

    figure: Figure
    caption: Caption | None
    role: Role | None
    printed: Printed | None
    """Its printed solution, if the page has one."""


def grid_figures(task: Task, page: Page, debug: Path | None) -> list[GridFigure]:
    """The section's grids, upright, less any neighbour that the picture's edge cuts off."""
    lattices = task.lattices
    largest = max((lattice.box.width * lattice.box.height for lattice in lattices), default=0)
    figures = [GridFigure.cut_from(page.pixels, lattice) for lattice in lattices if not _is_fragment(lattice, largest)]
    figures = [figure for figure in figures if not figure.is_graph_paper]
    if task.is_picture and not task.is_upright:  # A heading that was read settles the turn.
        figures = [figure.upright() for figure in figures]
    figures = [part for figure in figures for part in figure.parted()]
    if debug:
        for figure in figures:
            place = "x".join(str(round(along)) for along in figure.box.centre)
            save_figure_picture(debug / f"{task.label}-page{page.number}-at{place}.png", figure)
    return [figure for figure in figures if not _is_cut_neighbour(figure, figures, page)] or figures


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


def exhibits(task: Task, figures: Sequence[Figure], reader: Reader[Any]) -> list[Exhibit]:
    """The puzzles among the figures, in reading order."""
    captions = dict(zip(map(id, figures), _captions(task, figures), strict=True))
    readings = [(figure, reader.printed_solution(figure)) for figure in figures]
    solved = []
    for figure, printed in readings:
        caption = captions[id(figure)]
        # The word "Solution" between a puzzle and its solved copy may stand nearer to the puzzle.
        is_captioned = caption is not None and caption.role == "solution"
        is_captioned = is_captioned and not any(tokens and copy.is_copy_of(figure) for copy, tokens in readings)
        if printed is not None or is_captioned or _is_worked_copy(figure, figures):
            solved.append((figure, printed or {}))
    found = []
    for figure in in_reading_order([figure for figure in figures if all(figure is not each for each, _ in solved)]):
        caption = captions[id(figure)]
        printed = next((tokens for copy, tokens in solved if copy.is_copy_of(figure)), None)
        if caption and caption.role in ("example", "competition"):
            role: Role | None = "example" if caption.role == "example" else "competition"
        elif printed is not None:
            role = "example"
        elif task.role is None and (solved or (caption and caption.points)):
            role = "competition"
        else:
            role = task.role
        found.append(Exhibit(figure, caption, role, printed))
    return found


def _captions(task: Task, figures: Sequence[Figure]) -> list[Caption | None]:
    """A caption stands by the whole lattice, which may take in a band of clues that the figure leaves out."""
    boxes = [figure.box for figure in figures]
    for lattice in task.lattices:
        held = [index for index, figure in enumerate(figures) if lattice.box.contains(*figure.box.centre)]
        if len(held) == 1:
            boxes[held[0]] = bounds([boxes[held[0]], lattice.box])
    return [task.caption_of(box, [other for other in boxes if other != box]) for box in boxes]


def _is_worked_copy(figure: Figure, others: Sequence[Figure]) -> bool:
    """Whether it is another of the grids with more drawn in, however little of the solution that is."""
    return isinstance(figure, GridFigure) and any(
        isinstance(other, GridFigure)
        and (other.rows, other.cols) == (figure.rows, figure.cols)
        and len(figure.marked | figure.shaded) > len(other.marked | other.shaded) + 0.1 * len(figure.cells)
        and figure.is_copy_of(other)
        for other in others
    )


def in_reading_order(figures: Sequence[Figure]) -> list[Figure]:
    rows: list[list[Figure]] = []
    for figure in sorted(figures, key=lambda figure: figure.box.top):
        if rows and figure.box.top < rows[-1][0].box.centre[1]:
            rows[-1].append(figure)
        else:
            rows.append([figure])
    return [figure for row in rows for figure in sorted(row, key=lambda figure: figure.box.left)]


def has_drawing(task: Task, page: Page) -> bool:
    """Whether anything as large as a puzzle stands in the section. Some sections are rules alone."""
    shrink = max(1, round(page.pixels.shape[1] / 200))
    darkest = cv2.erode(page.pixels, np.ones((shrink, shrink), np.uint8))[::shrink, ::shrink]
    ink = np.asarray(darkest < 0.7 * cv2.dilate(darkest, np.ones((15, 15), np.uint8)), np.uint8)
    for box in task.prose:
        left, top, right, bottom = (max(0, round(side / shrink)) for side in box)
        ink[max(0, top - 1) : bottom + 1, max(0, left - 1) : right + 1] = 0
    least, most = LEAST_DRAWING * ink.shape[1], 0.8 * ink.shape[0]
    return any(
        least < min(width, height)
        and height < most
        and task.holds(Box(*(shrink * v for v in (x, y, x + width, y + height))))
        for x, y, width, height, _ in cv2.connectedComponentsWithStats(ink)[2].tolist()[1:]
    )
