from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import DOTS, InCells, Number, Numbers, OnEdges, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.latin import Choice, latin, latin_faults
from puzzlelens.solve.vocabulary.pairs import marked_pairs, pair_faults


@dataclass(frozen=True, kw_only=True)
class DottedGrid(GridPuzzle):
    """What Kropki shares with its variant."""

    answer = Numbers()
    largest_side = limits.MAX_LATIN_SIDE

    givens: Mapping[Cell, int] = layer(InCells(Number(up_to_size=True)))
    dots: Mapping[Edge, str] = layer(OnEdges(DOTS, "dots"))

    @property
    def digits(self) -> range:
        return range(1, self.cols + 1)


@dataclass(frozen=True, kw_only=True)
class Kropki(DottedGrid):
    """Place a digit in each cell so that every row and column holds each once. A white dot joins neighbours that differ
    by 1, and a black dot those of which one is double the other. All possible dots are given."""

    genre = "kropki"
    names = ("Kropki",)
    is_square = True
    puzzlink = (Site("kropki", holds="dots"),)

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        numbers = latin(model, self.lines(), self.digits, self.givens)
        marked_pairs(model, self, numbers, self.dots, tuple(DOTS))
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        yield from latin_faults(numbers, self.lines(), self.digits, self.givens)
        yield from pair_faults(self, numbers, self.dots, tuple(DOTS))
