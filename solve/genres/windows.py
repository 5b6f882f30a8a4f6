from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Region, where
from puzzlelens.solve.layers import InCells, Regions, Shading, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import SHADED, WHITE
from puzzlelens.solve.rules.counts import EachRegionHas
from puzzlelens.solve.rules.patterns import No2x2, OneOutline
from puzzlelens.solve.rules.shading import GivenColours, Shade, ShadingRules

GIVENS = Symbols({"B": (Sign.GREY_CELL, Sign.BLACK_CELL, Sign.WHITE_CIRCLE), "W": (Sign.CROSS,)})


class Windows(GridPuzzle):
    """Shade exactly two cells in each window, an outlined 2x2 box. The shaded cells are all connected, and all the
    white cells connect to the edge of the grid. No 2x2 block anywhere is all shaded or all white. Some cells are given.
    """

    genre = "windows"
    names = ("Windows",)
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, str] = layer(InCells(GIVENS))

    def validate(self) -> None:
        if odd := set(self.regions).difference(map(frozenset, self.squares())):
            raise PuzzleError(f"regions, {where(min(map(min, odd)))}: this region is no 2x2 box")

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            GivenColours(self.givens, "the given cells stay as they are"),
            EachRegionHas(SHADED, self.regions, 2),
            OneOutline(SHADED),
            No2x2(SHADED),
            No2x2(WHITE),
        )
