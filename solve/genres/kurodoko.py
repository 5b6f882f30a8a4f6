from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import scattered
from puzzlelens.solve.vocabulary.shading import scatter_faults
from puzzlelens.solve.vocabulary.sight import in_sight, sees

SEEN = OrUnknown(Number())


@dataclass(frozen=True, kw_only=True)
class Kurodoko(GridPuzzle):
    """Shade some empty cells, no two sharing an edge, so that all the white cells are connected. A number counts the
    white cells that it sees horizontally and vertically, itself included, as far as a shaded cell or the edge."""

    genre = "kurodoko"
    names = ("Kurodoko", "Kuromasu", "Where is Black Cells", "Range")
    puzzlink = (Site("kurodoko"),)
    answer = Shading()

    clues: Mapping[Cell, int | None] = layer(InCells(SEEN))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        shaded = {cell: FALSE if cell in self.clues else model.flag() for cell in self.board()}
        white = {cell: ~lit for cell, lit in shaded.items()}
        for cell, count in model.kept(self.clues, SEEN.spell).items():
            if count:
                sees(model, self, cell, white, count - 1)
        scattered(model, self, shaded)
        return shaded

    def faults(self, shaded: Region) -> Iterator[str]:
        yield from scatter_faults(self, shaded)
        white = set(self.board()) - shaded
        for cell, count in self.clues.items():
            if cell in shaded:
                yield "a clue is shaded"
            elif count not in (None, 1 + len(in_sight(self, cell, white))):
                yield "a clue sees the wrong number of cells"
