"""Placing the shapes of a bank."""

from collections.abc import Iterator, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import RING, Region, groups
from puzzlelens.solve.rules.cells import Flags
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.placement import laid_apart, shapes_in, stock_of


class PlaceShapes(Goal[Flags, Region]):
    """Place {which} in the grid, turned or reflected as you like, so that no two share an edge."""

    shapes: Sequence[Region]
    all_used: bool = True

    @property
    def which(self) -> str:
        return "each of the given shapes once" if self.all_used else "some of the given shapes, each once at most,"

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Flags:
        room = {cell for cell in board.board() if True in allowed.get(cell, (True,))}
        apart = board.blocks() if board.has(ShapesApart) else board.edges()
        return laid_apart(model, board, self.shapes, room, apart, all_used=self.all_used)

    def faults(self, board: Setting, covered: Region) -> Iterator[str]:
        placed, stock = shapes_in(covered), stock_of(self.shapes)
        if placed != stock if self.all_used else placed - stock:
            yield "the shapes are not those of the bank"


class ShapesApart(Clause[Flags, Region]):
    """Shapes do not touch each other, even diagonally."""

    def faults(self, board: Setting, covered: Region) -> Iterator[str]:
        if set(groups(covered, RING)) != set(groups(covered)):
            yield "shapes touch at a corner"
