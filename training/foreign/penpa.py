"""Boards drawn by Penpa+, in a browser."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pypdfium2
from playwright.sync_api import sync_playwright

from puzzlelens.ingest.page import Box
from puzzlelens.penpa.encode import CELL_PIXELS, encode, points_of
from puzzlelens.penpa.play import DASHED, DOTTED, SOLID, Play
from puzzlelens.penpa.sheet import HalfCell
from training.foreign.drawing import SIZE, blank_scene, pdf_of, print_onto
from training.foreign.penpa_marks import random_sheet
from training.paint.scene import Scene

DOTS = ("3", "1", "2")
RULINGS = {SOLID: ("heavy", "thin"), DASHED: ("heavy", "thin"), DOTTED: ("thin", "thin"), DOTS: ("none", "none")}
"""Penpa's settings for a grid, each with what its frame and its inner lines are."""
DRAW = """async ([link, corner]) => {
    localStorage.clear();
    await load(link);
    for (const id of ["nb_type3", "nb_margin1"]) document.getElementById(id).checked = true;
    return [pu.resizecanvas(), pu.point[corner].x, pu.point[corner].y];
}"""


def drawn_by_penpa(rng: Random, count: int, client: Path) -> Iterator[Scene]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(offline=True)
        page.goto((client / "index.html").resolve().as_uri())
        page.wait_for_function("window.pu")
        for ruling in rng.choices(list(RULINGS), (12, 5, 1, 1), k=count):
            scene = blank_scene(rng, *RULINGS[ruling])
            sheet = random_sheet(scene, is_framed=ruling in (SOLID, DASHED))
            link = encode(sheet, Play(ruling=ruling), is_checked=False).partition("#")[2]
            svg, left, top = page.evaluate(DRAW, [link, points_of(sheet).of_spot(HalfCell(0, 0))])
            grid = Box(left, top, left + SIZE * CELL_PIXELS, top + SIZE * CELL_PIXELS)
            yield print_onto(scene, pypdfium2.PdfDocument(pdf_of(svg))[0], grid)
