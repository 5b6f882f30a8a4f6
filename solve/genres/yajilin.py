from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import RING, Cell, Region, groups
from puzzlelens.solve.layers import CellLoop, CellsWith, InCells, Links, Pointed, Pointer, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, OffLoop
from puzzlelens.solve.rules.loops import DrawLoop, LoopAvoids, LoopRules
from puzzlelens.solve.rules.patterns import NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.loop import Loop
from puzzlelens.solve.vocabulary.placement import covering, placements, shapes_in, stock_of

POINTER = Pointer(on=(Sign.GREY_CELL,))


class CountsAhead(Rule[Loop, Links]):
    """The white cells that the loop misses are blackened, and a number with an arrow counts those in that direction."""

    black: OffLoop
    clues: Mapping[Cell, Pointed]

    def pieces(self, model: Model, board: Setting, black: Flags) -> Mapping[Cell, list[Lit]]:
        """For each cell, the pieces that may lie on it."""
        return {cell: [lit] for cell, lit in black.items()}

    def pieces_in(self, black: Region) -> Iterable[Region]:
        return (frozenset([cell]) for cell in black)

    def constrain(self, model: Model, board: Setting, loop: Loop) -> None:
        pieces = self.pieces(model, board, self.black.flags(board, loop))
        counts = {cell: clue.number for cell, clue in model.kept(self.clues, POINTER.spell).items()}
        for cell, count in board.door.each(model, counts):
            model.count(sorted({piece for other in self._ahead(board, cell) for piece in pieces[other]}), count)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        piece_at = {cell: piece for piece in self.pieces_in(self.black.among(board, loop)) for cell in piece}
        for cell, clue in self.clues.items():
            met = {piece_at[other] for other in self._ahead(board, cell) if other in piece_at}
            if not board.door.accepts(clue.number, len(met).__eq__):
                yield "an arrow has the wrong count"

    def _ahead(self, board: Board, cell: Cell) -> Iterator[Cell]:
        return board.ray(cell, self.clues[cell].direction.value)


class Yajilin(GridPuzzle):
    """Blacken some white cells, no two side by side, and draw a single closed loop through all the other white cells.
    A number with an arrow counts the blackened cells in that direction, up to the edge of the grid."""

    genre = "yajilin"
    names: ClassVar[tuple[str, ...]] = ("Yajilin",)
    puzzlink = (Site("yajilin yajirin yajilin/b yajirin/b"),)
    answer = CellLoop(shades_rest=True)

    grey: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL, Sign.BLACK_CELL, Sign.HOLE)))
    clues: Mapping[Cell, Pointed] = layer(InCells(POINTER))

    def rules(self) -> LoopRules:
        black = OffLoop("blackened cells", self.clued)
        return (DrawLoop(), LoopAvoids(self.clued, "grey cell"), NoneAdjacent(black), CountsAhead(black, self.clues))


class ShapesAhead(CountsAhead):
    """The white cells that the loop misses form some of the given shapes, each once at most, which do not touch even
    diagonally. A number with an arrow counts the shapes in that direction."""

    shapes: Sequence[Region]

    def pieces(self, model: Model, board: Setting, black: Flags) -> Mapping[Cell, list[Lit]]:
        stock, room = stock_of(self.shapes), {cell for cell, lit in black.items() if lit != FALSE}
        placed: dict[Lit, list[Cell]] = {}
        for times, options in zip(stock.values(), placements(model, stock, room), strict=True):
            model.count(options, 0, times)
            placed |= options
        cover = covering(placed)
        for cell, lit in black.items():
            model.exactly_one([~lit, *cover[cell]])
        for square in board.squares():
            model.at_most_one(sorted({piece for cell in square for piece in cover[cell]}))
        return cover

    def pieces_in(self, black: Region) -> Iterable[Region]:
        return groups(black)

    def faults(self, board: Setting, loop: Links) -> Iterator[str]:
        black = self.black.among(board, loop)
        if shapes_in(black) - stock_of(self.shapes):
            yield "a shape is not in the list, or is used twice"
        if set(groups(black, RING)) != set(groups(black)):
            yield "shapes touch at a corner"
        yield from super().faults(board, loop)


class YajilinShapes(Yajilin):
    """A Yajilin whose blackened cells form some of the given shapes, each once at most, turned or reflected. Shapes do
    not touch, even diagonally. A number counts the shapes in the direction of its arrow."""

    genre = "yajilin-shapes"
    names = ("Yajilin-Shapes",)

    shapes: tuple[Region, ...] = layer(Shapes())

    def rules(self) -> LoopRules:
        black = OffLoop("blackened cells", self.clued)
        return (DrawLoop(), LoopAvoids(self.clued, "grey cell"), ShapesAhead(black, self.clues, self.shapes))
