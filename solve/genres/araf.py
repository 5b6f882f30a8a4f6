from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell, Edge, Region, around
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Division, InCells, Number, Sign, layer
from puzzlelens.solve.model import Lit, Model
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.site import Site
from puzzlelens.solve.vocabulary.links import keep_marks
from puzzlelens.solve.vocabulary.territory import distances, rooted, shared_out
from puzzlelens.solve.vocabulary.tracing import border_faults


@dataclass(frozen=True, kw_only=True)
class Araf(GridPuzzle):
    """Divide the grid into regions of connected cells, each with exactly two circled numbers. The area of a region lies
    strictly between its two numbers."""

    genre = "araf"
    names = ("Araf", "Aidabeya")
    puzzlink = (Site("araf"),)
    answer = Division()

    clues: Mapping[Cell, int] = layer(InCells(Number(0, on=(Sign.WHITE_CIRCLE,))))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        kept = model.kept(self.clues)
        room = [cell for cell in self.board() if cell not in self.holes]
        empty = set(room) - self.clues.keys()
        rank = {cell: (kept.get(cell, -1), cell) for cell in self.clues}
        territories = {}
        # A region grows from its smaller number.
        for root in self.clues:
            near = distances([root], empty.__contains__, len(room))
            areas = {}
            for other in self.clues:
                steps = min((near[at] + 1 for at in around(other) if at in near), default=len(room))
                numbers = (kept[root], kept[other]) if root in kept and other in kept else (0, len(room) + 1)
                least, most = max(numbers[0], steps) + 1, min(numbers[1] - 1, len(empty) + 2)
                if rank[root] < rank[other] and least <= most:
                    areas[other] = least, most
            if areas:
                farthest = max(most for _, most in areas.values()) - 1
                distance = distances([root], empty.union(areas).__contains__, farthest)
                territories[root] = territory = model.flags(distance)
                model.exactly_one([~territory[root], *(territory[other] for other in areas)])
                model.require_all((~lit for lit in territory.values()), when=~territory[root])
                area = model.integer(0, farthest + 1)
                model.total([(area, -1), *((lit, 1) for lit in territory.values())], 0)
                for other, (least, most) in areas.items():
                    model.total([(area, 1)], least, most, when=territory[other])
        links = shared_out(model, self, room, territories.values())
        rooted(model, room, links, {root: territory[root] for root, territory in territories.items()})
        keep_marks(model, links, self.given_borders)
        return links

    def faults(self, regions: tuple[Region, ...]) -> Iterator[str]:
        yield from border_faults(regions, self.given_borders)
        for region in regions:
            numbers = [self.clues[cell] for cell in region if cell in self.clues]
            if len(numbers) != 2:
                yield "a region does not hold two numbers"
            elif not min(numbers) < len(region) < max(numbers):
                yield "a region's area is not between its numbers"
