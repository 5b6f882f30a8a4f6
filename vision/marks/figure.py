"""Figures: what stands on a page where a puzzle might be. They know no genre."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Edge
from puzzlelens.vision.alphabet import ANSWERS
from puzzlelens.vision.marks.alike_cells import steadied_grounds, steadied_shapes
from puzzlelens.vision.marks.board import BoardOdds, read_board
from puzzlelens.vision.marks.glyphs import Glyph, detect_glyphs
from puzzlelens.vision.marks.line_weights import SIDE, agreed, heavier_lines
from puzzlelens.vision.marks.second_look import looked_at_again
from puzzlelens.vision.marks.twins import compared_with_twins
from puzzlelens.vision.marks.typeset import Typeset
from puzzlelens.vision.marks.untyped import untyped_part
from puzzlelens.vision.marks.view import FRAME_WIDTH, GridView
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import LIKELY

ZOOM, SMALL_TYPE_ZOOM = 46, 72  # Pixels a cell.
NEAR_REACH, OUTER_REACH = 1.5, 2.6  # Cells: for one clue outside the grid, and for two.
BAND_OVERLAP = 0.4  # Cells.
CONTEXT = 0.75  # Cells round a mark that the net is shown.


class Figure(Protocol):
    """What every kind of figure offers. Places are in the page's pixels."""

    @property
    def box(self) -> Box: ...

    @property
    def mesh(self) -> Floats:
        """The corners of the cells, or of the whole figure if it is no grid, as (row, col, xy)."""

    @property
    def slots(self) -> Floats:
        """Where each token of the solution belongs, for a figure that is no grid."""


@dataclass(frozen=True, eq=False)
class GridFigure(GridView):
    """A grid, and what the nets see in it. Glyphs are placed in cells from its top left corner."""

    typeset: Typeset | None = None
    """The page's text layer, if it is a clean page."""

    def glyphs_in(self, area: Box, zoom: float = ZOOM) -> list[Glyph]:
        """The glyphs in an area: those that the text layer has, and what the net finds in the rest of the ink."""
        typed, rest = self._typed_in(area)
        if rest is None:
            return typed
        rest = Box(*np.clip(rest.grown(CONTEXT), area[:2] * 2, area[2:] * 2).tolist())
        across, down = (zoom * side / self.lattice.pitch for side in self.lattice.cell_size)
        picture = self.picture(rest, across, down)

        def placed(glyph: Glyph) -> Glyph:
            return glyph.placed(1 / across, 1 / down, rest.left, rest.top)

        others, rings = [], dict.fromkeys(typed, 0.0)
        for glyph in detect_glyphs(picture):
            seen = placed(glyph)
            if same := next((each for each in typed if each.box.contains(seen.x, seen.y)), None):
                rings[same] = max(rings[same], seen.ringed * (seen.presence > LIKELY))
            else:
                others.append(glyph)
        others = compared_with_twins(looked_at_again(others, picture), picture)
        return [*(replace(glyph, ringed=odds) for glyph, odds in rings.items()), *map(placed, others)]

    def has_untyped_ink(self, area: Box) -> bool:
        return self._typed_in(area)[1] is not None

    def _typed_in(self, area: Box) -> tuple[list[Glyph], Box | None]:
        """The text layer's glyphs in an area, and the part of it that has other ink."""
        matrix = self.lattice.affine
        if self.typeset is None or matrix is None or abs(matrix[0, 1]) + abs(matrix[1, 0]) > 1e-3:
            return [], area
        (width, height), (left, top) = np.diag(matrix).tolist(), (matrix[:, 2] + self.origin + 0.5).tolist()
        on_page = Box(*(np.array(area.grown(CONTEXT)) * ((width, height) * 2) + (left, top) * 2).tolist())
        typed = [x.placed(1 / width, 1 / height, -left / width, -top / height) for x in self.typeset.glyphs_in(on_page)]
        near = (box for box in self.typeset.prose if box.distance(on_page) == 0 < box.distance(self.box))
        prose = [Box(*((np.array(box) - (left, top) * 2) / ((width, height) * 2)).tolist()) for box in near]
        rest = untyped_part(self, area, [*prose, *(glyph.box for glyph in typed)])
        return [glyph for glyph in typed if area.contains(glyph.x, glyph.y)], rest

    def _glyphs_inside(self, zoom: float) -> list[Glyph]:
        return [glyph for glyph in self.glyphs_in(self.area(0.25), zoom) if self.area(-0.01).contains(glyph.x, glyph.y)]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        return self._glyphs_inside(ZOOM)

    @cached_property
    def small_glyphs(self) -> list[Glyph]:
        """`glyphs`, read from closer up, for genres that set their clues in small type."""
        return self._glyphs_inside(SMALL_TYPE_ZOOM)

    @cached_property
    def glyphs_with_frame(self) -> list[Glyph]:
        """Like `small_glyphs`, but with those on the frame too."""
        return self.glyphs_in(self.area(0.5), SMALL_TYPE_ZOOM)

    @cached_property
    def near_glyphs(self) -> list[Glyph]:
        return self.glyphs_around(NEAR_REACH)

    @cached_property
    def outer_glyphs(self) -> list[Glyph]:
        return self.glyphs_around(OUTER_REACH)

    def glyphs_around(self, reach: float) -> list[Glyph]:
        """The glyphs outside the grid, within `reach` cells of it."""
        left, top, right, bottom = self.area(reach)
        bands = (
            *(Box(left, top, right, 0), Box(left, self.rows, right, bottom)),
            *(Box(left, 0, 0, self.rows), Box(self.cols, 0, right, self.rows)),
        )
        return [glyph for band in bands for glyph in self.glyphs_of_band(band)]

    def glyphs_of_band(self, band: Box) -> list[Glyph]:
        """The glyphs in a strip outside the grid. The net is shown only the part that has ink."""
        if not (inked := self.inked_part(band.grown(-FRAME_WIDTH))):
            return []
        found = self.glyphs_in(inked.grown(FRAME_WIDTH + BAND_OVERLAP))
        return [glyph for glyph in found if band.contains(glyph.x, glyph.y)]

    @cached_property
    def board(self) -> BoardOdds:
        """The board net's odds, pooled among cells that look alike."""
        board = read_board(*self._sharpest)
        shapes, grounds = board.in_cells("shape"), board.in_cells("ground")
        looks = self._glance[:, 1:-1, :, 1:-1].swapaxes(1, 2).reshape(len(self.cells), -1).astype(np.float32)
        shapes[:] = steadied_shapes(shapes.reshape(len(looks), -1), looks).reshape(shapes.shape)
        bare = shapes[..., [ANSWERS["shape"].index(name) for name in ("none", "dot")]].sum(2)
        grounds[:] = steadied_grounds(grounds, self.tints, bare)
        return board

    @cached_property
    def borders(self) -> dict[Edge, float]:
        """The odds that each inner line is a heavy one."""
        return agreed({edge: self.board.line(edge)["heavy"] for edge in self.edges}, self.heavier)

    @cached_property
    def heavier(self) -> dict[Edge, float]:
        """The odds that each inner line is heavy, by its ink alone.

        Lines that a black cell or a mark hides are left out.
        """
        plain = [edge for edge in self.edges if max(self.board.ground(cell)["black"] for cell in edge) < 0.5]
        plain = [edge for edge in plain if self.board.edge_mark(edge)["none"] > 0.5]
        return heavier_lines(self.picture(self.area(0.5), SIDE, SIDE), plain)
