"""A grid's part of the page: where it is, its straightened pictures, and what a glance with no net tells."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import SHARPER, Box, Pixels
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Side
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.nets import Floats

ANTICLOCKWISE: tuple[Side, ...] = ("left", "top", "right", "bottom")
"""The sides, in the order in which `turned` brings them to the left."""
SURROUNDINGS = 11  # Cells of the page kept on every side, for clues, markers and banks.
GLANCE_ZOOM = 12  # Pixels a cell: enough to tell whether there is anything to read.
INK_ZOOM = 32  # Enough to measure ink.
BLANK_PAPER = 24  # Blank paper spans fewer grey levels than this.
INK_SPREAD = 0.3  # Cells, by which a glance widens what it sees.
GIANT_CELLS = 1000
GRAPH_PAPER_INK, TABLE_INK = 0.003, 0.7  # Shares of the cells.
FRAME_WIDTH = 0.2  # Cells.


@dataclass(frozen=True, eq=False)
class GridView:
    """A grid with the pixels round it. Areas are given in cells from the grid's top left corner."""

    pixels: Pixels
    lattice: Lattice
    origin: tuple[int, int]
    """Where `pixels` begin on the page."""
    colour: Pixels | None = None
    sharp: Pixels | None = None
    """The same part of the page, `SHARPER` times as large."""
    annotated: Pixels | None = None
    """The same part, with the page's annotations."""
    others: tuple[Box, ...] = ()
    """The page's sentences and other grids, whose ink need not be read for this one."""
    to_source: NDArray[np.float64] | None = None
    """The page's `to_source`."""

    @classmethod
    def cut_from(
        cls,
        page: Pixels,
        lattice: Lattice,
        colour: Pixels | None = None,
        sharp: Pixels | None = None,
        annotated: Pixels | None = None,
    ) -> Self:
        box, margin = lattice.box, SURROUNDINGS * max(lattice.cell_size)
        left, top = max(0, int(box.left - margin)), max(0, int(box.top - margin))
        part = np.s_[top : int(box.bottom + margin), left : int(box.right + margin)]
        larger = tuple(slice(SHARPER * side.start, SHARPER * side.stop) for side in part)
        colour, sharp, annotated = (
            None if x is None else x[at] for x, at in ((colour, part), (sharp, larger), (annotated, part))
        )
        return cls(page[part], lattice.moved(1, -left, -top), (left, top), colour, sharp, annotated)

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
    def _trimmed(self) -> dict[tuple[int, ...], Self]:
        """A cache of trimmed views, which keep what the nets saw in them. Many genres take off the same bands."""
        return {}

    def trimmed(self, top: int, bottom: int, left: int, right: int) -> Self:
        if any(trim := (top, bottom, left, right)) and trim not in self._trimmed:
            self._trimmed[trim] = replace(self, lattice=self.lattice.trimmed(*trim))
        return self._trimmed.get(trim, self)

    def turned(self, quarters: int) -> Self:
        return replace(self, lattice=self.lattice.turned(quarters)) if quarters % 4 else self

    def picture(self, area: Box, across: float, down: float) -> Pixels:
        """An area, given in cells, rectified to so many pixels a cell."""
        ys = area.top + (np.arange(round(area.height * down), dtype=np.float32) + 0.5) / down
        xs = area.left + (np.arange(round(area.width * across), dtype=np.float32) + 0.5) / across
        is_coarse = max(across, down) <= self.lattice.pitch
        lattice, pixels = (self.lattice, self.pixels) if is_coarse else self._sharpest
        return lattice.rectify(pixels, ys, xs)

    def area(self, margin: float) -> Box:
        return Box(-margin, -margin, self.cols + margin, self.rows + margin)

    def margin(self, side: Side, depth: float) -> Box:
        """The strip outside the grid along one side."""
        return {
            "top": Box(0, -depth, self.cols, 0),
            "bottom": Box(0, self.rows, self.cols, self.rows + depth),
            "left": Box(-depth, 0, 0, self.rows),
            "right": Box(self.cols, 0, self.cols + depth, self.rows),
        }[side]

    @cached_property
    def edges(self) -> list[Edge]:
        return Board(rows=self.rows, cols=self.cols).edges()

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.lattice.point(y, x)
        return across + self.origin[0], down + self.origin[1]

    def shows(self, ys: Floats, xs: Floats) -> NDArray[np.bool_]:
        """For each pair of a y and an x, whether the user's picture has that place. A page may be padded beyond it."""
        places = self.lattice.locate(ys, xs)
        is_shown = ((places >= -0.5) & (places < np.array(self.pixels.shape[::-1]) - 0.5)).all(2)
        if self.to_source is not None:
            in_source = cv2.perspectiveTransform(places + self.origin + 0.5, self.to_source)
            is_shown &= ((in_source >= 0) & (in_source <= 1)).all(2)
        return np.asarray(is_shown)

    def inked_part(self, area: Box) -> Box | None:
        """The bounds of the ink in an area outside the grid, ignoring that of `others`. None if it is blank."""
        glance = self.picture(area, GLANCE_ZOOM, GLANCE_ZOOM)
        ink = cv2.morphologyEx(glance, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)) >= BLANK_PAPER
        ink &= ~self.of_others(area, ink.shape, GLANCE_ZOOM)
        x, y, width, height = (side / GLANCE_ZOOM for side in cv2.boundingRect(ink.astype(np.uint8)))
        return Box(area.left + x, area.top + y, area.left + x + width, area.top + y + height) if width else None

    def of_others(self, area: Box, shape: tuple[int, ...], zoom: int) -> NDArray[np.bool_]:
        """For each pixel of a picture of an area, whether it lies in one of the `others`."""
        rows, cols = shape
        ys, xs = (start + np.arange(count) / zoom for start, count in ((area.top, rows), (area.left, cols)))
        x, y = (plane + start for plane, start in zip(self.lattice.planes(ys, xs), self.origin, strict=True))
        taken, seen = np.zeros((rows, cols), bool), Box(x.min(), y.min(), x.max(), y.max())
        if np.ptp(x[:, 0]) + np.ptp(y[0]) < 1:  # It is level, so one row and one column tell all.
            x, y = x[:1], y[:, :1]
        for box in (box.grown(INK_SPREAD * self.lattice.pitch) for box in self.others):
            if box.distance(seen) == 0:
                taken |= ((box.left < x) & (x < box.right)) & ((box.top < y) & (y < box.bottom))
        return taken

    def hue_at(self, place: tuple[float, float], reach: float) -> tuple[float, float]:
        """The ink's hue round a place on the page: the shares of red and of blue in the light that it takes away.

        Blur does not change them.
        """
        if self.colour is None:
            return 1 / 3, 1 / 3
        centre, side = np.subtract(place, self.origin).tolist(), max(5, round(2 * reach * self.lattice.pitch))
        grey = cv2.getRectSubPix(self.pixels, (side, side), centre).ravel()
        colour = cv2.getRectSubPix(self.colour, (side, side), centre).reshape(-1, 3)[np.argsort(grey)]
        ink, paper = colour[: len(grey) // 10].mean(0), colour[len(grey) // 2 :].mean(0)
        taken = np.abs(paper - ink) / (np.maximum(paper, ink) + 1) + 1e-3
        return float(taken[0] / taken.sum()), float(taken[2] / taken.sum())

    @cached_property
    def _glance(self) -> Pixels:
        """A coarse picture of the grid, as (row, y, col, x)."""
        return self.picture(self.area(0), GLANCE_ZOOM, GLANCE_ZOOM).reshape(self.rows, GLANCE_ZOOM, self.cols, -1)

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

    @cached_property
    def ink_shares(self) -> Floats:
        """For each cell, the share of the light in its middle that ink takes away."""
        middles = self._glance[:, 1:-1, :, 1:-1].astype(np.float32)
        return np.asarray(1 - middles.mean((1, 3)) / (middles.max((1, 3)) + 1))

    @property
    def is_graph_paper(self) -> bool:
        """Whether the grid is empty, and larger than any puzzle of dots or regions alone."""
        return len(self.cells) > GIANT_CELLS and len(self.inked) < GRAPH_PAPER_INK * len(self.cells)

    @property
    def may_be_a_table(self) -> bool:
        return len(self.cells) > GIANT_CELLS and len(self.inked) > TABLE_INK * len(self.cells)
