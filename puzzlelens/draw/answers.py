"""What the solver adds, by the type of the answer layer."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import singledispatch
from typing import Any

from puzzlelens.draw.cells import corners, face
from puzzlelens.draw.guess_rows import code
from puzzlelens.draw.marks import Paint, Point, Primitive, Strokes, polygon
from puzzlelens.draw.mobile import hung_weights
from puzzlelens.draw.parts import borders, centre, fill, fitted, shared_side, square
from puzzlelens.draw.signs import draw_sign
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.solve.grid.geometry import Cell, Edge, Grid, cells_with, tokens_of
from puzzlelens.solve.layers import (
    Answer,
    Bridges,
    CellAnswer,
    Division,
    Drawn,
    EdgeLoop,
    Entries,
    Lines,
    Look,
    OnCorners,
    Passages,
    Paths,
    Regions,
    Slots,
)
from puzzlelens.solve.layers.guesses import ScoredGuesses
from puzzlelens.solve.layers.mobile import Rods
from puzzlelens.solve.puzzles.printing import SHADES, added_looks

DARK_SHADE = 0.6
"""The opacity beyond which shading would hide a clue."""
BRIDGE_GAP = 0.2


@singledispatch
def draw_answer(answer: Answer[Any, Any], scene: Stage, solution: Grid) -> Iterator[Primitive]:
    raise NotImplementedError(f"nothing draws the answer layer {type(answer).__name__}")


@draw_answer.register(CellAnswer)
def _in_cells(answer: CellAnswer[Any, Any], scene: Stage, solution: Grid) -> Iterator[Primitive]:
    style = scene.style
    looks = {cell: scene.restyled(look) for cell, look in added_looks(answer, scene.puzzle, solution).items()}
    divides = isinstance(answer, Entries) and answer.divides
    if divides:
        yield _division(scene, solution)
    if isinstance(answer, Drawn) and scene.held(Regions):
        plates = {cell for _, found in scene.held(Regions) for plate in found if len(plate) > 1 for cell in plate}
        yield fill(cells_with(solution, answer.blank) & plates - set(scene.looks), style.pen, style.shade * 0.6)
    yield from _shading(scene, [cell for cell, look in looks.items() if look.sign in SHADES])
    has_corners = any(look.corner for look in scene.looks.values())
    for cell, look in looks.items():
        if look.sign and look.sign not in SHADES:
            yield from draw_sign(look.sign, centre(cell), replace(style, ink=style.pen))
        elif look.text and scene.looks.get(cell, Look()).text:
            yield from _written_over(scene, cell, look.text)
        elif look.text and has_corners:
            yield fitted(style.entry(centre(cell, 0, 0.12), look.text, 0.88))
        elif look.text:
            yield fitted(style.entry(centre(cell), look.text, 0.7 if divides else 1.0))
    for kind, clues in scene.held(OnCorners) if isinstance(answer, Drawn) else ():  # Lines run under these.
        yield from corners(scene, kind, clues)


def _shading(scene: Stage, cells: Iterable[Cell]) -> Iterator[Primitive]:
    """Shades the cells. Dark shading has its numbers drawn again on top, in white. Over signs it stays light."""
    style, shaded = scene.style, set(cells)
    covered = {cell: look for cell, look in scene.looks.items() if cell in shaded}
    covers_signs = scene.held(Paths) or any(look.sign for look in covered.values())
    shade = min(style.shade, DARK_SHADE) if covers_signs else style.shade
    yield fill(shaded, style.pen, shade)
    for cell, look in covered.items() if shade > DARK_SHADE else ():
        yield from face(Stage(scene.puzzle, replace(style, ink=style.paper)), cell, look)


def _written_over(scene: Stage, cell: Cell, entry: str) -> Iterator[Primitive]:
    """Blanks a cell whose given digit is part of a longer number, and writes the whole number. The given may be printed
    anywhere in its cell."""
    style, given = scene.style, list(scene.looks[cell].text)
    yield polygon(square(cell).grown(-0.08).corners, Paint(fill=style.paper))
    scale = min(0.85, 2.0 / len(entry))
    step = style.clue((0, 0), "0", scale).width / style.aspect
    for index, digit in enumerate(entry):
        at = centre(cell, (index - (len(entry) - 1) / 2) * step)
        yield style.clue(at, given.pop(0), scale) if given[:1] == [digit] else style.entry(at, digit, scale)


def _division(scene: Stage, solution: Grid) -> Primitive:
    owners = {cell: token for cell, token in tokens_of(solution).items() if cell not in scene.puzzle.blocked_cells}
    return borders(owners, scene.style.pen_line)


@draw_answer.register(Division)
def _regions(answer: Division, scene: Stage, solution: Grid) -> Iterator[Primitive]:
    yield _division(scene, solution)


@draw_answer.register(EdgeLoop)
def _edge_loop(answer: EdgeLoop, scene: Stage, solution: Grid) -> Iterator[Primitive]:
    inside, style = answer.value(solution), scene.style
    if style.tinted_loops:
        yield fill(inside, style.pen, style.shade / 3)
    yield borders(dict.fromkeys(inside, 0), style.pen_line)


@draw_answer.register(Lines)
def _lines(answer: Lines, scene: Stage, solution: Grid) -> Iterator[Primitive]:
    """Draws the lines and any shaded cells. A line stops short of the text at its end."""
    style, links = scene.style, sorted(answer.links(solution))
    shaded = cells_with(solution, "#") - scene.puzzle.blocked_cells
    yield fill(shaded, style.pen, min(1.0, style.shade * 1.4))

    def clearance(cell: Cell) -> float:
        return 0.6 if not scene.frame.holds(cell) else 0.36 if scene.looks.get(cell, Look()).text else 0.0

    paths = tuple(_between(*link, *map(clearance, link)) for link in links)
    yield Strokes(paths, Paint(style.pen, 0.24, opacity=0.4, rounded=True) if style.broad_lines else style.pen_line)


@draw_answer.register(Passages)
def _walls(answer: Passages, scene: Stage, solution: Grid) -> Iterator[Primitive]:
    yield Strokes(tuple(map(shared_side, answer.walls(scene.puzzle, solution))), scene.style.pen_line)


@draw_answer.register(Bridges)
def _bridges(answer: Bridges, scene: Stage, solution: Grid) -> Iterator[Primitive]:
    yield bridges(answer.value(solution), scene.style)


def bridges(counts: Mapping[Edge, int], style: Style) -> Strokes:
    paths = []
    for (one, other), count in sorted(counts.items()):
        for index in range(count):
            aside = BRIDGE_GAP * (index - (count - 1) / 2)
            dx, dy = (0.0, aside) if one.row == other.row else (aside, 0.0)
            clearance = math.sqrt(max(0.0, style.circle_radius**2 - aside**2))
            paths.append(tuple((x + dx, y + dy) for x, y in _between(one, other, clearance, clearance)))
    return Strokes(tuple(paths), Paint(style.pen, style.pen_width * 0.6))


def _between(one: Cell, other: Cell, after: float, before: float) -> tuple[Point, ...]:
    """From centre to centre, less a length at each end."""
    start, end = complex(*centre(one)), complex(*centre(other))
    way = (end - start) / abs(end - start)
    return tuple((z.real, z.imag) for z in (start + way * after, end - way * before))


@draw_answer.register(Slots)
def _slots(answer: Slots, scene: Stage, solution: Grid) -> Iterator[Primitive]:
    for _, mobile in scene.held(Rods):
        yield from hung_weights(mobile, solution[0], scene.style)
    for _, guesses in scene.held(ScoredGuesses):
        yield from code(guesses, solution[0], scene.style)
