"""Labels the marks of real grids. If a clean page's printed solution confirms an uncorrected reading, that is exact."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

import puzzlelens
from puzzlelens.ingest.files.document import open_document
from puzzlelens.ingest.page import Pixels
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import ARROWS, DIGITS, LETTERS
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.odds import CERTAIN, POSSIBLE, SURE
from puzzlelens.vision.tolerances import SMALL_TYPE, WHOLE_CELL_SHAPE

MARGIN = 2  # Cells.
Question = tuple[str, object]
"""One of the board net's, and the place that it is about."""


class LabelledGrid(NamedTuple):
    source: str
    pixels: Pixels
    lattice: Lattice
    glyphs: list[tuple[str, float, float, float]]
    """Each symbol, with its x, y and height in cells."""
    has_small_type: bool
    blank_cells: list[Cell]
    """Those with no glyph of any kind."""
    answers: dict[Question, str]


def places_of(figure: GridFigure) -> Iterator[tuple[Question, Odds]]:
    board = figure.board
    for cell in figure.cells:
        yield from (((name, cell), getattr(board, name)(cell)) for name in ("ground", "shape", "corner_mark"))
        for name in ("arms", "arrowheads", "cage_sides"):
            yield from (((name, (cell, way)), {"yes": x, "no": 1 - x}) for way, x in getattr(board, name)(cell).items())
    yield from (((name, edge), getattr(board, name)(edge)) for edge in figure.edges for name in ("line", "edge_mark"))


def labelled_grids(booklet: Path) -> Iterator[LabelledGrid]:
    entries = [each for each in puzzlelens.solve_file(booklet) if each.status == "solved" and not each.corrections]
    with open_document(booklet) as document:
        for entry in entries:
            is_confirmed = any(check.against == "printed solution" and check.agrees for check in entry.checks)
            if not (is_confirmed and entry.page and entry.placement and not entry.placement.slots):
                continue
            if not (page := document.page(entry.page)).words:
                continue
            mesh = cv2.perspectiveTransform(np.array(entry.placement.mesh), np.linalg.inv(page.to_source)) - 0.5
            lattice = Lattice(mesh.astype(np.float32), np.ones((len(mesh) - 1, mesh.shape[1] - 1), np.float32))
            left, top, right, bottom = (max(0, round(side)) for side in lattice.box.grown(MARGIN * lattice.pitch))
            figure = GridFigure(page.pixels[top:bottom, left:right].copy(), lattice.moved(1, -left, -top), (0, 0))
            yield _labelled(f"{booklet.name} page {entry.page}", figure)


def _labelled(source: str, figure: GridFigure) -> LabelledGrid:
    """With the marks that the nets are sure of on the clean page."""
    is_small = any(glyph.height < SMALL_TYPE for glyph in seen_as(figure.glyphs, DIGITS))
    glyphs = figure.small_glyphs if is_small else figure.glyphs
    typed = [
        (glyph.symbol, glyph.x, glyph.y, glyph.height)
        for glyph in glyphs
        if glyph.symbol in DIGITS + LETTERS + ARROWS + "+-/?<>"
        and glyph.presence > SURE
        and glyph.share(glyph.symbol) > SURE
        and not (glyph.symbol == "O" and glyph.size > WHOLE_CELL_SHAPE)
    ]
    blank = sorted(set(figure.cells) - {glyph.cell for glyph in glyphs if glyph.presence > POSSIBLE})
    answers = {question: name for question, odds in places_of(figure) for name in odds if odds[name] > CERTAIN}
    return LabelledGrid(source, figure.pixels, figure.lattice, typed, is_small, blank, answers)
