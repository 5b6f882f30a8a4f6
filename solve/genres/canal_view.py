from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.shading import wall, wall_faults
from puzzlelens.solve.vocabulary.sight import in_sight, sees

SEEN = OrUnknown(Number(0))


@dataclass(frozen=True, kw_only=True)
class CanalView(GridPuzzle):
    """Shade some empty cells to form one connected canal with no 2x2 block. A number counts the shaded cells that it
    sees in straight lines, horizontally and vertically, as far as an unshaded cell or the edge."""

    genre = "canal-view"
    names = ("Canal View",)
    puzzlink = (Site("canal"),)
    answer = Shading()
    state_words: ClassVar[Mapping[str, str]] = {"water": "shaded"}

    clues: Mapping[Cell, int | None] = layer(InCells(SEEN))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        for cell, count in model.kept(self.clues, SEEN.spell).items():
            if count is not None:
                sees(model, self, cell, shaded, count)
        wall(model, self, shaded)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from wall_faults(self, shaded)
        if shaded.intersection(self.clues):
            yield "a clue is shaded"
        if any(count not in (None, len(in_sight(self, cell, shaded))) for cell, count in self.clues.items()):
            yield "a clue sees the wrong number of cells"
