from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import CellsWith, InCells, Pointed, Pointer, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Cells, Flags
from puzzlelens.solve.rules.patterns import Connected, NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

POINTER = Pointer()
HOLES = CellsWith("#", (Sign.HOLE,), "holes")
"""They have a field of their own: among arrows, a `#` is a clue that tells nothing."""


@dataclass(frozen=True)
class WhiteAmongHoles(Cells[Flags, Region]):
    holes: Region

    def flags(self, board: Board, shaded: Flags) -> Flags:
        return {cell: FALSE if cell in self.holes else ~lit for cell, lit in shaded.items()}

    def among(self, board: Board, shaded: Region) -> Region:
        return WHITE.among(board, shaded) - self.holes


class WhiteCluesCount(Rule[Flags, Region]):
    """A number with an arrow counts the shaded cells in that direction, unless its own cell is shaded."""

    clues: Mapping[Cell, Pointed]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        counts = {cell: clue.number for cell, clue in model.kept(self.clues, POINTER.spell).items()}
        for cell, count in board.door.each(model, counts):
            model.count((shaded[other] for other in self._ahead(board, cell)), count, when=~shaded[cell])

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        counts = {cell: clue.number for cell, clue in self.clues.items() if cell not in shaded}
        if not board.door.all_met(counts, lambda cell: len(shaded.intersection(self._ahead(board, cell)))):
            yield "a white arrow has the wrong count"

    def _ahead(self, board: Board, cell: Cell) -> Iterator[Cell]:
        return board.ray(cell, self.clues[cell].direction.value)


class YajisanKazusan(GridPuzzle):
    """Shade some cells, no two sharing an edge, so that all the white cells are connected. A number with an arrow that
    stays white counts the shaded cells in that direction. A clue may be shaded, and then it may be true or false."""

    genre = "yajisan-kazusan"
    names = ("Yajisan-Kazusan", "Yajikazu")
    puzzlink = (Site("yajikazu"),)
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    clues: Mapping[Cell, Pointed] = layer(InCells(POINTER))
    holes: frozenset[Cell] = layer(HOLES)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.holes, "holes"),
            WhiteCluesCount(self.clues),
            NoneAdjacent(SHADED),
            Connected(WhiteAmongHoles(WHITE.noun, self.holes) if self.holes else WHITE),
        )
