"""Finds the mobiles of a page, each with the numbers written on it and the weights that stand by it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Box, Page, Pixels, bounds
from puzzlelens.solve.layers.mobile import Rod
from puzzlelens.vision.freeform.blots import (
    DARK_INK,
    PALEST_INK,
    PAPER,
    Blot,
    Cutout,
    SectionInk,
    clusters,
    corners,
    inked,
    is_line,
)
from puzzlelens.vision.freeform.numbers import Bank, banks_among
from puzzlelens.vision.freeform.parts import RADIUS, Parts, depths, filled
from puzzlelens.vision.freeform.points import NUMBER_REACH, WeightPoint, points_of
from puzzlelens.vision.freeform.tolerances import (
    MOST_LEAN,
    MOST_SLOPE,
    WORD_GAP,
    are_alike,
)
from puzzlelens.vision.freeform.tracing import trace
from puzzlelens.vision.layers.choices import UnreadableError
from puzzlelens.vision.nets import Floats
from puzzlelens.vision.odds import LIKELY

STRAY = "a mark by the mobile is no part of it and no bank of weights"
INK_LEVELS = (PALEST_INK, 0.78, DARK_INK)  # The darker ones part what blur, or a pale ruling behind, has joined.
LOAD_RADII = (RADIUS, RADIUS / 2)  # The points may be much smaller than a weight that hangs from one.
SLOPE_STEP = 0.005
LEAST_WIDTH = 60  # Pixels.
MOST_SHUT_IN = 0.55  # The most of its box that a mobile's outline encloses.
NARROWEST, LOWEST, LARGEST = 5, 2.6, 130  # A mobile's sides, in radii of a load.
BANK_REACH, ALONE = 12, 3  # In loads: the farthest bank, and the clear space round a mobile with none.
LEAST_MARK = 0.3  # Of a load's height. Anything lower is dust, or a dotted line to write on.


@dataclass(frozen=True, eq=False)
class Mobile:
    box: Box
    load_size: float
    rod: Rod = ()
    """The top rod, without the weights that are printed on it."""
    points: tuple[WeightPoint, ...] = ()
    """In the order of a solution."""
    fault: str = ""
    """A message that says why it could not be traced, or where ink was left unexplained. Otherwise empty."""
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
        """Whether its points hold numbers. If just one is empty, that is no puzzle but a number too faint to see."""
        marks = [point.number for point in self.points if point.number]
        return len(marks) >= max(2, len(self.points) - 1) and 2 * sum(bool(mark.odds) for mark in marks) > len(marks)

    def is_copy_of(self, other: "Mobile") -> bool:
        return bool(self.rod) and self.rod == other.rod


def find_mobiles(page: Page, within: Callable[[Box], bool]) -> list[Mobile]:
    ink = SectionInk.of(page, within)
    found = {blot: mobile for blot in ink.blots if _is_spindly(ink, blot) and (mobile := _mobile(ink, blot))}
    mobiles = list(found.values())
    held = [point.box for mobile in mobiles for point in mobile.points]
    loose = [blot for blot in ink.blots if blot not in found and not any(b.contains(*blot.box.centre) for b in held)]
    for blot, mobile in found.items():
        if not mobile.fault and (not mobile.is_solved or len(mobiles) == 1):
            found[blot] = _with_surroundings(mobile, blot, mobiles, ink, loose)
    return list(found.values())


def _is_spindly(ink: SectionInk, blot: Blot) -> bool:
    """Whether a large blot encloses little of its box, unlike a grid or a frame."""
    if blot.box.width < LEAST_WIDTH:
        return False
    (outline, *_), _ = cv2.findContours(ink.shape(blot), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.contourArea(outline) < MOST_SHUT_IN * blot.box.width * blot.box.height


def _with_surroundings(mobile: Mobile, own: Blot, mobiles: list[Mobile], ink: SectionInk, loose: list[Blot]) -> Mobile:
    """Adds the banks that are nearest to it or to its solved copy, and a fault for any other mark among its parts."""
    family = [each for each in mobiles if each is mobile or (each.is_solved and each.is_copy_of(mobile))]

    def distance(box: Box, among: list[Mobile]) -> float:
        return min(box.distance(each.box) for each in among)

    size = mobile.load_size
    near = [blot for blot in loose if distance(blot.box, family) < max(BANK_REACH * size, mobile.box.width)]
    found = sorted(banks_among(ink, near, size), key=lambda bank: bank.box.distance(mobile.box))
    marks = [box for box, _ in near if box.height > LEAST_MARK * size and not is_line(box)]
    groups = [bounds(group) for group in clusters(marks, WORD_GAP)]
    unowned = [box for box in groups if all(box.distance(bank.box) for bank in found)]
    return replace(
        mobile,
        banks=tuple(bank for bank in found if distance(bank.box, family) <= distance(bank.box, mobiles)),
        stands_alone=all(box.distance(mobile.box) > ALONE * size for box in marks),
        fault=STRAY if any(_is_stray(box, own, ink, size) for box in unowned) else "",
    )


def _is_stray(box: Box, mobile: Blot, ink: SectionInk, size: float) -> bool:
    """Whether print that is too short for a caption lies within a load's width of the mobile, in it or under it."""
    (x, y), (left, top, right, bottom) = box.centre, (max(0, round(side)) for side in box.grown(size))
    is_among = mobile.box.left < x < mobile.box.right and y > mobile.box.top and box.width < 2 * size
    if not is_among or mobile.label not in ink.labels[top:bottom, left:right]:
        return False
    return all(glyph.presence * glyph.handwritten < LIKELY for glyph in ink.glyphs_in(box, box.height))


