"""Tiles for the net that marks a grid's vertices and cell centres."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.nets import LATTICE_STRIDE, Floats, lattice_input
from training import camera
from training.foreign.stock import paste_some_drawing
from training.paint import paths, rulings, signs
from training.paint.cover import cover
from training.paint.figure import Feature, Mix, paint_figure, paint_pegs
from training.paint.margins import prose
from training.paint.newspaper import paint_newspaper
from training.paint.scene import Frame
from training.paint.sheet import Sheet
from training.tiles.stream import Pair, Supply, tile_rng

TILE, CROP, SHEET = 224, 160, 520
STRESS: dict[Feature, float] = {paths.split_cells: 2.5, paths.thermometers: 2.5, signs.inequalities: 2}
MIX = Mix(
    features=(0, 1), densities=(0, 0.15, 0.3, 0.5, 1), kinds_of_type=1, penned=0.12, outside_clues=0.25, stress=STRESS
)
RULINGS = rulings.RULINGS | {"dots": 3.5, "plates": 1.8, "boxes": 1.5, "bare": 0.6, "circles": 0.3, "pegs": 0.8}
RULINGS["newspaper"] = 8
FOREIGN_SHARE = 0.05


def _paint(sheet: Sheet, frame: Frame, ruling: str, mix: Mix) -> None:
    if ruling == "pegs":
        paint_pegs(sheet, frame)
    elif ruling == "newspaper":
        paint_newspaper(sheet, frame, penned=sheet.chance(0.5))
    else:
        scene = paint_figure(sheet, frame, ruling, mix)
        if sheet.chance(0.04):
            cover(scene)


def _draw_page(sheet: Sheet, pitch: float) -> None:
    rng = sheet.rng
    aspect = rng.uniform(1, rng.choice([2.1, 2.1, 3.3])) ** rng.choice([1, 1, -1]) if sheet.chance(0.25) else 1
    pitch = min(pitch / min(1, aspect), 125 / max(1, aspect))
    ruling, paired = rng.choices(list(RULINGS), list(RULINGS.values()))[0], sheet.chance(0.45)
    paired = paired and ruling != "newspaper"  # It has surroundings of its own.
    most = 9 if ruling == "bare" else max(4, int(1.1 * SHEET / pitch))
    rows, cols = rng.randint(3, most), rng.randint(3, most)
    width, height = cols * pitch * aspect, rows * pitch
    left, top = (SHEET - width) * rng.uniform(0, 1), (SHEET - height) * rng.uniform(0, 1)
    if paired:
        left = SHEET * rng.uniform(0.3, 0.55) - width
    frame = Frame(left, top, rows, cols, pitch * aspect, pitch)
    type_size = min(40, max(8, pitch * rng.uniform(0.2, 0.7)))
    clear = pitch * rng.uniform(0.1, 1.5)
    for start, end, right in ((0, top - clear, SHEET), (top + height + clear, SHEET, SHEET), (0, SHEET, left - clear)):
        if ruling != "newspaper" and sheet.chance(0.4):
            prose(sheet, start, end, 0, right, type_size)
    if sheet.chance(0.25):  # A desk, a coloured band or a rule.
        edge = top - clear
        sheet.box(0, edge - rng.choice([2, 5, pitch, SHEET]), SHEET, edge, rng.randint(0, 200))
    _paint(sheet, frame, ruling, MIX)
    if sheet.chance(0.12):  # A crease, which is no line of the grid.
        crease = np.abs(np.arange(SHEET) - rng.uniform(0, SHEET) + rng.gauss(0, 0.05) * np.arange(SHEET)[:, None])
        shade = 1 - rng.uniform(0.1, 0.4) * np.exp(-crease / rng.uniform(1.5, 9))
        sheet.pixels[:] = sheet.pixels * shade
    if paired:
        # Without close neighbours in training, a puzzle merges with its printed solution.
        gap = rng.uniform(1.35 if ruling.startswith(("dots", "bare")) else 0.3, 2.2) * frame.cell_width
        shift = rng.choice([0, 0, rng.uniform(-2, 2) * pitch])
        _paint(sheet, replace(frame, left=left + width + gap, top=top + shift), ruling, MIX._replace(outside_clues=0))


def _draw_clutter(sheet: Sheet) -> None:
    """A page with no grid, or with a grid too fine or too coarse for this level of the pyramid."""
    rng = sheet.rng
    if sheet.chance(0.45):
        prose(sheet, 0, SHEET, 0, SHEET, rng.uniform(9, 45))
    elif sheet.chance(0.7):
        ruling = rng.choice(["solid", "dashed", "dots", "boxes", "boxes"])
        pitch = rng.uniform(105 if ruling == "boxes" else 130, 260)  # Boxes and their gaps look like a finer grid.
        paint_figure(
            sheet,
            Frame(-rng.uniform(0, pitch), -rng.uniform(0, pitch), 5, 5, pitch, pitch),
            ruling,
            MIX,
        )
        sheet.vertices, sheet.centres = [], []
    for _ in range(rng.randint(0, 6)):
        points = [(rng.uniform(0, SHEET), rng.uniform(0, SHEET)) for _ in range(3)]
        sheet.stroke(points, rng.uniform(1, 8), rng.randint(0, 200))


def _heat(points: Floats, sigma: float) -> Pixels:
    along = np.arange(TILE // LATTICE_STRIDE, dtype=np.float32) * LATTICE_STRIDE + (LATTICE_STRIDE - 1) / 2
    across, down = (np.exp(-np.minimum(((along - points[:, axis, None]) / sigma) ** 2 / 2, 20)) for axis in (0, 1))
    return np.asarray(255 * np.minimum(down.T @ across, 1), np.uint8)


def make_tile(seed: str, number: int) -> Pair:
    """A picture as the net takes it, and its two heat maps."""
    rng = tile_rng(seed, number)
    sheet = Sheet(rng, np.full((SHEET, SHEET), 255, np.uint8))
    pitch = math.exp(rng.uniform(math.log(10), math.log(44)))
    if sheet.chance(0.1):
        _draw_clutter(sheet)
    elif sheet.chance(FOREIGN_SHARE):
        paste_some_drawing(sheet, 2 * pitch)
    else:
        _draw_page(sheet, 2 * pitch)
    degrees, slant = rng.choice([(0, 0), (rng.gauss(0, 2), 0.02), (rng.gauss(0, 10), 0.06)])
    view = camera.view(rng, SHEET, TILE, degrees, slant)
    if sheet.chance(0.06):
        sheet.pixels[:] = 255 - sheet.pixels
    picture = camera.photograph(rng, sheet, view, TILE, pitch * 0.06, clean=0.25)
    sigma = max(1.7, 0.085 * pitch)
    points, corners = camera.project(view, sheet.vertices + sheet.centres), len(sheet.vertices)
    if sheet.chance(0.25):
        picture, points = camera.curled(rng, picture, points, 28)
    heats = [_heat(found, sigma) for found in (points[:corners], points[corners:])]
    return lattice_input(picture), np.stack(heats)


def vary(rng: Random, picture: Floats, heat: Pixels) -> Pair:
    x, y = (rng.randint(0, (TILE - CROP) // LATTICE_STRIDE) for _ in range(2))
    turns, side = rng.choice([0, 0, 1, 2, 3]), CROP // LATTICE_STRIDE
    picture = picture[y * LATTICE_STRIDE :, x * LATTICE_STRIDE :][:CROP, :CROP]
    return np.rot90(picture, turns), np.rot90(heat[:, y : y + side, x : x + side], turns, (1, 2))


SUPPLY = Supply(make_tile, vary, batch_size=8, uses=4)
