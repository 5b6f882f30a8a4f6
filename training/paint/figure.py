"""Puts a figure together: a ruling, one or two kinds of marks, clues in type, and perhaps a player's work."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from training.paint import contents, margins, paths, pen, pictures, rulings, shapes, ships, signs, sky, writing
from training.paint.fonts import print_font
from training.paint.scene import DIAGONALS, Frame, Scene
from training.paint.sheet import Sheet

Feature = Callable[[Scene], None]
FEATURES: dict[Feature, float] = {
    paths.split_cells: 2,
    paths.diagonals: 2,
    paths.thermometers: 3,
    paths.sum_arrows: 2.2,
    paths.winds: 1.3,
    paths.loops: 5,
    paths.bridges: 0.4,
    paths.compasses: 0.7,
    paths.pointers: 1.2,
    signs.cages: 3.2,
    shapes.triangles: 0.9,
    ships.ships: 2.6,
    shapes.circles: 5,
    shapes.boxes: 1.8,
    shapes.diamonds: 1,
    shapes.mirrors: 0.7,
    sky.suns_and_moons: 1.3,
    shapes.pills: 0.4,
    pictures.pictures: 3,
    shapes.dots: 0.7,
    signs.dots: 3,
    signs.bars: 0.9,
    signs.inequalities: 2,
    signs.letters: 2.4,
    signs.edge_diamonds: 0.4,
    signs.corner_clues: 1.6,
    signs.corner_shapes: 1.4,
}
"""In the order in which they are drawn."""
UNDER_THE_LINES: tuple[Feature, ...] = (paths.thermometers, paths.diagonals, paths.sum_arrows)
VARIANTS_MARKS: tuple[Feature, ...] = (signs.cages, signs.cages, signs.dots, paths.diagonals)
PLAYERS_WORK: dict[Callable[[pen.Pen], None], float] = {
    writing.entries: 3,
    pen.shading: 2,
    pen.objects: 2,
    pen.loop: 2,
    pen.borders: 2.5,
    pen.notes: 0.5,
}


class Mix(NamedTuple):
    """What a net needs to see most of."""

    features: tuple[int, ...]
    """How many kinds of marks a figure may have."""
    densities: tuple[float, ...]
    """The share of the other cells that may hold type."""
    kinds_of_type: int
    penned: float
    outside_clues: float
    stress: Mapping[Feature, float] = {}
    """Multiplies the frequency of some features."""
    overlaid: float = 0
    """How often a variant's marks lie over the others, where they are easily overlooked."""


def random_ruling(sheet: Sheet, unruled: float) -> str:
    """`unruled` weighs the figures that have no line between their cells."""
    weights = rulings.RULINGS | {"bare": unruled / 2, "circles": unruled / 3, "islands": unruled}
    return sheet.rng.choices(list(weights), list(weights.values()))[0]


def start_scene(sheet: Sheet, frame: Frame, ruling: str) -> Scene:
    """A scene with a random font, ink and paper, and nothing painted yet."""
    rng = sheet.rng
    ink, paper = (
        rng.choice([0, 0, 0, 0, 30, rng.randint(30, 135), rng.randint(0, 190)]),
        rng.choice([255] * 7 + [rng.randint(175, 245)]),
    )
    return Scene(
        sheet,
        frame,
        ruling,
        print_font(rng),
        ink,
        rng.uniform(0.28, 0.75),
        255 if ruling == "boxes" else paper,
        rng.randint(90, 160),
    )


