from collections.abc import Iterator
from dataclasses import dataclass

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around
from puzzlelens.solve.layers import CellsWith, Count, Objects, Regions, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site


@dataclass(frozen=True, kw_only=True)
class StarBattle(GridPuzzle):
    """Place stars so that each row, column and outlined region has the given number of them. Stars never touch each
    other, not even diagonally."""

    genre = "star-battle"
    names = ("Star Battle", "Starbattle", "Two Not Touch", "Queens")
    puzzlink = (Site("starbattle", holds="stars regions"),)
    answer = Objects("*.", ("star", "empty"), Sign.STAR)
    default_rule = AnswerRule("positions", "all", "first", of=("star",), last_digit=True)
    is_square = True

    regions: tuple[Region, ...] = layer(Regions(connected=False))
    stars: int = layer(Count("stars", Sign.STAR, each_line=True))
    barred: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.CROSS)))

    def _open_regions(self) -> list[Region]:
        """A region of barred cells alone is a hole in the grid."""
        return [region for region in self.regions if not region <= self.barred]

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        star = {cell: FALSE if cell in self.barred else model.flag() for cell in self.board()}
        regions = self._open_regions()
        # Search would take for ever to learn this by counting.
        if len(regions) != self.rows and model.keeps(f"the {len(regions)} regions for {self.rows} rows"):
            model.require()
        for line in self.lines():
            model.count((star[cell] for cell in line), self.stars)
        for region in regions:
            if len(regions) == self.rows and model.keeps("the region", min(region)):
                model.count((star[cell] for cell in sorted(region)), self.stars)
        for square in self.squares():
            model.at_most_one(star[cell] for cell in square)
        return star

    def faults(self, stars: Region) -> Iterator[str]:
        if stars & self.barred:
            yield "a star is on a barred cell"
        if any(stars.intersection(around(star, RING)) for star in stars):
            yield "stars touch"
        if any(len(stars.intersection(line)) != self.stars for line in self.lines()):
            yield "a line has the wrong number of stars"
        if any(len(stars & region) != self.stars for region in self._open_regions()):
            yield "a region has the wrong number of stars"
