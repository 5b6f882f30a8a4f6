from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Direction, Region, groups
from puzzlelens.solve.layers import Directions, InCells, Shading, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, laid_apart, shapes_in, stock_of

ARROWS = Directions()


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        room = set(self.board()) - self.clues.keys()
        covered = laid_apart(model, self, self.shapes, room, self.squares() or self.edges(), all_used=False)
        for cell, arrows in model.kept(self.clues, ARROWS.spell).items():
            rays = {way: [covered[other] for other in self.ray(cell, way.value)] for way in Direction}
            for far, lit in model.choice(range(min((len(rays[way]) for way in arrows), default=0))).items():
                clear = [~other for way, ray in rays.items() for other in ray[: far + (way not in arrows)]]
                model.require_all([*clear, *(ray[far] for way, ray in rays.items() if way in arrows)], when=lit)
        return covered

    def faults(self, covered: Region) -> Iterator[str]:
        if shapes_in(covered) - stock_of(self.shapes):
            yield "a shape is not in the bank, or is used twice"
        if set(groups(covered, RING)) != set(groups(covered)):
            yield "shapes touch at a corner"
        if covered.intersection(self.clues):
            yield "a clue is shaded"
        for cell, arrows in self.clues.items():
            met = [(far, way) for way in Direction for far, at in enumerate(self.ray(cell, way.value)) if at in covered]
            nearest = min((far for far, _ in met), default=None)
            if {way for far, way in met if far == nearest} != arrows:
                yield "arrows do not point at the closest shapes"
