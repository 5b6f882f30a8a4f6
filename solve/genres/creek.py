from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Number, OnCorners, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE
from puzzlelens.solve.rules.counts import AT_CORNER, NeighbourCounts
from puzzlelens.solve.rules.patterns import Connected
from puzzlelens.solve.rules.shading import Shade, ShadingRules


class Creek(GridPuzzle):
    """Shade some cells so that all the white cells are connected. A number in a circle counts the shaded cells that
    meet at its corner of the grid."""

    genre = "creek"
    names = ("Creek", "Kuriku")
    puzzlink = (Site("creek", question_mark="."),)
    answer = Shading()
    needs_heading = True

    clues: Mapping[Cell, int] = layer(OnCorners(Number(0, 4, on=(Sign.WHITE_CIRCLE,))))

    def rules(self) -> ShadingRules:
        return (Shade(), NeighbourCounts(SHADED, self.clues, AT_CORNER), Connected(WHITE))
