from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import DOTS, InCells, Number, Numbers, OnEdges, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.arithmetic import AllMarksGiven, EdgeMarks
from puzzlelens.solve.rules.entries import EntryRules, latin_square


class DottedGrid(GridPuzzle):
    """What Kropki shares with its variant."""

    answer = Numbers()
    largest_side = limits.MAX_LATIN_SIDE

    givens: Mapping[Cell, int] = layer(InCells(Number(up_to_size=True)))
    dots: Mapping[Edge, str] = layer(OnEdges(DOTS, "dots"))

    @property
    def digits(self) -> range:
        return range(1, self.cols + 1)


class Kropki(DottedGrid):
    """Place a digit in each cell so that every row and column holds each once. A white dot joins neighbours that differ
    by 1, and a black dot those of which one is double the other. All possible dots are given."""

    genre = "kropki"
    names = ("Kropki",)
    is_square = True
    puzzlink = (Site("kropki", holds="dots"),)

    def rules(self) -> EntryRules[int]:
        return (
            *latin_square(self, self.digits, self.givens),
            EdgeMarks(DOTS, self.dots),
            AllMarksGiven(tuple(DOTS), self.dots),
        )
