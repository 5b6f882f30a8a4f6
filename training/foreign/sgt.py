"""Boards printed by Simon Tatham's Portable Puzzle Collection."""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from fixtures.programs.sgt import printed
from training.foreign.drawing import SIZE, blank_scene, print_onto
from training.paint.scene import Scene

GENERATED = [("solo", "3x3k", 9), ("solo", "3x3k", 9), ("keen", "8de", 8), ("keen", "6de", 6), ("range", "8x8", 8)]
"""Games that the programs make up, with their parameters and size. Only their type and their lattices are known."""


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
    for game in rng.choices(list(GAMES), k=count // 2):
        scene = blank_scene(rng, frame="thin" if game == "pearl" else "heavy")
        yield print_onto(scene, *printed(game, f"{SIZE}x{SIZE}:{GAMES[game](scene)}"))
    for game, parameters, size in rng.choices(GENERATED, k=count - count // 2):
        scene = blank_scene(rng, size=size)
        scene.truth.clear()
        yield print_onto(scene, *printed(game, f"{parameters}#{rng.getrandbits(32)}"))
