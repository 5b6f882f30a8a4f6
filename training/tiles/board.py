"""Tiles for the net that says what each cell, edge and corner of a straightened grid is."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.nets import BOARD_ZOOM, board_input
from training import camera
from training.alphabet import ANSWERS, CHANNELS, CHOICES
from training.foreign.stock import some_drawing
from training.paint import margins, paths, shapes, signs
from training.paint.cover import cover
from training.paint.figure import Feature, Mix, paint_figure, random_ruling
from training.paint.newspaper import paint_newspaper
from training.paint.scene import DIRECTION_OF, STEPS, Frame, Scene
from training.paint.shapes import MIRRORS
from training.paint.sheet import Sheet
from training.paint.ships import SHIP_ENDS
from training.tiles.stream import Pair, Supply, tile_rng

CELLS = 8
TILE, SITES = CELLS * BOARD_ZOOM + 1, 2 * CELLS + 1
"""A tile runs from the centre of a cell to the centre of another, and has a site at every half cell."""
STRESS: dict[Feature, float] = {
    signs.cages: 2.2,
    signs.inequalities: 1.3,
    signs.letters: 1.3,
    shapes.boxes: 1.3,
    paths.thermometers: 1.5,
    paths.pointers: 1.5,
}
MIX = Mix(
    features=(0, 1, 1, 1, 2, 2),
    densities=(0, 0.15, 0.3, 0.5, 1),
    kinds_of_type=1,
    penned=0.25,
    outside_clues=0.3,
    stress=STRESS,
    overlaid=0.2,
)
NAMES = [(question, name) for question, names in ANSWERS.items() for name in names]
CHANNEL_OF = {name: channel for channel, name in enumerate(NAMES)}
FOREIGN_SHARE = 0.08
Tile = tuple[Pixels, Pixels]
"""A picture, and the truth at its sites as (channel, y, x), from 0 to 255."""


def _sites(question: str) -> Any:
    """Where a question is asked."""
    between_cells = (np.indices((SITES, SITES)) % 2).sum(0)
    return between_cells == {"line": 1, "edge_mark": 1, "pen_line": 1, "corner_mark": 2}.get(question, 0)


ASKED = np.stack([_sites(question) for question, _ in NAMES])
BLANK = (255 * ASKED * np.array([q in CHOICES and name == CHOICES[q][0] for q, name in NAMES])[:, None, None]).astype(
    np.uint8
)


def truth_of(scene: Scene, origin: complex) -> Pixels:
    truth: Pixels = BLANK.copy()
    if scene.ruling in ("islands", "circles"):  # Nothing shows where such a grid ends.
        truth[CHANNELS["ground"]] = 0
    for (question, place), answers in scene.truth.items():
        x, y = round(2 * (place - origin).real), round(2 * (place - origin).imag)
        if min(x, y) >= 0 and max(x, y) < SITES:
            truth[CHANNELS[question], y, x] = [round(255 * answers.get(name, 0)) for name in ANSWERS[question]]
    return truth


def shoot(scene: Scene, origin: complex) -> Tile:
    """The tile whose top left corner is at that place."""
    rng, square = scene.rng, (0, 1, 1 + 1j, 1j)
    slack = rng.choice([0.012, 0.025, 0.045])
    on_sheet = np.array([scene.at(origin + CELLS * corner + scene.jitter(slack)) for corner in square], np.float32)
    view = cv2.getPerspectiveTransform(
        on_sheet - 0.25, np.array([(z.real, z.imag) for z in square], np.float32) * (TILE - 1)
    )
    is_plain = {question for question, _ in scene.truth} <= {"ground", "line", "writing"}
    picture = camera.photograph(rng, scene.sheet, view.astype(np.float32), TILE, 2.3 if is_plain else 1.3, clean=0.4)
    if scene.chance(0.25):
        picture = camera.bent(rng, picture, rng.uniform(0.5, 3.5 if is_plain else 2))
    return picture, truth_of(scene, origin)


def make_tile(seed: str, number: int) -> Tile:
    rng = tile_rng(seed, number)
    if rng.random() >= FOREIGN_SHARE:
        return painted_tile(rng)
    return shoot(some_drawing(rng, with_truth=True), complex(*rng.choices([-1.5, 1.5], k=2)))


def painted_tile(rng: Random) -> Tile:
    aspect = rng.uniform(1, 1.8) if rng.random() < 0.07 else 1
    pitch = rng.uniform(56, 72)
    (top, rows), (left, cols) = (
        rng.choice([(1.5, rng.randint(3, 6)), (1.5, 8), (1.5, 8), (-0.5, 7), (-0.5, 10)]) for _ in range(2)
    )
    sheet = Sheet(rng, np.full((round(CELLS * pitch * aspect) + 4,) * 2, 255, np.uint8))
    frame = Frame(left * pitch * aspect, top * pitch, rows, cols, pitch * aspect, pitch)
    if sheet.chance(0.18):
        scene = paint_newspaper(sheet, frame, penned=sheet.chance(0.45))
    else:
        if sheet.chance(0.14):
            sheet.pixels[:] = rng.choice([rng.randint(0, 90), rng.randint(90, 240), rng.randint(170, 240)])
        elif sheet.chance(0.2):
            margins.surroundings(sheet, frame)
        scene = paint_figure(sheet, frame, random_ruling(sheet, unruled=0.9), MIX)
    if left + cols < CELLS - 1 and sheet.chance(0.25):  # A neighbour, which is outside this grid.
        beside = replace(frame, left=frame.left + (cols + rng.uniform(0.35, 1.4)) * frame.cell_width)
        paint_figure(sheet, beside, scene.ruling, MIX._replace(outside_clues=0))
    if sheet.chance(0.06):
        cover(scene)
    if sheet.chance(0.015):  # An app's dark theme.
        sheet.pixels[:] = 255 - sheet.pixels
    return shoot(scene, -complex(left, top))


def _renamed(move: Callable[[complex], complex]) -> list[int]:
    """The order of the channels once the picture has been mirrored by a move of the plane."""
    names = {name: DIRECTION_OF[move(step)] for name, step in STEPS.items()}
    names |= {f"triangle {name}": f"triangle {other}" for name, other in names.items()}
    names |= {name: SHIP_ENDS[move(step)] for step, name in SHIP_ENDS.items()}
    names |= {name: MIRRORS[move(step)] for step, name in MIRRORS.items()}
    return [CHANNEL_OF[question, names.get(name, name)] for question, name in NAMES]


FLIPPED, TRANSPOSED = _renamed(lambda z: -z.conjugate()), _renamed(lambda z: 1j * z.conjugate())
GREATER = [CHANNEL_OF["edge_mark", f"{which} greater"] for which in ("first", "second")]


def mirrored(rng: Random, picture: Pixels, truth: Pixels) -> Tile:
    """Any of a tile's eight symmetries; but a V on its side would be another sign."""
    for turn in range(rng.randrange(2 if truth[CHANNEL_OF["edge_mark", "V"]].any() else 8)):
        if turn % 2:
            picture, truth = picture.T, truth[TRANSPOSED].swapaxes(1, 2)
        else:
            picture, truth = picture[:, ::-1], truth[FLIPPED, :, ::-1]
            truth[GREATER, ::2] = truth[GREATER[::-1], ::2]
    return picture, truth


def vary(rng: Random, picture: Pixels, truth: Pixels) -> Pair:
    picture, truth = mirrored(rng, picture, truth)
    return board_input(np.ascontiguousarray(picture[:-1, :-1])), truth


SUPPLY = Supply(make_tile, vary, batch_size=12, uses=3)
