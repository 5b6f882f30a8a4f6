from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import PEARLS, InCells, Shading, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import WHITE
from puzzlelens.solve.rules.patterns import Connected
from puzzlelens.solve.rules.shading import GivenColours, ShadingRules
from puzzlelens.solve.rules.shapes import PlaceShapes
from puzzlelens.solve.vocabulary.placement import PENTOMINOES


class StatuePark(GridPuzzle):
    """Place each shape of the bank in the grid once, turned or reflected as you like. Shapes do not share an edge, and
    all the cells that they leave are connected. Black circles are covered by shapes, and white circles are not."""

    genre = "statue-park"
    names = ("Statue Park",)
    puzzlink = (Site("statuepark"),)
    answer = Shading(sign=Sign.GREY_CELL)

    circles: Mapping[Cell, str] = layer(InCells(PEARLS))
    shapes: tuple[Region, ...] = layer(Shapes(usual=tuple(PENTOMINOES.values())))

    def rules(self) -> ShadingRules:
        return (
            PlaceShapes(self.shapes),
            GivenColours(self.circles, "black circles are covered by shapes, and white circles are not"),
            Connected(WHITE),
        )
