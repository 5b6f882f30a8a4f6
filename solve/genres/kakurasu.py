from collections import Counter
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Line, Region
from puzzlelens.solve.layers import Number, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules


class PlaceSums(Rule[Flags, Region]):
    """A row's clue adds up the column numbers of its shaded cells, and a column's clue their row numbers."""

    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for line, total in board.numbers(model, self.clues):
            model.total(((shaded[cell], place) for place, cell in enumerate(board.along(line), 1)), total)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        sums: Counter[Line] = Counter()
        for row, col in shaded:
            sums.update({Line("left", row): col + 1, Line("top", col): row + 1})
        if not board.door.all_met(self.clues, sums.__getitem__):
            yield "a line has the wrong sum"


class Kakurasu(GridPuzzle):
    """Shade some cells. The rows and the columns are numbered from 1, starting at the top left. A clue beside a row is
    the sum of the column numbers of its shaded cells. A clue for a column is the sum of the row numbers of its shaded
    cells."""

    genre = "kakurasu"
    names = ("Kakurasu", "Index Sums")
    puzzlink = (Site("box", base=32),)
    answer = Shading()
    needs_heading = True

    sums: Mapping[Line, int] = layer(Outside(Number(0)))

    def rules(self) -> ShadingRules:
        return (Shade(), PlaceSums(self.sums))
