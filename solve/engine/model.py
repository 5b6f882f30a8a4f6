"""A CP-SAT model, written in the solver's own text format, so that stating the rules needs no OR-Tools.

As in that format, a literal is a variable's index, and `~literal` is its negation.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from puzzlelens.solve.engine.budget import Budget, TooLarge
from puzzlelens.solve.grid.geometry import Cell, Line, where
from puzzlelens.solve.puzzles import limits

T = TypeVar("T")
Place = TypeVar("Place", Cell, Line)
Option = TypeVar("Option", bound=Hashable)

Lit = int
TRUE: Lit = 0
FALSE: Lit = ~TRUE

_BYTES_BETWEEN_CHECKS = 20_000
_WORK_A_BYTE, _WORK_A_CHECK = 5e-8, 2e-6  # So that building a model costs about as much a second as searching it.


class NamedClue(NamedTuple):
    description: str
    cell: Cell | None


class Model:
    is_literal = False
    """Whether rules must be stated as they read, for a walk-through: using `reach`, and with nothing solved ahead."""

    def __init__(self, budget: Budget, dropped: Set[NamedClue] = frozenset()) -> None:
        self.budget = budget
        self._named: dict[NamedClue, None] = {}
        self._conditions: tuple[Lit, ...] = ()
        self._dropped = dropped
        self._text = ["variables{domain:[1,1]}"]
        self._variables = 1
        self._bytes = 0
        self._next_check = 0

    @property
    def clues(self) -> list[NamedClue]:
        """All the clues that have been named, whether kept or dropped."""
        return list(self._named)

    @contextmanager
    def only_if(self, condition: Lit) -> Iterator[None]:
        """Makes the constraints stated in the block hold only if the condition does.

        Where it does not, the literals made in the block may take any value.
        """
        outer = self._conditions
        self._conditions += (condition,) * (condition != TRUE)
        try:
            yield
        finally:
            self._conditions = outer

    def _state(self, constraint: str, *when: Lit) -> None:
        conditions = [lit for lit in (*when, *self._conditions) if lit != TRUE] if when or self._conditions else None
        self._write(f"constraints{{{f'enforcement_literal:{conditions} ' if conditions else ''}{constraint}}}")

    def text(self) -> str:
        return "".join(self._text)

    def check_time(self, pending_bytes: int = 0) -> None:
        """Raises OutOfTime if the budget is spent, or TooLarge if the model plus `pending_bytes` is over its limit.

        Any long loop that adds nothing to the model calls this, with the size of what it has piled up.
        """
        if self._bytes + pending_bytes > limits.MAX_MODEL_BYTES:
            raise TooLarge
        self.budget.spend(_WORK_A_CHECK)
        self.budget.check()

    def _write(self, text: str) -> None:
        self._text.append(text)
        self._bytes += len(text)
        if self._bytes > self._next_check:
            self.budget.spend(_WORK_A_BYTE * (self._bytes - self._next_check + _BYTES_BETWEEN_CHECKS))
            self._next_check = self._bytes + _BYTES_BETWEEN_CHECKS
            self.check_time()

    def keeps(self, description: str, cell: Cell | None = None) -> bool:
        """Registers a clue, and returns whether it is in force. The search for a conflict leaves some out."""
        return self.keeps_clue(NamedClue(f"{description} at {where(cell)}" if cell else description, cell))

    def keeps_clue(self, clue: NamedClue) -> bool:
        self._named[clue] = None
        return clue not in self._dropped

    def kept(self, clues: Mapping[Place, T], spell: Callable[[T], str] = str) -> dict[Place, T]:
        """Registers clues in cells or at the ends of lines, as `keeps` does, and returns those in force."""

        def is_kept(place: Cell | Line, name: str) -> bool:
            if isinstance(place, Line):
                return self.keeps(f"{name} at the {place.side} of {place.name}")
            return self.keeps(name, place)

        return {place: clue for place, clue in sorted(clues.items()) if is_kept(place, f"the {spell(clue)}")}

    def flags(self, keys: Iterable[Option]) -> dict[Option, Lit]:
        listed = list(keys)
        return dict(zip(listed, self._flags(len(listed)), strict=True))

    def flag(self) -> Lit:
        return self._flags(1)[0]

    def _flags(self, count: int) -> range:
        self._write("variables{domain:[0,1]}" * count)
        self._variables += count
        return range(self._variables - count, self._variables)

    def choice(self, options: Iterable[Option]) -> dict[Option, Lit]:
        """A literal for each option, exactly one of them true."""
        listed = list(options)
        if len(listed) == 1:
            return {listed[0]: TRUE}
        if len(listed) == 2:
            return {listed[0]: ~(second := self.flag()), listed[1]: second}
        chosen = dict(zip(listed, self._flags(len(listed)), strict=True))
        self.exactly_one(chosen.values())
        return chosen

    def integer(self, low: int, high: int) -> int:
        """A new integer variable, for use in `total`."""
        self._write(f"variables{{domain:[{low},{high}]}}")
        self._variables += 1
        return self._variables - 1

    def number(self, choice: Mapping[int, Lit]) -> int:
        """An integer variable that equals the chosen option, for use in `total`."""
        values = sorted(choice) or [0]
        spans = [end for v in values for end, beyond in ((v, v - 1), (v, v + 1)) if beyond not in choice]
        self._write(f"variables{{domain:{spans}}}")
        variable = self._variables
        self._variables += 1
        for value, lit in choice.items():
            self._linear([variable], [1], [value, value], lit)
            if others := [
                end for span in ((values[0], value - 1), (value + 1, values[-1])) if span[0] <= span[1] for end in span
            ]:
                self._linear([variable], [1], others, ~lit)
        return variable

    def require(self, *any_of: Lit) -> None:
        """Requires at least one of the literals to be true. With none, the model has no solution."""
        if TRUE not in any_of:
            self._state(f"bool_or{{literals:{list(any_of)}}}")

    def require_all(self, lits: Iterable[Lit], when: Lit) -> None:
        self._state(f"bool_and{{literals:{list(lits)}}}", when)

    def at_most_one(self, lits: Iterable[Lit]) -> None:
        if self._conditions:  # CP-SAT's own `at_most_one` can't take a condition.
            self.count(lits, 0, 1)
        elif len(listed := list(lits)) > 1:
            self._write(f"constraints{{at_most_one{{literals:{listed}}}}}")

    def exactly_one(self, lits: Iterable[Lit]) -> None:
        if self._conditions:
            self.count(lits, 1)
        elif (listed := list(lits)) != [TRUE]:
            self._write(f"constraints{{exactly_one{{literals:{listed}}}}}")

    def count(self, lits: Iterable[Lit], low: int, high: int | None = None, when: Lit = TRUE) -> None:
        """Requires exactly `low` of the literals to be true, or from `low` to `high`."""
        self.total(((lit, 1) for lit in lits), low, high, when)

    def total(self, terms: Iterable[tuple[int, int]], low: int, high: int | None = None, when: Lit = TRUE) -> None:
        """Requires a sum of (literal or integer variable, weight) terms to be `low`, or from `low` to `high`."""
        weights: dict[int, int] = {}
        constant = 0
        for variable, weight in terms:
            if variable < 0:
                constant, variable, weight = constant + weight, ~variable, -weight
            weights[variable] = weights.get(variable, 0) + weight
        constant += weights.pop(TRUE, 0)
        weights = {variable: weight for variable, weight in weights.items() if weight}
        bounds = [low - constant, (low if high is None else high) - constant]
        self._linear(list(weights), list(weights.values()), bounds, when)

    def differ(self, terms: Iterable[tuple[int, int]], value: int, when: Lit) -> None:
        """Requires a sum of (integer variable, weight) terms to be anything but this value."""
        variables, weights = map(list, zip(*terms, strict=True))
        self._linear(variables, weights, [-limits.MAX_PRODUCT, value - 1, value + 1, limits.MAX_PRODUCT], when)

    def _linear(self, variables: list[int], weights: list[int], domain: list[int], when: Lit) -> None:
        self._state(f"linear{{vars:{variables} coeffs:{weights} domain:{domain}}}", when)

    def both(self, first: Lit, second: Lit) -> Lit:
        """A literal that is true just when both are."""
        if FALSE in (first, second):
            return FALSE
        if TRUE in (first, second):
            return second if first == TRUE else first
        result = self.flag()
        self.require_all((first, second), when=result)
        self.require(~first, ~second, result)
        return result

    def both_any(self, first: Lit, any_of: list[Lit]) -> Lit:
        """A literal that is true just when the first is, and one at least of the others."""
        result = self.flag()
        self._write(
            f"constraints{{bool_or{{literals:{[~result, first]}}}}}"
            f"constraints{{bool_or{{literals:{[~result, *any_of]}}}}}"
            f"constraints{{enforcement_literal:{[~result, first]} bool_and{{literals:{[~lit for lit in any_of]}}}}}"
        )
        return result

    def either(self, first: Lit, second: Lit) -> Lit:
        return ~self.both(~first, ~second)

    def one_of(self, exclusive: Iterable[Lit]) -> Lit:
        """Allow at most one of the literals, and give a literal that says whether there is one."""
        lits = [lit for lit in exclusive if lit != FALSE]
        if len(lits) <= 1:
            return lits[0] if lits else FALSE
        result = self.flag()
        self.exactly_one([*lits, ~result])
        return result

    def try_first(self, lits: Iterable[Lit]) -> None:
        """Hints that the search should start with these literals true. It rules nothing out. Call it once at most."""
        values = {max(lit, ~lit): int(lit >= 0) for lit in lits}
        self._write(f"solution_hint{{vars:{list(values)} values:{list(values.values())}}}")

    def circuit(self, arcs: Iterable[tuple[int, int, Lit]]) -> None:
        """The true arcs (tail, head, literal) form one cycle at most; a node off it takes its arc to itself."""
        tails, heads, lits = map(list, zip(*arcs, strict=True))
        self._state(f"circuit{{tails:{tails} heads:{heads} literals:{lits}}}")

    def routes(self, arcs: Iterable[tuple[int, int, Lit]]) -> None:
        """The true arcs form any number of cycles, which all pass through node 0, and visit each other node once."""
        tails, heads, lits = map(list, zip(*arcs, strict=True))
        self._state(f"routes{{tails:{tails} heads:{heads} literals:{lits}}}")

    def reach(
        self,
        nodes: Mapping[Option, Lit],
        links: Mapping[tuple[Option, Option], Lit],
        roots: Mapping[Option, Lit] | None,
    ) -> None:
        """True links join each true node to a true root, or with no roots to all the others. Only if `is_literal`."""
        raise NotImplementedError

    def groups(self, cells: Mapping[Cell, Lit], fewest: int, most: int) -> None:
        """Each connected group of true cells has from `fewest` to `most` cells. Only if `is_literal`."""
        raise NotImplementedError

    def acyclic(self, arcs: Mapping[tuple[Option, Option], Lit]) -> None:
        """The true arcs (tail, head) form no cycle: each leads down from one height to another."""
        nodes = dict.fromkeys(node for arc in arcs for node in arc)
        height = {node: self._variables + index for index, node in enumerate(nodes)}
        self._write(f"variables{{domain:[0,{len(nodes)}]}}" * len(nodes))
        self._variables += len(nodes)
        for (tail, head), lit in arcs.items():
            self._linear([height[tail], height[head]], [1, -1], [1, len(nodes)], lit)
