"""Cells that each choose a number, and houses (rows, columns or regions) that hold each number once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain

from puzzlelens.solve.engine.model import TRUE, Lit, Model, Option

Choice = Mapping[int, Lit]
"""A cell's possible numbers."""
BLANK = 0
"""The number of an empty or shaded cell, in the genres that have them."""


def places(cells: Iterable[Choice], digit: int) -> list[Lit]:
    return [cell[digit] for cell in cells if digit in cell]


def odd(model: Model, cell: Choice) -> Lit:
    return model.one_of(lit for digit, lit in cell.items() if digit % 2)


def places_by_digit(cells: Iterable[Mapping[Option, Lit]]) -> defaultdict[Option, list[Lit]]:
    found = defaultdict(list)
    for cell in cells:
        for digit, lit in cell.items():
            found[digit].append(lit)
    return found


def holds_all(model: Model, cells: Sequence[Mapping[Option, Lit]], entries: Sequence[Option]) -> None:
    """The cells hold each of the entries once, and the rest of them are blank."""
    held = places_by_digit(cells)
    for entry in entries:
        model.exactly_one(held.pop(entry, ()))
    if held:  # Implied, but it spares the solver the counting.
        model.count(chain(*held.values()), len(cells) - len(entries))


def differ(model: Model, cells: Sequence[Choice]) -> None:
    for lits in places_by_digit(cells).values():
        model.at_most_one(lits)


def relate(model: Model, first: Choice, second: Choice, allowed: Callable[[int, int], bool], when: Lit = TRUE) -> None:
    """The first cell's number and the second's stand in a relation."""
    unless = [] if when == TRUE else [~when]
    for value, lit in first.items():
        model.require(*unless, ~lit, *(partner for number, partner in second.items() if allowed(value, number)))
    for value, lit in second.items():
        model.require(*unless, ~lit, *(partner for number, partner in first.items() if allowed(number, value)))
