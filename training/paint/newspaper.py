"""The puzzles that people photograph most, each with its marks where a newspaper or a book puts them."""

from collections.abc import Callable

from puzzlelens.vision.alphabet import DIGITS
from training.paint import contents, margins, paths, pen, rulings, signs, writing
from training.paint.figure import placed_cells, set_type, start_scene
from training.paint.scene import Frame, Scene
from training.paint.sheet import Sheet


def _ruled(scene: Scene, cells: list[complex], division: str) -> rulings.Regions:
    regions = rulings.divided(scene, cells, division)
    if scene.chance(0.08):
        rulings.paint_drop_shadow(scene, cells)
    rulings.paint_grounds(scene, regions, scene.chance(0.1))
    rulings.paint_lines(scene, regions)
    return regions


def _sudoku(scene: Scene, cells: list[complex]) -> None:
    _ruled(scene, cells, "boxes")
    set_type(scene, [contents.digit], scene.rng.choice([0.3, 0.4, 0.8]))


def _kenken(scene: Scene, cells: list[complex]) -> None:
    """Small clues tight against heavy borders."""
    rng, regions = scene.rng, _ruled(scene, cells, scene.rng.choice(["patches", "plates"]))
    height, margin = rng.uniform(0.13, 0.28), complex(rng.uniform(0.04, 0.13), rng.uniform(0.05, 0.14))
    operations = ["+", "+", rng.choice("−−–-"), rng.choice("×××x*"), rng.choice("÷÷÷/:"), ""]
    for cell in (cell for cell, region in regions.items() if cell == region or scene.chance(0.2)):
        text = "".join(rng.choices(DIGITS + "11", k=rng.choice([1, 1, 2, 2, 3, 4]))) + rng.choice(operations)
        start = cell - 0.5 - 0.5j + margin + 0.5j * height
        scene.text(text, start, height, scene.ink_on(scene.tones[cell]), 0.85, left=True)


def _killer(scene: Scene, cells: list[complex]) -> None:
    _ruled(scene, cells, "boxes")
    signs.cages(scene)


def _kakuro(scene: Scene, cells: list[complex]) -> None:
    _ruled(scene, cells, "one")
    paths.split_cells(scene)


def _futoshiki(scene: Scene, cells: list[complex]) -> None:
    regions = rulings.divided(scene, cells, "cells")
    rulings.paint_grounds(scene, regions, False)
    rulings.paint_tiles(scene, regions)
    signs.inequalities(scene)
    set_type(scene, [contents.digit], 0.15)


def _nonogram(scene: Scene, cells: list[complex]) -> None:
    """Ruled bands of clues, whose numbers fill their cells."""
    _ruled(scene, cells, "boxes")
    band = scene.rng.randint(2, 6)
    for cell in (cell for cell in scene.free(0.85, dark=True) if min(cell.real, cell.imag) < band):
        scene.text(contents.some_number(scene, 0.35), cell, scene.type_size, scene.ink_on(scene.tones[cell]), 0.9)
    scene.taken.update(cells)


PUZZLES: dict[Callable[[Scene, list[complex]], None], float] = {
    _sudoku: 5,
    _kenken: 4,
    _killer: 2,
    _kakuro: 2,
    _futoshiki: 2,
    _nonogram: 1,
}


def paint_newspaper(sheet: Sheet, frame: Frame, penned: bool) -> Scene:
    puzzle = sheet.rng.choices(list(PUZZLES), list(PUZZLES.values()))[0]
    scene = start_scene(sheet, frame, "boxes" if puzzle is _futoshiki else "solid")
    scene.type_size = sheet.rng.uniform(0.38, 0.7)
    if scene.chance(0.6):
        margins.surroundings(sheet, frame)
    if cells := placed_cells(scene):
        puzzle(scene, cells)
    if penned and scene.chance(0.08):
        pen.arrows(pen.some_pen(scene))
    if penned:
        writing.entries(pen.some_pen(scene))
    return scene
