"""Boards drawn by npm's pzpr, the engine of puzz.link."""

import json
import re
import subprocess
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

import pypdfium2

from puzzlelens.ingest.page import Box
from training.foreign.drawing import SIZE, blank_scene, pdf_of, print_onto
from training.paint.rulings import divided, edges
from training.paint.scene import SIDES, Scene

PITCH = 40
Setting = tuple[complex, str, int]
BLACK = {"ground": "black"}
# What each genre's cells may hold: pzpr's property, its value or its greatest number, and our answers.
CELLS: dict[str, list[tuple[str, int, dict[str, str]]]] = {
    "mashu": [("qnum", 1, {"shape": "white circle"}), ("qnum", 2, {"shape": "black circle"})],
    "yinyang": [("qnum", 1, {"shape": "white circle"}), ("qnum", 2, {"shape": "black circle"})],
    "nurikabe": [("qnum", 9, {}), ("qnum", 30, {}), ("qans", 1, BLACK)],
    "kurotto": [("qnum", 20, {"shape": "white circle"}), ("qnum", -2, {"shape": "white circle"}), ("qans", 1, BLACK)],
    "heyawake": [("qnum", 9, {}), ("qans", 1, BLACK)],
    "country": [("qnum", 15, {})],
    "numlin": [("qnum", 12, {})],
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
        yield cell, name, rng.randint(1, value) if value > 2 and name != "qans" else value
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
        left, top = (-float(start) for start in re.findall(r'viewBox="(\S+) (\S+)', svg)[0])
        grid = Box(left, top, left + SIZE * PITCH, top + SIZE * PITCH)
        yield print_onto(scene, pypdfium2.PdfDocument(pdf_of(svg))[0], grid)
