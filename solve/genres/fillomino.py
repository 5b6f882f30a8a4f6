from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, around, edge_between, joined
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Areas, InCells, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.entries import Digitised
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.areas import WrittenAreas, sized_regions
from puzzlelens.solve.vocabulary.links import Joins, keep_marks
from puzzlelens.solve.vocabulary.territory import has_area

LARGEST_HIDDEN = 12
"""A walk-through tells the areas apart up to this, or up to the largest given."""


class DivideIntoAreas(Goal[Joins, Digitised]):
    """Divide the grid into regions, and write in each cell the area of its region. No two of one area share an edge."""

    givens: Mapping[Cell, int]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        room = [cell for cell in board.board() if cell not in self.holes]
        if model.is_literal:
            meanings = (area for given in self.givens.values() for area in board.door.meanings(given))
            return WrittenAreas(model, room, min(len(room), max([LARGEST_HIDDEN, *meanings])))
        givens = model.kept(self.givens) if board.has(GivenAreas) else {}
        exact = board.door.exact(givens)
        links = sized_regions(model, room, exact)
        for cell, area in board.door.each(model, {cell: area for cell, area in givens.items() if cell not in exact}):
            has_area(model, links, set(room), cell, area)
        return links

    def for_answer(self, board: Board, links: Joins) -> dict[Cell, dict[Cell, Lit]]:
        return {
            cell: {other: links[edge] for other in around(cell) if (edge := edge_between(cell, other)) in links}
            for cell in board.board()
            if cell not in self.holes
        }

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if set(board.board()) - numbers.keys() != self.holes:
            yield "the black cells are changed"
        equal = [(one, other) for one, other in board.edges() if numbers.get(one, -1) == numbers.get(other)]
        if any(numbers[min(region)] != len(region) for region in joined(numbers, equal)):
            yield "a number is not the area of its region"


class GivenAreas(Rule[Joins, Digitised]):
    """The given numbers stay as they are. A region may hold any number of them, or none."""

    givens: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        """Unless the areas are written, the goal states this."""
        if isinstance(links, WrittenAreas):
            for cell, given in board.numbers(model, self.givens):
                model.require(links.areas[cell].get(given, FALSE))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if not board.door.all_met(self.givens, numbers.__getitem__):
            yield "a given number is changed"


class BordersBetweenAreas(Rule[Joins, Digitised]):
    """A given border has different regions on its two sides."""

    borders: Mapping[Edge, str]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        keep_marks(model, links, self.borders)

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(numbers.get(one, -1) == numbers.get(other) for one, other in self.borders):
            yield "a given border lies inside a region"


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

    def rules(self) -> RuleList[Joins, Digitised]:
        return (
            DivideIntoAreas(self.givens, self.holes),
            GivenAreas(self.givens),
            BordersBetweenAreas(self.given_borders),
        )
