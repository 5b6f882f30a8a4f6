from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import CellLoop, CellsWith, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import OffLoop
from puzzlelens.solve.rules.counts import NeighbourCounts
from puzzlelens.solve.rules.loops import DrawLoop, LoopAvoids, LoopRules
from puzzlelens.solve.rules.patterns import NoneAdjacent


class Koburin(GridPuzzle):
    """Blacken some empty cells, no two side by side, and draw a single closed loop through all the other empty cells.
    A number counts the blackened cells that share an edge with its own."""

    genre = "koburin"
    names = ("Koburin",)
    puzzlink = (Site("koburin koburin/b", question_mark="?"),)
    answer = CellLoop(shades_rest=True)
    needs_heading = True

    grey: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL, Sign.BLACK_CELL, Sign.HOLE)))
    clues: Mapping[Cell, int] = layer(InCells(Number(0, 4, on=(Sign.GREY_CELL,))))

    def rules(self) -> LoopRules:
        black = OffLoop("blackened cells", self.clued)
        return (DrawLoop(), LoopAvoids(self.clued, "clue"), NoneAdjacent(black), NeighbourCounts(black, self.clues))
