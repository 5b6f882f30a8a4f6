"""Searches the readings that the pixels support for one that solves, and for its rivals. It never invents one."""

import heapq
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from puzzlelens.pipeline.judging.evidence import Reading
from puzzlelens.pipeline.judging.verdict import MOST_STRAYS
from puzzlelens.solve.engine.conflicts import impossible_clues
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.outcomes import Comparison
from puzzlelens.vision.layers.choices import SLIMMEST_ODDS, Choices, Place, at
from puzzlelens.vision.ledger.book import MarkKind, Owner

MOST_READINGS, MOST_CHANGES = 120, 3
MOST_TRIES_A_CLUE = 3
TRIAL_WORK = 3.0
"""The solver's work limit for a reading or genre that is only tried. A figure's corrections share one such limit."""
# A cost is the logarithm of how much less likely a reading is than the first.
MAX_COST_TO_CORRECT = math.log(300)
MAX_COST_TO_ADD_A_CLUE = math.log(10)  # To a reading with several solutions, where nearly any clue leaves one.

Forced = Mapping[Place, str]
Doubts = Mapping[Place, Mapping[str, float]]


@dataclass(frozen=True)
class Effort:
    timeout: float
    """Seconds for each proof."""
    work: float = math.inf
    """The solver's work limit for the first reading."""
    corrects: bool = True
    """Whether other readings of the clues are tried after a failure. Other values of the parameters always are."""
    explains: bool = False
    """Whether to find the clues that conflict, if there is no solution."""
    has_witness: bool = False
    """Whether a witness could clear a few unexplained marks, so that it is worth solving in spite of them."""


def best_reading(
    read: Callable[[Choices], Reading],
    effort: Effort,
    compare: Callable[[Puzzle, Grid], Comparison | None] | None = None,
) -> Reading:
    """The likeliest reading with one solution, with any rival that it has; else the first, with its failure."""

    def attempt(forced: Forced, work: float, explain: bool = False) -> Reading:
        reading = read(Choices(forced))
        puzzle, strays = reading.puzzle, len(reading.ledger.unexplained)
        if puzzle is None or reading.choices.holes or strays > MOST_STRAYS * effort.has_witness:
            return reading
        reading = replace(reading, proof=prove(puzzle, effort.timeout, work=work, explain=explain))
        return (
            replace(reading, comparison=compare(puzzle, reading.solution)) if compare and reading.solution else reading
        )

    first = attempt({}, effort.work)
    if first.is_confirmed or (first.proof and first.proof.status == "timeout"):
        return first
    doubts = {place: odds for place, odds in first.choices.doubts.items() if effort.corrects or place.is_parameter}
    corrected = None if _is_sound(first) and not first.slips else _corrected(first, doubts, attempt)
    if not corrected and (mends := _mends_of_impossible_clues(first, doubts, attempt)):
        first_possible = attempt(mends, TRIAL_WORK)
        others = {place: odds for place, odds in doubts.items() if place not in mends}
        corrected = (
            first_possible
            if _is_sound(first_possible) and not first_possible.slips
            else _corrected(first_possible, others, lambda forced, work: attempt({**mends, **forced}, work))
        )
    if corrected and (corrected.is_confirmed or not corrected.solution):
        return corrected
    if best := first if _is_sound(first) else corrected or (first if first.solution else None):
        return _with_rival(best, first, attempt)
    if blots := [mark.cell for mark in first.ledger.marks_of(Owner.PLAYER) if mark.kind is MarkKind.BLOT]:
        # A given that the puzzle needs is under one of them.
        puzzle = first.puzzle and replace(first.puzzle, unread=tuple(sorted({*first.puzzle.unread, *blots})))
        holes = list(dict.fromkeys((*first.choices.holes, *map(at, blots))))
        return replace(first, puzzle=puzzle, choices=replace(first.choices, holes=holes), proof=None)
    is_impossible = effort.explains and first.proof and first.proof.status == "contradiction"
    return attempt({}, effort.work, explain=True) if is_impossible else first


def _is_sound(reading: Reading) -> bool:
    """Whether it has one solution and no unexplained mark. Such marks suggest a variant, which must not be mended."""
    return bool(reading.solution) and not reading.ledger.unexplained


def _corrected(first: Reading, doubts: Doubts, attempt: Callable[[Forced, float], Reading]) -> Reading | None:
    """The likeliest other reading that solves and that no printed solution contradicts, or one that timed out."""
    if len(first.choices.holes) + len(first.ledger.unexplained) > 2 * MOST_CHANGES:
        return None
    work, dearest = TRIAL_WORK, MAX_COST_TO_ADD_A_CLUE if _is_open(first) else MAX_COST_TO_CORRECT
    for cost, forced in _by_cost(doubts):
        if cost > MAX_COST_TO_CORRECT or work <= 0:
            break
        reading = attempt(forced, work)
        clues = sum(not place.is_parameter for place in forced)
        # With another parameter and several other clues, even what is no puzzle may solve.
        is_far_fetched = 1 < clues < len(forced) or (clues and cost > dearest)
        if (
            reading.is_confirmed
            or _is_late(reading)
            or (_is_sound(reading) and not reading.slips and not is_far_fetched)
        ):
            return reading
        work -= reading.proof.work if reading.proof else 0
        dearest = min(dearest, cost + MAX_COST_TO_ADD_A_CLUE) if _is_open(reading) else dearest
    return None


