"""What stands in a cell. Each function draws one kind of clue or answer."""

import math
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.vision.nets import BLACK_DOT, DIGITS, LETTERS, OTHER, PENCIL, STAR, WHITE_DOT
from training.fonts import handwriting_font, letterform
from training.sheet import Mark, Sheet

STACKS: dict[int, list[list[tuple[float, float]]]] = {
    2: [[(-1, -1), (1, 1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)], [(-1, 1), (1, -1)]],
    3: [[(-1, -1), (1, -1), (0, 1)], [(0, -1), (-1, 1), (1, 1)], [(-1.3, -0.7), (0, 1), (1.3, -0.7)]],
    4: [[(-1, -1), (1, -1), (-1, 1), (1, 1)], [(0, -1.2), (-1.4, 0), (1.4, 0), (0, 1.2)]],
}


class Spot(NamedTuple):
    """A cell's centre and side, with the type that its grid is set in."""

    x: float
    y: float
    side: float
    font: str
    ink: int
    type_size: float

    def at(self, across: float, down: float) -> tuple[float, float]:
        return self.x + across * self.side, self.y + down * self.side


def _centred(sheet: Sheet, spot: Spot, text: str) -> None:
    at = spot.at(sheet.rng.gauss(0, 0.04), sheet.rng.gauss(0, 0.04))
    sheet.text(text, spot.font, at, spot.type_size * spot.side, spot.ink, 0.9 * spot.side)


def digit(sheet: Sheet, spot: Spot) -> None:
    _centred(sheet, spot, sheet.rng.choice(DIGITS))


def number(sheet: Sheet, spot: Spot) -> None:
    rng = sheet.rng
    _centred(sheet, spot, rng.choice(["", "1", "1", rng.choice(DIGITS), rng.choice("−-?")]) + rng.choice(DIGITS + "1?"))


def letter(sheet: Sheet, spot: Spot) -> None:
    _centred(sheet, spot, sheet.rng.choice(LETTERS * 3 + "abcdefg" * 2 + "+−-?×" * 2))


def enclosed(sheet: Sheet, spot: Spot) -> None:
    """A number in a ring, on a disc, or in the outline of a weight."""
    rng, radius = sheet.rng, spot.side * sheet.rng.uniform(0.3, 0.46)
    shape, ink, width = (
        rng.choice(["ring"] * 3 + ["disc", "diamond", "weight"]),
        spot.ink,
        radius * rng.uniform(0.04, 0.12),
    )
    if shape == "ring":
        sheet.disc(spot.x, spot.y, radius, ink, width)
    elif shape == "disc":
        sheet.disc(spot.x, spot.y, radius, ink)
        ink = 255 - ink
    else:
        corners = (
            [(0, -1), (1, 0), (0, 1), (-1, 0)]
            if shape == "diamond"
            else [(-0.5, -0.7), (0.5, -0.7), (0.9, 0.7), (-0.9, 0.7)]
        )
        outline = [(spot.x + x * radius * 1.1, spot.y + y * radius * 1.1) for x, y in corners]
        sheet.polygon(outline, rng.choice([255, 220, 190]) if ink < 128 else 0)
        sheet.stroke(outline, width, ink, closed=True)
    first = len(sheet.marks)
    text = (
        rng.choice(["", "", "", "1", "−"])
        + rng.choice(DIGITS)
        + rng.choice("ab") * (shape == "disc" and sheet.chance(0.6))
    )
    height = radius * rng.uniform(0.7, 0.9 if shape == "diamond" else 1.25)
    sheet.text(text, spot.font, (spot.x, spot.y), height, ink, 1.5 * radius)
    sheet.marks[first:] = [mark._replace(ringed=shape == "ring") for mark in sheet.marks[first:]]


def stacked(sheet: Sheet, spot: Spot) -> None:
    rng, count = sheet.rng, sheet.rng.choice([2, 2, 3, 4])
    height = rng.uniform(0.2, 0.42 if count == 2 else 0.33)
    across, down = rng.uniform(0.13, 0.22), max(0.56 * height, rng.uniform(0.13, 0.22))
    for x, y in rng.choice(STACKS[count]):
        text = rng.choice("111122334567?")
        sheet.text(text, spot.font, spot.at(x * across, y * down), height * spot.side, spot.ink, 0.3 * spot.side)


def corner_clue(sheet: Sheet, spot: Spot) -> None:
    rng = sheet.rng
    text = "".join(rng.choices(DIGITS + "11", k=rng.choice([1, 1, 2, 2, 3, 4]))) + rng.choice(
        [*"+++−-–××x÷÷÷/:*", "", ""]
    )
    height = rng.uniform(0.14, 0.3)
    at = spot.at(rng.uniform(-0.48, -0.38), rng.uniform(-0.46, -0.36) + height / 2)
    sheet.text(text, spot.font, at, height * spot.side, spot.ink, 0.88 * spot.side, left=True)
    if sheet.chance(0.1):
        digit(sheet, spot._replace(y=spot.y + 0.15 * spot.side, type_size=0.4))


