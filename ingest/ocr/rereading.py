"""A second reading of a section's text, for when OCR's first made no sense."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from puzzlelens.ingest.ocr.recognition import OcrError, read_words
from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.ingest.text.blocks import Passage
from puzzlelens.ingest.text.paragraphs import find_lines, find_paragraphs
from puzzlelens.ingest.text.passages import read_passage

_MOST_SLIPS = 0.04  # Of the paragraph's length.


def reread(page: Page, lines: Sequence[Box], answer_paragraph: str) -> Passage | None:
    """OCRs the lines again, and returns their passage if its Answer paragraph is nearly the same as before.

    A larger difference gives None, since a lost clause would change the code.
    """
    if not lines:
        return None
    area = bounds(lines).grown(2 * lines[0].height)

    def is_wanted(row: Box) -> bool:
        return any(line.contains(*row.centre) for line in lines)

    try:
        words = read_words(page.pixels, area, is_wanted, is_prose=True)
    except OcrError:
        return None
    passage = read_passage(find_paragraphs(find_lines(words)))
    slips = Levenshtein.normalized_distance(answer_paragraph, passage.answer_paragraph or "")
    return passage if slips <= _MOST_SLIPS else None
