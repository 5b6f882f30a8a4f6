"""How a puzzle that is not well formed is refused."""

from collections.abc import Sized

from puzzlelens.errors import PuzzlelensError
from puzzlelens.solve.puzzles import limits


class PuzzleError(PuzzlelensError, ValueError):
    """A puzzle that is not well formed. The message names the field, row and column."""


def check_range(place: str, value: int, low: int, high: int = limits.MAX_NUMBER) -> None:
    if not low <= value <= high:
        raise PuzzleError(f"{place}: {value} is not between {low} and {high}")


def check_length(field: str, items: Sized, low: int = 1, high: int = limits.MAX_ITEMS) -> None:
    if not low <= len(items) <= high:
        wanted = low if low == high else f"{low} to {high}"
        raise PuzzleError(f"{field}: has {len(items)} entries, but needs {wanted}")
