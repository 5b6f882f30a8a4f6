"""What a player draws on a grid."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from puzzlelens.vision.alphabet import ARROWS, BLACK_DOT, OTHER, STAR, WHITE_DOT
from training.paint.rulings import divided, edges, ends
from training.paint.scene import DIAGONALS, SIDES, STEPS, Scene, ring, rounded, spiked


@dataclass
class Pen:
    scene: Scene
    width: float
    ink: int
    shake: float

    def draw(self, places: Sequence[complex], smooth: int = 2) -> None:
        """Never quite straight, nor evenly dark, and it darkens what lies under it."""
        scene, pixels = self.scene, self.scene.sheet.pixels
        path = np.array(
            [scene.at(p) for p in rounded([p + scene.jitter(self.shake) for p in places], smooth)], np.int32
        )
        (left, top), (right, bottom) = (path.min(0) - 8).clip(0), (path.max(0) + 8).clip(0)
        if (under := pixels[top:bottom, left:right]).size:
            mask = np.full_like(under, 255)
            for start in range(0, len(path), 5):
                ink, width = self.ink + scene.rng.randint(-22, 22), max(1, round(self.width * scene.side))
                cv2.polylines(mask, [(path[start : start + 6] - (left, top)).astype(np.int32)], False, ink, width)
            under[:] = cv2.multiply(under, mask, scale=1 / 255)

    def cross(self, place: complex, half: float) -> None:
        for step in DIAGONALS[:2]:
            self.draw([place - half * step, place, place + half * step])


def shading(pen: Pen) -> None:
    scene, rng = pen.scene, pen.scene.rng
    turn, count, half = rng.choice([0, 0, 0.8, 0.8, -0.8, 1.57]), rng.choice([5, 8, 12, 20, 30]), rng.uniform(0.3, 0.47)
    hatched, smooth, uneven = scene.chance(0.3), rng.choice([0, 0, 1, 2]), rng.choice([0, 0.2, 0.45])
    for cell in scene.free(rng.uniform(0.2, 0.55)):
        way = cmath.rect(1 + 0.3 * (abs(turn) == 0.8), turn + rng.gauss(0, 0.12))
        reaches = [1 - rng.uniform(0, uneven) for _ in range(count + 1)]
        zigzag = (way * half * complex(2 * i / count - 1, (-1) ** i * reach) for i, reach in enumerate(reaches))
        points = [cell + complex(*np.clip((p.real, p.imag), -half, half)) for p in zigzag]
        for stroke in zip(points[::2], points[1::2], strict=False) if hatched and count > 5 else [points]:
            pen.draw(stroke, smooth)
        scene.say("pen_mark", cell, "shaded")
        scene.mark(cell, 0.7, None)
        scene.taken.add(cell)
    notes(pen)


def objects(pen: Pen) -> None:
    scene, rng = pen.scene, pen.scene.rng
    kind = rng.choice(["ring", "ring", "ring", "disc", "star", "star", "asterisk", "triangle", "box"])
    for cell in scene.free(rng.uniform(0.15, 0.4)):
        middle, radius = cell + scene.jitter(0.04), rng.uniform(0.22, 0.4)
        round_ = ring(middle, radius * 1.1, 8, rng.uniform(0, 8))
        star, triangle, box = (
            spiked(middle, radius * 1.1, 5, 0.42),
            ring(middle, radius, 3, -0.75),
            ring(middle, radius, 4, 0.5),
        )
        strokes = {
            "ring": [round_ + round_[: rng.randint(1, 3)]],
            "disc": [[middle + (point - middle) * (1 - i / 36) for i, point in enumerate(round_ * 4)]],
            "star": [rng.choice([star + star[:1], (star * 3)[:21:4]])],
            "asterisk": [[point, 2 * middle - point] for point in round_[:4]],
            "triangle": [triangle + triangle[:1]],
            "box": [box + box[:1]],
        }
        for stroke in strokes[kind]:
            pen.draw(stroke, 2 * (kind in ("ring", "disc")))
        scene.say("pen_mark", cell, "object")
        scene.mark(middle, 2 * radius, {"ring": WHITE_DOT, "disc": BLACK_DOT, "star": STAR}.get(kind, OTHER), True)
        scene.taken.add(cell)
    notes(pen)


def arrows(pen: Pen) -> None:
    """A shaft and an open or a closed head. Players draw them as answers, and to point at a row."""
    scene, rng = pen.scene, pen.scene.rng
    for cell in scene.free(0.4):
        eighth, length = rng.choice([*range(8), 0, 2, 4, 6]), rng.uniform(0.5, 0.9)
        tip = cmath.rect(length / 2, (eighth - 2) * cmath.pi / 4 + rng.gauss(0, 0.08))
        barbs = [tip * complex(rng.uniform(0, 0.55), side * rng.uniform(0.3, 0.6)) for side in (1, -1)]
        head = [barbs[0], tip, barbs[1], *barbs[: scene.chance(0.25)]]
        pen.draw([cell - tip, cell, cell + tip])
        pen.draw([cell + point for point in head], 0)
        across, down = np.ptp([(point.real, point.imag) for point in (-tip, *head)], axis=0)
        scene.mark(cell, complex(across, down), ARROWS[eighth], True)
        scene.truth["writing", cell] = scene.truth["pen_mark", cell] = {}
        scene.taken.add(cell)


def notes(pen: Pen) -> None:
    """Crosses and dots in cells known to be empty, and slips of the hand."""
    scene, rng, kind = pen.scene, pen.scene.rng, pen.scene.rng.choice(["cross", "cross", "dot", "dot", "slip"])
    size = rng.uniform(0.13, 0.36) if kind == "cross" else rng.uniform(0.02, 0.05)
    for cell in scene.free(rng.uniform(0, 0.2 if kind == "slip" else 0.6)):
        middle = cell + scene.jitter(0.06)
        if kind == "slip":
            pen.draw([middle + scene.jitter(0.2) for _ in range(3)])
            scene.mark(middle, 0.5, None)
            continue
        if kind == "cross":
            pen.cross(middle, size)
        else:
            pen.draw(ring(middle, size, 4) * 2)
        scene.say("pen_mark", cell, kind)
        scene.mark(middle, 2 * size, "X" if kind == "cross" else None, True)
        scene.taken.add(cell)


def loop(pen: Pen) -> None:
    scene = pen.scene
    taken, scene.taken = scene.taken, set()  # It runs through printed circles.
    for path in scene.walks(
        SIDES if scene.chance(0.85) else list(STEPS.values()), scene.rng.uniform(0.3, 0.9), 14, 0.4
    ):
        drift = [cell + scene.jitter(0.045) for cell in path]
        pen.draw([*(a + (b - a) * share for a, b in pairwise(drift) for share in (0, 0.35, 0.7)), drift[-1]])
        scene.link(path, "pen_arms")
    scene.taken |= taken


def borders(pen: Pen) -> None:
    scene, rng = pen.scene, pen.scene.rng
    regions, by_app, share = divided(scene, list(scene.tones), "patches"), scene.chance(0.22), rng.uniform(0.5, 1)
    width, tone, crossed = rng.uniform(0.035, 0.08), rng.randint(105, 185), rng.choice([0, 0, 0.25])
    for cell, step in edges(regions):
        place, (start, end) = cell + step / 2, ends(cell, step)
        if "heavy" in scene.truth.get(("line", place), ()) or scene.tones[cell] < 125:
            continue
        if regions.get(cell + step) != regions[cell] and scene.chance(share):
            if by_app:
                scene.rule(start, end, width, tone)
            else:
                pen.draw([start, place + step * rng.gauss(0, 0.04), end])
            scene.say("pen_line", place, "drawn")
        elif scene.chance(crossed):
            pen.cross(place, rng.uniform(0.07, 0.12))
            scene.mark(place, 0.2, "X", True)


def some_pen(scene: Scene) -> Pen:
    rng = scene.rng
    return Pen(
        scene,
        rng.uniform(0.018, 0.06),
        rng.choice([rng.randint(22, 80), rng.randint(50, 175)]),
        rng.uniform(0.012, 0.035),
    )
