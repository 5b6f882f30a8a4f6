"""What was seen of one grid, as plain data with no pixels. The readers, the ledger and the checks see nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Side
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.board import BoardOdds
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import LIKELY
from puzzlelens.vision.tolerances import MOSTLY, NEAR_CENTRE


class Detail(Flag):
    """The closer looks that a reading may ask for. Each costs time, so a genre asks only for those that it needs."""

    NONE = 0
    EVERY_MARK = auto()
    """All that the ledger must account for: the near margin, and the ink."""
    SMALL_TYPE = auto()
    CAGE_SUMS = auto()
    """Like SMALL_TYPE, but only if the grid has a cage."""
    OUTER_MARGIN = auto()
    LISTS = auto()
    CODED_LISTS = auto()
    """Lists that may have letters."""
    CORNER_TEXT = auto()
    CORNER_LISTS = auto()
    INSET_LINES = auto()
    STROKES = auto()


class InkPatch(NamedTuple):
    """A connected piece of ink other than the grid's ruling. No net is involved, so it finds marks of any kind."""

    box: Box
    weight: float
    """Its contrast, as a share of that of the figure's print."""

    @property
    def size(self) -> float:
        return max(self.box.width, self.box.height)

    @property
    def is_central(self) -> bool:
        """Whether it stands in the middle of a cell, clear of its sides."""
        return self.size < MOSTLY and all(abs(along % 1 - 0.5) < NEAR_CENTRE for along in self.box.centre)


@dataclass(frozen=True, eq=False, kw_only=True)
class Observation:
    """All that was seen of a grid. Places are in cells from its top left corner.

    A field that a `Detail` fills is empty unless that detail was asked for.
    """

    lattice: Lattice
    """In the page's pixels."""
    board: BoardOdds
    borders: dict[Edge, float]
    """The odds that each inner line is a heavy one."""
    heavier: dict[Edge, float]
    """The same odds, judged only by how much ink each line has."""
    tints: Floats
    """Each cell's ground, as (row, col, channel): RGB where the page has colour, else grey."""
    ink_shares: Floats
    """For each cell, the share of the light that ink takes away."""
    glyphs: list[Glyph]
    """The glyphs inside the grid."""
    text: list[Glyph] = field(default_factory=list)
    """The glyphs inside the grid that readers should use: `glyphs`, or a closer look at them if the type is small."""
    hues: Mapping[Glyph, tuple[float, float]] = field(default_factory=dict)
    """The shares of red and of blue in the ink of `text` and `near_glyphs`, where the page has colour."""
    near_glyphs: list[Glyph] = field(default_factory=list)
    """The glyphs outside the grid, as far out as one clue."""
    outer_glyphs: list[Glyph] = field(default_factory=list)
    """The glyphs outside the grid, as far out as two clues."""
    list_glyphs: Mapping[Side, list[Glyph]] = field(default_factory=dict)
    """The glyphs on each side of the grid, as far out as its lists of numbers go."""
    corner_glyphs: Mapping[Cell, list[Glyph]] = field(default_factory=dict)
    """The text on each cell's top left corner."""
    inset_lines: Sequence[Floats] = ()
    """How dark the line is that runs just inside each cell's top, foot, left and right."""
    strokes: Mapping[Glyph, Floats] = field(default_factory=dict)
    """For each of `glyphs` that may be handwritten, its shape as a unit vector.

    A dot product tells how alike two are.
    """
    ink: Sequence[InkPatch] = ()
    is_crossed: bool = False
    """Whether lines run from corner to corner of the whole grid."""

    @property
    def rows(self) -> int:
        return self.lattice.rows

    @property
    def cols(self) -> int:
        return self.lattice.cols

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(row, col) for row in range(self.rows) for col in range(self.cols)]

    @cached_property
    def edges(self) -> list[Edge]:
        return Board(rows=self.rows, cols=self.cols).edges()

    @cached_property
    def darkness(self) -> dict[Cell, float]:
        return {cell: self.board.darkness(cell) for cell in self.cells}

    @cached_property
    def is_ruled(self) -> bool:
        return fmean(self.board.line(edge)["none"] for edge in self.edges) < LIKELY
