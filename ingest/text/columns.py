"""The order in which a page is read, where parts of it are set in columns."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.paragraphs import level
from puzzlelens.ingest.tolerances import BLANK_LINE, FLUSH, NEAR, TAB

ReadingPosition = tuple[bool, float, int, float]
"""A sort key for reading order: right page of a spread or not, top of the band of columns, column, and y."""
_DRIFT = 0.08  # How far a column's edge may drift sideways, in pixels for each pixel down.
_ANCHOR = 0.4  # A figure is placed by the point this share of its height below its top.


@dataclass(frozen=True)
class Gutter:
    """The vertical gap between two columns."""

    x: float
    top: float
    bottom: float
    is_fold: bool = False
    """Whether it separates two pages on one sheet."""


def place(gutters: Sequence[Gutter], x: float, y: float) -> ReadingPosition:
    """A point's position in the page's reading order."""
    fold = next((gutter.x for gutter in gutters if gutter.is_fold), math.inf)
    here = [g for g in gutters if g.top <= y < g.bottom and not g.is_fold and (g.x > fold) == (x > fold)]
    return x > fold, min((gutter.top for gutter in here), default=y), sum(gutter.x < x for gutter in here), y


@dataclass(frozen=True)
class Territory:
    """A stretch of a page in reading order, from `start` to `end`. None leaves that end open."""

    gutters: tuple[Gutter, ...] = ()
    start: ReadingPosition | None = None
    end: ReadingPosition | None = None

    def holds(self, box: Box) -> bool:
        # A figure beside its text may start a little higher than the heading.
        here = place(self.gutters, box.centre[0], box.top + _ANCHOR * box.height)
        return (self.start is None or self.start <= here) and (self.end is None or here < self.end)


def find_gutters(
    sheet: Box, headings: Sequence[Box], prose: Sequence[Box], has_figure: Callable[[Box], bool], is_spread: bool
) -> tuple[Gutter, ...]:
    """Finds the gaps between a sheet's columns, and its fold if it has two pages.

    `is_spread` says that it is already known to have two.
    """
    fold = sheet.centre[0]
    texts = [*headings, *prose]
    sides = [sum(box.right < fold for box in texts), sum(box.left > fold for box in texts)]
    if sheet.width < sheet.height or (min(sides) < 2 and not is_spread) or sum(sides) < len(texts):
        return _gutters(headings, prose, has_figure)
    left = _gutters([b for b in headings if b.left < fold], [b for b in prose if b.left < fold], has_figure)
    right = _gutters([b for b in headings if b.left > fold], [b for b in prose if b.left > fold], has_figure)
    return *left, Gutter(fold, 0, math.inf, is_fold=True), *right


def _gutters(headings: Sequence[Box], prose: Sequence[Box], has_figure: Callable[[Box], bool]) -> tuple[Gutter, ...]:
    """Finds a page's gutters. Each runs down the left of a heading with text on that side, until text crosses."""
    gutters: list[Gutter] = []
    texts = [*headings, *prose]
    size = min((box.height for box in texts), default=0)
    margin = FLUSH * size
    for heading in sorted(headings, key=lambda box: (box.top, box.left)):
        # A centred heading's column starts where its text does.
        under = [box for box in prose if box.gaps(heading)[0] < 0 and 0 < box.top - heading.top < NEAR * size]
        x, y = min(box.left for box in [heading, *under]) - margin - 1, heading.centre[1]
        crossing = [box for box in texts if box.left < x < box.right]
        top = max((box.bottom for box in crossing if box.centre[1] < y), default=0.0)
        # In a photo, a column's edge drifts as it runs down the page.
        below = (box for box in crossing if box.centre[1] > y and box.left + _DRIFT * (box.top - y) < x)
        bottom = min((box.top for box in below), default=math.inf)
        left = [box for box in headings if box.right < x and top < box.centre[1] < bottom]
        beside = [box for box in prose if box.right < x and box.gaps(heading)[1] < BLANK_LINE * size]
        if beside and not left and not under and min(box.top for box in beside) > heading.bottom:
            continue  # A centred heading, whose own text stands beside its figure.
        has_text_beside = left or len(beside) >= 2
        if not has_text_beside and (crossing or not _follows_figures(heading, x, headings, prose, has_figure)):
            continue
        same = next((g for g in gutters if abs(g.x - x) < NEAR * size and g.top <= y < g.bottom), None)
        right = [box for box in texts if box.left > x and top < box.centre[1] < bottom]
        partners = [box for box in left if level(box, heading)]
        if partners and (
            same or not any(box.bottom < heading.top for box in right if box in prose and box.left < x + TAB * size)
        ):
            # Headings side by side start a new row.
            top = min(box.top for box in [heading, *partners]) - margin
            if same:
                gutters[gutters.index(same)] = Gutter(same.x, same.top, top)
        elif same:
            continue
        x = min([x, *(box.left - 1 for box in crossing if y < box.centre[1] and box.top < bottom)])
        gutters.append(Gutter(x, top, _end_of_columns(x, bottom, left, right, prose, has_figure)))
    return tuple(gutters)


def _follows_figures(
    heading: Box, x: float, headings: Sequence[Box], prose: Sequence[Box], has_figure: Callable[[Box], bool]
) -> bool:
    """Whether the column to a heading's left holds only figures: there is one left of `x`, and one under its text."""
    end = min((box.top for box in headings if box.top > heading.bottom), default=math.inf)
    under_text = Box(x, _end_of_text(heading, prose, end), 2 * x, end)
    return has_figure(Box(0, heading.top, x, end)) and has_figure(under_text)


def _end_of_text(heading: Box, prose: Sequence[Box], limit: float) -> float:
    end = heading.bottom
    for line in sorted(prose, key=lambda box: box.top):
        if end < line.centre[1] < limit and line.top - end < BLANK_LINE * line.height:
            end = line.bottom
    return end


def _end_of_columns(
    x: float, bottom: float, left: list[Box], right: list[Box], prose: Sequence[Box], has_figure: Callable[[Box], bool]
) -> float:
    """The y at which a gutter ends: `bottom`, or the first left heading where the page stops being in columns.

    Such a heading is below the right column's text, and has no figure under it, so its figure must be beside it.
    """
    lower = sorted(
        (box for box in left if box.top > max((box.top for box in right), default=0)), key=lambda box: box.top
    )
    for heading, end in zip(lower, [*(box.top for box in lower[1:]), bottom], strict=False):
        start = _end_of_text(heading, [line for line in prose if line.right < x], end)
        if not has_figure(Box(heading.left, start, x, end)):
            return heading.top - 1
    return bottom
