"""Tiles for the net that finds glyphs in a straightened figure and names them."""

import math
from random import Random

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from puzzlelens.vision.alphabet import DIGITS, LETTERS, SYMBOLS
from puzzlelens.vision.nets import GLYPH_STRIDE, Floats, glyph_input
from training import camera
from training.foreign.stock import paste_some_drawing
from training.paint import paths, pictures, shapes, ships, signs, sky
from training.paint.cover import cover
from training.paint.figure import Feature, Mix, paint_figure, random_ruling, start_scene
from training.paint.margins import prose
from training.paint.mobiles import mobile
from training.paint.newspaper import paint_newspaper
from training.paint.scene import Frame
from training.paint.sheet import Mark, Sheet
from training.tiles.stream import Pair, Supply, tile_rng

TILE, SHEET = 144, 312
STRESS: dict[Feature, float] = {
    signs.cages: 2,
    paths.split_cells: 2.5,
    paths.compasses: 2,
    signs.corner_clues: 1.6,
    signs.letters: 2,
    paths.thermometers: 1.5,
    shapes.circles: 1.6,
    shapes.triangles: 0.4,
}
MIX = Mix(
    features=(0, 0, 1, 1, 1), densities=(0.6, 0.9, 1), kinds_of_type=3, penned=0.1, outside_clues=0.7, stress=STRESS
)
RARE_SHAPES: dict[Feature, float] = {
    ships.ships: 20,
    sky.suns_and_moons: 25,
    shapes.diamonds: 25,
    pictures.pictures: 25,
    signs.corner_shapes: 60,
}
SHAPES_MIX = MIX._replace(features=(2, 3), penned=0, stress=RARE_SHAPES)
FAINTEST_GLYPH = 9  # Grey levels. To be taught a mark that can't be seen is to be taught to invent.
SMALLEST_GLYPH = 6.5  # Pixels; smaller ink is left unjudged.
SMALL_BY_NATURE = [SYMBOLS.index(symbol) for symbol in "-,=~"]
TOLD_BY_TONE = set("●○◆◇■")
UNJUDGED = -1
TURN_TELLERS = np.array([symbol in DIGITS + LETTERS + "abdefghkmrty?" for symbol in SYMBOLS])
# The channels of a target.
PRESENT, SYMBOL, RINGED, GEOMETRY, TURN, WEIGHT, HANDWRITTEN, CANDIDATE = 0, 1, 2, slice(3, 7), 7, 8, 9, 10
KINDS_OF_SHEET = {"prose": 6, "newspaper": 19, "written": 17, "gridless": 2, "shapes": 6, "foreign": 7, "any": 43}
FEWEST_GLYPHS, SPARSE_KEPT = 5, 0.3
"""A sheet with fewer teaches little for its cost, so only some of those are used."""


def _paint(sheet: Sheet) -> None:
    rng, kind = sheet.rng, sheet.rng.choices(list(KINDS_OF_SHEET), list(KINDS_OF_SHEET.values()))[0]
    pitch = 2 * rng.choice([rng.uniform(36, 56), rng.uniform(42, 50), 46 if kind == "written" else rng.uniform(56, 84)])
    left, top = (pitch * (rng.uniform(-1, 0) + rng.uniform(1.2, 2) * sheet.chance(0.1)) for _ in range(2))
    rows, cols = (rng.choice([2, 6, 6, 6, 6, 6]) for _ in range(2))
    frame = Frame(left, top, rows, cols, pitch * (rng.uniform(1, 2) if sheet.chance(0.04) else 1), pitch)
    if kind == "prose":
        prose(sheet, 0, SHEET, 0, SHEET, 2 * rng.uniform(10, 30))
    elif kind == "foreign":
        paste_some_drawing(sheet, pitch)
    elif kind == "gridless":
        step = 2 * rng.uniform(16, 40)
        rng.choice([mobile, ships.fleet])(start_scene(sheet, Frame(left / 2, top / 2, 9, 9, step, step), "bare"))
    elif kind == "shapes":
        step = 2 * rng.uniform(26, 50)
        paint_figure(sheet, Frame(left / 2, top / 2, 8, 8, step, step), rng.choice(["solid", "dashed"]), SHAPES_MIX)
    elif kind == "any":
        scene = paint_figure(sheet, frame, random_ruling(sheet, unruled=0.8), MIX)
        if sheet.chance(0.025):
            cover(scene)
    else:
        if kind == "written" and sheet.chance(0.2):
            sheet.overlay = Sheet(rng, sheet.pixels.copy())
        paint_newspaper(sheet, frame, penned=kind == "written")
    if kind != "written" and sheet.chance(0.02):  # An app's dark theme; but black and white shapes would change places.
        sheet.pixels[:] = 255 - sheet.pixels
        sheet.marks[:] = [mark._replace(symbol=None) if mark.symbol in TOLD_BY_TONE else mark for mark in sheet.marks]


