"""What a PDF page paints: its pictures, and its text with the clips that cut it. Raw calls keep a long skim quick."""

import ctypes
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

Rectangle = tuple[float, float, float, float]
"""Left, bottom, right and top, in the page's own space."""

_DEEPEST_FORM = 8


class EmbeddedImage(NamedTuple):
    pixels: int
    area: float
    """In square points."""
    covers_text: bool
    """Whether it was painted after most of the page's text."""


class TextObject(NamedTuple):
    """A run of text in one style."""

    handle: Any
    outer: pdfium.PdfMatrix
    """The combined matrix of the form XObjects that contain it."""
    clips: list[Rectangle]

    @property
    def matrix(self) -> pdfium.PdfMatrix:
        return _matrix(self.handle).multiply(self.outer)

    @property
    def lightness(self) -> float:
        """How light its fill colour looks on white paper, from 0 for black to 1."""
        red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
        raw.FPDFPageObj_GetFillColor(self.handle, red, green, blue, alpha)
        return 1 - alpha.value / 255 * (1 - (red.value + 2 * green.value + blue.value) / (4 * 255))

    def shows(self, x: float, y: float) -> bool:
        """Whether the text is visible at a point: neither in the invisible render mode nor clipped away.

        A figure that was cropped from another PDF has clipped text all round it.
        """
        is_invisible = raw.FPDFTextObj_GetTextRenderMode(self.handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        return not is_invisible and all(left <= x <= right and low <= y <= top for left, low, right, top in self.clips)


class Painting:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self.texts: dict[int, TextObject] = {}
        objects = (raw.FPDFPage_GetObject(page.raw, i) for i in range(raw.FPDFPage_CountObjects(page.raw)))
        found, texts = [], 0
        for item, kind, matrix, clips in _walk(objects, pdfium.PdfMatrix(), [], 0):
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                texts += 1
                self.texts[ctypes.addressof(item.contents)] = TextObject(item, matrix, clips)
            else:
                width, height = ctypes.c_uint(), ctypes.c_uint()
                raw.FPDFImageObj_GetImagePixelSize(item, width, height)
                placed = _matrix(item).multiply(matrix)
                found.append((width.value * height.value, abs(placed.a * placed.d - placed.b * placed.c), texts))
        self.pictures = [EmbeddedImage(pixels, area, before > texts / 2) for pixels, area, before in found]

    def text_at(self, text: pdfium.PdfTextPage, index: int) -> TextObject | None:
        """The text object that paints a character. None for a space or a line break that pdfium inserted."""
        if not (handle := raw.FPDFText_GetTextObject(text.raw, index)):
            return None
        return self.texts.get(ctypes.addressof(handle.contents)) or TextObject(handle, pdfium.PdfMatrix(), [])


def _walk(
    objects: Iterable[Any], matrix: pdfium.PdfMatrix, clips: list[Rectangle], depth: int
) -> Iterator[tuple[Any, int, pdfium.PdfMatrix, list[Rectangle]]]:
    """Texts and pictures in the order of painting, with the matrix and clips of the forms that hold them."""
    for item in objects:
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            yield item, kind, matrix, clips + _clips(item, matrix)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            yield item, kind, matrix, clips
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            inner = [raw.FPDFFormObj_GetObject(item, i) for i in range(raw.FPDFFormObj_CountObjects(item))]
            yield from _walk(inner, _matrix(item).multiply(matrix), clips + _clips(item, matrix), depth + 1)


def _matrix(item: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _clips(item: Any, matrix: pdfium.PdfMatrix) -> list[Rectangle]:
    """The bounds of each path that clips an object."""
    clip, found = raw.FPDFPageObj_GetClipPath(item), []
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        x, y = ctypes.c_float(), ctypes.c_float()
        xs, ys = [], []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            xs.append(x.value)
            ys.append(y.value)
        if xs:
            found.append(matrix.on_rect(min(xs), min(ys), max(xs), max(ys)))
    return found
