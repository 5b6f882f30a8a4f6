from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups
from puzzlelens.solve.layers import BLOCKED, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site


@dataclass(frozen=True, kw_only=True)
class Norinori(GridPuzzle):
    """Shade exactly two cells in each outlined region. Every shaded cell shares an edge with exactly one other, so that
    they form dominoes, which may cross the borders of regions."""

    genre = "norinori"
    names = ("Norinori",)
    puzzlink = (Site("norinori"),)
    answer = Shading()

    regions: tuple[Region, ...] = layer(Regions())
    holes: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.holes else model.flag() for cell in self.board()}
        for region in self.regions:
            if not region <= self.holes and model.keeps("the region", min(region)):
                model.count((shaded[cell] for cell in sorted(region)), 2)
        for cell, lit in shaded.items():
            beside = [shaded[other] for other in self.neighbours(cell)]
            model.require(~lit, *beside)
            for one, other in combinations(beside, 2):
                model.require(~lit, ~one, ~other)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        if shaded & self.holes:
            yield "a hole is shaded"
        if any(len(shaded & region) != 2 for region in self.regions if not region <= self.holes):
            yield "a region does not have two shaded cells"
        if any(len(group) != 2 for group in groups(shaded)):
            yield "a shaded group is no domino"
