"""A sheet to draw on, which remembers what a net should find there."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.alphabet import ARROWS, symbol_of
from training.paint.fonts import letterform

Point = tuple[float, float]
SUBPIXEL_BITS = 4


class Mark(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    symbol: str | None
    """None for ink that the net may call what it likes."""
    ringed: bool = False
    handwritten: bool = False
    candidate: bool = False
    """Whether it is a player's small note, as against an entry."""

    @property
    def flags(self) -> tuple[bool, bool, bool]:
        return self.ringed, self.handwritten, self.candidate


@dataclass
class Sheet:
    rng: Random
    pixels: Pixels
    vertices: list[Point] = field(default_factory=list)
    centres: list[Point] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    overlay: "Sheet | None" = None
    """Takes the handwriting, if that is to stay sharp while the print is blurred."""

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def polygon(self, points: Sequence[Point], ink: int) -> None:
        corners = np.round(np.array(points) * (1 << SUBPIXEL_BITS)).astype(np.int32)
        cv2.fillPoly(self.pixels, [corners], ink, cv2.LINE_8, SUBPIXEL_BITS)

    def box(self, left: float, top: float, right: float, bottom: float, ink: int) -> None:
        x, y = round(left), round(top)
        width, height = max(1, round(right - left)), max(1, round(bottom - top))
        self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = ink

    def stroke(self, points: Sequence[Point], width: float, ink: int, closed: bool = False) -> None:
        corners = np.round(np.array(points) * (1 << SUBPIXEL_BITS)).astype(np.int32)
        cv2.polylines(self.pixels, [corners], closed, ink, max(1, round(width)), cv2.LINE_8, SUBPIXEL_BITS)

    def disc(self, x: float, y: float, radius: float, ink: int, outline: float | None = None) -> None:
        scale = 1 << SUBPIXEL_BITS
        thickness = -1 if outline is None else max(1, round(outline))
        centre = (round(x * scale), round(y * scale))
        cv2.circle(self.pixels, centre, round(radius * scale), ink, thickness, cv2.LINE_8, SUBPIXEL_BITS)

    def stamp(self, mask: Pixels, left: float, top: float, ink: int) -> None:
        x, y = round(left), round(top)
        under = self.pixels[max(y, 0) : max(y + mask.shape[0], 0), max(x, 0) : max(x + mask.shape[1], 0)]
        if under.size:
            cover = mask[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]] * np.float32(1 / 255)
            under[:] = under + cover * (np.float32(ink) - under)

    def darken(self, mask: Pixels, left: float, top: float, ink: int) -> None:
        """As a pen does, which never makes anything lighter."""
        x, y = round(left), round(top)
        under = self.pixels[max(y, 0) : max(y + mask.shape[0], 0), max(x, 0) : max(x + mask.shape[1], 0)]
        before = under.copy()
        self.stamp(mask, left, top, ink)
        np.minimum(under, before, out=under)

    def text(self, text: str, font: str, at: Point, height: float, ink: int, room: float, left: bool = False) -> None:
        """Text centred on a point, or starting at it, made smaller if it is wider than its room."""
        forms = [letterform(font, character.replace(" ", "-")) for character in text]
        gap, stretch = self.rng.uniform(-0.02, 0.22), self.rng.uniform(0.85, 1.12)
        if len(text) > 1 and self.chance(0.15):  # Squeezed to fit.
            stretch = self.rng.uniform(0.55, 0.85)
        advances = [
            max(form.width * stretch, 0.4 if letter == "1" else 0.25) + gap
            for letter, form in zip(text, forms, strict=True)
        ]
        height = min(height, room / sum(advances))
        coarse = self.rng.uniform(5.5, 11) if self.chance(0.04) else 0  # Pixels a digit is high, in a bitmap font.
        weight = self.rng.choice([0] * 12 + [2, 4])
        x = at[0] - (0 if left else sum(advances) * height / 2)
        for character, form, advance in zip(text, forms, advances, strict=True):
            size = (max(1, round(form.width * stretch * height)), max(1, round(form.height * height)))
            mask = np.array(cv2.resize(form.restyled(coarse, weight), size, interpolation=cv2.INTER_AREA), np.uint8)
            if character == "0" and self.chance(0.06):
                cv2.line(
                    mask, (size[0] * 4 // 5, size[1] // 5), (size[0] // 5, size[1] * 4 // 5), 255, size[1] // 11 + 1
                )
            middle, top = x + advance * height / 2, at[1] + (0.5 - form.rise) * height
            if character != " ":
                self.stamp(mask, middle - size[0] / 2, top, ink)
                self.marks.append(Mark(middle, top + size[1] / 2, *size, symbol_of(character)))
            x += advance * height

    def arrow(self, at: Point, length: float, eighth: int, ink: int, breadth: float, kind: str) -> None:
        """Turned clockwise from the right by eighths, and at most `breadth` across."""
        rng, turn = self.rng, cmath.rect(1, eighth * math.pi / 4)

        def place(*points: complex) -> list[Point]:
            return [(at[0] + (point * turn).real, at[1] + (point * turn).imag) for point in points]

        wing = min(breadth / 2, length * rng.uniform(0.3 if kind == "block" else 0.12, 0.45))
        head, shaft = min(wing * rng.uniform(0.9, 2.6), 0.6 * length), wing * rng.uniform(0.15, 0.8)
        if kind == "triangle":
            wing = length * rng.uniform(0.25, 0.45)
            head = length = min(breadth * 1.2, wing * rng.uniform(0.9, 1.9))
        tip, edge = length / 2, 0.5j * {"block": wing * rng.uniform(0.7, 1.3), "triangle": 0}.get(kind, shaft)
        barbs = place(tip - head + wing * 1j, tip, tip - head - wing * 1j)
        outline = [*place(-tip + edge, tip - head + edge), *barbs, *place(tip - head - edge, -tip - edge)]
        if kind == "open":
            self.stroke(barbs, shaft * 0.5, ink)
            self.stroke(place(-tip, tip), shaft * 0.5, ink)
        elif kind != "solid" and ink < 128 and wing > 8 and self.chance(0.45):
            self.polygon(outline, rng.choice([255, 255, rng.randint(120, 230)]))
            self.stroke(outline, wing * rng.uniform(0.05, 0.2), ink, closed=True)
        else:
            self.polygon(outline, ink)
        slanted = max(0.75 * length, 1.5 * wing)
        size = {0: (length, 2 * wing), 2: (2 * wing, length)}.get(eighth % 4, (slanted, slanted))
        self.marks.append(Mark(*at, *size, ARROWS[(eighth + 2) % 8]))
