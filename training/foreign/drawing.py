"""A board that another program draws. Its truth is gathered first, and its type is taken from the program's PDF."""

from random import Random

import cv2
import numpy as np
import pypdfium2

from puzzlelens.ingest.page import Box
from puzzlelens.vision.alphabet import symbol_of
from training.paint.figure import place_cells
from training.paint.rulings import divided, edges
from training.paint.scene import Frame, Scene
from training.paint.sheet import Mark, Sheet

PITCH, SIZE = 96, 8
MARGIN = 2 * PITCH


def blank_scene(rng: Random, frame: str = "heavy", lines: str = "thin", size: int = SIZE) -> Scene:
    sheet = Sheet(rng, np.full((size * PITCH + 2 * MARGIN,) * 2, 255, np.uint8))
    scene = Scene(sheet, Frame(MARGIN, MARGIN, size, size, PITCH, PITCH), "solid", "", 0, 0, 255, 0)
    scene.tones = {complex(col + 0.5, row + 0.5): 255 for row in range(size) for col in range(size)}
    place_cells(scene, list(scene.tones))
    for cell, step in edges(divided(scene, list(scene.tones), "one")):
        scene.say("ground", cell, "white")
        scene.say("line", cell + step / 2, lines if cell + step in scene.tones else frame)
    return scene


def print_onto(scene: Scene, pdf: bytes, grid: Box) -> Scene:
    """Lays the page on the scene's sheet. `grid` is where its grid is, in points from the top left."""
    page = pypdfium2.PdfDocument(pdf)[0]
    scale, sheet = scene.frame.cols * PITCH / grid.width, scene.sheet
    left, top = MARGIN - scale * grid.left, MARGIN - scale * grid.top
    picture, move = page.render(scale, grayscale=True).to_numpy(), np.array([[1, 0, left], [0, 1, top]])
    sheet.pixels[:] = cv2.warpAffine(picture, move, sheet.pixels.shape, flags=cv2.INTER_NEAREST, borderValue=(255,))
    text, type_ = page.get_textpage(), dict[tuple[int, int], Mark]()
    for index in range(text.count_chars()):
        if character := text.get_text_range(index, 1).strip():
            start, bottom, end, head = (scale * side for side in text.get_charbox(index))
            x, y = left + (start + end) / 2, top + scale * page.get_height() - (bottom + head) / 2
            shape = scene.truth.get(("shape", _cell_at(x, y)), {})
            mark = Mark(x, y, end - start, head - bottom, symbol_of(character), ringed="white circle" in shape)
            if "waves" not in shape:  # Penpa+ sets those as tildes.
                type_[round(x / 8), round(y / 8)] = mark  # By its place, since type with a halo is set twice.
    sheet.marks += type_.values()
    _leave_unnamed_shapes_unjudged(scene)
    return scene


def _cell_at(x: float, y: float) -> complex:
    return complex((x - MARGIN) // PITCH + 0.5, (y - MARGIN) // PITCH + 0.5)


def _leave_unnamed_shapes_unjudged(scene: Scene) -> None:
    """The glyph net may call a shape what it likes, unless it holds type or has been given a symbol."""
    marked = np.array([complex(mark.x, mark.y) for mark in scene.sheet.marks] or [0])
    for question, place in scene.truth:
        is_named = np.abs(marked - complex(*scene.at(place))).min() < 0.4 * PITCH
        if question in ("shape", "arrowheads", "edge_mark", "corner_mark") and not is_named:
            scene.mark(place, 0.7 if place in scene.tones else 0.3, None)
