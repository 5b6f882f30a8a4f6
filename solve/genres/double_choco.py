from collections.abc import Iterator, Mapping

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Grid, Region, is_connected
from puzzlelens.solve.layers import CellsWith, Division, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.divisions import DivisionRules, Pieces
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.placement import free_shape, tiled
from puzzlelens.solve.vocabulary.twins import twin_regions


class DivideIntoTwins(Goal[Joins, Pieces]):
    """Divide the grid into regions, each of one white and one grey group of the same shape, turned or reflected."""

    grey: Region
    clues: Mapping[Cell, int]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        white = frozenset(board.board()) - self.grey
        clues = model.kept(self.clues) if board.has(GroupAreas) else {}
        exact = board.door.exact(clues)
        regions = twin_regions(model, white, self.grey, exact) if len(white) == len(self.grey) else []
        placed = {model.flag(): region for region in regions}
        for cell, area in board.door.each(model, {cell: area for cell, area in clues.items() if cell not in exact}):
            model.require(*(lit for lit, region in placed.items() if len(region) == 2 * area and cell in region))
        return tiled(model, board, board.board(), placed)

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for region in regions:
            white, grey = region - self.grey, region & self.grey
            if not (white and grey and is_connected(white) and is_connected(grey)):
                yield "a region is not one white group beside one grey group"
            elif free_shape(white) != free_shape(grey):
                yield "a region's groups differ in shape"


class GroupAreas(Clause[Joins, Pieces]):
    """A number is the area of its group of one colour."""

    clues: Mapping[Cell, int]

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        areas = {cell: len(region) // 2 for region in regions for cell in region}
        if not board.door.all_met(self.clues, areas.__getitem__):
            yield "a clue's group has the wrong area"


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

    def code_cells(self, solution: Grid) -> Grid:
        areas = {cell: len(region) // 2 for region in self.answer.value(solution) for cell in region}
        return self.grid_of(lambda cell: str(areas[cell]))

    def rules(self) -> DivisionRules:
        return (DivideIntoTwins(self.grey, self.clues), GroupAreas(self.clues))
