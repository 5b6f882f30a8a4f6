"""Solve a puzzle and prove the solution unique, or say why that fails."""

import math
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from puzzlelens.solve.engine.budget import Budget, OutOfTime, OutOfWork, TooLarge
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle

EXPLAINING_WORK = 1.5
TRIES_A_BUDGET = 8
"""One try at dropping clues may take the work for them all, divided by this."""
LARGEST_CONFLICT = 20
"""A longer list of clues explains nothing."""


@dataclass(frozen=True)
class Outcome:
    status: Literal["solved", "multiple", "contradiction", "timeout"]
    solution: Grid | None = None
    second: Grid | None = None
    differing: tuple[Cell, ...] = ()
    """The cells of the solution grid in which the two solutions differ."""
    conflict: tuple[NamedClue, ...] = ()
    """Clues that can't all hold. Empty if no small set was found in time, or if the bare board is at fault."""
    too_large: bool = False
    """Whether it is a timeout that no more time would mend."""
    out_of_work: bool = False
    """Whether the work ran out, and not the time."""
    work: float = field(default=0, compare=False)
    """What it took."""


def prove(puzzle: Puzzle, timeout: float, *, work: float = math.inf, explain: bool = True) -> Outcome:
    """`timeout` is in seconds, and covers building the model and both searches.

    The search for a conflict is bounded by its work alone, so that it names the same clues on a busy machine.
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
        return Outcome("contradiction", conflict=_conflict(puzzle, model.clues) if explain else ())
    if len(found) == 1:
        return Outcome("solved", found[0])
    return Outcome("multiple", found[0], found[1], puzzle.answer.differences(found[0], found[1]))


def solutions(puzzle: Puzzle, model: Model) -> Iterator[Grid]:
    """Every solution that the genre's model allows, given an empty model."""
    from puzzlelens.solve.engine import search  # Loads OR-Tools, which listing genres and reading files can do without.

    return search.solutions(model, puzzle.answer.readout(puzzle, puzzle.unknowns(model)))


def fewest(clues: Sequence[NamedClue], suffice: Callable[[Set[NamedClue]], bool], budget: Budget) -> list[NamedClue]:
    """Drop ever smaller batches of clues for as long as the rest suffice."""
    needed = list(clues)
    size = len(needed)
    while size:
        for batch in [needed[start : start + size] for start in range(0, len(needed), size)]:
            if budget.work <= 0:
                return needed
            if suffice(rest := set(needed).difference(batch)):
                needed = [clue for clue in needed if clue in rest]
        size = 0 if size == 1 else (min(size, len(needed)) + 1) // 2
    return needed


def _conflict(puzzle: Puzzle, clues: list[NamedClue]) -> tuple[NamedClue, ...]:
    budget = Budget(work=EXPLAINING_WORK)

    def conflict(kept: Set[NamedClue]) -> bool:
        return _is_impossible(puzzle, set(clues) - kept, budget.share(EXPLAINING_WORK / TRIES_A_BUDGET))

    needed = fewest(clues, conflict, budget)
    return tuple(needed) if len(needed) <= LARGEST_CONFLICT else ()


def _is_impossible(puzzle: Puzzle, dropped: Set[NamedClue], budget: Budget) -> bool:
    try:
        return next(solutions(puzzle, Model(budget, dropped)), None) is None
    except OutOfTime:
        return False
