"""Lets the solver choose among the readings that the pixels support. It never invents one."""

import heapq
import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from puzzlelens.results import Correction, Doubt
from puzzlelens.solve.engine.prove import Outcome, prove
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.vision.answers.printed import Comparison
from puzzlelens.vision.layers.choices import Choices, Place, UnreadableError

MOST_READINGS = 120
MOST_CHANGES = 3
SEARCH_SECONDS = 12.0
DEAREST_CORRECTION = math.log(300)  # A cost is the logarithm of how much less likely a reading is than the first.
DEAREST_NARROWING = math.log(10)  # Past a reading with several solutions, where nearly any further clue leaves one.
CLEAR_LEAD = math.log(40)
NOTABLE_ODDS = 0.3
MOST_EXCUSED = 2  # Left-over marks that may be dirt, if the printed solution confirms ours.

Effort = Literal["read", "correct", "explain"]
"""What follows a failure: other values of the parameters, other readings too, or also a search for the conflict."""
Forced = Mapping[Place, str]
Doubts = Mapping[Place, Mapping[str, float]]
Read = Callable[[Choices], Puzzle]
Check = Callable[[Puzzle, Grid], Comparison | None]
"""Against the printed solution."""


@dataclass(frozen=True)
class Reading:
    choices: Choices
    puzzle: Puzzle | None = None
    outcome: Outcome | None = None
    fault: str | None = None
    """Why there is no puzzle, or why its solution can't be trusted."""
    comparison: Comparison | None = None

    @property
    def is_confirmed(self) -> bool:
        return self.comparison is not None and self.comparison.confirms

    @property
    def solution(self) -> Grid | None:
        return self.outcome.solution if self.outcome and self.is_solved else None

    @property
    def is_solved(self) -> bool:
        return self.fault is None and self.outcome is not None and self.outcome.status == "solved"

    @property
    def is_open(self) -> bool:
        return self.outcome is not None and self.outcome.status == "multiple"

    @property
    def corrections(self) -> tuple[Correction, ...]:
        doubts = self.choices.doubts
        return tuple(
            Correction(place.name, _from_one(place), next(iter(doubts[place])), used)
            for place, used in self.choices.forced.items()
            if place in doubts
        )

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        """The gravest first. Slight ones are no news once the solver has ruled them out."""
        ranked = sorted(self.choices.doubts.items(), key=lambda doubt: -list(doubt[1].values())[1])
        return tuple(Doubt(place.name, _from_one(place), ()) for place in self.choices.holes) + tuple(
            Doubt(place.name, _from_one(place), tuple(odds)[:3])
            for place, odds in ranked
            if not place.is_parameter and not (self.is_solved and list(odds.values())[1] < NOTABLE_ODDS)
        )


def _from_one(place: Place) -> tuple[int, int] | None:
    return None if place.cell is None else (place.cell.row + 1, place.cell.col + 1)


def best_reading(read: Read, timeout: float, check: Check | None = None, effort: Effort = "explain") -> Reading:
    """The likeliest reading with one solution, if no near rival has another; else the first, with its failure."""
    deadline = time.monotonic() + timeout

    def attempt(forced: Forced, explain: bool = False) -> Reading:
        choices = Choices(forced)
        try:
            puzzle = read(choices)
        except (UnreadableError, PuzzleError) as error:
            return Reading(choices, fault=str(error))
        fault = _fault_of(choices)
        if choices.holes or sum(choices.leftovers.values()) > (MOST_EXCUSED if check else 0):
            return Reading(choices, puzzle, fault=fault)
        outcome = prove(puzzle, max(0.0, deadline - time.monotonic()), explain=explain)
        comparison = (
            check(puzzle, outcome.solution) if check and outcome.status == "solved" and outcome.solution else None
        )
        if fault and not (comparison and comparison.confirms):
            return Reading(choices, puzzle, fault=fault)
        return Reading(choices, puzzle, outcome, None, comparison)

    first = attempt({})
    if first.is_confirmed or (first.outcome and first.outcome.status == "timeout"):
        return first
    is_contradicted = first.comparison is not None and first.comparison.slips > 0
    doubts = {place: odds for place, odds in first.choices.doubts.items() if effort != "read" or place.is_parameter}
    corrected = _corrected(first, doubts, attempt, deadline) if is_contradicted or not first.is_solved else None
    if corrected and corrected.is_confirmed:
        return corrected
    best = first if first.is_solved else corrected
    if best is None and first.puzzle and first.choices.smudges and not first.fault:
        choices = replace(first.choices, holes=first.choices.smudges)
        unread = tuple(place.cell for place in choices.holes if place.cell)
        return Reading(choices, replace(first.puzzle, unread=unread), fault=_fault_of(choices))
    if best is None:
        is_impossible = effort == "explain" and first.outcome and first.outcome.status == "contradiction"
        return attempt({}, explain=True) if is_impossible else first
    return _unless_rivalled(best, first, attempt)


