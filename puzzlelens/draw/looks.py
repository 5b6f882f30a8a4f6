"""What a Look prints on top of its sign: text, lists, quarters and arrows."""

import math
from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.draw.marks import Drawing, Lettering, Point, Primitive
from puzzlelens.draw.parts import arrow, fitted
from puzzlelens.draw.signs import colour_on
from puzzlelens.draw.style import Style
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.solve.grid.geometry import Direction
from puzzlelens.solve.layers import Look, Sign

# By how many numbers share a cell: their scale, and their offsets from its centre.
_STACKS = {
    1: (1.0, [(0.0, 0.0)]),
    2: (0.72, [(-0.19, -0.17), (0.19, 0.17)]),
    3: (0.6, [(-0.24, -0.19), (0.24, -0.19), (0.0, 0.22)]),
    4: (0.54, [(0.0, -0.27), (-0.28, 0.0), (0.28, 0.0), (0.0, 0.27)]),
}
_SPLIT = {Direction.E: (0.2, -0.22), Direction.S: (-0.2, 0.24)}
CIRCLES = (Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE)


def lettering(look: Look, at: Point, style: Style, scale: float = 1.0) -> Drawing:
    inked = replace(style, ink=colour_on(look.sign, style))
    return warp(_lettering(look, inked), Scaling(*at, scale, scale))


def corner_text(text: str, at: Point, style: Style, scale: float = 0.47) -> Lettering:
    """Small text for a cell's corner, left-aligned at `at`, with the style's signs for arithmetic."""
    spelt = text.translate(str.maketrans("+-x/", style.operators))
    return fitted(replace(style.clue(at, spelt, scale), anchor="start"))


def _lettering(look: Look, style: Style) -> Iterator[Primitive]:
    if look.text and look.arrows:
        yield from _pointer(look.text, look.arrows[0], style)
    elif look.text and look.sign in CIRCLES:
        yield fitted(style.clue((0, 0), look.text, 0.85), 1.45 * style.circle_radius)
    elif look.text:
        yield fitted(style.clue((0, 0), look.text))
    elif look.sign and len(look.arrows) == 1:
        yield arrow((0, 0), look.arrows[0].value[::-1], 0.7, 0.3, 0.09, style.ink)
    else:
        for down, across in (way.value for way in look.arrows):
            yield arrow((0.2 * across, 0.2 * down), (across, down), 0.44, 0.18, 0.045, style.ink)
    if look.corner:
        yield corner_text(look.corner, (-0.4, -0.28), style)
    if look.stack:
        scale, offsets = _STACKS.get(len(look.stack)) or _table(len(look.stack))
        yield from (style.clue(offset, text, scale) for text, offset in zip(look.stack, offsets, strict=True))
    for way, text in look.quarters.items():
        if look.sign is Sign.SPLIT_CELL:
            yield fitted(style.clue(_SPLIT[way], text, 0.58), 0.42)
        else:
            yield fitted(style.clue((0.32 * way.value[1], 0.32 * way.value[0]), text, 0.5), 0.28)


def _table(count: int) -> tuple[float, list[Point]]:
    side = math.ceil(math.sqrt(count))
    return 1.2 / side, [((n % side + 0.5) / side - 0.5, (n // side + 0.5) / side - 0.5) for n in range(count)]


def _pointer(text: str, way: Direction, style: Style) -> Iterator[Primitive]:
    down, across = way.value
    side = -1 if style.arrow_first else 1
    if style.clue_arrow == "triangle":
        side = -1 if way is Direction.W else side if down else 1
        yield arrow((0.23 * side, 0), (across, down), 0.3, 0.3, 0.0, style.ink)
        yield fitted(style.clue((-0.17 * side, 0), text, 0.9), 0.46)
    elif down:
        yield arrow((0.26 * side, 0), (across, down), 0.64, 0.22, 0.045, style.ink)
        yield fitted(style.clue((-0.12 * side, 0), text, 0.9), 0.52)
    else:
        yield arrow((0, -0.29 * side), (across, down), 0.64, 0.22, 0.045, style.ink)
        yield style.clue((0, 0.12 * side), text, 0.9)
