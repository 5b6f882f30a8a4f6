"""Decides what a PDF page's additions are: its annotations and filled fields, or ink that was flattened into it.

As a rule they are a player's work, and the puzzle is the print under them.
"""

from collections.abc import Sequence
from dataclasses import replace

from puzzlelens.pipeline.figures.gathering import Case
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.marks.additions import is_amended, is_written_on
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.odds import LIKELY


def hides_print(grids: Sequence[GridFigure]) -> bool:
    """Whether an annotation covers a clue, as an author's correction does. The print alone is then not the puzzle."""
    return any(map(is_amended, grids))


def may_hold_the_clues(task: Task, grids: Sequence[GridFigure], cases: Sequence[Case]) -> bool:
    """Whether the annotations may be the puzzle itself, as where the fields of a form hold its givens."""
    is_annotated = task.part.excerpt.band.annotated is not None
    has_print = any(glyph.presence > LIKELY for grid in grids for glyph in grid.glyphs)
    return is_annotated and not solved_count(cases) and not has_print


def as_shown(task: Task) -> Task:
    """The task with the page's annotations treated as print."""
    part, band = task.part, task.part.excerpt.band
    assert band.annotated is not None
    band = replace(band, pixels=band.annotated, annotated=None, colour=None, sharp=None)
    part = replace(part, excerpt=replace(part.excerpt, band=band))
    lattices = part.lattices or tuple(each for each in find_lattices(part.page.pixels) if part.holds(each.box))
    return replace(task, part=replace(part, lattices=lattices))


def may_have_flattened_ink(task: Task, grids: Sequence[GridFigure], cases: Sequence[Case]) -> bool:
    """Whether a clean page has what looks like handwriting in a grid that may be of a known genre."""
    is_known = task.text.claims or not task.text.heading
    if task.part.is_picture or not is_known or any(case.evidence.is_witnessed for case in cases):
        return False
    copies = [case.exhibit.copy for case in cases if case.exhibit]
    return not any(copies) and any(map(is_written_on, grids))


def as_a_picture(task: Task) -> Task:
    return replace(task, part=replace(task.part, is_picture=True))


def shows_a_player(played: Sequence[Case], printed: Sequence[Case]) -> bool:
    """Whether, read as a picture, no fewer grids are solved, and one has work that is mostly right."""
    works = (case.evidence.work for case in played if case.verdict.status == "solved")
    is_worked = any(work and len(work.entered.keys() - work.wrong) > len(work.wrong) for work in works)
    return is_worked and solved_count(played) >= solved_count(printed)


def solved_count(cases: Sequence[Case]) -> int:
    return sum(case.verdict.status == "solved" for case in cases)
