"""Battleships: parts of ships and waves in cells, and the fleet that is listed beside the grid."""

import cmath
import math
from typing import NamedTuple

from puzzlelens.vision.alphabet import BLACK_DOT, BLACK_SQUARE, SHIP_END_SYMBOLS, WAVES
from training.paint.scene import DIAGONALS, SIDES, Scene
from training.paint.shapes import name_shape

SHIP_ENDS = dict(zip(SIDES, ("ship top", "ship right", "ship bottom", "ship left"), strict=True))


class Hull(NamedTuple):
    """How a figure draws its ships. Lengths are in cells."""

    half: float
    back: float
    """How far an end reaches towards the rest of its ship."""
    bow: float
    """1 for a round end, and more for a longer one."""
    pointed: bool
    blunt: float
    rim: float
    fill: int


def _some_hull(scene: Scene) -> Hull:
    rng = scene.rng
    half = rng.choice([rng.uniform(0.3, 0.46), rng.uniform(0.38, 0.5)])
    return Hull(
        half,
        rng.choice([half, half, 0.5]),
        rng.choice([1, 1, 1, rng.uniform(1, 1.8)]),
        scene.chance(0.12),
        rng.choice([0, 0, 0.07]),
        0.03 * scene.chance(0.3),
        rng.choice([0, 0, rng.randint(0, 90), rng.randint(60, 170)]),
    )


def _end(scene: Scene, cell: complex, step: complex, hull: Hull) -> None:
    half, points = hull.half, 2 if hull.pointed else 12
    arc = (cmath.rect(half, math.pi * (i / points - 0.5)) for i in range(points + 1))
    bow = [complex(half + hull.bow * (point.real - half), point.imag) for point in arc]
    outline = (-hull.back - half * 1j, *bow, -hull.back + half * 1j)
    scene.polygon([cell + step * point for point in outline], hull.fill, hull.rim)
    scene.say("shape", cell, SHIP_ENDS[step])
    scene.mark(cell, 2 * half, SHIP_END_SYMBOLS[SHIP_ENDS[step]])


def _middle(scene: Scene, cell: complex, hull: Hull) -> None:
    corners = [cell + (min(hull.half, 0.44) - hull.blunt) * step for step in DIAGONALS]
    scene.polygon(corners, hull.fill, 2 * hull.blunt, hull.fill)
    name_shape(scene, cell, "square", hull.fill)
    scene.mark(cell, 2 * hull.half, BLACK_SQUARE if hull.fill < 100 else None)


def _ship(scene: Scene, cells: list[complex], hull: Hull) -> None:
    if len(cells) == 1:
        scene.disc(cells[0], hull.half, hull.fill, hull.rim)
        name_shape(scene, cells[0], "circle", hull.fill)
        scene.mark(cells[0], 2 * hull.half, BLACK_DOT if hull.fill < 100 else None)
        return
    _end(scene, cells[0], cells[0] - cells[1], hull)
    _end(scene, cells[-1], cells[-1] - cells[-2], hull)
    for cell in cells[1:-1]:
        _middle(scene, cell, hull)


def ships(scene: Scene) -> None:
    rng, hull = scene.rng, _some_hull(scene)
    hull = hull._replace(fill=min(hull.fill, min((scene.tones[cell] for cell in scene.free()), default=255) - 60))
    water = (rng.choice([2, 2, 3, 3, 4, 5, 1]), rng.uniform(0.25, 0.48), rng.uniform(1, 3.5), rng.uniform(0.015, 0.06))
    for path in scene.walks(SIDES, 0.35, 4, 1) if scene.chance(0.3) else ():  # Whole ships, as in a solution.
        if abs(path[-1] - path[0]) == len(path) - 1:
            _ship(scene, path, hull)
            scene.taken.update(path)
    for cell in scene.free(rng.uniform(0.15, 0.6)):
        part = rng.choice(["end"] * 4 + ["middle", "whole", "waves", "waves", "waves"])
        if part == "waves":
            _waves(scene, cell, *water)
        elif part == "end":
            _end(scene, cell, rng.choice(SIDES), hull)
        elif part == "whole":
            _ship(scene, [cell], hull)
        else:
            _middle(scene, cell, hull)
        scene.taken.add(cell)


def fleet(scene: Scene) -> None:
    """Rows or columns of whole ships with no grid. The scene's cells are the size of a part."""
    rng, hull = scene.rng, _some_hull(scene)
    gap, leading, along = rng.uniform(0.3, 1.2), rng.uniform(1.15, 1.8), rng.choice([1, 1, 1j])
    for row in range(scene.frame.rows):
        left = 0.5
        while left < scene.frame.cols:
            length = rng.randint(1, 4)
            first = round(4 * left) / 4 * along + (0.5 + row * leading) * (1 + 1j - along)
            _ship(scene, [first + i * along for i in range(length)], hull)
            left += length + gap


def _waves(scene: Scene, cell: complex, count: int, half: float, periods: float, width: float) -> None:
    apart, hollow = min(0.24, 2 * half / count), width < 0.025 and count < 4
    swell, ink = min(0.4 * apart, 0.13 / periods), scene.ink_on(scene.tones[cell])
    phases = [periods * i * math.pi / 10 for i in range(21)]
    is_choppy = width > 0.048  # With pointed crests.
    rises = [swell * (2 * abs(math.sin(phase / 2)) - 1 if is_choppy else math.sin(phase)) for phase in phases]
    for line in range(count):
        level = (line - (count - 1) / 2) * apart
        points = [complex(half * (i / 10 - 1), level + rise) for i, rise in enumerate(rises)]
        if hollow:  # Short ripples in outline, each set off from the last.
            crest = [cell + complex(0.75 * point.real + 0.1 * (-1) ** line, point.imag) for point in points]
            trough = [point + 0.09j * math.sin(math.pi * i / 20) for i, point in enumerate(crest)]
            scene.polygon([*crest, *trough[::-1]], None, width, ink)
        else:
            scene.line([cell + point for point in points], min(width, apart / 3), ink)
    scene.say("shape", cell, "waves")
    scene.mark(cell, complex(2 * half, count * apart), WAVES if count > 1 else "~")
