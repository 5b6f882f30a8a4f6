"""Kropki: a Latin square. A white dot joins consecutive numbers, a black one a number and its double.

Every possible dot is given.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Self

from puzzlelens.solve import limits
from puzzlelens.solve.fields import Fields, as_cell, as_list, as_text
from puzzlelens.solve.geometry import Cell, Edge, Grid, around, where
from puzzlelens.solve.model import Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError, check_range
from puzzlelens.solve.vocabulary.latin import latin, latin_faults, numbers_of, relate

Colour = Literal["white", "black"]

_COLOURS: dict[str, Colour] = {"white": "white", "black": "black"}
_SIDES = {"right": (0, 1), "below": (1, 0)}


def fits(dot: Colour | None, one: int, other: int) -> bool:
    white, black = abs(one - other) == 1, one == 2 * other or other == 2 * one
    return white if dot == "white" else black if dot == "black" else not (white or black)


@dataclass(frozen=True, kw_only=True)
class DottedGrid(GridPuzzle):
    """What Kropki shares with its variant."""

    givens: Mapping[Cell, int]
    dots: Mapping[Edge, Colour]

    @property
    def digits(self) -> range:
        return range(1, self.cols + 1)

    def validate(self) -> None:
        check_range("cols", self.cols, 1, limits.MAX_LATIN_SIDE)
        self.check_numbers("cells", self.givens, 1, self.cols)
        edges = set(self.edges())
        for edge, colour in self.dots.items():
            if edge not in edges or colour not in _COLOURS:
                raise PuzzleError(f"dots, {where(edge[0])}: a dot is white or black, and lies between two cells")

    def to_fields(self) -> dict[str, Any]:
        dots = [[a[0] + 1, a[1] + 1, _side((a, b)), colour] for (a, b), colour in sorted(self.dots.items())]
        return {"cells": self.spell(self.givens), "dots": dots}

    def kept_edges(self, model: Model) -> Iterator[tuple[Edge, Colour | None]]:
        """A missing dot is a clue too."""
        for edge in self.edges():
            dot = self.dots.get(edge)
            side = "right of" if _side(edge) == "right" else "below"
            if model.keeps(f"the {dot or 'missing'} dot {side} the cell", edge[0]):
                yield edge, dot


@dataclass(frozen=True, kw_only=True)
class Kropki(DottedGrid):
    genre = "kropki"
    names = ("Kropki",)

    def validate(self) -> None:
        self.check_square()
        super().validate()

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(rows=fields.rows, cols=fields.cols, givens=fields.numbers(), dots=parse_dots(fields))

    def constrain(self, model: Model) -> Readout:
        numbers = latin(model, self.row_lines() + self.column_lines(), self.digits, self.givens)
        for (one, other), dot in self.kept_edges(model):
            relate(model, numbers[one], numbers[other], partial(fits, dot))
        return read_tokens(self.grid_of(numbers.__getitem__))

    def faults(self, solution: Grid) -> Iterator[str]:
        yield from latin_faults(solution, self.row_lines() + self.column_lines(), self.digits, self.givens)
        numbers = numbers_of(solution)
        for edge in self.edges():
            if not fits(self.dots.get(edge), numbers[edge[0]], numbers[edge[1]]):
                yield "a dot has no reason" if edge in self.dots else "a dot is missing"


def _side(edge: Edge) -> str:
    return "right" if edge[0][0] == edge[1][0] else "below"


def parse_dots(fields: Fields) -> dict[Edge, Colour]:
    dots: dict[Edge, Colour] = {}
    for place, item in fields.entries("dots"):
        row, col, *words = as_list(place, item, 4)
        side, colour = (as_text(place, word).strip().lower() for word in words)
        if side not in _SIDES or colour not in _COLOURS:
            raise PuzzleError(f'{place}: should be [row, column, "right" or "below", "white" or "black"]')
        cell = as_cell(place, row, col)
        if dots.setdefault((cell, around(cell, [_SIDES[side]])[0]), _COLOURS[colour]) != colour:
            raise PuzzleError(f"dots, {where(cell)}: has both a white and a black dot on one side")
    return dots
