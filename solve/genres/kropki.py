from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from puzzlelens.solve import limits
from puzzlelens.solve.geometry import Cell, Edge
from puzzlelens.solve.layers import DOTS, InCells, Number, Numbers, OnEdges, layer
from puzzlelens.solve.layers.sides import side_of
from puzzlelens.solve.model import Model
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.latin import Choice, latin, latin_faults, relate


def fits(dot: str | None, one: int, other: int) -> bool:
    white, black = abs(one - other) == 1, one == 2 * other or other == 2 * one
    return white if dot == "white" else black if dot == "black" else not (white or black)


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

    def kept_edges(self, model: Model) -> Iterator[tuple[Edge, str | None]]:
        """A missing dot is a clue too."""
        for edge in self.edges():
            dot = self.dots.get(edge)
            side = "right of" if side_of(edge) == "right" else "below"
            if model.keeps(f"the {dot or 'missing'} dot {side} the cell", edge[0]):
                yield edge, dot


@dataclass(frozen=True, kw_only=True)
class Kropki(DottedGrid):
    """Place a digit in each cell so that every row and column holds each once. A white dot joins neighbours that differ
    by 1, and a black dot those of which one is double the other. All possible dots are given."""

    genre = "kropki"
    names = ("Kropki",)
    is_square = True

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        numbers = latin(model, self.lines(), self.digits, self.givens)
        for (one, other), dot in self.kept_edges(model):
            relate(model, numbers[one], numbers[other], partial(fits, dot))
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        yield from latin_faults(numbers, self.lines(), self.digits, self.givens)
        for edge in self.edges():
            if not fits(self.dots.get(edge), numbers[edge[0]], numbers[edge[1]]):
                yield "a dot has no reason" if edge in self.dots else "a dot is missing"
