from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, GIVEN_LINES, CellLoop, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawLoop, GivenLines, LoopFills, LoopRules


class SimpleLoop(GridPuzzle):
    """Draw a single closed loop that passes through the centre of every white cell, horizontally and vertically, and
    never touches or crosses itself. It enters no black cell. Some parts of the loop may be given."""

    genre = "simple-loop"
    names = ("Simple Loop", "Loopfinder", "Fragmented Loop", "Pure Loop", "Rundreise", "Full Loop")
    puzzlink = (Site("simpleloop", holds="holes"),)
    answer = CellLoop()

    holes: frozenset[Cell] = layer(BLOCKED)
    given_lines: Mapping[Edge, str] = layer(GIVEN_LINES)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def rules(self) -> LoopRules:
        return (DrawLoop(), LoopFills(self.holes), GivenLines({**self.given_lines, **self.given_borders}))
