"""Reads the loose numbers that stand by a figure: a bank of weights, a list, or a range."""

import re
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, bounds
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.freeform.blots import (
    DARK_INK,
    PAPER,
    Blot,
    SectionInk,
    clusters,
    is_written_on,
    type_height,
)
from puzzlelens.vision.freeform.parts import depths, filled
from puzzlelens.vision.freeform.tolerances import (
    ALIKE,
    GROUP_GAP,
    SAME,
    WORD_GAP,
    are_level,
)
from puzzlelens.vision.marks.glyphs import Glyph, spellings
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.odds import LIKELY, POSSIBLE, SURE

WEIGHT = r"-?[1-9]\d{0,2}|0"
WIDEST_FIGURE = 1.02  # Of a digit's height: from the middle of one figure of a number to the next.
DASH_GAP = 0.55  # Of a digit's height: the most between it and a sign or a hyphen.
DASH_FAR, DASH_NEAR = 0.35, 0.15  # Of a digit's height: the part of the space before it that any sign crosses.
OFF_CENTRE = 0.22  # Of a digit's height: how far a sign pushes it from the middle of its shape.
SIGN_DOUBT = 0.3  # The odds of a sign that the net may have missed, against none.
SHORTEST_DIGIT = 0.6  # Of the height of a list's type, which its brackets may set.
RIM = 0.12  # Of a shape's shorter side.
LOWEST_MARK, TALLEST_MARK = 0.2, 3  # Heights of the figure's own symbols or loads.
THINNEST_ICON = 0.24  # Its radius, over its width or a load's.
CORE = 0.6  # Of an icon's radius: the depth at which its handle is gone.


class PrintedNumber(NamedTuple):
    box: Box
    odds: Odds

    @property
    def likeliest(self) -> int:
        return int(max(self.odds, key=self.odds.__getitem__))


class Bank(NamedTuple):
    box: Box
    numbers: list[PrintedNumber]
    is_range: bool
    """Whether it is two numbers on one line with a mark between them."""


def number_in(glyphs: Iterable[Glyph], body: Box) -> PrintedNumber | None:
    """What is written in a shape. Its odds are empty if that is no number."""
    middle = body.grown(-RIM * min(body.width, body.height))
    inside = [glyph for glyph in glyphs if middle.contains(glyph.x, glyph.y) and SAME * glyph.size < body.height]
    digits = [glyph for glyph in inside if glyph.presence * glyph.share(DIGITS) > LIKELY]
    if not digits:
        return PrintedNumber(body, {}) if any(glyph.presence > LIKELY for glyph in inside) else None
    line = max(digits, key=lambda glyph: glyph.height)
    on_line = sorted((glyph for glyph in inside if are_level(glyph.y, line.y, line.height)), key=lambda g: g.x)
    number, text = PrintedNumber(body, _readings(on_line)), bounds(glyph.box for glyph in digits)
    has_room_for_sign = text.centre[0] - body.centre[0] > OFF_CENTRE * text.height
    return _doubting_sign(number, SIGN_DOUBT) if has_room_for_sign else number


def _readings(glyphs: Sequence[Glyph]) -> Odds:
    odds = {text: each for text, each in spellings(glyphs, DIGITS + "-").items() if re.fullmatch(WEIGHT, text)}
    return odds if sum(odds.values()) > POSSIBLE else {}


def numbers_among(glyphs: Sequence[Glyph]) -> list[PrintedNumber]:
    """The numbers that glyphs spell, from left to right. A dash close after another number is no sign."""
    parting = [glyph for glyph in glyphs if glyph.presence > LIKELY > glyph.share(DIGITS)]
    digits = [glyph for glyph in glyphs if glyph.presence * glyph.share(DIGITS) > POSSIBLE and glyph not in parting]

    def runs_on(first: Glyph, second: Glyph) -> bool:
        _, top, _, bottom = first.box
        is_parted = any(first.x < mark.x < second.x and top < mark.y < bottom + mark.height for mark in parting)
        is_next = are_level(first.y, second.y, first.height) and second.x - first.x < WIDEST_FIGURE * first.height
        return is_next and not is_parted

    runs: list[list[Glyph]] = []
    for digit in sorted(digits, key=lambda glyph: glyph.x):
        if before := next((run for run in runs if runs_on(run[-1], digit)), None):
            before.append(digit)
        else:
            runs.append([digit])
    runs = [run for run in runs if any(digit.presence > LIKELY for digit in run)]
    numbers = []
    for run in runs:
        dashes = [glyph for glyph in glyphs if glyph.symbol == "-" and _follows(glyph, run[0], run[0].height)]
        signs = [dash for dash in dashes if not any(_follows(other[-1], dash, run[0].height) for other in runs)]
        numbers.append(PrintedNumber(bounds(glyph.box for glyph in signs[:1] + run), _readings(signs[:1] + run)))
    return numbers


def _follows(first: Glyph, second: Glyph, height: float) -> bool:
    gap = second.box.left - first.box.right
    return are_level(first.y, second.y, height) and first.x < second.x and gap < DASH_GAP * height


