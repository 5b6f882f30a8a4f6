"""Takes the easiest deduction again and again, until every place is settled."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest

from puzzlelens.solve.engine.budget import Budget, OutOfTime
from puzzlelens.solve.explain.facts import CROSS, JOINED, LINE, UNVISITED, VISITED, Fact, Place, centre, true_options
from puzzlelens.solve.explain.glances import glance, needed, news, tidied
from puzzlelens.solve.explain.houses import Patterns
from puzzlelens.solve.explain.search import MOST_STARTS, Search
from puzzlelens.solve.explain.steps import BY_SEARCH, Deduction, Knowledge
from puzzlelens.solve.explain.theory import Theory
from puzzlelens.solve.explain.units import Unit
from puzzlelens.solve.grid.geometry import Cell, Grid, around
from puzzlelens.solve.layers import Bridges, EdgeLoop
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.puzzle import Puzzle

MOST_COMPARED = 8


class Walk:
    def __init__(self, puzzle: Puzzle, solution: Grid, budget: Budget) -> None:
        """The solution must be the only one."""
        self.puzzle, self._theory = puzzle, Theory(puzzle, frozenset(), budget)
        self.options = self._theory.parts.choices
        if clues := self._theory.parts.goal_clues:  # Without them, the goal may lack some places.
            self.options = Theory(puzzle, frozenset(clues), budget).parts.choices | self.options
        self.truth, self._known = true_options(puzzle, solution, self.options), Knowledge()
        self._is_sound = self._theory.accepts(self.truth)
        self._search = Search(puzzle, self._theory, self.truth, self._known, budget)
        self._patterns = Patterns(puzzle, self.options, self._known)
        self._news: dict[Unit, list[Fact]] = {}
        self._here = 0j
        self.printed: dict[Fact, Deduction] = {}
        """What the page itself shows, such as the given digits. That takes no step."""
        self._read_the_page(cells_to_write(puzzle, solution))

    def _read_the_page(self, to_write: Collection[Cell]) -> None:
        ring, nothing = self.puzzle.answer.ring, Knowledge()
        shown = {cell for row, col in self.puzzle.looks if (cell := Cell(row + ring, col + ring)) not in to_write}
        units = [Unit(self.puzzle.all_rules[0], (), tuple(self.options)), *self._theory.units] * self._is_sound
        for index, found in enumerate(glance(self._theory, unit, nothing) for unit in units):
            for fact in found.sets if found else ():
                is_fixed = index == 0 and len(self.options[fact.place]) == 1
                if found and fact.holds and (is_fixed or fact.option == VISITED or not shown.isdisjoint(fact.place)):
                    self.printed.setdefault(fact, found)
        self._known.learn(self.printed)

    def enter(self, cells: Collection[Cell], facts: Collection[Fact] = ()) -> list[Fact]:
        """Learns a player's finished cells, and further facts of theirs. Returns the facts that are right and new."""
        ends = 1 if isinstance(self.puzzle.answer, Bridges) else 2
        done = (Fact(at, x) for at, x in self.truth.items() if any(cell in cells for cell in at[:ends]))
        if isinstance(self.puzzle.answer, EdgeLoop):  # The colours of its two cells settle an edge.
            outside = {cell for place in self.truth for cell in place if not self.puzzle.frame.holds(cell)}
            done = (x for x in done if x.option == LINE or outside.union(cells).issuperset(x.place))
        possible = (x for x in facts if x.option in self.options.get(x.place, ()))
        right = (x for x in possible if (self.truth[x.place] == x.option) == x.holds)
        self._learn(new := [fact for fact in dict.fromkeys((*done, *right)) if self._known.lacks(fact)])
        return new

    def _learn(self, facts: Sequence[Fact]) -> None:
        self._known.learn(facts)
        for unit in (unit for place in {fact.place for fact in facts} for unit in self._theory.units_at[place]):
            self._news.pop(unit, None)

    def is_an_aid(self, fact: Fact) -> bool:
        """Whether the fact is only a solving aid, such as a cross, and so worth a step only if a later one uses it."""
        is_unshaded = fact.option == UNVISITED and not getattr(self.puzzle.answer, "shades_rest", False)
        is_no_bridge = fact.option == "0" and isinstance(self.puzzle.answer, Bridges)
        return not fact.holds or fact.option in (VISITED, CROSS, JOINED) or is_unshaded or is_no_bridge

    def steps(self, until: Callable[[Fact], bool] = lambda fact: False) -> list[Deduction]:
        """The steps to the solution, or to the first fact that `until` accepts.

        When time is up, one step sets the rest.
        """
        taken: list[Deduction] = []
        while left := [fact for at in self._open() if not self.is_an_aid(fact := Fact(at, self.truth[at]))]:
            try:
                step = self._easiest() or self._by_search(left[:1])
            except OutOfTime:
                step = self._by_search([*filter(until, left)][:1] or left)
            taken.append(step)
            self._learn(step.sets)
            self._here = centre(step.sets[0].place)
            if any(map(until, step.sets)):
                return [*reversed([*needed(taken[:-1], step.facts)]), step]
        entered = (fact for step in taken for fact in step.sets if not self.is_an_aid(fact))
        return list(needed(taken, entered))[::-1]

    def _open(self) -> Iterator[Place]:
        return (place for place in self.truth if place not in self._known.settled)

    def starts(self) -> list[Deduction]:
        """The steps that can be taken now with the least effort, one for each reason."""
        plain = [*self._patterns.singles(), *map(self._merged, self._glances(MOST_STARTS))]
        found = [step for step in plain if not all(map(self.is_an_aid, step.sets))] or plain
        return list({step.sets: step for step in found or self._search.all_easiest(self._wanted())}.values())

    def _glances(self, most: int) -> list[Deduction]:
        """The deductions of up to `most` units that show something new at a glance, the least remote first."""
        for unit in (unit for unit in self._theory.units if self._is_sound and unit not in self._news):
            is_done = self._known.settled.issuperset(unit.scope)
            self._news[unit] = (
                [] if is_done else news(self._theory, unit, self._known.at(unit.scope), self._known) or []
            )
        best = nsmallest(
            most, filter(self._news.get, self._theory.units), key=lambda unit: self._remoteness(self._news[unit])
        )
        return [step for unit in best if (step := glance(self._theory, unit, self._known))]

    def _remoteness(self, facts: Sequence[Fact]) -> float:
        """A cost that is lower near the last step, and for facts that are not all aids, as a player prefers those."""
        return abs(centre(facts[0].place) - self._here) / 3 + 3 * all(map(self.is_an_aid, facts))

    def _easiest(self) -> Deduction | None:
        def cost(step: Deduction) -> float:
            return step.size + self._remoteness(step.sets)

        if single := min(self._patterns.singles(), key=cost, default=None):
            return single
        if plain := min(self._glances(MOST_COMPARED), key=cost, default=None):
            return self._merged(plain)
        return min(self._patterns.pairs(), key=cost, default=None) or self._search.easiest(self._wanted())

    def _merged(self, step: Deduction) -> Deduction:
        """The step, extended by all else that follows from the same rule, clue and facts."""
        if not step.facts:
            return step if step.clues else self._from_the_layout(step)
        own, places = step.units[0], {fact.place for fact in step.facts}
        kin = (x for x in self._theory.units_at[step.facts[0].place] if (x.rule, x.clues) == (own.rule, own.clues))
        shown = {
            x: news(self._theory, x, step.facts, self._known) for x in kin if self._news[x] and places <= set(x.scope)
        }
        sets = tidied(fact for facts in shown.values() for fact in facts or ())
        return replace(step, sets=sets, units=tuple(dict.fromkeys((own, *filter(shown.get, shown)))))

    def _from_the_layout(self, step: Deduction) -> Deduction:
        """Makes a step cite the adjacent clues of its rule. It needs no clue's value, only where the clues are."""
        near = {other for fact in step.sets for cell in fact.place for other in around(cell)}
        own = (unit for unit in self._theory.units if unit.rule is step.units[0].rule)
        return replace(step, goal_clues=tuple(clue for unit in own for clue in unit.clues if clue.cell in near))

    def _wanted(self) -> list[Fact]:
        """All that is true and not known, the nearest to the last step first."""
        places = sorted(self._open(), key=lambda place: abs(centre(place) - self._here))
        entries = [Fact(place, self.truth[place]) for place in places]
        candidates = (Fact(at, x, False) for at in places if len(self.options[at]) > 2 for x in self.options[at])
        return [*entries, *(x for x in candidates if x.option != self.truth[x.place] and self._known.lacks(x))]

    def _by_search(self, facts: Sequence[Fact]) -> Deduction:
        every = tuple(Unit(rule, (), ()) for rule in self.puzzle.separate_rules)
        clues = (*(clue for unit in self._theory.units for clue in unit.clues), *self._theory.parts.goal_clues)
        return Deduction(tuple(facts), every, (), tuple(dict.fromkeys(clues)), BY_SEARCH)
