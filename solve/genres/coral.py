from collections.abc import Iterator, Mapping
from functools import partial
from typing import ClassVar

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import CROSSED, NumberList, Outside, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.patterns import No2x2, OneOutline
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.runs import Runs, fit_in_any_order, run_lengths, runs_in_any_order

RUNS = NumberList()


class RunsInAnyOrder(Rule[Flags, Region]):
    """The numbers outside give the lengths of the blocks of shaded cells in their row or column, in any order."""

    clues: Mapping[Line, Runs]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for line, runs in board.numbers(model, self.clues):
            runs_in_any_order(model, [shaded[cell] for cell in board.along(line)], runs)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for line, runs in self.clues.items():
            if not board.door.accepts(runs, partial(fit_in_any_order, run_lengths(board.along(line), shaded))):
                yield "a line has the wrong runs"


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

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.crossed, "crossed cells"),
            RunsInAnyOrder(self.clues),
            No2x2(SHADED),
            OneOutline(SHADED),
        )
