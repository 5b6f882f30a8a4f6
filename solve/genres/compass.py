from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, Region
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Division, InCells, Quarters, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.territory import Membership, distances, rooted, shared_out
from puzzlelens.solve.vocabulary.tracing import border_faults

COMPASS_CLUE = Quarters(tuple(Direction), Sign.QUARTERED_CELL)


@dataclass(frozen=True, kw_only=True)
class Compass(GridPuzzle):
    """Divide the grid into regions of connected cells, each with exactly one compass. A number in a compass counts the
    cells of its region that lie further in that direction than the compass: above it, below it, left or right of it."""

    genre = "compass"
    names = ("Compass", "Kompass")
    puzzlink = (Site("compass"),)
    answer = Division()

    clues: Mapping[Cell, Mapping[Direction, int]] = layer(InCells(COMPASS_CLUE))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        kept = model.kept(self.clues, COMPASS_CLUE.spell)
        room = [cell for cell in self.board() if cell not in self.holes]
        territories = [self._territory(model, root, kept.get(root, {})) for root in self.clues]
        links = shared_out(model, self, room, territories)
        rooted(model, room, links, dict.fromkeys(self.clues, TRUE))
        keep_marks(model, links, self.given_borders)
        return links

    def _territory(self, model: Model, root: Cell, counts: Mapping[Direction, int]) -> Membership:
        def beyond(cell: Cell, way: Direction) -> int:
            return (cell.row - root.row) * way.value[0] + (cell.col - root.col) * way.value[1]

        def is_open(cell: Cell) -> bool:
            is_free = self.holds(cell) and cell not in self.looks
            return is_free and all(beyond(cell, way) <= count for way, count in counts.items())

        territory = model.flags(distances([root], is_open, self.rows * self.cols))
        model.require(territory[root])
        for way, count in counts.items():
            model.count((lit for cell, lit in territory.items() if beyond(cell, way) > 0), count)
        return territory

    def faults(self, regions: tuple[Region, ...]) -> Iterator[str]:
        yield from border_faults(regions, self.given_borders)
        for region in regions:
            if len(roots := [cell for cell in region if cell in self.clues]) != 1:
                yield "a region does not hold one compass"
                continue
            north_south = Counter("N" if row < roots[0].row else "S" for row, _ in region if row != roots[0].row)
            west_east = Counter("W" if col < roots[0].col else "E" for _, col in region if col != roots[0].col)
            if any((north_south + west_east)[way.name] != count for way, count in self.clues[roots[0]].items()):
                yield "a compass has the wrong count"
