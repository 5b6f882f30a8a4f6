"""Lines through the centres of cells."""

from itertools import pairwise
from typing import NamedTuple

from training.paint import shapes
from training.paint.contents import some_number
from training.paint.rulings import random_dash
from training.paint.scene import DIAGONALS, SIDES, STEPS, Scene, by_tone, rounded

KING = list(STEPS.values())
HIDING_WIDTH = 0.075  # Cells; a dark line this wide would hide a digit.


def _grey(scene: Scene) -> int:
    return round(
        min(scene.tones.values(), key=lambda tone: tone if tone > 170 else 999) * scene.rng.uniform(0.55, 0.89)
    )


def _stroke(scene: Scene) -> tuple[float, int]:
    rng = scene.rng
    dark, thick = (rng.uniform(0.008, 0.07), rng.randint(0, 60)), (rng.uniform(0.06, 0.2), rng.randint(0, 110))
    return rng.choice(
        [dark, dark, thick, (rng.uniform(0.03, 0.1), rng.randint(80, 160)), (rng.uniform(0.08, 0.32), _grey(scene))]
    )


def loops(scene: Scene) -> None:
    rng, (width, ink) = scene.rng, _stroke(scene)
    curved, leaves, shift = scene.chance(0.12), scene.chance(0.15), scene.jitter(0.045) * scene.chance(0.3)
    dash = random_dash(scene) if not curved and width < 0.08 and scene.chance(0.15) else None
    for path in scene.walks(
        KING if scene.chance(0.3) else SIDES, rng.choice([0.25, 0.6, 1, 1]), rng.choice([3, 6, 25]), 0.4
    ):
        if leaves:  # As an angler's line does.
            path += [path[-1] + step for step in SIDES if path[-1] + step not in scene.tones][:1]
        bends = [path[0], *(a + (b - a) * share for a, b in pairwise(path) for share in (0, 0.4, 0.6)), path[-1]]
        scene.line([point + shift for point in (rounded(bends) if curved else path)], width, ink, dash)
        scene.link(path)
        if ink < 125 and width > HIDING_WIDTH:
            scene.taken.update(cell for cell in path if scene.chance(0.8))


def winds(scene: Scene) -> None:
    """Straight lines that leave a clue or span a cell, and may end at its side."""
    rng, (width, ink) = scene.rng, _stroke(scene)
    reach, clear, headed = rng.choice([0.5, 0.5, 0.35]), rng.choice([0, 0.3, 0.45]), scene.chance(0.2)
    for clue in scene.free(0.2) if reach < 0.5 or scene.chance(0.5) else ():
        for step in SIDES:
            path = [clue]
            while path[-1] + step in scene.tones and path[-1] + step not in scene.taken and scene.chance(0.65):
                path.append(path[-1] + step)
            if len(path) > 1 and clue not in scene.taken:
                scene.line([clue + clear * step, path[-1]], width, ink)
                scene.link(path)
                scene.taken.update(path[1:])
                if headed:
                    _head(scene, path[-1], step, 0.15, Head(0.25, 0.45, 0), width, ink)
        if clue not in scene.taken:
            scene.text(some_number(scene, 0.1), clue, scene.type_size, scene.ink_on(scene.tones[clue]))
            scene.taken.add(clue)
    for cell in scene.free(0.75 * (not scene.taken)):
        step = rng.choice(SIDES)
        scene.rule(cell - reach * step, cell + reach * step, width, ink, 0)
        scene.flag("arms", cell, step)
        scene.flag("arms", cell, -step)
        scene.taken.add(cell)


class Head(NamedTuple):
    """An arrowhead: its length in cells, and its half breadth and its notch as shares of that."""

    size: float
    wing: float
    notch: float | None
    """None for an open one."""


def _some_head(scene: Scene, size: float, solid: float) -> Head:
    rng = scene.rng
    if scene.chance(solid):
        return Head(size, rng.uniform(0.33, 0.68), rng.choice([0, 0, rng.uniform(0.15, 0.5)]))
    return Head(size, rng.uniform(0.5, 1), None)


def _head(scene: Scene, cell: complex, step: complex, reach: float, head: Head, width: float, ink: int) -> None:
    way, size, solid = step / abs(step), head.size, head.notch is not None
    tip, wing = cell + reach * way, 1j * head.wing
    barbs = [tip - size * way * (1 + wing), tip, tip - size * way * (1 - wing)]
    scene.line([cell, tip - 0.5 * size * way * solid], width, ink)
    if solid:
        scene.polygon([*barbs, tip - size * way * (1 - (head.notch or 0))], ink)
    else:
        scene.line(barbs, width, ink)
    scene.flag("arrowheads", cell, step)


