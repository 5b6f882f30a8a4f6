"""The lines of a grid. Which are usual depends on what the solver adds to it."""

from collections.abc import Iterator

from puzzlelens.draw.marks import Disc, Paint, Primitive, Strokes, polygon
from puzzlelens.draw.parts import borders, fill, rulings, square
from puzzlelens.draw.stage import Stage
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import (
    INEQUALITIES,
    Bridges,
    Division,
    Drawn,
    EdgeLoop,
    Entries,
    Grids,
    Numbers,
    OnEdges,
    Passages,
    Regions,
)


def ruling(scene: Stage) -> Iterator[Primitive]:
    style, answer = scene.style, scene.puzzle.answer
    yield from _ring(scene)
    if isinstance(answer, EdgeLoop):
        if style.loop_grid != "dots":
            yield from _lattice(scene, style.dashed_line, style.dashed_line)
        if style.loop_grid != "dashes":
            corners = {corner for cell in scene.cells for corner in square(cell).corners}
            yield from (Disc(corner, style.dot_radius / 2, style.solid) for corner in sorted(corners))
    elif isinstance(answer, Bridges):
        if style.island_grid:
            through, faint = Box(0, 0, scene.frame.cols, scene.frame.rows).grown(-0.5), Paint(style.grey, style.thin)
            yield from (rulings(through, faint), polygon(through.corners, faint))
    elif style.tiles and _has_only_inequalities(scene):
        yield Strokes(tuple(square(cell).grown(-0.15).corners for cell in scene.cells), style.hollow, closed=True)
    elif not (style.plates_only and _has_plates(scene)):
        inner = _inner_line(scene)
        is_open = style.open_frame and not scene.held(Regions) and len(scene.cells) == len(scene.frame.board())
        yield from _lattice(scene, inner, inner if is_open else style.thick_line)


def regions(scene: Stage, kind: Regions, found: tuple[Region, ...]) -> Iterator[Primitive]:
    style, drawn = scene.style, set(scene.cells)
    if _has_plates(scene):
        yield fill((min(plate) for plate in found if len(plate) == 1), style.ink)
    width = style.thick * (0.6 if style.plates_only and _has_plates(scene) else 1.0)
    owners = {cell: index for index, region in enumerate(found) for cell in region & drawn}
    yield borders(owners, Paint(style.ink, width))


def grids(scene: Stage, kind: Grids, corners: tuple[Cell, ...]) -> Iterator[Primitive]:
    yield from (borders(dict.fromkeys(box, 0), scene.style.thick_line) for box in kind.boxes(corners, scene.frame))


def _lattice(scene: Stage, inner: Paint, frame: Paint) -> Iterator[Primitive]:
    box = Box(0, 0, scene.frame.cols, scene.frame.rows)
    if len(scene.cells) == box.width * box.height:
        yield from (rulings(box, inner), polygon(box.corners, frame))
    else:
        yield borders({cell: cell for cell in scene.cells}, inner)
        yield borders(dict.fromkeys(scene.cells, 0), frame)


def _inner_line(scene: Stage) -> Paint:
    style, answer = scene.style, scene.puzzle.answer
    if isinstance(answer, Division | Passages) or (isinstance(answer, Entries) and answer.divides):
        return style.thin_line if style.solid_divisions else style.dashed_line
    has_free_regions = any(not kind.boxes for kind, _ in scene.held(Regions))
    is_solid = answer.ring or (isinstance(answer, Numbers) and not has_free_regions)
    return style.thin_line if is_solid else style.region_line


def _has_plates(scene: Stage) -> bool:
    """Whether the solver fills regions with signs. Such regions are plates, and one of a single cell is a hole."""
    return isinstance(scene.puzzle.answer, Drawn) and bool(scene.held(Regions))


def _has_only_inequalities(scene: Stage) -> bool:
    return [kind.signs for kind, _ in scene.held(OnEdges)] == [INEQUALITIES] and not scene.held(Regions)


def _ring(scene: Stage) -> Iterator[Primitive]:
    if not scene.puzzle.answer.ring:
        return
    style, rows, cols = scene.style, scene.frame.rows, scene.frame.cols
    ring = [Cell(row, col) for row in (-1, rows) for col in range(cols)]
    ring += [Cell(row, col) for row in range(rows) for col in (-1, cols)]
    if style.ring == "boxes":
        yield Strokes(tuple(square(cell).grown(-0.1).corners for cell in ring), style.thin_line, closed=True)
    else:
        yield borders({cell: cell for cell in ring}, style.dashed_line if style.ring == "dashed" else style.thin_line)
