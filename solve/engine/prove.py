"""Solve a puzzle and prove the solution unique, or say why that fails."""

import math
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Literal, TypeVar

from puzzlelens.solve.engine.budget import Budget, OutOfTime, OutOfWork, TooLarge
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.rule import Rule

Fact = TypeVar("Fact", bound=Hashable)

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
    conflicting_rules: tuple[str, ...] = ()
    """The sentences of the rules by which they can't, the goal first. Empty if no small set was found."""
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
        return _explained(puzzle, model.clues) if explain else Outcome("contradiction")
    if len(found) == 1:
        return Outcome("solved", found[0])
    return Outcome("multiple", found[0], found[1], puzzle.answer.differences(found[0], found[1]))


def solutions(puzzle: Puzzle, model: Model, without: Collection[Rule[Any, Any]] = ()) -> Iterator[Grid]:
    """Every solution that the genre's rules allow, less those `without`, given an empty model."""
    from puzzlelens.solve.engine import search  # Loads OR-Tools, which listing genres and reading files can do without.

    return search.solutions(model, puzzle.answer.readout(puzzle, puzzle.unknowns(model, without)))


def fewest(clues: Sequence[Fact], suffice: Callable[[Set[Fact]], bool], budget: Budget) -> list[Fact]:
    """Drop ever smaller batches of clues, or of rules, for as long as the rest suffice."""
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


def _explained(puzzle: Puzzle, clues: list[NamedClue]) -> Outcome:
    """Finds few clues that conflict, and then the fewest rules by which those do."""

    def is_impossible(kept: Set[NamedClue], rules: Set[Rule[Any, Any]], budget: Budget) -> bool:
        model = Model(budget.share(EXPLAINING_WORK / TRIES_A_BUDGET), set(clues) - kept)
        try:
            return next(solutions(puzzle, model, set(others) - rules), None) is None
        except OutOfTime:
            return False

    (goal, *others), for_clues, for_rules = puzzle.all_rules, Budget(work=EXPLAINING_WORK), Budget(work=EXPLAINING_WORK)
    needed = fewest(clues, lambda kept: is_impossible(kept, set(others), for_clues), for_clues)
    if len(needed) > LARGEST_CONFLICT:
        return Outcome("contradiction")
    rules = fewest(others, lambda rules: is_impossible(set(needed), rules, for_rules), for_rules)
    return Outcome("contradiction", conflict=tuple(needed), conflicting_rules=tuple(x.sentence for x in (goal, *rules)))
