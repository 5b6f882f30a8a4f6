"""Suns and moons. A sun that is a plain disc is a circle to the nets."""

import cmath
import math

from puzzlelens.vision.alphabet import MOON, SUN
from training.paint.scene import Scene, ring, spiked


def suns_and_moons(scene: Scene) -> None:
    rng = scene.rng
    radius, width = rng.uniform(0.25, 0.43), rng.uniform(0.015, 0.05)
    sun_fill, moon_fill = (
        rng.choice([255, 255, 0, rng.randint(120, 220)]),
        rng.choice([0, 0, 255, rng.randint(40, 200)]),
    )
    rays, core, style = rng.choice([8, 8, 8, 10, 12]), rng.uniform(0.42, 0.62), rng.choice(["lines", "lines", "points"])
    crescent = _crescent(rng.uniform(0.35, 0.85), rng.choice([0, 0, -0.5, -0.8, 0.5]) + math.pi * scene.chance(0.35))
    for cell in scene.free(rng.uniform(0.25, 0.9)):
        if scene.chance(0.5):
            scene.polygon([cell + radius * point for point in crescent], moon_fill, width * (moon_fill > 150))
            scene.say("shape", cell, "moon")
            scene.mark(cell, 2 * radius, MOON)
        else:
            if style == "points":
                scene.polygon(spiked(cell, radius, rays, core), sun_fill, min(width, 0.025))
                scene.disc(cell, (core + 0.1) * radius, scene.tones[cell])
            for ray in ring(0, radius, rays) if style == "lines" else ():
                scene.line([cell + (core + 0.2) * ray, cell + ray], width, 0)
            scene.disc(cell, (core - 0.04) * radius, sun_fill, width)
            scene.say("shape", cell, "sun")
            scene.mark(cell, 2 * radius, SUN)
        scene.taken.add(cell)


def _crescent(thickness: float, turn: float) -> list[complex]:
    """What is left of the unit disc when an equal one, moved aside by the thickness, is taken away."""
    horn = math.acos(thickness / 2)
    outer = [cmath.rect(1, horn + (2 * math.pi - 2 * horn) * i / 16) for i in range(17)]
    inner = [thickness + cmath.rect(1, math.pi + horn - 2 * horn * i / 12) for i in range(13)]
    return [cmath.rect(1, turn) * point for point in outer + inner]
