from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, is_connected
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.shading import no_square, wall
from puzzlelens.solve.vocabulary.sight import in_sight, sees

SEEN = OrUnknown(Number(on=(Sign.WHITE_CIRCLE,)))


@dataclass(frozen=True, kw_only=True)
class Nurimisaki(GridPuzzle):
    """Shade some cells so that the white cells are connected, and no 2x2 block is all shaded or all white. The circles
    mark all the capes: white cells with exactly one white neighbour. A number counts the white cells in a straight line
    from its circle, itself included."""

    genre = "nurimisaki"
    names = ("Nurimisaki",)
    puzzlink = (Site("nurimisaki"),)
    answer = Shading()

    capes: Mapping[Cell, int | None] = layer(InCells(SEEN))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        capes = model.kept(self.capes, SEEN.spell)
        white = {cell: TRUE if cell in capes else model.flag() for cell in self.board()}
        shaded = {cell: ~lit for cell, lit in white.items()}
        for cell in self.board():
            beside = [white[other] for other in self.neighbours(cell)]
            if cell in capes:
                model.exactly_one(beside)
                if count := capes[cell]:
                    sees(model, self, cell, white, count - 1)
            elif cell not in self.capes:
                for index, lit in enumerate(beside):
                    model.require(shaded[cell], ~lit, *beside[:index], *beside[index + 1 :])
        no_square(model, self, shaded)
        wall(model, self, white)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        white = set(self.board()) - shaded
        if not is_connected(white):
            yield "the white cells are not connected"
        if any(len(shaded.intersection(square)) in (0, 4) for square in self.squares()):
            yield "a 2x2 block is of one colour"
        if {cell for cell in white if len(white.intersection(around(cell))) == 1} != self.capes.keys():
            yield "the circles are not the capes"
        if any(count not in (None, 1 + len(in_sight(self, cell, white))) for cell, count in self.capes.items()):
            yield "a clue sees the wrong number of cells"
