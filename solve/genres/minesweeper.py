from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around
from puzzlelens.solve.layers import BLOCKED, Count, InCells, Number, Objects, OrUnknown, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site

NEAR = OrUnknown(Number(0, 8))


@dataclass(frozen=True, kw_only=True)
class Minesweeper(GridPuzzle):
    """Place mines in some empty cells, at most one in each. A number counts the mines in the eight cells around it,
    diagonal neighbours included. The total number of mines may be given."""

    genre = "minesweeper"
    names = ("Minesweeper", "Mines", "Minefield")
    puzzlink = (Site("mines"),)
    answer = Objects(words=("mine", "empty"), sign=Sign.MINE)

    clues: Mapping[Cell, int | None] = layer(InCells(NEAR))
    mines: int = layer(Count("mines", Sign.MINE))
    holes: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        mine = model.flags(cell for cell in self.board() if cell not in self.looks)
        for cell, count in model.kept(self.clues, NEAR.spell).items():
            if count is not None:
                model.count((mine[other] for other in around(cell, RING) if other in mine), count)
        if self.mines and model.keeps(f"the total of {self.mines} mines"):
            model.count(mine.values(), self.mines)
        return mine

    def faults(self, mines: Region) -> Iterator[str]:
        if mines.intersection(self.looks):
            yield "a mine is not in an empty cell"
        if any(count not in (None, len(mines.intersection(around(cell, RING)))) for cell, count in self.clues.items()):
            yield "a clue has the wrong number of mines"
        if self.mines not in (0, len(mines)):
            yield "the total is wrong"
