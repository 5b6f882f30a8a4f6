from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, around
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.counts import SeenCounts
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules

SEEN = OrUnknown(Number(on=(Sign.WHITE_CIRCLE,)))


class Capes(Rule[Flags, Region]):
    """The circles mark all the capes: the white cells that have exactly one white neighbour."""

    circles: Mapping[Cell, int | None]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return dict.fromkeys(model.kept(self.circles, spelt), (False,))

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        capes = model.kept(self.circles, spelt)
        for cell in board.board():
            beside = [~shaded[other] for other in board.neighbours(cell)]
            if cell in capes:
                model.require(~shaded[cell])
                model.exactly_one(beside)
            elif cell not in self.circles:
                for index, lit in enumerate(beside):
                    model.require(shaded[cell], ~lit, *beside[:index], *beside[index + 1 :])

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        white = WHITE.among(board, shaded)
        if {cell for cell in white if len(white.intersection(around(cell))) == 1} != self.circles.keys():
            yield "the circles are not the capes"


class Nurimisaki(GridPuzzle):
    """Shade some cells so that the white cells are connected, and no 2x2 block is all shaded or all white. The circles
    mark all the capes: white cells with exactly one white neighbour. A number counts the white cells in a straight line
    from its circle, itself included."""

    genre = "nurimisaki"
    names = ("Nurimisaki",)
    puzzlink = (Site("nurimisaki"),)
    answer = Shading()

    capes: Mapping[Cell, int | None] = layer(InCells(SEEN))

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            Capes(self.capes),
            SeenCounts(WHITE, self.capes),
            No2x2(SHADED),
            No2x2(WHITE),
            Connected(WHITE),
        )
