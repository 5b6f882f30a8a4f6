from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, groups
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import group_from

TOTAL = OrUnknown(Number(0, on=(Sign.WHITE_CIRCLE,)))


@dataclass(frozen=True, kw_only=True)
class Kurotto(GridPuzzle):
    """Shade some cells that have no circle. A number in a circle is the total count of cells in the connected groups of
    shaded cells that share an edge with it. An empty circle may have any total."""

    genre = "kurotto"
    names = ("Kurotto",)
    puzzlink = (Site("kurotto"),)
    answer = Shading()

    clues: Mapping[Cell, int | None] = layer(InCells(TOTAL))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        for cell, total in model.kept(self.clues, TOTAL.spell).items():
            if total is not None:
                group_from(model, cell, shaded, total + 1)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        group_at = {cell: group for group in groups(shaded) for cell in group}
        for cell, total in self.clues.items():
            beside = {group_at[other] for other in around(cell) if other in shaded}
            if cell in shaded:
                yield "a clue is shaded"
            elif total not in (None, sum(map(len, beside))):
                yield "a clue has the wrong total"
