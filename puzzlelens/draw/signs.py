"""Each Sign, drawn round the origin at the size that suits a cell."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from puzzlelens.draw.marks import Disc, Drawing, Paint, Point, Primitive, Strokes, line, polygon
from puzzlelens.draw.parts import arrow
from puzzlelens.draw.style import Style
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import COMPASS
from puzzlelens.solve.layers import Sign

CELL = Box(-0.5, -0.5, 0.5, 0.5)
GROUNDS = (Sign.BLACK_CELL, Sign.GREY_CELL, Sign.SPLIT_CELL, Sign.HOLE)
"""These fill their cell, and lie under the grid's lines."""
_GLOW = "#ffe27a"

Artist = Callable[[Style], Iterable[Primitive]]


def draw_sign(sign: Sign, at: Point, style: Style, scale: float = 1.0) -> Drawing:
    return warp(ARTISTS[sign](style), Scaling(*at, scale, scale))


def colour_on(sign: Sign | None, style: Style) -> str:
    """The colour of text that is printed on the sign."""
    is_dark = sign in (Sign.BLACK_CELL, Sign.BLACK_CIRCLE, Sign.BLACK_SQUARE)
    return style.paper if is_dark or (sign is Sign.SPLIT_CELL and style.split_cells == "black") else style.ink


def _tone(tone: str, style: Style) -> Paint:
    return {"white": style.hollow, "grey": Paint(fill=style.grey), "black": style.solid}[tone]


def _cell(tone: str, style: Style) -> Iterator[Primitive]:
    yield polygon(CELL.corners, _tone(tone, style))


def _circle(tone: str, style: Style) -> Iterator[Primitive]:
    yield Disc((0, 0), style.circle_radius, _tone(tone, style))


def _square(tone: str, style: Style) -> Iterator[Primitive]:
    yield polygon(CELL.grown(style.circle_radius - 0.53).corners, _tone(tone, style))


def _framed_cell(style: Style) -> Iterator[Primitive]:
    yield polygon(CELL.corners, style.thick_line)


def _split_cell(style: Style) -> Iterator[Primitive]:
    yield from _cell(style.split_cells, style)
    yield line(CELL.corners[::2], Paint(colour_on(Sign.SPLIT_CELL, style), style.hollow.width))


def _quartered_cell(style: Style) -> Iterator[Primitive]:
    yield Strokes((CELL.corners[::2], CELL.corners[1::2]), Paint(style.ink, style.thin))


def _ship_end(towards: complex, style: Style) -> Iterator[Primitive]:
    bow = [cmath.rect(1, math.pi * (step / 12 - 0.5)) for step in range(13)]
    outline = (z * towards * (style.circle_radius - 0.03) for z in (*bow, -1 + 1j, -1 - 1j))
    yield polygon(((z.real, z.imag) for z in outline), style.solid)


def _triangle(corner: int, style: Style) -> Iterator[Primitive]:
    yield polygon((CELL.corners[(corner + step) % 4] for step in (-1, 0, 1)), style.solid)


def _waves(style: Style) -> Iterator[Primitive]:
    crests = (tuple((x / 20, y + 0.05 * math.sin(x * 0.9)) for x in range(-7, 8)) for y in (-0.2, 0, 0.2))
    yield Strokes(tuple(crests), Paint(style.ink, 0.045, rounded=True))


def _spokes(count: int, *reaches: float) -> list[Point]:
    points = (cmath.rect(reaches[n % len(reaches)], 2 * math.pi * n / count - math.pi / 2) for n in range(count))
    return [(z.real, z.imag) for z in points]


def _icon(style: Style) -> Paint:
    return style.solid if style.icons == "solid" else replace(style.hollow, width=0.045, fill=style.grey)


def _star(style: Style) -> Iterator[Primitive]:
    yield polygon(((x, y + 0.03) for x, y in _spokes(10, 0.38, 0.16)), style.solid)


def _bulb(style: Style) -> Iterator[Primitive]:
    yield Disc((0, 0), 0.3, Paint(style.ink, 0.06, _GLOW if style.icons == "solid" else style.paper))


def _mine(style: Style) -> Iterator[Primitive]:
    yield Strokes(tuple(((0, 0), tip) for tip in _spokes(8, 0.35)), Paint(style.ink, 0.06))
    yield Disc((0, 0), 0.24, _icon(style))


def _tree(style: Style) -> Iterator[Primitive]:
    yield line([(0, 0), (0, 0.38)], Paint(style.ink, 0.09))
    if style.icons == "solid":
        half = [(0.17, -0.14), (0.08, -0.14), (0.24, 0.03), (0.12, 0.03), (0.31, 0.22)]
        yield polygon([(0, -0.4), *half, *((-x, y) for x, y in reversed(half))], style.solid)
    else:
        yield Disc((0, -0.12), 0.26, _icon(style))


