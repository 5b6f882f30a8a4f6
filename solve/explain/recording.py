"""A model that keeps what the rules state as plain data, so that it can be taken apart."""

from collections.abc import Hashable, Iterable, Mapping, Set
from typing import NamedTuple

from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import TRUE, Lit, Model, NamedClue, Option
from puzzlelens.solve.explain.graphs import Acyclic, Graph, Groups, Reach
from puzzlelens.solve.grid.geometry import Cell, around

_BYTES_A_LITERAL = 8


class Statement(NamedTuple):
    """One constraint: a clause, a weighted sum of literals that lies in one of some spans, or a graph condition."""

    lits: tuple[Lit, ...]
    weights: tuple[int, ...] = ()
    spans: tuple[int, ...] = ()
    """Pairs of a low and a high bound, flattened. With none and no graph, at least one literal must be true."""
    when: tuple[Lit, ...] = ()
    graph: Graph | None = None
    """The graph condition, if any. It refers to literals by their index in `lits`."""

    @property
    def variables(self) -> list[int]:
        return [max(lit, ~lit) for lit in (*self.lits, *self.when)]


class Recording(Model):
    is_literal = True

    def __init__(self, budget: Budget) -> None:
        super().__init__(budget)
        self.statements: list[Statement] = []
        self.in_force: Set[NamedClue] = frozenset()
        self.asked: dict[NamedClue, None] = {}
        self.choices: dict[Lit, tuple[Lit, ...]] = {}
        self._terms: dict[int, list[tuple[Lit, int]]] = {}
        """What each integer variable is the sum of."""

    @property
    def variables(self) -> int:
        return self._variables

    def keeps_clue(self, clue: NamedClue) -> bool:
        self.asked[clue] = None
        return clue in self.in_force

    def _record(self, statement: Statement, *when: Lit) -> None:
        conditions = tuple(lit for lit in (*when, *self._conditions) if lit != TRUE)
        self.statements.append(statement._replace(when=conditions) if conditions else statement)
        self._write(" " * (_BYTES_A_LITERAL * len(statement.lits)))

    def _write(self, text: str) -> None:
        """Counts the text's size against the budget and the model's limit, and discards it."""
        super()._write(text)
        self._text.clear()

    def _flags(self, count: int) -> range:
        self._variables += count
        return range(self._variables - count, self._variables)

    def choice(self, options: Iterable[Option]) -> dict[Option, Lit]:
        """Also records which literals form a choice. A sum over one needs far fewer clauses than over free literals."""
        chosen = super().choice(options)
        if len(chosen) > 2 and not self._conditions:
            self.choices |= dict.fromkeys(chosen.values(), tuple(chosen.values()))
        return chosen

    def integer(self, low: int, high: int) -> int:
        bits = [(self.flag(), 1 << bit) for bit in range((high - low).bit_length())]
        self._terms[variable := self.flag()] = [(TRUE, low), *bits]
        self.total(bits, 0, high - low)
        return variable

    def number(self, choice: Mapping[int, Lit]) -> int:
        self._terms[variable := self.flag()] = [(lit, value) for value, lit in choice.items()]
        return variable

    def _linear(self, variables: list[int], weights: list[int], domain: list[int], when: Lit) -> None:
        parts = (self._terms.get(variable, [(variable, 1)]) for variable in variables)
        terms = [(lit, weight * value) for part, weight in zip(parts, weights, strict=True) for lit, value in part]
        self._record(Statement(tuple(lit for lit, _ in terms), tuple(x for _, x in terms), tuple(domain)), when)

    def require(self, *any_of: Lit) -> None:
        if TRUE not in any_of:
            self._record(Statement(any_of))

    def require_all(self, lits: Iterable[Lit], when: Lit) -> None:
        for lit in lits:
            self.require(~when, lit)

    def at_most_one(self, lits: Iterable[Lit]) -> None:
        self.count(lits, 0, 1)

    def exactly_one(self, lits: Iterable[Lit]) -> None:
        self.count(lits, 1)

    def both_any(self, first: Lit, any_of: list[Lit]) -> Lit:
        some = self.flag()
        self.require(~some, *any_of)
        self.require_all((~lit for lit in any_of), when=~some)
        return self.both(first, some)

    def try_first(self, lits: Iterable[Lit]) -> None:
        return

    def reach(
        self,
        nodes: Mapping[Option, Lit],
        links: Mapping[tuple[Option, Option], Lit],
        roots: Mapping[Option, Lit] | None,
    ) -> None:
        self._reach(nodes, [(*link, lit) for link, lit in links.items() if nodes.keys() >= set(link)], roots)

    def _reach(
        self, nodes: Mapping[Option, Lit], links: list[tuple[Option, Option, Lit]], roots: Mapping[Option, Lit] | None
    ) -> None:
        index: dict[Hashable, int] = {node: number for number, node in enumerate(nodes)}
        ends = tuple((index[one], index[other]) for one, other, _ in links)
        lits = (*nodes.values(), *(lit for *_, lit in links), *(roots or {}).values())
        self._record(
            Statement(lits, graph=Reach(len(index), ends, None if roots is None else tuple(index[x] for x in roots)))
        )

    def groups(self, cells: Mapping[Cell, Lit], fewest: int, most: int) -> None:
        index = {cell: number for number, cell in enumerate(cells)}
        neighbours = tuple(tuple(index[other] for other in around(cell) if other in index) for cell in cells)
        self._record(Statement(tuple(cells.values()), graph=Groups(neighbours, fewest, most)))

    def circuit(self, arcs: Iterable[tuple[int, int, Lit]]) -> None:
        listed = list(arcs)
        nodes = self._one_way_through(listed, but=None) | {tail: ~lit for tail, head, lit in listed if tail == head}
        self._reach(nodes, [arc for arc in listed if arc[0] != arc[1]], None)

    def routes(self, arcs: Iterable[tuple[int, int, Lit]]) -> None:
        listed = list(arcs)
        self._reach(self._one_way_through(listed, but=0), listed, {0: TRUE})

    def _one_way_through(self, arcs: list[tuple[int, int, Lit]], but: int | None) -> dict[int, Lit]:
        """Requires exactly one arc into and one out of each node except `but`.

        Returns all the nodes, each with TRUE.
        """
        ways: dict[int, tuple[list[Lit], list[Lit]]] = {node: ([], []) for arc in arcs for node in arc[:2]}
        for tail, head, lit in arcs:
            ways[tail][0].append(lit)
            ways[head][1].append(lit)
        for lits in (lits for node, both in ways.items() if node != but for lits in both):
            self.exactly_one(lits)
        return dict.fromkeys(ways, TRUE)

    def acyclic(self, arcs: Mapping[tuple[Option, Option], Lit]) -> None:
        index = {node: number for number, node in enumerate(dict.fromkeys(node for arc in arcs for node in arc))}
        self._record(Statement(tuple(arcs.values()), graph=Acyclic(tuple((index[a], index[b]) for a, b in arcs))))
