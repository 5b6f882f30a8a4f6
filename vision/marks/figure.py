"""Figures: what stands on a page where a puzzle might be. They know no genre."""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import SHARPER, Box
from puzzlelens.solve.board import Board as Rectangle
from puzzlelens.solve.geometry import Cell, Edge
from puzzlelens.vision.alphabet import ANSWERS
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.alike_cells import steadied_grounds, steadied_shapes
from puzzlelens.vision.marks.board import Board, read_board
from puzzlelens.vision.marks.glyphs import Glyph, Odds, detect_glyphs
from puzzlelens.vision.marks.line_weights import SIDE, agreed, heavier_lines
from puzzlelens.vision.marks.second_look import looked_at_again
from puzzlelens.vision.marks.twins import compared_with_twins
from puzzlelens.vision.nets import Floats, Pixels

SURROUNDINGS = 11  # Cells of the page kept on every side, for clues, markers and banks.
ZOOM, SMALL_TYPE_ZOOM = 46, 72  # Pixels a cell.
GLANCE_ZOOM = 12  # Pixels a cell: enough to tell whether there is anything to read.
BLANK_PAPER = 24  # Grey levels between its lightest and darkest.
NEAR_REACH, OUTER_REACH = 1.5, 2.6  # Cells: for one clue outside the grid, and for two.
FRAME_WIDTH, BAND_OVERLAP = 0.2, 0.4  # Cells.
INK_SPREAD = 0.3  # Cells, by which a glance widens what it sees.
GIANT_CELLS = 1000
GRAPH_PAPER_INK, TABLE_INK = 0.003, 0.7  # Shares of the cells.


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