def _mends_of_impossible_clues(first: Reading, doubts: Doubts, attempt: Callable[[Forced, float], Reading]) -> Forced:
    """For each clue that can't be, the likeliest other reading in its cell that can. There may be any number."""
    mends: dict[Place, str] = {}
    changes, faulty = _changes(doubts), _impossible_cells(first) if doubts else set()
    for _ in range(MOST_TRIES_A_CLUE):
        untried = {place.cell: (cost, place, other) for cost, place, other in changes[::-1] if place.cell in faulty}
        if not untried:
            break
        changes = [change for change in changes if change not in untried.values()]
        tried = {place: other for _, place, other in untried.values()}
        if (reading := attempt(mends | tried, TRIAL_WORK)).proof:
            faulty = _impossible_cells(reading)
            mends |= {place: other for place, other in tried.items() if place.cell not in faulty}
    return mends


def _impossible_cells(reading: Reading) -> set[Cell]:
    if not (reading.puzzle and reading.proof and reading.proof.status == "contradiction"):
        return set()
    return {clue.cell for clue in impossible_clues(reading.puzzle, reading.proof.clues) if clue.cell}


def _is_open(reading: Reading) -> bool:
    return reading.proof is not None and reading.proof.status == "multiple"


def _is_late(reading: Reading) -> bool:
    """Whether --timeout ended its proof. That must be reported, or a busy machine would give a different entry."""
    proof = reading.proof
    return proof is not None and proof.status == "timeout" and not (proof.out_of_work or proof.too_large)


def _with_rival(best: Reading, first: Reading, attempt: Callable[[Forced, float], Reading]) -> Reading:
    """`best`, with a `rival` if another likely reading has a different unique solution or can't be decided. One clue
    off by one often gives another unique solution."""
    assert best.proof
    chosen, all_doubts = dict(best.choices.forced), first.choices.doubts | best.choices.doubts
    doubts = {place: odds for place, odds in all_doubts.items() if not place.is_parameter or place in chosen}
    lead = -math.log(SLIMMEST_ODDS) - sum(math.log(doubts[place][used]) for place, used in chosen.items())
    rivals = [forced for cost, forced in _by_cost(doubts) if cost <= lead] if chosen else []
    rivals += [chosen | {place: other} for place, odds in doubts.items() for other in list(odds)[1:]]
    for forced in {frozenset(each.items()): each for each in rivals if each != chosen}.values():
        rival = attempt(forced, TRIAL_WORK * (1 + best.proof.work))
        if _is_late(rival):
            return replace(best, proof=rival.proof, comparison=None)
        is_undecided = rival.proof is not None and rival.proof.status == "timeout"
        if is_undecided or (_is_sound(rival) and rival.solution != best.solution):
            place = next(place for place in {**forced, **chosen} if forced.get(place) != chosen.get(place))
            likeliest = next(iter(doubts[place]))
            question = f"{place.name}: {chosen.get(place, likeliest)} or {forced.get(place, likeliest)}?"
            why = "The solver could not rule one out" if is_undecided else "More than one reading has a unique solution"
            return replace(best, rival=f"{question} {why}")
    return best


def _changes(doubts: Doubts) -> list[tuple[float, Place, str]]:
    """Each other reading of each place, with its cost, the likeliest first."""
    changes = [(-math.log(odds[other]), place, other) for place, odds in doubts.items() for other in list(odds)[1:]]
    return sorted(changes, key=lambda change: change[0])


def _by_cost(doubts: Doubts) -> Iterator[tuple[float, Forced]]:
    """Sets of changes to the first reading, the likeliest first."""
    changes = _changes(doubts)

    def in_order() -> Iterator[tuple[float, Forced]]:
        heap: list[tuple[float, tuple[int, ...]]] = [(changes[0][0], (0,))] if changes else []
        while heap:
            cost, indices = heapq.heappop(heap)
            if (after := indices[-1] + 1) < len(changes):
                heapq.heappush(heap, (cost - changes[after - 1][0] + changes[after][0], (*indices[:-1], after)))
                if len(indices) < MOST_CHANGES:
                    heapq.heappush(heap, (cost + changes[after][0], (*indices, after)))
            if len(forced := {changes[index][1]: changes[index][2] for index in indices}) == len(indices):
                yield cost, forced

    return islice(in_order(), MOST_READINGS)