def left_over(choices: Choices) -> str:
    return f"marks that the genre does not: {'; '.join(choices.leftovers)}"


def _fault_of(choices: Choices) -> str | None:
    if choices.leftovers:
        return f"it has {left_over(choices)}"
    if choices.holes:
        more = f", nor could {len(choices.holes) - 1} more" * (len(choices.holes) > 1)
        return f"{choices.holes[0].name} could not be read{more}"
    return None


def _corrected(first: Reading, doubts: Doubts, attempt: Callable[[Forced], Reading], deadline: float) -> Reading | None:
    """The likeliest that the printed solution does not contradict."""
    if len(first.choices.holes) + sum(first.choices.leftovers.values()) > 2 * MOST_CHANGES:
        return None
    stop = min(deadline, time.monotonic() + SEARCH_SECONDS)
    dearest = DEAREST_NARROWING if first.is_open else DEAREST_CORRECTION
    for cost, forced in _by_cost(doubts):
        if cost > DEAREST_CORRECTION or time.monotonic() > stop:
            break
        reading = attempt(forced)
        # Marks that the genre doesn't explain suggest a variant, which must fail rather than be mended.
        is_contradicted = reading.comparison is not None and reading.comparison.slips > 0
        is_too_dear = cost > dearest and not all(place.is_parameter for place in forced)
        is_suspect = is_contradicted or reading.choices.oddities or _is_far_fetched(forced) or is_too_dear
        if reading.is_confirmed or (reading.is_solved and not is_suspect):
            return reading
        if reading.is_open:
            dearest = min(dearest, cost + DEAREST_NARROWING)
    return None


def _is_far_fetched(forced: Forced) -> bool:
    """With another parameter and several other marks, even what is no puzzle may solve."""
    return 1 < sum(not place.is_parameter for place in forced) < len(forced)


def _unless_rivalled(best: Reading, first: Reading, attempt: Callable[[Forced], Reading]) -> Reading:
    """Uniqueness doesn't prove a reading: one clue off by one often gives another unique solution."""
    assert best.outcome
    chosen = dict(best.choices.forced)
    doubts = {
        place: odds
        for place, odds in (first.choices.doubts | best.choices.doubts).items()
        if not place.is_parameter or place in chosen
    }
    lead = CLEAR_LEAD - sum(math.log(doubts[place][used]) for place, used in chosen.items())
    rivals = [forced for cost, forced in _by_cost(doubts) if cost <= lead] if chosen else []
    rivals += [chosen | {place: other} for place, odds in doubts.items() for other in list(odds)[1:]]
    tried = {frozenset(chosen.items())}
    for forced in rivals:
        if (key := frozenset(forced.items())) in tried:
            continue
        tried.add(key)
        rival = attempt(forced)
        if rival.outcome and rival.outcome.status == "timeout":
            return Reading(best.choices, best.puzzle, rival.outcome)
        if rival.is_solved and rival.outcome and rival.outcome.solution != best.outcome.solution:
            place = next(place for place in {**forced, **chosen} if forced.get(place) != chosen.get(place))
            likeliest = next(iter(doubts[place]))
            question = f"{place.name}: {chosen.get(place, likeliest)} or {forced.get(place, likeliest)}?"
            return Reading(best.choices, best.puzzle, fault=f"{question} More than one reading has a unique solution")
    return best


def _by_cost(doubts: Doubts) -> Iterator[tuple[float, Forced]]:
    """Sets of changes to the first reading, the likeliest first."""
    changes = sorted(
        (
            (-math.log(odds), place, other)
            for place, all_odds in doubts.items()
            for other, odds in list(all_odds.items())[1:]
        ),
        key=lambda change: change[0],
    )
    heap: list[tuple[float, tuple[int, ...]]] = [(changes[0][0], (0,))] if changes else []
    yielded = count(1)
    while heap:
        cost, indices = heapq.heappop(heap)
        if (following := indices[-1] + 1) < len(changes):
            heapq.heappush(heap, (cost - changes[following - 1][0] + changes[following][0], (*indices[:-1], following)))
            if len(indices) < MOST_CHANGES:
                heapq.heappush(heap, (cost + changes[following][0], (*indices, following)))
        forced = {changes[index][1]: changes[index][2] for index in indices}
        if len(forced) == len(indices):
            yield cost, forced
            if next(yielded) >= MOST_READINGS:
                return
