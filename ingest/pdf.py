"""PDF pages: pdfium draws and skims them, and pdfplumber gives the words of those that matter."""

import ctypes
import logging
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from puzzlelens.errors import InputError
from puzzlelens.ingest.limits import MAX_MEGAPIXELS, MAX_PAGE_CHARACTERS, MAX_SIDE
from puzzlelens.ingest.page import Box, Page, Pixels, Word, scale_to_source
from puzzlelens.ingest.textlayer import is_legible, is_printed, layer_word
from puzzlelens.ingest.tones import normalise

if TYPE_CHECKING:
    from pdfplumber.pdf import PDF

_PDFIUM = threading.RLock()
"""pdfium is not thread-safe."""
_SCALE = 200 / 72
_MIN_SIDE = 1600
_SCAN_COVER = 0.7
"""A picture over this share of a page is a scan of it, unless real text is printed on top."""
_STAMP_WORDS = 15
"""No more words than this on a scan are a scanner's stamp, not the page's text."""
_EARLIER_OCR_CONFIDENCE = 0.5


class PdfFile:
    def __init__(self, stream: BinaryIO, password: str | None) -> None:
        self._stream, self._password = stream, password
        self._plumber: PDF | None = None
        try:
            with _PDFIUM:
                self._pdf = pdfium.PdfDocument(stream, password=password)
                self.page_count = len(self._pdf)
        except pdfium.PdfiumError as error:
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise InputError("the PDF is truncated or corrupt") from error
            cause = "the password is wrong" if password else "the PDF needs a password; give it with --password"
            raise InputError(cause) from None

    def close(self) -> None:
        with _PDFIUM:
            self._pdf.close()

    def skim(self, number: int) -> tuple[tuple[Word, ...], Box] | None:
        """The words and the page's own box, in the pixels of `page`; None without a text layer to trust."""
        with self._open(number) as sheet:
            return (sheet.words, sheet.box) if sheet.has_text else None

    def page(self, number: int) -> Page:
        with self._open(number) as sheet:
            pixels = sheet.render()
            page = Page(number, pixels, scale_to_source(pixels))
            if sheet.has_text:
                words = self._plumber_words(number, sheet) or sheet.words
                return replace(page, words=tuple(word for word in words if is_printed(word, pixels)))
            guesses = [word for word in sheet.invisible or sheet.words if is_printed(word, pixels)]
            if not is_legible(guesses):
                return page
            return replace(page, earlier_ocr=tuple(replace(w, confidence=_EARLIER_OCR_CONFIDENCE) for w in guesses))

    @contextmanager
    def _open(self, number: int) -> Iterator["_Sheet"]:
        try:
            with _PDFIUM, closing(self._pdf[number - 1]) as page:
                yield _Sheet(page)
        except pdfium.PdfiumError as error:
            raise InputError("the page is corrupt") from error

    def _plumber_words(self, number: int, sheet: "_Sheet") -> tuple[Word, ...]:
        """Nothing where pdfplumber fails or reads rubbish: it is stricter than pdfium about damaged files."""
        import pdfplumber

        logging.getLogger("pdfminer").setLevel(logging.ERROR)
        try:
            if self._plumber is None:
                self._plumber = pdfplumber.open(self._stream, password=self._password)  # type: ignore[arg-type]
            with closing(self._plumber.pages[number - 1]) as page:
                # Bold is sometimes faked by printing twice, a hair apart.
                chars = {(c["text"], round(c["x0"]), round(c["top"])): c for c in page.chars if c["upright"]}
                found = pdfplumber.utils.extract_words(
                    list(chars.values()), x_tolerance_ratio=0.15, use_text_flow=True, return_chars=True
                )
                media, (left, top, right, _) = sheet.to_pixels(*page.page_obj.mediabox), page.bbox
        except Exception:
            return ()
        scale = media.width / (right - left)
        words = []
        for word in found:
            xs = [media.left + (word[key] - left) * scale for key in ("x0", "x1")]
            ys = [media.top + (word[key] - top) * scale for key in ("top", "bottom")]
            words.append(layer_word(word["text"], Box(xs[0], ys[0], xs[1], ys[1]), str(word["chars"][0]["fontname"])))
        shown = tuple(word for word in words if not any(w.box.contains(*word.box.centre) for w in sheet.invisible))
        return shown if is_legible(shown) else ()


