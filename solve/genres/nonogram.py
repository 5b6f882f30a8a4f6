from collections.abc import Iterator, Mapping
from functools import partial

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import CROSSED, NumberList, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.runs import Runs, fit_in_order, run_lengths, runs_in_order

RUNS = NumberList()


class RunsInOrder(Rule[Flags, Region]):
    """The numbers outside give the lengths of the blocks of shaded cells in their row or column, in order."""

    clues: Mapping[Line, Runs]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for line, runs in board.numbers(model, self.clues):
            runs_in_order(model, [shaded[cell] for cell in board.along(line)], runs)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for line, runs in self.clues.items():
            if not board.door.accepts(runs, partial(fit_in_order, run_lengths(board.along(line), shaded))):
                yield "a line has the wrong runs"


class Nonogram(GridPuzzle):
    """Shade some cells to reveal a picture. The numbers outside give the lengths of the blocks of consecutive shaded
    cells in their row or column, in order, with at least one white cell between each two."""

    genre = "nonogram"
    names = (
        "Nonogram", "Nonograms", "Paint by Numbers", "Paint It Black", "Picross", "Griddlers", "Hanjie", "Pic-a-Pix",
        "Japanese Crossword", "Pattern",
    )  # fmt: skip
    puzzlink = (Site("nonogram", no_clue="0"),)
    answer = Shading()

    clues: Mapping[Line, Runs] = layer(Outside(RUNS))
    crossed: frozenset[Cell] = layer(CROSSED)

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.crossed, "crossed cells"), RunsInOrder(self.clues))
