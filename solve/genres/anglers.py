from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Direction, Edge, Line, around, edge_between
from puzzlelens.solve.layers import ALL_CELLS, BLOCKED, CellsWith, Lines, Links, Number, OrUnknown, Outside, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.territory import distances
from puzzlelens.solve.vocabulary.tracing import beside, followed, length_of, line_faults

LENGTH = OrUnknown(Number())
OUTWARDS = {"top": Direction.N, "bottom": Direction.S, "left": Direction.W, "right": Direction.E}


@dataclass(frozen=True, kw_only=True)
class Anglers(GridPuzzle):
    """The grid is a lake, and each number outside it is an angler who has caught one fish. Draw a line from each angler
    to a fish, horizontally and vertically through the centres of cells. The number is its length in cells, with the
    fish's. Lines do not cross or overlap. Cells may stay unused, unless the rules say that all are used."""

    genre = "anglers"
    names = ("Anglers", "Angler", "Fishermen", "Fishing")
    puzzlink = (Site("anglers", holds="fish anglers", implies={"all_cells": True}),)
    answer = Lines()

    anglers: Mapping[Line, int | None] = layer(Outside(LENGTH, ALL_SIDES))
    fish: frozenset[Cell] = layer(CellsWith("F", (Sign.FISH, Sign.WHITE_CIRCLE, Sign.BLACK_CIRCLE, Sign.GREY_CIRCLE)))
    holes: frozenset[Cell] = layer(BLOCKED)
    all_cells: bool = layer(ALL_CELLS)

    def validate(self) -> None:
        if sum(length or 1 for length in self.anglers.values()) == self.rows * self.cols - len(self.holes):
            object.__setattr__(self, "all_cells", True)

    def _seat(self, angler: Line) -> Cell:
        return around(self.along(angler)[0], [OUTWARDS[angler.side].value])[0]

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        lake = [cell for cell in self.board() if cell not in self.holes]
        kept = model.kept_outside(self.anglers, LENGTH.spell)
        lengths = {angler: kept.get(angler) for angler in self.anglers}
        left = self._cells_left(model, lake, lengths)
        moves = model.flags((cell, to) for cell in lake if cell not in self.fish for to in around(cell) if to in left)
        for (cell, to), move in moves.items():
            for count, lit in left[cell].items():
                model.require(~move, ~lit, left[to].get(count - 1, FALSE))
            for count, lit in left[to].items():
                model.require(~move, ~lit, left[cell].get(count + 1, FALSE))
        for angler in self.anglers:
            moves[self._seat(angler), self.along(angler)[0]] = TRUE if self.along(angler)[0] in left else FALSE
            options = left.get(self.along(angler)[0], {})
            model.require(*(lit for count, lit in options.items() if lengths[angler] in (None, count)))
        for cell in lake:
            unused = FALSE if self.all_cells or cell in self.fish else model.flag()
            model.exactly_one([unused, *left[cell].values()])
            model.count([unused, *(moves.get((other, cell), FALSE) for other in around(cell))], 1)
            if cell not in self.fish:
                model.exactly_one([unused, *(moves.get((cell, other), FALSE) for other in around(cell))])
        if len(self.fish) != len(self.anglers):
            model.require()
        edges = sorted({edge_between(*move) for move in moves})
        return {edge: model.one_of([moves.get(edge, FALSE), moves.get(edge[::-1], FALSE)]) for edge in edges}

    def _cells_left(
        self, model: Model, lake: list[Cell], lengths: Mapping[Line, int | None]
    ) -> dict[Cell, dict[int, Lit]]:
        """For each cell, how many cells its line may have from there to the fish."""
        left: dict[Cell, dict[int, Lit]] = {cell: {} for cell in lake}
        away = distances(self.fish, left.__contains__, len(lake))
        reached: set[Cell] = set()
        for count in range(min(len(lake), max((length or len(lake) for length in lengths.values()), default=0)), 0, -1):
            reached = {other for cell in reached for other in around(cell)}
            reached |= {self.along(angler)[0] for angler, length in lengths.items() if length in (None, count)}
            reached = {at for at in reached if away.get(at, count) < count and (at in self.fish) == (count == 1)}
            for cell, lit in model.flags(sorted(reached)).items():
                left[cell][count] = lit
        return left

    def faults(self, links: Links) -> Iterator[str]:
        yield from line_faults(links, {}, self.holes)
        paths = [followed(links, self._seat(angler)) for angler in self.anglers]
        if sorted(path[-1] for path in paths) != sorted(self.fish):
            yield "the anglers do not catch one fish each"
        elif length_of(paths) != len(links):
            yield "a line has no angler"
        elif any(
            length not in (None, len(path) - 1) for path, length in zip(paths, self.anglers.values(), strict=True)
        ):
            yield "a line has the wrong length"
        if self.all_cells and not all(beside(links, cell) for cell in self.board() if cell not in self.holes):
            yield "a cell is unused"
