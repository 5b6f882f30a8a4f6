"""Sets a scan or photo upright, and reads its words."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from puzzlelens.ingest.ocr.cutouts import ROW_GAP, Cutout, cut_out, read_cutouts
from puzzlelens.ingest.ocr.letter_chains import MOST_ROWS, LetterRow, find_chains, text_rows
from puzzlelens.ingest.ocr.orientation import SAMPLE_ROWS, find_orientation
from puzzlelens.ingest.ocr.page_ink import SMALLEST_LETTER, PageInk, find_ink
from puzzlelens.ingest.ocr.paper import find_sheet
from puzzlelens.ingest.ocr.tabs import read_sideways
from puzzlelens.ingest.ocr.tesseract import OcrError, TesseractMissingError
from puzzlelens.ingest.ocr.warps import mirrored, moved, rotated, turned, warped
from puzzlelens.ingest.page import Box, Page, Pixels, Word
from puzzlelens.ingest.text.paragraphs import has_sure_word, runs
from puzzlelens.ingest.tolerances import DOUBTFUL_WORD, SURE_WORD

__all__ = ["OcrError", "TesseractMissingError", "read_words", "recognise"]

_LEAST_SKEW = math.radians(0.25)
_LETTERS_TO_TURN = 12
"""A page is turned or deskewed only if at least this many letters were read with confidence."""
_LEAST_SURE_SHARE = 0.3  # Of the letters read; with fewer, the page may be the wrong way round.
_MIRROR_ROWS = 3  # How many rows are tried mirrored, before the whole page is.
_MIRROR_GAIN = 2  # How many times as many sure letters a mirrored page must give.
_SHORTEST_ROW = 1.2  # Heights of its letters.


def recognise(page: Page) -> Page:
    """The page upright, level, flat and unmirrored, with its words.

    One with a text layer, or with no text, comes back as it is.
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
    """OCRs a region of an upright page, letter-spaced words included. `wanted` filters its rows of letters by box.

    Prose was already read with the page, so `is_prose` stretches it sideways: Tesseract then makes different mistakes.
    """
    left, top = max(0, int(box.left)), max(0, int(box.top))
    region = pixels[top : max(0, math.ceil(box.bottom)), left : max(0, math.ceil(box.right))]
    if min(region.shape) <= SMALLEST_LETTER:
        return ()
    shift = np.array([[1.0, 0, left], [0, 1, top], [0, 0, 1]])
    ink = find_ink(region, max(pixels.shape))
    chains = find_chains(ink, ink.letters)
    found = (
        text_rows(ink, chains) if is_prose else [row for row in chains if row.width > _SHORTEST_ROW * row.letter_height]
    )
    rows = [row for row in found if wanted(moved(row.box, shift))][:MOST_ROWS]
    return tuple(replace(word, box=moved(word.box, shift)) for word in read_cutouts(cut_out(ink, rows, widen=is_prose)))


def _recognise(page: Page) -> Page:
    sheet = find_sheet(page.pixels)
    way = find_orientation(page if sheet is None else warped(page, *sheet))
    if way is None:
        return page
    flat, ink, quarters = way.page, way.ink, way.quarters
    rows = text_rows(ink.turned(quarters), way.chains)
    cutouts = cut_out(ink.turned(quarters), rows)
    if sum(cutout.uprightness for cutout in _longest(cutouts, SAMPLE_ROWS)) < 0:
        quarters += 2
        rows = _rows(ink.turned(quarters))
        cutouts = cut_out(ink.turned(quarters), rows)
    words = read_cutouts(cutouts)
    if _reads_badly(words):
        other_rows = _rows(ink.turned(quarters + 2))
        other_cutouts = cut_out(ink.turned(quarters + 2), other_rows)
        other_words = read_cutouts(other_cutouts)
        if _sure_letters(other_words) > _sure_letters(words):
            quarters, rows, words = quarters + 2, other_rows, other_words
        if _reads_badly(words) and not page.mirrored and _reads_in_a_mirror(cutouts, other_cutouts):
            again = _recognise(mirrored(page))
            if _sure_letters(again.words) > _MIRROR_GAIN * _sure_letters(words):
                return again
    if _sure_letters(words) < _LETTERS_TO_TURN:
        return replace(flat, words=_believed(words)) if quarters % 4 == 0 and _sure_letters(words) else page
    sideways = read_sideways(ink.turned(quarters), rows, way.crossing)
    return _deskew(replace(turned(flat, quarters), words=_believed(words), sideways=sideways), rows)


def _longest(cutouts: Sequence[Cutout], count: int) -> list[Cutout]:
    return sorted(cutouts, key=lambda cutout: -cutout.row.width)[:count]


def _reads_badly(words: Sequence[Word]) -> bool:
    return _sure_letters(words) < _LEAST_SURE_SHARE * sum(len(word.text) for word in words)


def _reads_in_a_mirror(*ways_up: Sequence[Cutout]) -> bool:
    sample = [cutout for cutouts in ways_up for cutout in _longest(cutouts, _MIRROR_ROWS) if cutout.row.is_long_text]
    words = read_cutouts([replace(cutout, pixels=cutout.pixels[:, ::-1]) for cutout in sample])
    return has_sure_word(words)


def _rows(ink: PageInk) -> list[LetterRow]:
    return text_rows(ink, find_chains(ink, ink.letters))


def _sure_letters(words: Sequence[Word]) -> int:
    spelled = (word for word in words if re.fullmatch(r"\W?(?:[A-Z]?[a-z]{3,}|[A-Z]{4,})\W?", word.text))
    return sum(len(word.text) for word in spelled if word.confidence > SURE_WORD)


def _believed(words: Sequence[Word]) -> tuple[Word, ...]:
    """Drops the rows of doubtful words, which are scraps of figures. A doubtful word among sure ones stays."""
    kept: list[Word] = []
    for run in runs(words, widest_gap=ROW_GAP):
        confidence = np.average([word.confidence for word in run], weights=[len(word.text) for word in run])
        is_quoted_symbol = re.fullmatch(r"\W?\w['’]\.", run[0].text)  # A paragraph's last line, always in doubt.
        if confidence > DOUBTFUL_WORD or has_sure_word(run) or is_quoted_symbol:
            kept += [word for word in run if word not in (run[0], run[-1]) or not _is_speck(word)]
    return tuple(kept)


def _is_speck(word: Word) -> bool:
    """Whether a word is what OCR makes of dust: a stray stop or quote, or a doubtful sign."""
    if re.fullmatch(r"[.,:;'‘’`·°*_|]+", word.text):
        return True
    return word.confidence < DOUBTFUL_WORD and not any(map(str.isalnum, word.text))


def _deskew(page: Page, rows: Sequence[LetterRow]) -> Page:
    long = [row for row in rows if len(row.baseline) > 1]
    slopes = np.repeat([row.slope for row in long], [row.width for row in long]) if long else [0]
    angle = math.atan(np.median(slopes))
    return page if abs(angle) < _LEAST_SKEW else rotated(page, angle)
