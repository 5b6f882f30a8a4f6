"""Magnets."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.draw.margins import row_markers
from puzzlelens.draw.marks import Mark, Paint
from puzzlelens.draw.parts import borders, centre, fill, lattice, region_borders, sign
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.genres.magnets import Magnets
from puzzlelens.solve.geometry import Cell, Grid, Line, cells_with, tokens_of


def puzzle(magnets: Magnets, style: Style) -> Iterator[Mark]:
    yield fill((cell for cell, given in magnets.givens.items() if given == "#"), style.grey)
    yield fill(_holes(magnets), style.ink)
    if not style.plates_only:
        yield from lattice(magnets, style.region_line, style.thick_line)
    yield region_borders(magnets.regions, Paint(style.ink, style.thick * (0.6 if style.plates_only else 1.0)))
    for cell, given in sorted(magnets.givens.items()):
        if given != "#":
            yield from sign(centre(cell), given, 0.22, Paint(style.ink, 0.07))
    for symbol, held, (row, col) in zip("+-", (magnets.pluses, magnets.minuses), _corners(magnets, style), strict=True):
        counts = {Cell(row, index): held.get(Line("top", index)) for index in range(magnets.cols)}
        counts |= {Cell(index, col): held.get(Line("left", index)) for index in range(magnets.rows)}
        if style.ruled_counts:
            yield borders({cell: cell for cell in [*counts, Cell(row, col)]}, style.thin_line)
        yield from sign(centre(Cell(row, col)), symbol, 0.2, Paint(style.ink, 0.07))
        yield from (style.clue(centre(cell), count) for cell, count in counts.items() if count is not None)


def markers(magnets: Magnets, style: Style) -> Iterator[Mark]:
    cols = [corner.col for corner in _corners(magnets, style)]
    body = Box(min(0, *cols), 0, max(magnets.cols, max(cols) + 1), magnets.rows)
    yield from row_markers(magnets.answer_rows, body, style)


def solution(magnets: Magnets, poles: Grid, style: Style) -> Iterator[Mark]:
    yield fill(cells_with(poles, ".") - _holes(magnets) - set(magnets.givens), style.pen, style.shade * 0.6)
    for cell, token in tokens_of(poles).items():
        if token in ("+", "-") and cell not in magnets.givens:
            yield from sign(centre(cell), token, 0.22, replace(style.pen_line, width=0.08))


def _holes(magnets: Magnets) -> set[Cell]:
    return {cell for region in magnets.regions if len(region) == 1 for cell in region}


def _corners(magnets: Magnets, style: Style) -> tuple[Cell, Cell]:
    """Where the plus and the minus stand: each heads a row and a column of counts."""
    after = Cell(magnets.rows, magnets.cols)
    return {
        "before": (Cell(-2, -2), Cell(-1, -1)),
        "after": (after, Cell(after.row + 1, after.col + 1)),
        "split": (Cell(-1, -1), after),
    }[style.magnet_counts]
