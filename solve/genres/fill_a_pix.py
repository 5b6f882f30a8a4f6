from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import InCells, Number, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import SHADED
from puzzlelens.solve.rules.counts import OWN_BLOCK, NeighbourCounts
from puzzlelens.solve.rules.shading import Shade, ShadingRules


class FillAPix(GridPuzzle):
    """Shade some cells, which may have numbers in them. A number counts the shaded cells in the 3x3 block around it,
    its own cell included."""

    genre = "fill-a-pix"
    names = ("Fill-a-Pix", "Mosaik", "Nurie Puzzle", "Count and Darken")
    answer = Shading()

    clues: Mapping[Cell, int] = layer(InCells(Number(0, len(OWN_BLOCK))))

    def rules(self) -> ShadingRules:
        return (Shade(), NeighbourCounts(SHADED, self.clues, OWN_BLOCK))
