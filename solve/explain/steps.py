"""One step of a walk-through, and the facts that are known so far."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.explain.facts import Fact, Place
from puzzlelens.solve.explain.units import Unit

BY_SEARCH = 7
"""The depth of a step for which no reason was found but the whole puzzle."""


@dataclass(frozen=True, eq=False)
class Deduction:
    """One step: the facts in `sets` follow from the goal, with the `units`, `facts` and `goal_clues`."""

    sets: tuple[Fact, ...]
    units: tuple[Unit, ...]
    facts: tuple[Fact, ...]
    goal_clues: tuple[NamedClue, ...] = ()
    depth: int = 0
    """How far round its place the search had to look. At 0, one unit shows it at a glance."""
    pattern: str = ""
    """The name of the well-known pattern that it is, such as "naked pair", if any."""
    subject: tuple[Fact, ...] = ()
    """The candidates that make the pattern."""
    trial: "Trial | None" = None

    @property
    def clues(self) -> tuple[NamedClue, ...]:
        return tuple(dict.fromkeys((*(clue for unit in self.units for clue in unit.clues), *self.goal_clues)))

    @property
    def is_supposed(self) -> bool:
        """Whether it is told by supposing the opposite. One rule at one place needs no supposing."""
        return bool(self.trial and (self.trial.links or len(self.units) + len(self.goal_clues) > 1))

    @property
    def size(self) -> int:
        return len(self.facts) + len(self.clues) + sum(not unit.clues for unit in self.units)


@dataclass(frozen=True)
class Trial:
    """What goes wrong if the first thing that a deduction sets is not so."""

    supposed: Fact
    links: tuple[Deduction, ...]
    broken: Unit | None
    """The unit that fails at the end of the chain, or None if no single unit plainly does."""


class Knowledge:
    """The facts that are known so far. Once a place is settled, its ruled-out options are forgotten."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self._at: dict[Place, list[Fact]] = {}
        self.settled: set[Place] = set()
        self.learn(facts)

    def learn(self, facts: Iterable[Fact]) -> None:
        for fact in filter(self.lacks, facts):
            self._at[fact.place] = [fact] if fact.holds else [*self._at.get(fact.place, ()), fact]
            self.settled.update([fact.place] * fact.holds)

    def lacks(self, fact: Fact) -> bool:
        return fact.place not in self.settled and fact not in self

    def __contains__(self, fact: Fact) -> bool:
        return fact in self._at.get(fact.place, ())

    def at(self, places: Iterable[Place]) -> tuple[Fact, ...]:
        return tuple(fact for place in places for fact in self._at.get(place, ()))

    def facts(self) -> Iterator[Fact]:
        return (fact for facts in self._at.values() for fact in facts)
