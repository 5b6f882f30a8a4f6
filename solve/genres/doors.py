from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, joined
from puzzlelens.solve.layers import (
    InCells,
    Links,
    Number,
    Passages,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.loops import LineRules
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.links import Joins, arm
from puzzlelens.solve.vocabulary.tracing import straight_length


class OpenOrShut(Goal[Joins, Links]):
    """Shut some of the doors, which are the sides between cells. The grid's outline is shut."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        return model.flags(board.edges())

    def faults(self, board: Setting, doors: Links) -> Iterator[str]:
        if not doors.issubset(board.edges()):
            yield "the outline is open"


class AllReachable(Rule[Joins, Links]):
    """Every cell can be reached from every other through open doors."""

    def constrain(self, model: Model, board: Setting, doors: Joins) -> None:
        """It can just when the walls form trees that grow from the outline or stand free. So each wall points towards
        a root, no corner has two walls leaving it, and a corner on the outline has none."""
        leaving: dict[Cell, dict[Cell, Lit]] = {square[-1]: {} for square in board.squares()}
        for (one, other), door in doors.items():
            ends = other, Cell(other.row + (one.row == other.row), other.col + (one.col == other.col))
            ways = model.flags(way for way in (ends, ends[::-1]) if way[0] in leaving)
            model.exactly_one([door, *ways.values()])
            for (tail, head), lit in ways.items():
                leaving[tail][head] = lit
        for heads in leaving.values():
            model.at_most_one(heads.values())
        model.acyclic({(tail, head): lit for tail, heads in leaving.items() for head, lit in heads.items()})

    def faults(self, board: Setting, doors: Links) -> Iterator[str]:
        if len(joined(board.board(), doors)) > 1:
            yield "a cell is shut off"


class CellsInSight(Rule[Joins, Links]):
    """A number counts the other cells that are seen from it, horizontally and vertically, up to a shut door."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, doors: Joins) -> None:
        for cell, count in board.numbers(model, self.clues):
            model.count((lit for step in SIDES for lit in arm(model, doors, cell, step, count + 1)), count)

    def faults(self, board: Setting, doors: Links) -> Iterator[str]:
        if not board.door.all_met(self.clues, lambda at: sum(straight_length(doors, at, step) for step in SIDES)):
            yield "a clue sees the wrong number of cells"


class Doors(GridPuzzle):
    """Each cell is a room, with a door to each neighbour. Shut some doors by drawing walls, so that every room can
    still be reached from every other. A number counts the other rooms that are seen from it, horizontally and
    vertically, through open doors."""

    genre = "doors"
    names = ("Doors", "Türen", "Seethrough")
    answer = Passages()
    needs_heading = True

    clues: Mapping[Cell, int] = layer(InCells(Number(0)))

    def rules(self) -> LineRules:
        return (OpenOrShut(), CellsInSight(self.clues), AllReachable())
