from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Grid, Region, is_connected
from puzzlelens.solve.layers import CellsWith, Division, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.placement import free_shape, tiled
from puzzlelens.solve.vocabulary.twins import twin_regions


@dataclass(frozen=True, kw_only=True)
class DoubleChoco(GridPuzzle):
    """Divide the grid into regions, each of one white and one grey group of cells that have the same shape, turned or
    reflected. A number is the area of its group."""

    genre = "double-choco"
    names = ("Double Choco",)
    puzzlink = (Site("dbchoco", holds="grey clues", question_mark="."),)
    answer = Division()
    default_rule = AnswerRule("contents", "dots", last_digit=True)
    code_word = "group"

    clues: Mapping[Cell, int] = layer(InCells(Number()))
    grey: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL,), "shaded", required=True))

    def constrain(self, model: Model) -> dict[Edge, Lit]:
        white = frozenset(self.board()) - self.grey
        clues = model.kept(self.clues)
        regions = twin_regions(model, white, self.grey, clues) if len(white) == len(self.grey) else []
        return tiled(model, self, self.board(), {model.flag(): region for region in regions})

    def faults(self, regions: tuple[Region, ...]) -> Iterator[str]:
        for region in regions:
            white, grey = region - self.grey, region & self.grey
            if not (white and grey and is_connected(white) and is_connected(grey)):
                yield "a region is not one white group beside one grey group"
            elif free_shape(white) != free_shape(grey):
                yield "a region's groups differ in shape"
            elif any(self.clues.get(cell, len(grey)) != len(grey) for cell in region):
                yield "a clue's group has the wrong area"

    def code_cells(self, solution: Grid) -> Grid:
        areas = {cell: len(region) // 2 for region in self.answer.value(solution) for cell in region}
        return self.grid_of(lambda cell: str(areas[cell]))