def banks_among(ink: SectionInk, blots: Sequence[Blot], size: float) -> list[Bank]:
    """The groups of numbered icons or of written numbers. `size` is the height of the figure's symbols or loads."""
    marks = [blot for blot in blots if LOWEST_MARK * size < blot.box.height < TALLEST_MARK * size]
    icons = {blot: body for blot in marks if (body := _body_of(ink, blot, size))}
    writing = [blot.box for blot in marks if not any(icon.box.contains(*blot.box.centre) for icon in icons)]
    banks = [_bank_of_icons(ink, group) for group in clusters(list(icons.values()), GROUP_GAP)]
    banks += [_written_bank(ink, group) for group in clusters(writing, WORD_GAP)]
    return [bank for bank in banks if bank]


def _body_of(ink: SectionInk, blot: Blot, size: float) -> Box | None:
    """The box of a blot that is a weight or balloon, without its handle or string. Otherwise None.

    Unlike a 0, such an icon has ink in its middle.
    """
    depth = depths(filled(ink.shape(blot)))
    radius = float(depth.max())
    if radius < THINNEST_ICON * max(blot.box.width, size):
        return None
    x, y, width, height = cv2.boundingRect((depth > CORE * radius).astype("uint8"))
    core = Box(blot.box.left + x, blot.box.top + y, blot.box.left + x + width, blot.box.top + y + height)
    middle = ink.pixels[int(core.top) : int(core.bottom), int(core.left) : int(core.right)]
    is_digit = SAME * max(blot.box.width / blot.box.height, 2 * radius / size) < 1 and blot.box.height < SAME * size
    is_icon = is_written_on(middle) and blot.box.width > 0.5 * blot.box.height and not is_digit
    return core.grown(CORE * radius) if is_icon else None


def _bank_of_icons(ink: SectionInk, bodies: list[Box]) -> Bank | None:
    area = bounds(bodies)
    glyphs = ink.glyphs_in(area, 0.5 * median(min(body.width, body.height) for body in bodies))
    rows = sorted(bodies, key=lambda body: (min(b.top for b in bodies if b.bottom > body.centre[1]), body.left))
    numbers = [number_in(glyphs, body) or PrintedNumber(body, {}) for body in rows]
    return Bank(area, numbers, False) if any(number.odds for number in numbers) else None


def _written_bank(ink: SectionInk, boxes: list[Box]) -> Bank | None:
    area, height = bounds(boxes), type_height(boxes)
    if len(boxes) < 2 and area.width < ALIKE * height:
        return None
    reach = Box(area.left - height, area.top, area.right + height, area.bottom)
    glyphs = [glyph for glyph in ink.glyphs_in(reach, height) if reach.contains(glyph.x, glyph.y)]
    numbers = numbers_among(
        [glyph for glyph in glyphs if glyph.height > SHORTEST_DIGIT * height or glyph.share(DIGITS) < LIKELY]
    )
    if len(numbers) < 2:
        return None
    box = bounds(number.box for number in numbers)
    inside = [glyph for glyph in glyphs if glyph.presence > LIKELY and box.contains(glyph.x, glyph.y)]
    others = [glyph for glyph in inside if not any(number.box.contains(glyph.x, glyph.y) for number in numbers)]
    if any(SAME * glyph.height > height and glyph.presence > SURE for glyph in others):
        return None  # A letter or a bracket: these are a caption's numbers.
    is_joined = any(are_level(glyph.y, box.centre[1], height) for glyph in others)
    if len(numbers) == 2 and are_level(numbers[0].box.top, numbers[1].box.top, height) and is_joined:
        return Bank(box, numbers, True)
    # Before any number but the first, a dash may be a mere separator.
    odds = (1 / SIGN_DOUBT if number is numbers[0] else SIGN_DOUBT for number in numbers)
    signed = [_doubting_sign(n, x) if _has_dash_before(ink, n.box) else n for n, x in zip(numbers, odds, strict=True)]
    return Bank(box, signed, False)


def _has_dash_before(ink: SectionInk, box: Box) -> bool:
    """Whether there is ink before a number at half height only, unlike a comma or a bracket."""
    left, right = (max(0, round(box.left - share * box.height)) for share in (DASH_FAR, DASH_NEAR))
    dark = ink.pixels[max(0, round(box.top)) : round(box.bottom), left:right] < DARK_INK * PAPER
    rows = np.flatnonzero(dark.any(1)) / max(1, len(dark))
    return bool(len(rows) and dark.any(0).all() and all(are_level(row, 0.5, 1) for row in rows))


def _doubting_sign(number: PrintedNumber, sign_odds: float) -> PrintedNumber:
    """The number with its negative readings added, at `sign_odds` times the odds of the positive ones."""
    negatives = {f"-{text}": sign_odds * odds for text, odds in number.odds.items() if text[0] not in "-0"}
    odds = negatives | {text: max(odds, negatives.get(text, 0)) for text, odds in number.odds.items()}
    return PrintedNumber(number.box, {text: each / max(1, sign_odds) for text, each in odds.items()})
