"""Arrows. The origin is the inner grid's corner, so the ring's top row and left column are at -1."""

from collections.abc import Iterator

from puzzlelens.draw.margins import row_markers
from puzzlelens.draw.marks import Mark, Shape
from puzzlelens.draw.parts import arrow, borders, centre, clues, lattice, square
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.genres.arrows import Arrows
from puzzlelens.solve.geometry import Cell, Grid, tokens_of


def puzzle(arrows: Arrows, style: Style) -> Iterator[Mark]:
    ring = [Cell(row, col) for row in (-1, arrows.rows) for col in range(arrows.cols)]
    ring += [Cell(row, col) for row in range(arrows.rows) for col in (-1, arrows.cols)]
    if style.ring == "boxes":
        yield Shape(tuple(square(cell).grown(-0.1).corners for cell in ring), style.thin_line, closed=True)
    else:
        yield borders({cell: cell for cell in ring}, style.dashed_line if style.ring == "dashed" else style.thin_line)
    yield from lattice(arrows, style.thin_line, style.thick_line)
    yield from clues(arrows.clues, style)


def markers(arrows: Arrows, style: Style) -> Iterator[Mark]:
    body = Box(0, 0, arrows.cols, arrows.rows).grown(1)
    yield from row_markers([row - 1 for row in arrows.answer_rows], body, style)


def solution(arrows: Arrows, ring: Grid, style: Style) -> Iterator[Mark]:
    for cell, heading in tokens_of(ring).items():
        if heading != ".":
            towards = ("E" in heading) - ("W" in heading), ("S" in heading) - ("N" in heading)
            yield arrow(centre(cell, -1, -1), towards, 0.7, 0.3, 0.09, style.pen)
