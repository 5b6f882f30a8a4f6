"""What one unit shows at a glance, and chains of such steps that refute a supposition."""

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
    """What the unit makes of the facts with no trial, and is not known. None if they break it."""
    found = theory.at_a_glance(Reason((unit,), tuple(facts)))
    places = set(unit.scope) - known.settled
    return found and [fact for fact in found if fact.place in places and fact not in known]


def glance(theory: Theory, unit: Unit, known: Knowledge) -> Deduction | None:
    """With the fewest facts for its first news, and with no `sets` if the facts break the unit."""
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
    """In order, and with no candidate of a place that is entered."""
    distinct = sorted(set(facts))
    entered = {fact.place for fact in distinct if fact.holds}
    return tuple(fact for fact in distinct if fact.holds or fact.place not in entered)


def with_trial(theory: Theory, deduction: Deduction, supposed: Fact) -> Deduction:
    """Follows the supposition from unit to unit, the nearest consequences first, and keeps the links that matter."""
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
    """From the last back, each cut down to what the wanted facts rest on."""
    used = set(wanted)
    for deduction in reversed(deductions):
        if sets := tuple(filter(used.__contains__, deduction.sets)):
            used.update(deduction.facts)
            yield replace(deduction, sets=sets)
