from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE
from puzzlelens.solve.rules.counts import SeenCounts
from puzzlelens.solve.rules.patterns import Connected, NoneAdjacent
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

SEEN = OrUnknown(Number())


class Kurodoko(GridPuzzle):
    """Shade some empty cells, no two sharing an edge, so that all the white cells are connected. A number counts the
    white cells that it sees horizontally and vertically, itself included, as far as a shaded cell or the edge."""

    genre = "kurodoko"
    names = ("Kurodoko", "Kuromasu", "Where is Black Cells", "Range")
    puzzlink = (Site("kurodoko"),)
    answer = Shading()

    clues: Mapping[Cell, int | None] = layer(InCells(SEEN))

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.clues),
            SeenCounts(WHITE, self.clues),
            NoneAdjacent(SHADED),
            Connected(WHITE),
        )
