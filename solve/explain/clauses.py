"""Statements as clauses, in the SAT solver's numbering: variables count from 1, and a minus sign negates."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, combinations
from math import gcd

from pysat.card import CardEnc, EncType
from pysat.formula import IDPool

from puzzlelens.solve.engine.model import Lit
from puzzlelens.solve.explain.recording import Statement

Clause = list[int]
Term = Mapping[int, int]
"""Literals, of which just one is true, each with what it then adds to a sum."""
Choices = Mapping[Lit, Sequence[Lit]]
"""Maps each literal of a `Model.choice` to all the literals of that choice."""
ALWAYS = 1
_FEW = 6  # Up to this many literals, a bound on their count simply lists their combinations.


def signed(lit: Lit) -> int:
    return lit + 1 if lit >= 0 else lit


def clauses_of(statement: Statement, choices: Choices, pool: IDPool, check: Callable[[], None]) -> list[Clause]:
    """Encodes a statement as CNF clauses. `pool` gives new variables. `check` is called now and then, and may raise."""
    unless = [-signed(lit) for lit in statement.when]
    if not statement.spans:
        return [[*map(signed, statement.lits), *unless]]
    weights, constant = Counter[int](), 0
    for lit, weight in zip(map(signed, statement.lits), statement.weights, strict=True):
        weights[abs(lit)] += weight if lit > 0 else -weight
        constant += weight * (lit < 0)
    constant += weights.pop(ALWAYS, 0)
    if len(statement.spans) == 2 and all(abs(weight) <= 1 for weight in weights.values()):
        lits = [lit * weight for lit, weight in weights.items() if weight]
        low, high = (bound - constant + sum(lit < 0 for lit in lits) for bound in statement.spans)
        found = (*_at_most(lits, high, pool), *_at_most([-lit for lit in lits], len(lits) - low, pool))
    else:
        groups = dict.fromkeys(tuple(map(signed, choices.get(x - 1, (x - 1, -x)))) for x in weights if weights[x])
        terms = [{lit: weights[lit] for lit in group} for group in groups]
        constant += sum(min(term.values()) for term in terms)
        raised = [{lit: weight - min(term.values()) for lit, weight in term.items()} for term in terms]
        raised.sort(key=lambda term: max(term.values()))
        found = tuple(_diagram(raised, [bound - constant for bound in statement.spans], pool, check))
    return [clause + unless for clause in found]


def _at_most(lits: list[int], most: int, pool: IDPool) -> list[Clause]:
    if most >= len(lits) or most < 0:
        return [[]] * (most < 0)
    if len(lits) <= _FEW or most in (0, len(lits) - 1) or (most == 1 and len(lits) <= 2 * _FEW):
        return [[-lit for lit in chosen] for chosen in combinations(lits, most + 1)]
    clauses: list[Clause] = CardEnc.atmost(lits, most, vpool=pool, encoding=EncType.seqcounter).clauses
    return clauses


def _diagram(terms: Sequence[Term], spans: list[int], pool: IDPool, check: Callable[[], None]) -> Iterator[Clause]:
    """Encodes that the terms' sum lies in one of the spans, as a decision diagram.

    There is a node for each sum of the first terms. It says that the remaining terms complete that to an allowed sum.
    """
    rests = list(accumulate((max(term.values()) for term in reversed(terms)), initial=0))[::-1]
    steps = list(accumulate((gcd(*term.values()) for term in reversed(terms)), gcd, initial=0))[::-1]
    allowed = list(zip(spans[::2], spans[1::2], strict=True))
    gaps = list(zip([-1, *spans[1::2]], [*spans[::2], rests[0] + 1], strict=True))
    barred = [(after + 1, before - 1) for after, before in gaps]

    def node(index: int, total: int) -> int:
        def meets(low: int, high: int) -> bool:
            first = max(low, total)
            return first + (total - first) % (steps[index] or 1) <= min(high, total + rests[index])

        if not any(meets(*span) for span in allowed):
            return -ALWAYS
        return pool.id() if any(meets(*span) for span in barred) else ALWAYS

    level = {0: node(0, 0)}
    yield [level[0]]
    for index, term in enumerate(terms, 1):
        check()
        level = {total: here for total, here in level.items() if abs(here) != ALWAYS}
        later = {total: node(index, total) for total in sorted({total + x for total in level for x in term.values()})}
        for total, here in level.items():
            onward = {lit: later[total + weight] for lit, weight in term.items()}
            yield from ([-here, -lit, then] for lit, then in onward.items() if then != ALWAYS)
            yield [-here, *dict.fromkeys(onward.values())]
        level = later
