from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import RING, Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_LINES, CellLoop, InCells, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import OnLoop
from puzzlelens.solve.rules.counts import NeighbourCounts
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopAvoids, LoopRules


class Linesweeper(GridPuzzle):
    """Draw a single closed loop through the centres of some empty cells. A number counts the cells that the loop visits
    among the eight around it, diagonal neighbours included."""

    genre = "linesweeper"
    names = ("Linesweeper",)
    answer = CellLoop()
    needs_heading = True

    clues: Mapping[Cell, int] = layer(InCells(Number(0, 8)))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)

    def rules(self) -> LoopRules:
        return (
            DrawLoop(),
            LoopAvoids(self.clued, "clue"),
            GivenLines(self.given_lines),
            NeighbourCounts(OnLoop("cells of the loop"), self.clues, RING),
        )
