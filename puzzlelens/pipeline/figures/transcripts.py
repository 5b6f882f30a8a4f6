"""Transcribes a grid that was not solved, with its word list or bank, and a picture where marks are lacking."""

import re
from dataclasses import replace

import cv2

from puzzlelens.ingest.page import Box
from puzzlelens.penpa.sheet import Backdrop
from puzzlelens.pipeline.figures.context import bare_context, with_banks, words_by
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.solve.layers import Shapes
from puzzlelens.solve.puzzles.transcription import Transcription
from puzzlelens.vision.layers.transcribing import DETAILS, transcribe
from puzzlelens.vision.marks.blind_spots import is_fragment
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.observing import observe

BACKDROP_ZOOM, BACKDROP_SIDE = 48, 900  # Pixels: a cell's at most, and the picture's.
BACKDROP_TONES = 4  # Few, since the picture goes into a link.
BACKDROP_REACH = 4  # Cells beyond the grid, on a side with clues.
# To search for these is slow, and a page has much that passes for them, so the rules must speak of them.
_WORDS, _FLEET, _SHAPES = (re.compile(rf"(?i)\b(?:{x})s?\b") for x in ("word", "fleet", r"\w+ominoe?|bank|given shape"))


def transcript_of(exhibit: Exhibit, task: Task) -> tuple[Transcription | None, Backdrop | None]:
    """The grid's marks as seen, and a picture of it if some were not read. Both are None for a figure that is no grid,
    or only a part of one."""
    figure, rules = exhibit.figure, task.text.rules
    if not isinstance(figure, GridFigure) or is_fragment(figure):
        return None, None
    context = bare_context(figure, task.part)
    if _WORDS.search(rules) and not task.part.is_picture:
        context = replace(context, words=words_by(figure, task.part))
    if (is_fleet := bool(_FLEET.search(rules))) or _SHAPES.search(rules):
        context = with_banks(context, Shapes(fleet=is_fleet), figure, exhibit.copy)
    seen = transcribe(observe(figure, DETAILS), context)
    return seen, _backdrop(figure, seen) if seen.unread else None


def _backdrop(figure: GridFigure, seen: Transcription) -> Backdrop:
    rows, cols = ({cell[axis] for cell in seen.unread} for axis in (0, 1))
    left, top, right, bottom = (
        BACKDROP_REACH if is_lacking else 0.5
        for is_lacking in (-1 in cols, -1 in rows, figure.cols in cols, figure.rows in rows)
    )
    area = Box(-left, -top, figure.cols + right, figure.rows + bottom)
    zoom = min(BACKDROP_ZOOM, BACKDROP_SIDE / max(area.width, area.height))
    picture = figure.picture(area, zoom, zoom)
    light = picture / (cv2.dilate(cv2.blur(picture, (5, 5)), cv2.getStructuringElement(0, (3 * int(zoom),) * 2)) + 1.0)
    tones = (light.clip(0, 1) * (BACKDROP_TONES - 1)).round() * (255 // (BACKDROP_TONES - 1))
    return Backdrop(cv2.imencode(".png", tones.astype("uint8"), [cv2.IMWRITE_PNG_COMPRESSION, 9])[1].tobytes(), *area)
