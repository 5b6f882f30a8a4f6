from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Direction, Region
from puzzlelens.solve.layers import Directions, EdgeLoop, InCells, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.loops import DrawOutline
from puzzlelens.solve.rules.rule import Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.nearest import nearest_just_in, ways_to_nearest

ARROWS = Directions()


class ClosestSegments(Rule[Loop, Region]):
    """A cell's arrows show all the directions, of the four, in which the loop is closest to it."""

    clues: Mapping[Cell, frozenset[Direction]]

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        for cell, arrows in model.kept(self.clues, ARROWS.spell).items():
            rays = {way: [loop.sides(at)[way] for at in (cell, *board.ray(cell, way.value))] for way in Direction}
            nearest_just_in(model, rays, arrows)

    def faults(self, board: Setting, inside: Region) -> Iterator[str]:
        for cell, arrows in self.clues.items():
            # Beyond the grid is outside. The loop lies before the first cell that is not on the clue's side of it.
            sides = {way: [*(at in inside for at in board.ray(cell, way.value)), False] for way in Direction}
            if ways_to_nearest({way: [x != (cell in inside) for x in ray] for way, ray in sides.items()}) != arrows:
                yield "arrows do not point at the closest parts of the loop"


class Myopia(GridPuzzle):
    """Draw a single closed loop along the grid lines that never touches or crosses itself. A cell's arrows show all the
    directions, of the four, in which the loop is closest to it."""

    genre = "myopia"
    names = ("Myopia",)
    puzzlink = (Site("myopia"),)
    answer = EdgeLoop()
    needs_heading = True

    clues: Mapping[Cell, frozenset[Direction]] = layer(InCells(ARROWS))

    def rules(self) -> RuleList[Loop, Region]:
        return (DrawOutline(), ClosestSegments(self.clues))
