from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Line, Region, around, edge_between
from puzzlelens.solve.layers import ALL_CELLS, BLOCKED, CellsWith, Lines, Links, Number, OrUnknown, Outside, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.loops import AllCellsUsed, LineRules
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.territory import distances
from puzzlelens.solve.vocabulary.tracing import beside, followed, length_of

LENGTH = OrUnknown(Number())


class CastLines(Goal[Joins, Links]):
    """Draw a line from each angler to a fish of their own, through the centres of cells. No two share a cell."""

    anglers: Mapping[Line, int | None]
    fish: Region
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        lake = [cell for cell in board.board() if cell not in self.holes]
        kept = model.kept(self.anglers, spelt) if board.has(LineLengths) else {}
        left = self._cells_left(model, board, lake, dict.fromkeys(self.anglers) | board.door.exact(kept))
        moves = model.flags((cell, to) for cell in lake if cell not in self.fish for to in around(cell) if to in left)
        for (cell, to), move in moves.items():
            for count, lit in left[cell].items():
                model.require(~move, ~lit, left[to].get(count - 1, FALSE))
            for count, lit in left[to].items():
                model.require(~move, ~lit, left[cell].get(count + 1, FALSE))
        for angler in self.anglers:
            moves[board.before(angler), board.along(angler)[0]] = TRUE
            model.require(*left.get(board.along(angler)[0], {}).values())
        for angler, length in board.door.each(model, kept):
            model.require(left.get(board.along(angler)[0], {}).get(length, FALSE))
        for cell in lake:
            unused = FALSE if board.has(AllCellsUsed) or cell in self.fish else model.flag()
            model.exactly_one([unused, *left[cell].values()])
            model.count([unused, *(moves.get((other, cell), FALSE) for other in around(cell))], 1)
            if cell not in self.fish:
                model.exactly_one([unused, *(moves.get((cell, other), FALSE) for other in around(cell))])
        if len(self.fish) != len(self.anglers):
            model.require()
        edges = sorted({edge_between(*move) for move in moves})
        return {edge: model.one_of([moves.get(edge, FALSE), moves.get(edge[::-1], FALSE)]) for edge in edges}

    def _cells_left(
        self, model: Model, board: Board, lake: list[Cell], lengths: Mapping[Line, int | None]
    ) -> dict[Cell, dict[int, Lit]]:
        """For each cell, how many cells its line may have from there to the fish."""
        left: dict[Cell, dict[int, Lit]] = {cell: {} for cell in lake}
        away = distances(self.fish, left.__contains__, len(lake))
        reached: set[Cell] = set()
        for count in range(min(len(lake), max((length or len(lake) for length in lengths.values()), default=0)), 0, -1):
            reached = {other for cell in reached for other in around(cell)}
            reached |= {board.along(angler)[0] for angler, length in lengths.items() if length in (None, count)}
            reached = {at for at in reached if away.get(at, count) < count and (at in self.fish) == (count == 1)}
            for cell, lit in model.flags(sorted(reached)).items():
                left[cell][count] = lit
        return left

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if any(beside(links, cell) for cell in self.holes):
            yield "a line enters a black cell"
        paths = [followed(links, board.before(angler)) for angler in self.anglers]
        if sorted(path[-1] for path in paths) != sorted(self.fish):
            yield "the anglers do not catch one fish each"
        elif length_of(paths) != len(links):
            yield "a line has no angler"


class LineLengths(Clause[Joins, Links]):
    """An angler's number is the length of their line in cells, with the fish's."""

    anglers: Mapping[Line, int | None]

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if not board.door.all_met(self.anglers, lambda angler: len(followed(links, board.before(angler))) - 1):
            yield "a line has the wrong length"


class Anglers(GridPuzzle):
    """The grid is a lake, and each number outside it is an angler who has caught one fish. Draw a line from each angler
    to a fish, horizontally and vertically through the centres of cells. The number is its length in cells, with the
    fish's. Lines do not cross or overlap.

    Cells may stay unused, unless the rules say that all are used."""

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

    def rules(self) -> LineRules:
        return (
            CastLines(self.anglers, self.fish, self.holes),
            LineLengths(self.anglers),
            *[AllCellsUsed(self.holes)] * self.all_cells,
        )
