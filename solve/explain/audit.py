"""What an author wants to know of a sound puzzle: which clues it can do without, and how hard it is."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.engine.solutions import solutions
from puzzlelens.solve.explain.steps import Deduction
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.layers import BLOCKED, Sign
from puzzlelens.solve.layers.layer import Layered
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

HARDEST_STEPS = 3
PATTERN_EFFORTS = {"hidden single": 1.0, "naked single": 1.5, "locked candidates": 2.5}
PAIR_EFFORT = 3.5


def spare_clues(puzzle: Puzzle, solution: Grid, budget: Budget) -> Iterator[NamedClue]:
    """Yields each clue that could be erased, by itself, and leave the same unique solution. Raises OutOfTime."""
    clues = _clues(puzzle, budget)
    for fewer in _with_one_erased(puzzle):
        if not any(fewer.all_faults(solution)):
            model = Model(budget)
            if len(list(islice(solutions(fewer, model), 2))) == 1:
                yield from [clue for clue in clues if clue not in model.clues][:1]


def _clues(puzzle: Puzzle, budget: Budget) -> list[NamedClue]:
    puzzle.unknowns(model := Model(budget))
    return model.clues


def _with_one_erased(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Yields each valid puzzle that has one clue fewer. Erasing a number on a black cell leaves the cell black."""
    black = next((name for name, kind in puzzle.declared().items() if kind is BLOCKED), None)
    for name, key, rest in _items(puzzle):
        is_wall = black and name != black and (look := puzzle.looks.get(key)) and look.sign is Sign.BLACK_CELL
        wall = {black: getattr(puzzle, black) | {key}} if black and is_wall else {}
        with suppress(PuzzleError):
            yield replace(puzzle, **{name: rest}, **wall)
    for constraint in puzzle.constraints:
        for name, _, rest in _items(constraint):
            changed = replace(constraint, **{name: rest})
            kept = (changed if each is constraint else each for each in puzzle.constraints)
            with suppress(PuzzleError):
                yield replace(puzzle, constraints=tuple(each for each in kept if not each.is_empty))


def _items(part: Layered) -> Iterator[tuple[str, Any, Any]]:
    """Each thing on each layer that lists clues: the layer's attribute, the thing's key, and the layer without it."""
    for name in part.declared():
        value = getattr(part, name)
        if isinstance(value, Mapping):
            yield from ((name, key, {at: x for at, x in value.items() if at != key}) for key in value)
        elif type(value) is tuple and all(isinstance(each, tuple) for each in value):
            yield from ((name, None, value[:index] + value[index + 1 :]) for index in range(len(value)))


def effort(step: Deduction) -> float:
    """How hard a step is: 1 if one clue shows it at a glance, and more the more must be kept in mind at once."""
    if step.pattern:
        return PATTERN_EFFORTS.get(step.pattern, PAIR_EFFORT)
    if not step.is_supposed:
        return 1.0 + min(step.depth, 4) / 2 + 6 * (step.depth > 6)
    return min(9.0, 1.0 + step.depth / 2 + math.log2(1 + step.size))


def difficulty(steps: Sequence[Deduction]) -> float:
    """From 1 to about 10: the mean effort of the hardest few steps, and a little more for each further hard one."""
    efforts = sorted(map(effort, steps), reverse=True) or [1.0]
    hardest = efforts[:HARDEST_STEPS]
    return round(sum(hardest) / len(hardest) + math.log10(1 + sum(each - 1 for each in efforts)) / 2, 1)
