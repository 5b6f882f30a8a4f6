"""Cuts rows of text out straight and at one size, so that Tesseract reads nothing else, and reads them in one pass."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.ocr.letter_chains import TYPE_ABOVE, TYPE_BELOW, LetterRow
from puzzlelens.ingest.ocr.page_ink import INK, PALEST_INK, PageInk
from puzzlelens.ingest.ocr.tesseract import OcrWord, read_block
from puzzlelens.ingest.page import Box, Pixels, Word
from puzzlelens.ingest.tolerances import SPACED_OUT

_CAP = 24
"""A cutout's capitals are this many pixels tall."""
_ABOVE, _BELOW = 32, 12  # A cutout's height in pixels, over and under the baseline.
_WIDEST = 8000
_SPACED = 0.3  # Heights of a letter: the least gap between letters that are spaced out.
_WIDENED = 1.12  # For a second reading.
_QUOTE_FOOT = 14
"""A quote mark stays this many pixels above the baseline. The detached bowl of a P reaches lower."""
_BOLDER = 1.2
_MOST_CONFIDENCE = 0.99
_QUOTED_TWIN = re.compile(r"""^['‘"“][cosvwxz]['’"”]""")
"""A quoted letter that looks the same in both cases. It is made a capital, since codes are written in capitals."""
_FIGURE, _END_MARGIN = 2.2, 1.3  # Heights of a capital.
_CAP_OVER_SMALL = 1.35
_FULL_INK, _WHITE = 100, 245  # Grey levels.
_ANTIALIAS, _QUOTE_SPACE = 0.4, 3  # Pixels of a cutout.
ROW_GAP = 1.5  # Heights of the type: the widest gap between two words that were read as one row.


@dataclass(frozen=True)
class Cutout:
    row: LetterRow
    pixels: Pixels
    xs: NDArray[np.float64]
    """Where on the page each column came from."""

    @property
    def stroke(self) -> float:
        """The mean width of its strokes: ink over outline."""
        ink = 255 - self.pixels.astype(np.float32)
        return float(ink.sum() / (np.abs(np.diff(ink, axis=1)).sum() + 1))

    @property
    def uprightness(self) -> float:
        """How far it looks the right way up: the ink of ascenders less that of descenders, positive in Latin script."""
        profile = (255 - self.pixels.astype(np.float32)).sum(axis=1)
        core = np.flatnonzero(profile >= 0.5 * profile.max())
        return float(profile[: max(0, core[0] - 2)].sum() - profile[core[-1] + 3 :].sum())


def cut_out(ink: PageInk, rows: Sequence[LetterRow], widen: bool = False) -> list[Cutout]:
    """Cuts out each row, without the figures and the other rows that reach into it."""
    sizes = (ink.boxes[:, 2:] - ink.boxes[:, :2]).max(axis=1)
    foreign = sizes > _FIGURE * max((row.cap_height for row in rows), default=0)
    for row in rows:
        foreign[row.labels] = True
    foreign[0] = False
    return [_cut(ink, row, foreign, _WIDENED if widen else 1) for row in rows]


def _cut(ink: PageInk, row: LetterRow, foreign: NDArray[np.bool_], stretch: float) -> Cutout:
    step, start = row.cap_height / _CAP, row.boxes[0, 0]
    margin = _END_MARGIN * row.cap_height
    xs = np.arange(start - margin, start + row.width + margin, step / stretch)[:_WIDEST]
    ys = np.polyval(row.baseline, xs.clip(start, start + row.width)) + step * np.arange(-_ABOVE, _BELOW)[:, None]
    left, top = max(0, int(xs[0])), min(max(0, int(ys.min())), len(ink.pixels) - 1)
    area = np.s_[top : max(top, int(ys.max())) + 2, left : int(xs[-1]) + 2]
    patch, labels = ink.pixels[area].copy(), ink.labels[area]
    foreign[row.labels] = False
    patch[cv2.dilate(np.ascontiguousarray(foreign[labels]).view(np.uint8), np.ones((3, 3), np.uint8)) > 0] = 255
    foreign[row.labels] = True
    if step > 1:
        patch = np.asarray(cv2.GaussianBlur(patch, (0, 0), _ANTIALIAS * step), np.uint8)
    maps = np.broadcast_to(xs - left, ys.shape).astype(np.float32), (ys - top).astype(np.float32)
    cut = cv2.remap(patch, *maps, cv2.INTER_CUBIC, borderMode=cv2.BORDER_CONSTANT, borderValue=255)
    under = cut[_ABOVE + 2 :]
    underline = cv2.morphologyEx(
        cv2.erode(under, np.ones((3, 1), np.uint8)), cv2.MORPH_CLOSE, np.ones((1, 2 * _CAP + 1), np.uint8)
    )
    under[underline < _WHITE] = 255
    darkest = min(PALEST_INK, float(np.percentile(cut, 2)))
    pixels = np.clip((cut - darkest) * 255 / (_WHITE - darkest), 0, 255).astype(np.uint8)
    if row.letter_gap > _SPACED:
        keep = _close_up(pixels, row)
        return Cutout(row, pixels[:, keep], xs[keep])
    gaps = _beside_quotes(pixels)
    return Cutout(row, np.insert(pixels, gaps, 255, axis=1), np.insert(xs, gaps, xs[gaps]))


