"""PDF pages. pdfium draws and reads them, and pdfplumber separates the words that pdfium runs together."""

import io
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, BinaryIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from puzzlelens.errors import InputError
from puzzlelens.ingest.files.pdf_page import DrawnPage
from puzzlelens.ingest.files.text_layer import TextLayer, is_legible, is_printed, is_run_together, layer_word
from puzzlelens.ingest.page import Box, Page, Pixels, Word
from puzzlelens.ingest.tolerances import DOUBTFUL_WORD, LEVEL

if TYPE_CHECKING:
    from pdfplumber.pdf import PDF

PDFIUM_LOCK = threading.RLock()
"""pdfium is not thread-safe."""
_OTHER_LOCK = "the PDF is locked with a certificate or DRM, not with a password; print it to a new PDF from its viewer"
_LEAST_SPACE = 0.15  # Of the size of the type.


class PdfFile:
    def __init__(self, stream: BinaryIO, password: str | None) -> None:
        self._stream, self._password = stream, password
        self._plumber: PDF | None = None
        try:
            with PDFIUM_LOCK:
                self._pdf = pdfium.PdfDocument(stream, password=password)
                self._pdf.init_forms()  # Else form fields are not drawn.
                self.page_count = len(self._pdf)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise InputError(_OTHER_LOCK) from None
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise InputError("the PDF is truncated or corrupt") from error
            cause = "the password is wrong" if password else "the PDF needs a password; give it with --password"
            raise InputError(cause) from None

    def close(self) -> None:
        with PDFIUM_LOCK:
            self._pdf.close()

    def skim(self, number: int) -> TextLayer | None:
        """A page's words, without drawing it. None if it has no text layer to trust."""
        with self._open(number) as sheet:
            return TextLayer(sheet.words, sheet.sideways, sheet.box) if sheet.has_text else None

    def page(self, number: int) -> Page:
        with self._open(number) as sheet:
            page = sheet.render(number)
            pixels = page.pixels
            if sheet.has_text:
                words = (is_run_together(sheet.words) and self._plumber_words(number, sheet)) or sheet.words
                printed = tuple(word for word in words if is_printed(word, pixels))
                return replace(page, words=printed, sideways=sheet.sideways)
            guesses = [word for word in sheet.invisible or sheet.words if is_printed(word, pixels)]
            if not is_legible(guesses):
                return page
            return replace(page, earlier_ocr=tuple(replace(w, confidence=DOUBTFUL_WORD) for w in guesses))

    def sharp(self, number: int) -> Pixels:
        with self._open(number) as sheet:
            return sheet.sharp()

    @contextmanager
    def _open(self, number: int) -> Iterator[DrawnPage]:
        try:
            with PDFIUM_LOCK, closing(self._pdf[number - 1]) as page:
                yield DrawnPage(page)
        except pdfium.PdfiumError as error:
            raise InputError("the page is corrupt") from error

    def _plumber_words(self, number: int, sheet: DrawnPage) -> tuple[Word, ...]:
        """The page's words as pdfplumber reads them. Empty if it fails, as on a damaged file, or reads rubbish."""
        import pdfplumber
        from pdfplumber.utils.text import extract_words

        logging.getLogger("pdfminer").setLevel(logging.ERROR)
        try:
            if self._plumber is None:
                self._stream.seek(0)
                unpadded = io.BytesIO(self._stream.read().rstrip(b"\0"))  # pdfplumber is quadratic in the padding.
                self._plumber = pdfplumber.open(unpadded, password=self._password)
            with closing(self._plumber.pages[number - 1]) as page:
                media, (left, top, right, _) = sheet.to_pixels(*page.page_obj.mediabox), page.bbox
                scale = media.width / (right - left)
                # Bold is sometimes faked by printing twice, less than a space apart.
                chars = {
                    (c["text"], c["x0"] // space, c["top"] // space): c
                    for c in page.chars
                    if c["upright"] and (space := _LEAST_SPACE * c["size"])
                }
                found = extract_words(
                    list(chars.values()),
                    x_tolerance_ratio=_LEAST_SPACE,
                    y_tolerance_ratio=LEVEL,
                    use_text_flow=True,
                    return_chars=True,
                )
        except Exception:
            return ()
        words = []
        for word in found:
            xs = [media.left + (word[key] - left) * scale for key in ("x0", "x1")]
            ys = [media.top + (word[key] - top) * scale for key in ("top", "bottom")]
            words.append(layer_word(word["text"], Box(xs[0], ys[0], xs[1], ys[1]), str(word["chars"][0]["fontname"])))
        is_all_shown = not (sheet.invisible or sheet.had_watermarks)
        shown = tuple(word for word in words if is_all_shown or _is_among(word, sheet.words))
        return shown if is_legible(shown) else ()


def _is_among(word: Word, others: Sequence[Word]) -> bool:
    """Whether pdfium shows the same word in that place. pdfplumber ignores clips, and so reads hidden text too."""
    x, y = word.box.centre
    return any(other.box.contains(x, y) and (word.text in other.text or other.text in word.text) for other in others)
