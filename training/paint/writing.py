"""What a player writes in cells: entries, small candidates, and digits that were struck out or rubbed out."""

from dataclasses import dataclass

import cv2
import numpy as np

from puzzlelens.vision.alphabet import DIGITS, LETTERS, OTHER
from training.paint.fonts import handwriting_font
from training.paint.handwriting import written
from training.paint.pen import Pen
from training.paint.scene import DIAGONALS
from training.paint.sheet import Mark


@dataclass
class Writer:
    pen: Pen
    source: str
    font: str
    weight: int
    slant: float
    grain: float
    """The least share of its ink that a pixel keeps. A pencil leaves specks of paper."""

    def write(self, character: str, place: complex, height: float, strength: float = 1, times: int = 1) -> Mark:
        """Returns the mark, for the caller to record. A digit that is gone over is written several times."""
        scene, rng = self.pen.scene, self.pen.scene.rng
        weight = self.weight + 2 * (height < 0.32)
        mask = written(rng, character, self.source, self.font, weight, height * scene.side, self.slant)
        left, top, wide, high = cv2.boundingRect((mask > 0.3 * mask.max()).astype(np.uint8))
        kept = np.random.default_rng(rng.getrandbits(32)).uniform(self.grain, 1, mask.shape)
        sheet, faded = scene.sheet.overlay or scene.sheet, (mask * kept * strength).astype(np.uint8)
        for again in range(times):
            x, y = scene.at(place + scene.jitter(0.025) * bool(again))
            sheet.darken(faded, x - left - wide / 2, y - top - high / 2, self.pen.ink)
        return Mark(*scene.at(place), wide, high, character, handwritten=True)


def entries(pen: Pen) -> None:
    scene, rng = pen.scene, pen.scene.rng
    source = rng.choices(["mnist", "strokes", "font"], [4, 4.5, 1.2])[0]
    grain = min(1, rng.uniform(0.4, 1.5))
    writer = Writer(pen, source, handwriting_font(rng), rng.randint(2, 7), rng.gauss(0.06, 0.13), grain)
    alphabet = rng.choice([DIGITS + DIGITS[1:]] * 9 + [LETTERS + "ABCDEXO" * 3])
    size = rng.uniform(0.36, 0.8 if source != "mnist" else 0.68)
    listing, untidy = rng.choice([0, 0, 0.15, 0.3, 0.8]), rng.choice([0, 0, 0.15])
    if scene.ruling == "boxes":
        size = max(0.3, scene.type_size * rng.uniform(0.9, 1.4))
    for cell in scene.free(rng.choice([0.5, 1, 1])):
        height, place = size * rng.uniform(0.88, 1.12), cell + scene.jitter(0.025 + 0.12 * max(0, 0.8 - size))
        if scene.chance(untidy):  # Rubbed out, so no mark.
            writer.write(rng.choice(DIGITS), cell + scene.jitter(0.08), height, rng.uniform(0.06, 0.18))
        if scene.chance(listing):
            _candidates(writer, cell, min(0.36, size * rng.uniform(0.4, 0.62)))
        elif scene.chance(untidy / 2):
            _struck_out(writer, cell, height)
        else:
            height, places = (min(height, 0.5), [cell - 0.2, cell + 0.2]) if scene.chance(0.03) else (height, [place])
            times = 1 + 2 * scene.chance(untidy)
            scene.sheet.marks += [writer.write(rng.choice(alphabet), at, height, times=times) for at in places]
            scene.say("writing", cell, "entry")
            if height < 0.55 and scene.chance(listing / 2):  # A note from before the entry.
                _note(writer, rng.choice(DIGITS[1:]), cell + 0.33 * rng.choice(DIAGONALS), 0.2)
        scene.taken.add(cell)


def _note(writer: Writer, digit: str, place: complex, height: float) -> None:
    writer.pen.scene.sheet.marks.append(writer.write(digit, place, height)._replace(candidate=True))


def _candidates(writer: Writer, cell: complex, height: float) -> None:
    """Side by side in a line, or each in its own part of the cell."""
    scene, rng = writer.pen.scene, writer.pen.scene.rng
    height = max(0.17, height)
    digits, apart = sorted(rng.sample(DIGITS[1:], rng.choice([1, 2, 2, 2, 3, 3, 4]))), height * rng.uniform(0.7, 1.1)
    if len(digits) * apart < 0.95 and scene.chance(0.7):
        level = rng.choice([-1, -1, -1, 1, 0 if len(digits) > 1 else -1]) * (0.42 - height / 2)
        first = rng.uniform(-0.45, max(-0.45, 0.45 - len(digits) * apart)) + apart / 2
        places = [complex(first + i * apart, level) for i in range(len(digits))]
    else:
        places = [(0.42 - height / 2) * corner for corner in rng.sample(DIAGONALS, len(digits))]
    for digit, place in zip(digits, places, strict=True):
        _note(writer, digit, cell + place + scene.jitter(0.015), height * rng.uniform(0.9, 1.1))
    scene.say("writing", cell, "candidates")


def _struck_out(writer: Writer, cell: complex, height: float) -> None:
    scene, rng = writer.pen.scene, writer.pen.scene.rng
    mark, count = writer.write(rng.choice(DIGITS), cell, height), rng.randint(6, 14)
    writer.pen.draw([cell + height * complex(0.45 * (-1) ** i, i / count - 0.5) for i in range(count + 1)], 1)
    scene.sheet.marks.append(mark._replace(symbol=OTHER, width=mark.height))
    scene.truth["writing", cell] = scene.truth["pen_mark", cell] = {}
