"""Magnets: plates, and two bands of counts for the rows and two for the columns, on any side."""

from itertools import product
from statistics import median
from typing import NamedTuple

from puzzlelens.solve.genres.magnets import Magnets
from puzzlelens.solve.geometry import Cell, Line
from puzzlelens.vision.choices import Choices, Place, UnreadableError
from puzzlelens.vision.marks.figure import BLACK_TONE, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, spellings
from puzzlelens.vision.nets import DIGITS
from puzzlelens.vision.readers import clues, regions
from puzzlelens.vision.readers.reader import Printed, Reader, Setting

BAND_WIDTH = 0.33  # How far, in cells, a count may stand from its band's middle.


class Mark(NamedTuple):
    """A glyph outside the grid, seen along one axis."""

    line: float
    """Its place along the side, in cells."""
    away: float
    """Its distance from the grid: negative before it, positive after it."""
    glyph: Glyph


def crop(figure: GridFigure) -> GridFigure:
    """Takes off the bands of counts, where they are ruled like the grid."""
    numbered = clues.sure_text(figure, DIGITS)

    def merit(trim: tuple[int, ...]) -> tuple[int, int]:
        top, bottom, left, right = trim
        inner = {Cell(row, col) for row in range(top, figure.rows - bottom) for col in range(left, figure.cols - right)}
        return -len(inner.intersection(numbered)), len(inner)

    trims = product(range(3), repeat=4)
    return figure.trimmed(
        *max((t for t in trims if min(figure.rows - t[0] - t[1], figure.cols - t[2] - t[3]) >= 3), key=merit)
    )


def read(figure: GridFigure, setting: Setting, choices: Choices) -> Magnets:
    top_plus, top_minus = _counts(figure, choices, "column")
    left_plus, left_minus = _counts(figure, choices, "row")
    givens = clues.read_text(figure.glyphs, choices, "+-", ".")
    black = [cell for cell in figure.cells if figure.tones[cell] <= BLACK_TONE]

    return Magnets(
        rows=figure.rows,
        cols=figure.cols,
        regions=regions.read_regions(figure, choices),
        pluses=_by_line(top_plus, left_plus),
        minuses=_by_line(top_minus, left_minus),
        givens=givens | dict.fromkeys(black, "#"),
    )


def _counts(figure: GridFigure, choices: Choices, axis: str) -> list[tuple[int | None, ...]]:
    """The counts of plus, then of minus, for each row or each column."""
    lines, depth = (figure.cols, figure.rows) if axis == "column" else (figure.rows, figure.cols)
    places = (
        (glyph, *((glyph.x, glyph.y) if axis == "column" else (glyph.y, glyph.x))) for glyph in figure.outer_glyphs
    )
    marks = [Mark(line, out - depth * (out > 0), glyph) for glyph, line, out in places if not 0 <= out <= depth]
    counts = [
        mark for mark in marks if 0 < mark.line < lines and abs(mark.line % 1 - 0.5) < 0.33 and mark.glyph.height > 0.22
    ]
    signs = [mark for mark in marks if not 0 < mark.line < lines and clues.sure([mark.glyph], "+-")]
    found = []
    for sign, band in zip("+-", _bands(counts, signs, axis), strict=True):
        texts = []
        for line in range(lines):
            glyphs = [mark.glyph for mark in counts if int(mark.line) == line and abs(mark.away - band) < BAND_WIDTH]
            odds = clues.valid_readings(spellings(sorted(glyphs, key=lambda glyph: glyph.x), DIGITS), r"1?\d")
            place = Place(f"the count of {sign} for {axis} {line + 1}")
            if sum(odds.values()) < clues.LEGIBLE:
                raise UnreadableError(f"{place.name} is no number")
            texts.append(choices.pick(place, odds))
        found.append(tuple(None if text == clues.NOTHING else int(text) for text in texts))
    return found


def _bands(counts: list[Mark], signs: list[Mark], axis: str) -> tuple[float, float]:
    """How far from the grid the bands of plus and of minus stand."""
    digits = [mark.away for mark in counts if clues.sure([mark.glyph], DIGITS)]
    others = [mark.away for mark in counts if mark.glyph.presence > 0.6 and mark.glyph.share(DIGITS) < 0.3]

    def near(band: float, distances: list[float]) -> list[float]:
        return [away for away in distances if abs(away - band) < BAND_WIDTH]

    def band_within(low: float, high: float) -> float:
        inside = [away for away in digits if low < away < high]
        return (
            median(near(max(inside, key=lambda away: len(near(away, inside))), inside)) if inside else (low + high) / 2
        )

    def sign_at(band: float, sign: str) -> bool:
        return any(abs(mark.away - band) < 0.4 and mark.glyph.symbol == sign for mark in signs)

    def support(pair: tuple[float, float]) -> float:
        """Signs in the corner name the bands; prose or another grid's counts beside ours has none."""
        numbers = [len(near(band, digits)) - len(near(band, others)) for band in pair]
        return 4 * (sign_at(pair[0], "+") + sign_at(pair[1], "-")) + 2 * min(numbers) + 0.5 * max(numbers)

    before, after = band_within(-1, 0), band_within(0, 1)
    pairs = [
        (band_within(before - 1.5, before - 0.45), before),
        (after, band_within(after + 0.45, after + 1.5)),
        (before, after),
    ]
    plus, minus = max([*pairs, *(pair[::-1] for pair in pairs)], key=support)
    if not sign_at(plus, "+") and not sign_at(minus, "-"):
        raise UnreadableError(f"no sign says which of the counts for each {axis} is of + and which of -")
    return plus, minus


def printed_solution(figure: GridFigure) -> Printed | None:
    poles = clues.sure_text(figure, "+-")
    return poles if len(poles) > 0.25 * len(figure.cells) else None


def looks_right(figure: GridFigure) -> bool:
    return regions.border_share(figure) > 0.55 and not clues.sure_text(figure, DIGITS)


READER = Reader(read, printed_solution, looks_right, crop, clue_bands=2)


def _by_line(top: tuple[int | None, ...], left: tuple[int | None, ...]) -> dict[Line, int]:
    counts = {Line("top", i): n for i, n in enumerate(top)} | {Line("left", i): n for i, n in enumerate(left)}
    return {line: count for line, count in counts.items() if count is not None}
