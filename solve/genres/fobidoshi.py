from collections.abc import Iterator

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import CROSSED, CellsWith, Objects, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.patterns import Connected, NoLongRuns
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

CIRCLES = State("circles")


class GivenCircles(Rule[Flags, Region]):
    """The given circles stay."""

    given: Region

    def allowed(self, model: Model, board: Setting) -> Allowed:
        return {cell: (True,) for cell in sorted(self.given) if model.keeps("the circle", cell)}

    def constrain(self, model: Model, board: Setting, circle: Flags) -> None:
        model.require_all((circle[cell] for cell in self.allowed(model, board)), when=TRUE)

    def faults(self, board: Setting, circles: Region) -> Iterator[str]:
        if self.given - circles:
            yield "a given circle is missing"


class Fobidoshi(GridPuzzle):
    """Draw circles in some empty cells so that all the circles, the given ones too, form one connected area. No row or
    column has four consecutive circles. A cell with a cross stays empty."""

    genre = "fobidoshi"
    names = ("Fobidoshi", "Forbidden Four")
    answer = Objects("O.", ("circle", "empty"), Sign.WHITE_CIRCLE)
    needs_heading = True

    given: frozenset[Cell] = layer(CellsWith("O", (Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE)))
    crossed: frozenset[Cell] = layer(CROSSED)

    def rules(self) -> ShadingRules:
        return (
            Shade("draw circles in some cells"),
            GivenCircles(self.given),
            KeptOff(CIRCLES, self.crossed, "crossed cells"),
            NoLongRuns((CIRCLES,), 4),
            Connected(CIRCLES),
        )
