from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import ClassVar

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, groups
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.connected import group_from

AREA = OrUnknown(Number())


class Islands(Rule[Flags, Region]):
    """Each connected group of white cells, an island, holds exactly one number, which is its area."""

    clues: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, sea: Flags) -> None:
        areas = model.kept(self.clues, spelt)
        owners = defaultdict(list)
        white = {cell: FALSE if cell in self.clues else ~lit for cell, lit in sea.items()}
        shores = Counter(cell for clue in self.clues for cell in around(clue))
        for clue in sorted(self.clues):
            if clue in shores and model.keeps("the clue beside another", clue):
                model.require()
            barred = shores.keys() - {cell for cell in around(clue) if shores[cell] == 1}
            for area, is_true in board.door.choice(model, areas.get(clue)).items():
                with model.only_if(is_true):
                    model.require(FALSE if area == 0 else TRUE)
                    island = group_from(model, clue, white, area, barred)
                for cell, lit in island.items():
                    owners[cell].append(model.both(lit, is_true))
        for cell, lit in sea.items():
            model.exactly_one([lit, *owners[cell]])

    def faults(self, board: Setting, sea: Region) -> Iterator[str]:
        for island in groups(WHITE.among(board, sea)):
            areas = [self.clues[cell] for cell in island if cell in self.clues]
            if len(areas) != 1:
                yield "an island does not have one clue"
            elif not board.door.accepts(areas[0], len(island).__eq__):
                yield "an island has the wrong area"


class Nurikabe(GridPuzzle):
    """Shade some empty cells to form one connected sea, or wall, with no 2x2 block. The white cells that are left form
    islands, which touch at most at their corners. Each island holds exactly one number, which is its area in cells."""

    genre = "nurikabe"
    names = ("Nurikabe", "Islands in the Stream", "Cell Structure")
    puzzlink = (Site("nurikabe"),)
    answer = Shading()
    state_words: ClassVar[Mapping[str, str]] = {"water": "shaded", "island": "unshaded"}

    clues: Mapping[Cell, int | None] = layer(InCells(AREA))

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.clues), Islands(self.clues), Connected(SHADED), No2x2(SHADED))
