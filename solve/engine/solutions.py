"""Lists a puzzle's solutions."""

from collections.abc import Collection, Iterator
from typing import Any

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.rule import Rule


def solutions(puzzle: Puzzle, model: Model, without: Collection[Rule[Any, Any]] = ()) -> Iterator[Grid]:
    """Every solution of the puzzle, ignoring the rules in `without`. The model must be empty."""
    from puzzlelens.solve.engine import search  # Loads OR-Tools, which listing genres and reading files can do without.

    return search.solutions(model, puzzle.answer.readout(puzzle, puzzle.unknowns(model, without)))
