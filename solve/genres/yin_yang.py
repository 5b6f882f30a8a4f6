from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups
from puzzlelens.solve.layers import PEARLS, InCells, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.loop import one_loop
from puzzlelens.solve.vocabulary.shading import no_square


@dataclass(frozen=True, kw_only=True)
class YinYang(GridPuzzle):
    """Put a black or a white circle in every cell. All the black circles are connected, horizontally and vertically,
    and so are all the white ones. No 2x2 block has four circles of the same colour."""

    genre = "yin-yang"
    names = ("Yin-Yang", "Yin and Yang", "Shiromaru-Kuromaru", "Black and White")
    puzzlink = (Site("yinyang"),)
    answer = Shading(words=("black", "white"), sign=Sign.BLACK_CIRCLE, off_sign=Sign.WHITE_CIRCLE)

    givens: Mapping[Cell, str] = layer(InCells(PEARLS))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        givens = {cell: TRUE if colour == "B" else FALSE for cell, colour in model.kept(self.givens).items()}
        black = {cell: givens[cell] if cell in givens else model.flag() for cell in self.board()}
        no_square(model, self, black)
        no_square(model, self, {cell: ~lit for cell, lit in black.items()})
        rows, columns = self.row_lines(), self.column_lines()
        rim = [*rows[0], *columns[-1], *rows[-1][::-1], *columns[0][::-1]]
        # Take any colour on the rim. The other can't surround it, so has one outline, which meets the rim once at most.
        outer = black[next((cell for cell in rim if cell in givens), rim[0])]
        inner = {cell: model.either(model.both(lit, ~outer), model.both(~lit, outer)) for cell, lit in black.items()}
        one_loop(model, inner, self.rows, self.cols)
        model.at_most_one(model.both(inner[one], ~inner[other]) for one, other in pairwise(rim) if one != other)
        return black

    def faults(self, black: Region) -> Iterator[str]:
        if any((cell in black) != (colour == "B") for cell, colour in self.givens.items()):
            yield "a given circle is changed"
        if any(len(list(groups(cells))) != 1 for cells in (black, set(self.board()) - black)):
            yield "a colour is not one group"
        if any(len(black.intersection(square)) in (0, 4) for square in self.squares()):
            yield "a 2x2 block is of one colour"
