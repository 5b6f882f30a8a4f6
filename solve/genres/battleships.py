from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Line, Region, all_cells, around
from puzzlelens.solve.layers import InCells, Number, Objects, Outside, Shapes, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import ShadingRules
from puzzlelens.solve.rules.shapes import PlaceShapes, ShapesApart

N, E, S, W = SIDES
PARTS = Symbols({
    "~": (Sign.WAVES, Sign.CROSS, Sign.GREY_CELL), "O": (Sign.BLACK_CIRCLE, Sign.GREY_CIRCLE),
    "+": (Sign.BLACK_SQUARE, Sign.GREY_SQUARE, Sign.BLACK_CELL),
    "<": (Sign.SHIP_LEFT,), ">": (Sign.SHIP_RIGHT,), "^": (Sign.SHIP_TOP,), "v": (Sign.SHIP_BOTTOM,),
})  # fmt: skip
GOES_ON = {"O": None, "<": E, ">": W, "^": S, "v": N}
USUAL_FLEET = tuple(frozenset(all_cells(1, length)) for length in (4, 3, 3, 2, 2, 2, 1, 1, 1, 1))


class GivenParts(Rule[Flags, Region]):
    """The given segments of ships stay as they are, and no ship lies on a cell with waves."""

    parts: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, ship: Flags) -> None:
        for cell, part in model.kept(self.parts).items():
            model.require(~ship[cell] if part == "~" else ship[cell])
            beside = [ship.get(other, FALSE) for other in around(cell)]
            if part == "+":
                model.count(beside, 2, 4)
            elif part != "~":
                for step, lit in zip(SIDES, beside, strict=True):
                    model.require(lit if step == GOES_ON[part] else ~lit)

    def faults(self, board: Setting, ships: Region) -> Iterator[str]:
        for cell, part in self.parts.items():
            ends = "".join(end for end, other in zip("v<^>", around(cell), strict=True) if other in ships)
            if part != ("~" if cell not in ships else "+" if len(ends) > 1 else ends or "O"):
                yield "a given cell is changed"


class Battleships(GridPuzzle):
    """Place the given fleet in the grid, each ship horizontally or vertically. Ships do not touch each other, even
    diagonally. A number outside counts the ship segments in its row or column. Some segments may be given, and no ship
    lies on a cell with waves, which is water."""

    genre = "battleships"
    names = ("Battleships", "Battleship", "Battleships Classic", "Bimaru", "Solitaire Battleships", "Yubotu")
    puzzlink = (Site("battleship"),)
    answer = Objects(words=("ship", "water"), sign=Sign.BLACK_SQUARE)

    counts: Mapping[Line, int] = layer(Outside(Number(0)))
    parts: Mapping[Cell, str] = layer(InCells(PARTS))
    fleet: tuple[Region, ...] = layer(Shapes(fleet=True, usual=USUAL_FLEET))

    def rules(self) -> ShadingRules:
        return (
            PlaceShapes(self.fleet),
            ShapesApart(),
            LineCounts(State("ship segments"), self.counts),
            GivenParts(self.parts),
        )
