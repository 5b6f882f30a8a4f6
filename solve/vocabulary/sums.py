"""Sums of numbers that are all different. Such a sum says which sets of digits the cells may hold."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.vocabulary.latin import Choice, differ, places, places_by_digit

_MOST_LISTED_DIGITS = 12
"""The most digits for which the sets that make a sum are listed. That prunes best, but more digits have too many."""

Spans = Mapping[tuple[int, int], Lit]
"""Stretches of a line, each as its start and its stop. Exactly one is chosen."""


@lru_cache(maxsize=8)
def _sets_by_sum(digits: tuple[int, ...]) -> dict[int, list[tuple[int, ...]]]:
    found = defaultdict(list)
    for size in range(len(digits) + 1):
        for chosen in combinations(digits, size):
            found[sum(chosen)].append(chosen)
    return dict(found)


def _sets(digits: Sequence[int], total: int) -> list[tuple[int, ...]] | None:
    """The sets of different digits with this sum, or None if there are too many digits to list them."""
    return _sets_by_sum(tuple(digits)).get(total, []) if len(digits) <= _MOST_LISTED_DIGITS else None


@lru_cache(maxsize=1024)
def digits_in_sum(digits: tuple[int, ...], size: int, total: int) -> frozenset[int]:
    """The digits that may be among `size` different ones with this sum. All of them, if the sets are not listed."""
    sets = _sets(digits, total)
    return frozenset(digits if sets is None else (digit for chosen in sets if len(chosen) == size for digit in chosen))


def sizes_of_sum(digits: Sequence[int], total: int | None) -> set[int]:
    """How many different digits may make this sum. Any count, if the total is None or the sets are not listed."""
    sets = None if total is None else _sets(digits, total)
    return set(range(len(digits) + 1)) if sets is None else set(map(len, sets))


def _used_sum(model: Model, used: Mapping[int, Lit], sizes: Mapping[int, Lit], total: int) -> None:
    """The used digits come to the total, and are as many as the chosen size."""
    if (sets := _sets(list(used), total)) is None:
        model.total(((lit, digit) for digit, lit in used.items()), total)
        model.total([(lit, 1) for lit in used.values()] + [(lit, -size) for size, lit in sizes.items()], 0)
        return
    choice = model.choice(chosen for chosen in sets if len(chosen) in sizes)
    for digit, lit in used.items():
        model.exactly_one([~lit, *(way for chosen, way in choice.items() if digit in chosen)])
    for size, lit in sizes.items():
        model.exactly_one([~lit, *(way for chosen, way in choice.items() if len(chosen) == size)])


def different_sum(model: Model, cells: Sequence[Choice], digits: Sequence[int], total: int) -> None:
    """The cells hold different digits, which come to the total."""
    held = places_by_digit(cells)
    if (sets := _sets(digits, total)) is None:
        differ(model, cells)
        model.total(((lit, digit) for digit, lits in held.items() for lit in lits), total)
        return
    choice = model.choice(chosen for chosen in sets if len(chosen) == len(cells) and held.keys() >= set(chosen))
    for digit, lits in held.items():
        model.exactly_one(lits + [way for chosen, way in choice.items() if digit not in chosen])


def covered(model: Model, spans: Spans, length: int) -> list[Lit]:
    """For each place in the line, whether the chosen stretch holds it."""
    covering = ([lit for (start, stop), lit in spans.items() if start <= at < stop] for at in range(length))
    return [TRUE if len(lits) == len(spans) else model.one_of(lits) for lits in covering]


def span_sum(model: Model, line: Sequence[Choice], digits: Sequence[int], spans: Spans, total: int) -> None:
    """The chosen stretch comes to the total. It holds only the digits, and the line holds none of them twice."""
    inside = covered(model, spans, len(line))
    reachable = [cell for cell, is_inside in zip(line, inside, strict=True) if is_inside != FALSE]
    used = model.flags(digits)
    for digit, is_used in used.items():
        model.require(~is_used, *places(reachable, digit))
        for cell, is_inside in zip(line, inside, strict=True):
            if digit in cell:
                model.require(~cell[digit], ~is_inside, is_used)
                model.require(~cell[digit], is_inside, ~is_used)
    by_size = defaultdict(list)
    for (start, stop), lit in spans.items():
        by_size[stop - start].append(lit)
    _used_sum(model, used, {size: model.one_of(lits) for size, lits in by_size.items()}, total)


def sum_between(model: Model, line: Sequence[Choice], ends: Sequence[Lit], digits: Sequence[int], total: int) -> None:
    """Two places of the line are ends, and the digits between them come to the total."""
    sizes = sizes_of_sum(digits, total)
    pairs = combinations([at for at, end in enumerate(ends) if end != FALSE], 2)
    spans = model.choice((first + 1, last) for first, last in pairs if last - first - 1 in sizes)
    for at, end in enumerate(ends):
        model.exactly_one([~end, *(lit for (start, stop), lit in spans.items() if at in (start - 1, stop))])
    span_sum(model, line, digits, spans, total)
