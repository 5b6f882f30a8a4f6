"""Finds a small reason for some open fact, in ever wider surroundings of each."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from puzzlelens.solve.engine.budget import Budget, TooLarge
from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.explain.facts import Fact, Place, centre
from puzzlelens.solve.explain.glances import tidied, with_trial
from puzzlelens.solve.explain.steps import Deduction, Knowledge
from puzzlelens.solve.explain.theory import Reason, Theory
from puzzlelens.solve.explain.units import Unit
from puzzlelens.solve.puzzles.puzzle import Puzzle

FAR = 1000


class Surroundings(NamedTuple):
    """How much of the puzzle round a place a proof may use. The reaches are distances in cells."""

    unit_reach: float
    fact_reach: float
    goal_clues: int
    """How many of the goal's clues it may use, the nearest first."""
    conflicts: int
    """How many SAT conflicts the solver may spend on one proof."""


DEPTHS = (
    Surroundings(0.5, 1, 1, 30),
    Surroundings(1, 2, 2, 60),
    Surroundings(1, FAR, 3, 60),
    Surroundings(2.5, 3.5, 6, 200),
    Surroundings(FAR, FAR, FAR, 300),
    Surroundings(FAR, FAR, FAR, 10_000),
)
LOCAL_SCOPE = 30  # The most places of a unit that counts as local. A larger one is not near all of its places.
GOOD_ENOUGH = 5  # The search for a smaller deduction stops at this size.
MOST_PROOFS, MOST_SHRUNK, MOST_MERGED, MOST_STARTS = 12, 3, 24, 60
_MOST_THEORIES = 40


