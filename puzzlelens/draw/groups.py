"""What joins several cells: thermometers, arrows, lines, diagonals, cages and dotted frames."""

import cmath
from collections.abc import Collection, Iterator
from itertools import chain

from puzzlelens.draw.looks import corner_text
from puzzlelens.draw.marks import Disc, Paint, Point, Primitive, Strokes, bounds, line, polygon
from puzzlelens.draw.parts import centre
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Region, groups
from puzzlelens.solve.layers import Cage, Cages, Entries, Flag, Patches, Path, Paths, Strip, Strips

CAGE_INSET = 0.1
RING_RADIUS = 0.39


def paths(scene: Stage, kind: Paths, found: tuple[Path, ...]) -> Iterator[Primitive]:
    style, lines = scene.style, tuple(tuple(map(centre, path)) for path in found)
    if kind.start == "bulb":
        # Grey ones would pass for the solver's shading.
        if style.outlined_thermometers or not isinstance(scene.puzzle.answer, Entries):
            yield from _thermometers(lines, style.ink, style.hollow.width)
            yield from _thermometers(lines, style.paper, 0)
        else:
            yield from _thermometers(lines, style.grey, -0.04)
    elif kind.start == "ring":
        paint = Paint(style.rule_colour, 0.05, rounded=True)
        for points in lines:
            yield from (line(points, paint), _arrowhead(points, paint))
        yield from (Disc(points[0], RING_RADIUS, Paint(paint.stroke, paint.width, style.paper)) for points in lines)
    else:
        yield Strokes(lines, Paint(style.grey, 0.07 if kind.start else style.path_width, rounded=True))
        ends = {end for points in lines for end in (points[0], points[-1]) if kind.start}
        yield from (Disc(end, RING_RADIUS, Paint(style.rule_colour, 0.05, style.paper)) for end in sorted(ends))


def _thermometers(lines: tuple[tuple[Point, ...], ...], colour: str, swell: float) -> Iterator[Primitive]:
    yield Strokes(lines, Paint(colour, 0.36 + 2 * swell, rounded=True))
    yield from (Disc(points[0], 0.38 + swell, Paint(fill=colour)) for points in lines)


def _arrowhead(points: tuple[Point, ...], paint: Paint) -> Primitive:
    before, end = complex(*points[-2:][0]), complex(*points[-1])
    way = cmath.rect(1, cmath.phase(end - before))
    tip = end + 0.2 * way
    barbs = (tip - way * cmath.rect(0.24, 0.6), tip, end, tip, tip - way * cmath.rect(0.24, -0.6))
    return line(((z.real, z.imag) for z in barbs), paint)


def diagonals(scene: Stage, kind: Flag, holds: bool) -> Iterator[Primitive]:
    if holds and kind.draws_diagonals:
        style, corners = scene.style, Box(0, 0, scene.frame.cols, scene.frame.rows).corners
        paint = {"grey": Paint(style.grey, 0.08), "thin": style.thin_line, "dashed": style.dashed_line}
        yield Strokes((corners[::2], corners[1::2]), paint[style.diagonals])


def cages(scene: Stage, kind: Cages, found: tuple[Cage, ...]) -> Iterator[Primitive]:
    style = scene.style
    for cells, total in found:
        yield Strokes(tuple(inset_outlines(cells)), Paint(style.ink, style.thin, dash=style.dash), closed=True)
        if total is not None:
            text = corner_text(str(total), centre(cells[0], -0.43, -0.32), style, 0.42)
            yield from (polygon(bounds([text]).corners, Paint(fill=style.paper)), text)


def patches(scene: Stage, kind: Patches, found: tuple[Region, ...]) -> Iterator[Primitive]:
    """Outlines the grey patches if any two touch. Otherwise their grey is enough."""
    if any(not any(group <= patch for patch in found) for group in groups(chain(*found))):
        yield Strokes(tuple(chain(*map(inset_outlines, found))), scene.style.thin_line, closed=True)


def inset_outlines(cells: Collection[Cell]) -> Iterator[tuple[Point, ...]]:
    """Closed lines just inside the border of the cells."""
    held = {complex(col, row) for row, col in cells}
    following: dict[Point, Point] = {}
    for middle in held:
        for out in (1, 1j, -1, -1j):
            if middle + out not in held:
                following[_side_end(held, middle, out, out * -1j)] = _side_end(held, middle, out, out * 1j)
    while following:
        outline = [min(following)]
        while (point := following.pop(outline[-1])) != outline[0]:
            outline.append(point)
        yield tuple(outline)


def _side_end(held: Collection[complex], middle: complex, out: complex, along: complex) -> Point:
    turn = -1 if middle + along not in held else int(middle + along + out in held)
    end = middle + 0.5 + 0.5j + out * (0.5 - CAGE_INSET) + along * (0.5 + turn * CAGE_INSET)
    return round(end.real, 3), round(end.imag, 3)


def strips(scene: Stage, kind: Strips, found: tuple[Strip, ...]) -> Iterator[Primitive]:
    yield from (_dotted_frame(strip, scene.style) for strip in found)


def _dotted_frame(strip: Strip, style: Style) -> Primitive:
    box = Box(strip.first_col, strip.row, strip.last_col + 1, strip.row + 1)
    if style.code_frame == "dashed":
        return polygon(box.grown(-0.11).corners, Paint(style.ink, 0.035, dash=(0.11, 0.07)))
    (left, top, right, bottom), cut = box.grown(-0.14), 0.14 * (style.code_frame == "rounded")
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    lower = [(right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]
    return polygon(dict.fromkeys(upper + lower), Paint(style.ink, 0.05, dash=(0.001, 0.1), rounded=True))