def _some_sheet(rng: Random) -> Sheet:
    while True:
        _paint(sheet := Sheet(rng, np.full((SHEET, SHEET), 255, np.uint8)))
        glyphs = sum(bool(mark.symbol) and 0 < mark.x < SHEET and 0 < mark.y < SHEET for mark in sheet.marks)
        if glyphs >= FEWEST_GLYPHS or sheet.chance(SPARSE_KEPT):
            return sheet


def _label(mark: Mark, picture: Pixels, x: float, y: float) -> int:
    """The number of the mark's symbol, unless the camera has left nothing of it at that place."""
    patch = cv2.getRectSubPix(picture, (round(mark.width / 2) + 4, round(mark.height / 2) + 4), (float(x), float(y)))
    return SYMBOLS.index(mark.symbol) if mark.symbol and np.ptp(patch) >= FAINTEST_GLYPH else UNJUDGED


def make_tile(seed: str, number: int) -> Pair:
    """A picture, and a row for each mark in it: x, y, width, height, symbol, ringed, handwritten, candidate."""
    rng = tile_rng(seed, number)
    sheet = _some_sheet(rng)
    view = camera.view(rng, SHEET, TILE, rng.gauss(0, 1.5), rng.choice([0.01, 0.04]))
    blurred = [mark for mark in sheet.marks if mark.symbol and not (mark.handwritten and sheet.overlay)]
    heights = [max(mark.width, mark.height) / (3 if mark.handwritten else 2) for mark in blurred] or [30]
    picture = camera.photograph(rng, sheet, view, TILE, min(3.8, 0.15 * float(np.percentile(heights, 30))), clean=0.22)
    places = camera.project(view, [(mark.x, mark.y) for mark in sheet.marks])
    if sheet.chance(0.1):
        picture, places = camera.curled(rng, picture, places, 12)
    marks = [
        (x, y, m.width / 2, m.height / 2, _label(m, picture, x, y), *m.flags)
        for (x, y), m in zip(places, sheet.marks, strict=True)
        if min(x, y) > -10 and max(x, y) < TILE + 10
    ]
    return picture, np.array(marks, np.float32).reshape(-1, 8)


def targets_of(marks: Floats, turns: int) -> Floats:
    """What each output place should say of its nearest mark, in a picture turned anticlockwise by quarters.

    From 4 turns on, it was mirrored first.
    """
    side = TILE // GLYPH_STRIDE
    target = np.zeros((CANDIDATE + 1, side, side), np.float32)
    if not len(marks):
        return target
    x, y, width, height, symbol, ringed, handwritten, candidate = marks.T
    x = TILE - 1 - x if turns >= 4 else x
    for _ in range(turns % 4):
        x, y, width, height = y, TILE - 1 - x, height, width
    along = np.arange(side, dtype=np.float32) * GLYPH_STRIDE + (GLYPH_STRIDE - 1) / 2
    across, down = x[:, None, None] - along, y[:, None, None] - along[:, None]
    distances = np.maximum(np.abs(across), np.abs(down))
    nearest, distance = distances.argmin(0), distances.min(0)
    size = np.maximum(width, height)
    cut = (np.minimum(x, TILE - x) < 0.45 * width) | (np.minimum(y, TILE - y) < 0.45 * height)
    judged = ~(cut | (symbol == UNJUDGED) | ((size < SMALLEST_GLYPH) & ~np.isin(symbol, SMALL_BY_NATURE)))[nearest]
    core = judged & (distance <= np.maximum(2.4, 0.11 * size)[nearest])
    near = distance <= np.where(judged, np.maximum(4.2, 0.22 * size)[nearest], 3 + 0.5 * size[nearest])
    tells_turn = TURN_TELLERS[symbol.astype(int)]
    target[PRESENT] = np.where(core, 1, np.where(near, UNJUDGED, 0))
    target[SYMBOL] = symbol[nearest] if turns == 0 else UNJUDGED
    target[[RINGED, HANDWRITTEN, CANDIDATE]] = ringed[nearest], handwritten[nearest], candidate[nearest]
    offsets = [(x[nearest] - along) / GLYPH_STRIDE, (y[nearest] - along[:, None]) / GLYPH_STRIDE]
    target[GEOMETRY] = [*offsets, np.log(width + 1)[nearest], np.log(height + 1)[nearest]]
    target[TURN] = np.where(tells_turn[nearest], turns, UNJUDGED)
    target[WEIGHT] = judged * near * np.where(core, 1, 0.3) * np.minimum(1, 24 / size)[nearest]
    return target


def vary(rng: Random, picture: Pixels, marks: Floats) -> Pair:
    turns = rng.choice([1, 2, 3, 1, 2, 3, 4, 4, 4, 5, 6, 7]) if rng.random() < 0.14 else 0
    seen = np.ascontiguousarray(np.rot90(picture[:, ::-1] if turns >= 4 else picture, turns))
    return math.exp(rng.gauss(0, 0.2)) * glyph_input(seen), targets_of(marks, turns)


SUPPLY = Supply(make_tile, vary, batch_size=16, uses=2)
