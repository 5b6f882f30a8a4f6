"""Reads the printed page numbers of a sheet that holds two pages."""

from collections.abc import Sequence

from puzzlelens.ingest.page import Box, Word
from puzzlelens.ingest.text.headings import in_margin
from puzzlelens.ingest.text.paragraphs import level

_OFF_PLACE = 0.03  # Of the sheet's width.


def find_folios(words: Sequence[Word], sheet: Box) -> tuple[int, int] | None:
    """The page numbers of the left and right pages, or None.

    They must stand at the same or at mirrored places on their pages, and exactly one must be even.
    """
    numbers = [word for word in words if in_margin(word.box, sheet) and word.text.isdecimal() and len(word.text) < 4]
    for left, right in ((a, b) for a in numbers for b in numbers if a.box.right < sheet.centre[0] < b.box.left):
        x, other = (word.box.centre[0] / sheet.width for word in (left, right))
        is_in_place = min(abs(other - x - 0.5), abs(other + x - 1)) < _OFF_PLACE
        is_alone = sum(level(left.box, word.box) for word in numbers) == 2
        if sheet.width > sheet.height and is_in_place and is_alone and (int(left.text) + int(right.text)) % 2:
            return int(left.text), int(right.text)
    return None
