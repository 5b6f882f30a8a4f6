"""Boards drawn by npm's pzpr, the engine of puzz.link."""

import json
import re
import subprocess
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np

from training.foreign.blank import PITCH, SIZE, blank_scene, pasted
from training.paint.rulings import divided, edges
from training.paint.scene import SIDES, Scene

Setting = tuple[complex, str, int]
BLACK = {"ground": "black"}
# What each genre's cells may hold: pzpr's property and value, and our answers.
CELLS: dict[str, list[tuple[str, int, dict[str, str]]]] = {
    "mashu": [("qnum", 1, {"shape": "white circle"}), ("qnum", 2, {"shape": "black circle"})],
    "yinyang": [("qnum", 1, {"shape": "white circle"}), ("qnum", 2, {"shape": "black circle"})],
    "nurikabe": [("qnum", 3, {}), ("qnum", 12, {}), ("qans", 1, BLACK)],
    "kurotto": [("qnum", 5, {"shape": "white circle"}), ("qnum", -2, {"shape": "white circle"}), ("qans", 1, BLACK)],
    "heyawake": [("qnum", 2, {}), ("qans", 1, BLACK)],
    "country": [("qnum", 4, {})],
    "numlin": [("qnum", 7, {})],
    "starbattle": [("qans", 1, {"shape": "picture"})],
    "shakashaka": [
        ("qnum", 1, BLACK),
        ("qnum", -2, BLACK),
        *(("qans", 2 + i, {"shape": f"triangle {corner}"}) for i, corner in enumerate(("SW", "SE", "NE", "NW"))),
    ],
    "moonsun": [("qnum", 1, {"shape": "white circle"}), ("qnum", 2, {"shape": "moon"})],
    "kropki": [("anum", 6, {})],
}
WITH_REGIONS, WITH_LINES = ("heyawake", "country", "starbattle", "moonsun"), ("mashu", "country", "numlin")


def _settings(scene: Scene, genre: str) -> Iterator[Setting]:
    rng = scene.rng
    for cell in scene.free(rng.uniform(0.15, 0.5)):
        name, value, answers = rng.choice(CELLS[genre])
        yield cell, name, value
        for question, answer in answers.items():
            scene.say(question, cell, answer)
    regions = divided(scene, list(scene.tones), "patches")
    for cell, step in edges(regions):
        if cell + step in regions and regions[cell] != regions[cell + step]:
            if genre in WITH_REGIONS:
                yield cell + step / 2, "ques", 1
                scene.say("line", cell + step / 2, "heavy")
            elif genre == "kropki":
                yield cell + step / 2, "qnum", (colour := rng.choice([1, 2]))
                scene.say("edge_mark", cell + step / 2, "white dot" if colour == 1 else "black dot")
    for path in scene.walks(SIDES, 0.8, 20, 0.4) if genre in WITH_LINES and scene.chance(0.6) else ():
        yield from (((cell + following) / 2, "line", 1) for cell, following in pairwise(path))
        scene.link(path)


def drawn_by_pzpr(rng: Random, count: int) -> Iterator[Scene]:
    scenes = [(blank_scene(rng), rng.choice(list(CELLS))) for _ in range(count)]
    boards = [
        {
            "url": f"{genre}/{SIZE}/{SIZE}",
            "pitch": PITCH,
            "settings": [(round(2 * at.real), round(2 * at.imag), *rest) for at, *rest in _settings(scene, genre)],
        }
        for scene, genre in scenes
    ]
    drawings = subprocess.check_output(["node", Path(__file__).with_name("draw.js")], input=json.dumps(boards).encode())
    for (scene, _), svg in zip(scenes, json.loads(drawings), strict=True):
        png = subprocess.check_output(["rsvg-convert", "--background-color=white"], input=svg.encode())
        drawing = np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE), np.uint8)
        left, top = (-float(start) for start in re.findall(r'viewBox="(\S+) (\S+)', svg)[0])
        yield pasted(scene, drawing[round(top - left) :], left, SIZE * PITCH)
