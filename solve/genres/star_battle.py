"""Star Battle: so many stars in each row, column and region. Stars never touch, not even at a corner."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields
from puzzlelens.solve.geometry import RING, Cell, Grid, Region, around, cells_with
from puzzlelens.solve.model import FALSE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, check_range


@dataclass(frozen=True, kw_only=True)
class StarBattle(GridPuzzle):
    genre = "star-battle"
    names = ("Star Battle", "Starbattle", "Two Not Touch")
    states: ClassVar = {"*": "star", ".": "empty"}
    default_rule = AnswerRule("first-column", rows="all", of=("star",), last_digit=True)

    regions: tuple[Region, ...]
    stars: int
    barred: frozenset[Cell] = frozenset()

    def validate(self) -> None:
        self.check_square(limits.MAX_SIDE)
        self.settle_regions(self.regions, connected=False)
        self.check_cells("cells", self.barred)
        check_range("stars", self.stars, 1, limits.MAX_SIDE)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        regions, stars = fields.regions(connected=False), fields.integer("stars")
        return cls(rows=fields.rows, cols=fields.cols, regions=regions, stars=stars, barred=fields.mask("cells"))

    def to_fields(self) -> dict[str, Any]:
        cells = self.spell(dict.fromkeys(self.barred, "#"))
        return {"regions": self.spell_regions(self.regions), "stars": self.stars, "cells": cells}

    def _open_regions(self) -> list[Region]:
        """A region of barred cells alone is a hole in the grid."""
        return [region for region in self.regions if not region <= self.barred]

    def constrain(self, model: Model) -> Readout:
        star = {cell: FALSE if cell in self.barred else model.flag() for cell in self.board()}
        regions = self._open_regions()
        # Search would take for ever to learn this by counting.
        if len(regions) != self.rows and model.keeps(f"the {len(regions)} regions for {self.rows} rows"):
            model.require()
        for line in self.row_lines() + self.column_lines():
            model.count((star[cell] for cell in line), self.stars)
        for region in regions:
            if len(regions) == self.rows and model.keeps("the region", min(region)):
                model.count((star[cell] for cell in sorted(region)), self.stars)
        for square in self.squares():
            model.at_most_one(star[cell] for cell in square)
        return read_tokens(self.grid_of(lambda cell: {"*": star[cell], ".": ~star[cell]}))

    def faults(self, solution: Grid) -> Iterator[str]:
        stars = cells_with(solution, "*")
        if stars & self.barred:
            yield "a star is on a barred cell"
        if any(stars.intersection(around(star, RING)) for star in stars):
            yield "stars touch"
        if any(len(stars.intersection(line)) != self.stars for line in self.row_lines() + self.column_lines()):
            yield "a line has the wrong number of stars"
        if any(len(stars & region) != self.stars for region in self._open_regions()):
            yield "a region has the wrong number of stars"
