from collections.abc import Mapping

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.counts import RegionCounts
from puzzlelens.solve.rules.patterns import Connected, NoLongRuns
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.rules.shading import Shade, ShadingRules
from puzzlelens.solve.vocabulary.sight import stretches

LONGEST_RUN = 3


class TalliedCounts(RegionCounts[Flags, Region]):
    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        super().constrain(model, board, shaded)
        counts = board.door.exact(model.kept(self.clues))
        counted = frozenset().union(*map(self.region_at, counts))
        for lines in (board.row_lines(), board.column_lines()) if board.has(NoLongRuns) else ():
            _tally(model, [[shaded[cell] for cell in run] for run in stretches(lines, counted)], sum(counts.values()))


class Aqre(GridPuzzle):
    """Shade some cells to form one connected area. A number counts the shaded cells in its outlined region. No row or
    column has four consecutive shaded cells, or four consecutive unshaded cells."""

    genre = "aqre"
    names = ("Aqre",)
    puzzlink = (Site("aqre", question_mark="?"),)
    answer = Shading()

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0)))

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            TalliedCounts(SHADED, self.regions, self.clues),
            NoLongRuns((SHADED, WHITE), LONGEST_RUN + 1),
            Connected(SHADED),
        )


def _tally(model: Model, lines: list[list[Lit]], total: int) -> None:
    """Implied. But search alone never learns that a total near three quarters leaves each block of four no choice."""
    size = LONGEST_RUN + 1
    terms = []
    for block in (line[start : start + size] for line in lines for start in range(0, len(line), size)):
        if len(block) == size:
            count = model.number(model.choice(range(1, size)))
            model.total([(count, -1), *((lit, 1) for lit in block)], 0)
            block = [count]
        terms += [(term, 1) for term in block]
    model.total(terms, total)