@dataclass(frozen=True, eq=False)
class GridFigure:
    """A lattice and the marks in it. Glyphs are placed in cells from its top left corner."""

    pixels: Pixels
    lattice: Lattice
    origin: tuple[int, int]
    """Where `pixels` begin on the page."""
    colour: Pixels | None = None
    sharp: Pixels | None = None
    """The same part of the page, `SHARPER` times as large."""
    others: tuple[Box, ...] = ()
    """The page's sentences and other grids, whose ink need not be read for this one."""

    @classmethod
    def cut_from(
        cls, page: Pixels, lattice: Lattice, colour: Pixels | None = None, sharp: Pixels | None = None
    ) -> "GridFigure":
        box, margin = lattice.box, SURROUNDINGS * max(lattice.cell_size)
        left, top = max(0, int(box.left - margin)), max(0, int(box.top - margin))
        part = np.s_[top : int(box.bottom + margin), left : int(box.right + margin)]
        larger = tuple(slice(SHARPER * side.start, SHARPER * side.stop) for side in part)
        others = None if colour is None else colour[part], None if sharp is None else sharp[larger]
        return cls(page[part], lattice.moved(1, -left, -top), (left, top), *others)

    @cached_property
    def _sharpest(self) -> tuple[Lattice, Pixels]:
        return (self.lattice, self.pixels) if self.sharp is None else (self.lattice.moved(SHARPER), self.sharp)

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

    @cached_property
    def _trimmed(self) -> dict[tuple[int, ...], "GridFigure"]:
        """Kept with what the nets saw in them, as many genres take off the same bands."""
        return {}

    def trimmed(self, top: int, bottom: int, left: int, right: int) -> "GridFigure":
        if any(trim := (top, bottom, left, right)) and trim not in self._trimmed:
            self._trimmed[trim] = replace(self, lattice=self.lattice.trimmed(*trim))
        return self._trimmed.get(trim, self)

    def turned(self, quarters: int) -> "GridFigure":
        return replace(self, lattice=self.lattice.turned(quarters)) if quarters % 4 else self

    def picture(self, area: Box, across: float, down: float) -> Pixels:
        """An area, given in cells, rectified to so many pixels a cell."""
        ys = area.top + (np.arange(round(area.height * down), dtype=np.float32) + 0.5) / down
        xs = area.left + (np.arange(round(area.width * across), dtype=np.float32) + 0.5) / across
        lattice, pixels = self._sharpest
        return lattice.rectify(pixels, ys, xs)

    def area(self, margin: float) -> Box:
        return Box(-margin, -margin, self.cols + margin, self.rows + margin)

    def glyphs_in(self, area: Box, zoom: float = ZOOM) -> list[Glyph]:
        across, down = (zoom * side / self.lattice.pitch for side in self.lattice.cell_size)
        picture = self.picture(area, across, down)
        found = compared_with_twins(looked_at_again(detect_glyphs(picture), picture), picture)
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
    def glyphs_with_frame(self) -> list[Glyph]:
        """The same, and those that stand on the frame."""
        return self.glyphs_in(self.area(0.5), SMALL_TYPE_ZOOM)

    @cached_property
    def near_glyphs(self) -> list[Glyph]:
        return self.glyphs_around(NEAR_REACH)

    @cached_property
    def outer_glyphs(self) -> list[Glyph]:
        return self.glyphs_around(OUTER_REACH)

    def glyphs_around(self, reach: float) -> list[Glyph]:
        """Those within so many cells of the grid, outside it."""
        left, top, right, bottom = self.area(reach)
        bands = (
            *(Box(left, top, right, 0), Box(left, self.rows, right, bottom)),
            *(Box(left, 0, 0, self.rows), Box(self.cols, 0, right, self.rows)),
        )
        return [glyph for band in bands for glyph in self.glyphs_of_band(band)]

    def glyphs_of_band(self, band: Box) -> list[Glyph]:
        """The net is shown only the part that has ink."""
        inner = band.grown(-FRAME_WIDTH)
        glance = self.picture(inner, GLANCE_ZOOM, GLANCE_ZOOM)
        ink = cv2.morphologyEx(glance, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)) >= BLANK_PAPER
        ink &= ~self._of_others(inner, *ink.shape)
        x, y, width, height = (side / GLANCE_ZOOM for side in cv2.boundingRect(ink.astype(np.uint8)))
        if not width:
            return []
        inked = Box(inner.left + x, inner.top + y, inner.left + x + width, inner.top + y + height)
        found = self.glyphs_in(inked.grown(FRAME_WIDTH + BAND_OVERLAP))
        return [glyph for glyph in found if band.contains(glyph.x, glyph.y)]

    def _of_others(self, area: Box, rows: int, cols: int) -> NDArray[np.bool_]:
        """For each pixel of a glance at an area."""
        ys, xs = (start + np.arange(count) / GLANCE_ZOOM for start, count in ((area.top, rows), (area.left, cols)))
        x, y = np.moveaxis(self.lattice.locate(ys, xs) + self.origin, 2, 0)
        taken = np.zeros((rows, cols), bool)
        for left, top, right, bottom in (box.grown(INK_SPREAD * self.lattice.pitch) for box in self.others):
            taken |= (left < x) & (x < right) & (top < y) & (y < bottom)
        return taken

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.lattice.point(y, x)
        return across + self.origin[0], down + self.origin[1]

    def shows(self, cell: Cell) -> bool:
        """Whether nearly all of it is in the picture. Beyond that, the picture's last pixels only repeat."""
        height, width = self.pixels.shape
        corners = (self.lattice.point(cell.row + each, cell.col + each) for each in (FRAME_WIDTH, 1 - FRAME_WIDTH))
        return all(Box(0, 0, width, height).contains(*corner) for corner in corners)

    @cached_property
    def board(self) -> Board:
        return read_board(*self._sharpest)

    @cached_property
    def edges(self) -> list[Edge]:
        return Rectangle(rows=self.rows, cols=self.cols).edges()

    @cached_property
    def is_ruled(self) -> bool:
        return fmean(self.board.line(edge)["none"] for edge in self.edges) < 0.5

    @cached_property
    def borders(self) -> dict[Edge, float]:
        """The odds that each inner line is a heavy one."""
        return agreed({edge: self.board.line(edge)["heavy"] for edge in self.edges}, self.heavier)

    @cached_property
    def heavier(self) -> dict[Edge, float]:
        """The same by their ink alone, for those that no black cell or mark hides."""
        plain = [edge for edge in self.edges if max(self.ground(cell)["black"] for cell in edge) < 0.5]
        plain = [edge for edge in plain if self.board.edge_mark(edge)["none"] > 0.5]
        return heavier_lines(self.picture(self.area(0.5), SIDE, SIDE), plain)

    def shape(self, cell: Cell) -> Odds:
        return dict(self._shapes.get(cell) or self.board.shape(cell))

    @cached_property
    def _shapes(self) -> dict[Cell, Odds]:
        odds = np.array([list(self.board.shape(cell).values()) for cell in self.cells])
        looks = self._glance[:, 1:-1, :, 1:-1].swapaxes(1, 2).reshape(len(self.cells), -1).astype(np.float32)
        odds = steadied_shapes(odds, looks).tolist()
        return {
            cell: dict(zip(ANSWERS["shape"], each, strict=True)) for cell, each in zip(self.cells, odds, strict=True)
        }

    @cached_property
    def _glance(self) -> Pixels:
        """As (row, y, col, x)."""
        return self.picture(self.area(0), GLANCE_ZOOM, GLANCE_ZOOM).reshape(self.rows, GLANCE_ZOOM, self.cols, -1)

    def ground(self, cell: Cell) -> Odds:
        return self._grounds.get(cell) or self.board.ground(cell)

    @cached_property
    def _grounds(self) -> dict[Cell, Odds]:
        shape = self.rows, self.cols
        odds = np.reshape([list(self.board.ground(cell).values()) for cell in self.cells], (*shape, -1))
        bare = np.reshape([(each := self.shape(cell))["none"] + each["dot"] for cell in self.cells], shape)
        odds = steadied_grounds(odds, self.tints, bare)
        return {cell: dict(zip(ANSWERS["ground"], odds[cell].tolist(), strict=True)) for cell in self.cells}

    @cached_property
    def darkness(self) -> dict[Cell, float]:
        """The odds that each cell is grey or black."""
        return {cell: ground["grey"] + ground["black"] for cell, ground in self._grounds.items()}

    @cached_property
    def tints(self) -> Floats:
        """Each cell's ground, as (row, col, channel): RGB where the page has colour, else grey."""
        ys, xs = (
            (np.arange(count * GLANCE_ZOOM, dtype=np.float32) + 0.5) / GLANCE_ZOOM for count in (self.rows, self.cols)
        )
        flat = self.lattice.rectify(self.pixels if self.colour is None else self.colour, ys, xs)
        cells = flat.reshape(self.rows, GLANCE_ZOOM, self.cols, GLANCE_ZOOM, -1)
        inner, rim = cells.swapaxes(1, 2)[:, :, 2:-2, 2:-2], np.ones((GLANCE_ZOOM - 4,) * 2, bool)
        rim[1:-1, 1:-1] = False  # A bold digit fills most of the middle.
        return np.asarray(np.median(inner[:, :, rim], 2), np.float32)

    @cached_property
    def inked(self) -> frozenset[Cell]:
        """The cells with anything in their middle. Cheap, as it needs no net."""
        spread = np.ptp(self._glance[:, 3:-3, :, 3:-3], axis=(1, 3))
        return frozenset(cell for cell in self.cells if spread[cell] > max(BLANK_PAPER, np.ptp(self._glance) / 4))

    def ink_in(self, cell: Cell) -> float:
        """The share of the light in its middle that ink takes away."""
        middle = self._glance[cell.row, 1:-1, cell.col, 1:-1]
        return float(1 - middle.mean() / (float(middle.max()) + 1))

    @property
    def is_graph_paper(self) -> bool:
        """Empty, and larger than any puzzle of dots or regions alone."""
        return len(self.cells) > GIANT_CELLS and len(self.inked) < GRAPH_PAPER_INK * len(self.cells)

    @property
    def may_be_a_table(self) -> bool:
        return len(self.cells) > GIANT_CELLS and len(self.inked) > TABLE_INK * len(self.cells)
