"""Hangs a Balance mobile: every rod and load as high as it goes without touching another."""

from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlelens.draw.marks import Point, around
from puzzlelens.ingest.page import Box
from puzzlelens.solve.layers.mobile import Rod

LOAD_RADIUS = 0.45
CLEARANCE = 0.3
TOP_STRING = 0.7


class Load(NamedTuple):
    at: Point
    weight: int | None


class HungRod(NamedTuple):
    fulcrum: Point
    first: int
    last: int
    """The positions of its two ends."""


@dataclass
class Hanging:
    rods: list[HungRod] = field(default_factory=list)
    loads: list[Load] = field(default_factory=list)
    strings: list[tuple[Point, Point]] = field(default_factory=list)

    @property
    def box(self) -> Box:
        loads = (corner for load in self.loads for corner in around([load.at]).grown(LOAD_RADIUS).corners)
        return around([*loads, *(end for string in self.strings for end in string)])

    def add(self, part: "Hanging", dx: float, dy: float) -> None:
        def moved(point: Point) -> Point:
            return round(point[0] + dx, 6), point[1] + dy

        self.rods += [rod._replace(fulcrum=moved(rod.fulcrum)) for rod in part.rods]
        self.loads += [load._replace(at=moved(load.at)) for load in part.loads]
        self.strings += [(moved(top), moved(bottom)) for top, bottom in part.strings]

    def obstacles(self, unit: float) -> list[Box]:
        bars = [Box(x + first * unit, y, x + last * unit, y).grown(0.2) for (x, y), first, last in self.rods]
        return bars + [around([load.at]).grown(LOAD_RADIUS) for load in self.loads]


def hang(mobile: Rod, unit: float) -> Hanging:
    """The whole mobile, with its loads in the order of a solution."""
    top = _hang_rod(mobile, unit)
    top.strings.append(((0, -TOP_STRING), (0, 0)))
    whole = Hanging()
    whole.add(top, -top.box.left, TOP_STRING)
    whole.loads.sort(key=lambda load: round(load.at[0], 3))
    return whole


def _hang_rod(rod: Rod, unit: float) -> Hanging:
    """One rod and all under it, about its fulcrum, with its loads in the order in which the rod lists them."""
    positions = [arm.position for arm in rod]
    bar = HungRod((0, 0), min(0, *positions), max(0, *positions))
    parts = [
        _hang_rod(arm.load, unit) if isinstance(arm.load, tuple) else Hanging(loads=[Load((0, 0), arm.load)])
        for arm in rod
    ]

    def strings_spanned(index: int) -> tuple[bool, int]:
        box = parts[index].box
        spanned = sum(box.left < (other - positions[index]) * unit < box.right for other in positions)
        return bool(parts[index].rods), spanned

    # A part that spans its neighbours' strings goes under them, so that no string crosses a rod.
    placed, drops = Hanging([bar]), {}
    for index in sorted(range(len(rod)), key=strings_spanned):
        x, above = positions[index] * unit, placed.obstacles(unit)
        drops[index] = CLEARANCE + max(
            upper.bottom - lower.top
            for lower in parts[index].obstacles(unit)
            for upper in above
            if upper.left < lower.right + x and lower.left + x < upper.right
        )
        drops[index] += 0.5 if parts[index].rods else 0.0
        placed.add(parts[index], x, drops[index])
    whole = Hanging([bar])
    for index, part in enumerate(parts):
        x = positions[index] * unit
        whole.add(part, x, drops[index])
        whole.strings.append(((x, 0), (x, drops[index])))
    return whole
