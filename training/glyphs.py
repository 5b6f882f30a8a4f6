"""Trains the net that finds glyphs in a rectified figure and names them."""

import math
from random import Random
from typing import Any

import cv2
import numpy as np
import torch

from puzzlelens.vision import nets
from puzzlelens.vision.nets import GLYPH_STRIDE, SYMBOLS, Floats, Pixels
from training import camera, unet
from training.grids import Frame, draw_grid, draw_prose, random_ruling
from training.sheet import Sheet

TILE, SHEET, BATCH = 144, 312, 12
SMALLEST_GLYPH = 6.5  # Pixels; smaller ink is left unjudged.
UNJUDGED = -1
TURN_TELLERS = set(nets.DIGITS + nets.LETTERS + "abdefg?")
# The channels of a target.
PRESENT, SYMBOL, RINGED, GEOMETRY, TURN, WEIGHT = 0, 1, 2, slice(3, 7), 7, 8


def make_tile(rng: Random) -> tuple[Pixels, Floats]:
    """A picture, and a row for each mark in it: x, y, width, height, symbol, ringed."""
    sheet = Sheet(rng, np.full((SHEET, SHEET), 255, np.uint8))
    pitch = rng.choice([rng.uniform(36, 56), rng.uniform(42, 54), rng.uniform(56, 84)])
    if sheet.chance(0.1):
        draw_prose(sheet, 0, SHEET, 0, SHEET, 2 * rng.uniform(10, 30))
    else:
        left, top = (2 * pitch * (rng.uniform(-1, 0) + 1.4 * sheet.chance(0.15)) for _ in range(2))
        rows, cols = (rng.choice([2, 6, 6, 6]) for _ in range(2))
        draw_grid(sheet, Frame(left, top, rows, cols, 2 * pitch, 2 * pitch), random_ruling(sheet), busy=True)
    view = camera.view(rng, SHEET, TILE, rng.gauss(0, 1.5), rng.choice([0.01, 0.04]))
    heights = [max(mark.width, mark.height) / 2 for mark in sheet.marks if mark.symbol] or [30]
    blur = min(3.8, 0.14 * float(np.percentile(heights, 30)))
    picture = camera.photograph(rng, sheet.pixels, view, TILE, blur)
    places = camera.project(view, [(mark.x, mark.y) for mark in sheet.marks])
    marks = [
        (x, y, mark.width / 2, mark.height / 2, SYMBOLS.index(mark.symbol) if mark.symbol else UNJUDGED, mark.ringed)
        for (x, y), mark in zip(places, sheet.marks, strict=True)
        if min(x, y) > -10 and max(x, y) < TILE + 10
    ]
    return picture, np.array(marks, np.float32).reshape(-1, 6)


def targets_of(marks: Floats, turns: int) -> Floats:
    """What each output place should say of its nearest mark, in a picture turned anticlockwise by quarters."""
    side = TILE // GLYPH_STRIDE
    target = np.zeros((9, side, side), np.float32)
    if not len(marks):
        return target
    x, y, width, height, symbol, ringed = marks.T
    for _ in range(turns):
        x, y, width, height = y, TILE - 1 - x, height, width
    along = np.arange(side, dtype=np.float32) * GLYPH_STRIDE + (GLYPH_STRIDE - 1) / 2
    across, down = x[:, None, None] - along, y[:, None, None] - along[:, None]
    distances = np.maximum(np.abs(across), np.abs(down))
    nearest, distance = distances.argmin(0), distances.min(0)
    size = np.maximum(width, height)
    cut = (np.minimum(x, TILE - x) < 0.45 * width) | (np.minimum(y, TILE - y) < 0.45 * height)
    judged = ~(cut | (symbol == UNJUDGED) | ((size < SMALLEST_GLYPH) & (symbol != SYMBOLS.index("-"))))[nearest]
    core = judged & (distance <= np.maximum(2.4, 0.11 * size)[nearest])
    near = distance <= np.where(judged, np.maximum(4.2, 0.22 * size)[nearest], 3 + 0.5 * size[nearest])
    tells_turn = np.array([SYMBOLS[int(index)] in TURN_TELLERS for index in symbol])
    target[PRESENT] = np.where(core, 1, np.where(near, UNJUDGED, 0))
    target[SYMBOL] = symbol[nearest] if turns == 0 else UNJUDGED
    target[RINGED] = ringed[nearest]
    offsets = [(x[nearest] - along) / GLYPH_STRIDE, (y[nearest] - along[:, None]) / GLYPH_STRIDE]
    target[GEOMETRY] = [*offsets, np.log(width + 1)[nearest], np.log(height + 1)[nearest]]
    target[TURN] = np.where(tells_turn[nearest], turns, UNJUDGED)
    target[WEIGHT] = judged * near * np.where(core, 1, 0.3) * np.minimum(1, 24 / size)[nearest]
    return target


def loss_of(output: Any, target: Any) -> Any:
    functional = torch.nn.functional
    present = target[:, PRESENT]
    presence = functional.binary_cross_entropy_with_logits(
        output[:, nets.PRESENCE].float(), present.clamp(min=0), (present != UNJUDGED).float(), reduction="sum"
    )
    on_mark = target[:, WEIGHT] > 0
    said, true = output.permute(0, 2, 3, 1)[on_mark].float(), target.permute(0, 2, 3, 1)[on_mark]
    geometry = torch.cat([said[:, nets.OFFSET], said[:, nets.LOG_SIZE]], 1)
    each = (
        functional.cross_entropy(said[:, nets.SYMBOL], true[:, SYMBOL].long(), ignore_index=UNJUDGED, reduction="none")
        + 0.3
        * functional.cross_entropy(said[:, nets.TURN], true[:, TURN].long(), ignore_index=UNJUDGED, reduction="none")
        + 0.5 * functional.binary_cross_entropy_with_logits(said[:, nets.RING], true[:, RINGED], reduction="none")
        + 0.5 * functional.smooth_l1_loss(geometry, true[:, GEOMETRY], reduction="none", beta=0.2).sum(1)
    )
    return (0.6 * presence + (each * true[:, WEIGHT]).sum()) / (20 * len(output))


def main() -> None:
    options = unet.arguments(__doc__, tiles=90_000, steps=30_000)
    cv2.setNumThreads(1)
    rng = Random(options.seed)
    tiles = [make_tile(rng) for _ in range(options.tiles)]

    def batch() -> tuple[Any, Any]:
        pictures, targets = [], []
        for picture, marks in rng.sample(tiles, BATCH):
            turns = rng.randint(1, 3) if rng.random() < 0.13 else 0
            gain = math.exp(rng.gauss(0, 0.2))
            pictures.append(gain * nets.glyph_input(np.ascontiguousarray(np.rot90(picture, turns))))
            targets.append(targets_of(marks, turns))
        return pictures, targets

    nn = torch.nn
    head = nn.Sequential(
        nn.Conv2d(48, 96, 1), nn.ReLU(inplace=True), nn.Conv2d(96, nets.SYMBOL.start + len(SYMBOLS), 1)
    )
    head[2].bias.data[nets.PRESENCE] = -4
    head[2].bias.data[nets.LOG_SIZE] = 2.7
    net = unet.UNet([24, 48, 64, 96], rises=2, head=head)
    unet.fit(net, batch, loss_of, options.steps)
    unet.save(net, "glyphs")


if __name__ == "__main__":
    main()
