from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby, product

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around
from puzzlelens.solve.layers import InCells, NumberList, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.runs import Runs, fit_in_any_order

RUNS = NumberList(high=8, most=4)


class RunsAround(Rule[Flags, Region]):
    """A clue gives the lengths of the runs of shaded cells in the eight cells around it, in any order."""

    clues: Mapping[Cell, Runs]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for cell, runs in board.numbers(model, self.clues):
            ring = [shaded.get(other, FALSE) for other in around(cell, RING)]
            barred = [index for index, lit in enumerate(ring) if lit == FALSE]
            patterns = model.choice(p for p in _patterns(runs) if not any(p[index] for index in barred))
            for index, lit in enumerate(ring):
                if lit != FALSE:
                    model.exactly_one([~lit, *(chosen for pattern, chosen in patterns.items() if pattern[index])])
                    model.exactly_one([lit, *(chosen for pattern, chosen in patterns.items() if not pattern[index])])

    def faults(self, board: Setting, wall: Region) -> Iterator[str]:
        for cell, runs in self.clues.items():
            if not board.door.accepts(runs, partial(_fits, [other in wall for other in around(cell, RING)])):
                yield "a clue has the wrong runs"


class Tapa(GridPuzzle):
    """Shade some empty cells to form one connected wall with no 2x2 block. A clue gives the lengths of the shaded runs
    in the eight cells around it, in any order, with an unshaded cell between each two."""

    genre = "tapa"
    names = ("Tapa",)
    puzzlink = (Site("tapa"),)
    answer = Shading()

    clues: Mapping[Cell, Runs] = layer(InCells(RUNS))

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.clues), RunsAround(self.clues), No2x2(SHADED), Connected(SHADED))


def _fits(ring: Sequence[bool], runs: Runs) -> bool:
    start = ring.index(False) if False in ring else 0
    return fit_in_any_order([len(list(run)) for shaded, run in groupby([*ring[start:], *ring[:start]]) if shaded], runs)


@cache
def _patterns(runs: Runs) -> list[tuple[bool, ...]]:
    return [ring for ring in product((False, True), repeat=8) if _fits(ring, runs)]
