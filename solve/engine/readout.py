"""How a solution grid is read from the literals that a search found true."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from typing import NamedTuple

from puzzlelens.solve.engine.model import Lit, Option
from puzzlelens.solve.grid.geometry import Grid


class Readout(NamedTuple):
    """The literals that make up a solution. They alone count for uniqueness; helpers don't."""

    marks: Collection[Lit]
    """No solution's true marks may include all of another's, since the search forbids each such set once found."""
    grid: Callable[[Set[Lit]], Grid]
    """Builds the solution grid from the marks that are true."""


def read_tokens(cells: Sequence[Sequence[Mapping[Option, Lit]]]) -> Readout:
    """The readout of a grid in which each cell takes one of its options."""

    def grid(true: Set[Lit]) -> Grid:
        return tuple(tuple([str(key) for cell in row for key, lit in cell.items() if lit in true]) for row in cells)

    return Readout({lit for row in cells for cell in row for lit in cell.values()}, grid)
