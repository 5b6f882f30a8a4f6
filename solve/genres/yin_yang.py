from collections.abc import Iterator, Mapping
from itertools import pairwise

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups
from puzzlelens.solve.layers import PEARLS, InCells, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import WHITE, Flags, State
from puzzlelens.solve.rules.patterns import No2x2
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import GivenColours, Shade, ShadingRules
from puzzlelens.solve.vocabulary.loop import one_loop


class TwoGroups(Rule[Flags, Region]):
    """All the black circles are connected, horizontally and vertically, and so are all the white ones."""

    def constrain(self, model: Model, board: Setting, black: Flags) -> None:
        rows, columns = board.row_lines(), board.column_lines()
        rim = [*rows[0], *columns[-1], *rows[-1][::-1], *columns[0][::-1]]
        # Take any colour on the rim. The other can't surround it, so has one outline, which meets the rim once at most.
        outer = black[next((cell for cell in rim if black[cell] in (TRUE, FALSE)), rim[0])]
        inner = {cell: model.either(model.both(lit, ~outer), model.both(~lit, outer)) for cell, lit in black.items()}
        one_loop(model, inner, board.rows, board.cols)
        model.at_most_one(model.both(inner[one], ~inner[other]) for one, other in pairwise(rim) if one != other)

    def faults(self, board: Setting, black: Region) -> Iterator[str]:
        if any(len(list(groups(cells))) != 1 for cells in (black, WHITE.among(board, black))):
            yield "a colour is not one group"


class YinYang(GridPuzzle):
    """Put a black or a white circle in every cell. All the black circles are connected, horizontally and vertically,
    and so are all the white ones. No 2x2 block has four circles of the same colour."""

    genre = "yin-yang"
    names = ("Yin-Yang", "Yin and Yang", "Shiromaru-Kuromaru", "Black and White")
    puzzlink = (Site("yinyang"),)
    answer = Shading(words=("black", "white"), sign=Sign.BLACK_CIRCLE, off_sign=Sign.WHITE_CIRCLE)

    givens: Mapping[Cell, str] = layer(InCells(PEARLS))

    def rules(self) -> ShadingRules:
        return (
            Shade("put a black or a white circle in every cell"),
            GivenColours(self.givens, "the given circles stay as they are"),
            No2x2(State("black circles")),
            No2x2(State("white circles", is_on=False)),
            TwoGroups(),
        )
