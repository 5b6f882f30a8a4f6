from collections.abc import Iterator
from itertools import combinations

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups
from puzzlelens.solve.layers import BLOCKED, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import EachRegionHas
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules


class ShadedInPairs(Rule[Flags, Region]):
    """Every shaded cell shares an edge with exactly one other, so that they form dominoes."""

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for cell, lit in shaded.items():
            beside = [shaded[other] for other in board.neighbours(cell)]
            model.require(~lit, *beside)
            for one, other in combinations(beside, 2):
                model.require(~lit, ~one, ~other)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if any(len(group) != 2 for group in groups(shaded)):
            yield "a shaded group is no domino"


class Norinori(GridPuzzle):
    """Shade exactly two cells in each outlined region. Every shaded cell shares an edge with exactly one other, so that
    they form dominoes, which may cross the borders of regions."""

    genre = "norinori"
    names = ("Norinori",)
    puzzlink = (Site("norinori"),)
    answer = Shading()

    regions: tuple[Region, ...] = layer(Regions())
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> ShadingRules:
        regions = [region for region in self.regions if not region <= self.holes]
        return (Shade(), KeptOff(SHADED, self.holes, "holes"), EachRegionHas(SHADED, regions, 2), ShadedInPairs())
