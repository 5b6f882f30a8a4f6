"""What stands round a grid: row markers, banks of shapes, and notes."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from puzzlelens.draw.marks import Disc, Drawing, Mark, Paint, Text, bounds, polygon
from puzzlelens.draw.parts import arrow, borders, centre, fill, fitted
from puzzlelens.draw.style import Style
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.ingest.page import Box
from puzzlelens.solve.geometry import Region
from puzzlelens.solve.puzzle import GridPuzzle

GAP = 0.2

# A marker's arrow as length, head and shaft, then all the room that it takes beside its grid.
_MARKERS = {
    "arrow": (0.8, 0.34, 0.08, 0.9),
    "block": (0.8, 0.42, 0.3, 0.9),
    "triangle": (0.5, 0.5, 0.0, 0.6),
    "disc": (0.9, 0.36, 0.13, 1.7),
    "tag": (0.7, 0.3, 0.07, 1.7),
}


def row_markers(rows: Sequence[int], body: Box, style: Style) -> Iterator[Mark]:
    """An arrow at each of the rows, which count from 1, just outside `body`."""
    for index, row in enumerate(rows):
        label = style.marker_label + ascii_lowercase[index % 26]
        if style.marker_side != "right":
            yield from _marker(body.left, row - 0.5, 1, label, style)
        if style.marker_side != "left":
            yield from _marker(body.right, row - 0.5, -1, label, style)


def _marker(edge: float, y: float, towards: int, label: str, style: Style) -> Iterator[Mark]:
    def back(distance: float) -> float:
        return edge - towards * (GAP + distance) / style.aspect

    length, head, shaft, _ = _MARKERS[style.marker]
    yield arrow((back(length / 2), y), (towards, 0), length / style.aspect, head, shaft, style.ink)
    if style.marker == "disc":
        yield Disc((back(1.2), y), 0.44, style.solid)
        yield fitted(Text((back(1.2), y), label, 0.44, style.paper, style.fonts.bold), 0.72)
    elif style.marker == "tag":
        yield polygon(Box(back(0.7), y - 0.3, back(1.6), y + 0.3).corners, style.hollow)
        yield fitted(Text((back(1.15), y), label, 0.4, style.ink, style.fonts.regular), 0.72)


def bank_corner(puzzle: GridPuzzle, style: Style) -> tuple[float, float]:
    """The top left corner of a bank that keeps clear of the grid and its markers."""
    if style.bank_side == "below":
        return 0.0, puzzle.rows + 0.6
    has_markers = puzzle.answer_rows and style.marker_side != "left"
    return puzzle.cols + 0.7 + (_MARKERS[style.marker][-1] if has_markers else 0.0), 0.0


def shelve(items: Sequence[Drawing], corner: tuple[float, float], width: float, gap: float) -> Iterator[Mark]:
    """The items side by side from `corner`, in as many lines as `width` needs."""
    x, y, line_height = 0.0, 0.0, 0.0
    for item in items:
        box = bounds(item)
        if x and x + box.width > width:
            x, y, line_height = 0.0, y + line_height + gap, 0.0
        yield from warp(item, Scaling(corner[0] + x - box.left, corner[1] + y - box.top))
        x, line_height = x + box.width + gap, max(line_height, box.height)


def small_shape(cells: Region, letter: str, scale: float, style: Style) -> Drawing:
    dark = style.bank_shapes == "black"
    marks: list[Mark] = [
        fill(cells, style.ink if dark else style.paper if style.bank_shapes == "outline" else style.grey),
        borders({cell: cell for cell in cells}, Paint(style.paper if dark else style.ink, style.thin / scale)),
    ]
    if not dark:
        marks.append(borders(dict.fromkeys(cells, 0), Paint(style.ink, style.thick * 0.55 / scale)))
    if letter:
        marks.append(Text(centre(min(cells)), letter, 0.8, style.paper if dark else style.ink, style.fonts.bold))
    return warp(marks, Scaling(0, 0, scale, scale))


def note(x: float, y: float, text: str, style: Style) -> Text:
    return style.clue((x, y), text, 0.8)


def spell_numbers(numbers: Sequence[int], *, as_range: bool) -> str:
    if as_range and len(numbers) > 2 and numbers[0] >= 0 and list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
        return f"{numbers[0]}-{numbers[-1]}"
    return ", ".join(map(str, numbers))
