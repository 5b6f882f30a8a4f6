"""Boards drawn by npm's pzpr, the engine of puzz.link."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from fixtures.programs.pzpr import printed, run_pzpr
from training.foreign.drawing import SIZE, blank_scene, print_onto
from training.paint.rulings import divided, edges
from training.paint.scene import SIDES, Scene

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
        (f"{genre}/{SIZE}/{SIZE}", [(round(2 * at.real), round(2 * at.imag), *x) for at, *x in _settings(scene, genre)])
        for scene, genre in scenes
    ]
    for (scene, _), drawing in zip(scenes, run_pzpr(boards), strict=True):
        yield print_onto(scene, *printed(drawing["svg"], SIZE, SIZE))
