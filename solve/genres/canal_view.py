from collections.abc import Mapping
from typing import ClassVar

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED
from puzzlelens.solve.rules.counts import SeenCounts
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

SEEN = OrUnknown(Number(0))


class CanalView(GridPuzzle):
    """Shade some empty cells to form one connected canal with no 2x2 block. A number counts the shaded cells that it
    sees in straight lines, horizontally and vertically, as far as an unshaded cell or the edge."""

    genre = "canal-view"
    names = ("Canal View",)
    puzzlink = (Site("canal"),)
    answer = Shading()
    state_words: ClassVar[Mapping[str, str]] = {"water": "shaded"}

    clues: Mapping[Cell, int | None] = layer(InCells(SEEN))

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.clues),
            SeenCounts(SHADED, self.clues, counts_itself=False),
            Connected(SHADED),
            No2x2(SHADED),
        )
