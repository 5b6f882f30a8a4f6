from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Line, Region, around, groups
from puzzlelens.solve.layers import CROSSED, Number, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.shading import line_count_faults, line_counts


@dataclass(frozen=True, kw_only=True)
class Clouds(GridPuzzle):
    """Shade some rectangles, the clouds, each at least two cells wide and two cells high. Clouds do not touch each
    other, even diagonally. A number outside counts the cells that clouds cover in its row or column."""

    genre = "clouds"
    names = ("Clouds", "Rain Clouds", "Radar", "Wolken")
    answer = Shading()

    counts: Mapping[Line, int] = layer(Outside(Number(0)))
    crossed: frozenset[Cell] = layer(CROSSED)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        cloud = {cell: FALSE if cell in self.crossed else model.flag() for cell in self.board()}
        for square in self.squares():
            nw, ne, sw, se = (cloud[cell] for cell in square)
            for diagonal, others in (((nw, se), (ne, sw)), ((ne, sw), (nw, se))):
                for lit in others:
                    model.require(~diagonal[0], ~diagonal[1], lit)
        for cell, lit in cloud.items():
            north, east, south, west = (cloud.get(other, FALSE) for other in around(cell))
            model.require(~lit, north, south)
            model.require(~lit, east, west)
        line_counts(model, self, cloud, self.counts)
        return cloud

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from line_count_faults(self, shaded, self.counts)
        if shaded & self.crossed:
            yield "a crossed cell is used"
        if set(groups(shaded, RING)) != set(groups(shaded)):
            yield "clouds touch at a corner"
        for cloud in groups(shaded):
            height, width = (len(set(places)) for places in zip(*cloud, strict=True))
            if min(height, width) < 2 or len(cloud) != height * width:
                yield "a cloud is no rectangle of at least 2x2"
