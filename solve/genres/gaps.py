from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import CROSSED, Number, Objects, Outside, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import EachLineHas
from puzzlelens.solve.rules.patterns import NoneTouching
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.placement import covering


class GapLengths(Rule[Flags, Region]):
    """A number outside counts the white cells between the two shaded cells of its row or column."""

    gaps: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for line, gap in board.numbers(model, self.gaps):
            cells = board.along(line)
            pairs = model.choice(zip(cells, cells[gap + 1 :], strict=False))
            cover = covering({lit: pair for pair, lit in pairs.items()})
            for cell in cells:
                model.exactly_one([~shaded[cell], *cover[cell]])

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for line, gap in self.gaps.items():
            places = [at for at, cell in enumerate(board.along(line)) if cell in shaded]
            if len(places) == 2 and not board.door.accepts(gap, (places[1] - places[0] - 1).__eq__):
                yield "a line has the wrong gap"


class Gaps(GridPuzzle):
    """Shade exactly two cells in each row and each column. Shaded cells do not touch, even diagonally. A number outside
    counts the white cells between the two shaded cells of its row or column."""

    genre = "gaps"
    names = ("Gaps", "Gappy", "Gaps (No Touch)")
    answer = Objects()
    is_square = True

    gaps: Mapping[Line, int] = layer(Outside(Number(0)))
    crossed: frozenset[Cell] = layer(CROSSED)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.crossed, "crossed cells"),
            EachLineHas(SHADED, 2),
            NoneTouching(SHADED),
            GapLengths(self.gaps),
        )
