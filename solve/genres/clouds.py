from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Line, Region, around, groups
from puzzlelens.solve.layers import CROSSED, Number, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules


class RectanglesApart(Rule[Flags, Region]):
    """The shaded cells form rectangles, each at least two cells wide and high, that do not touch even diagonally."""

    def constrain(self, model: Model, board: Setting, cloud: Flags) -> None:
        for square in board.squares():
            nw, ne, sw, se = (cloud[cell] for cell in square)
            for diagonal, others in (((nw, se), (ne, sw)), ((ne, sw), (nw, se))):
                for lit in others:
                    model.require(~diagonal[0], ~diagonal[1], lit)
        for cell, lit in cloud.items():
            north, east, south, west = (cloud.get(other, FALSE) for other in around(cell))
            model.require(~lit, north, south)
            model.require(~lit, east, west)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if set(groups(shaded, RING)) != set(groups(shaded)):
            yield "clouds touch at a corner"
        for cloud in groups(shaded):
            height, width = (len(set(places)) for places in zip(*cloud, strict=True))
            if min(height, width) < 2 or len(cloud) != height * width:
                yield "a cloud is no rectangle of at least 2x2"


class Clouds(GridPuzzle):
    """Shade some rectangles, the clouds, each at least two cells wide and two cells high. Clouds do not touch each
    other, even diagonally. A number outside counts the cells that clouds cover in its row or column."""

    genre = "clouds"
    names = ("Clouds", "Rain Clouds", "Radar", "Wolken")
    answer = Shading()

    counts: Mapping[Line, int] = layer(Outside(Number(0)))
    crossed: frozenset[Cell] = layer(CROSSED)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.crossed, "crossed cells"),
            RectanglesApart(),
            LineCounts(SHADED, self.counts),
        )
