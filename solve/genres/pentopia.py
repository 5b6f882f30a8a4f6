from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Direction, Region
from puzzlelens.solve.layers import Directions, InCells, Shading, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, ShadingRules
from puzzlelens.solve.rules.shapes import PlaceShapes, ShapesApart
from puzzlelens.solve.vocabulary.nearest import nearest_just_in, ways_to_nearest
from puzzlelens.solve.vocabulary.placement import PENTOMINOES

ARROWS = Directions()


class ClosestShapes(Rule[Flags, Region]):
    """A cell's arrows show all the directions, of the four, in which a shape is closest to it."""

    clues: Mapping[Cell, frozenset[Direction]]

    def constrain(self, model: Model, board: Setting, covered: Flags) -> None:
        for cell, arrows in model.kept(self.clues, ARROWS.spell).items():
            rays = {way: [covered[other] for other in board.ray(cell, way.value)] for way in Direction}
            nearest_just_in(model, rays, arrows)

    def faults(self, board: Setting, covered: Region) -> Iterator[str]:
        for cell, arrows in self.clues.items():
            rays = {way: [other in covered for other in board.ray(cell, way.value)] for way in Direction}
            if ways_to_nearest(rays) != arrows:
                yield "arrows do not point at the closest shapes"


class Pentopia(GridPuzzle):
    """Place some of the given pentominoes, or other shapes, in the grid, each once at most, turned or reflected as you
    like. They do not touch, even diagonally, and cover no arrows. A cell's arrows show all the directions, of the four,
    in which a shape is closest to it."""

    genre = "pentopia"
    names = ("Pentopia",)
    puzzlink = (Site("pentopia"),)
    answer = Shading(sign=Sign.GREY_CELL)

    clues: Mapping[Cell, frozenset[Direction]] = layer(InCells(ARROWS))
    shapes: tuple[Region, ...] = layer(Shapes(usual=tuple(PENTOMINOES.values())))

    def rules(self) -> ShadingRules:
        return (
            PlaceShapes(self.shapes, all_used=False),
            ShapesApart(),
            KeptOff(State("shapes"), self.clues, "arrows"),
            ClosestShapes(self.clues),
        )
