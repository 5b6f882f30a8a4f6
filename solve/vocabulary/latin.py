"""Latin squares: every house (a row, column or region) holds each number once."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain
from types import MappingProxyType

from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.model import TRUE, Lit, Model

Choice = Mapping[int, Lit]
"""A cell's possible numbers."""


def latin(
    model: Model,
    houses: Sequence[Collection[Cell]],
    digits: Sequence[int],
    givens: Mapping[Cell, int],
    possible: Mapping[Cell, Collection[int]] = MappingProxyType({}),
) -> dict[Cell, Choice]:
    """`possible` narrows some cells' numbers beforehand, which only makes the model smaller."""
    givens = model.kept(givens)
    options = {cell: set(possible.get(cell, digits)) for cell in dict.fromkeys(chain(*houses))}
    for house in houses:
        given = {givens[cell] for cell in house if cell in givens}
        for cell in house:
            if cell in givens:
                options[cell] &= {givens[cell]}
            else:
                options[cell] -= given
    numbers: dict[Cell, Choice] = {cell: model.choice(sorted(left)) for cell, left in options.items()}
    for house in houses:
        places: dict[int, list[Lit]] = {digit: [] for digit in digits}
        for cell in house:
            for digit, lit in numbers[cell].items():
                places[digit].append(lit)
        for lits in places.values():
            model.exactly_one(lits)
    return numbers


def relate(model: Model, first: Choice, second: Choice, allowed: Callable[[int, int], bool], when: Lit = TRUE) -> None:
    """The two cells' numbers stand in a symmetric relation."""
    unless = [] if when == TRUE else [~when]
    for one, other in ((first, second), (second, first)):
        for value, lit in one.items():
            model.require(*unless, ~lit, *(partner for number, partner in other.items() if allowed(value, number)))


def latin_faults(
    numbers: Mapping[Cell, int], houses: Sequence[Collection[Cell]], digits: Sequence[int], givens: Mapping[Cell, int]
) -> Iterator[str]:
    if any(numbers[cell] != given for cell, given in givens.items()):
        yield "a given number is changed"
    if any(sorted(numbers[cell] for cell in house) != sorted(digits) for house in houses):
        yield "a number is repeated or missing"
