"""Tells dirt from print by how it looks beside the figure's own print, and never by how little of it there is."""

from collections.abc import Iterable
from statistics import median

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.layers.cell_text import LARGEST_TYPE
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.ledger.book import Mark, MarkKind
from puzzlelens.vision.ledger.marks import centre_of
from puzzlelens.vision.marks.alike_cells import SHOW_THROUGH
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.observation import InkPatch, Observation
from puzzlelens.vision.odds import CERTAIN, SURE
from puzzlelens.vision.tolerances import NEAR_CENTRE

PRINT_WEIGHT = 0.6
"""Of the print's contrast: lighter ink may be dirt, pencil or show-through."""


def unsure(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The marks that a net is not sure of. If one is really there, its ink must still be explained as a patch."""
    return (mark for mark in marks if mark.odds <= SURE)


def unlike_print(marks: list[Mark], scene: Scene) -> Iterable[Mark]:
    """The marks that are fainter than the print, or otherwise unlike it. A clean page has no dirt, so it gives none."""
    return (mark for mark in marks if scene.context.may_be_played and not _is_like_print(mark, scene))


def _is_like_print(mark: Mark, scene: Scene) -> bool:
    match mark.place:
        case InkPatch(weight=weight):
            return weight > PRINT_WEIGHT
        case Glyph(contrast=contrast, height=height):
            usual = median([glyph.contrast for glyph in seen_as(scene.observed.glyphs, DIGITS + LETTERS)] or [0])
            return contrast > PRINT_WEIGHT * usual and height < LARGEST_TYPE
    if mark.kind is MarkKind.SHADING and not _stands_out(mark.cell, scene.observed):
        return False
    inks = (patch for patch in scene.observed.ink if patch.box.grown(NEAR_CENTRE).contains(*centre_of(mark)))
    return mark.odds > CERTAIN or any(patch.weight > PRINT_WEIGHT for patch in inks)


def _stands_out(cell: Cell, observed: Observation) -> bool:
    """Whether a cell is darker than the lightest one near it, by more than show-through would make it."""
    tints = observed.tints[max(0, cell.row - 2) :, max(0, cell.col - 2) :][:5, :5]
    return bool((observed.tints[cell] < (1 - SHOW_THROUGH) * tints.max((0, 1))).any())
