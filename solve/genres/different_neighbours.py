from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.entries import EntryRules, GivenNumbers
from puzzlelens.solve.rules.map_colouring import NumberRegions, RegionsDiffer


class DifferentNeighbours(GridPuzzle):
    """Give each outlined region one number from 1 to 4. Regions that touch, even if only at a corner, have different
    numbers."""

    genre = "different-neighbours"
    names = ("Different Neighbours", "Different Neighbors")
    needs_heading = True
    answer = Numbers()

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, int] = layer(InCells(Number(1, 4)))

    def rules(self) -> EntryRules[int]:
        return (
            NumberRegions(self.regions, range(1, 5)),
            GivenNumbers(self.givens),
            RegionsDiffer(self.regions, at_corners=True),
        )
