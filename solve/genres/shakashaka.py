from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, all_cells, around, joined
from puzzlelens.solve.layers import BLOCKED, Drawn, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import NotBlank
from puzzlelens.solve.rules.counts import NeighbourCounts
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.rule import Rule, Setting

TRIANGLES = {"NW": (Sign.TRIANGLE_NW,), "NE": (Sign.TRIANGLE_NE,), "SE": (Sign.TRIANGLE_SE,), "SW": (Sign.TRIANGLE_SW,)}
ROUND_A_CORNER = (
    ((-1, 0), "NW SE SW NE"), ((0, 0), "NE SW NW SE"), ((0, -1), "SE NW NE SW"), ((-1, -1), "SW NE SE NW"),
)  # fmt: skip
"""The cells that meet at a cell's top left corner, clockwise. Each has the triangle whose slant opens a white angle
there, the one whose slant closes it, the one that fills the corner, and the one that stays clear of it."""
QUARTER_TIPS = {"N": ((0, 0), (0, 2)), "E": ((0, 2), (2, 2)), "S": ((2, 2), (2, 0)), "W": ((2, 0), (0, 0))}
"""In half cells. The third tip is the cell's centre."""


class WhiteRectangles(Rule[LetterChoices, Lettered]):
    """Every white area that is left is a rectangle, upright or at 45 degrees."""

    black: Collection[Cell]

    def constrain(self, model: Model, board: Setting, held: LetterChoices) -> None:
        ring = [(step, names.split()) for step, names in ROUND_A_CORNER]
        for row, col in all_cells(board.rows + 1, board.cols + 1):
            _square_angles(model, [_at_corner(held.get(Cell(row + d, col + r)), names) for (d, r), names in ring])

    def faults(self, board: Setting, triangles: Lettered) -> Iterator[str]:
        if not all(map(_is_rectangle, self._white_areas(board, triangles))):
            yield "a white area is no rectangle"

    def _white_areas(self, board: Board, triangles: Lettered) -> Iterator[list[list[Cell]]]:
        """Each as its quarters of cells, and each of those as its three tips."""
        quarters, sharing = {}, defaultdict(list)
        for row, col in set(board.board()).difference(self.black):
            for side, ends in QUARTER_TIPS.items():
                if side not in triangles.get(Cell(row, col), ""):
                    tips = around(Cell(2 * row, 2 * col), [*ends, (1, 1)])
                    name = Cell(sum(tip.row for tip in tips), sum(tip.col for tip in tips))
                    quarters[name] = tips
                    for border in combinations(sorted(tips), 2):
                        sharing[border].append(name)
        for area in joined(quarters, ((names[0], names[-1]) for names in sharing.values())):
            yield [quarters[name] for name in area]


class Shakashaka(GridPuzzle):
    """Shade a right-angled triangle, half of the cell, in some white cells, so that every white area that is left is a
    rectangle, upright or at 45 degrees. A number in a black cell counts the triangles that share an edge with it."""

    genre = "shakashaka"
    names = ("Shakashaka", "Proof of Quilt")
    puzzlink = (Site("shakashaka", question_mark="#"),)
    answer = Drawn(signs=TRIANGLES, words=dict.fromkeys(TRIANGLES, "triangle") | {".": "empty"})

    black: frozenset[Cell] = layer(BLOCKED)
    clues: Mapping[Cell, int] = layer(InCells(Number(0, 4, on=(Sign.BLACK_CELL, Sign.GREY_CELL))))

    def rules(self) -> EntryRules[str]:
        return (
            Write("shade a triangle, half of the cell, in some white cells", tuple(TRIANGLES), ".", self.clued),
            WhiteRectangles(self.clued),
            NeighbourCounts(NotBlank("triangles", "."), self.clues),
        )


class _Quadrant(NamedTuple):
    """What a cell shows at one of its corners. Each field lists the literals that make it so."""

    opens: list[Lit]
    closes: list[Lit]
    white: list[Lit]
    marked: list[Lit]


def _at_corner(options: Mapping[str, Lit] | None, names: list[str]) -> _Quadrant:
    if not options:
        return _Quadrant([], [], [], [TRUE])
    opens, closes, fills, clear = (options[name] for name in names)
    return _Quadrant([opens], [closes], [options["."], clear], [opens, closes, fills])


def _square_angles(model: Model, ring: list[_Quadrant]) -> None:
    """An area is a rectangle just when each of its angles is 90, 180 or 360 degrees."""
    for turn in range(4):
        first, second, third, fourth = ring[turn:] + ring[:turn]
        for slant in first.opens:
            model.require(~slant, *second.closes, *second.white)
            model.require(~slant, *second.closes, *third.closes)
        for slant in third.closes:
            model.require(~slant, *second.opens, *second.white)
            model.require(~slant, *second.opens, *first.opens)
        model.require(*first.marked, *second.marked, *third.marked, *fourth.white)


def _is_rectangle(quarters: list[list[Cell]]) -> bool:
    """Whether they fill their upright bounding box, or their slanted one. A quarter's area is 1."""
    spans = zip(*((row, col, row + col, row - col) for tips in quarters for row, col in tips), strict=True)
    height, width, falling, rising = (max(span) - min(span) for span in spans)
    return len(quarters) in (height * width, falling * rising // 2)
