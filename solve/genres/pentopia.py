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
from puzzlelens.solve.vocabulary.placement import PENTOMINOES

ARROWS = Directions()


class ClosestShapes(Rule[Flags, Region]):
    """A cell's arrows show all the directions, of the four, in which a shape is closest to it."""

    clues: Mapping[Cell, frozenset[Direction]]

    def constrain(self, model: Model, board: Setting, covered: Flags) -> None:
        for cell, arrows in model.kept(self.clues, ARROWS.spell).items():
            rays = {way: [covered[other] for other in board.ray(cell, way.value)] for way in Direction}
            for far, lit in model.choice(range(min((len(rays[way]) for way in arrows), default=0))).items():
                clear = [~other for way, ray in rays.items() for other in ray[: far + (way not in arrows)]]
                model.require_all([*clear, *(ray[far] for way, ray in rays.items() if way in arrows)], when=lit)

    def faults(self, board: Setting, covered: Region) -> Iterator[str]:
        for cell, arrows in self.clues.items():
            rays = {way: board.ray(cell, way.value) for way in Direction}
            met = [(far, way) for way, ray in rays.items() for far, at in enumerate(ray) if at in covered]
            nearest = min((far for far, _ in met), default=None)
            if {way for far, way in met if far == nearest} != arrows:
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
