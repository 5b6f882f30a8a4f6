"""Marks between two cells, which say how their numbers are related."""

import operator
from collections.abc import Callable, Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Edge
from puzzlelens.solve.layers.sides import DOTS, side_of

Relation = Callable[[int, int], bool]
RELATIONS: dict[str, Relation] = {
    ">": operator.gt,
    "<": operator.lt,
    "white": lambda one, other: abs(one - other) == 1,
    "black": lambda one, other: one == 2 * other or other == 2 * one,
    "X": lambda one, other: one + other == 10,
    "V": lambda one, other: one + other == 5,
}


def unmarked(all_marked: tuple[str, ...]) -> Relation:
    return lambda one, other: not any(RELATIONS[mark](one, other) for mark in all_marked)


def mark_noun(mark: str) -> str:
    return "dot" if mark in DOTS else "sign"


def kept_edges(model: Model, marks: Mapping[Edge, str], noun: str = "") -> Iterator[tuple[Edge, str]]:
    for edge, mark in sorted(marks.items()):
        side = "right of" if side_of(edge) == "right" else "below"
        if model.keeps(f"the {mark} {noun or mark_noun(mark)} {side} the cell", edge[0]):
            yield edge, mark


def earned_marks(first: int, second: int) -> set[str]:
    """For checkers: the marks that may stand between two numbers."""
    low, high = sorted((first, second))
    earned = {">": low < first, "<": low < second, "white": high == low + 1, "black": high == 2 * low}
    earned |= {"X": high == 10 - low, "V": high == 5 - low}
    return {mark for mark, is_earned in earned.items() if is_earned}
