"""Latin squares: every house (a row, column or region) holds each number once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from types import MappingProxyType

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell

Choice = Mapping[int, Lit]
"""A cell's possible numbers."""
BLANK = 0
"""The number of an empty or shaded cell, in the genres that have them."""


def latin(
    model: Model,
    houses: Sequence[Collection[Cell]],
    digits: Sequence[int],
    givens: Mapping[Cell, int],
    possible: Mapping[Cell, Collection[int]] = MappingProxyType({}),
) -> dict[Cell, Choice]:
    """A house holds each number as often as `digits` lists it.

    `possible` narrows some cells' numbers beforehand, which only makes the model smaller.
    """
    givens = model.kept(givens)
    repeated = {digit for digit, times in Counter(digits).items() if times > 1}
    options = {cell: set(possible.get(cell, digits)) for cell in dict.fromkeys(chain(*houses))}
    for house in houses:
        given = {givens[cell] for cell in house if cell in givens} - repeated
        for cell in house:
            if cell in givens:
                options[cell] &= {givens[cell]}
            else:
                options[cell] -= given
    numbers: dict[Cell, Choice] = {cell: model.choice(sorted(left)) for cell, left in options.items()}
    for house in houses:
        holds_all(model, [numbers[cell] for cell in house], digits)
    return numbers


def places(cells: Iterable[Choice], digit: int) -> list[Lit]:
    return [cell[digit] for cell in cells if digit in cell]


def places_by_digit(cells: Iterable[Choice]) -> defaultdict[int, list[Lit]]:
    found = defaultdict(list)
    for cell in cells:
        for digit, lit in cell.items():
            found[digit].append(lit)
    return found


def holds_all(model: Model, cells: Sequence[Choice], digits: Sequence[int]) -> None:
    """The cells hold each number as often as `digits` lists it."""
    held = places_by_digit(cells)
    for digit in dict.fromkeys(digits):
        if (times := digits.count(digit)) == 1:
            model.exactly_one(held[digit])
        else:
            model.count(held[digit], times)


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


def with_blanks(digits: Sequence[int], length: int) -> tuple[int, ...]:
    """What a house of this length holds, if the digits are too few to fill it."""
    return (*digits, *[BLANK] * (length - len(digits)))


def or_blank(numbers: Mapping[Cell, int], cells: Iterable[Cell]) -> dict[Cell, int]:
    return {cell: numbers.get(cell, BLANK) for cell in cells}


def latin_faults(
    numbers: Mapping[Cell, int], houses: Sequence[Collection[Cell]], digits: Sequence[int], givens: Mapping[Cell, int]
) -> Iterator[str]:
    if any(numbers[cell] != given for cell, given in givens.items()):
        yield "a given number is changed"
    if any(sorted(numbers[cell] for cell in house) != sorted(digits) for house in houses):
        yield "a number is repeated or missing"
