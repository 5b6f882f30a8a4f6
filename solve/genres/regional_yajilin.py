from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import CellLoop, InCells, Number, Regions, layer
from puzzlelens.solve.layers.parameters import IN_EACH_REGION
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import OffLoop
from puzzlelens.solve.rules.counts import EachRegionHas, RegionCounts
from puzzlelens.solve.rules.loops import DrawLoop, LoopRules
from puzzlelens.solve.rules.patterns import NoneAdjacent


class RegionalYajilin(GridPuzzle):
    """Blacken some cells, no two side by side, and draw a single closed loop through all the other cells. A number
    counts the blackened cells in its outlined region. Its own cell is blackened or on the loop, like any other.

    The rules may state one count for all the regions that have no number."""

    genre = "regional-yajilin"
    names = ("Regional Yajilin", "Yajilin (Regions)", "Yajilin Regional")
    puzzlink = (Site("yajilin-regions yajirin-regions", question_mark="?"),)
    answer = CellLoop(shades_rest=True, shades_clues=True)
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0, in_corner=True)))
    in_each_region: int = layer(IN_EACH_REGION)

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> LoopRules:
        black = OffLoop("blackened cells", ())
        rest = [region for region in self.regions if region.isdisjoint(self.clues)]
        return (
            DrawLoop(),
            NoneAdjacent(black),
            RegionCounts(black, self.regions, self.clues),
            *[EachRegionHas(black, rest, self.in_each_region)] * bool(self.in_each_region),
        )
