"""Double Choco: divide the grid into regions of one white and one grey group of the same shape.

A number is the area of its group.
"""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any, Self

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import Cell, Grid, Region, by_label, is_connected, tokens_of
from puzzlelens.solve.model import Lit, Model, Readout
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.placement import covering, free_shape
from puzzlelens.solve.vocabulary.twins import twin_regions


@dataclass(frozen=True, kw_only=True)
class DoubleChoco(GridPuzzle):
    genre = "double-choco"
    names = ("Double Choco",)
    default_rule = AnswerRule("dots", last_digit=True)

    clues: Mapping[Cell, int]
    grey: frozenset[Cell]

    def validate(self) -> None:
        self.check_numbers("cells", self.clues, 1)
        self.check_cells("shaded", self.grey)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        fields.get("shaded")
        return cls(rows=fields.rows, cols=fields.cols, clues=fields.numbers(), grey=fields.mask("shaded"))

    def to_fields(self) -> dict[str, Any]:
        return {"cells": self.spell(self.clues), "shaded": self.spell(dict.fromkeys(self.grey, "#"))}

    def constrain(self, model: Model) -> Readout:
        white = frozenset(self.board()) - self.grey
        clues = model.kept(self.clues)
        regions = twin_regions(model, white, self.grey, clues) if len(white) == len(self.grey) else []
        placed = {model.flag(): region for region in regions}
        cover = covering(placed)
        for cell in self.board():
            model.exactly_one(cover[cell])
        # Implied, but it gives the solver borders to reason about, rather than thousands of single regions.
        for one, other in self.edges():
            joining = set(cover[one]).intersection(cover[other])
            joined = model.one_of(sorted(joining))
            for cell in (one, other):
                model.exactly_one([joined, *(lit for lit in cover[cell] if lit not in joining)])

        def numbered(true: Set[Lit]) -> Grid:
            chosen = sorted((placed[lit] for lit in true), key=min)
            labels = {cell: str(label) for label, region in enumerate(chosen, 1) for cell in region}
            return self.grid_of(labels.__getitem__)

        return Readout(placed, numbered)

    def faults(self, solution: Grid) -> Iterator[str]:
        for region in set(_region_at(solution).values()):
            white, grey = region - self.grey, region & self.grey
            if not (white and grey and is_connected(white) and is_connected(grey) and is_connected(region)):
                yield "a region is not one white group beside one grey group"
            elif free_shape(white) != free_shape(grey):
                yield "a region's groups differ in shape"
            elif any(self.clues.get(cell, len(grey)) != len(grey) for cell in region):
                yield "a clue's group has the wrong area"

    def differences(self, first: Grid, second: Grid) -> tuple[Cell, ...]:
        """By region, since one change renumbers all the regions after it."""
        one, other = _region_at(first), _region_at(second)
        return tuple(cell for cell in self.board() if one[cell] != other[cell])

    def code_cells(self, solution: Grid) -> Grid:
        region_at = _region_at(solution)
        return self.grid_of(lambda cell: str(len(region_at[cell]) // 2))


def _region_at(solution: Grid) -> dict[Cell, Region]:
    return {cell: region for region in by_label(tokens_of(solution).items()).values() for cell in region}
