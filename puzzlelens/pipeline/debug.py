"""Pictures of what was seen, drawn from the very objects that the run used."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Page
from puzzlelens.ingest.text.layout import Layout
from puzzlelens.output_files import write_whole
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.figure import GridFigure

Colour = tuple[int, int, int]
RED, GREEN, BLUE, ORANGE, GREY = (0, 0, 220), (0, 150, 0), (220, 90, 0), (0, 140, 255), (170, 170, 170)
ZOOM, MARGIN = 64, 1
SYMBOL_NAMES = dict(
    zip("←→↑↓↗●○★✎…", ["<", ">", "^", "v", "arrow", "black", "white", "star", "pencil", "other"], strict=True)
)


def save_page_picture(path: Path, page: Page, layout: Layout, lattices: Sequence[Lattice]) -> None:
    picture = cv2.cvtColor(page.pixels, cv2.COLOR_GRAY2BGR)
    for box in layout.prose:
        _label(picture, box, "", GREY)
    for caption in layout.captions:
        _label(picture, caption.box, f"{caption.number} {caption.role}", BLUE)
    for heading in (section.heading for section in layout.sections):
        _label(
            picture, heading.box, heading.naming.genre if heading.naming else "?", GREEN if heading.naming else ORANGE
        )
    for lattice in lattices:
        mesh = lattice.mesh.round().astype(np.int32)
        cv2.polylines(picture, [*mesh, *mesh.swapaxes(0, 1).copy()], False, RED, 1, cv2.LINE_AA)
        _label(picture, lattice.box, f"{lattice.rows}x{lattice.cols}", RED)
    _save(path, picture)


def save_figure_picture(path: Path, figure: GridFigure) -> None:
    """Borders in blue, shaded cells with a green corner, and glyphs in red, or orange where they are unsure."""
    picture = cv2.cvtColor(figure.picture(figure.area(MARGIN), ZOOM, ZOOM), cv2.COLOR_GRAY2BGR)

    def box(left: float, top: float, width: float, height: float) -> Box:
        return Box(*(ZOOM * (side + MARGIN) for side in (left, top, left + width, top + height)))

    for (first, second), odds in figure.borders.items():
        if odds > 0.03:
            down, across = second.row - first.row, second.col - first.col
            line = box(second.col + 0.3 * down, second.row + 0.3 * across, 0.4 * down, 0.4 * across)
            _label(picture, line, "", BLUE if odds > 0.97 else ORANGE, 4)
    for cell in figure.shaded:
        _label(picture, box(cell.col + 0.8, cell.row + 0.8, 0.08, 0.08), "", GREEN, 4)
    for glyph in figure.glyphs:
        outline = box(glyph.x - glyph.width / 2, glyph.y - glyph.height / 2, glyph.width, glyph.height)
        is_sure = glyph.presence * glyph.share(glyph.symbol) > 0.9
        _label(picture, outline, SYMBOL_NAMES.get(glyph.symbol, glyph.symbol), RED if is_sure else ORANGE)
    _save(path, picture)


def _label(picture: cv2.typing.MatLike, box: Box, text: str, colour: Colour, width: int = 1) -> None:
    left, top, right, bottom = map(round, box)
    cv2.rectangle(picture, (left, top), (right, bottom), colour, width)
    cv2.putText(picture, text, (left, top - 2), cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour, 1, cv2.LINE_AA)


def _save(path: Path, picture: cv2.typing.MatLike) -> None:
    write_whole(path, cv2.imencode(".png", picture)[1].tobytes())
