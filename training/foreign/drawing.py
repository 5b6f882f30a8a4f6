"""The truth of a board, gathered before another program draws it."""

from dataclasses import replace
from random import Random

import numpy as np

from puzzlelens.ingest.page import Pixels
from training.paint.rulings import divided, edges
from training.paint.scene import Frame, Scene
from training.paint.sheet import Sheet

PITCH, SIZE = 64, 8
MARGIN = 2 * PITCH


def blank_scene(rng: Random, frame: str = "heavy") -> Scene:
    sheet = Sheet(rng, np.full((SIZE * PITCH + 2 * MARGIN,) * 2, 255, np.uint8))
    scene = Scene(sheet, Frame(MARGIN, MARGIN, SIZE, SIZE, PITCH, PITCH), "solid", "", 0, 0, 255, 0)
    scene.tones = {complex(col + 0.5, row + 0.5): 255 for row in range(SIZE) for col in range(SIZE)}
    for cell, step in edges(divided(scene, list(scene.tones), "one")):
        scene.say("ground", cell, "white")
        scene.say("line", cell + step / 2, "thin" if cell + step in scene.tones else frame)
    return scene


def pasted(scene: Scene, drawing: Pixels, corner: float, side: float) -> Scene:
    """With a drawing whose square grid starts at that pixel and is so many wide."""
    frame = Frame(MARGIN + corner, MARGIN + corner, SIZE, SIZE, side / SIZE, side / SIZE)
    return replace(scene, sheet=Sheet(scene.rng, np.pad(drawing, MARGIN, constant_values=255)), frame=frame)
