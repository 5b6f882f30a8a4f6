"""Follows a mobile's strings down from its top, to learn what hangs where."""

from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.solve.layers.mobile import Arm, Rod
from puzzlelens.vision.freeform.parts import RADIUS, Body, Parts
from puzzlelens.vision.freeform.ruler import Spacing, positions, tick_places
from puzzlelens.vision.freeform.tolerances import (
    ALIKE,
    MOST_LEAN,
    SAME,
    SPECK,
    are_alike,
)
from puzzlelens.vision.layers.choices import UnreadableError

TANGLED = "parts of the mobile touch or cross, so it is not clear what hangs from what"
LONGEST_TICK = 1.5 * RADIUS
SEAT = 1.7  # Radii of a body, within which a mark on its rod is its own side.


class Node(NamedTuple):
    is_bar: bool
    number: int


class Tie(NamedTuple):
    to: Node
    x: float
    """Where it leaves a bar."""
    arrives: float
    """Where it meets a bar."""


@dataclass
class _Hung:
    bar: int
    fulcrum: float
    arms: list[tuple[float, "list[Body] | _Hung"]] = field(default_factory=list)


class Traced(NamedTuple):
    rod: Rod
    """The top rod, with no weights attached."""
    points: dict[tuple[int, ...], list[Body]]
    """By the path to each point: its body, then any weight or balloon that is tied to that."""


def trace(parts: Parts, pixels: Pixels) -> Traced:
    ties = _ties(parts)
    top = min(range(len(parts.bars)), key=lambda index: parts.bars[index].y(parts.bars[index].left))
    seen = {Node(True, top)}
    rods = [_Hung(top, _top_fulcrum(parts, top))]

    def onward(node: Node, parent: Node | None) -> list[Tie]:
        found = [tie for tie in ties.get(node, []) if tie.to != parent]
        for tie in found:
            if tie.to in seen:
                raise UnreadableError(TANGLED)
            seen.add(tie.to)
        return found

    def hang(rod: _Hung, x: float, tie: Tie, parent: Node, point: list[Body]) -> None:
        """Adds an arm to the rod at x. Whatever hangs from a weight pulls at the same place as the weight."""
        if tie.to.is_bar:
            rods.append(lower := _Hung(tie.to.number, tie.arrives))
            rod.arms.append((x, lower))
            hang_all(lower, parent)
            return
        body = parts.bodies[tie.to.number]
        if point and not are_alike(body.radius, point[0].radius, SAME):  # A weight that is tied to the point.
            point.append(body)
        else:
            rod.arms.append((x, point := [body]))
        for further in onward(tie.to, parent):
            hang(rod, x, further, tie.to, point)

    def hang_all(rod: _Hung, parent: Node | None) -> None:
        for tie in sorted(onward(Node(True, rod.bar), parent), key=lambda tie: tie.x):
            hang(rod, tie.x - rod.fulcrum, tie, Node(True, rod.bar), [])
        if not rod.arms or not rod.arms[0][0] < -RADIUS / 2 < RADIUS / 2 < rod.arms[-1][0]:
            raise UnreadableError(f"rod {rods.index(rod) + 1} of the mobile, from the top, has a side with no load")

    hang_all(rods[0], None)
    if len(seen) < len(parts.bars) + len(parts.bodies):
        raise UnreadableError("a part of the mobile hangs from nothing")
    shapes = [
        strand.ends for strand in parts.strands if strand.is_shape and len(strand.ends) == 1 and not strand.bodies
    ]
    if any(abs(ends[rod.bar] - rod.fulcrum) > RADIUS for rod in rods for ends in shapes if rod.bar in ends):
        raise UnreadableError("a rod of the mobile has a mark that is no tick, fulcrum or load")
    spacings = [
        Spacing([x for x, _ in rod.arms], [x - rod.fulcrum for x in _ticks(parts, rod.bar, pixels)]) for rod in rods
    ]
    steps = {rod.bar: found for rod, found in zip(rods, positions(spacings), strict=True)}
    points: dict[tuple[int, ...], list[Body]] = {}
    return Traced(_typed(rods[0], (), steps, points), points)


