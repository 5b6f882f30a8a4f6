from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import CROSSED, NumberList, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.runs import Runs, run_lengths, runs_in_order

RUNS = NumberList()


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.crossed else model.flag() for cell in self.board()}
        for line, runs in model.kept_outside(self.clues, RUNS.spell).items():
            runs_in_order(model, [shaded[cell] for cell in self.along(line)], runs)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        if shaded & self.crossed:
            yield "a crossed cell is used"
        for line, runs in self.clues.items():
            found = run_lengths(self.along(line), shaded)
            if len(found) != len(runs) or not all(
                length > 0 if run is None else length == run for length, run in zip(found, runs, strict=True)
            ):
                yield "a line has the wrong runs"
