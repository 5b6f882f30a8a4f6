from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, groups
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.connected import group_from

TOTAL = OrUnknown(Number(0, on=(Sign.WHITE_CIRCLE,)))


class GroupTotals(Rule[Flags, Region]):
    """A number is the total count of cells in the connected groups of shaded cells that share an edge with it."""

    clues: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        for cell, total in board.numbers(model, self.clues):
            group_from(model, cell, shaded, total + 1)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        group_at = {cell: group for group in groups(shaded) for cell in group}

        def total(cell: Cell) -> int:
            return sum(map(len, {group_at[other] for other in around(cell) if other in shaded}))

        if not board.door.all_met(self.clues, total):
            yield "a clue has the wrong total"


class Kurotto(GridPuzzle):
    """Shade some cells that have no circle. A number in a circle is the total count of cells in the connected groups of
    shaded cells that share an edge with it. An empty circle may have any total."""

    genre = "kurotto"
    names = ("Kurotto",)
    puzzlink = (Site("kurotto"),)
    answer = Shading()

    clues: Mapping[Cell, int | None] = layer(InCells(TOTAL))

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.clues, "circles"), GroupTotals(self.clues))
