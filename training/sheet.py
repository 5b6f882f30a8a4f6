"""A sheet to draw on, which remembers what a net should find there."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.vision.nets import DOWN, LEFT, OTHER, RIGHT, SLANTED_ARROW, STAR, SYMBOLS, UP, Pixels
from training.fonts import letterform

Point = tuple[float, float]
SUBPIXEL_BITS = 4
READ_AS = {"×": "X", "x": "X", "÷": "/", ":": "/", "−": "-", "–": "-", "*": STAR, "l": "I"} | {
    small: small.upper() for small in "cosuvwz"
}
ARROW_OF_EIGHTH = {0: RIGHT, 2: DOWN, 4: LEFT, 6: UP}


class Mark(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    symbol: str | None
    """None for ink that the net may call what it likes."""
    ringed: bool = False


@dataclass
class Sheet:
    rng: Random
    pixels: Pixels
    vertices: list[Point] = field(default_factory=list)
    centres: list[Point] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def polygon(self, points: Sequence[Point], ink: int) -> None:
        corners = np.round(np.array(points) * (1 << SUBPIXEL_BITS)).astype(np.int32)
        cv2.fillPoly(self.pixels, [corners], ink, cv2.LINE_8, SUBPIXEL_BITS)

    def box(self, left: float, top: float, right: float, bottom: float, ink: int) -> None:
        x, y = round(left), round(top)
        width, height = max(1, round(right - left)), max(1, round(bottom - top))
        self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = ink

    def rule(self, start: Point, end: Point, width: float, ink: int, dash: tuple[float, float] | None = None) -> None:
        """A level or upright line, from left to right or downwards. A dash is its period and its inked share."""
        (x, y), half = start, width / 2
        length = end[0] - x + end[1] - y
        period, share = dash or (length + width, 1.0)
        offset = -half
        while offset < length:
            stop = min(offset + period * share, length + half)
            if end[1] == y:
                self.box(x + offset, y - half, x + stop, y + half, ink)
            else:
                self.box(x - half, y + offset, x + half, y + stop, ink)
            offset += period

    def frame(self, corner: Point, far: Point, width: float, ink: int, dash: tuple[float, float] | None = None) -> None:
        for start, end in ((corner, (far[0], corner[1])), (corner, (corner[0], far[1]))):
            self.rule(start, end, width, ink, dash)
            self.rule(end, far, width, ink, dash)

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

    def text(self, text: str, font: str, at: Point, height: float, ink: int, room: float, left: bool = False) -> None:
        """Text centred on a point, or starting at it, made smaller if it is wider than its room."""
        forms = [letterform(font, character) for character in text]
        gap, stretch = self.rng.uniform(0.03, 0.22), self.rng.uniform(0.85, 1.12)
        advances = [
            max(form.width * stretch, 0.45 if letter == "1" else 0.25) + gap
            for letter, form in zip(text, forms, strict=True)
        ]
        height = min(height, room / sum(advances))
        coarse = self.rng.uniform(6, 11) if self.chance(0.03) else 0  # Pixels a digit is high, in a bitmap font.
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
            self.stamp(mask, middle - size[0] / 2, top, ink)
            symbol = READ_AS.get(character, character)
            self.marks.append(Mark(middle, top + size[1] / 2, *size, symbol if symbol in SYMBOLS else OTHER))
            x += advance * height

    def arrow(self, x: float, y: float, length: float, eighth: int, ink: int, breadth: float) -> None:
        """An arrow or a bare triangle, turned clockwise from the right by eighths, at most `breadth` across."""
        rng, turn = self.rng, complex(math.cos(eighth * math.pi / 4), math.sin(eighth * math.pi / 4))

        def place(*points: complex) -> list[Point]:
            return [(x + (point * turn).real, y + (point * turn).imag) for point in points]

        wing = min(breadth / 2, length * rng.uniform(0.12, 0.42))
        head, shaft = min(wing * rng.uniform(0.9, 2.6), 0.6 * length), wing * rng.uniform(0.15, 0.8)
        kind = rng.choices(["solid", "open", "triangle"], [5, 3, 2])[0]
        if kind == "triangle":
            wing = length * rng.uniform(0.25, 0.42)
            head = length = min(breadth * 1.2, wing * rng.uniform(0.9, 1.9))
        tip = length / 2
        barbs = place(tip - head + wing * 1j, tip, tip - head - wing * 1j)
        if kind == "open":
            self.stroke(barbs, shaft * 0.5, ink)
            self.stroke(place(-tip, tip), shaft * 0.5, ink)
        else:
            self.polygon(barbs, ink)
            edge = shaft * 0.5j
            self.polygon(place(-tip + edge, tip - head + edge, tip - head - edge, -tip - edge), ink)
        size = {0: (length, 2 * wing), 2: (2 * wing, length)}.get(eighth % 4, (0.75 * length, 0.75 * length))
        self.marks.append(Mark(x, y, size[0], size[1], ARROW_OF_EIGHTH.get(eighth, SLANTED_ARROW)))

    def spiked(self, x: float, y: float, radius: float, spikes: int, inner: float) -> list[Point]:
        reaches = [radius * (inner if i % 2 else 1) for i in range(2 * spikes)]
        step = math.pi / spikes
        return [(x + reach * math.sin(i * step), y - reach * math.cos(i * step)) for i, reach in enumerate(reaches)]
