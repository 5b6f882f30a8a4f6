"""Shapes, and their placements on a board."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, Step, around, groups

BYTES_A_CELL = 8
"""What one cell of one placement will add to a model, at least."""

Shape = tuple[Cell, ...]
"""A shape's cells, sorted, and shifted to touch row 0 and column 0."""


def turns(step: Step) -> list[Step]:
    """A step's eight images under rotation and reflection."""
    row, col = step
    return [(a * down, b * right) for a, b in ((row, col), (col, row)) for down in (1, -1) for right in (1, -1)]


def shape_of(cells: Iterable[Step]) -> Shape:
    ordered = sorted(cells)
    top, left = ordered[0][0], min(col for _, col in ordered)
    return tuple(Cell(row - top, col - left) for row, col in ordered)


def orientations(cells: Iterable[Cell]) -> tuple[Shape, ...]:
    return _orientations(shape_of(cells))


@lru_cache(maxsize=256)
def _orientations(shape: Shape) -> tuple[Shape, ...]:
    return tuple(sorted({shape_of(image) for image in zip(*map(turns, shape), strict=True)}))


def free_shape(cells: Iterable[Cell]) -> Shape:
    """A canonical form, which is the same for all rotations and reflections of a shape."""
    return orientations(cells)[0]


def drawn(rows: Iterable[Iterable[str]]) -> Region:
    return frozenset(Cell(row, col) for row, line in enumerate(rows) for col, mark in enumerate(line) if mark == "#")


_DRAWINGS = {
    "F": ".## ##. .#.", "I": "#####", "L": "#### #...", "N": "##.. .###", "P": "### ##.", "T": "### .#. .#.",
    "U": "#.# ###", "V": "#.. #.. ###", "W": "#.. ##. .##", "X": ".#. ### .#.", "Y": "#### .#..", "Z": "##. .#. .##",
}  # fmt: skip
PENTOMINOES = {letter: drawn(rows.split()) for letter, rows in _DRAWINGS.items()}
TETROMINOES = {
    letter: drawn(rows.split())
    for letter, rows in {"I": "####", "L": "### #..", "O": "## ##", "S": ".## ##.", "T": "### .#."}.items()
}


def placements(model: Model, shapes: Iterable[Iterable[Cell]], room: Set[Cell]) -> list[dict[Lit, list[Cell]]]:
    """For each shape, a literal for every way to lay it, turned or flipped, on these cells."""
    anchors = sorted(room)
    found = []
    size = 0
    for shape in shapes:
        placed: dict[Lit, list[Cell]] = {}
        for image in orientations(shape):
            steps = [(row, col - image[0].col) for row, col in image]
            fitting = anchors
            for down, right in steps[1:]:
                fitting = [anchor for anchor in fitting if (anchor[0] + down, anchor[1] + right) in room]
                model.check_time(size)
            size += len(fitting) * len(steps) * BYTES_A_CELL
            model.check_time(size)
            placed |= {lit: around(anchor, steps) for anchor, lit in model.flags(fitting).items()}
        found.append(placed)
    return found


def covering(placed: Mapping[Lit, Iterable[Cell]]) -> defaultdict[Cell, list[Lit]]:
    """For each cell, the placements that cover it."""
    found: defaultdict[Cell, list[Lit]] = defaultdict(list)
    for lit, cells in placed.items():
        for cell in cells:
            found[cell].append(lit)
    return found


def tiled(model: Model, board: Board, room: Iterable[Cell], placed: Mapping[Lit, Iterable[Cell]]) -> dict[Edge, Lit]:
    """The chosen placements cover each cell of the room once. Returns literals for whether two neighbours share one."""
    cover, joined = covering(placed), {}
    for cell in room:
        model.exactly_one(cover[cell])
    for one, other in board.edges():
        if joining := set(cover[one]).intersection(cover[other]):
            joined[one, other] = model.one_of(sorted(joining))
            # Implied, but it gives the solver borders to reason about, rather than thousands of single regions.
            for cell in (one, other):
                model.exactly_one([joined[one, other], *(lit for lit in cover[cell] if lit not in joining)])
    return joined


def stock_of(shapes: Iterable[Region]) -> Counter[Shape]:
    return Counter(map(free_shape, shapes))


def shapes_in(cells: Region) -> Counter[Shape]:
    return stock_of(groups(cells))


def laid_apart(
    model: Model,
    board: Board,
    shapes: Sequence[Region],
    room: Set[Cell],
    blocks: Iterable[Sequence[Cell]],
    *,
    all_used: bool = True,
) -> dict[Cell, Lit]:
    """Lays the shapes in the room so that no two reach into the same block. Returns whether each cell is covered.

    Each shape is laid once, or at most once without `all_used`.
    """
    stock = stock_of(shapes)
    placed: dict[Lit, list[Cell]] = {}
    for times, options in zip(stock.values(), placements(model, stock, room), strict=True):
        model.count(options, times if all_used else 0, times)
        placed |= options
    cover = covering(placed)
    for block in blocks:
        model.at_most_one(sorted({piece for cell in block for piece in cover[cell]}))
    covered = {cell: model.one_of(cover[cell]) for cell in board.board()}
    if all_used:
        model.count(covered.values(), sum(map(len, shapes)))
    return covered