def paint_figure(sheet: Sheet, frame: Frame, ruling: str, mix: Mix) -> Scene:
    """Paints the part of a figure that falls on the sheet."""
    rng, scene = sheet.rng, start_scene(sheet, frame, ruling)
    if not (cells := placed_cells(scene)):
        return scene
    if scene.paper < 255 and scene.chance(0.65):  # An app tints the margins too.
        sheet.pixels[:] = sheet.pixels.clip(max=scene.paper)
    weights = [weight * mix.stress.get(feature, 1) for feature, weight in FEATURES.items()]
    chosen = rng.choices(list(FEATURES), weights, k=rng.choice(mix.features))
    if paths.loops in chosen and scene.chance(0.4):
        chosen.append(rng.choice([shapes.circles, shapes.circles, pictures.pictures]))
    if sky.suns_and_moons in chosen and scene.chance(0.4):
        chosen.append(signs.letters)
    if ruling == "boxes":
        chosen = [signs.inequalities] * scene.chance(0.7)
    elif ruling not in ("solid", "dashed"):
        chosen = [feature for feature in chosen if feature in (paths.loops, shapes.circles, pictures.pictures)]
    if (chosen or ruling != "solid") and mix.overlaid and scene.chance(mix.overlaid):
        chosen.append(paths.diagonals if ruling == "boxes" else rng.choice(VARIANTS_MARKS))
    _paint_print(scene, cells, [feature for feature in FEATURES if feature in chosen])
    density = 1 if ruling == "bare" else rng.choice(mix.densities)
    penned = scene.chance(mix.penned)
    kinds = rng.choices(list(contents.FREQUENCY), list(contents.FREQUENCY.values()), k=mix.kinds_of_type)
    if ruling in ("bare", "boxes") or set(chosen) - {
        shapes.circles,
        shapes.triangles,
        pictures.pictures,
        paths.split_cells,
    }:
        kinds = rng.choices([contents.digit, contents.number, contents.letter], [6, 1, 1.5], k=mix.kinds_of_type)
    set_type(scene, kinds, min(density, 0.35) if penned and ruling != "bare" else density)
    if ruling != "bare" and scene.chance(mix.outside_clues):
        margins.outside_clues(scene)
    if penned:
        rng.choices(list(PLAYERS_WORK), list(PLAYERS_WORK.values()))[0](pen.some_pen(scene))
    elif scene.chance(0.04):
        shapes.blots(scene)
    return scene


def paint_pegs(sheet: Sheet, frame: Frame) -> None:
    """A framed grid of dots at the centres of cells, with clues in place of some."""
    rng, scene = sheet.rng, start_scene(sheet, frame, "bare")
    if not (cells := placed_cells(scene)):
        return
    regions = rulings.divided(scene, cells, "one")
    rulings.paint_grounds(scene, regions, False)
    rulings.paint_lines(scene, regions)
    if scene.chance(0.3):
        paths.loops(scene)
    set_type(scene, [rng.choice([contents.digit, contents.letter])], rng.uniform(0.2, 0.45))
    radius = rng.uniform(0.05, 0.13)
    for cell in scene.free():
        scene.disc(cell, radius, 0)


def placed_cells(scene: Scene) -> list[complex]:
    """The figure's cells, once the lattice net has been told where they are."""
    place_cells(scene, cells := rulings.outline(scene))
    return cells


def place_cells(scene: Scene, cells: list[complex]) -> None:
    scene.sheet.vertices += map(scene.at, {cell + step / 2 for cell in cells for step in DIAGONALS})
    scene.sheet.centres += map(scene.at, cells)


def _paint_print(scene: Scene, cells: list[complex], features: list[Feature]) -> None:
    rng, ruling = scene.rng, scene.ruling
    divisions = {"plates": ["plates"], "tiles": ["cells", "cells", "plates"], "boxes": ["cells"], "bare": ["one"]}
    usual = ["one", "patches"] if ruling != "solid" else ["one", "one", "boxes", "boxes", "patches", "patches"]
    regions = rulings.divided(scene, cells, rng.choice(divisions.get(ruling, usual)))
    shaded = {"solid": 0.33 if features else 0.7, "dashed": 0.45, "plates": 0.4, "tiles": 0.5}.get(ruling, 0.06)
    if ruling in ("solid", "dashed") and scene.chance(0.05):
        rulings.paint_drop_shadow(scene, cells)
    rulings.paint_grounds(scene, regions, scene.chance(shaded) and ruling not in ("circles", "islands"))
    if ruling in ("circles", "islands"):
        shapes.circles(scene, cells) if ruling == "circles" else paths.bridges(scene)
        return
    under: list[Feature] = [feature for feature in features if feature in UNDER_THE_LINES and scene.chance(0.4)]
    for feature in under:
        feature(scene)
    (rulings.paint_tiles if ruling in ("tiles", "boxes") else rulings.paint_lines)(scene, regions)
    for feature in features:
        if feature not in under:
            feature(scene)


def set_type(scene: Scene, kinds: list[contents.Content], density: float) -> None:
    for cell in scene.free(density, dark=True):
        scene.rng.choice(kinds)(scene, cell, scene.ink_on(scene.tones[cell]))
        scene.taken.add(cell)
