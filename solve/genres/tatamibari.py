import operator
from collections.abc import Iterator, Mapping
from itertools import product

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.genres.shikaku import DivideIntoRectangles
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import (
    Division,
    InCells,
    Sign,
    Symbols,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, NoFourMeet, Pieces
from puzzlelens.solve.rules.rule import Allowed, Clause, Setting
from puzzlelens.solve.vocabulary.links import Joins

SIGNS = Symbols({"+": (Sign.PLUS,), "-": (Sign.MINUS,), "|": (Sign.BAR,)})


_FITS = {"+": operator.eq, "-": operator.lt, "|": operator.gt}


class Proportions(Clause[Joins, Pieces]):
    """A + stands in a square, a - in a rectangle that is wider than tall, and a | in one that is taller than wide."""

    signs: Mapping[Cell, str]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        sides = list(product(range(1, board.rows + 1), range(1, board.cols + 1)))
        fitting = {sign: {each for each in sides if fits(*each)} for sign, fits in _FITS.items()}
        return {cell: fitting[sign] for cell, sign in model.kept(self.signs).items()}

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            height, width = (len(set(axis)) for axis in zip(*region, strict=True))
            due = "+" if height == width else "-|"[height > width]
            if any(self.signs.get(cell, due) != due for cell in region):
                yield "a rectangle has the wrong shape"


class Tatamibari(GridPuzzle):
    """Divide the grid into rectangles along the grid lines, so that each holds exactly one sign. A + stands in a
    square, a - in a rectangle that is wider than tall, and a | in one that is taller than wide. Four rectangles never
    meet at one point."""

    genre = "tatamibari"
    names = ("Tatamibari",)
    puzzlink = (Site("tatamibari"),)
    answer = Division()
    needs_heading = True

    signs: Mapping[Cell, str] = layer(InCells(SIGNS))

    def rules(self) -> DivisionRules:
        goal = DivideIntoRectangles(dict.fromkeys(self.signs), frozenset(), "sign")
        return (goal, Proportions(self.signs), NoFourMeet())
