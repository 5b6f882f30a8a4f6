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
    LARGEST_GLYPH,
    PAPER,
    SURE_GLYPH,
    SUREST_GLYPH,
    Blot,
    SectionInk,
    box_of,
    clusters,
)
from puzzlelens.vision.freeform.parts import depths, filled
from puzzlelens.vision.marks.glyphs import Glyph, spellings
from puzzlelens.vision.nets import Odds

WEIGHT = r"-?[1-9]\d{0,2}|0"
LIKELY = 0.4
WIDEST_FIGURE = 1.02  # Of a digit's height: from the middle of one figure of a number to the next.
SIGN_DOUBT = 0.3
LEAST_READING, LEAST_DASH = 0.1, 0.3  # Odds.
RIM = 0.12  # Of a shape's shorter side.
ON_LINE, LEVEL, COMMA_DROP, OFF_MIDDLE = 0.4, 0.35, 0.7, 0.25  # Heights of a digit, up or down.
OFF_CENTRE, HYPHEN_GAP, RANGE_GAP, WRITING_GAP = 0.22, 0.55, 2.5, 1.8  # Heights of a digit, across.
SHORTEST_DIGIT, SHORTEST_LETTER, ONE_LINE, NARROWEST_LIST = 0.6, 0.8, 1.5, 1.5  # Heights of a list's type.
LOWEST_MARK, TALLEST_MARK, SMALLEST_ICON = 0.2, 3, 0.55  # Heights of the figure's own symbols or loads.
DIGIT_HEIGHT, DIGIT_RADIUS = 1.1, 0.4  # Likewise: the most that a bold digit has, which is no icon.
DIGIT_WIDTH = 0.82  # Of its height.
THINNEST_ICON = 0.24  # Its radius, over its width or a load's.
CORE = 0.6  # Of an icon's radius: the depth at which its handle is gone.
ICON_GAP, ICON_ROW = 1.3, 1.3  # Heights of an icon.
WRITTEN_ON = 18  # Grey levels: the standard deviation in an icon's core.
DASH_FAR, DASH_NEAR, DASH_TOP, DASH_FOOT = 0.35, 0.15, 0.3, 0.8  # Heights of a number: left of it, and from its top.
DASH_INK = 0.65  # Of the paper's light.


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
    inside = [
        glyph for glyph in glyphs if middle.contains(glyph.x, glyph.y) and glyph.size < LARGEST_GLYPH * body.height
    ]
    digits = [glyph for glyph in inside if glyph.presence * glyph.share(DIGITS) > LIKELY]
    if not digits:
        return PrintedNumber(body, {}) if any(glyph.presence > SURE_GLYPH for glyph in inside) else None
    line = max(digits, key=lambda glyph: glyph.height)
    on_line = sorted((glyph for glyph in inside if abs(glyph.y - line.y) < ON_LINE * line.height), key=lambda g: g.x)
    number, text = PrintedNumber(body, _readings(on_line)), bounds(map(box_of, digits))
    has_room_for_sign = text.centre[0] - body.centre[0] > OFF_CENTRE * text.height
    return _doubting_sign(number) if has_room_for_sign else number


def _readings(glyphs: Sequence[Glyph]) -> Odds:
    odds = {text: each for text, each in spellings(glyphs, DIGITS + "-").items() if re.fullmatch(WEIGHT, text)}
    return odds if sum(odds.values()) > LEAST_READING else {}


def numbers_among(glyphs: Sequence[Glyph]) -> list[PrintedNumber]:
    """In the order of reading along a line. A dash close after another number is no sign."""
    digits = sorted((glyph for glyph in glyphs if glyph.presence * glyph.share(DIGITS) > LIKELY), key=lambda g: g.x)
    parting = [glyph for glyph in glyphs if glyph.presence > LIKELY and glyph not in digits]

    def runs_on(first: Glyph, second: Glyph) -> bool:
        is_parted = any(
            first.x < mark.x < second.x and abs(mark.y - first.y) < COMMA_DROP * first.height for mark in parting
        )
        return (
            _follows(first, second, 1, first.height)
            and second.x - first.x < WIDEST_FIGURE * first.height
            and not is_parted
        )

    runs: list[list[Glyph]] = []
    for digit in digits:
        before = next((run for run in runs if runs_on(run[-1], digit)), None)
        if before is None:
            runs.append([digit])
        else:
            before.append(digit)
    numbers = []
    for run in runs:
        height = run[0].height
        dashes = [glyph for glyph in glyphs if glyph.share("-") > LEAST_DASH and _follows(glyph, run[0], 0.5, height)]
        signs = [dash for dash in dashes if not any(_follows(digit, dash, HYPHEN_GAP, height) for digit in digits)]
        numbers.append(PrintedNumber(bounds(map(box_of, signs[:1] + run)), _readings(signs[:1] + run)))
    return numbers


def _follows(first: Glyph, second: Glyph, gap: float, height: float) -> bool:
    is_level = abs(first.y - second.y) < LEVEL * height
    return is_level and first.x < second.x and box_of(second).left - box_of(first).right < gap * height


