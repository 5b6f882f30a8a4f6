"""Open fonts as ink masks. They come from the Debian packages in font-packages.txt."""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from puzzlelens.ingest.page import Pixels

FONT_FOLDER = Path(__file__).parents[2] / "build/fonts/usr/share/fonts"
"""Not the system's fonts, which differ between machines and would change the tiles."""
HANDWRITING = re.compile(
    "bwht|breip|femkeklaver|fifthhorseman|humor-sans|kristi|rufscript|sjfonts|setofont[.]|Yusei|Purisa"
)
UNUSABLE = re.compile(
    "D050000L|Symbol|Z003|_K[.]|_I[.]|Math|[Tt]amil|Hairline|Thin|ollkorn|cmun(ci|ui|vi)|variable"
    "|noto|droid|awesome|material|unifont_|-ex[.]|OCRB[A-Z]|japanese"
)
SLANTED = re.compile("Ital|Obl|Ita[.]|I[.]|cmun.*[io][.]|cmunsl")
EVERYDAY = re.compile("Liberation(Sans|Serif)|Nimbus(Sans|Roman)|DejaVuSans|Carlito|OpenSans|FreeSans")
EM = 64
EMOJI_EM = 109  # The only size that the colour font has.


class Letterform(NamedTuple):
    """A character's ink, and its place against the baseline in heights of a digit."""

    mask: Pixels
    width: float
    height: float
    rise: float

    def restyled(self, coarse: float, weight: int) -> Pixels:
        """The mask, bolder by some pixels, and in square dots if it is to be `coarse` of them high."""
        mask = cv2.dilate(np.pad(self.mask, weight // 2), np.ones((weight + 1,) * 2, np.uint8)) if weight else self.mask
        if coarse:
            dots = (max(1, round(coarse * self.width)), max(1, round(coarse * self.height)))
            small = cv2.resize(mask, dots, interpolation=cv2.INTER_AREA)
            mask = np.kron(small > 0.42 * small.max(), np.full((6, 6), 255))
        return np.asarray(mask, np.uint8)


@cache
def _families(handwriting: bool, slanted: bool) -> list[list[str]]:
    families: dict[str, list[str]] = {}
    for path in sorted(FONT_FOLDER.rglob("*.[ot]tf")):
        name = str(path.relative_to(FONT_FOLDER))
        if UNUSABLE.search(name) or bool(HANDWRITING.search(name)) != handwriting:
            continue
        if handwriting or bool(SLANTED.search(path.name)) == slanted:
            families.setdefault(path.name[:7], []).append(str(path))
    if not families:
        raise SystemExit("The fonts are missing. Run `make build/fonts/unpacked` first.")
    return list(families.values())


@cache
def _everyday() -> list[str]:
    return [font for family in _families(False, False) for font in family if EVERYDAY.search(font)]


def print_font(rng: Random) -> str:
    if rng.random() < 0.3:
        return rng.choice(_everyday())
    return rng.choice(rng.choice(_families(False, rng.random() < 0.07)))


def handwriting_font(rng: Random) -> str:
    return rng.choice(rng.choice(_families(True, False)))


@cache
def _open(font: str, size: int = EM) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, size)


@cache
def pictogram(font: str, character: str) -> tuple[Pixels, Pixels]:
    """Its tones, and how much of each pixel it covers. The font is a file's name."""
    canvas = Image.new("RGBA", (2 * EMOJI_EM, 2 * EMOJI_EM))
    face = _open(str(min(FONT_FOLDER.rglob(font))), EMOJI_EM)
    ImageDraw.Draw(canvas).text((EMOJI_EM // 4, EMOJI_EM // 4), character, "black", face, embedded_color=True)
    canvas = canvas.crop(canvas.getbbox())
    return np.asarray(canvas.convert("L")), np.asarray(canvas.getchannel("A"))


@cache
def _ink(font: str, character: str) -> tuple[Pixels, int]:
    canvas = Image.new("L", (2 * EM, 2 * EM))
    ImageDraw.Draw(canvas).text((EM // 3, 1.4 * EM), character, 255, _open(font), anchor="ls")
    box = canvas.getbbox() or (0, 0, 1, 1)
    return np.asarray(canvas.crop(box)), round(1.4 * EM) - box[1]


@cache
def letterform(font: str, character: str) -> Letterform:
    mask, rise = _ink(font, character)
    if np.array_equal(mask, _ink(font, "\U000f0000")[0]):  # The font lacks the character.
        font = _everyday()[0]
        mask, rise = _ink(font, character)
    unit = _ink(font, "8")[0].shape[0]
    return Letterform(mask, mask.shape[1] / unit, mask.shape[0] / unit, rise / unit)
