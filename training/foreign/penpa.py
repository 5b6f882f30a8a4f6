"""Boards drawn by Penpa+, in a browser."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from fixtures.programs.penpa import penpa_printer
from puzzlelens.penpa.play import DASHED, DOTTED, SOLID, Play
from training.foreign.drawing import blank_scene, print_onto
from training.foreign.penpa_marks import random_sheet
from training.paint.scene import Scene

DOTS = ("3", "1", "2")
RULINGS = {SOLID: ("heavy", "thin"), DASHED: ("heavy", "thin"), DOTTED: ("thin", "thin"), DOTS: ("none", "none")}
"""Penpa's settings for a grid, each with what its frame and its inner lines are."""


def drawn_by_penpa(rng: Random, count: int, client: Path) -> Iterator[Scene]:
    with penpa_printer(client) as printed:
        for ruling in rng.choices(list(RULINGS), (12, 5, 1, 1), k=count):
            scene = blank_scene(rng, *RULINGS[ruling])
            sheet = random_sheet(scene, is_framed=ruling in (SOLID, DASHED))
            yield print_onto(scene, *printed(sheet, Play(ruling=ruling)))
