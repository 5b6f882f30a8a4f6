"""Following the lines and borders of a solution, for checkers."""

from collections.abc import Iterable, Set

from puzzlelens.solve.grid.geometry import RING, SIDES, Cell, Edge, Region, Step, around, edge_between, joined


def beside(links: Set[Edge], cell: Cell) -> list[Cell]:
    """The cells that this one is linked to."""
    return [other for other in around(cell, RING) if edge_between(cell, other) in links]


def turns(links: Set[Edge], cell: Cell) -> bool:
    """Whether the line turns in this cell. The cell must have exactly two links."""
    before, after = beside(links, cell)
    return before.row != after.row and before.col != after.col


def straight_length(links: Set[Edge], cell: Cell, step: Step) -> int:
    length = 0
    while edge_between(cell, cell := around(cell, [step])[0]) in links:
        length += 1
    return length


def arm_lengths(links: Set[Edge], cell: Cell) -> list[int]:
    """The lengths of the straight lines that come out of a cell."""
    return [length for step in SIDES if (length := straight_length(links, cell, step))]


def visits_to(loop: Set[Edge], region: Region) -> tuple[Region, ...]:
    """The cells of each separate visit that the loop makes to the region."""
    visited = {cell for link in loop for cell in link if cell in region}
    return joined(visited, filter(region.issuperset, loop))


def followed(links: Set[Edge], end: Cell) -> list[Cell]:
    """The cells of a line, from one end to the other, or to where it forks."""
    path = [end]
    while len(onward := [cell for cell in beside(links, path[-1]) if cell not in path[-2:]]) == 1:
        path += onward
    return path


def length_of(paths: Iterable[list[Cell]]) -> int:
    """The paths' total length, in links."""
    return sum(len(path) - 1 for path in paths)
