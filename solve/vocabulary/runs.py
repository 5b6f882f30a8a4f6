"""Runs of shaded cells along a line, as a list of numbers outside the grid gives them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers.numerals import ANY_NUMBERS

Runs = tuple[int | None, ...]
"""The lengths of a line's runs, with None for an unknown one. A line with no run has `(0,)`."""


def runs_in_order(model: Model, line: Sequence[Lit], runs: Runs) -> None:
    runs = tuple(run for run in runs if run != 0)
    slack = len(line) + 1 - sum((run or 1) + 1 for run in runs)
    places = []
    first = 0
    for run in runs:
        end = first + (run or 1) + slack
        lengths = [run] if run else range(1, slack + 2)
        places.append(model.choice(range(at, at + size) for size in lengths for at in range(first, end - size + 1)))
        first += (run or 1) + 1
    for earlier, later in pairwise(places):
        for span, lit in earlier.items():
            model.require(~lit, *(other for after, other in later.items() if after.start > span.stop))
        for span, lit in later.items():
            model.require(~lit, *(other for before, other in earlier.items() if before.stop < span.start))
    _fill(model, line, places)


def runs_among_others(model: Model, line: Sequence[Lit], runs: Runs) -> None:
    """The line has these runs in order, where `ANY_NUMBERS` stands for any further runs. Modelled as an automaton."""
    is_shaded, moves, gap = [False], {(0, 0)}, 0
    for run in (run for run in runs if run != 0):
        first, length = len(is_shaded), min(max(run or 1, 1), len(line) + 1)
        is_shaded += [True] * length
        moves |= {*pairwise([gap, *range(first, first + length)]), *[(first, first)] * (run in (None, ANY_NUMBERS))}
        if run != ANY_NUMBERS:
            gap = len(is_shaded)
            is_shaded.append(False)
        moves |= {(first + length - 1, gap), (gap, gap)}
    states = [{0: TRUE}, *(model.choice(range(len(is_shaded))) for _ in line), {gap: TRUE}]
    for lit, here in zip(line, states[1:-1], strict=True):
        model.exactly_one([~lit, *(here[state] for state in here if is_shaded[state])])
    for here, after in pairwise(states):
        for state, lit in here.items():
            model.require(~lit, *(after[to] for to in after if (state, to) in moves))
        for state, lit in after.items():
            model.require(~lit, *(here[before] for before in here if (before, state) in moves))


def runs_in_any_order(model: Model, line: Sequence[Lit], runs: Runs) -> None:
    times = Counter(run for run in runs if run != 0)
    lengths = {*range(1, len(line) + 1 if None in times else 0), *(run for run in times if run)}
    places = {size: model.flags(range(at, at + size) for at in range(len(line) - size + 1)) for size in sorted(lengths)}
    for size, spans in places.items():
        model.count(spans.values(), times[size], times[size] + times[None])
    model.count((lit for spans in places.values() for lit in spans.values()), times.total())
    _fill(model, line, places.values())


def _fill(model: Model, line: Sequence[Lit], places: Iterable[Mapping[range, Lit]]) -> None:
    """The chosen spans are the line's runs."""
    cover: list[list[Lit]] = [[] for _ in line]
    for spans in places:
        for span, lit in spans.items():
            model.require_all([~line[at] for at in (span.start - 1, span.stop) if 0 <= at < len(line)], when=lit)
            for at in span:
                cover[at].append(lit)
    for lit, covering in zip(line, cover, strict=True):
        model.exactly_one([~lit, *covering])


def run_lengths(line: Iterable[Cell], shaded: Region) -> list[int]:
    """The lengths of the line's shaded runs. This and the next two functions are for checkers."""
    return [len(list(run)) for is_shaded, run in groupby(line, shaded.__contains__) if is_shaded]


def fit_in_order(found: Sequence[int], clue: Runs) -> bool:
    wanted = [run for run in clue if run != 0]
    return len(found) == len(wanted) and all(run in (None, each) for run, each in zip(wanted, found, strict=True))


def fit_in_any_order(found: Sequence[int], clue: Runs) -> bool:
    wanted = [run for run in clue if run != 0]
    return len(found) == len(wanted) and Counter(filter(None, wanted)) <= Counter(found)
