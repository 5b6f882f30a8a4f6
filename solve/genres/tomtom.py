"""TomTom: a Latin square. A cage's clue is the result of one operation on all its numbers.

Subtraction and division start from the largest.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple, Self

from puzzlelens.solve import limits
from puzzlelens.solve.fields import (
    Fields,
    number,
)
from puzzlelens.solve.geometry import (
    Cell,
    Grid,
    Region,
    where,
)
from puzzlelens.solve.model import Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError, check_range
from puzzlelens.solve.vocabulary.arithmetic import one_bag_of, ways
from puzzlelens.solve.vocabulary.latin import latin, latin_faults, numbers_of

_MOST_BAGS = 1500
"""Listing a cage's possible contents prunes best, but a large cage has too many."""
OPERATORS = ("+", "-", "x", "/")
LARGEST_DIGIT = 999


class CageClue(NamedTuple):
    value: int | None
    operator: str | None
    """One of + - x /."""

    def spelt(self) -> str:
        return f"{'' if self.value is None else self.value}{self.operator or ''}"

    def operators(self) -> tuple[str, ...]:
        return (self.operator,) if self.operator else OPERATORS

    def fits(self, numbers: Sequence[int]) -> bool:
        """An operator alone asks only for a result that is a whole number, 0 or more."""
        *rest, largest = sorted(numbers)
        for sign in self.operators():
            if sign == "/":
                divisor = math.prod(rest)
                result = largest // divisor if divisor and largest % divisor == 0 else -1
            elif sign == "x":
                result = math.prod(numbers)
            else:
                result = sum(numbers) if sign == "+" else largest - sum(rest)
            if result >= 0 and self.value in (None, result):
                return True
        return False


@dataclass(frozen=True, kw_only=True)
class TomTom(GridPuzzle):
    genre = "tomtom"
    names = ("TomTom", "Tom Tom", "KenKen", "Calcudoku", "Mathdoku")

    regions: tuple[Region, ...]
    clues: Mapping[Cell, CageClue]
    givens: Mapping[Cell, int] = field(default_factory=dict)
    digits: tuple[int, ...] = ()
    """Left out, 1 to the number of rows."""

    def validate(self) -> None:
        self.check_square()
        self.settle_regions(self.regions, connected=True)
        object.__setattr__(self, "digits", self.digits or tuple(range(1, self.rows + 1)))
        if not len(self.digits) == len(set(self.digits)) == self.rows:
            raise PuzzleError(f"digits: should be {self.rows} different numbers")
        for digit in self.digits:
            check_range("digits", digit, 0, LARGEST_DIGIT)
        self.check_tokens("givens", self.givens, self.digits.__contains__, "one of the digits")
        self.check_tokens("cells", self.clues, lambda c: c.spelt() and c.operator in (None, *OPERATORS), "a clue")
        self.check_numbers("cells", {cell: c.value or 0 for cell, c in self.clues.items()}, 0, limits.MAX_PRODUCT)
        for cage in self.regions:
            if len(clued := sorted(cell for cell in cage if cell in self.clues)) > 1:
                raise PuzzleError(f"cells, {where(clued[1])}: is a second clue in its cage")

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(
            rows=fields.rows,
            cols=fields.cols,
            regions=fields.regions(connected=True),
            clues=fields.grid("cells", _parse_clue, "a clue such as 12, 3+, 3-, 6x or 2/"),
            givens=fields.numbers("givens"),
            digits=fields.integers("digits"),
        )

    def to_fields(self) -> dict[str, Any]:
        cells = self.spell({cell: clue.spelt() for cell, clue in self.clues.items()})
        data: dict[str, Any] = {"regions": self.spell_regions(self.regions), "cells": cells}
        if self.givens:
            data["givens"] = self.spell(self.givens)
        if self.digits != tuple(range(1, self.rows + 1)):
            data["digits"] = list(self.digits)
        return data

    def _cages(self, clues: Mapping[Cell, CageClue]) -> list[tuple[list[Cell], CageClue]]:
        return [(sorted(cage), clues[cell]) for cage in self.regions for cell in cage if cell in clues]

    def _is_small(self, cage: list[Cell]) -> bool:
        return math.comb(len(self.digits) + len(cage) - 1, len(cage)) <= _MOST_BAGS

    def _bags(self, model: Model, cage: list[Cell], clue: CageClue) -> list[tuple[int, ...]]:
        """What the cage may hold. A number can stand once in each of its rows, and once in each column."""
        model.check_time()
        most = min(len({row for row, _ in cage}), len({col for _, col in cage}))
        bags = (
            combinations(self.digits, len(cage)) if most == 1 else combinations_with_replacement(self.digits, len(cage))
        )
        return [bag for bag in bags if clue.fits(bag) and max(map(bag.count, bag)) <= most]

    def constrain(self, model: Model) -> Readout:
        cages = self._cages(model.kept(self.clues, CageClue.spelt))
        bags = {cage[0]: self._bags(model, cage, clue) for cage, clue in cages if self._is_small(cage)}
        possible = {cell: set().union(*bags[cage[0]]) for cage, _ in cages if cage[0] in bags for cell in cage}
        numbers = latin(model, self.row_lines() + self.column_lines(), self.digits, self.givens, possible)
        for cage, clue in cages:
            cells = [numbers[cell] for cell in cage]
            if cage[0] in bags:
                one_bag_of(model, cells, bags[cage[0]])
            else:
                model.require(*(way for sign in clue.operators() for way in ways(model, cells, sign, clue.value)))
        return read_tokens(self.grid_of(numbers.__getitem__))

    def faults(self, solution: Grid) -> Iterator[str]:
        yield from latin_faults(solution, self.row_lines() + self.column_lines(), self.digits, self.givens)
        numbers = numbers_of(solution)
        if not all(clue.fits([numbers[cell] for cell in cage]) for cage, clue in self._cages(self.clues)):
            yield "a cage has the wrong result"


def _parse_clue(token: str) -> CageClue:
    sign = {"X": "x", "*": "x", ":": "/"}.get(token[-1], token[-1])
    if sign not in OPERATORS:
        return CageClue(number(token), None)
    return CageClue(number(token[:-1]) if token[:-1] else None, sign)
