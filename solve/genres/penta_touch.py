from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, around
from puzzlelens.solve.layers import BLOCKED, OnCorners, Shading, Shapes, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, ShadingRules
from puzzlelens.solve.rules.shapes import PlaceShapes
from puzzlelens.solve.vocabulary.placement import PENTOMINOES


class TouchAtDots(Rule[Flags, Region]):
    """Two shapes touch at their corners at every dot, and nowhere else."""

    dots: Collection[Cell]

    def constrain(self, model: Model, board: Setting, covered: Flags) -> None:
        kept = model.kept(dict.fromkeys(self.dots, "dot"))
        for square in board.squares():
            nw, ne, sw, se = (covered[cell] for cell in square)
            if (corner := square[-1]) in kept:
                for one, other in ((nw, ne), (nw, sw), (ne, se), (sw, se)):
                    model.exactly_one([one, other])
            elif corner not in self.dots and model.keeps("the lack of a dot", corner):
                model.require(~nw, ~se, ne, sw)
                model.require(~ne, ~sw, nw, se)

    def faults(self, board: Setting, covered: Region) -> Iterator[str]:
        if _touches(covered) != set(self.dots):
            yield "the dots are not where shapes touch"


def _touches(cells: Region) -> set[Cell]:
    """The corners at which two of the cells meet, and no third."""
    return {
        Cell(cell.row + 1, cell.col + (across > 0))
        for cell in cells
        for across in (-1, 1)
        if [other in cells for other in around(cell, [(1, across), (1, 0), (0, across)])] == [True, False, False]
    }


class PentaTouch(GridPuzzle):
    """Place each of the given pentominoes, or other shapes, in the grid once, turned or reflected as you like. Shapes
    do not share an edge. Two of them touch at their corners at every dot, and nowhere else."""

    genre = "penta-touch"
    names = ("Penta Touch", "Touching Pentominoes", "Pentomino Touch")
    puzzlink = (Site("pentatouch"),)
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    dots: Mapping[Cell, str] = layer(OnCorners(Symbols({"O": (Sign.BLACK_CIRCLE, Sign.WHITE_CIRCLE)})))
    holes: frozenset[Cell] = layer(BLOCKED)
    shapes: tuple[Region, ...] = layer(Shapes(usual=tuple(PENTOMINOES.values())))

    def validate(self) -> None:
        self.check_inner(self.dots)
        for index, shape in enumerate(self.shapes, 1):
            if _touches(shape):
                raise PuzzleError(f"shapes, entry {index}: touches itself at a corner")

    def rules(self) -> ShadingRules:
        return (PlaceShapes(self.shapes), KeptOff(State("shapes"), self.holes, "black cells"), TouchAtDots(self.dots))