def _mobile(ink: SectionInk, blot: Blot) -> Mobile | None:
    """The blot traced as a mobile, or None if it is nothing like one."""
    shape = ink.shape(blot)
    levelling, whole = _levelling(shape), Box(0, 0, blot.box.width, blot.box.height)
    drawn = np.asarray(PAPER * (1 - shape), np.uint8)
    radius = float(depths(filled(inked(Cutout.of(drawn, whole, levelling, 4).pixels, 0.5))).max())
    if not NARROWEST < blot.box.width / radius < LARGEST or not LOWEST < blot.box.height / radius < LARGEST:
        return None
    warp = levelling * RADIUS / radius
    view = Cutout.of(ink.pixels, blot.box, warp, NUMBER_REACH * RADIUS)
    own = inked(Cutout.of(drawn, whole, warp, NUMBER_REACH * RADIUS).pixels, DARK_INK)
    own = np.asarray(cv2.resize(own, view.pixels.shape[::-1], interpolation=cv2.INTER_NEAREST), np.uint8)
    mobile, fault = Mobile(blot.box, 2 * radius), ""
    for load_radius in LOAD_RADII:
        bodies_seen = 2
        for level in INK_LEVELS:
            mask = own if level == PALEST_INK else _largest(own & inked(view.pixels, level))
            parts = Parts.of(mask, view.pixels, load_radius)
            has_largest = level == PALEST_INK or any(are_alike(body.radius, RADIUS) for body in parts.bodies)
            if parts.bars and has_largest and len(parts.bodies) >= bodies_seen:  # A darker level must lose no load.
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

    def slope(along: NDArray[np.intp], across: NDArray[np.intp], expected: float, slack: float) -> float:
        tried = expected + np.arange(-slack, slack, SLOPE_STEP)
        lines = (np.round(across - each * along).astype(int) for each in tried)
        piles = (np.pad(np.bincount(line - line.min()), 2) for line in lines)
        return float(tried[np.argmax([np.square(pile[2:] - pile[:-2]).sum() for pile in piles])])

    tilt = slope(xs, ys, 0, MOST_SLOPE)
    return np.array([[1, -slope(ys, xs, -tilt, MOST_LEAN)], [-tilt, 1]])
