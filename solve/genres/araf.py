import math
from collections.abc import Iterator, Mapping
from itertools import product

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, around
from puzzlelens.solve.layers import BLOCKED, GIVEN_BORDERS, Division, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, GivenBorders, Pieces
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.placement import BYTES_A_CELL
from puzzlelens.solve.vocabulary.territory import Membership, distances, each_connected, shared_out


class DivideIntoPairs(Goal[Joins, Pieces]):
    """Divide the grid into regions of connected cells, each with exactly two numbers."""

    clues: Mapping[Cell, int]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        kept = model.kept(self.clues) if board.has(AreasBetween) else {}
        exact = board.door.exact(kept)
        room = [cell for cell in board.board() if cell not in self.holes]
        empty = set(room) - self.clues.keys()
        near = {}
        for index, clue in enumerate(self.clues):
            model.check_time(index * len(empty) * BYTES_A_CELL)
            near[clue] = distances([clue], empty.__contains__, len(room))
        # A region grows from its larger number, which limits how far it can spread.
        ranked = sorted(self.clues, key=lambda cell: (exact.get(cell, math.inf), cell), reverse=True)
        meanings = {cell: board.door.choice(model, number) for cell, number in kept.items()}
        territories, largest, areas = {}, {}, []
        for index, root in enumerate(ranked):
            partners: dict[Cell, tuple[range, set[Cell]]] = {}
            for other in ranked[index + 1 :]:
                model.check_time(sum(len(cells) for _, cells in partners.values()) * BYTES_A_CELL)
                apart = min((near[root][at] + 1 for at in around(other) if at in near[root]), default=len(room))
                low, high = (exact[other], exact[root]) if root in exact else (0, len(room) + 1)
                if sizes := range(max(low, apart) + 1, min(high, len(empty) + 3)):
                    partners[other] = sizes, _within_reach(near[root], near[other], apart, sizes[-1])
            if partners:
                territories[root], area = _territory(model, root, partners)
                areas.append(area)
                largest[root] = max(sizes[-1] for sizes, _ in partners.values())
                for other in sorted(partners.keys() & kept.keys()) if root in kept and root not in exact else ():
                    _between(model, area, meanings[root], meanings[other], territories[root][other])
        model.total(((area, 1) for area in areas), len(room))
        # Implied, but the solver is slow to see it.
        model.count((territory[root] for root, territory in territories.items()), len(self.clues) // 2)
        links = shared_out(model, board, room, territories.values())
        each_connected(model, room, links, territories, largest)
        return links

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        if any(len(region.intersection(self.clues)) != 2 for region in regions):
            yield "a region does not hold two numbers"


class AreasBetween(Clause[Joins, Pieces]):
    """The area of a region lies strictly between its two numbers."""

    clues: Mapping[Cell, int]

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            pairs = product(*(board.door.meanings(self.clues[cell]) for cell in region if cell in self.clues))
            if not any(min(pair) < len(region) < max(pair) for pair in pairs):
                yield "a region's area is not between its numbers"


class Araf(GridPuzzle):
    """Divide the grid into regions of connected cells, each with exactly two circled numbers. The area of a region lies
    strictly between its two numbers."""

    genre = "araf"
    names = ("Araf", "Aidabeya")
    puzzlink = (Site("araf", question_mark="?"),)
    answer = Division()

    clues: Mapping[Cell, int] = layer(InCells(Number(0, on=(Sign.WHITE_CIRCLE,))))
    holes: frozenset[Cell] = layer(BLOCKED)
    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def rules(self) -> DivisionRules:
        return (DivideIntoPairs(self.clues, self.holes), AreasBetween(self.clues), GivenBorders(self.given_borders))


def _within_reach(first: Mapping[Cell, int], second: Mapping[Cell, int], apart: int, area: int) -> set[Cell]:
    """From the distances to two clues. A tree through three cells is at least half as long as a tour of them."""
    return {
        cell
        for cell in first.keys() | second.keys()
        if sum(min(to.get(cell, area), via.get(cell, area) + apart) for to, via in ((first, second), (second, first)))
        < 2 * area - 1 - apart
    }


def _territory(model: Model, root: Cell, partners: Mapping[Cell, tuple[range, set[Cell]]]) -> tuple[Membership, int]:
    """Each partner has its areas and the cells within reach. Gives the area too, which is 0 if the root takes none."""
    territory = model.flags(sorted({cell for _, cells in partners.values() for cell in cells}))
    model.exactly_one([~territory[root], *(territory[other] for other in partners)])
    for cell, lit in territory.items():
        if cell not in partners:
            model.require(~lit, *(territory[other] for other, (_, cells) in partners.items() if cell in cells))
    area = model.integer(0, max(sizes[-1] for sizes, _ in partners.values()))
    model.total([(area, -1), *((lit, 1) for lit in territory.values())], 0)
    for other, (sizes, _) in partners.items():
        model.total([(area, 1)], sizes[0], sizes[-1], when=territory[other])
    return territory, area


def _between(model: Model, area: int, first: Mapping[int, Lit], second: Mapping[int, Lit], when: Lit) -> None:
    """The area lies between the true meanings of two numbers."""
    for (one, is_one), (other, is_other) in product(first.items(), second.items()):
        with model.only_if(is_one), model.only_if(is_other):
            if abs(one - other) > 1:
                model.total([(area, 1)], min(one, other) + 1, max(one, other) - 1, when=when)
            else:
                model.require(~when)
