"""Yajilin and Yajilin-Shapes."""

from collections.abc import Iterator

from puzzlelens.draw.margins import bank_corner, shelve, small_shape
from puzzlelens.draw.marks import Mark, Paint, Shape, around
from puzzlelens.draw.parts import arrow, borders, centre, fill, fitted, lattice
from puzzlelens.draw.style import Style
from puzzlelens.solve.genres.yajilin import Yajilin, YajilinShapes
from puzzlelens.solve.geometry import Cell, Direction, Grid, Region, cells_with, tokens_of
from puzzlelens.solve.layers import Pointed


def puzzle(yajilin: Yajilin, style: Style) -> Iterator[Mark]:
    grey = yajilin.grey | set(yajilin.clues) if style.grey_clues else yajilin.grey - set(yajilin.clues)
    yield fill(grey, style.grey)
    yield from lattice(yajilin, style.region_line, style.thick_line)
    yield borders({cell: cell for cell in grey}, Paint(style.ink, style.thin * 1.4))
    for cell, clue in sorted(yajilin.clues.items()):
        yield from _clue(cell, clue, style)


def with_shapes(yajilin: YajilinShapes, style: Style) -> Iterator[Mark]:
    yield from puzzle(yajilin, style)
    lettered = style.bank_shapes == "lettered"
    bank = [small_shape(shape, _letter(shape) if lettered else "", 0.5, style) for shape in yajilin.shapes]
    width = yajilin.cols if style.bank_side == "below" else 3.6
    yield from shelve(bank, bank_corner(yajilin, style), width, 0.5)


def solution(yajilin: Yajilin, exits: Grid, style: Style) -> Iterator[Mark]:
    yield fill(cells_with(exits, "#"), style.pen, min(1.0, style.shade * 1.4))
    links = [
        (centre(cell), centre(cell, *step))
        for cell, token in tokens_of(exits).items()
        for name, step in (("E", (1, 0)), ("S", (0, 1)))
        if name in token
    ]
    yield Shape(tuple(links), style.pen_line)


def _clue(cell: Cell, clue: Pointed, style: Style) -> Iterator[Mark]:
    dy, dx = clue.direction.value
    side = -1 if style.arrow_first else 1
    if style.clue_arrow == "triangle":
        side = -1 if clue.direction is Direction.W else side if dy else 1
        yield arrow(centre(cell, 0.23 * side), (dx, dy), 0.3, 0.3, 0.0, style.ink)
        yield fitted(style.clue(centre(cell, -0.17 * side), clue.number, 0.9), 0.46)
    elif dy:
        yield arrow(centre(cell, 0.26 * side), (dx, dy), 0.64, 0.22, 0.045, style.ink)
        yield fitted(style.clue(centre(cell, -0.12 * side), clue.number, 0.9), 0.52)
    else:
        yield arrow(centre(cell, 0, -0.29 * side), (dx, dy), 0.64, 0.22, 0.045, style.ink)
        yield style.clue(centre(cell, 0, 0.12 * side), clue.number, 0.9)


def _letter(shape: Region) -> str:
    """A tetromino's usual name; other shapes have none."""
    if len(shape) != 4:
        return ""
    box = around((col, row) for row, col in shape)
    if box.width == box.height or not box.width * box.height:
        return "O" if box.width == box.height else "I"
    if any(sum(abs(row - r) + abs(col - c) == 1 for r, c in shape) == 3 for row, col in shape):
        return "T"
    return "L" if sum((col, row) in box.corners for row, col in shape) == 3 else "S"
