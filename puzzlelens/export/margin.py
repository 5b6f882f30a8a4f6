"""The strip that is added to the right of a page, for the labels that it has no room for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlelens.draw.marks import Drawing, Paint, Point, Primitive, around, bounds, polygon
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.ingest.page import Box

TYPE_SIZE = 0.016  # Of the page's long side.
GAP, MAP_SIDE = 0.6, 3.4  # In type sizes.
GREY = "#808080"


class _Note(NamedTuple):
    drawing: Drawing
    """In pixels, from its top left corner."""
    box: Box
    level: float
    """How far down the page its figure is."""


class Margin:
    """Collects the strip's labels. With several figures, each gets a small map of the page to show whose it is."""

    def __init__(self, page_size: tuple[int, int], figures: Sequence[Sequence[Point]]) -> None:
        self._page, self._figures = Box(0, 0, *page_size), figures
        self._size = TYPE_SIZE * max(page_size)
        self._notes: list[_Note] = []

    def add(self, label: Drawing, figure: Sequence[Point]) -> None:
        frame = bounds(label)
        if len(self._figures) > 1:
            scale = MAP_SIDE / max(self._page.width, self._page.height)
            beside = Scaling(frame.left - GAP / 2 - scale * self._page.width, frame.top, scale, scale)
            label = (*warp(self._map(figure), beside), *label)
        box = bounds(label)
        size = min(self._size, self._page.height / (box.height + 2 * GAP))
        drawing = warp(label, Scaling(-box.left * size, -box.top * size, size, size))
        self._notes.append(_Note(drawing, bounds(drawing), around(figure).centre[1]))

    def drawn(self) -> tuple[Drawing, int]:
        """The strip, and the page's width with it. Its white hides anything that a PDF has beyond its visible edge."""
        if not self._notes:
            return (), round(self._page.width)
        gap, marks = GAP * self._size, list[Primitive]()
        left = self._page.right + gap
        for column in self._columns(gap):
            for note, top in zip(column, self._tops(column, gap), strict=True):
                marks += warp(note.drawing, Scaling(left, top))
            left += max(note.box.width for note in column) + gap
        paper = Box(self._page.right, -gap, left + gap, self._page.bottom + gap)
        return (polygon(paper.corners, Paint(fill=DEFAULT.paper)), *marks), round(left)

    def _map(self, figure: Sequence[Point]) -> Iterator[Primitive]:
        outline = Paint(GREY, 0.8 * self._size)
        yield polygon(self._page.corners, outline)
        yield from (polygon(other, outline) for other in self._figures if other != figure)
        yield polygon(figure, Paint(DEFAULT.pen, outline.width, DEFAULT.pen))

    def _columns(self, gap: float) -> Iterator[list[_Note]]:
        """Deals the notes, which are in reading order, into columns, filling one before the next."""
        column: list[_Note] = []
        for note in self._notes:
            if column and sum(each.box.height + gap for each in (*column, note)) + gap > self._page.height:
                yield column
                column = []
            column.append(note)
        yield column

    def _tops(self, column: Sequence[_Note], gap: float) -> Iterator[float]:
        """The top of each note: as nearly level with its figure as those before and after it allow."""
        highest, to_come = gap, sum(note.box.height + gap for note in column)
        for note in column:
            top = min(max(highest, note.level - note.box.height / 2), max(0, self._page.height - to_come))
            yield top
            highest, to_come = top + note.box.height + gap, to_come - note.box.height - gap
