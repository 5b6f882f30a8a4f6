"""Solve a puzzle and prove the solution unique, or say why that fails."""

import math
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from puzzlelens.solve.engine.budget import Budget, OutOfTime, OutOfWork, TooLarge
from puzzlelens.solve.engine.conflicts import Conflict, conflict_in
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle


@dataclass(frozen=True)
class Outcome:
    status: Literal["solved", "multiple", "contradiction", "timeout"]
    solution: Grid | None = None
    second: Grid | None = None
    differing: tuple[Cell, ...] = ()
    """The cells of the solution grid in which the two solutions differ."""
    conflict: tuple[NamedClue, ...] = ()
    """Clues that can't all hold. Empty if no small set was found in time, or if the bare board is at fault."""
    conflicting_rules: tuple[str, ...] = ()
    """The sentences of the rules under which those clues conflict, the goal first. Empty if no small set was found."""
    is_each_impossible: bool = False
    """Whether each clue of the conflict is impossible by itself."""
    clues: tuple[NamedClue, ...] = field(default=(), compare=False)
    """All the puzzle's clues. Set only for a contradiction."""
    too_large: bool = False
    """Whether it is a timeout that no more time would mend."""
    out_of_work: bool = False
    """Whether the work ran out, and not the time."""
    work: float = field(default=0, compare=False)
    """The work that was spent, in the units of `Budget`."""


def prove(puzzle: Puzzle, timeout: float, *, work: float = math.inf, explain: bool = True) -> Outcome:
    """Solves the puzzle and searches for a second solution. With `explain`, names the clues of a contradiction.

    `timeout` is in seconds, and covers building the model and both searches. The search for a conflict is bounded by
    its work alone, so that it names the same clues on a busy machine.
    """
    model = Model(Budget.of(timeout, work))
    return replace(_outcome(puzzle, model, explain), work=model.budget.spent)


def _outcome(puzzle: Puzzle, model: Model, explain: bool) -> Outcome:
    try:
        found = list(islice(solutions(puzzle, model), 2))
    except OutOfTime as error:
        return Outcome("timeout", too_large=isinstance(error, TooLarge), out_of_work=isinstance(error, OutOfWork))
    for solution in found:
        if fault := next(puzzle.all_faults(solution), None):
            raise RuntimeError(f"the {puzzle.genre} model allowed a solution that breaks a rule: {fault}")
    if not found:
        conflict = conflict_in(puzzle, model.clues) if explain else Conflict()
        return Outcome(
            "contradiction",
            conflict=conflict.clues,
            conflicting_rules=conflict.rules,
            is_each_impossible=conflict.is_of_each,
            clues=tuple(model.clues),
        )
    if len(found) == 1:
        return Outcome("solved", found[0])
    return Outcome("multiple", found[0], found[1], puzzle.answer.differences(found[0], found[1]))
