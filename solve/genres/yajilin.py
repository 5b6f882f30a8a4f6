from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Edge, Region, groups
from puzzlelens.solve.layers import CellLoop, CellsWith, InCells, Links, Pointed, Pointer, Shapes, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.loop import cell_loop
from puzzlelens.solve.vocabulary.placement import covering, free_shape, placements

POINTER = Pointer(on=(Sign.GREY_CELL,))


@dataclass(frozen=True, kw_only=True)
class Yajilin(GridPuzzle):
    """Blacken some white cells, no two side by side, and draw a single closed loop through all the other white cells.
    A number with an arrow counts the blackened cells in that direction, up to the edge of the grid."""

    genre = "yajilin"
    names: ClassVar[tuple[str, ...]] = ("Yajilin",)
    puzzlink = (Site("yajilin yajirin yajilin/b yajirin/b"),)
    answer = CellLoop(shades_rest=True)

    grey: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL, Sign.BLACK_CELL, Sign.HOLE)))
    clues: Mapping[Cell, Pointed] = layer(InCells(POINTER))

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        loop = cell_loop(model, self, avoiding=self.looks)
        pieces = self._blacken(model, {cell: ~loop.visits[cell] for cell in self.board() if cell not in self.looks})
        for cell, clue in model.kept(self.clues, POINTER.spell).items():
            met = {piece for other in self.ray(cell, clue.direction.value) for piece in pieces.get(other, [])}
            model.count(sorted(met), clue.number)
        return loop.segments

    def _blacken(self, model: Model, black: Mapping[Cell, Lit]) -> Mapping[Cell, list[Lit]]:
        """State the rule for black cells, and give for each cell the pieces on it that an arrow would count."""
        for one, other in self.edges():
            model.require(~black.get(one, FALSE), ~black.get(other, FALSE))
        return {cell: [lit] for cell, lit in black.items()}

    def faults(self, loop: Links) -> Iterator[str]:
        visited = {cell for link in loop for cell in link}
        if visited & self.looks.keys():
            yield "the loop enters a grey cell"
        pieces = list(groups(set(self.board()) - visited - self.looks.keys()))
        yield from self._piece_faults(pieces)
        piece_at = {cell: piece for piece in pieces for cell in piece}
        for cell, (count, direction) in self.clues.items():
            if len({piece_at[other] for other in self.ray(cell, direction.value) if other in piece_at}) != count:
                yield "an arrow has the wrong count"

    def _piece_faults(self, pieces: list[Region]) -> Iterator[str]:
        if any(len(piece) > 1 for piece in pieces):
            yield "black cells touch"


@dataclass(frozen=True, kw_only=True)
class YajilinShapes(Yajilin):
    """A Yajilin whose blackened cells form some of the given shapes, each once at most, turned or reflected. Shapes do
    not touch, even diagonally. A number counts the shapes in the direction of its arrow."""

    genre = "yajilin-shapes"
    names = ("Yajilin-Shapes",)

    shapes: tuple[Region, ...] = layer(Shapes())

    def _blacken(self, model: Model, black: Mapping[Cell, Lit]) -> Mapping[Cell, list[Lit]]:
        stock = Counter(map(free_shape, self.shapes))
        placed: dict[Lit, list[Cell]] = {}
        for times, options in zip(stock.values(), placements(model, stock, black.keys()), strict=True):
            model.count(options, 0, times)
            placed |= options
        cover = covering(placed)
        for cell, lit in black.items():
            model.exactly_one([~lit, *cover[cell]])
        for square in self.squares():
            model.at_most_one(sorted({piece for cell in square for piece in cover[cell]}))
        return cover

    def _piece_faults(self, pieces: list[Region]) -> Iterator[str]:
        if Counter(map(free_shape, pieces)) - Counter(map(free_shape, self.shapes)):
            yield "a shape is not in the list, or is used twice"
        if len(list(groups((cell for piece in pieces for cell in piece), RING))) < len(pieces):
            yield "shapes touch at a corner"
