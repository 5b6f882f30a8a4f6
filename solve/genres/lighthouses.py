from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Region
from puzzlelens.solve.layers import CellsWith, Count, Flag, InCells, Number, Objects, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import OWN_BLOCK, Total
from puzzlelens.solve.rules.patterns import NoneTouching
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

SHIPS = State("ships")
DARK = (Sign.BLACK_CELL, Sign.GREY_CELL)
"""No circle: booklets print the ships as circles too, and their solutions would be taken for puzzles."""


class ShipsInLine(Rule[Flags, Region]):
    """A number counts all the ships in its row and column, whatever lies between."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, ship: Flags) -> None:
        for clue, count in board.numbers(model, self.clues):
            model.count((ship[cell] for step in SIDES for cell in board.ray(clue, step)), count)

    def faults(self, board: Setting, ships: Region) -> Iterator[str]:
        if not board.door.all_met(self.clues, lambda clue: sum(_are_in_line(clue, ship) for ship in ships)):
            yield "a lighthouse sees the wrong number of ships"


class AllSeen(Rule[Flags, Region]):
    """Every ship is in the row or column of a lighthouse."""

    lighthouses: Collection[Cell]

    def constrain(self, model: Model, board: Setting, ship: Flags) -> None:
        seen = {cell for lighthouse in self.lighthouses for step in SIDES for cell in board.ray(lighthouse, step)}
        model.require_all((~lit for cell, lit in ship.items() if cell not in seen), when=TRUE)

    def faults(self, board: Setting, ships: Region) -> Iterator[str]:
        if not all(any(_are_in_line(lighthouse, ship) for lighthouse in self.lighthouses) for ship in ships):
            yield "a ship is not seen"


def _are_in_line(one: Cell, other: Cell) -> bool:
    return (one.row == other.row) != (one.col == other.col)


class Lighthouses(GridPuzzle):
    """Place ships of one cell each in the grid. The numbered cells and the black ones are lighthouses. Ships touch
    neither each other nor a lighthouse, even diagonally. A number counts all the ships in its row and column, whatever
    lies between. The total number of ships may be given."""

    genre = "lighthouses"
    names = ("Lighthouses", "Leuchttürme")
    answer = Objects(words=("ship", "water"), sign=Sign.BLACK_CIRCLE)
    needs_heading = True

    unnumbered: frozenset[Cell] = layer(CellsWith("#", DARK))
    clues: Mapping[Cell, int] = layer(InCells(Number(0, on=DARK)))
    ships: int = layer(Count("ships", Sign.BLACK_CIRCLE))
    all_seen: bool = layer(Flag("all_seen", "Every ship is seen by a lighthouse", when_unsaid=False))

    def rules(self) -> ShadingRules:
        shore = {cell for lighthouse in self.clued for cell in self.neighbours(lighthouse, OWN_BLOCK)}
        return (
            Shade("place ships in some cells"),
            KeptOff(SHIPS, shore, "lighthouses or the cells around them"),
            NoneTouching(SHIPS),
            ShipsInLine(self.clues),
            *[AllSeen(self.clued)] * self.all_seen,
            *[Total(SHIPS, self.ships)] * bool(self.ships),
        )