def sum_arrows(scene: Scene) -> None:
    rng = scene.rng
    width, ink = rng.uniform(0.018, 0.08), rng.choice([0, rng.randint(60, 150), _grey(scene)])
    radius, reach = rng.uniform(0.32, 0.47), rng.uniform(0, 0.33)
    head = _some_head(scene, rng.uniform(0.13, 0.3) + width, 0.35)
    for path in scene.walks(KING, rng.uniform(0.3, 0.8), 5, 0.55):
        scene.line(path, width, ink)
        _head(scene, path[-1], path[-1] - path[-2], reach, head, width, ink)
        scene.disc(path[0], radius, scene.tones[path[0]], width, ink)
        scene.link(path)
        _bulb(scene, path[0], radius, None)


def _bulb(scene: Scene, cell: complex, radius: float, fill: int | None) -> None:
    shapes.name_shape(scene, cell, "circle", fill)
    if scene.chance(0.3):
        shapes.inscribe(scene, cell, radius, fill, fill is None)
    else:
        scene.mark(cell, 2 * radius, None)


def thermometers(scene: Scene) -> None:
    rng, outlined = scene.rng, scene.chance(0.5)
    radius = rng.uniform(0.28, 0.45)
    width, rim = radius * (rng.uniform(0.45, 1.6) if outlined else rng.uniform(0.35, 1.1)), rng.uniform(0.015, 0.05)
    tube, mercury = (
        rng.choice([255, 255, 255, _grey(scene)]) if outlined else _grey(scene),
        rng.choice([0, rng.randint(0, 170)]),
    )
    is_packed = outlined and scene.chance(0.65)  # As in the genre Thermometers, and not as in a Sudoku.
    steps, share = (
        (SIDES, rng.choice([0.6, 1])) if is_packed else (rng.choice([SIDES, KING, KING]), rng.uniform(0.3, 0.8))
    )
    width = width if is_packed else min(width, 0.48)
    filled, tip, square = is_packed and scene.chance(0.4), rng.uniform(0, 0.45 - width / 2), scene.chance(0.33)
    core = rng.uniform(0.5, 0.75) * (outlined and tube == 255 and scene.chance(0.2))  # As apps draw an empty one.
    for path in scene.walks(steps, share, 7, rng.choice([0.5, 0.8, 1])):
        spine = [*path, path[-1] + tip * (path[-1] - path[-2]) / abs(path[-1] - path[-2])]
        level = rng.randint(0, len(path)) * filled
        for grown, ink in [(rim, 0)] * outlined + [(0, tube)]:
            for start, end in pairwise(spine) if square else ():
                scene.rule(start, end, width + 2 * grown, ink)
            scene.line(spine, width + 2 * grown, ink)
            scene.disc(path[0], radius + grown, ink)
        if core:
            scene.line(spine, core * width, 200)
            scene.disc(path[0], core * radius, 200)
        if level:
            scene.line([*path[:level], (spine[level - 1] + spine[level]) / 2], width, mercury)
            scene.disc(path[0], radius, mercury)
        scene.link(path)
        _bulb(scene, path[0], radius, mercury if level else None if tube == 255 else tube)
        scene.taken.update(path * (outlined and (filled or width < 0.5)))


def diagonals(scene: Scene) -> None:
    """A Sudoku's, or Slant's."""
    rng, (width, ink), slant = scene.rng, _stroke(scene), scene.chance(0.3)
    dash = random_dash(scene) if not slant and scene.chance(0.55) else None
    width, crossing = (
        min(width, 0.1 if ink > 125 or slant else 0.045),
        rng.choice(list(scene.tones)) + rng.choice([0, 1]),
    )
    if dash and ink > 125 and scene.chance(0.4):  # Round dots.
        width, dash = rng.uniform(0.07, 0.16), (rng.uniform(0.22, 0.45), 0.02)
    for cell in scene.free(1 if not slant else rng.choice([0.6, 1, 1])):
        lines = [step for step in DIAGONALS[:2] if ((cell - crossing) / step).imag in (0, 2)]
        for step in [rng.choice(DIAGONALS)] if slant else lines:
            scene.line([cell - step / 2, cell + step / 2], width, ink, dash)
            scene.flag("arms", cell, step)
            scene.flag("arms", cell, -step)
        scene.taken.update([cell] * slant)


