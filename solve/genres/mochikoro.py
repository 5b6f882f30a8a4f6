from collections.abc import Iterator, Mapping
from itertools import accumulate, combinations

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import RING, SIDES, Cell, Region, groups
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.patterns import No2x2
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.connected import connected


class NumberedRectangles(Rule[Flags, Region]):
    """Each connected group of white cells is a rectangle. It holds one number at most, which is its area."""

    clues: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for square in board.squares():
            for lone in square:
                model.require(*(~shaded[cell] if cell == lone else shaded[cell] for cell in square))
        areas = model.kept(self.clues, spelt)
        for one, other in combinations(areas, 2):  # In one rectangle, they would be joined by a white L.
            down = (Cell(row, one.col) for row in range(one.row, other.row))
            across = (Cell(other.row, col) for col in range(min(one.col, other.col), max(one.col, other.col) + 1))
            model.require(*(shaded[cell] for cell in (*down, *across)))
        for clue, area in board.door.each(model, areas):
            rays = ([~shaded[cell] for cell in board.ray(clue, step)][:area] for step in SIDES)
            north, east, south, west = (list(accumulate(ray, model.both)) for ray in rays)
            heights = model.flags(height for height in range(1, board.rows + 1) if area and area % height == 0)
            model.exactly_one([shaded[clue], *heights.values()])
            for height, lit in heights.items():
                model.count(north + south, height - 1, when=lit)
                model.count(east + west, area // height - 1, when=lit)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for group in groups(WHITE.among(board, shaded)):
            height, width = (len(set(places)) for places in zip(*group, strict=True))
            areas = [self.clues[cell] for cell in group if cell in self.clues]
            if len(group) != height * width:
                yield "a white group is no rectangle"
            elif len(areas) > 1:
                yield "a rectangle has several clues"
            elif areas and not board.door.accepts(areas[0], len(group).__eq__):
                yield "a rectangle has the wrong area"


class LinkedByCorners(Rule[Flags, Region]):
    """All the white cells are connected, by their edges or their corners."""

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        connected(model, WHITE.flags(board, shaded), also_diagonally=True)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        if len(list(groups(WHITE.among(board, shaded), RING))) > 1:
            yield "the white cells are not linked"


class Mochikoro(GridPuzzle):
    """Shade some empty cells, with no 2x2 block, so that the white cells form rectangles, all linked to each other by
    their corners. A rectangle holds one number at most, which is its area in cells."""

    genre = "mochikoro"
    names = ("Mochikoro",)
    puzzlink = (Site("mochikoro"),)
    answer = Shading()
    needs_heading = True

    clues: Mapping[Cell, int | None] = layer(InCells(OrUnknown(Number())))

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.clues), NumberedRectangles(self.clues), LinkedByCorners(), No2x2(SHADED))
