from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, groups
from puzzlelens.solve.layers import InCells, Number, OrUnknown, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.patterns import Connected, No2x2, NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.connected import group_from

SIZE = OrUnknown(Number(on=(Sign.BLACK_CELL, Sign.GREY_CELL)))
DIAGONAL_STEPS = RING[1::2]


class DiagonalGroupSizes(Rule[Flags, Region]):
    """A number counts the shaded cells that are linked to it from corner to corner, itself included."""

    clues: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        chequered = [{_turned(cell): lit for cell, lit in shaded.items() if sum(cell) % 2 == odd} for odd in (0, 1)]
        for clue, size in board.numbers(model, self.clues):
            model.require(TRUE if size else FALSE)
            group_from(model, _turned(clue), chequered[sum(clue) % 2], size)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        def size(clue: Cell) -> int:
            return len(next(group for group in groups(shaded | {clue}, DIAGONAL_STEPS) if clue in group))

        if not board.door.all_met(self.clues, size):
            yield "a group has the wrong size"


def _turned(cell: Cell) -> Cell:
    """Its place among the cells of its chessboard colour, turned so that diagonal neighbours share a side."""
    return Cell((cell.row + cell.col) // 2, (cell.row - cell.col) // 2)


class Aquapelago(GridPuzzle):
    """Shade some cells, no two sharing an edge, so that the white cells are all connected and fill no 2x2 block. Every
    clue is shaded. A number is the size of its group of shaded cells, which are linked from corner to corner."""

    genre = "aquapelago"
    names = ("Aquapelago",)
    puzzlink = (Site("aquapelago"),)
    answer = Shading(sign=Sign.GREY_CELL)
    needs_heading = True

    clues: Mapping[Cell, int | None] = layer(InCells(SIZE))

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(WHITE, self.clues),
            DiagonalGroupSizes(self.clues),
            NoneAdjacent(SHADED),
            Connected(WHITE),
            No2x2(WHITE),
        )
