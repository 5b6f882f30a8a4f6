from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.constraints.square import Square
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import INEQUALITIES, OnEdges, layer
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.latin import (
    Choice,
)
from puzzlelens.solve.vocabulary.pairs import marked_pairs, pair_faults


@dataclass(frozen=True, kw_only=True)
class Futoshiki(Square):
    """Place a digit in each cell so that every row and column holds each once. The digits must obey the inequality
    signs between cells: each sign points from the greater number to the smaller."""

    genre = "futoshiki"
    names = ("Futoshiki", "Unequal", "Hutosiki", "Futoshi", "More or Less")
    puzzlink = (Site("minarism", holds="signs"),)

    signs: Mapping[Edge, str] = layer(OnEdges(INEQUALITIES))

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        numbers = super().constrain(model)
        marked_pairs(model, self, numbers, self.signs)
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        yield from super().faults(numbers)
        yield from pair_faults(self, numbers, self.signs)
