from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, is_connected
from puzzlelens.solve.layers import PEARLS, InCells, Shading, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import connected
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, laid_apart, shapes_in, stock_of


@dataclass(frozen=True, kw_only=True)
class StatuePark(GridPuzzle):
    """Place each shape of the bank in the grid once, turned or reflected as you like. Shapes do not share an edge, and
    all the cells that they leave are connected. Black circles are covered by shapes, and white circles are not."""

    genre = "statue-park"
    names = ("Statue Park",)
    puzzlink = (Site("statuepark"),)
    answer = Shading(sign=Sign.GREY_CELL)

    circles: Mapping[Cell, str] = layer(InCells(PEARLS))
    shapes: tuple[Region, ...] = layer(Shapes(usual=tuple(PENTOMINOES.values())))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        circles = model.kept(self.circles)
        room = {cell for cell in self.board() if circles.get(cell) != "W"}
        covered = laid_apart(model, self, self.shapes, room, self.edges())
        model.require_all((covered[cell] for cell in circles if cell in room), when=TRUE)
        connected(model, {cell: ~lit for cell, lit in covered.items()})
        return covered

    def faults(self, covered: Region) -> Iterator[str]:
        if shapes_in(covered) != stock_of(self.shapes):
            yield "the shapes are not those of the bank"
        if not is_connected(set(self.board()) - covered):
            yield "the white cells are not connected"
        if any((cell in covered) != (colour == "B") for cell, colour in self.circles.items()):
            yield "a circle has the wrong colour"
