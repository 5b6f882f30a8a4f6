from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import (
    Cell,
)
from puzzlelens.solve.layers import BLOCKED, InCells, Text, Writing, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, Write
from puzzlelens.solve.rules.patterns import NoLongRuns

_RUN = 4


class NoFourInARow(GridPuzzle):
    """Fill each empty cell with an X or an O, so that no four consecutive equal symbols stand in a row, horizontally,
    vertically or diagonally."""

    genre = "no-four-in-a-row"
    names = ("No Four in a Row", "No 4 in a Row", "Not Four in a Row", "Never Four", "No Four in Line")
    answer = Writing()

    givens: Mapping[Cell, str] = layer(InCells(Text("XO")))
    blocked: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> EntryRules[str]:
        return (
            Write("fill each white cell with an X or an O", ("X", "O"), but=self.blocked),
            GivenCells("symbols", self.givens),
            NoLongRuns((Holding("Xs", "X"), Holding("Os", "O")), _RUN, also_diagonally=True),
        )
