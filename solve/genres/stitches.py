from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import Lines, Links, Number, Outside, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import Cells, Flags
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.links import Joins, exits, mark_name
from puzzlelens.solve.vocabulary.tracing import beside


class Sewing(NamedTuple):
    stitches: Joins
    ends: Flags


class Ends(Cells[Sewing, Links]):
    def flags(self, board: Board, sewing: Sewing) -> Flags:
        return sewing.ends

    def among(self, board: Board, stitches: Links) -> Region:
        return frozenset(cell for stitch in stitches for cell in stitch)


class DrawStitches(Goal[Sewing, Links]):
    """Draw stitches, each of which joins two adjacent cells across a border between regions. No cell has two."""

    label: Mapping[Cell, int]
    """Of each cell's region."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Sewing:
        stitches = model.flags((one, other) for one, other in board.edges() if self.label[one] != self.label[other])
        return Sewing(stitches, {cell: model.one_of(exits(stitches, cell)) for cell in board.board()})

    def for_answer(self, board: Board, sewing: Sewing) -> Joins:
        return sewing.stitches

    def faults(self, board: Setting, stitches: Links) -> Iterator[str]:
        if any(len({self.label[cell] for cell in stitch if board.holds(cell)}) != 2 for stitch in stitches):
            yield "a stitch does not join two regions"
        if any(len(beside(stitches, cell)) > 1 for cell in board.board()):
            yield "a cell has two stitches"


class OneStitchEach(Rule[Sewing, Links]):
    """Every two regions that share an edge are joined by exactly one stitch."""

    label: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, sewing: Sewing) -> None:
        borders = defaultdict(list)
        for edge in sorted(sewing.stitches):
            borders[frozenset(self.label[cell] for cell in edge)].append(edge)
        for border in borders.values():
            if model.keeps(mark_name(border[0], "border"), border[0][0]):
                model.exactly_one(sewing.stitches[edge] for edge in border)

    def faults(self, board: Setting, stitches: Links) -> Iterator[str]:
        touching, sewn = ([sorted(map(self.label.__getitem__, edge)) for edge in x] for x in (board.edges(), stitches))
        if any(one != other and sewn.count([one, other]) != 1 for one, other in touching):
            yield "two regions are not joined by one stitch"


class Stitches(GridPuzzle):
    """Join every two outlined regions that share an edge by exactly one stitch: a line between two adjacent cells, one
    on each side of their border. No cell has two stitches. A number outside counts the cells of its row or column in
    which a stitch ends."""

    genre = "stitches"
    names = ("Stitches",)
    answer = Lines()
    needs_heading = True

    regions: tuple[Region, ...] = layer(Regions())
    counts: Mapping[Line, int] = layer(Outside(Number(0)))

    def rules(self) -> RuleList[Sewing, Links]:
        label = {cell: index for index, region in enumerate(self.regions) for cell in region}
        return (DrawStitches(label), OneStitchEach(label), LineCounts(Ends("ends of stitches"), self.counts))
