from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED
from puzzlelens.solve.rules.counts import RegionCounts
from puzzlelens.solve.rules.rectangles import OnlyRectangles
from puzzlelens.solve.rules.shading import Shade, ShadingRules


class Chocona(GridPuzzle):
    """Shade some cells so that each connected group of them is a filled rectangle. Rectangles may cross the borders of
    regions, and may touch at their corners. A number counts the shaded cells in its outlined region."""

    genre = "chocona"
    names = ("Chocona", "Chokona")
    puzzlink = (Site("chocona", question_mark="?"),)
    answer = Shading()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0)))

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> ShadingRules:
        return (Shade(), OnlyRectangles(SHADED), RegionCounts(SHADED, self.regions, self.clues))