class _Sheet:
    """One page as pdfium sees it, measured in the pixels that it is drawn in."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        width, height = page.get_size()
        self._pictures = list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=4))
        scan = next((p for p in self._pictures if _area(_placed(p)) > _SCAN_COVER * width * height), None)
        scale = _SCALE if scan is None else math.sqrt(math.prod(scan.get_px_size()) / _area(_placed(scan)))
        self._scale = min(max(scale * max(width, height), _MIN_SIDE), MAX_SIDE) / max(width, height)
        # A hair under, or rounding up would add a pixel and resample a scan.
        self._scale *= 1 - 1e-6
        self.box = Box(0, 0, math.ceil(width * self._scale), math.ceil(height * self._scale))
        with closing(page.get_textpage()) as text:
            self.words, self.invisible = self._read(text)
        self.has_text = is_legible(self.words) and len(self.words) > len(self.invisible)
        if scan is not None and self.has_text:
            self.has_text = len(self.words) > _STAMP_WORDS and not self._text_lies_under_a_picture()

    def render(self) -> Pixels:
        if any(math.prod(picture.get_px_size()) > MAX_MEGAPIXELS * 1e6 for picture in self._pictures):
            raise InputError(f"a picture on the page is over the limit of {MAX_MEGAPIXELS} megapixels")
        with closing(self._page.render(scale=self._scale, grayscale=True)) as bitmap:
            return normalise(np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width))

    def to_pixels(self, left: float, bottom: float, right: float, top: float) -> Box:
        """From the PDF's own space, under CropBox and Rotate."""
        x, y = ctypes.c_int(), ctypes.c_int()
        xs, ys = [], []
        for corner in ((left, bottom), (right, top)):
            raw.FPDF_PageToDevice(self._page, 0, 0, int(self.box.right), int(self.box.bottom), 0, *corner, x, y)
            xs.append(x.value)
            ys.append(y.value)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def _read(self, text: pdfium.PdfTextPage) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
        """The upright words: those that are painted, and those that are not."""
        count = text.count_chars()
        if count > MAX_PAGE_CHARACTERS:
            raise InputError(f"the page has {count} characters; the limit is {MAX_PAGE_CHARACTERS}")
        handle, font, matrix = text.raw, ctypes.create_string_buffer(128), raw.FS_MATRIX()
        characters = "".join(chr(min(raw.FPDFText_GetUnicode(handle, i), 0xFFFF)) for i in range(count))
        rotation = self._page.get_rotation()
        painted: list[Word] = []
        invisible: list[Word] = []
        # pdfium marks a hyphen at the end of a line with \x02, and puts no break after it.
        for match in re.finditer(r"[^\s\x02]+\x02?", characters):
            first, last = match.start(), match.end() - 1
            raw.FPDFText_GetMatrix(handle, first, matrix)
            if abs((math.degrees(math.atan2(matrix.b, matrix.a)) - rotation + 180) % 360 - 180) > 10:
                continue
            a, b = text.get_charbox(first, loose=True), text.get_charbox(last, loose=True)
            box = self.to_pixels(min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))
            if box.height <= 0 or not self.box.contains(*box.centre):
                continue
            raw.FPDFText_GetFontInfo(handle, first, font, len(font), None)
            mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(handle, first))
            word = layer_word(match[0].replace("\x02", "-"), box, font.value.decode("latin-1"))
            (invisible if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE else painted).append(word)
        return tuple(painted), tuple(invisible)

    def _text_lies_under_a_picture(self) -> bool:
        first = next(self._page.get_objects([raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_IMAGE], max_depth=4))
        return bool(first.type == raw.FPDF_PAGEOBJ_TEXT and len(self._pictures) == 1)


def _placed(picture: pdfium.PdfObject) -> tuple[float, float, float, float]:
    """A picture's bounds on the page, through the forms that hold it."""
    left, bottom, right, top = picture.get_bounds()
    while (picture := picture.container) is not None:
        left, bottom, right, top = picture.get_matrix().on_rect(left, bottom, right, top)
    return left, bottom, right, top


def _area(rectangle: tuple[float, float, float, float]) -> float:
    left, bottom, right, top = rectangle
    return (right - left) * (top - bottom)
