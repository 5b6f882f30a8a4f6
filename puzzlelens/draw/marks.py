"""The three primitives that every drawing is made of. x runs right and y runs down."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from reportlab.pdfbase.pdfmetrics import stringWidth

from puzzlelens.draw.fonts import font_for
from puzzlelens.ingest.page import Box

Point = tuple[float, float]

CAP_HEIGHT = 0.72
"""The height of capitals, as a share of the font's size. Text is centred on its capitals and digits."""


@dataclass(frozen=True)
class Paint:
    """Colours are `#rrggbb`."""

    stroke: str | None = None
    width: float = 0.0
    fill: str | None = None
    dash: tuple[float, ...] = ()
    opacity: float = 1.0
    rounded: bool = False


@dataclass(frozen=True)
class Strokes:
    """Polylines or polygons painted as one, so that a translucent area shows no seams."""

    paths: tuple[tuple[Point, ...], ...]
    paint: Paint
    closed: bool = False


@dataclass(frozen=True)
class Disc:
    centre: Point
    radius: float
    paint: Paint


@dataclass(frozen=True)
class Lettering:
    at: Point
    text: str
    size: float
    colour: str
    font: str
    """A name that reportlab knows."""
    anchor: Literal["start", "middle", "end"] = "middle"
    angle: float = 0.0
    """Degrees, clockwise."""
    link: str = ""
    """Where a click on it leads, in a PDF."""

    @property
    def width(self) -> float:
        return float(stringWidth(self.text, font_for(self.text, self.font), self.size))

    @property
    def indent(self) -> float:
        """From `at` to where the text starts."""
        return -self.width * {"start": 0.0, "middle": 0.5, "end": 1.0}[self.anchor]


Primitive = Strokes | Disc | Lettering
Drawing = tuple[Primitive, ...]
"""Later marks cover earlier ones."""


def line(points: Iterable[Point], paint: Paint) -> Strokes:
    return Strokes((tuple(points),), paint)


def polygon(points: Iterable[Point], paint: Paint) -> Strokes:
    return Strokes((tuple(points),), paint, closed=True)


def around(points: Iterable[Point]) -> Box:
    """The smallest rectangle that holds the points; the origin if there are none."""
    xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def bounds(marks: Iterable[Primitive]) -> Box:
    return around(corner for mark in marks for corner in _extent(mark))


def _extent(mark: Primitive) -> tuple[Point, ...]:
    if isinstance(mark, Strokes):
        points = [point for path in mark.paths for point in path]
        return around(points).grown(mark.paint.width / 2).corners if points else ()
    if isinstance(mark, Disc):
        return around([mark.centre]).grown(mark.radius + mark.paint.width / 2).corners
    turn = cmath.rect(1, math.radians(mark.angle))
    upright = Box(mark.indent, -mark.size / 2, mark.indent + mark.width, mark.size / 2)
    turned = (complex(*mark.at) + turn * complex(*corner) for corner in upright.corners)
    return tuple((corner.real, corner.imag) for corner in turned)
