"""Takes watermarks off a PDF page: a "DRAFT" across it, a tiled licence line, or what the file tags as one."""

import ctypes
import math
import re
from collections import Counter
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from puzzlelens.ingest.files.pdf_objects import Painting, TextObject
from puzzlelens.ingest.tolerances import LEVEL_TILT

_PALE = 0.45  # Lightness, from 0 for black to 1 for white.
_HUGE = 0.08  # The size of the type, against the page's shorter side.
_LEAST_TILES, _TILE_LENGTH = 6, 12  # How often a line is repeated, and over how many characters.
_OUTERMOST = 16  # How many of the first and of the last objects painted are checked for a tag.
_WORD = re.compile(r"[^\W\d_]{4,}(?=([^\r\n]{0,12}))")  # With what follows it on its line.


class _Style(NamedTuple):
    is_slanted: bool
    size: int
    lightness: float


def remove_watermarks(page: pdfium.PdfPage, painting: Painting, text: pdfium.PdfTextPage, characters: str) -> bool:
    """Deactivates the page's watermarks, and returns whether there were any. If so, `text` must be loaded again."""
    words = ((painting.text_at(text, match.start()), match[0] + match[1]) for match in _WORD.finditer(characters))
    starts = Counter((_style_of(source), phrase[:_TILE_LENGTH]) for source, phrase in words if source)
    styles, found = _watermarks_styles(starts, _HUGE * min(page.get_size())), _tagged(page)
    found += [each.handle for each in painting.texts.values() if styles and _style_of(each) in styles]
    for item in found:
        raw.FPDFPageObj_SetIsActive(item, False)
    return bool(found)


def _watermarks_styles(starts: Counter[tuple[_Style, str]], huge: float) -> set[_Style]:
    """The text styles of watermarks. They show two of three signs: slanted, pale, and huge or tiled.

    One sign is not enough, since a clue or a heading may show it.
    """
    styles = set()
    for (style, start), count in starts.items():
        is_tiled = count >= _LEAST_TILES and len(start) == _TILE_LENGTH
        if style.is_slanted + (_PALE < style.lightness < 1) + (style.size > huge or is_tiled) >= 2:
            styles.add(style)
    return styles


def _style_of(text: TextObject) -> _Style:
    size, matrix = ctypes.c_float(), text.matrix
    raw.FPDFTextObj_GetFontSize(text.handle, size)
    tilt = abs((math.degrees(math.atan2(matrix.b, matrix.a)) + 45) % 90 - 45)
    return _Style(tilt > LEVEL_TILT, round(size.value * math.hypot(matrix.c, matrix.d)), text.lightness)


def _tagged(page: pdfium.PdfPage) -> list[Any]:
    """The objects that the file tags as watermarks.

    Headers and footers are tagged too, and pdfium won't say as which, so only those over the page's middle count.
    """
    count, (left, bottom, right, top) = raw.FPDFPage_CountObjects(page.raw), page.get_bbox()
    found = []
    for index in {*range(min(count, _OUTERMOST)), *range(max(0, count - _OUTERMOST), count)}:
        item, sides = raw.FPDFPage_GetObject(page.raw, index), [ctypes.c_float() for _ in range(4)]
        marks = (raw.FPDFPageObj_GetMark(item, each) for each in range(raw.FPDFPageObj_CountMarks(item)))
        if any(raw.FPDFPageObjMark_GetParamValueType(mark, b"Subtype") for mark in marks):
            raw.FPDFPageObj_GetBounds(item, *sides)
            x, y, end, head = (side.value for side in sides)
            found += [item] * (x < (left + right) / 2 < end and y < (bottom + top) / 2 < head)
    return found
