from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, product

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around, is_connected
from puzzlelens.solve.layers import InCells, NumberList, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import connected

RunsAround = tuple[int | None, ...]
"""None for a run of unknown length."""
RUNS = NumberList(high=8, most=4)


@dataclass(frozen=True, kw_only=True)
class Tapa(GridPuzzle):
    """Shade some empty cells to form one connected wall with no 2x2 block. A clue gives the lengths of the shaded runs
    in the eight cells around it, in any order, with an unshaded cell between each two."""

    genre = "tapa"
    names = ("Tapa",)
    puzzlink = (Site("tapa"),)
    answer = Shading()

    clues: Mapping[Cell, RunsAround] = layer(InCells(RUNS))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        for cell, runs in model.kept(self.clues, RUNS.spell).items():
            ring = [shaded.get(other, FALSE) for other in around(cell, RING)]
            barred = [index for index, lit in enumerate(ring) if lit == FALSE]
            patterns = model.choice(p for p in _patterns(runs) if not any(p[index] for index in barred))
            for index, lit in enumerate(ring):
                if lit != FALSE:
                    model.exactly_one([~lit, *(chosen for pattern, chosen in patterns.items() if pattern[index])])
                    model.exactly_one([lit, *(chosen for pattern, chosen in patterns.items() if not pattern[index])])
        for square in self.squares():
            model.require(*(~shaded[cell] for cell in square))
        connected(model, shaded)
        return shaded

    def faults(self, wall: Region) -> Iterator[str]:
        if wall.intersection(self.clues):
            yield "a clue is shaded"
        if not is_connected(wall):
            yield "the wall is not connected"
        if any(wall.issuperset(square) for square in self.squares()):
            yield "a 2x2 block is shaded"
        if not all(_fits(runs, [other in wall for other in around(cell, RING)]) for cell, runs in self.clues.items()):
            yield "a clue has the wrong runs"


def _fits(runs: RunsAround, ring: Sequence[bool]) -> bool:
    start = ring.index(False) if False in ring else 0
    lengths = [len(list(run)) for shaded, run in groupby([*ring[start:], *ring[:start]]) if shaded]
    if runs == (0,):
        return not lengths
    return len(lengths) == len(runs) and all(runs.count(run) <= lengths.count(run) for run in runs if run)


@cache
def _patterns(runs: RunsAround) -> list[tuple[bool, ...]]:
    return [ring for ring in product((False, True), repeat=8) if _fits(runs, ring)]
