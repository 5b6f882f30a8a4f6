"""Carries a drawing from its grid units to a page."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from puzzlelens.draw.marks import Disc, Drawing, Paint, Point, Primitive, Strokes

Projection = Callable[[Point], Point]


@dataclass(frozen=True)
class Scaling:
    """Puts the origin at (left, top), and gives a unit this width and height."""

    left: float
    top: float
    width: float = 1.0
    height: float = 1.0

    def __call__(self, point: Point) -> Point:
        return self.left + point[0] * self.width, self.top + point[1] * self.height


def warp(marks: Iterable[Primitive], project: Projection) -> Drawing:
    """Lines follow the projection. Discs and glyphs keep their shape, and take its local size and turn."""
    return tuple(_warped(mark, project) for mark in marks)


def local_frame(project: Projection, at: Point) -> tuple[float, float]:
    """A unit's shorter side and its turn in degrees, around `at`."""
    x, y = at
    (x0, y0), (x1, y1) = project((x - 0.5, y)), project((x + 0.5, y))
    height = math.dist(project((x, y - 0.5)), project((x, y + 0.5)))
    return min(math.hypot(x1 - x0, y1 - y0), height), math.degrees(math.atan2(y1 - y0, x1 - x0))


def _warped(mark: Primitive, project: Projection) -> Primitive:
    if isinstance(mark, Strokes):
        scale, _ = local_frame(project, mark.paths[0][0] if mark.paths else (0, 0))
        bends = not isinstance(project, Scaling)
        paths = (_in_steps(path, mark.closed) if bends else path for path in mark.paths)
        return Strokes(tuple(tuple(map(project, path)) for path in paths), _scaled(mark.paint, scale), mark.closed)
    if isinstance(mark, Disc):
        scale, _ = local_frame(project, mark.centre)
        return Disc(project(mark.centre), mark.radius * scale, _scaled(mark.paint, scale))
    scale, angle = local_frame(project, mark.at)
    return replace(mark, at=project(mark.at), size=mark.size * scale, angle=mark.angle + angle)


def _in_steps(path: tuple[Point, ...], closed: bool) -> Iterator[Point]:
    """The path with a point at least every unit, so that it can bend with the paper."""
    yield path[0]
    for (x0, y0), (x1, y1) in pairwise(path + path[:1] if closed else path):
        steps = max(1, math.ceil(math.hypot(x1 - x0, y1 - y0)))
        for step in range(1, steps + 1):
            yield x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps


def _scaled(paint: Paint, scale: float) -> Paint:
    return replace(paint, width=paint.width * scale, dash=tuple(length * scale for length in paint.dash))
