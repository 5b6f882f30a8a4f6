"""How the answers on a page compare with the solution."""

from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell


class Comparison(NamedTuple):
    """How our solution compares with a printed one."""

    differing: tuple[Cell, ...]
    """Where the page surely shows something else."""
    slips: int
    """How many marks differ."""
    confirms: bool
    contradicts: bool = False
    """Whether the difference is too plain to be a misreading."""


class Work(NamedTuple):
    """What a player has written."""

    entered: dict[Cell, str]
    wrong: set[Cell]
    """The cells where the work surely differs from the solution."""
    unclear: set[Cell]
