"""A puzzle's units in one SAT solver. Each is switched on by an assumption, so any set of them can be asked at once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from pysat.formula import IDPool
from pysat.solvers import Glucose4

from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import FALSE, TRUE, NamedClue
from puzzlelens.solve.explain.clauses import ALWAYS, clauses_of, signed
from puzzlelens.solve.explain.facts import CROSS, Fact, Place
from puzzlelens.solve.explain.recording import Recording, Statement
from puzzlelens.solve.explain.units import Parts, Unit
from puzzlelens.solve.puzzles.puzzle import Puzzle

_CONFLICTS_A_ROUND = 12  # A round of lazily added graph clauses counts as this many SAT conflicts.
_BYTES_A_VARIABLE = 60


class Reason(NamedTuple):
    units: tuple[Unit, ...]
    facts: tuple[Fact, ...]


class Theory:
    def __init__(self, puzzle: Puzzle, goal_clues: Set[NamedClue], budget: Budget) -> None:
        self._model, self._solver = Recording(budget), Glucose4()
        self.parts = Parts(puzzle, self._model, goal_clues)
        self.units: list[Unit] = []
        self.units_at: defaultdict[Place, list[Unit]] = defaultdict(list)
        self._guards: dict[Unit, int] = {}
        self._graphs: list[tuple[int, Statement, list[int]]] = []
        self._phases: list[int] = []
        self._solver.add_clause([ALWAYS])
        self._goal = self._guarded(self.parts.goal)
        self._facts_by_lit: defaultdict[int, list[Fact]] = defaultdict(list)
        for place, options in self.parts.choices.items():
            for fact in (Fact(place, x, holds) for x in options for holds in (True, False)[: 1 + (len(options) > 2)]):
                self._facts_by_lit[self._lit(fact)].append(fact)
        self.add(self.parts.units())

    def add(self, units: Iterable[Unit]) -> None:
        for unit in units:
            self.units.append(unit)
            if unit.statements:
                self._guards[unit] = self._guarded(unit.statements)
            for place in unit.scope:
                self.units_at[place].append(unit)

    def _guarded(self, statements: Sequence[Statement]) -> int:
        guard = signed(self._model.flag())
        pool = IDPool(start_from=guard + 1)

        def check() -> None:
            self._model.check_time(pool.top * _BYTES_A_VARIABLE)

        for statement in statements:
            if statement.graph:
                self._graphs.append((guard, statement, list(map(signed, statement.lits))))
                continue
            for clause in clauses_of(statement, self._model.choices, pool, check):
                self._solver.add_clause([*clause, -guard])
        self._model.flags(range(pool.top - guard))
        return guard

    def _lit(self, fact: Fact) -> int:
        lit = self.parts.choices.get(fact.place, {CROSS: TRUE}).get(fact.option, FALSE)
        return signed(lit if fact.holds else ~lit)

    def _assumed(self, reason: Reason) -> list[int]:
        return [self._goal, *map(self._lit, reason.facts), *(self._guards[x] for x in reason.units if x.statements)]

    def accepts(self, solution: Mapping[Place, str]) -> bool:
        """Whether the theory allows the solution. If so, later searches start from it.

        It may not, since a goal that is stated without a clue may lack that clue's lines too.
        """
        facts = tuple(Fact(*each) for each in solution.items())
        self._phases = []
        if not self._solve(self._assumed(Reason(tuple(self.units), facts)), 10**6):
            return False
        guards = set(self._guards.values())
        self._phases = [-lit if lit in guards else lit for lit in self._solver.get_model()]
        return True

    def at_a_glance(self, reason: Reason) -> list[Fact] | None:
        """The facts that follow by propagation alone. None if that shows the reason to be impossible."""
        self._model.budget.check()
        is_possible, implied = self._solver.propagate(self._assumed(reason))
        if not is_possible:
            return None
        return [fact for lit in (ALWAYS, *implied) for fact in self._facts_by_lit.get(lit, ())]

    def forcing(self, fact: Fact, reason: Reason, conflicts: int) -> Reason | None:
        """The part of the reason that a proof of the fact uses. None if no proof is found within so many conflicts."""
        if self._solve([-self._lit(fact), *self._assumed(reason)], conflicts) is not False:
            return None
        core = set(self._solver.get_core() or ())
        units = tuple(unit for unit in reason.units if unit.statements and self._guards[unit] in core)
        return Reason(units, tuple(each for each in reason.facts if self._lit(each) in core))

    def _solve(self, assumed: list[int], conflicts: int) -> bool | None:
        self._model.budget.check()
        graphs = [each for each in self._graphs if each[0] in assumed]
        for _ in range(1 + conflicts // _CONFLICTS_A_ROUND):
            self._solver.set_phases(self._phases)
            self._solver.conf_budget(conflicts)
            outcome: bool | None = self._solver.solve_limited(assumed)
            if not outcome or not graphs or not self._cut(graphs):
                return outcome
        return None

    def _cut(self, graphs: list[tuple[int, Statement, list[int]]]) -> bool:
        """Adds the clauses of the graphs that the last assignment breaks. False if there is none."""
        values, cuts = self._solver.get_model(), list[list[int]]()

        def is_true(lit: int) -> bool:
            return bool(values[abs(lit) - 1] == lit if abs(lit) <= len(values) else lit < 0)

        for guard, statement, lits in graphs:
            conditions = [guard, *map(signed, statement.when)]
            if statement.graph and all(map(is_true, conditions)):
                unless = [-lit for lit in conditions]
                cuts += (clause + unless for clause in statement.graph.cuts(lits, list(map(is_true, lits))))
        self._solver.append_formula(cuts)
        return bool(cuts)