def pointing_clue(sheet: Sheet, spot: Spot) -> None:
    rng, eighth = sheet.rng, sheet.rng.choice([0, 2, 4, 6])
    side, apart, length = rng.choice([-1, 1]), rng.uniform(0.17, 0.3), rng.uniform(0.35, 0.7)
    if eighth % 4 == 0 and sheet.chance(0.65):
        arrow_at, text_at = spot.at(0, side * (apart + 0.06)), spot.at(0, -side * 0.12)
    else:
        arrow_at, text_at = spot.at(side * apart, 0), spot.at(-side * 0.17, 0)
        length = length if eighth % 4 else rng.uniform(0.28, 0.42)
    sheet.arrow(*arrow_at, length * spot.side, eighth, spot.ink, 0.3 * spot.side)
    text = "1" * sheet.chance(0.05) + rng.choice("000111222333456789?")
    sheet.text(text, spot.font, text_at, rng.uniform(0.3, 0.52) * spot.side, spot.ink, 0.45 * spot.side)


def arrow(sheet: Sheet, spot: Spot) -> None:
    eighth = sheet.rng.choice([0, 0, 4, *range(8)])
    sheet.arrow(spot.x, spot.y, sheet.rng.uniform(0.45, 0.95) * spot.side, eighth, spot.ink, 0.7 * spot.side)


def dot(sheet: Sheet, x: float, y: float, radius: float, black: bool, outline: float) -> None:
    sheet.disc(x, y, radius, sheet.rng.choice([0, 0, 40, 80]) if black else sheet.rng.choice([255] * 5 + [220]))
    sheet.disc(x, y, radius, 0 if black or sheet.chance(0.8) else 110, min(outline, radius * 0.4))
    sheet.marks.append(Mark(x, y, 2 * radius, 2 * radius, BLACK_DOT if black else WHITE_DOT))


def round_mark(sheet: Sheet, spot: Spot) -> None:
    if spot.ink < 128:
        radius = spot.side * sheet.rng.choice([sheet.rng.uniform(0.07, 0.15), sheet.rng.uniform(0.15, 0.4)])
        dot(sheet, spot.x, spot.y, radius, sheet.chance(0.55), spot.side * sheet.rng.uniform(0.015, 0.06))


def icon(sheet: Sheet, spot: Spot) -> None:
    """A star, or a picture that means nothing to us."""
    rng, radius = sheet.rng, spot.side * sheet.rng.uniform(0.22, 0.45)
    spikes = rng.choice([5, 5, 5, 5, 8, 12, 2])
    outline = sheet.spiked(spot.x, spot.y, radius, spikes, rng.uniform(0.38, 0.5 if spikes == 5 else 1))
    sheet.polygon(outline, rng.choice([spot.ink, spot.ink, 150, 230]))
    sheet.stroke(outline, radius * rng.uniform(0.04, 0.14), spot.ink, closed=True)
    sheet.marks.append(Mark(spot.x, spot.y, 2 * radius, 2 * radius, STAR if spikes == 5 else OTHER))


def pencil(sheet: Sheet, spot: Spot) -> None:
    """Handwriting: grey, grainy, and never quite straight."""
    rng, side = sheet.rng, max(8, round(spot.side * sheet.rng.uniform(0.3, 0.85)))
    if sheet.chance(0.75):
        form = letterform(handwriting_font(rng), rng.choice(DIGITS * 4 + LETTERS + "XXXOOO"))
        width = max(2, round(0.8 * side * min(1.2, form.width / form.height)))
        mask = cv2.resize(form.mask, (width, round(0.8 * side)), interpolation=cv2.INTER_AREA)
        mask = np.pad(mask, side // 6)
    else:
        mask = np.zeros((side, side), np.uint8)
        scribble = np.array([[rng.randrange(side), rng.randrange(side)] for _ in range(rng.randint(3, 9))], np.int32)
        cv2.polylines(mask, [scribble], False, 255, max(1, round(spot.side * 0.025)))
    height, width = mask.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.gauss(0, 9), 1)
    grain = np.random.default_rng(rng.getrandbits(32)).uniform(rng.uniform(0.3, 0.9), 1, mask.shape)
    slack = 0.8 * max(0, spot.side - side) / 2
    x, y = spot.x + rng.uniform(-slack, slack), spot.y + rng.uniform(-slack, slack)
    faded = (cv2.warpAffine(mask, turn, (width, height)) * grain).astype(np.uint8)
    sheet.stamp(faded, x - width / 2, y - height / 2, rng.randint(75, 170))
    sheet.marks.append(Mark(x, y, 0.75 * width, 0.75 * height, PENCIL))


def path(sheet: Sheet, spot: Spot) -> None:
    """A piece of a loop through the cell's centre."""
    width = spot.side * (0.03 + 0.2 * (spot.type_size - 0.28))
    for quarter in sheet.rng.sample(range(4), 2):
        end = spot.at(0.5 * math.cos(quarter * math.pi / 2), 0.5 * math.sin(quarter * math.pi / 2))
        sheet.stroke([(spot.x, spot.y), end], width, spot.ink)


Content = Callable[[Sheet, Spot], None]
FREQUENCY: dict[Content, float] = {
    digit: 7,
    number: 2,
    letter: 5,
    enclosed: 1.2,
    stacked: 2.5,
    corner_clue: 3.5,
    pointing_clue: 2.5,
    arrow: 1,
    round_mark: 1.2,
    icon: 0.7,
    pencil: 1.3,
    path: 0.7,
}
