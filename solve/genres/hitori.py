from collections import defaultdict
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.patterns import Connected, NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules


class NoWhiteRepeats(Rule[Flags, Region]):
    """No number is repeated among the white cells of a row or column."""

    numbers: Mapping[Cell, int]
    """They measure nothing, so they pass no door."""

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        numbers = model.kept(self.numbers)
        for line in board.lines():
            alike = defaultdict(list)
            for cell in filter(numbers.__contains__, line):
                alike[numbers[cell]].append(~shaded[cell])
            for unshaded in alike.values():
                model.at_most_one(unshaded)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for line in board.lines():
            left = [self.numbers[cell] for cell in line if cell in self.numbers and cell not in shaded]
            if len(set(left)) < len(left):
                yield "a number is repeated"


class Hitori(GridPuzzle):
    """Shade some cells so that no number is repeated among the unshaded cells of a row or column. Shaded cells do not
    share an edge, and all the unshaded cells are connected."""

    genre = "hitori"
    names = ("Hitori", "Singles")
    puzzlink = (Site("hitori", base=36),)
    answer = Shading()

    numbers: Mapping[Cell, int] = layer(InCells(Number(0, is_name=True), is_dense=True))

    def rules(self) -> ShadingRules:
        return (Shade(), NoWhiteRepeats(self.numbers), NoneAdjacent(SHADED), Connected(WHITE))