def split_cells(scene: Scene) -> None:
    """Kakuro's clues."""
    rng = scene.rng
    tone = rng.choice([0, rng.randint(0, 110), rng.randint(70, 165), rng.randint(140, 225), scene.paper])
    type_ink = 255 if tone < 165 and scene.chance(0.6) else scene.ink_on(tone)
    line_ink = 255 if tone < 70 or (tone < 165 and scene.chance(0.5)) else 0
    width, height, apart = rng.uniform(0.015, 0.06), rng.uniform(0.2, 0.36), rng.uniform(0.18, 0.25)
    halves, all_split, rim = (
        tone < 225 and scene.chance(0.22),
        scene.chance(0.4),
        rng.choice([0, 255, 150]) * (tone < 125),
    )
    half_tone, is_solid = rng.choice([255, rng.randint(170, 230)]), tone < 125 and scene.chance(0.4)
    share = rng.choice([0.2, 0.35])
    for cell in [c for c in scene.free(dark=True) if min(c.real, c.imag) < 1 or scene.chance(share)]:
        scene.polygon(
            [cell + step * 0.49 for step in DIAGONALS], tone, 0.02 + 0.04 * is_solid, tone if is_solid else rim
        )
        scene.tones[cell] = tone
        scene.truth["ground", cell] = by_tone(tone, "black", "grey", (92, 133)) if tone != scene.paper else {"white": 1}
        scene.taken.add(cell)
        clues = [way for way in (1 - 1j, -1 + 1j) if scene.chance(0.55)]
        for way in clues:
            if halves:
                scene.polygon([cell + 0.46 * (way * turn + 0.04 * way) for turn in (1j, 1, -1j)], half_tone)
                scene.truth["ground", cell] = scene.truth["shape", cell] = {}
            ink = scene.ink_on(half_tone) if halves else type_ink
            scene.text(some_number(scene, 0.65), cell + apart * way, height, ink, 0.46)
        if clues or all_split or tone == scene.paper:
            ink = tone if halves and len(clues) == 2 else line_ink
            scene.line([cell - 0.49 - 0.49j, cell + 0.49 + 0.49j], width, ink)
            scene.flag("arms", cell, 1 + 1j)
            scene.flag("arms", cell, -1 - 1j)


def compasses(scene: Scene) -> None:
    rng = scene.rng
    width, height, reach = rng.uniform(0.012, 0.04), rng.uniform(0.18, 0.3), rng.choice([0.5, 0.5, 0.44])
    for cell in scene.free(0.3):
        for diagonal, side in zip(DIAGONALS, SIDES, strict=True):
            scene.line([cell, cell + reach * diagonal], width, 0)
            scene.flag("arms", cell, diagonal)
            if scene.chance(0.55):
                scene.text(some_number(scene, 0.15), cell + 0.3 * side, height, 0, 0.36)
        scene.taken.add(cell)


def pointers(scene: Scene) -> None:
    """Pentopia's arrows."""
    rng = scene.rng
    width, reach = rng.uniform(0.012, 0.08), rng.uniform(0.3, 0.5)
    head = _some_head(scene, reach * rng.uniform(0.3, 0.7), 0.75)
    for cell in scene.free(0.4):
        for step in rng.sample(SIDES, rng.choice([1, 1, 2, 2, 2, 3, 4])):
            _head(scene, cell, step, reach, head, width, 0)
            scene.flag("arms", cell, step)
        scene.mark(cell, 0.7, None)
        scene.taken.add(cell)


def bridges(scene: Scene) -> None:
    rng, islands = scene.rng, scene.free(scene.rng.uniform(0.25, 0.5))
    width, apart, ink = rng.uniform(0.02, 0.09), rng.uniform(0.04, 0.12), rng.choice([0, 0, rng.randint(0, 180)])
    scale = 1.0
    if scene.ruling == "islands" and scene.chance(0.4):  # No two are neighbours, so they can be larger than a cell.
        islands = [cell for cell in islands if cell - 1 not in islands and cell - 1j not in islands]
        scale = rng.uniform(1, 1.45)
    share, used = rng.choice([0, 0.7, 0.7]), set(islands)
    for island in islands:
        for step in (1 + 0j, 1j):
            path = [island, island + step]
            while path[-1] in scene.tones and path[-1] not in used:
                path.append(path[-1] + step)
            if path[-1] in islands and scene.chance(share):
                double = scene.chance(0.5)
                for shift in (-1j, 1j) if double else (0,):
                    scene.line([end + shift * step * (apart + width / 2) for end in (island, path[-1])], width, ink)
                for cell in path[:-1] * double:
                    scene.say("edge_mark", cell + step / 2, "double line")
                scene.link(path)
                used.update(path)
    shapes.circles(scene, islands, scale)
    scene.taken.update(scene.tones)