def _ticks(parts: Parts, number: int, pixels: Pixels) -> list[float]:
    """The x of each tick on a rod, less the sides of any point that sits on it."""
    bar = parts.bars[number]
    seated = [body for body in parts.bodies if bar.touches(body)]
    return [x for x in tick_places(bar, pixels) if all(abs(x - body.x) > SEAT * body.radius for body in seated)]


def _typed(
    rod: _Hung, path: tuple[int, ...], steps: dict[int, list[int]], points: dict[tuple[int, ...], list[Body]]
) -> Rod:
    arms = []
    for index, (position, (_, load)) in enumerate(zip(steps[rod.bar], rod.arms, strict=True)):
        if isinstance(load, _Hung):
            arms.append(Arm(position, _typed(load, (*path, index), steps, points)))
        else:
            points[(*path, index)] = load
            arms.append(Arm(position, None))
    return tuple(arms)


def _ties(parts: Parts) -> dict[Node, list[Tie]]:
    pairs: dict[tuple[Node, Node], tuple[float, float]] = {}
    for strand in parts.strands:
        ends = {Node(True, bar): x for bar, x in strand.ends.items()}
        ends |= {Node(False, body): parts.bodies[body].x for body in sorted(strand.bodies)}
        is_long = strand.box.height > LONGEST_TICK
        if len(ends) > 2 or (len(ends) == 1 and is_long and _hangs_loose(parts, strand.box.bottom, *ends)):
            raise UnreadableError("a string of the mobile is broken, or runs into another part")
        if len(ends) == 2:
            (one, x), (other, other_x) = ends.items()
            is_plumb = abs(x - other_x) < max(RADIUS / 2, MOST_LEAN * strand.box.height)
            if is_plumb and abs(pairs.setdefault((one, other), (x, other_x))[0] - x) > RADIUS / 2:
                raise UnreadableError(TANGLED)
    for bar_number, bar in enumerate(parts.bars):
        for number, body in enumerate(parts.bodies):
            if bar.touches(body):
                pairs[Node(True, bar_number), Node(False, number)] = body.x, body.x
    for (number, upper), (other_number, lower) in permutations(enumerate(parts.bodies), 2):
        if lower.hangs_right_on(upper):
            pairs.setdefault(
                (Node(False, min(number, other_number)), Node(False, max(number, other_number))), (upper.x,) * 2
            )
    ties: dict[Node, list[Tie]] = {}
    for (one, other), (x, other_x) in pairs.items():
        ties.setdefault(one, []).append(Tie(other, x, other_x))
        ties.setdefault(other, []).append(Tie(one, other_x, x))
    return ties


def _hangs_loose(parts: Parts, bottom: float, holder: Node) -> bool:
    if holder.is_bar:
        bar = parts.bars[holder.number]
        return bottom > max(bar.y(bar.left), bar.y(bar.right)) + LONGEST_TICK
    return bottom > parts.bodies[holder.number].box.bottom + LONGEST_TICK


def _top_fulcrum(parts: Parts, top: int) -> float:
    """The x of the string that the mobile hangs by, or else of the one mark that is much the largest."""
    bar = parts.bars[top]
    loose = [strand for strand in parts.strands if set(strand.ends) == {top} and not strand.bodies]
    places = np.array([strand.ends[top] for strand in loose])
    rises = np.array([max(0, bar.y(strand.ends[top]) - strand.box.top) for strand in loose])
    areas = np.array([sum(strand.area for strand in loose if abs(strand.ends[top] - x) < RADIUS / 2) for x in places])
    for sizes, least in ((rises, RADIUS / 2), (np.sqrt(areas), SPECK)) if loose else ():
        x = float(places[sizes.argmax()])
        if sizes.max() > max(least, ALIKE * sizes[np.abs(places - x) > RADIUS / 2].max(initial=0)):
            return x
    raise UnreadableError("the fulcrum of the mobile's top rod is not clear")
