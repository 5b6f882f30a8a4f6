"""All that is drawn over one page, in the pixels of a picture of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from PIL import Image

from puzzlelens.draw.catalogue import draw_cells, draw_solution
from puzzlelens.draw.marks import Disc, Drawing, Paint, Point, Primitive, bounds
from puzzlelens.draw.parts import fitted
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import local_frame, warp
from puzzlelens.export.findings import SHORT_LINE, Finding
from puzzlelens.export.labels import FreeRoom, label
from puzzlelens.export.margin import Margin
from puzzlelens.export.mesh import Mesh
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles.puzzle import GridPuzzle

LABEL_SHARE = 0.09
"""A label's type size, as a share of its figure's size, kept within LABEL_LIMITS of the page's long side."""
LABEL_LIMITS = (0.011, 0.03)


class Overlay(NamedTuple):
    marks: Drawing
    width: int
    """The page's width, with any margin that was added to it."""


def overlay(found: Sequence[Finding], page: Image.Image) -> Overlay:
    """The solutions and labels for one page. No label covers print: one that finds no blank paper by its figure goes
    into an added margin."""
    meshes = [(finding, Mesh(finding.placement.mesh, page.size)) for finding in found if finding.placement]
    outlines = [mesh.outline for _, mesh in meshes]
    room, margin = FreeRoom(page, outlines), Margin(page.size, outlines)
    marks: list[Primitive] = []
    for finding, mesh in meshes:
        inside = tuple(_inside(finding, mesh, page.size)) if finding.result.status != "unsupported" else ()
        has_ring = finding.puzzle and finding.puzzle.answer.ring
        for mark in inside:
            if isinstance(mark, Disc) or has_ring:  # These may stand outside the mesh.
                room.take(bounds([mark]).corners)
        marks += inside
    low, high = (limit * max(page.size) for limit in LABEL_LIMITS)
    for finding, mesh in meshes:
        if finding.lines():
            size = min(max(LABEL_SHARE * _breadth(mesh), low), high)
            if placed := room.place([label(finding.lines()), label(finding.lines(SHORT_LINE))], size, mesh.outline):
                marks += placed
            else:
                margin.add(label(finding.named_lines()), mesh.outline)
    added, width = margin.drawn()
    return Overlay((*marks, *added), width)


def _inside(finding: Finding, mesh: Mesh, page_size: tuple[int, int]) -> Iterator[Primitive]:
    puzzle, solution = finding.puzzle, finding.solution
    if isinstance(puzzle, GridPuzzle):
        mended = (Cell(row - 1, col - 1) for row, col in finding.placement.mended) if finding.placement else ()
        yield from warp(draw_cells(puzzle, filter(puzzle.holds, mended)), mesh)
        if solution:
            stretch = math.dist(mesh((0, 0)), mesh((1, 0))) / (math.dist(mesh((0, 0)), mesh((0, 1))) or 1)
            yield from warp(draw_solution(puzzle, solution, replace(DEFAULT, aspect=max(1.0, stretch))), mesh)
    elif solution and finding.placement:
        slots = [(x * page_size[0], y * page_size[1]) for x, y in finding.placement.slots]
        yield from _in_slots(solution[0], slots, mesh)
    if (mesh.rows, mesh.cols) != (1, 1):
        yield from warp(finding.flags(), mesh)


def _in_slots(tokens: Sequence[str], slots: Sequence[Point], mesh: Mesh) -> Iterator[Primitive]:
    """Draws each token on a white disc, since its slot may hold a question mark, a grey pan or a given weight."""
    spacings = [spacing for a, b in combinations(slots, 2) if (spacing := math.dist(a, b))]
    unit = min([*spacings, _breadth(mesh) / max(4, len(slots) / 2)])
    _, angle = local_frame(mesh, (0.5, 0.5))
    for token, slot in zip(tokens, slots, strict=True):
        yield Disc(slot, 0.46 * unit, Paint(DEFAULT.pen, 0.03 * unit, DEFAULT.paper))
        yield replace(fitted(DEFAULT.entry(slot, token, 0.95 * unit), 0.68 * unit), angle=angle)


def _breadth(mesh: Mesh) -> float:
    """The side of a square as large as the figure."""
    a, b, _, d = mesh.outline
    return math.sqrt(math.dist(a, b) * math.dist(a, d))
