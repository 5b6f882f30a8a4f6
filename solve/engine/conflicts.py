"""Finds out which clues are at fault in a puzzle that has no solution."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence, Set
from typing import Any, NamedTuple, TypeVar

from puzzlelens.solve.engine.budget import Budget, OutOfTime
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.rule import Rule

Fact = TypeVar("Fact", bound=Hashable)

EXPLAINING_WORK = 1.5
TRIES_A_BUDGET = 8
"""Each try at dropping clues may take at most `EXPLAINING_WORK` divided by this."""
LARGEST_CONFLICT = 20
"""The most clues that a conflict may list. A longer list explains nothing."""


class Conflict(NamedTuple):
    clues: tuple[NamedClue, ...] = ()
    """Clues that can't all hold. Empty if no small set was found in time, or if the bare board is at fault."""
    rules: tuple[str, ...] = ()
    """The sentences of the rules under which the clues conflict, the goal first. Empty if no small set was found."""
    is_of_each: bool = False
    """Whether each of the clues is impossible by itself, as a one-cell cage of 17 is."""


def fewest(clues: Sequence[Fact], suffice: Callable[[Set[Fact]], bool], budget: Budget) -> list[Fact]:
    """A small subset of the clues, or rules, that still suffices. Drops ever smaller batches while the work lasts."""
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


def conflict_in(puzzle: Puzzle, clues: Sequence[NamedClue]) -> Conflict:
    """Explains why a puzzle has no solution.

    Finds all the clues that are impossible by themselves, or else a few that conflict, and then the fewest rules that
    make them fail.
    """
    (goal, *others), for_clues, for_rules = puzzle.all_rules, Budget(work=EXPLAINING_WORK), Budget(work=EXPLAINING_WORK)
    alone = impossible_clues(puzzle, clues)
    needed = alone or fewest(clues, lambda kept: _fails(puzzle, set(clues) - kept, for_clues), for_clues)
    if len(needed) > LARGEST_CONFLICT and not alone:
        return Conflict()
    dropped = set(clues) - set(needed)
    rules = fewest(others, lambda kept: _fails(puzzle, dropped, for_rules, set(others) - kept), for_rules)
    return Conflict(tuple(needed), tuple(rule.sentence for rule in (goal, *rules)), bool(alone))


def impossible_clues(puzzle: Puzzle, clues: Sequence[NamedClue]) -> list[NamedClue]:
    """The clues that leave no solution even with all the others left out. `clues` must be all that the puzzle has."""
    budget = Budget(work=EXPLAINING_WORK)

    def among(suspects: Sequence[NamedClue]) -> Iterator[NamedClue]:
        if budget.work > 0 and _fails(puzzle, set(clues).difference(suspects), budget):
            half = len(suspects) // 2
            yield from (*among(suspects[:half]), *among(suspects[half:])) if half else suspects

    found = list(among(clues))
    return [] if found and _fails(puzzle, set(clues), Budget(work=EXPLAINING_WORK)) else found


def _fails(puzzle: Puzzle, dropped: Set[NamedClue], budget: Budget, without: Collection[Rule[Any, Any]] = ()) -> bool:
    """Whether the puzzle is proved to have no solution even without those clues and rules."""
    try:
        return (
            next(solutions(puzzle, Model(budget.share(EXPLAINING_WORK / TRIES_A_BUDGET), dropped), without), None)
            is None
        )
    except OutOfTime:
        return False
