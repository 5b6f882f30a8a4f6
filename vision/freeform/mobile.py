"""Finds the mobiles of a page, each with the numbers written on it and the weights that stand by it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Page, Pixels
from puzzlelens.solve.layers.mobile import Rod
from puzzlelens.vision.freeform.blots import PALEST_INK, PAPER, Blot, Cutout, SectionInk, corners, inked
from puzzlelens.vision.freeform.numbers import Bank, banks_among
from puzzlelens.vision.freeform.parts import RADIUS, Parts, depths, filled
from puzzlelens.vision.freeform.points import WeightPoint, points_of
from puzzlelens.vision.freeform.tracing import trace
from puzzlelens.vision.layers.choices import UnreadableError
from puzzlelens.vision.nets import Floats

INK_LEVELS = (PALEST_INK, 0.78, 0.62)  # The darker ones part what blur, or a pale ruling behind, has joined.
TILTS, SHEARS = np.linspace(-0.25, 0.25, 101), np.linspace(-0.12, 0.12, 25)
OWN_INK = 0.6  # Of the paper's light, where a blot is redrawn by itself.
LEAST_WIDTH, LEAST_HEIGHT = 60, 30  # Pixels.
FLATTEST = 14  # Width over height.
MOST_SHUT_IN = 0.55  # Of its box.
NARROWEST, LOWEST, LARGEST = 5, 2.6, 130  # A mobile's sides, in radii of a load.
LEAST_LOAD, VIEW_MARGIN = 0.55, 4  # Radii of the largest load.
NUMBER_ACROSS, NUMBER_DOWN = 1.6, 0.6  # Loads, from a point to a number beside it.
BANK_REACH, ALONE = 12, 3  # Loads: to the farthest bank, and clear round a mobile that has none.
LOWEST_MARK, WIDEST_MARK = 0.3, 8  # Loads.


@dataclass(frozen=True, eq=False)
class Mobile:
    box: Box
    load_size: float
    rod: Rod = ()
    """With nothing attached."""
    points: tuple[WeightPoint, ...] = ()
    """In the order of a solution."""
    fault: str = ""
    """Why it could not be traced."""
    banks: tuple[Bank, ...] = ()
    """The nearest first."""
    stands_alone: bool = True
    """Whether nothing but prose is printed near it."""

    @property
    def mesh(self) -> Floats:
        return corners(self.box)

    @property
    def slots(self) -> Floats:
        return np.array([point.at for point in self.points], np.float32).reshape(-1, 2)

    @property
    def is_solved(self) -> bool:
        """One empty point is no puzzle, but a number too faint to see."""
        marks = [point.number for point in self.points if point.number]
        return len(marks) >= max(2, len(self.points) - 1) and 2 * sum(bool(mark.odds) for mark in marks) > len(marks)

    def is_copy_of(self, other: "Mobile") -> bool:
        return bool(self.rod) and self.rod == other.rod


def find_mobiles(page: Page, within: Callable[[Box], bool]) -> list[Mobile]:
    ink = SectionInk.of(page, within)
    found = {blot: mobile for blot in ink.blots if _is_spindly(ink, blot) and (mobile := _mobile(ink, blot))}
    mobiles = list(found.values())
    loose = [blot for blot in ink.blots if blot not in found and not any(_is_part(blot, each) for each in mobiles)]
    puzzles = [each for each in mobiles if not each.fault and (not each.is_solved or len(mobiles) == 1)]
    return [_with_banks(each, mobiles, ink, loose) if each in puzzles else each for each in mobiles]


def _is_spindly(ink: SectionInk, blot: Blot) -> bool:
    """Unlike a grid or a frame, a mobile shuts in little of the room that it takes."""
    width, height = blot.box.width, blot.box.height
    if width < LEAST_WIDTH or height < max(LEAST_HEIGHT, width / FLATTEST):
        return False
    (outline, *_), _ = cv2.findContours(ink.shape(blot), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.contourArea(outline) < MOST_SHUT_IN * width * height


def _is_part(blot: Blot, mobile: Mobile) -> bool:
    """A number in a load, or beside one."""
    x, y = blot.box.centre
    return any(
        -0.5 < (x - point.at[0]) / mobile.load_size < (NUMBER_ACROSS if point.number and mobile.is_solved else 0.5)
        and abs(y - point.at[1]) < NUMBER_DOWN * mobile.load_size
        for point in mobile.points
    )


def _with_banks(mobile: Mobile, mobiles: list[Mobile], ink: SectionInk, loose: list[Blot]) -> Mobile:
    """A bank belongs to the nearest mobile, or to the puzzle of which that is the solved copy."""
    family = [each for each in mobiles if each is mobile or (each.is_solved and each.is_copy_of(mobile))]

    def distance(box: Box, among: list[Mobile]) -> float:
        return min(box.distance(each.box) for each in among)

    reach = max(BANK_REACH * mobile.load_size, mobile.box.width)
    near = [blot for blot in loose if distance(blot.box, family) < reach]
    banks = [
        bank
        for bank in banks_among(ink, near, mobile.load_size)
        if distance(bank.box, family) <= distance(bank.box, mobiles)
    ]
    size = mobile.load_size
    marks = [box for box, _, _ in near if box.height > LOWEST_MARK * size and box.width < WIDEST_MARK * size]
    banks.sort(key=lambda bank: bank.box.distance(mobile.box))
    return replace(
        mobile, banks=tuple(banks), stands_alone=all(box.distance(mobile.box) > ALONE * size for box in marks)
    )


def _mobile(ink: SectionInk, blot: Blot) -> Mobile | None:
    """None if the blot is nothing like a mobile."""
    shape = ink.shape(blot)
    levelling, whole = _levelling(shape), Box(0, 0, blot.box.width, blot.box.height)
    drawn = np.asarray(PAPER * (1 - shape), np.uint8)
    radius = float(depths(filled(inked(Cutout.of(drawn, whole, levelling, 4).pixels, 0.5))).max())
    if not NARROWEST < blot.box.width / radius < LARGEST or not LOWEST < blot.box.height / radius < LARGEST:
        return None
    warp = levelling * RADIUS / radius
    view = Cutout.of(ink.pixels, blot.box, warp, VIEW_MARGIN * RADIUS)
    own = inked(Cutout.of(drawn, whole, warp, VIEW_MARGIN * RADIUS).pixels, OWN_INK)
    own = np.asarray(cv2.resize(own, view.pixels.shape[::-1], interpolation=cv2.INTER_NEAREST), np.uint8)
    mobile, fault, bodies_seen = Mobile(blot.box, 2 * radius), "", 0
    for level in INK_LEVELS:
        parts = Parts.of(own if level == PALEST_INK else _largest(own & inked(view.pixels, level)), view.pixels)
        has_lost_a_load = len(parts.bodies) < bodies_seen
        if has_lost_a_load or not parts.bars or sum(body.radius > LEAST_LOAD * RADIUS for body in parts.bodies) < 2:
            continue
        try:
            traced = trace(parts, view.pixels)
            return replace(mobile, rod=traced.rod, points=points_of(traced, view))
        except UnreadableError as error:
            fault, bodies_seen = fault or str(error), len(parts.bodies)
    return replace(mobile, fault=fault) if fault else None


def _largest(mask: Pixels) -> Pixels:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    return np.asarray(labels == 1 + np.append(stats[1:, cv2.CC_STAT_AREA], 0).argmax(), np.uint8)


def _levelling(shape: Pixels) -> NDArray[np.float64]:
    """The shears that give the ink its longest straight edges: rods level, and strings plumb."""
    ys, xs = np.nonzero(shape)

    def slope(along: NDArray[np.intp], across: NDArray[np.intp], tried: NDArray[np.float64]) -> float:
        lines = (np.round(across - each * along).astype(int) for each in tried)
        piles = (np.pad(np.bincount(line - line.min()), 2) for line in lines)
        return float(tried[np.argmax([np.square(pile[2:] - pile[:-2]).sum() for pile in piles])])

    tilt = slope(xs, ys, TILTS)
    return np.array([[1, -slope(ys, xs, SHEARS - tilt)], [-tilt, 1]])
