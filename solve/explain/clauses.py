"""Statements as clauses, in the SAT solver's numbering: variables count from 1, and a minus sign negates."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, combinations
from math import gcd

from pysat.card import CardEnc, EncType
from pysat.formula import IDPool

from puzzlelens.solve.engine.model import Lit
from puzzlelens.solve.explain.recording import Statement

Clause = list[int]
ALWAYS = 1
_FEW = 6  # Literals, whose combinations can be listed.


def signed(lit: Lit) -> int:
    return lit + 1 if lit >= 0 else lit


def clauses_of(statement: Statement, pool: IDPool, check: Callable[[], None]) -> list[Clause]:
    """`pool` gives new variables. `check` is called now and then, and may raise."""
    unless = [-signed(lit) for lit in statement.when]
    if not statement.spans:
        return [[*map(signed, statement.lits), *unless]]
    weights, constant = Counter[int](), 0
    for lit, weight in zip(map(signed, statement.lits), statement.weights, strict=True):
        weights[abs(lit)] += weight if lit > 0 else -weight
        constant += weight * (lit < 0)
    constant += weights.pop(ALWAYS, 0) + sum(weight for weight in weights.values() if weight < 0)
    terms = [(abs(weight), lit if weight > 0 else -lit) for lit, weight in weights.items() if weight]
    spans = [bound - constant for bound in statement.spans]
    if len(spans) == 2 and all(weight == 1 for weight, _ in terms):
        lits = [lit for _, lit in terms]
        found = (*_at_most(lits, spans[1], pool), *_at_most([-lit for lit in lits], len(lits) - spans[0], pool))
    else:
        found = tuple(_diagram(sorted(terms, key=lambda term: term[0]), spans, pool, check))
    return [clause + unless for clause in found]


def _at_most(lits: list[int], most: int, pool: IDPool) -> list[Clause]:
    if most >= len(lits) or most < 0:
        return [[]] * (most < 0)
    if len(lits) <= _FEW or most in (0, len(lits) - 1) or (most == 1 and len(lits) <= 2 * _FEW):
        return [[-lit for lit in chosen] for chosen in combinations(lits, most + 1)]
    clauses: list[Clause] = CardEnc.atmost(lits, most, vpool=pool, encoding=EncType.seqcounter).clauses
    return clauses


def _diagram(
    terms: list[tuple[int, int]], spans: list[int], pool: IDPool, check: Callable[[], None]
) -> Iterator[Clause]:
    """A node for each sum that the first terms can have. It says that the others can complete that."""
    weights = [weight for weight, _ in reversed(terms)]
    rests, steps = (list(accumulate(weights, join, initial=0))[::-1] for join in (int.__add__, gcd))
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
    for index, (weight, lit) in enumerate(terms, 1):
        check()
        level = {total: here for total, here in level.items() if abs(here) != ALWAYS}
        later = {total: node(index, total) for total in sorted({*level, *(total + weight for total in level)})}
        for total, here in level.items():
            on, off = later[total + weight], later[total]
            yield from ([-here, -lit, on], [-here, lit, off], [-here, on, off])
        level = later
