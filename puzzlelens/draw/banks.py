"""The shapes and words that stand beside a grid. `taken` is the room that the grid and its margins take."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlelens.draw.marks import Drawing, Lettering, Paint, Point, Primitive, bounds
from puzzlelens.draw.parts import borders, centre, fill
from puzzlelens.draw.signs import draw_sign
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Region
from puzzlelens.solve.layers import InCells, Shapes, Words
from puzzlelens.solve.puzzles.printing import ship_parts
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, TETROMINOES, orientations, shape_of

LINE_HEIGHT = 0.68
_NAMED = [*PENTOMINOES.items(), *TETROMINOES.items()]


def shapes(scene: Stage, kind: Shapes, bank: tuple[Region, ...], taken: Box) -> Iterator[Primitive]:
    style = scene.style
    if kind.fleet:
        items = [_ship(shape, style) for shape in sorted(bank, key=len, reverse=True)]
    else:
        lettered = style.bank_shapes == "lettered"
        items = [_small_shape(shape, _letter(shape) if lettered else "", 0.5, style) for shape in bank]
    width = scene.frame.cols if style.bank_side == "below" else max(3.6, 0.45 * len(bank))
    yield from shelve(items, _corner(style, taken), width, 0.35 if kind.fleet else 0.5)


def shape_key(scene: Stage, taken: Box) -> Iterator[Primitive]:
    """A key to the pentominoes' letters, which some booklets print where the clues use those."""
    tokens = [kind.token for kind, _ in scene.held(InCells)]
    if scene.style.extras and any(getattr(token, "alphabet", "") == "".join(PENTOMINOES) for token in tokens):
        items = [_small_shape(cells, letter, 0.3, scene.style) for letter, cells in PENTOMINOES.items()]
        width = max(scene.frame.cols, 6) if scene.style.bank_side == "below" else 4.4
        yield from shelve(items, _corner(scene.style, taken), width, 0.25)


def words(scene: Stage, kind: Words, listed: tuple[str, ...], taken: Box) -> Iterator[Primitive]:
    style, rows, cols = scene.style, scene.frame.rows, scene.frame.cols
    (left, top), below = _corner(style, taken), style.bank_side == "below"
    if style.word_list == "commas":
        lines = textwrap.wrap(", ".join(listed), 3 * cols if below else 16, break_long_words=False)
    else:
        lines = [" ".join(word) if style.word_list == "spaced" else word for word in listed]
    texts = [Lettering((0, 0), text, 0.46, style.ink, style.fonts.regular, "start") for text in lines]
    pitch = max((text.width for text in texts), default=0) + 0.7
    columns = max(1, int((cols + 0.7) / pitch))
    depth = math.ceil(len(texts) / columns) if below else max(1, int(rows / LINE_HEIGHT))
    for index, text in enumerate(texts):
        yield replace(text, at=(left + index // depth * pitch, top + 0.3 + index % depth * LINE_HEIGHT))


def shelve(items: Sequence[Drawing], corner: Point, width: float, gap: float) -> Iterator[Primitive]:
    """The items side by side from `corner`, in as many lines as `width` needs."""
    x, y, line_height = 0.0, 0.0, 0.0
    for item in items:
        box = bounds(item)
        if x and x + box.width > width:
            x, y, line_height = 0.0, y + line_height + gap, 0.0
        yield from warp(item, Scaling(corner[0] + x - box.left, corner[1] + y - box.top))
        x, line_height = x + box.width + gap, max(line_height, box.height)


def _corner(style: Style, taken: Box) -> Point:
    return (0.0, taken.bottom + 0.55) if style.bank_side == "below" else (taken.right + 0.65, 0.0)


def _ship(cells: Region, style: Style) -> Drawing:
    inked = replace(style, ink="#8a8a8a") if style.bank_shapes == "grey" else style
    marks = (mark for cell, sign in ship_parts(cells).items() for mark in draw_sign(sign, centre(cell), inked))
    return warp(marks, Scaling(0, 0, 0.62, 0.62))


def _small_shape(cells: Region, letter: str, scale: float, style: Style) -> Drawing:
    dark = style.bank_shapes == "black"
    marks: list[Primitive] = [
        fill(cells, style.ink if dark else style.paper if style.bank_shapes == "outline" else style.grey),
        borders({cell: cell for cell in cells}, Paint(style.paper if dark else style.ink, style.thin / scale)),
    ]
    if not dark:
        marks.append(borders(dict.fromkeys(cells, 0), Paint(style.ink, style.thick * 0.55 / scale)))
    if letter:
        marks.append(Lettering(centre(min(cells)), letter, 0.8, style.paper if dark else style.ink, style.fonts.bold))
    return warp(marks, Scaling(0, 0, scale, scale))


def _letter(shape: Region) -> str:
    """A tetromino's or pentomino's usual name; other shapes have none."""
    return next((name for name, cells in _NAMED if shape_of(shape) in orientations(cells)), "")
