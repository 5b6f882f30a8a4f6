"""Adds a hint, a walk-through or an audit to a solved puzzle's result."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.progress import Progress, progress_of
from puzzlelens.results import Audit, Clue, Fact, Hint, Result, Step, counted_from_one
from puzzlelens.solve.engine.budget import Budget, OutOfTime, TooLarge
from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.explain import facts
from puzzlelens.solve.explain.audit import difficulty, effort, spare_clues
from puzzlelens.solve.explain.steps import Deduction
from puzzlelens.solve.explain.telling import Teller
from puzzlelens.solve.explain.walk import Walk
from puzzlelens.solve.explain.words import clue_name
from puzzlelens.solve.grid.geometry import Cell

HINT_SECONDS = 15.0
"""The time limit for a hint. After it, the hint gives an entry with no short reason."""


def coached(result: Result, options: Options, known: Sequence[Fact] = ()) -> Result:
    """A solved result with the hint, steps or audit that the options ask for. `known` is what the player knows beyond
    `entered`: the `sets` of earlier hints, or their own dots and crosses."""
    if not options.coaching or result.status != "solved":
        return result
    so_far = progress_of(result)
    budget = Budget.of(min(options.timeout, HINT_SECONDS) if options.coaching == "hint" else options.timeout)
    try:
        coach = _Coach(so_far, budget)
        if options.coaching == "audit":
            return replace(result, audit=coach.audit())
        result = replace(result, known=coach.take_in(known))
        return (
            replace(result, hint=coach.hint()) if options.coaching == "hint" else replace(result, steps=coach.steps())
        )
    except OutOfTime as error:
        cause = "it is too large" if isinstance(error, TooLarge) else "the time ran out"
        return replace(result, message="; ".join(filter(None, (result.message, f"it can't be explained, as {cause}"))))


class _Coach:
    def __init__(self, so_far: Progress, budget: Budget) -> None:
        self._so_far, self._budget = so_far, budget
        self._walk, self._teller = Walk(so_far.puzzle, so_far.solution, budget), Teller(so_far.puzzle)

    def take_in(self, known: Sequence[Fact]) -> tuple[Fact, ...]:
        """Starts the walk-through from the player's work, and returns the facts of it that are right."""
        marks = (facts.Fact(_place(each), each.value, not each.ruled_out) for each in known if each.value)
        lines = facts.drawn_lines(self._so_far.puzzle, self._so_far.entered)
        return tuple(self._facts(self._walk.enter(self._so_far.right, [*lines, *marks])))

    def steps(self) -> tuple[Step, ...]:
        return tuple(map(self._step, self._walk.steps()))

    def hint(self) -> Hint | None:
        """The steps up to the next entry that a photo would show, which a dot or a cross is not. None if nothing is
        left to write."""
        walk, to_go, solution = self._walk, self._so_far.to_go, self._so_far.solution

        def is_wanted(fact: facts.Fact) -> bool:
            return not walk.is_an_aid(fact) and fact.option != "." and not to_go.isdisjoint(fact.place)

        taken = walk.steps(until=is_wanted) if to_go else []
        if not (entry := next(filter(is_wanted, taken[-1].sets), None) if taken else None):
            return None
        steps, cell = tuple(map(self._step, taken)), min(to_go.intersection(entry.place))
        own = [(fact.cells, fact.value) for step in steps for fact in step.sets]
        grounds = dict.fromkeys(x for step in steps for x in step.because if (x.cells, x.value) not in own)
        clues = tuple(Clue(each.description, next(iter(each.cells), None)) for each in grounds)
        message = " ".join(step.text for step in steps)
        return Hint(counted_from_one(cell), solution[cell.row][cell.col], clues, message, steps)

    def audit(self) -> Audit:
        puzzle, solution = self._so_far.puzzle, self._so_far.solution
        starts, steps = tuple(map(self._step, self._walk.starts())), self._walk.steps()
        spare: list[Clue] = []
        is_whole = self._budget.seconds > 0
        rating = difficulty(steps) if is_whole else None
        try:
            for clue in spare_clues(puzzle, solution, self._budget):
                spare.append(Clue(clue_name(clue), clue.cell and counted_from_one(clue.cell)))
        except OutOfTime:
            is_whole = False
        return Audit(tuple(spare), starts, rating, self._step(max(steps, key=effort)) if steps else None, is_whole)

    def _step(self, step: Deduction) -> Step:
        told, printed = self._teller.tell(step), self._walk.printed
        shown = {clue for fact in step.facts if fact in printed for clue in printed[fact].clues}
        clues = dict.fromkeys((*step.clues, *sorted(shown, key=lambda clue: clue.description)))
        earlier = (fact for fact in step.facts if not (fact in printed and printed[fact].clues))
        because = (*self._clues(clues), *self._facts(earlier))
        sets = tuple(self._facts(step.sets))
        return Step(told.text, told.where, told.rule, sets, because, step.pattern or None)

    def _clues(self, clues: Iterable[NamedClue]) -> Iterator[Fact]:
        ring = self._so_far.puzzle.answer.ring
        for clue in clues:
            cells = (counted_from_one((clue.cell.row + ring, clue.cell.col + ring)),) if clue.cell else ()
            yield Fact(clue_name(clue), cells)

    def _facts(self, found: Iterable[facts.Fact]) -> Iterator[Fact]:
        for fact in found:
            cells = tuple(map(counted_from_one, fact.place))
            yield Fact(self._teller.words.facts([fact]), cells, fact.option, not fact.holds)


def _place(fact: Fact) -> facts.Place:
    return tuple(sorted(Cell(row - 1, col - 1) for row, col in fact.cells))
