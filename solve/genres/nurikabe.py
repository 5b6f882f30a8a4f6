from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, groups
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import group_from
from puzzlelens.solve.vocabulary.shading import wall, wall_faults

AREA = OrUnknown(Number())


@dataclass(frozen=True, kw_only=True)
class Nurikabe(GridPuzzle):
    """Shade some empty cells to form one connected sea, or wall, with no 2x2 block. The white cells that are left form
    islands, which touch at most at their corners. Each island holds exactly one number, which is its area in cells."""

    genre = "nurikabe"
    names = ("Nurikabe", "Islands in the Stream", "Cell Structure")
    puzzlink = (Site("nurikabe"),)
    answer = Shading()
    state_words: ClassVar[Mapping[str, str]] = {"water": "shaded", "island": "unshaded"}

    clues: Mapping[Cell, int | None] = layer(InCells(AREA))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        sea = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        areas = model.kept(self.clues, AREA.spell)
        owners = defaultdict(list)
        white = {cell: FALSE if cell in self.clues else ~lit for cell, lit in sea.items()}
        shores = Counter(cell for clue in self.clues for cell in around(clue))
        for clue in sorted(self.clues):
            if clue in shores and model.keeps("the clue beside another", clue):
                model.require()
            barred = shores.keys() - {cell for cell in around(clue) if shores[cell] == 1}
            for cell, lit in group_from(model, clue, white, areas.get(clue), barred).items():
                owners[cell].append(lit)
        for cell, lit in sea.items():
            model.exactly_one([lit, *owners[cell]])
        wall(model, self, sea)
        return sea

    def faults(self, sea: Region) -> Iterator[str]:
        if sea.intersection(self.clues):
            yield "a clue is shaded"
        yield from wall_faults(self, sea)
        for island in groups(set(self.board()) - sea):
            areas = [self.clues[cell] for cell in island if cell in self.clues]
            if len(areas) != 1:
                yield "an island does not have one clue"
            elif areas[0] not in (None, len(island)):
                yield "an island has the wrong area"
