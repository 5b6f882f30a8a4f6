"""Finds what a transcription has left out. It goes by the ink, since the nets see only what they were taught."""

from collections.abc import Collection, Iterator, Mapping

from puzzlelens.ingest.page import bounds
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell
from puzzlelens.solve.layers import Look
from puzzlelens.vision.layers.beside import clue_marks
from puzzlelens.vision.layers.cell_text import unless_drawn
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.layers.signs import GROUND_SIGNS
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.ledger.marks import centre_of, marks_in
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.observation import InkPatch
from puzzlelens.vision.odds import LIKELY, SURE
from puzzlelens.vision.tolerances import CENTRED, CLUE_REACH, NEAR_CENTRE, SPECK


def omissions(
    scene: Scene, written: Collection[Glyph], cells: Mapping[Cell, Look], corners: Collection[Cell]
) -> set[Cell]:
    """The cells with a mark that was not transcribed. A mark outside the grid gives a cell in the ring round it."""
    observed = scene.observed
    lost = [glyph for glyph in _type(scene) if not any(other.box.contains(glyph.x, glyph.y) for other in written)]
    on_edges = (*marks_in(observed)[MarkKind.EDGE_DOT], *marks_in(observed)[MarkKind.EDGE_SIGN])
    points = [centre_of(mark) for mark in on_edges if mark.place in scene.explained[MarkKind.EDGE_SIGN]]
    points += [(corner.col, corner.row) for corner in corners]
    type_ = [*written, *(glyph for glyph in observed.text if scene.is_taken(glyph) and not glyph.is_on_corner)]
    left = [patch.box.centre for patch in observed.ink if not _is_covered(patch, scene, type_, cells, points)]
    return {
        Cell(int(min(max(y, -1), observed.rows) // 1), int(min(max(x, -1), observed.cols) // 1))
        for x, y in (*left, *((glyph.x, glyph.y) for glyph in lost))
    }


def _type(scene: Scene) -> Iterator[Glyph]:
    """What is likely to be type in the grid, or to be a clue beside it, and that no layer has taken."""
    inside = (unless_drawn(glyph, scene) for glyph in scene.glyphs)
    yield from (glyph for glyph in inside if glyph.presence > SURE and glyph.symbol.isalnum())
    for side in ALL_SIDES:
        for marks in clue_marks(scene, side, scene.observed.list_glyphs[side]).values():
            reach = CLUE_REACH
            for _, away, glyph in marks:
                if away < reach and glyph.presence > LIKELY:
                    reach = away + CLUE_REACH
                    yield glyph


def _is_covered(
    patch: InkPatch, scene: Scene, type_: list[Glyph], cells: Mapping[Cell, Look], points: list[tuple[float, float]]
) -> bool:
    box, cell = patch.box, Cell(*map(int, patch.box.centre[::-1]))
    look, reach = cells.get(cell, Look()), patch.box.grown(CENTRED)
    if patch.size < SPECK or cell in scene.explained[MarkKind.LINE] or (look.sign and look.sign not in GROUND_SIGNS):
        return True
    if patch.size > 1 - NEAR_CENTRE and scene.observed.darkness[cell] > LIKELY:
        return True
    if (cell in scene.explained[MarkKind.CAGE] and not patch.is_central) or any(reach.contains(*at) for at in points):
        return True
    near = [glyph.box for glyph in type_ if glyph.presence > LIKELY and glyph.box.distance(box) == 0]
    return bool(near) and all(bounds(near).grown(SPECK).contains(*corner) for corner in box.corners)
