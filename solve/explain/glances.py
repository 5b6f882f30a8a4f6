"""What one unit shows at a glance, by propagation alone, and chains of such steps that refute a supposition."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.conflicts import fewest
from puzzlelens.solve.explain.facts import Fact, centre
from puzzlelens.solve.explain.steps import Deduction, Knowledge, Trial
from puzzlelens.solve.explain.theory import Reason, Theory
from puzzlelens.solve.explain.units import Unit

MOST_LINKS = 40


def news(theory: Theory, unit: Unit, facts: Iterable[Fact], known: Knowledge) -> list[Fact] | None:
    """The new facts that follow from the unit and these facts by propagation alone. None if they break the unit."""
    found = theory.at_a_glance(Reason((unit,), tuple(facts)))
    places = set(unit.scope) - known.settled
    return found and [fact for fact in found if fact.place in places and fact not in known]


def glance(theory: Theory, unit: Unit, known: Knowledge) -> Deduction | None:
    """The deduction that the unit shows at a glance, or None if it shows nothing new.

    It cites the fewest facts that give its first new one. Its `sets` is empty if the known facts break the unit.
    """
    facts = known.at(unit.scope)
    if (shown := news(theory, unit, facts, known)) == []:
        return None
    first = max(shown, key=lambda fact: fact.holds) if shown else None
    near = centre(first.place if first else unit.scope[0])

    def suffice(kept: Set[Fact]) -> bool:
        found = theory.at_a_glance(Reason((unit,), tuple(fact for fact in facts if fact in kept)))
        return found is None or first in found

    # Lines and borders go first, and the farthest of each kind.
    far_first = sorted(facts, key=lambda fact: (-len(fact.place), -abs(centre(fact.place) - near)))
    facts = tuple(sorted(fewest(far_first, suffice, Budget())))
    return Deduction(tidied(news(theory, unit, facts, known) or ()), (unit,), facts)


def tidied(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """The facts, sorted and distinct, without the ruled-out options of any place that another of them settles."""
    distinct = sorted(set(facts))
    entered = {fact.place for fact in distinct if fact.holds}
    return tuple(fact for fact in distinct if fact.holds or fact.place not in entered)


def with_trial(theory: Theory, deduction: Deduction, supposed: Fact) -> Deduction:
    """The deduction with a `Trial`: a chain of glances from the supposition to a broken unit, if one is found.

    The nearest consequences are followed first, and only the links that matter are kept.
    """
    known, links = Knowledge((*deduction.facts, supposed)), list[Deduction]()
    fresh = [supposed, *deduction.facts]
    for fact in fresh:
        for unit in (x for x in theory.units_at[fact.place] if x in deduction.units or not x.statements):
            while len(links) < MOST_LINKS and (link := glance(theory, unit, known)):
                if not link.sets:
                    return replace(deduction, trial=Trial(supposed, tuple(needed(links, link.facts))[::-1], unit))
                links.append(link)
                known.learn(link.sets)
                fresh += link.sets
    return replace(deduction, trial=Trial(supposed, (), None))


def needed(deductions: Sequence[Deduction], wanted: Iterable[Fact]) -> Iterator[Deduction]:
    """The deductions that the wanted facts rest on, the last first, each cut down to the facts that are used."""
    used = set(wanted)
    for deduction in reversed(deductions):
        if sets := tuple(filter(used.__contains__, deduction.sets)):
            used.update(deduction.facts)
            yield replace(deduction, sets=sets)
