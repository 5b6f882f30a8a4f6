"""What a genre's reader is given, and what it gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from puzzlelens.ingest.page import Box, Page
from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.puzzle import Puzzle
from puzzlelens.vision.choices import Choices
from puzzlelens.vision.marks.figure import Figure

F = TypeVar("F", bound=Figure)
Printed = Mapping[Cell, str]
"""The tokens of a printed solution, in those cells where they can be told for sure."""


@dataclass(frozen=True)
class Setting:
    """What the page's text, or the user, says about a puzzle."""

    stars: int | None = None
    stars_are_binding: bool = False
    """False for an example, which may be smaller than the puzzle that the rules describe."""
    all_given: bool = False
    repeats: bool = True
    zero_excluded: bool = False
    words: tuple[Mapping[str, float], ...] = ()
    """For each word of the list, the odds of its spellings."""
    numbers: tuple[int, ...] = ()
    """A range printed by the figure, such as {1-5}."""
    numbers_in_rules: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reader(Generic[F]):
    read: Callable[[F, Setting, Choices], Puzzle]
    """Raises UnreadableError or PuzzleError if the figure is no such puzzle."""
    printed_solution: Callable[[F], Printed | None]
    """None unless the figure is already solved."""
    looks_right: Callable[[F], bool] | None = None
    """Whether the marks suggest this genre. Without it, the genre is only read when something names it."""
    crop: Callable[[F], F] = lambda figure: figure
    """Takes off the ruled bands that join the grid but are no part of it."""
    find: Callable[[Page, Callable[[Box], bool]], list[F]] | None = None
    """For figures that are no grid: finds those that stand where the test says that their section is."""
    ring: int = 0
    """Rows and columns around the grid that row markers count."""
    clue_bands: int = 0
    """Columns of clues that may stand between the grid and its row markers."""
    needs_words: bool = False
