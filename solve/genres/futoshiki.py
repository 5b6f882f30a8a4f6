from collections.abc import Mapping

from puzzlelens.solve.constraints.square import Square
from puzzlelens.solve.grid.geometry import Edge
from puzzlelens.solve.layers import INEQUALITIES, OnEdges, layer
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.arithmetic import EdgeMarks
from puzzlelens.solve.rules.entries import EntryRules


class Futoshiki(Square):
    """Place a digit in each cell so that every row and column holds each once. The digits must obey the inequality
    signs between cells: each sign points from the greater number to the smaller."""

    genre = "futoshiki"
    names = ("Futoshiki", "Unequal", "Hutosiki", "Futoshi", "More or Less")
    puzzlink = (Site("minarism", holds="signs"),)

    signs: Mapping[Edge, str] = layer(OnEdges(INEQUALITIES))

    def rules(self) -> EntryRules[int]:
        return (*super().rules(), EdgeMarks(INEQUALITIES, self.signs))
