from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, is_connected
from puzzlelens.solve.layers import InCells, Number, Shading, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.loop import one_loop, reaches_edge
from puzzlelens.solve.vocabulary.sight import in_sight, sees


@dataclass(frozen=True, kw_only=True)
class Cave(GridPuzzle):
    """Shade some cells to leave one connected cave that holds every number. All shaded cells connect to the edge of the
    grid. A number counts the cave cells that it sees horizontally and vertically, itself included."""

    genre = "cave"
    names: ClassVar[tuple[str, ...]] = ("Cave", "Corral", "Bag")
    puzzlink = (Site("cave bag corral"),)
    answer = Shading("XO", ("outside", "inside"))
    default_rule = AnswerRule("contents", symbols={"inside": "O", "outside": "X"})
    state_words: ClassVar[Mapping[str, str]] = dict.fromkeys(("cave", "corral", "bag"), "inside")
    clues_outside: ClassVar[bool] = False

    clues: Mapping[Cell, int] = layer(InCells(Number()))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        clues = model.kept(self.clues)
        cave = {cell: TRUE if cell in clues and not self.clues_outside else model.flag() for cell in self.board()}
        wall = {cell: ~lit for cell, lit in cave.items()}
        one_loop(model, cave, self.rows, self.cols)
        for cell, count in clues.items():
            sees(model, self, cell, cave, count - 1, when=cave[cell])
            if self.clues_outside:
                sees(model, self, cell, wall, count - 1, when=wall[cell])
        return wall

    def faults(self, wall: Region) -> Iterator[str]:
        cave = set(self.board()) - wall
        if not cave or not is_connected(cave):
            yield "the cave is not one group"
        if not reaches_edge(wall, self.rows, self.cols):
            yield "the cave encloses shaded cells"
        for cell, count in self.clues.items():
            if cell in wall and not self.clues_outside:
                yield "a clue is shaded"
            elif 1 + len(in_sight(self, cell, cave if cell in cave else wall)) != count:
                yield "a clue sees the wrong number of cells"


@dataclass(frozen=True, kw_only=True)
class CaveInsideOutside(Cave):
    """A Cave in which a number may be inside or outside the cave. Outside, it counts the shaded cells that it sees."""

    genre = "cave-inside-outside"
    names = ("Cave (Inside+Outside)",)
    clues_outside = True
