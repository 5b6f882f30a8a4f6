from collections.abc import Iterator, Mapping
from typing import ClassVar

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import InCells, Number, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags, State
from puzzlelens.solve.rules.counts import SeenCounts
from puzzlelens.solve.rules.patterns import OneOutline
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.sight import in_sight, sees

CAVE = State("cave cells", is_on=False)


class Cave(GridPuzzle):
    """Shade some cells to leave one connected cave that holds every number. All shaded cells connect to the edge of the
    grid. A number counts the cave cells that it sees horizontally and vertically, itself included."""

    genre = "cave"
    names: ClassVar[tuple[str, ...]] = ("Cave", "Corral", "Bag")
    puzzlink = (Site("cave bag corral", question_mark="?"),)
    answer = Shading("XO", ("outside", "inside"))
    default_rule = AnswerRule("contents", symbols={"inside": "O", "outside": "X"})
    state_words: ClassVar[Mapping[str, str]] = dict.fromkeys(("cave", "corral", "bag"), "inside")

    clues: Mapping[Cell, int] = layer(InCells(Number()))

    def rules(self) -> ShadingRules:
        return (Shade(), OneOutline(CAVE), KeptOff(SHADED, self.clues), SeenCounts(CAVE, self.clues))


class SeenAlike(Rule[Flags, Region]):
    """A number counts the cells of its own colour that it sees horizontally and vertically, itself included."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, wall: Flags) -> None:
        colours = CAVE.flags(board, wall), wall
        for cell, count in board.numbers(model, self.clues):
            for flags in colours:
                sees(model, board, cell, flags, count - 1, when=flags[cell])

    def faults(self, board: Setting, wall: Region) -> Iterator[str]:
        cave = CAVE.among(board, wall)
        if not board.door.all_met(self.clues, lambda at: 1 + len(in_sight(board, at, cave if at in cave else wall))):
            yield "a clue sees the wrong number of cells"


class CaveInsideOutside(Cave):
    """A Cave in which a number may be inside or outside the cave. Outside, it counts the shaded cells that it sees."""

    genre = "cave-inside-outside"
    names = ("Cave (Inside+Outside)",)

    def rules(self) -> ShadingRules:
        return (Shade(), OneOutline(CAVE), SeenAlike(self.clues))