class Search:
    def __init__(self, puzzle: Puzzle, theory: Theory, truth: Mapping[Place, str], known: Knowledge, budget: Budget):
        """`theory` must be built with none of the goal's clues."""
        self._puzzle, self._bare, self._truth, self._known, self._budget = puzzle, theory, truth, known, budget
        self._centres = {place: centre(place) for place in truth}
        self._failed: dict[tuple[Fact, Surroundings], int] = {}
        self._whole: set[Theory] = set()
        self._theory, self._around = lru_cache(_MOST_THEORIES)(self._theory_with), cache(self._work_out_around)

    def easiest(self, wanted: Sequence[Fact]) -> Deduction | None:
        """A small deduction of some wanted fact, at the least depth that has one. A tie goes to the earlier fact."""
        for depth, surroundings in enumerate(DEPTHS, 1):
            found: list[tuple[Theory, Deduction]] = []
            for each in islice(
                self._proofs(wanted, surroundings, depth), 1 if surroundings is DEPTHS[-1] else MOST_PROOFS
            ):
                found.append(each)
                if each[1].size <= GOOD_ENOUGH:
                    break
            if found:
                few = sorted(found, key=lambda each: each[1].size)[:MOST_SHRUNK]
                shrunk = ((theory, self._shrunk(theory, deduction, surroundings)) for theory, deduction in few)
                theory, best = min(shrunk, key=lambda each: each[1].size)
                best = with_trial(theory, best, self._opposite(best.sets[0]))
                return best if best.is_supposed else self._with_all_that_follows(theory, best, wanted, surroundings)
        return None

    def all_easiest(self, wanted: Sequence[Fact]) -> list[Deduction]:
        """The deductions at the least depth that has any, one for each set of clues."""
        for depth, near in enumerate(DEPTHS[:-1], 1):
            found = {}
            for theory, proof in islice(self._proofs(wanted, near, depth), MOST_STARTS):
                shrunk = self._shrunk(theory, proof, near)
                found[shrunk.clues] = with_trial(theory, shrunk, self._opposite(shrunk.sets[0]))
            if found:
                return list(found.values())
        return []

    def _with_all_that_follows(
        self, theory: Theory, deduction: Deduction, wanted: Sequence[Fact], near: Surroundings
    ) -> Deduction:
        here, reason = self._centres[deduction.sets[0].place], Reason(deduction.units, deduction.facts)
        own = {place for unit in deduction.units if len(unit.scope) <= LOCAL_SCOPE for place in unit.scope}
        nearest = sorted(wanted, key=lambda fact: abs(self._centres[fact.place] - here))
        entries = [fact for fact in nearest if fact.holds][:MOST_MERGED]
        candidates = [fact for fact in nearest if not fact.holds and fact.place in own][: 2 * MOST_MERGED]
        more = (fact for fact in (*entries, *candidates) if theory.forcing(fact, reason, DEPTHS[1].conflicts))
        return replace(deduction, sets=tidied((*deduction.sets, *more)))

    def _opposite(self, fact: Fact) -> Fact:
        others = [option for option in self._bare.parts.choices.get(fact.place, ()) if option != fact.option]
        return Fact(fact.place, others[0]) if len(others) == 1 else fact._replace(holds=not fact.holds)

    def _proofs(self, wanted: Sequence[Fact], near: Surroundings, depth: int) -> Iterator[tuple[Theory, Deduction]]:
        for fact in wanted:
            clues, units, places = self._around(fact.place, near)
            facts = self._known.at(places)
            if self._failed.get((fact, near)) == (state := hash(facts)) or not (theory := self._theory(clues)):
                continue
            if near is DEPTHS[-1] and theory not in self._whole:
                self._whole.add(theory)
                theory.add(theory.parts.whole_rules())
            if theory is not self._bare or near is DEPTHS[-1]:
                units = self._units_near(theory, fact.place, near.unit_reach)
            if reason := theory.forcing(fact, Reason(units, facts), near.conflicts):
                yield theory, Deduction((fact,), *reason, clues, depth)
            else:
                self._failed[fact, near] = state

    def _theory_with(self, clues: tuple[NamedClue, ...]) -> Theory | None:
        if not clues:
            return self._bare
        with suppress(TooLarge):
            theory = Theory(self._puzzle, frozenset(clues), self._budget)
            return theory if theory.accepts(self._truth) else None
        return None

    def _work_out_around(
        self, place: Place, near: Surroundings
    ) -> tuple[tuple[NamedClue, ...], tuple[Unit, ...], list[Place]]:
        """The goal's clues, the units and the places that lie within reach of a place.

        The last two come nearest first.
        """
        here, every = self._centres[place], self._bare.parts.goal_clues
        nearest = sorted(every, key=lambda clue: abs(centre((clue.cell,)) - here) if clue.cell else FAR)
        units = self._units_near(self._bare, place, near.unit_reach)
        places = {*self._places_near(place, near.fact_reach)}
        places.update(*(unit.scope for unit in units if len(unit.scope) <= LOCAL_SCOPE))
        clues = tuple(clue for clue in every if clue in nearest[: near.goal_clues])
        return clues, units, sorted(places & self._centres.keys(), key=lambda at: (abs(self._centres[at] - here), at))

    def _places_near(self, place: Place, reach: float) -> list[Place]:
        here = self._centres[place]
        apart = {at: other - here for at, other in self._centres.items()}
        found = (at for at, step in apart.items() if max(abs(step.real), abs(step.imag)) <= reach)
        return sorted(found, key=lambda at: abs(apart[at]))

    def _units_near(self, theory: Theory, place: Place, reach: float) -> tuple[Unit, ...]:
        near = (unit for at in self._places_near(place, reach) for unit in theory.units_at[at])
        unplaced = (unit for unit in theory.units if not unit.scope)
        return tuple(unit for unit in dict.fromkeys((*near, *unplaced)) if unit.statements)

    def _shrunk(self, theory: Theory, deduction: Deduction, near: Surroundings) -> Deduction:
        """The deduction without each unit and fact that its proof can spare. The farthest are tried first."""
        reason, conflicts = Reason(deduction.units, deduction.facts), min(near.conflicts, DEPTHS[-2].conflicts)
        for part in (*reversed(reason.units), *reversed(reason.facts)):
            fewer = Reason(tuple(x for x in reason.units if x is not part), tuple(x for x in reason.facts if x != part))
            if fewer != reason:
                reason = theory.forcing(deduction.sets[0], fewer, conflicts) or reason
        return Deduction(deduction.sets, *reason, deduction.goal_clues, deduction.depth)
