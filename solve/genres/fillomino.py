from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, around, edge_between, joined
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Areas, InCells, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.areas import sized_regions
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.tracing import border_faults


@dataclass(frozen=True, kw_only=True)
class Fillomino(GridPuzzle):
    """Divide the grid into regions of connected cells, and write in each cell the area of its region. Two regions of
    the same size never share an edge. A region may hold any number of the given numbers, or none."""

    genre = "fillomino"
    names = ("Fillomino", "Polyominous", "Filling", "Allied Occupation", "Area Occupation")
    puzzlink = (Site("fillomino", holds="givens given_borders", question_mark="."),)
    answer = Areas(words={"#": "hole"})

    givens: Mapping[Cell, int] = layer(InCells(Number()))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def constrain(self, model: Model) -> dict[Cell, dict[Cell, Lit]]:
        room = [cell for cell in self.board() if cell not in self.holes]
        links = sized_regions(model, room, model.kept(self.givens))
        keep_marks(model, links, self.given_borders)
        return {
            cell: {other: links[edge] for other in around(cell) if (edge := edge_between(cell, other)) in links}
            for cell in room
        }

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if set(self.board()) - numbers.keys() != self.holes:
            yield "the black cells are changed"
        if any(numbers.get(cell) != given for cell, given in self.givens.items()):
            yield "a given number is changed"
        equal = [(one, other) for one, other in self.edges() if numbers.get(one, -1) == numbers.get(other)]
        regions = joined(numbers, equal)
        yield from border_faults(regions, self.given_borders)
        if any(numbers[min(region)] != len(region) for region in regions):
            yield "a number is not the area of its region"
