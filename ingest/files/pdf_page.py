"""One PDF page as pdfium sees it: its size in pixels, its picture and its words."""

import ctypes
import math
import re
from contextlib import ExitStack, closing
from dataclasses import replace

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from puzzlelens.errors import InputError
from puzzlelens.ingest.files.annotations import without_additions
from puzzlelens.ingest.files.hidden_text import hidden_words
from puzzlelens.ingest.files.pdf_objects import Painting, TextObject
from puzzlelens.ingest.files.text_layer import is_legible, layer_word
from puzzlelens.ingest.files.tones import is_blank, page_of
from puzzlelens.ingest.files.watermarks import remove_watermarks
from puzzlelens.ingest.limits import MAX_MEGAPIXELS, MAX_PAGE_CHARACTERS, MAX_SIDE
from puzzlelens.ingest.page import SHARPER, Box, Page, Pixels, Word, bounds
from puzzlelens.ingest.tolerances import LEVEL_TILT

_SCALE = 200 / 72
_MIN_SIDE = 1600  # Pixels.
_SMALLEST_TYPE = 4  # Pixels. No one can read smaller.
_SCAN_COVER = 0.7
"""A page is a scan if one picture covers more than this share of it, unless real text is printed on top."""
_STAMP_WORDS = 15
"""Up to this many words on a scan are taken for a scanner's stamp, not the page's text."""


