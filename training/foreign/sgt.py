"""Boards printed by Simon Tatham's Portable Puzzle Collection."""

import subprocess
from collections.abc import Callable, Iterator
from random import Random

import cv2
import numpy as np

from training.foreign.blank import SIZE, blank_scene, pasted
from training.paint.scene import Scene

GAMES_FOLDER = "/usr/games"
TO_PICTURE = ["gs", "-q", "-sDEVICE=pgmraw", "-r240", "-sOutputFile=-", "-"]


def _in_cells(scene: Scene, question: str, answers: dict[str, str]) -> str:
    """A game's description, in which "a" is one empty cell."""
    tokens = {cell: scene.rng.choice(list(answers)) for cell in scene.free(0.3)}
    for cell, token in tokens.items():
        scene.say(question, cell, answers[token])
    return "".join(tokens.get(cell, "a") for cell in scene.tones)


def _pearl(scene: Scene) -> str:
    return _in_cells(scene, "shape", {"W": "white circle", "B": "black circle"})


def _lightup(scene: Scene) -> str:
    return _in_cells(scene, "ground", dict.fromkeys("B0123", "black"))


def _galaxies(scene: Scene) -> str:
    """Each letter counts the half cells up to the next dot."""
    description, dots, gap = "", list[complex](), 0
    for y, x in np.ndindex(2 * SIZE - 1, 2 * SIZE - 1):
        place = complex(x + 1, y + 1) / 2
        if gap < 25 and scene.chance(0.12) and all(abs(place - dot) > 1.45 for dot in dots):
            question = ("shape", "edge_mark", "corner_mark")[x % 2 + y % 2]
            scene.say(question, place, "white dot" if question == "edge_mark" else "white circle")
            description, dots, gap = description + chr(ord("a") + gap), [*dots, place], 0
        elif (gap := gap + 1) == 25:
            description, gap = description + "z", 0
    return description


GAMES: dict[str, Callable[[Scene], str]] = {"pearl": _pearl, "lightup": _lightup, "galaxies": _galaxies}


def drawn_by_sgt(rng: Random, count: int) -> Iterator[Scene]:
    for game in rng.choices(list(GAMES), k=count):
        scene = blank_scene(rng, frame="thin" if game == "pearl" else "heavy")
        game_id = f"{SIZE}x{SIZE}:{GAMES[game](scene)}\n"
        script = subprocess.check_output([f"{GAMES_FOLDER}/sgt-{game}", "--print", "1x1"], input=game_id.encode())
        picture = np.frombuffer(subprocess.check_output(TO_PICTURE, input=script), np.uint8)
        page = np.asarray(cv2.imdecode(picture, cv2.IMREAD_GRAYSCALE), np.uint8)
        left, top, side, _ = cv2.boundingRect(255 - page)
        drawing = page[top : top + side, left : left + side]
        frame_width = int((drawing.mean(0) > 20).argmax())
        yield pasted(scene, drawing, frame_width / 2, side - frame_width)