def _tent(style: Style) -> Iterator[Primitive]:
    yield polygon([(0, -0.32), (0.36, 0.3), (-0.36, 0.3)], _icon(style))
    yield polygon([(0, 0.02), (0.1, 0.3), (-0.1, 0.3)], replace(_icon(style), fill=style.paper))


def _fish(style: Style) -> Iterator[Primitive]:
    back = [(-0.26, -0.13), (-0.1, -0.18), (0.06, -0.13), (0.2, -0.02), (0.38, -0.17)]
    yield polygon([(-0.39, 0), *back, *((x, -y) for x, y in reversed(back))], _icon(style))
    yield Disc((-0.23, -0.03), 0.03, Paint(fill=style.paper) if style.icons == "solid" else style.solid)


def _sun(style: Style) -> Iterator[Primitive]:
    yield Strokes(tuple(((0.7 * x, 0.7 * y), (x, y)) for x, y in _spokes(8, 0.38)), Paint(style.ink, 0.05))
    yield Disc((0, 0), 0.18, style.hollow)


def _moon(style: Style) -> Iterator[Primitive]:
    outer = [cmath.rect(0.33, math.pi * (0.3 + 1.4 * step / 16)) for step in range(17)]
    inner = [
        complex(outer[0].real - 0.3 * math.sin(math.pi * step / 12), -outer[0].imag * math.cos(math.pi * step / 12))
        for step in range(13)
    ]
    yield polygon(((z.real, z.imag) for z in (*outer, *inner)), style.solid)


def _chequer(style: Style) -> Iterator[Primitive]:
    yield polygon(CELL.grown(-0.2).corners, style.hollow)
    yield from (polygon(Box(at, at, at + 0.3, at + 0.3).corners, style.solid) for at in (-0.3, 0))


def _strokes(tips: Iterable[Point], style: Style) -> Iterator[Primitive]:
    """Draws a stroke from each tip through the centre to the opposite point."""
    yield Strokes(tuple(((x, y), (-x, -y)) for x, y in tips), Paint(style.ink, 0.075))


def _arrow(step: tuple[int, int], style: Style) -> Iterator[Primitive]:
    yield arrow((0, 0), step[::-1], 0.7, 0.3, 0.09, style.ink)


_TONES = ("white", "grey", "black")
ARTISTS: dict[Sign, Artist] = {
    Sign.BLACK_CELL: partial(_cell, "black"),
    Sign.GREY_CELL: partial(_cell, "grey"),
    Sign.FRAMED_CELL: _framed_cell,
    Sign.HOLE: lambda style: (),
    Sign.SPLIT_CELL: _split_cell,
    Sign.QUARTERED_CELL: _quartered_cell,
    **{Sign(f"{tone} circle"): partial(_circle, tone) for tone in _TONES},
    **{Sign(f"{tone} square"): partial(_square, tone) for tone in _TONES},
    Sign.SHIP_LEFT: partial(_ship_end, -1),
    Sign.SHIP_RIGHT: partial(_ship_end, 1),
    Sign.SHIP_TOP: partial(_ship_end, -1j),
    Sign.SHIP_BOTTOM: partial(_ship_end, 1j),
    **{Sign(f"triangle {way}"): partial(_triangle, corner) for corner, way in enumerate(("NW", "NE", "SE", "SW"))},
    Sign.WAVES: _waves,
    Sign.STAR: _star,
    Sign.BULB: _bulb,
    Sign.MINE: _mine,
    Sign.TREE: _tree,
    Sign.TENT: _tent,
    Sign.FISH: _fish,
    Sign.SUN: _sun,
    Sign.MOON: _moon,
    Sign.CHEQUER: _chequer,
    Sign.BAR: partial(_strokes, [(0, 0.22)]),
    Sign.PLUS: partial(_strokes, [(0.22, 0), (0, 0.22)]),
    Sign.MINUS: partial(_strokes, [(0.22, 0)]),
    Sign.CROSS: partial(_strokes, [(0.26, 0.26), (0.26, -0.26)]),
    Sign.SLASH: partial(_strokes, [(0.5, -0.5)]),
    Sign.BACKSLASH: partial(_strokes, [(0.5, 0.5)]),
    Sign.LEVEL_LINE: partial(_strokes, [(0.5, 0)]),
    Sign.UPRIGHT_LINE: partial(_strokes, [(0, 0.5)]),
    **{Sign(f"arrow {way}"): partial(_arrow, step) for way, step in COMPASS.items()},
}