class DrawnPage:
    """A PDF page and its words, measured in the pixels that it is drawn in."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        width, height = page.get_size()
        self._painting = Painting(page)
        scan = next(
            (picture for picture in self._painting.pictures if picture.area > _SCAN_COVER * width * height), None
        )
        scale = _SCALE if scan is None else math.sqrt(scan.pixels / scan.area)
        long_side = min(max(scale * max(width, height), _MIN_SIDE), MAX_SIDE)
        # A hair under, or rounding up would add a pixel and resample a scan.
        self._scale = (1 - 1e-6) * long_side / max(width, height)
        self.box = Box(0, 0, math.ceil(width * self._scale), math.ceil(height * self._scale))
        self._matrix = self._page_to_pixels()
        with ExitStack() as opened:
            text = opened.enter_context(closing(page.get_textpage()))
            characters = _characters(text)
            self.had_watermarks = remove_watermarks(page, self._painting, text, characters)
            if self.had_watermarks:
                text = opened.enter_context(closing(page.get_textpage()))
                characters = _characters(text)
            self.words, self.invisible, self.sideways = self._read(text, characters)
        self.has_text = is_legible(self.words) and len(self.words) > min(len(self.invisible), _STAMP_WORDS)
        if scan is not None and (scan.covers_text or len(self.words) <= _STAMP_WORDS):
            self.has_text = False

    def render(self, number: int) -> Page:
        if any(picture.pixels > MAX_MEGAPIXELS * 1e6 for picture in self._painting.pictures):
            raise InputError(f"a picture on the page is over the limit of {MAX_MEGAPIXELS} megapixels")
        with without_additions(self._page) as has_additions:
            printed = self._page_as_drawn(number)
        if not has_additions:
            return printed
        shown = self._page_as_drawn(number)
        if is_blank(printed.pixels) or np.array_equal(printed.pixels, shown.pixels):
            return shown
        return replace(printed, annotated=shown.pixels)

    def sharp(self) -> Pixels:
        width, height = (SHARPER * int(side) for side in self.box[2:])
        with without_additions(self._page):
            return np.asarray(cv2.resize(self._drawn(SHARPER, grayscale=True), (width, height)), np.uint8)

    def _page_as_drawn(self, number: int) -> Page:
        is_empty = not (raw.FPDFPage_CountObjects(self._page.raw) or raw.FPDFPage_GetAnnotCount(self._page.raw))
        return page_of(number, np.squeeze(self._drawn(grayscale=True)) if is_empty else self._drawn(rev_byteorder=True))

    def _drawn_part(self, box: Box) -> Pixels:
        left, top = max(0, math.floor(box.left)), max(0, math.floor(box.top))
        width, height = (max(1, min(math.ceil(side), MAX_SIDE)) for side in (box.width, box.height))
        with closing(pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_Gray)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(bitmap.raw, self._page.raw, -left, -top, *map(int, self.box[2:]), 0, 0)
            return np.array(bitmap.to_numpy())

    def _drawn(self, zoom: int = 1, **mode: bool) -> Pixels:
        with closing(self._page.render(scale=zoom * self._scale, **mode)) as bitmap:
            return np.array(bitmap.to_numpy())

    def to_pixels(self, left: float, bottom: float, right: float, top: float) -> Box:
        """Converts a rectangle from the PDF's own space to pixels, under CropBox and Rotate."""
        a, b, c, d, e, f = self._matrix
        x0, x1 = a * left + c * bottom + e, a * right + c * top + e
        y0, y1 = b * left + d * bottom + f, b * right + d * top + f
        return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))

    def _page_to_pixels(self) -> list[float]:
        width, height = int(self.box.right), int(self.box.bottom)
        corners = [(0, 0), (width, 0), (0, height)]
        converter = pdfium.PdfPosConv(self._page, (0, 0, width, height, 0))
        on_page = [(*converter.to_page(*corner), 1) for corner in corners]
        return [float(value) for value in np.linalg.lstsq(np.array(on_page), np.array(corners), rcond=None)[0].flat]

    def _read(self, text: pdfium.PdfTextPage, characters: str) -> tuple[tuple[Word, ...], ...]:
        """The upright words that are painted, those that are not, and the painted lines that run up or down."""
        handle, font, matrix = text.raw, ctypes.create_string_buffer(128), raw.FS_MATRIX()
        a, b = raw.FS_RECTF(), raw.FS_RECTF()
        rotation = self._page.get_rotation()
        painted: list[tuple[Word, TextObject]] = []
        invisible: list[Word] = []
        sideways: list[Word] = []
        # pdfium marks a hyphen at the end of a line with \x02, and puts no break after it.
        for match in re.finditer(r"[^\s\x02]+\x02?", characters):
            first, last = match.start(), match.end() - 1
            raw.FPDFText_GetMatrix(handle, first, matrix)
            tilt = abs((math.degrees(math.atan2(matrix.b, matrix.a)) - rotation + 180) % 360 - 180)
            if min(tilt, abs(tilt - 90)) > LEVEL_TILT:
                continue
            raw.FPDFText_GetLooseCharBox(handle, first, a)
            raw.FPDFText_GetLooseCharBox(handle, last, b)
            box = self.to_pixels(min(a.left, b.left), min(a.bottom, b.bottom), max(a.right, b.right), max(a.top, b.top))
            if box.height <= 0 or not self.box.contains(*box.centre):
                continue
            raw.FPDFText_GetFontInfo(handle, first, font, len(font), None)
            word = layer_word(match[0].replace("\x02", "-"), box, font.value.decode("latin-1"))
            middle = (a.left + b.right) / 2, (a.bottom + b.top) / 2
            source = self._painting.text_at(text, first)
            source = source if source and source.shows(*middle) else None
            if tilt <= LEVEL_TILT:
                if not word.is_prose and len(word.text) == len(match[0]):
                    word = replace(
                        word, letters=tuple(self.to_pixels(*text.get_charbox(i)) for i in range(*match.span()))
                    )
                if source and box.height > _SMALLEST_TYPE:
                    painted.append((word, source))
                else:
                    invisible.append(word)
            elif source:
                _add_to_line(sideways, word)
        hidden = hidden_words(painted, self._drawn_part)
        return tuple(word for word, _ in painted if word not in hidden), (*invisible, *hidden), tuple(sideways)


def _characters(text: pdfium.PdfTextPage) -> str:
    count = text.count_chars()
    if count > MAX_PAGE_CHARACTERS:
        raise InputError(f"the page has {count} characters; the limit is {MAX_PAGE_CHARACTERS}")
    return "".join(chr(min(raw.FPDFText_GetUnicode(text.raw, i), 0xFFFF)) for i in range(count))


def _add_to_line(lines: list[Word], word: Word) -> None:
    """Joins a sideways word to the last line, if it goes on from there."""
    across, along = word.box.gaps(lines[-1].box) if lines else (0, 0)
    if across < -word.box.width / 2 and along < word.box.width:
        word = replace(word, text=f"{lines[-1].text} {word.text}", box=bounds([lines.pop().box, word.box]))
    lines.append(word)
