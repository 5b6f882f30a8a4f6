"""Scored guesses. Each is a row of cells, and the code goes in one more row under them."""

from collections.abc import Iterator, Sequence

from puzzlelens.draw.marks import Disc, Paint, Point, Primitive, line, polygon
from puzzlelens.draw.parts import rulings
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.layers.guesses import Guess, ScoredGuesses

CODE_GAP = 0.4
PEG_PITCH = 0.44


def slots(guesses: Sequence[Guess], style: Style) -> list[Point]:
    """Where each symbol of the code goes."""
    y = len(guesses) * _pitch(style) + CODE_GAP + 0.5
    return [(col + 0.5, y) for col in range(len(guesses[0].symbols))]


def table(scene: Stage, kind: ScoredGuesses, guesses: Sequence[Guess]) -> Iterator[Primitive]:
    style = scene.style
    places = slots(guesses, style)
    length, code_y = len(places), places[0][1]
    if style.guess_boxes == "grid":
        yield from _boxes(Box(0, 0, length, len(guesses)), style)
    for row, guess in enumerate(guesses):
        top = row * _pitch(style)
        if style.guess_boxes != "grid":
            yield from _boxes(Box(0, top, length, top + 1), style)
        for col, symbol in enumerate(guess.symbols):
            if symbol is not None:
                yield style.clue((col + 0.5, top + 0.5), symbol)
        yield from _pegs(guess.black, guess.white, length, top + 0.5, style)
    if style.guess_boxes == "none":
        yield line([(0, code_y - 0.7), (length, code_y - 0.7)], Paint(style.ink, style.thick / 2))
    if style.code_row == "blanks" or (style.guess_boxes == "none" and style.code_row != "questions"):
        yield from (line([(x - 0.35, y + 0.4), (x + 0.35, y + 0.4)], style.thin_line) for x, y in places)
    else:
        yield from _boxes(Box(0, code_y - 0.5, length, code_y + 0.5), style)
    if style.code_row == "questions":
        yield from (style.clue(place, "?") for place in places)
    elif style.code_row == "scored":
        yield from _pegs(length, 0, length, code_y, style)


def code(guesses: Sequence[Guess], symbols: Sequence[str], style: Style) -> Iterator[Primitive]:
    for place, symbol in zip(slots(guesses, style), symbols, strict=True):
        if style.code_row == "questions":
            yield Disc(place, 0.36, Paint(fill=style.paper))
        yield style.entry(place, symbol)


def _pitch(style: Style) -> float:
    return 1.25 if style.guess_boxes == "rows" else 1.0


def _boxes(box: Box, style: Style) -> Iterator[Primitive]:
    if style.guess_boxes in ("grid", "rows"):
        yield rulings(box, style.thin_line)
        yield polygon(box.corners, Paint(style.ink, style.thick * 0.7))
    elif style.guess_boxes != "none":
        for col in range(round(box.width)):
            if style.guess_boxes == "circles":
                yield Disc((col + 0.5, box.top + 0.5), 0.44, style.hollow)
            else:
                yield polygon(Box(col, box.top, col + 1, box.bottom).grown(-0.07).corners, style.hollow)


def _pegs(black: int, white: int, length: int, y: float, style: Style) -> Iterator[Primitive]:
    if style.pegs == "boxed":
        yield polygon(Box(length + 0.2, y - 0.4, length + 0.4 + length * PEG_PITCH, y + 0.4).corners, style.thin_line)
    per_line = (length + 1) // 2
    for index in range(black + white):
        if style.pegs == "block":
            at = length + 0.5 + index % per_line * PEG_PITCH, y - 0.2 + index // per_line * 0.4
        else:
            offset = 0.52 + index * PEG_PITCH
            at = -offset if style.pegs == "left" else length + offset, y
        paint = Paint(style.ink, style.hollow.width, style.ink if index < black else style.paper)
        yield Disc(at, min(style.dot_radius * 1.2, 0.15 if style.pegs == "block" else 0.17), paint)
