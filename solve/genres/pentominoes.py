from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import CROSSED, CellsWith, Number, Outside, Shading, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import State
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.shading import KeptOff, ShadingRules
from puzzlelens.solve.rules.shapes import PlaceShapes, ShapesApart
from puzzlelens.solve.vocabulary.placement import PENTOMINOES


class Pentominoes(GridPuzzle):
    """Place each of the given pentominoes, or other shapes, in the grid once, turned or reflected as you like. They do
    not touch, even diagonally, and cover no black or crossed cell. A number outside counts the cells that they cover in
    its row or column."""

    genre = "pentominoes"
    names = ("Pentominoes", "Pentomino", "Pentominos", "Pentomino Placement", "Pentomino Selection", "Tetrominoes")
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    counts: Mapping[Line, int] = layer(Outside(Number(0)))
    black: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.GREY_CELL)))
    crossed: frozenset[Cell] = layer(CROSSED)
    shapes: tuple[Region, ...] = layer(Shapes(usual=tuple(PENTOMINOES.values())))

    def rules(self) -> ShadingRules:
        return (
            PlaceShapes(self.shapes),
            ShapesApart(),
            KeptOff(State("shapes"), self.clued, "black or crossed cells"),
            LineCounts(State("covered cells"), self.counts),
        )
