"""What hides a part of a figure: a thumb, a pen that lies on it, or a slip of paper."""

import cmath
import math

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels
from training.alphabet import ANSWERS
from training.paint.scene import Scene
from training.paint.sheet import Sheet

HIDDEN = (0.15, 0.5)  # The share of a cell at which it begins to count as covered, and at which it wholly does.


def cover(scene: Scene) -> None:
    """Painted last. What lay under it is no longer asked of the nets."""
    rng, sheet = scene.rng, scene.sheet
    kind = rng.choices(["thumb", "pen", "slip"], [6, 1, 2])[0]
    tip = complex(*(rng.uniform(0.15, 0.85) * side for side in sheet.pixels.shape))
    way, half = cmath.rect(1, rng.uniform(0, math.tau)), scene.side * rng.uniform(0.6, 1.4)
    half *= 0.4 if kind == "pen" else 1
    outline = Sheet(rng, np.zeros_like(sheet.pixels))
    corners = [tip + way * complex(along, side * half) for along, side in ((0, -1), (0, 1), (2000, 1), (2000, -1))]
    outline.polygon([(corner.real, corner.imag) for corner in corners], 255)
    if kind != "slip":
        outline.disc(tip.real, tip.imag, half, 255)
    mask, soft = outline.pixels, round(0.7 * half) | 1
    depth = cv2.blur(mask, (soft, soft)) / np.float32(255)
    shadow = np.roll(depth, (rng.randint(-soft // 2, soft // 2), rng.randint(-soft // 2, soft // 2)), (0, 1))
    sheet.pixels[:] = sheet.pixels * (1 - rng.uniform(0.1, 0.5) * shadow)
    tone = {"thumb": rng.uniform(70, 225), "pen": rng.uniform(20, 200), "slip": rng.uniform(200, 255)}[kind]
    rounding = 0 if kind == "slip" else rng.uniform(0.2, 0.8)
    np.copyto(sheet.pixels, (tone * (1 - rounding * (1 - depth))).astype(np.uint8), where=mask > 0)
    if kind == "thumb" and scene.chance(0.7):  # Its nail.
        nail = [tip - 0.15 * half * way, tip + 0.35 * half * way]
        sheet.stroke([(end.real, end.imag) for end in nail], 1.15 * half, min(255, round(tone * rng.uniform(1, 1.2))))
    _forget_hidden(scene, mask)


def _forget_hidden(scene: Scene, mask: Pixels) -> None:
    def hidden(x: float, y: float, width: float, height: float) -> float:
        left, top, right, bottom = (
            max(0, round(v)) for v in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        )
        patch = mask[top : bottom + 1, left : right + 1]
        return float(patch.mean()) / 255 if patch.size else 0

    shares = [(mark, hidden(*mark[:4])) for mark in scene.sheet.marks]
    scene.sheet.marks[:] = [
        mark._replace(symbol=None) if share > 0.1 else mark for mark, share in shares if share < 0.95
    ]
    for y, x in np.ndindex(2 * scene.frame.rows + 7, 2 * scene.frame.cols + 7):
        place = complex(x - 3, y - 3) / 2
        share = hidden(*scene.at(place), 0.8 * scene.side, 0.8 * scene.side) if scene.shows(place) else 0
        if share > HIDDEN[0]:
            scene.truth |= {(question, place): {} for question in ANSWERS}
            if place.real % 1 and place.imag % 1:
                scene.truth["cover", place] = {"covered": float(np.interp(share, HIDDEN, (0, 1)))}
