"""The stock of other programs' drawings. They are slow to start, so `python -m training.foreign` runs them once."""

import pickle
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np

from training.foreign.drawing import MARGIN, PITCH
from training.paint.scene import Scene
from training.paint.sheet import Sheet

STOCK = Path(__file__).parents[2] / "build/drawings.pickle"


def packed(scene: Scene) -> Scene:
    """With a PNG file's bytes for its pixels."""
    return replace(scene, sheet=replace(scene.sheet, pixels=cv2.imencode(".png", scene.sheet.pixels)[1]))


@cache
def _stock() -> list[Scene]:
    if not STOCK.exists():
        raise SystemExit("There are no other programs' drawings to learn from. Run `make build/drawings.pickle`.")
    scenes: list[Scene] = pickle.loads(STOCK.read_bytes())
    return scenes


def some_drawing(rng: Random, with_truth: bool = False) -> Scene:
    """`with_truth` leaves out those of which only the type and the lattice are known."""
    scene = rng.choice([each for each in _stock() if each.truth or not with_truth])
    pixels = np.asarray(cv2.imdecode(scene.sheet.pixels, cv2.IMREAD_GRAYSCALE), np.uint8)
    return replace(scene, sheet=replace(scene.sheet, rng=rng, pixels=pixels))


def paste_some_drawing(sheet: Sheet, pitch: float) -> None:
    """Puts one on the sheet with cells of that size, and moves it at random. A large one overflows the sheet."""
    rng, scale = sheet.rng, pitch / PITCH
    drawn = some_drawing(rng).sheet
    picture = np.asarray(cv2.resize(drawn.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
    spare = scale * (MARGIN - PITCH / 2)
    left, top = (round(rng.uniform(-spare, len(sheet.pixels) - len(picture) + spare)) for _ in range(2))
    sheet.stamp(255 - picture, left, top, 0)
    sheet.vertices += [(left + scale * x, top + scale * y) for x, y in drawn.vertices]
    sheet.centres += [(left + scale * x, top + scale * y) for x, y in drawn.centres]
    sheet.marks += [
        m._replace(x=left + scale * m.x, y=top + scale * m.y, width=scale * m.width, height=scale * m.height)
        for m in drawn.marks
    ]