def _beside_quotes(pixels: Pixels) -> NDArray[np.intp]:
    """Where to insert blank columns beside quote marks.

    Without them, Tesseract reads a symbol and the quotes that crowd it as one strange letter.
    """
    # The hook of an f or an r looks like a quote, but hangs from its stem by a hairline.
    _, blots = cv2.connectedComponents((pixels < INK).astype(np.uint8))
    low = np.count_nonzero(np.isin(blots, blots[_ABOVE - _QUOTE_FOOT :]) & (blots > 0), axis=0) > 0
    inked = np.concatenate([[False], pixels.min(axis=0) < _FULL_INK, [False]])
    marks = [(-_CAP, -_CAP), *np.flatnonzero(np.diff(inked)).reshape(-1, 2).tolist(), (2 * _WIDEST, 2 * _WIDEST)]
    gaps = []
    for before, (start, end), after in zip(marks, marks[1:], marks[2:], strict=False):
        if end - start < _CAP / 4 and not low[start:end].any():
            crowded = [
                (left + right) // 2
                for left, right in ((before[1], start), (end, after[0]))
                if right - left < _QUOTE_SPACE
            ]
            gaps += _QUOTE_SPACE * crowded
    return np.array(gaps, np.intp)


def _close_up(pixels: Pixels, row: LetterRow) -> NDArray[np.bool_]:
    """A mask of the columns to keep, which closes the gaps in letter-spaced type so that it reads as words."""
    blank = np.concatenate([[False], pixels.min(axis=0) > INK, [False]])
    keep = np.ones(pixels.shape[1], bool)
    usual = row.letter_gap * row.letter_height / row.cap_height * _CAP
    for start, end in np.flatnonzero(np.diff(blank)).reshape(-1, 2):
        if end - start < SPACED_OUT * usual:
            keep[start + 2 : max(0, end - 2)] = False
    return keep


def read_cutouts(cutouts: Sequence[Cutout]) -> list[Word]:
    """Reads all the cutouts in one run of Tesseract. Boxes are in the pixels of the ink that they were cut from."""
    if not cutouts:
        return []
    widths = [cutout.pixels.shape[1] for cutout in cutouts]
    pitch = _ABOVE + _BELOW + _CAP
    block = np.full((pitch * len(cutouts), max(widths) + 2 * _CAP), 255, np.uint8)
    for index, cutout in enumerate(cutouts):
        top = index * pitch + _CAP // 2
        block[top : top + _ABOVE + _BELOW, _CAP : _CAP + widths[index]] = cutout.pixels
    readings: list[list[OcrWord]] = [[] for _ in cutouts]
    for reading in read_block(block):
        readings[min(int(reading.box.centre[1]) // pitch, len(cutouts) - 1)].append(reading)
    strokes = [cutout.stroke for cutout in cutouts]
    usual = np.median(np.repeat(strokes, [width // _CAP + 1 for width in widths]))
    return [
        word
        for cutout, stroke, read in zip(cutouts, strokes, readings, strict=True)
        for word in _words(cutout, read, bold=bool(stroke > _BOLDER * usual))
    ]


def _words(cutout: Cutout, readings: Sequence[OcrWord], bold: bool) -> list[Word]:
    has_tall_letters = any(re.search(r"[^acegmnopqrsuvwxyz\W]|['‘’]", reading.text) for reading in readings)
    cap = cutout.row.cap_height * (1 if has_tall_letters else _CAP_OVER_SMALL)
    words = []
    for text, box, confidence in readings:
        columns = np.clip([int(box.left) - _CAP, int(box.right) - _CAP], 0, len(cutout.xs) - 1)
        left, right = cutout.xs[columns].tolist()
        base = float(np.polyval(cutout.row.baseline, (left + right) / 2))
        box = Box(left, base - TYPE_ABOVE * cap, right, base + TYPE_BELOW * cap)
        text = _QUOTED_TWIN.sub(lambda symbol: symbol[0].upper(), text)
        words.append(Word(text, box, bold, confidence=min(confidence, _MOST_CONFIDENCE)))
    return words
