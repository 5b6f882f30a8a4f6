from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, is_connected
from puzzlelens.solve.layers import InCells, Number, Regions, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import connected
from puzzlelens.solve.vocabulary.shading import region_count_faults, region_counts
from puzzlelens.solve.vocabulary.sight import stretches

LONGEST_RUN = 3


@dataclass(frozen=True, kw_only=True)
class Aqre(GridPuzzle):
    """Shade some cells to form one connected area. A number counts the shaded cells in its outlined region. No row or
    column has four consecutive shaded cells, or four consecutive unshaded cells."""

    genre = "aqre"
    names = ("Aqre",)
    puzzlink = (Site("aqre"),)
    answer = Shading()

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(0)))

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = model.flags(self.board())
        counts = model.kept(self.clues)
        region_counts(model, self.regions, shaded, counts)
        for line in self.lines():
            for start in range(len(line) - LONGEST_RUN):
                run = [shaded[cell] for cell in line[start : start + LONGEST_RUN + 1]]
                model.require(*run)
                model.require(*(~lit for lit in run))
        connected(model, shaded)
        counted = frozenset().union(*(region for region in self.regions if not region.isdisjoint(counts)))
        for lines in (self.row_lines(), self.column_lines()):
            _tally(model, [[shaded[cell] for cell in run] for run in stretches(lines, counted)], sum(counts.values()))
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from region_count_faults(self.regions, shaded, self.clues)
        if not is_connected(shaded):
            yield "the shaded cells are not connected"
        if any(len(list(run)) > LONGEST_RUN for line in self.lines() for _, run in groupby(line, shaded.__contains__)):
            yield "four cells in a line are of one colour"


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
