"""What --debug writes of a figure or a page, made from the very objects that the run used."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Page
from puzzlelens.ingest.text.layout import Layout
from puzzlelens.output_files import write_whole
from puzzlelens.pipeline.judging.evidence import Evidence
from puzzlelens.solve.answers.describe import describe
from puzzlelens.solve.grid.geometry import COMPASS, where
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.odds import POSSIBLE, SURE

Colour = tuple[int, int, int]
RED, GREEN, BLUE, ORANGE, GREY = (0, 0, 220), (0, 150, 0), (220, 90, 0), (0, 140, 255), (170, 170, 170)
ZOOM, MARGIN = 64, 1.5  # Pixels per cell, and the margin in cells.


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


def save_figure_pictures(stem: Path, figures: Sequence[GridFigure]) -> None:
    for figure in figures:
        _save(_named(stem, figure, ".png"), _figure_picture(figure))


def save_accounts(stem: Path, figure: Figure, evidence: Evidence, paragraph: str | None) -> None:
    """Writes two text files: the owner of each mark, and how the code was chosen."""
    owners = evidence.reading.ledger.owners.items()
    accounts = {
        "-ledger.txt": [f"{owner.name.lower()}: {x.kind} at {where(x.cell)} ({x.odds:.0%})" for x, owner in owners]
    }
    if code := evidence.code:
        accounts["-code.txt"] = [
            f"Answer paragraph: {paragraph!r}",
            f"Example Answer: {code.example_answer!r}",
            f"Marked: {code.marks}",
            *(f"Kept, {each.support.name.lower()}: {describe(each.rule, ())}" for each in code.choice.kept),
            f"Chosen: {code.choice.basis or code.choice.coded.why_not or 'no line is marked'}",
            f"Code: {code.choice.coded.code}",
        ]
    for ending, lines in accounts.items():
        write_whole(_named(stem, figure, ending), "".join(f"{line}\n" for line in lines).encode())


def _named(stem: Path, figure: Figure, ending: str) -> Path:
    return stem.with_name(f"{stem.name}-at{'x'.join(str(round(along)) for along in figure.box.centre)}{ending}")


def _figure_picture(figure: GridFigure) -> cv2.typing.MatLike:
    """Lines in blue, the board's other marks in green, and glyphs in red. Whatever is unsure is orange."""
    picture = cv2.cvtColor(figure.picture(figure.area(MARGIN), ZOOM, ZOOM) // 2 + 127, cv2.COLOR_GRAY2BGR)
    board = figure.board

    def at(x: float, y: float) -> tuple[int, int]:
        return round(ZOOM * (x + MARGIN)), round(ZOOM * (y + MARGIN))

    def stroke(odds: float, x: float, y: float, across: float, down: float, colour: Colour = BLUE) -> None:
        if odds > POSSIBLE:
            cv2.line(
                picture, at(x, y), at(x + across, y + down), colour if odds > SURE else ORANGE, 1 + 2 * (odds > 0.5)
            )

    def name(odds: Mapping[str, float], x: float, y: float) -> None:
        best = max(odds.keys() - {"none", "white"}, key=odds.__getitem__)
        if odds[best] > POSSIBLE:
            colour = GREEN if odds[best] > SURE else ORANGE
            cv2.putText(
                picture, best.replace("hite", "").replace("lack", ""), at(x, y), 0, 0.35, colour, 1, cv2.LINE_AA
            )

    for (first, second), odds in figure.borders.items():
        down, across = second.row - first.row, second.col - first.col
        stroke(odds, second.col + 0.25 * down, second.row + 0.25 * across, 0.5 * down, 0.5 * across)
        name(board.edge_mark((first, second)), second.col + 0.5 * down - 0.3, second.row + 0.5 * across)
    for cell in figure.cells:
        x, y = cell.col + 0.5, cell.row + 0.5
        for way, (down, across) in COMPASS.items():
            stroke(board.arms(cell)[way], x, y, 0.4 * across, 0.4 * down)
            stroke(board.arrowheads(cell)[way], x + 0.3 * across, y + 0.3 * down, 0.15 * across, 0.15 * down, RED)
            if way in board.cage_sides(cell):
                stroke(
                    board.cage_sides(cell)[way],
                    x + 0.36 * across - 0.15 * down,
                    y + 0.36 * down - 0.15 * across,
                    0.3 * down,
                    0.3 * across,
                    GREEN,
                )
        for answers, rise in ((board.corner_mark(cell), 0.45), (board.ground(cell), -0.3), (board.shape(cell), -0.43)):
            name(answers, x - 0.45, y - rise)
    for glyph in (*figure.glyphs, *figure.near_glyphs):
        outline = Box(
            *at(glyph.x - glyph.width / 2, glyph.y - glyph.height / 2),
            *at(glyph.x + glyph.width / 2, glyph.y + glyph.height / 2),
        )
        is_sure = glyph.presence * glyph.share(glyph.symbol) > SURE
        _label(picture, outline, glyph.symbol + "~" * (glyph.handwritten > 0.5), RED if is_sure else ORANGE)
    return picture


def _label(picture: cv2.typing.MatLike, box: Box, text: str, colour: Colour, width: int = 1) -> None:
    left, top, right, bottom = map(round, box)
    cv2.rectangle(picture, (left, top), (right, bottom), colour, width)
    cv2.putText(picture, text, (left, top - 2), cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour, 1, cv2.LINE_AA)


def _save(path: Path, picture: cv2.typing.MatLike) -> None:
    write_whole(path, cv2.imencode(".png", picture)[1].tobytes())
