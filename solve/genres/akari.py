from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Objects, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import NeighbourCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.sight import in_sight, stretches

BULBS = State("bulbs")


class BulbsApart(Rule[Flags, Region]):
    """No two bulbs light each other. A bulb lights its row and column as far as a black cell."""

    black: Collection[Cell]

    def constrain(self, model: Model, board: Setting, bulb: Flags) -> None:
        for stretch in stretches(board.lines(), bulb.keys() - self.black):
            model.at_most_one(bulb[cell] for cell in stretch)

    def faults(self, board: Setting, bulbs: Region) -> Iterator[str]:
        white = set(board.board()).difference(self.black)
        if any(bulbs.intersection(in_sight(board, bulb, white)) for bulb in bulbs):
            yield "a bulb lights another"


class AllLit(Rule[Flags, Region]):
    """Every white cell is lit by a bulb in its row or column, with no black cell between."""

    black: Collection[Cell]

    def constrain(self, model: Model, board: Setting, bulb: Flags) -> None:
        lit_by = defaultdict(list)
        for stretch in stretches(board.lines(), bulb.keys() - self.black):
            has_bulb = model.both_any(TRUE, [bulb[cell] for cell in stretch])
            for cell in stretch:
                lit_by[cell].append(has_bulb)
        for across_or_down in lit_by.values():
            model.require(*across_or_down)

    def faults(self, board: Setting, bulbs: Region) -> Iterator[str]:
        white = set(board.board()).difference(self.black)
        if white.difference(bulbs, *(in_sight(board, bulb, white) for bulb in bulbs)):
            yield "a cell is unlit"


class Akari(GridPuzzle):
    """Place light bulbs in some white cells so that every white cell is lit. A bulb lights its row and column as far as
    a black cell, and no two bulbs light each other. A number in a black cell counts the bulbs beside it."""

    genre = "akari"
    names = ("Akari", "Light Up")
    puzzlink = (Site("akari lightup bijutsukan", question_mark="#"),)
    answer = Objects("*.", ("bulb", "empty"), Sign.BULB)

    black: frozenset[Cell] = layer(BLOCKED)
    clues: Mapping[Cell, int] = layer(InCells(Number(0, 4, on=(Sign.BLACK_CELL, Sign.GREY_CELL))))

    def rules(self) -> ShadingRules:
        return (
            Shade("place light bulbs in some cells"),
            KeptOff(BULBS, self.clued, "black cells"),
            BulbsApart(self.clued),
            AllLit(self.clued),
            NeighbourCounts(BULBS, self.clues),
        )
