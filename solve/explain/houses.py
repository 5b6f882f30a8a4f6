"""The well-known patterns of the genres whose rows, columns or regions hold each digit once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, permutations, product

from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.explain.facts import Choices, Fact
from puzzlelens.solve.explain.steps import Deduction, Knowledge
from puzzlelens.solve.explain.units import Unit
from puzzlelens.solve.grid.geometry import where
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.entries import Houses

NAKED_SINGLE, HIDDEN_SINGLE, LOCKED = "naked single", "hidden single", "locked candidates"
NAKED_PAIR, HIDDEN_PAIR, X_WING = "naked pair", "hidden pair", "X-wing"


@dataclass(frozen=True, eq=False)
class Need:
    """Candidates of which exactly one is true: the digits of one cell, or the places of one digit in a house."""

    candidates: tuple[Fact, ...]
    house: Unit | None


class Patterns:
    def __init__(self, puzzle: Puzzle, places: Choices, known: Knowledge) -> None:
        self._known, self._needs = known, list(_needs_of_houses(puzzle, places))
        housed = dict.fromkeys(fact.place for need in self._needs for fact in need.candidates)
        self._needs += (Need(tuple(Fact(place, option) for option in places[place]), None) for place in housed)
        self._needs_with: defaultdict[Fact, list[Need]] = defaultdict(list)
        for need in reversed(self._needs):  # A cell's own digit is the plainest reason that it has no other.
            for fact in need.candidates:
                self._needs_with[fact].append(need)

    def _open(self) -> dict[Need, list[Fact]]:
        """The needs that are not met, with the candidates that are left to each."""
        met = {need for fact in self._known.facts() for need in self._needs_with.get(fact, ())}
        out = {fact for need in met for fact in need.candidates}
        out |= {fact._replace(holds=True) for fact in self._known.facts() if not fact.holds}
        return {need: [x for x in need.candidates if x not in out] for need in self._needs if need not in met}

    def singles(self) -> Iterator[Deduction]:
        for need, left in (open_needs := self._open()).items():
            if len(left) == 1:
                yield self._deduction(HIDDEN_SINGLE if need.house else NAKED_SINGLE, left, [need], [], open_needs)

    def pairs(self) -> Iterator[Deduction]:
        """Yields locked candidates, naked and hidden pairs, and X-wings.

        In each, the candidates of one or two needs all lie in as many other needs, whose other candidates are then out.
        """
        left = self._open()
        for need, own in left.items():
            for cover in self._sharing(*own) if len(own) <= 3 else ():
                if out := [fact for fact in left[cover] if fact not in own]:
                    yield self._deduction(LOCKED, _denied(out), [need], [cover], left)
        for first, second in combinations((need for need, own in left.items() if len(own) == 2), 2):
            four = {*left[first], *left[second]}
            for others in permutations(left[second]) if len(four) == 4 and (name := _pair_name(first, second)) else ():
                for covers in product(*map(self._sharing, left[first], others)):
                    if out := [fact for cover in covers for fact in left[cover] if fact not in four]:
                        yield self._deduction(name, _denied(out), [first, second], list(covers), left)

    def _sharing(self, first: Fact, *others: Fact) -> list[Need]:
        return [need for need in self._needs_with[first] if all(need in self._needs_with[other] for other in others)]

    def _deduction(
        self, name: str, sets: list[Fact], needs: list[Need], covers: list[Need], left: Mapping[Need, list[Fact]]
    ) -> Deduction:
        """Builds a pattern's deduction, citing few facts: those that rule out the most other candidates go first."""
        closed = [self._against(fact) for need in needs for fact in need.candidates if fact not in left[need]]
        facts, houses = [], [need.house for need in (*needs, *covers)]
        while closed:
            facts.append(best := Counter(fact for each in closed for fact in each).most_common(1)[0][0])
            houses += (each[best] for each in closed if best in each)
            closed = [each for each in closed if best not in each]
        units = tuple(dict.fromkeys(filter(None, houses)))
        subject = tuple(fact for need in needs for fact in left[need])
        return Deduction(tuple(dict.fromkeys(sets)), units, tuple(facts), pattern=name, subject=subject)

    def _against(self, candidate: Fact) -> dict[Fact, Unit | None]:
        """The known facts that rule the candidate out, each with the house in which it does."""
        placed = {x: need.house for need in self._needs_with[candidate] for x in need.candidates if x in self._known}
        return placed or {candidate._replace(holds=False): None}


def _denied(candidates: list[Fact]) -> list[Fact]:
    return [fact._replace(holds=False) for fact in candidates]


def _pair_name(first: Need, second: Need) -> str:
    if not (first.house and second.house):
        return NAKED_PAIR * (first.house is second.house)
    is_one_digit = first.candidates[0].option == second.candidates[0].option
    return HIDDEN_PAIR if first.house is second.house else X_WING * is_one_digit


def _needs_of_houses(puzzle: Puzzle, places: Choices) -> Iterator[Need]:
    """A need for each digit of each house.

    A house is skipped unless all its cells have three options or more, since only then can candidates be ruled out.
    """
    for rule in (rule for rule in puzzle.separate_rules if isinstance(rule, Houses)):
        for house in rule.houses:
            clues = (NamedClue(f"{rule.clue_name} at {where(house[0])}", house[0]),) * bool(rule.clue_name)
            unit = Unit(rule, clues, tuple((cell,) for cell in house))
            if all(len(places[place]) > 2 for place in unit.scope):
                for entry in map(str, rule.entries_of(house)):
                    yield Need(tuple(Fact(place, entry) for place in unit.scope if entry in places[place]), unit)
