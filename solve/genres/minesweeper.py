from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import RING, Cell
from puzzlelens.solve.layers import BLOCKED, Count, InCells, Number, Objects, OrUnknown, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import State
from puzzlelens.solve.rules.counts import NeighbourCounts, Total
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

NEAR = OrUnknown(Number(0, 8))


MINES = State("mines")


class Minesweeper(GridPuzzle):
    """Place mines in some empty cells, at most one in each. A number counts the mines in the eight cells around it,
    diagonal neighbours included. The total number of mines may be given."""

    genre = "minesweeper"
    names = ("Minesweeper", "Mines", "Minefield")
    puzzlink = (Site("mines"),)
    answer = Objects(words=("mine", "empty"), sign=Sign.MINE)

    clues: Mapping[Cell, int | None] = layer(InCells(NEAR))
    mines: int = layer(Count("mines", Sign.MINE))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> ShadingRules:
        return (
            Shade("place mines in some cells"),
            KeptOff(MINES, self.clued),
            NeighbourCounts(MINES, self.clues, RING),
            *[Total(MINES, self.mines)] * bool(self.mines),
        )
