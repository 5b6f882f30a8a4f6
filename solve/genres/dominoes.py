from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Division, InCells, Number, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.divisions import DivisionRules, GivenBorders, Pieces
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.links import Joins, exits


class DivideIntoDominoes(Goal[Joins, Pieces]):
    """Divide the grid into dominoes of two cells."""

    halves: Collection[Cell]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        links = model.flags(edge for edge in board.edges() if all(cell in self.halves for cell in edge))
        for cell in board.board():
            if cell not in self.holes:
                model.exactly_one(exits(links, cell))
        return links

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if any(len(region) != 2 or region.difference(self.halves) for region in regions):
            yield "a region is no domino"


class EachPairOnce(Rule[Joins, Pieces]):
    """No pair of numbers or letters is on more dominoes than there are sets, which is {sets}."""

    halves: Mapping[Cell, str]
    sets: int

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        halves = model.kept(self.halves)
        places: defaultdict[frozenset[str], list[Lit]] = defaultdict(list)
        for (one, other), link in links.items():
            if one in halves and other in halves:
                places[frozenset((halves[one], halves[other]))].append(link)
        # Where there are no more kinds of domino than are needed, each is needed.
        spare = 2 * self.sets * len(places) - len(halves) if len(halves) == len(self.halves) else len(self.halves)
        for options in places.values():
            model.count(options, 0 if spare > 0 else self.sets, self.sets)
        if spare < 0:
            model.require()

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if max(Counter(frozenset(map(self.halves.get, region)) for region in regions).values(), default=0) > self.sets:
            yield "a domino is repeated"


class Dominoes(GridPuzzle):
    """A set of dominoes lies in the grid, with the borders between them removed. Divide the grid into dominoes of two
    cells, so that no pair of numbers or letters appears twice. Where the grid has room for just two or more complete
    sets, each pair appears once for each set."""

    genre = "dominoes"
    names = (
        "Dominoes",
        "Dominosa",
        "Dominos",
        "Domino Hunt",
        "Domino Search",
        "Rebuild the Domino-set",
        "Double Domino",
    )
    answer = Division()

    numbers: Mapping[Cell, int] = layer(InCells(Number(0, is_name=True)))
    letters: Mapping[Cell, str] = layer(InCells(Text()))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    @property
    def halves(self) -> dict[Cell, str]:
        return {cell: str(half) for given in (self.numbers, self.letters) for cell, half in given.items()}

    @property
    def sets(self) -> int:
        kinds = len(set(self.halves.values()))
        sets, rest = divmod(len(self.halves), kinds * (kinds + 1) or 1)
        return 1 if rest else sets

    def rules(self) -> DivisionRules:
        return (
            DivideIntoDominoes(self.halves, self.holes),
            EachPairOnce(self.halves, self.sets),
            GivenBorders(self.given_borders),
        )
