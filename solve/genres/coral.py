from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import CROSSED, NumberList, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.loop import one_loop, reaches_edge
from puzzlelens.solve.vocabulary.runs import Runs, run_lengths, runs_in_any_order
from puzzlelens.solve.vocabulary.shading import no_square, wall_faults

RUNS = NumberList()


@dataclass(frozen=True, kw_only=True)
class Coral(GridPuzzle):
    """Shade one connected coral that has no 2x2 block and does not touch itself, even diagonally: all the white cells
    connect to the edge of the grid. The numbers outside give the lengths of the blocks of consecutive shaded cells in
    their row or column, but not necessarily in order."""

    genre = "coral"
    names = ("Coral", "Coral Finder", "Corals", "Koralle")
    puzzlink = (Site("coral"),)
    answer = Shading()
    state_words: ClassVar[Mapping[str, str]] = {"water": "unshaded"}

    clues: Mapping[Line, Runs] = layer(Outside(RUNS))
    crossed: frozenset[Cell] = layer(CROSSED)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.crossed else model.flag() for cell in self.board()}
        for line, runs in model.kept_outside(self.clues, RUNS.spell).items():
            runs_in_any_order(model, [shaded[cell] for cell in self.along(line)], runs)
        no_square(model, self, shaded)
        one_loop(model, shaded, self.rows, self.cols)
        return shaded

    def faults(self, coral: Region) -> Iterator[str]:
        yield from wall_faults(self, coral)
        if not coral:
            yield "there is no coral"
        if coral & self.crossed:
            yield "a crossed cell is used"
        if not reaches_edge(set(self.board()) - coral, self.rows, self.cols):
            yield "the coral encloses white cells"
        for line, runs in self.clues.items():
            unmet = Counter(run_lengths(self.along(line), coral))
            unmet.subtract(run for run in runs if run is not None)
            if min(unmet.values()) < 0 or unmet[0] or unmet.total() != runs.count(None):
                yield "a line has the wrong runs"
