"""Figures: what stands on a page where a puzzle might be. They know no genre."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, Self

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.geometry import Cell, Edge
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks import tones
from puzzlelens.vision.marks.glyphs import Glyph, detect_glyphs, legibility
from puzzlelens.vision.marks.twins import compared_with_twins
from puzzlelens.vision.nets import DIGITS, LETTERS, PENCIL, Floats, Pixels

SURROUNDINGS = 8  # Cells of the page kept on every side, for clues, markers and banks.
ZOOM, SMALL_TYPE_ZOOM = 46, 72  # Pixels a cell.
PLAINLY_UPRIGHT, TURN_HANDICAP = 0.78, 0.1
BLACK_TONE = 0.45
GRAPH_PAPER_CELLS = 1000
MARKED_SHARE = 0.035


class Figure(Protocol):
    """Places are in the page's pixels."""

    @property
    def box(self) -> Box: ...

    @property
    def mesh(self) -> Floats:
        """The corners of the cells, or of the whole figure if it is no grid, as (row, col, xy)."""

    @property
    def slots(self) -> Floats:
        """Where each token of the solution belongs, for a figure that is no grid."""

    def is_copy_of(self, other: Self) -> bool:
        """Whether this holds the other's marks, as a printed solution holds its puzzle's."""


@dataclass(frozen=True, eq=False)
class GridFigure:
    """A lattice and the marks in it. Glyphs are placed in cells from its top left corner."""

    pixels: Pixels
    lattice: Lattice
    origin: tuple[int, int]
    """Where `pixels` begin on the page."""

    @classmethod
    def cut_from(cls, page: Pixels, lattice: Lattice) -> "GridFigure":
        box, margin = lattice.box, SURROUNDINGS * max(lattice.cell_size)
        left, top = max(0, int(box.left - margin)), max(0, int(box.top - margin))
        pixels = page[top : int(box.bottom + margin), left : int(box.right + margin)]
        return cls(pixels, lattice.moved(1, -left, -top), (left, top))

    @property
    def rows(self) -> int:
        return self.lattice.rows

    @property
    def cols(self) -> int:
        return self.lattice.cols

    @property
    def box(self) -> Box:
        return self.lattice.moved(1, *self.origin).box

    @property
    def mesh(self) -> Floats:
        return self.lattice.moved(1, *self.origin).mesh

    @property
    def slots(self) -> Floats:
        return np.zeros((0, 2), np.float32)

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(row, col) for row in range(self.rows) for col in range(self.cols)]

    def trimmed(self, top: int, bottom: int, left: int, right: int) -> "GridFigure":
        if not any((top, bottom, left, right)):
            return self
        return replace(self, lattice=self.lattice.trimmed(top, bottom, left, right))

    def turned(self, quarters: int) -> "GridFigure":
        return replace(self, lattice=self.lattice.turned(quarters)) if quarters % 4 else self

    def upright(self) -> "GridFigure":
        """Turned the way that its glyphs read; as it is, where they don't tell."""
        best, best_score = self, self._legibility()
        if best_score is None or best_score > PLAINLY_UPRIGHT:
            return self
        best_score += TURN_HANDICAP
        for figure in map(self.turned, (1, 3, 2)):
            score = figure._legibility() or 0
            if score > best_score:
                best, best_score = figure, score
        return best

    def _legibility(self) -> float | None:
        inside = legibility(self.glyphs)
        return legibility(self.outer_glyphs) if inside is None else inside

    def picture(self, area: Box, across: float, down: float) -> Pixels:
        """An area, given in cells, rectified to so many pixels a cell."""
        ys = area.top + (np.arange(round(area.height * down), dtype=np.float32) + 0.5) / down
        xs = area.left + (np.arange(round(area.width * across), dtype=np.float32) + 0.5) / across
        return self.lattice.rectify(self.pixels, ys, xs)

    def area(self, margin: float) -> Box:
        return Box(-margin, -margin, self.cols + margin, self.rows + margin)

    def glyphs_in(self, area: Box, zoom: float = ZOOM) -> list[Glyph]:
        across, down = (zoom * side / self.lattice.pitch for side in self.lattice.cell_size)
        picture = self.picture(area, across, down)
        found = compared_with_twins(detect_glyphs(picture), picture)
        return [glyph.placed(1 / across, 1 / down, area.left, area.top) for glyph in found]

    def _glyphs_inside(self, zoom: float) -> list[Glyph]:
        return [glyph for glyph in self.glyphs_in(self.area(0.25), zoom) if self.area(-0.01).contains(glyph.x, glyph.y)]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        return self._glyphs_inside(ZOOM)

    @cached_property
    def small_glyphs(self) -> list[Glyph]:
        """The same marks from closer up, for genres that set their clues in small type."""
        return self._glyphs_inside(SMALL_TYPE_ZOOM)

    @cached_property
    def outer_glyphs(self) -> list[Glyph]:
        return [glyph for glyph in self.glyphs_in(self.area(2.6)) if not self.area(0).contains(glyph.x, glyph.y)]

    @cached_property
    def flat(self) -> Pixels:
        return self.picture(self.area(0.5), tones.SIDE, tones.SIDE)

    @cached_property
    def tones(self) -> Floats:
        return tones.tones(self.flat)

    @cached_property
    def shading(self) -> Floats:
        return tones.shading_odds(self.tones)

    @cached_property
    def blackness(self) -> Floats:
        """As `shading`, for genres whose shaded cells are dark: no shadow is mistaken for those."""
        return tones.shading_odds(self.tones, tones.LEAST_BLACK)

    @cached_property
    def shaded(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self.cells if self.shading[cell] > 0.5)

    @cached_property
    def marked(self) -> frozenset[Cell]:
        """The cells with print of any kind in their middle."""
        shares = tones.centre_ink(self.flat)
        return frozenset(cell for cell in self.cells if shares[cell] > MARKED_SHARE) - self.pencilled

    def edges(self) -> Iterator[Edge]:
        for cell in self.cells:
            if cell.col + 1 < self.cols:
                yield cell, Cell(cell.row, cell.col + 1)
            if cell.row + 1 < self.rows:
                yield cell, Cell(cell.row + 1, cell.col)

    @cached_property
    def line_weights(self) -> dict[Edge, float]:
        """Of every inner line that no black cell hides."""
        under, beside = tones.line_weights(self.flat), tones.line_weights(np.ascontiguousarray(self.flat.T)).T
        return {
            (cell, other): float((beside if cell.row == other.row else under)[cell])
            for cell, other in self.edges()
            if min(self.tones[cell], self.tones[other]) > BLACK_TONE
        }

    @cached_property
    def borders(self) -> dict[Edge, float]:
        """The odds that each inner line is a heavy one."""
        odds = tones.border_odds(np.array(list(self.line_weights.values()), np.float32))
        return dict(zip(self.line_weights, odds.tolist(), strict=True))

    @cached_property
    def pencilled(self) -> frozenset[Cell]:
        return frozenset(Cell(int(g.y), int(g.x)) for g in self.glyphs if g.presence * g.share(PENCIL) > 0.6)

    @property
    def is_graph_paper(self) -> bool:
        """Empty, and larger than any puzzle of dots or regions alone. Cheap, as it needs no glyphs."""
        return len(self.cells) > GRAPH_PAPER_CELLS and bool(np.mean(tones.centre_ink(self.flat) > MARKED_SHARE) < 0.003)

    def parted(self) -> list["GridFigure"]:
        """A puzzle and its solution that stand close look like one grid, but for the same clues in both halves."""
        for length, breadth, along in ((self.cols, self.rows, 1), (self.rows, self.cols, 0)):
            half, gap = divmod(length, 2)
            if half < 3 or length <= (breadth if gap else 1.5 * breadth):
                continue
            if gap and sum(cell[along] == half for cell in self.marked) >= half / 2:
                continue
            trims = [(0, half + gap), (half + gap, 0)]
            first, second = (self.trimmed(*((0, 0, *trim) if along else (*trim, 0, 0))) for trim in trims)
            has_more = len(second.glyphs) + len(second.shaded) > len(first.glyphs) + len(first.shaded)
            if len(first.marked) > 2 and second.is_copy_of(first) and (gap or has_more):
                return [first, second]
        return [self]

    def is_copy_of(self, other: "GridFigure") -> bool:
        if (self.rows, self.cols) != (other.rows, other.cols):
            return False
        alphabet = DIGITS + LETTERS + "●○?"
        clues = [
            glyph for glyph in other.glyphs if glyph.presence > 0.7 and glyph.symbol in alphabet and glyph.size > 0.2
        ]
        if len(clues) >= 2:
            found = sum(
                any(
                    abs(g.x - clue.x) < 0.45 and abs(g.y - clue.y) < 0.4 and g.share(clue.symbol) > 0.3
                    for g in self.glyphs
                )
                for clue in clues
            )
            return found >= 0.75 * len(clues)
        agreeing = sum((odds > 0.5) == (self.borders.get(edge, odds) > 0.5) for edge, odds in other.borders.items())
        return agreeing >= 0.9 * len(other.borders)
