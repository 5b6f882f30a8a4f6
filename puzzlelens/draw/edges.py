"""What is printed on the side between two cells."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from puzzlelens.draw.cells import dot_radius
from puzzlelens.draw.marks import Disc, Paint, Point, Primitive, bounds, line, polygon
from puzzlelens.draw.parts import centre
from puzzlelens.draw.stage import Stage
from puzzlelens.solve.grid.geometry import Edge
from puzzlelens.solve.layers import EdgeClues, EdgeSign, OnEdges

FromSide = Callable[[float, float], Point]
"""Gives a point from two offsets from the middle of a side: towards its second cell, and along it."""


def edges(scene: Stage, kind: OnEdges, marks: Mapping[Edge, str]) -> Iterator[Primitive]:
    for edge, mark in sorted(marks.items()):
        yield from ARTISTS[scene.sign(kind.signs[mark][0])](scene, partial(_place, edge))


def edge_clues(scene: Stage, kind: EdgeClues[Any], clues: Mapping[Edge, Any]) -> Iterator[Primitive]:
    for edge, clue in sorted(clues.items()):
        text = scene.style.clue(_place(edge, 0, 0), kind.token.spell(clue), 0.45)
        yield from (polygon(bounds([text]).grown(0.03).corners, Paint(fill=scene.style.paper)), text)


def _place(edge: Edge, onward: float, along: float) -> Point:
    first, second = edge
    return centre(first, 0.5 + onward, along) if first.row == second.row else centre(first, along, 0.5 + onward)


def _dot(is_black: bool, scene: Stage, at: FromSide) -> Iterator[Primitive]:
    style = scene.style
    yield Disc(at(0, 0), dot_radius(scene), replace(style.hollow, fill=style.ink if is_black else style.paper))


def _bar(scene: Stage, at: FromSide) -> Iterator[Primitive]:
    paint = replace(scene.style.hollow, fill=scene.style.paper if scene.style.icons == "solid" else scene.style.grey)
    yield polygon([at(-0.08, -0.3), at(0.08, -0.3), at(0.08, 0.3), at(-0.08, 0.3)], paint)


def _inequality(towards: int, scene: Stage, at: FromSide) -> Iterator[Primitive]:
    yield polygon([at(-0.11, -0.17), at(0.11, -0.17), at(0.11, 0.17), at(-0.11, 0.17)], Paint(fill=scene.style.paper))
    tips = [at(-0.09 * towards, -0.15), at(0.09 * towards, 0), at(-0.09 * towards, 0.15)]
    yield line(tips, Paint(scene.style.ink, 0.05, rounded=True))


def _letter(letter: str, scene: Stage, at: FromSide) -> Iterator[Primitive]:
    yield Disc(at(0, 0), 0.18, Paint(fill=scene.style.paper))
    yield scene.style.clue(at(0, 0), letter, 0.58)


def _heavy_line(onward: float, along: float, scene: Stage, at: FromSide) -> Iterator[Primitive]:
    yield line([at(-onward, -along), at(onward, along)], replace(scene.style.thick_line, rounded=True))


ARTISTS: dict[EdgeSign, Callable[[Stage, FromSide], Iterable[Primitive]]] = {
    EdgeSign.WHITE_DOT: partial(_dot, False),
    EdgeSign.BLACK_DOT: partial(_dot, True),
    EdgeSign.BAR: _bar,
    EdgeSign.FIRST_GREATER: partial(_inequality, 1),
    EdgeSign.SECOND_GREATER: partial(_inequality, -1),
    EdgeSign.X: partial(_letter, "X"),
    EdgeSign.V: partial(_letter, "V"),
    EdgeSign.EQUALS: partial(_letter, "="),
    EdgeSign.BORDER: partial(_heavy_line, 0, 0.5),
    EdgeSign.LINK: partial(_heavy_line, 0.5, 0),
}
