from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Division, InCells, Number, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.links import exits, keep_marks
from puzzlelens.solve.vocabulary.tracing import border_faults


@dataclass(frozen=True, kw_only=True)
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

    numbers: Mapping[Cell, int] = layer(InCells(Number(0)))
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

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        given, halves, sets = self.halves, model.kept(self.halves), self.sets
        links = model.flags((one, other) for one, other in self.edges() if one in given and other in given)
        keep_marks(model, links, self.given_borders)
        for cell in self.board():
            if cell not in self.holes:
                model.exactly_one(exits(links, cell))
        places: defaultdict[frozenset[str], list[Lit]] = defaultdict(list)
        for (one, other), link in links.items():
            if one in halves and other in halves:
                places[frozenset((halves[one], halves[other]))].append(link)
        # Where there are no more kinds of domino than are needed, each is needed.
        spare = 2 * sets * len(places) - len(given) if len(halves) == len(given) else len(given)
        for options in places.values():
            model.count(options, 0 if spare > 0 else sets, sets)
        if spare < 0:
            model.require()
        return links

    def faults(self, regions: tuple[Region, ...]) -> Iterator[str]:
        yield from border_faults(regions, self.given_borders)
        halves = self.halves
        if any(len(region) != 2 or not region <= halves.keys() for region in regions):
            yield "a region is no domino"
        elif max(Counter(frozenset(map(halves.get, region)) for region in regions).values(), default=0) > self.sets:
            yield "a domino is repeated"
