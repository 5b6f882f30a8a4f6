from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.geometry import Cell, Region, around, groups, is_connected
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.puzzle import GridPuzzle
from puzzlelens.solve.vocabulary.connected import connected

AREA = OrUnknown(Number())


@dataclass(frozen=True, kw_only=True)
class Nurikabe(GridPuzzle):
    """Shade some empty cells to form one connected sea, or wall, with no 2x2 block. The white cells that are left form
    islands, which touch at most at their corners. Each island holds exactly one number, which is its area in cells."""

    genre = "nurikabe"
    names = ("Nurikabe", "Islands in the Stream", "Cell Structure")
    answer = Shading()

    clues: Mapping[Cell, int | None] = layer(InCells(AREA))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        sea = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        areas = model.kept(self.clues, AREA.spell)
        owners = defaultdict(list)
        for clue in sorted(self.clues):
            island = {clue: TRUE} | model.flags(self._reach(clue, areas.get(clue))[1:])
            connected(model, island)
            if area := areas.get(clue):
                model.count(island.values(), area)
            for cell, lit in island.items():
                owners[cell].append(lit)
                for other in self.neighbours(cell):
                    model.require(~lit, sea[other], island.get(other, FALSE))
        for cell, lit in sea.items():
            model.exactly_one([lit, *owners[cell]])
        for square in self.squares():
            model.require(*(~sea[cell] for cell in square))
        connected(model, sea)
        return sea

    def _reach(self, clue: Cell, area: int | None) -> list[Cell]:
        """The cells that the clue's island could hold, nearest first."""
        needed = {clue: 1}
        for cell in (found := [clue]):
            for other in self.neighbours(cell) if needed[cell] != area else ():
                if other not in needed and all(at == clue or at not in self.clues for at in (other, *around(other))):
                    needed[other] = needed[cell] + 1
                    found.append(other)
        return found

    def faults(self, sea: Region) -> Iterator[str]:
        if sea.intersection(self.clues):
            yield "a clue is shaded"
        if not is_connected(sea):
            yield "the shaded cells are not connected"
        if any(sea.issuperset(square) for square in self.squares()):
            yield "a 2x2 block is shaded"
        for island in groups(set(self.board()) - sea):
            areas = [self.clues[cell] for cell in island if cell in self.clues]
            if len(areas) != 1:
                yield "an island does not have one clue"
            elif areas[0] not in (None, len(island)):
                yield "an island has the wrong area"
