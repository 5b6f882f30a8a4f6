"""Trains the net that says what each cell, edge and corner of a rectified grid is."""

from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

import cv2
import numpy as np
import torch

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.alphabet import ANSWERS, CHANNELS, CHOICES, FLAGS
from puzzlelens.vision.nets import BOARD_ZOOM, board_input
from training import camera, fitting
from training.foreign.pzpr import drawn_by_pzpr
from training.foreign.sgt import drawn_by_sgt
from training.layers import BoardNet
from training.paint import margins, paths, shapes, signs
from training.paint.figure import Feature, Mix, paint_figure, random_ruling
from training.paint.scene import DIRECTION_OF, STEPS, Frame, Scene
from training.paint.shapes import SHIP_ENDS
from training.paint.sheet import Sheet

CELLS, BATCH = 8, 12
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
WEIGHTS = {"shape": 1.5, "corner_mark": 1.5, "arrowheads": 1.5}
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
    is_plain = {question for question, _ in scene.truth} <= {"ground", "line"}
    picture = camera.photograph(rng, scene.sheet, view.astype(np.float32), TILE, 2.3 if is_plain else 1.3, clean=0.4)
    return camera.bent(rng, picture, rng.uniform(0.5, 1.6)) if scene.chance(0.25) else picture, truth_of(scene, origin)


def make_tile(rng: Random) -> Tile:
    aspect = rng.uniform(1, 1.5) if rng.random() < 0.07 else 1
    pitch = rng.uniform(56, 72)
    (top, rows), (left, cols) = (
        rng.choice([(1.5, rng.randint(3, 6)), (1.5, 8), (1.5, 8), (-0.5, 7), (-0.5, 10)]) for _ in range(2)
    )
    sheet = Sheet(rng, np.full((round(CELLS * pitch * aspect) + 4,) * 2, 255, np.uint8))
    frame = Frame(left * pitch * aspect, top * pitch, rows, cols, pitch * aspect, pitch)
    if sheet.chance(0.14):
        sheet.pixels[:] = rng.choice([rng.randint(0, 90), rng.randint(90, 240), rng.randint(170, 240)])
    elif sheet.chance(0.25):
        margins.prose(
            sheet, -20, frame.top - pitch * rng.uniform(0.1, 0.6), 0, len(sheet.pixels), pitch * rng.uniform(0.2, 0.5)
        )
    scene = paint_figure(sheet, frame, random_ruling(sheet, unruled=0.9), MIX)
    if left + cols < CELLS - 1 and sheet.chance(0.25):  # A neighbour, which is outside this grid.
        beside = replace(frame, left=frame.left + (cols + rng.uniform(0.35, 1.4)) * frame.cell_width)
        paint_figure(sheet, beside, scene.ruling, MIX._replace(outside_clues=0))
    if sheet.chance(0.015):  # An app's dark theme.
        sheet.pixels[:] = 255 - sheet.pixels
    return shoot(scene, -complex(left, top))


def _renamed(move: Any) -> list[int]:
    """The order of the channels once the picture has been mirrored by a move of the plane."""
    names = {name: DIRECTION_OF[move(step)] for name, step in STEPS.items()}
    names |= {f"triangle {name}": f"triangle {other}" for name, other in names.items()}
    names |= {name: SHIP_ENDS[move(step)] for step, name in SHIP_ENDS.items()}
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


def loss_of(output: Any, truth: Any) -> Any:
    # The outermost sites see only half of their cells.
    said, true, asked = (
        output[:, :, 1:, 1:].float(),
        truth[:, :, 1:-1, 1:-1] / 255,
        torch.from_numpy(ASKED[:, 1:-1, 1:-1]),
    )
    total = 0
    for question, channels in CHANNELS.items():
        if question in FLAGS:
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                said[:, channels], true[:, channels], asked[channels], reduction="sum"
            )
        else:
            loss = -(said[:, channels].log_softmax(1) * true[:, channels]).sum()
        total += WEIGHTS.get(question, 1) * loss
    return total / (len(output) * CELLS**2)


def main() -> None:
    options = fitting.arguments(__doc__, tiles=24_000, steps=12_000, rate=5e-3)
    rng = Random(options.seed)
    foreign = chain(drawn_by_sgt(rng, options.tiles // 500), drawn_by_pzpr(rng, options.tiles // 150))
    tiles = [shoot(scene, complex(x, y)) for scene in foreign for x in (-1.5, 1.5) for y in (-1.5, 1.5)]
    tiles += [make_tile(rng) for _ in range(options.tiles)]

    def batch() -> tuple[Any, Any]:
        pictures, truths = zip(*(mirrored(rng, *tile) for tile in rng.sample(tiles, BATCH)), strict=True)
        return [board_input(np.ascontiguousarray(picture[:-1, :-1])) for picture in pictures], truths

    net = BoardNet(len(NAMES))
    net.head.bias.data[:] = torch.from_numpy(np.where(BLANK.any((1, 2)), 0, -4))
    fitting.fit("board", net, batch, loss_of, options)


if __name__ == "__main__":
    main()
