"""What the drawings of grids are put together from."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from puzzlelens.draw.marks import Lettering, Paint, Point, Strokes, polygon
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Edge


def centre(cell: Cell, dx: float = 0.0, dy: float = 0.0) -> Point:
    return cell.col + 0.5 + dx, cell.row + 0.5 + dy


def square(cell: Cell) -> Box:
    return Box(cell.col, cell.row, cell.col + 1, cell.row + 1)


def fill(cells: Iterable[Cell], colour: str, opacity: float = 1.0) -> Strokes:
    return Strokes(tuple(square(cell).corners for cell in sorted(cells)), Paint(fill=colour, opacity=opacity), True)


def rulings(box: Box, paint: Paint) -> Strokes:
    """The lines between the cells of a rectangle."""
    across = [((box.left, box.top + y), (box.right, box.top + y)) for y in range(1, round(box.height))]
    down = [((box.left + x, box.top), (box.left + x, box.bottom)) for x in range(1, round(box.width))]
    return Strokes((*across, *down), paint)


def borders(owners: Mapping[Cell, Hashable], paint: Paint) -> Strokes:
    """The cell sides that have different owners on their two sides, or an owner on one side only."""
    sides: set[tuple[Point, ...]] = set()
    for (row, col), owner in owners.items():
        a, b, c, d = square(Cell(row, col)).corners
        for step, side in ((-1, 0), (a, b)), ((0, 1), (b, c)), ((1, 0), (d, c)), ((0, -1), (a, d)):
            if owners.get(Cell(row + step[0], col + step[1])) != owner:
                sides.add(side)
    return Strokes(tuple(sorted(sides)), replace(paint, rounded=True))


def fitted(text: Lettering, room: float = 0.8) -> Lettering:
    return text if text.width <= room else replace(text, size=text.size * room / text.width)


def arrow(at: Point, towards: Point, length: float, head: float, shaft: float, colour: str) -> Strokes:
    """An arrow centred on `at`. `head` is the head's length, and `shaft` the shaft's width."""
    norm = math.hypot(*towards)
    dx, dy = towards[0] / norm, towards[1] / norm
    tip, neck = length / 2, length / 2 - head
    half = [(-tip, shaft / 2), (neck, shaft / 2), (neck, max(head * 0.5, shaft))]
    outline = [*half, (tip, 0.0), *((along, -across) for along, across in reversed(half))]
    points = [(at[0] + along * dx - across * dy, at[1] + along * dy + across * dx) for along, across in outline]
    return polygon(points, Paint(fill=colour))


def shared_side(edge: Edge) -> tuple[Point, Point]:
    first, (row, col) = edge
    return (col, row), (col, row + 1) if first.row == row else (col + 1, row)
