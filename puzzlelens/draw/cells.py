"""What is printed in cells and on their corners."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from puzzlelens.draw.looks import lettering
from puzzlelens.draw.marks import Disc, Paint, Point, Primitive, polygon
from puzzlelens.draw.parts import borders, centre, fill, fitted, square
from puzzlelens.draw.signs import GROUNDS, draw_sign
from puzzlelens.draw.stage import Stage
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import (
    Arithmetic,
    Division,
    Entries,
    InCells,
    Look,
    OnCorners,
    Regions,
    Sign,
)
from puzzlelens.solve.puzzles.printing import has_dots, takes_more_digits

CORNER_SCALE = 0.66


def grounds(scene: Stage) -> Iterator[Primitive]:
    style = scene.style
    is_arithmetic = any(isinstance(kind.token, Arithmetic) for kind, _ in scene.held(InCells))
    for kind, regions in scene.held(Regions):
        if style.extras and not kind.boxes and is_arithmetic:
            yield fill((cell for region in regions[::3] for cell in region), style.grey)
    yield fill(scene.cells_with(Sign.GREY_CELL), style.grey)
    yield fill(scene.cells_with(Sign.BLACK_CELL), style.ink)
    for cell in scene.cells_with(Sign.SPLIT_CELL):
        yield from draw_sign(Sign.SPLIT_CELL, centre(cell), style)
    if style.extras and isinstance(scene.puzzle.answer, Division):
        for row, col in scene.cells_with(Sign.GREY_CELL):
            yield polygon(Box(col + 0.1, row + 0.1, col + 0.19, row + 0.19).corners, Paint(fill="#777777"))


def faces(scene: Stage) -> Iterator[Primitive]:
    """All of each cell's look that lies over the grid's lines."""
    style = scene.style
    if scene.cells_with(Sign.SPLIT_CELL) and style.split_cells == "black":
        dark = scene.cells_with(Sign.SPLIT_CELL, Sign.BLACK_CELL)
        yield borders({cell: cell for cell in dark}, Paint(style.grey, style.thin))
    for cell, look in scene.looks.items():
        yield from face(scene, cell, look)


def face(scene: Stage, cell: Cell, look: Look) -> Iterator[Primitive]:
    style = scene.style
    if look.sign and look.sign not in GROUNDS:
        yield from _sign(scene, look.sign, centre(cell))
    if takes_more_digits(scene.layers) and len(look.text) == 1:
        scattered = (ord(look.text) + cell.row + 2 * cell.col) % 3 - 1
        side = {"left": -1, "centre": 0, "right": 1, "scattered": scattered}[style.partial_numbers]
        yield from lettering(look, centre(cell, 0.2 * side), style, 0.85)
    elif look.corner and style.centred_corners and not isinstance(scene.puzzle.answer, Entries):
        yield from lettering(look._replace(text=look.corner, corner=""), centre(cell), style)
    else:
        yield from lettering(look, centre(cell), style, 0.85 if takes_more_digits(scene.layers) else 1.0)


def reprinted(scene: Stage, cell: Cell) -> Iterator[Primitive]:
    look = scene.looks.get(cell, Look())
    yield polygon(square(cell).grown(-0.06).corners, Paint(fill=scene.style.paper))
    if look.sign and look.sign in GROUNDS:
        yield from draw_sign(look.sign, centre(cell), scene.style)
    yield from face(scene, cell, look)


def corners(scene: Stage, kind: OnCorners[Any], clues: Mapping[Cell, Any]) -> Iterator[Primitive]:
    style = scene.style
    for (row, col), clue in sorted(clues.items()):
        look, at = scene.restyled(kind.token.look(clue)), (col, row)
        if look.sign:
            yield from _sign(scene, look.sign, at, 0.85 if look.stack or len(look.text) > 1 else CORNER_SCALE)
        else:
            is_ringed = look.stack and style.icons == "solid"
            yield Disc(at, 0.35, style.hollow) if is_ringed else Disc(at, 0.24, Paint(fill=style.paper))
        if look.stack:
            lines = [" ".join(part) for part in (look.stack[:2], look.stack[2:]) if part]
            for index, text in enumerate(lines):
                yield fitted(style.clue((col, row + 0.23 * (index - (len(lines) - 1) / 2)), text, 0.42), 0.5)
        else:
            yield from lettering(look, at, style, CORNER_SCALE)


def dot_radius(scene: Stage) -> float:
    return scene.style.dot_radius * (1.4 if has_dots(scene.layers) else 1.0)


def _sign(scene: Stage, sign: Sign, at: Point, scale: float = 1.0) -> Iterator[Primitive]:
    if has_dots(scene.layers):
        yield from draw_sign(sign, at, replace(scene.style, circle_radius=dot_radius(scene)))
    else:
        yield from draw_sign(sign, at, scene.style, scale)
