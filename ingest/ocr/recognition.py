"""Sets a scan or photo upright, and reads its words."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.ingest.ocr.cutouts import cut_strips, read_strips
from puzzlelens.ingest.ocr.letter_chains import MOST_ROWS, Row, find_chains, stands_clear, text_rows
from puzzlelens.ingest.ocr.page_ink import PageInk, find_ink
from puzzlelens.ingest.ocr.paper import find_sheet
from puzzlelens.ingest.ocr.tesseract import OcrError, TesseractMissingError
from puzzlelens.ingest.page import Box, Page, Pixels, Word
from puzzlelens.ingest.text.paragraphs import runs

__all__ = ["OcrError", "TesseractMissingError", "read_words", "recognise"]

_LEAST_SKEW = math.radians(0.25)
_SURE = 0.7
_LETTERS_TO_TURN = 12
"""A page is turned or deskewed only on the word of this many letters that were read with confidence."""
_SAMPLE_CHAINS = 60
_SAMPLE_ROWS = 16


def recognise(page: Page) -> Page:
    """The page upright, level and flat, with its words. One with a text layer, or with no text, comes back as it is.

    Raises OcrError where there is text and Tesseract is missing, crashes or hangs.
    """
    if page.words:
        return page
    try:
        return _recognise(page)
    except TesseractMissingError:
        if not page.earlier_ocr:
            raise
        return replace(page, words=page.earlier_ocr)


def read_words(
    pixels: Pixels, box: Box, wanted: Callable[[Box], bool] = lambda _: True, *, is_prose: bool = False
) -> tuple[Word, ...]:
    """The words in a region of an upright page, letter-spaced ones too. `wanted` chooses among its rows of letters.

    Prose was read with the page, so its letters are widened now: Tesseract then makes other slips.
    """
    left, top = max(0, int(box.left)), max(0, int(box.top))
    region = pixels[top : max(0, math.ceil(box.bottom)), left : max(0, math.ceil(box.right))]
    if min(region.shape) < 8:
        return ()
    shift = np.array([[1.0, 0, left], [0, 1, top], [0, 0, 1]])
    ink = find_ink(region, max(pixels.shape))
    chains = find_chains(ink, ink.letters)
    found = text_rows(ink, chains) if is_prose else [row for row in chains if row.width > 1.2 * row.letter_height]
    rows = [row for row in found if wanted(_move(row.box, shift))][:MOST_ROWS]
    return tuple(
        replace(word, box=_move(word.box, shift)) for word in read_strips(cut_strips(ink, rows, widen=is_prose))
    )


def _recognise(page: Page) -> Page:
    sheet = find_sheet(page.pixels)
    flat = page if sheet is None else _warp(page, *sheet)
    ink = find_ink(flat.pixels, max(flat.pixels.shape))
    turns = ink, ink.turned(1)
    lying = [find_chains(turned, turned.letters) for turned in turns]
    amounts = [_amount_of_text(turned, chains) for turned, chains in zip(turns, lying, strict=True)]
    if not max(amounts):
        return page
    quarters = int(amounts[1] > amounts[0])
    rows = text_rows(turns[quarters], lying[quarters])
    strips = cut_strips(turns[quarters], rows)
    if sum(strip.uprightness for strip in sorted(strips, key=lambda strip: -strip.row.width)[:_SAMPLE_ROWS]) < 0:
        quarters += 2
        rows = _rows(ink.turned(quarters))
        strips = cut_strips(ink.turned(quarters), rows)
    words = read_strips(strips)
    if _sure_letters(words) < 0.3 * sum(len(word.text) for word in words):
        other_rows = _rows(ink.turned(quarters + 2))
        other_words = read_strips(cut_strips(ink.turned(quarters + 2), other_rows))
        if _sure_letters(other_words) > _sure_letters(words):
            quarters, rows, words = quarters + 2, other_rows, other_words
    if _sure_letters(words) < _LETTERS_TO_TURN:
        return replace(flat, words=_believed(words)) if quarters % 4 == 0 and _sure_letters(words) else page
    return _deskew(replace(_turn(flat, quarters), words=_believed(words)), rows)


def _amount_of_text(ink: PageInk, chains: Sequence[Row]) -> int:
    longest = sorted((chain for chain in chains if chain.is_long_text), key=lambda chain: -chain.width)[:_SAMPLE_CHAINS]
    return sum(chain.width for chain in longest if stands_clear(chain, ink))


def _rows(ink: PageInk) -> list[Row]:
    return text_rows(ink, find_chains(ink, ink.letters))


def _sure_letters(words: Sequence[Word]) -> int:
    spelled = (word for word in words if re.fullmatch(r"\W?(?:[A-Z]?[a-z]{3,}|[A-Z]{4,})\W?", word.text))
    return sum(len(word.text) for word in spelled if word.confidence > _SURE)


def _believed(words: Sequence[Word]) -> tuple[Word, ...]:
    """Without what was read from scraps of figures: rows of doubtful words. A doubtful word among sure ones stays."""
    kept: list[Word] = []
    for run in runs(words, widest_gap=1.5):
        confidence = np.average([word.confidence for word in run], weights=[len(word.text) for word in run])
        is_quoted_symbol = re.fullmatch(r"\W?\w['’]\.", run[0].text)  # A paragraph's last line, always in doubt.
        if confidence > 0.4 or _sure_letters(run) >= 4 or is_quoted_symbol:
            kept += [word for word in run if word not in (run[0], run[-1]) or not _is_speck(word)]
    return tuple(kept)


def _is_speck(word: Word) -> bool:
    """What dust at the end of a row is read as."""
    if re.fullmatch(r"[.,:;'‘’`·°*_|]+", word.text):
        return True
    return word.confidence < 0.5 and not any(map(str.isalnum, word.text))


def _turn(page: Page, quarters: int) -> Page:
    for _ in range(quarters % 4):
        back = np.array([[0, -1, page.pixels.shape[1]], [1, 0, 0], [0, 0, 1]])
        page = Page(page.number, np.rot90(page.pixels), page.to_source @ back)
    return replace(page, pixels=np.ascontiguousarray(page.pixels))


def _deskew(page: Page, rows: Sequence[Row]) -> Page:
    long = [row for row in rows if len(row.baseline) > 1]
    slopes = np.repeat([row.slope for row in long], [row.width for row in long]) if long else [0]
    angle = math.atan(np.median(slopes))
    if abs(angle) < _LEAST_SKEW:
        return page
    height, width = page.pixels.shape
    cos, sin = math.cos(angle), math.sin(angle)
    corners = np.array([[cos, sin], [-sin, cos]]) @ np.array([[0, width, 0, width], [0, 0, height, height]])
    (left, top), (right, bottom) = corners.min(axis=1), corners.max(axis=1)
    matrix = np.array([[cos, sin, -left], [-sin, cos, -top], [0, 0, 1]])
    return _warp(page, matrix, (math.ceil(right - left), math.ceil(bottom - top)))


def _warp(page: Page, matrix: NDArray[np.float64], size: tuple[int, int]) -> Page:
    paper = float(np.median(page.pixels[::16, ::16]))
    pixels = cv2.warpPerspective(page.pixels, matrix, size, flags=cv2.INTER_CUBIC, borderValue=paper)
    words = tuple(replace(word, box=_move(word.box, matrix)) for word in page.words)
    return Page(page.number, np.asarray(pixels, np.uint8), page.to_source @ np.linalg.inv(matrix), words)


def _move(box: Box, matrix: NDArray[np.float64]) -> Box:
    """Keeps its size: the matrix only shifts, or turns a little."""
    x, y, _ = (matrix @ (*box.centre, 1)).tolist()
    return Box(x - box.width / 2, y - box.height / 2, x + box.width / 2, y + box.height / 2)