def banks_among(ink: SectionInk, blots: Sequence[Blot], size: float) -> list[Bank]:
    """`size` is the height of the figure's own symbols or loads."""
    marks = [blot for blot in blots if LOWEST_MARK * size < blot.box.height < TALLEST_MARK * size]
    icons = {blot: body for blot in marks if (body := _body_of(ink, blot, size))}
    writing = [blot.box for blot in marks if not any(icon.box.contains(*blot.box.centre) for icon in icons)]
    bodies = list(icons.values())
    banks = [
        _bank_of_icons(ink, [bodies[index] for index in group])
        for group in clusters(bodies, [ICON_GAP * body.height for body in bodies])
    ]
    banks += [
        _written_bank(ink, [writing[index] for index in group])
        for group in clusters(writing, [WRITING_GAP * box.height for box in writing])
    ]
    return [bank for bank in banks if bank]


def _body_of(ink: SectionInk, blot: Blot, size: float) -> Box | None:
    """The shape of a weight or balloon, without its handle or string. Unlike a 0, it has ink in its middle."""
    if min(blot.box.width, blot.box.height) < SMALLEST_ICON * size:
        return None
    depth = depths(filled(ink.shape(blot)))
    radius = float(depth.max())
    if radius < THINNEST_ICON * max(blot.box.width, size):
        return None
    x, y, width, height = cv2.boundingRect((depth > CORE * radius).astype("uint8"))
    core = Box(blot.box.left + x, blot.box.top + y, blot.box.left + x + width, blot.box.top + y + height)
    middle = ink.pixels[int(core.top) : int(core.bottom), int(core.left) : int(core.right)]
    is_written_on = middle.std() > WRITTEN_ON and blot.box.width > 0.5 * blot.box.height
    is_figure = (
        blot.box.width < DIGIT_WIDTH * blot.box.height
        and blot.box.height < DIGIT_HEIGHT * size
        and radius < DIGIT_RADIUS * size
    )
    return core.grown(CORE * radius) if is_written_on and not is_figure else None


def _bank_of_icons(ink: SectionInk, bodies: list[Box]) -> Bank | None:
    area = bounds(bodies)
    glyphs = ink.glyphs_in(area, 0.5 * median(min(body.width, body.height) for body in bodies))
    rows = sorted(
        bodies, key=lambda body: (round((body.centre[1] - area.top) / bodies[0].height / ICON_ROW), body.left)
    )
    numbers = [number_in(glyphs, body) or PrintedNumber(body, {}) for body in rows]
    return Bank(area, numbers, False) if any(number.odds for number in numbers) else None


def _written_bank(ink: SectionInk, boxes: list[Box]) -> Bank | None:
    area, height = bounds(boxes), sorted(box.height for box in boxes)[2 * len(boxes) // 3]
    if len(boxes) < 2 and area.width < NARROWEST_LIST * height:
        return None
    reach = Box(area.left - height, area.top, area.right + height, area.bottom)
    glyphs = [glyph for glyph in ink.glyphs_in(reach, height) if reach.contains(glyph.x, glyph.y)]
    numbers = numbers_among(
        [glyph for glyph in glyphs if glyph.height > SHORTEST_DIGIT * height or glyph.share(DIGITS) < LIKELY]
    )
    if len(numbers) < 2:
        return None
    box = bounds(number.box for number in numbers)
    others = [
        glyph
        for glyph in glyphs
        if glyph.presence > LIKELY
        and box.contains(glyph.x, glyph.y)
        and not any(n.box.contains(glyph.x, glyph.y) for n in numbers)
    ]
    if any(glyph.height > SHORTEST_LETTER * height and glyph.presence > SUREST_GLYPH for glyph in others):
        return None  # A letter or a bracket: these are a caption's numbers.
    first, last = numbers[0].box, numbers[-1].box
    is_joined = any(abs(glyph.y - box.centre[1]) < OFF_MIDDLE * height for glyph in others)
    if (
        len(numbers) == 2
        and box.height < ONE_LINE * height
        and last.left - first.right < RANGE_GAP * height
        and is_joined
    ):
        return Bank(box, numbers, True)
    return Bank(box, [_doubting_sign(n) if _has_dash_before(ink, n.box) else n for n in numbers], False)


def _has_dash_before(ink: SectionInk, box: Box) -> bool:
    """Ink at half height only, which a comma or a bracket is not."""
    left, right = (max(0, round(box.left - share * box.height)) for share in (DASH_FAR, DASH_NEAR))
    dark = ink.pixels[max(0, round(box.top)) : round(box.bottom), left:right] < DASH_INK * PAPER
    rows = np.flatnonzero(dark.any(1)) / max(1, len(dark))
    return bool(len(rows) and dark.any(0).all() and rows[0] > DASH_TOP and rows[-1] < DASH_FOOT)


def _doubting_sign(number: PrintedNumber) -> PrintedNumber:
    negatives = {f"-{text}": SIGN_DOUBT * odds for text, odds in number.odds.items() if text[0] not in "-0"}
    return PrintedNumber(
        number.box, negatives | {text: max(odds, negatives.get(text, 0)) for text, odds in number.odds.items()}
    )
