"""Turns the places where things hang on rods into whole numbers of one unit."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.freeform.parts import RADIUS, Bar
from puzzlelens.vision.freeform.tolerances import (
    OFF_STEP,
)
from puzzlelens.vision.layers.choices import UnreadableError

FINEST_UNIT = 0.55 * RADIUS
OFF_BARE = 0.1  # Of a unit: how far from a whole step a string may hang where no tick shows the step.
OFF_A_STEP = 0.03  # Of a unit: a short rod fits by chance, so its strings may be off by only this much for each step.
MOST_STRETCH = 0.05  # Of a unit: how much a photo's scale changes from rod to rod.
MISMARKED = 0.25  # The largest share of a ruled rod's steps that lack a tick, and that have a stray one.
TICK_REACH, TICK_BLUR = 0.3, 0.1  # Radii.
PLAIN_PERCENTILE = 30  # Of the oddness along a rod: that of a place with no tick.
FAINTEST_TICK = 0.45  # Of the rod's contrast.


class Spacing(NamedTuple):
    """What one rod shows, in pixels to the right of its fulcrum."""

    arms: list[float]
    ticks: list[float]

    @property
    def bare_ticks(self) -> list[float]:
        """The ticks between the outer arms that no string hides."""
        inner = [x for x in self.ticks if min(self.arms) < x < max(self.arms)]
        return [x for x in inner if min(abs(x - string) for string in (0, *self.arms)) > FINEST_UNIT]


def tick_places(bar: Bar, pixels: Pixels) -> list[float]:
    """The x of each stroke, bead or notch on a rod: wherever its cross-section is not the usual one."""
    from skimage.filters import median

    reach = round(bar.thickness / 2 + TICK_REACH * RADIUS)
    xs = np.arange(bar.left, bar.right + 1, dtype=np.float32)
    ys = (bar.course + np.arange(-reach, reach + 1)[:, None]).astype(np.float32)
    strip = cv2.remap(pixels, np.tile(xs, (len(ys), 1)), ys, cv2.INTER_LINEAR)
    usual = median(strip.astype(float), np.ones((1, 2 * RADIUS + 1)), mode="mirror")
    oddness = cv2.GaussianBlur(np.abs(strip - usual).sum(0)[None], (0, 0), TICK_BLUR * RADIUS)[0]
    rod_contrast = float(np.ptp(np.median(strip, 1)))
    is_odd = oddness > 2 * np.percentile(oddness, PLAIN_PERCENTILE) + FAINTEST_TICK * rod_contrast
    is_peak = oddness == cv2.dilate(oddness[None], np.ones((1, round(FINEST_UNIT) | 1), np.uint8))[0]
    return [float(x) for x in xs[is_odd & is_peak]]


def positions(rods: Sequence[Spacing]) -> list[list[int]]:
    """Each arm's distance from its fulcrum, in the largest unit that serves every rod."""
    units = [_own_unit(rod) for rod in rods]
    is_ruled = any(len(rod.bare_ticks) > 1 for rod in rods)
    candidates = [unit for unit in units if unit]
    if not is_ruled:
        candidates += [abs(arm) for rod in rods for arm in rod.arms if abs(arm) > FINEST_UNIT]
    for division in range(1, 3 if is_ruled else 5) if candidates else ():
        unit = min(candidates) / division
        found = [_in_units(rod, own, unit) for rod, own in zip(rods, units, strict=True)]
        if all(found) and unit > FINEST_UNIT:
            return found
    raise UnreadableError("the mobile's strings do not all hang at whole steps from their fulcrums")


def _own_unit(rod: Spacing) -> float | None:
    """The step that best explains a rod's marks, if they mark nearly every step."""
    first, span = min(rod.arms), max(rod.arms) - min(rod.arms)
    strings = np.array([0, *rod.arms]) - first
    ticks = np.array(rod.bare_ticks) - first
    fits = []
    for steps in range(2, int(span / FINEST_UNIT) + 1):
        unit = span / steps
        if _slips(strings / unit).max() < min(OFF_STEP, OFF_A_STEP * (steps + 1)):
            on_step = _slips(ticks / unit) < OFF_STEP
            marked = len({*np.round(strings / unit), *np.round(ticks[on_step] / unit)})
            missing, stray = steps + 1 - marked, int((~on_step).sum())
            if missing <= MISMARKED * (steps + 1) and stray <= max(1, MISMARKED * steps):
                fits.append((missing + stray, unit))
    fits.sort()
    return fits[0][1] if fits and (len(fits) == 1 or fits[0][0] < fits[1][0]) else None


def _slips(steps: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.abs(steps - np.round(steps)))


def _in_units(rod: Spacing, own: float | None, unit: float) -> list[int]:
    """The rod's arms as whole numbers of the unit. Empty if the unit does not fit."""
    arms = np.array(rod.arms)
    if own:
        times = max(1, round(own / unit))
        fits = abs(own / unit - times) < min(OFF_BARE * times, OFF_STEP)
        return [round(arm / own) * times for arm in rod.arms] if fits else []
    steps = np.round(arms / unit)
    stretch = float(steps @ arms / max(steps @ steps, 1))
    fits = abs(stretch / unit - 1) < MOST_STRETCH and np.abs(arms - steps * stretch).max() < OFF_BARE * unit
    return [int(step) for step in steps] if fits else []
