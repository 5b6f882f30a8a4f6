"""Reads what is written at each point of a traced mobile."""

from dataclasses import dataclass

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels, bounds
from puzzlelens.solve.layers.mobile import hooks_of
from puzzlelens.vision.freeform.blots import Cutout, is_written_on
from puzzlelens.vision.freeform.numbers import PrintedNumber, number_in, numbers_among
from puzzlelens.vision.freeform.parts import Body
from puzzlelens.vision.freeform.tolerances import (
    SAME,
    WORD_GAP,
    are_alike,
    are_level,
)
from puzzlelens.vision.freeform.tracing import Traced
from puzzlelens.vision.layers.choices import UnreadableError
from puzzlelens.vision.marks.glyphs import Glyph, detect_glyphs
from puzzlelens.vision.marks.inks import in_print
from puzzlelens.vision.marks.second_look import looked_at_again
from puzzlelens.vision.odds import LIKELY, SURE

OUT_OF_ORDER = 0.4  # Of a rod's step: how far left of the one before it a point may be drawn.
MIDDLE = 0.45  # Of a body's radius: the part that its outline stays out of.
MIDDLE_BLUR = 1.2  # Pixels.
NUMBER_REACH = 4  # Radii, from a body to the end of a number beside it.


@dataclass(frozen=True, eq=False)
class WeightPoint:
    """A place for one weight."""

    path: tuple[int, ...]
    at: tuple[float, float]
    box: Box
    """The box round all that hangs there, and any number beside it."""
    number: PrintedNumber | None
    """What is printed there."""
    is_pencilled: bool


def points_of(traced: Traced, view: Cutout) -> tuple[WeightPoint, ...]:
    hooks = hooks_of(traced.rod)
    places = [traced.points[hook.path][0] for hook in hooks]
    unit = (places[-1].x - places[0].x) / (hooks[-1].across - hooks[0].across)
    if np.diff([body.x for body in places]).min() < -OUT_OF_ORDER * unit:
        raise UnreadableError("the mobile's rods are not drawn to one scale, so the order of its weights is not clear")
    bodies = [body for held in traced.points.values() for body in held]
    # The net takes ticks and empty outlines for glyphs too, and at times for pencil.
    glyphs = [glyph for glyph in detect_glyphs(view.pixels) if any(_is_by(glyph, body) for body in bodies)]
    printed = in_print(looked_at_again(glyphs, view.pixels))
    loose = numbers_among([glyph for glyph in printed if not any(b.box.contains(glyph.x, glyph.y) for b in bodies)])
    beside = [number for number in loose if any(_is_beside(number.box, place) for place in places)]
    if 2 * len(beside) <= len(places):  # If only a few have one, those are a bank that stands close.
        beside = []
    points = []
    for hook, place in zip(hooks, places, strict=True):
        held = traced.points[hook.path]
        written = [number for body in held if (number := _written(body, printed, view.pixels))]
        written = written or [number for number in beside if _is_beside(number.box, place)]
        box = bounds([*(body.box for body in held), *(each.box for each in written)])
        is_pencilled = _presence(glyphs, place) > LIKELY > _presence(printed, place)
        if len(written) > 1 or (len(held) > 1 and not written):
            written = [PrintedNumber(place.box, {})]
        number = None if not written or (is_pencilled and not written[0].odds) else written[0]
        (x, y), start, end = view.to_page([(place.x, place.y), box[:2], box[2:]]).tolist()
        points.append(WeightPoint(hook.path, (x, y), Box(*start, *end), number, is_pencilled))
    empty = [place.radius for place, point in zip(places, points, strict=True) if not point.number]
    if empty and not are_alike(min(empty), max(empty)):
        raise UnreadableError("the mobile's empty points differ in size, so one may be a knot or a blot")
    return tuple(points)


def _presence(glyphs: list[Glyph], body: Body) -> float:
    return max((glyph.presence for glyph in glyphs if body.box.contains(glyph.x, glyph.y)), default=0)


def _written(body: Body, glyphs: list[Glyph], pixels: Pixels) -> PrintedNumber | None:
    """The number in a body, or None if it is empty. Ink that the net missed gives a number with no odds."""
    left, top, right, bottom = map(round, Box(body.x, body.y, body.x, body.y).grown(MIDDLE * body.radius))
    middle = cv2.GaussianBlur(pixels[top:bottom, left:right], (0, 0), MIDDLE_BLUR)
    if any(glyph.presence * glyph.share("?") > LIKELY and body.box.contains(glyph.x, glyph.y) for glyph in glyphs):
        return None
    number = number_in(glyphs, body.box)
    if number and max(number.odds.values(), default=0) > SURE:
        return number
    return (number or PrintedNumber(body.box, {})) if is_written_on(np.asarray(middle, np.uint8)) else None


def _is_by(glyph: Glyph, body: Body) -> bool:
    is_level = are_level(glyph.y, body.y, body.box.height) and SAME * glyph.size < body.box.height
    return is_level and body.box.left < glyph.x < body.box.right + NUMBER_REACH * body.radius


def _is_beside(text: Box, body: Body) -> bool:
    is_level = are_level(text.centre[1], body.y, body.box.height)
    return is_level and 0 < text.left - body.box.right < WORD_GAP * text.height
