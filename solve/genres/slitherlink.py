from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, around
from puzzlelens.solve.layers import EdgeLoop, InCells, Number, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawOutline
from puzzlelens.solve.rules.rule import Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.loop import Loop


class SideCounts(Rule[Loop, Region]):
    """A number counts the sides of its cell that the loop uses."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell, count in board.numbers(model, self.clues):
            model.count(loop.sides(cell).values(), count)

    def faults(self, board: Setting, inside: Region) -> Iterator[str]:
        if not board.door.all_met(self.clues, lambda at: sum((x in inside) != (at in inside) for x in around(at))):
            yield "a clue has the wrong number of sides"


class Slitherlink(GridPuzzle):
    """Draw a single closed loop along the grid lines, from dot to dot, that never touches or crosses itself. A number
    counts the sides of its cell that the loop uses."""

    genre = "slitherlink"
    names = ("Slitherlink", "Fences")
    puzzlink = (Site("slither slitherlink", question_mark="."),)
    answer = EdgeLoop()

    clues: Mapping[Cell, int] = layer(InCells(Number(0, 4)))

    def rules(self) -> RuleList[Loop, Region]:
        return (DrawOutline(), SideCounts(self.clues))
