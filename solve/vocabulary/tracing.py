"""Following the lines and borders of a solution, for checkers."""

from collections.abc import Iterable, Set

from puzzlelens.solve.grid.geometry import RING, Cell, Edge, Step, around, edge_between


def beside(links: Set[Edge], cell: Cell) -> list[Cell]:
    """The cells that this one is linked to."""
    return [other for other in around(cell, RING) if edge_between(cell, other) in links]


def turns(links: Set[Edge], cell: Cell) -> bool:
    """Of a cell that a line passes through."""
    before, after = beside(links, cell)
    return before.row != after.row and before.col != after.col


def straight_length(links: Set[Edge], cell: Cell, step: Step) -> int:
    length = 0
    while edge_between(cell, cell := around(cell, [step])[0]) in links:
        length += 1
    return length


def followed(links: Set[Edge], end: Cell) -> list[Cell]:
    """The cells of a line, from one end to the other, or to where it forks."""
    path = [end]
    while len(onward := [cell for cell in beside(links, path[-1]) if cell not in path[-2:]]) == 1:
        path += onward
    return path


def length_of(paths: Iterable[list[Cell]]) -> int:
    """In links."""
    return sum(len(path) - 1 for path in paths)
