"""Marks between two cells, which say how their numbers are related."""

import operator
from collections.abc import Callable, Container, Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers.sides import DOTS, side_of
from puzzlelens.solve.vocabulary.latin import Choice, relate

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


def _noun(mark: str) -> str:
    return "dot" if mark in DOTS else "sign"


def kept_edges(
    model: Model, board: Board, marks: Mapping[Edge, str], all_marked: tuple[str, ...]
) -> Iterator[tuple[Edge, str | None]]:
    """The edges that are clues. One with no mark is, where any kind of mark is all given."""
    for edge in board.edges() if all_marked else sorted(marks):
        mark = marks.get(edge)
        side = "right of" if side_of(edge) == "right" else "below"
        if model.keeps(f"the {mark or 'missing'} {_noun(mark or all_marked[0])} {side} the cell", edge[0]):
            yield edge, mark


def marked_pairs(
    model: Model,
    board: Board,
    numbers: Mapping[Cell, Choice],
    marks: Mapping[Edge, str],
    all_marked: tuple[str, ...] = (),
) -> None:
    for (one, other), mark in kept_edges(model, board, marks, all_marked):
        relate(model, numbers[one], numbers[other], RELATIONS[mark] if mark else unmarked(all_marked))


def pair_faults(
    board: Board,
    numbers: Mapping[Cell, int],
    marks: Mapping[Edge, str],
    all_marked: tuple[str, ...] = (),
    excused: Container[Edge] = (),
) -> Iterator[str]:
    for edge in board.edges():
        first, second = numbers[edge[0]], numbers[edge[1]]
        low, high = sorted((first, second))
        earned = {">": low < first, "<": low < second, "white": high == low + 1, "black": high == 2 * low}
        earned |= {"X": high == 10 - low, "V": high == 5 - low}
        if edge not in marks:
            yield from (f"a {_noun(mark)} is missing" for mark in all_marked if earned[mark])
        elif not earned[marks[edge]] and edge not in excused:
            yield f"a {_noun(marks[edge])} has no reason"
