"""Shapes, and their placements on a board."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set

from puzzlelens.solve.geometry import Cell, Region, Step
from puzzlelens.solve.model import Lit

BYTES_A_CELL = 8
"""What one cell of one placement will add to a model, at least."""

Shape = tuple[Cell, ...]
"""Sorted, and pushed against the top and the left."""


def turns(step: Step) -> list[Step]:
    """A step's eight images under rotation and reflection."""
    row, col = step
    return [(a * down, b * right) for a, b in ((row, col), (col, row)) for down in (1, -1) for right in (1, -1)]


def shape_of(cells: Iterable[Step]) -> Shape:
    ordered = sorted(cells)
    top, left = ordered[0][0], min(col for _, col in ordered)
    return tuple(Cell(row - top, col - left) for row, col in ordered)


def orientations(cells: Iterable[Cell]) -> list[Shape]:
    return sorted({shape_of(image) for image in zip(*map(turns, cells), strict=True)})


def free_shape(cells: Iterable[Cell]) -> Shape:
    """The same for all shapes that are rotations or reflections of each other."""
    return orientations(cells)[0]


def drawn(rows: Iterable[Iterable[str]]) -> Region:
    return frozenset(Cell(row, col) for row, line in enumerate(rows) for col, mark in enumerate(line) if mark == "#")


def placements(shape: Iterable[Cell], room: Set[Cell]) -> Iterator[Region]:
    """Every way to lay the shape, turned or flipped, on these cells."""
    anchors = sorted(room)
    for image in orientations(shape):
        steps = [(row, col - image[0].col) for row, col in image]
        for row, col in anchors:
            if all((row + down, col + right) in room for down, right in steps):
                yield frozenset([Cell(row + down, col + right) for down, right in steps])


def covering(placed: Mapping[Lit, Iterable[Cell]]) -> defaultdict[Cell, list[Lit]]:
    """For each cell, the placements that cover it."""
    found: defaultdict[Cell, list[Lit]] = defaultdict(list)
    for lit, cells in placed.items():
        for cell in cells:
            found[cell].append(lit)
    return found
