"""Reads the large type that runs up or down a page, as a title on a tab does."""

import re
from collections.abc import Sequence
from statistics import fmean, median

from puzzlelens.ingest.ocr.cutouts import ROW_GAP, cut_out, read_cutouts
from puzzlelens.ingest.ocr.letter_chains import LetterRow, find_chains, text_rows
from puzzlelens.ingest.ocr.page_ink import PageInk
from puzzlelens.ingest.page import Box, Word, bounds
from puzzlelens.ingest.text.paragraphs import runs
from puzzlelens.ingest.tolerances import MIXED_SIZE, SURE_WORD


def read_sideways(ink: PageInk, prose: Sequence[LetterRow], crossing: Sequence[LetterRow]) -> tuple[Word, ...]:
    """Reads large sideways lines, both ways up, and returns each as one `Word`.

    `ink` is the upright page's, and `crossing` are its chains of letters that run up or down.
    """
    least_height = MIXED_SIZE * median(row.cap_height for row in prose)

    def is_title(row: LetterRow) -> bool:
        return row.is_long_text and row.cap_height > least_height

    if not any(map(is_title, crossing)):
        return ()
    height, width = ink.pixels.shape
    lines = []
    for quarters in (1, 3):
        turned = ink.turned(quarters)
        rows = list(filter(is_title, text_rows(turned, find_chains(turned, turned.letters))))
        for run in runs(read_cutouts(cut_out(turned, rows)), widest_gap=ROW_GAP):
            words = [word for word in run if word.confidence > SURE_WORD or re.search(r"\w{3}", word.text)]
            if words and (confidence := fmean(word.confidence for word in words)) > SURE_WORD:
                left, top, right, bottom = bounds(word.box for word in words)
                box = (
                    Box(width - bottom, left, width - top, right)
                    if quarters == 1
                    else Box(top, height - right, bottom, height - left)
                )
                lines.append(Word(" ".join(word.text for word in words), box, confidence=confidence))
    return tuple(lines)
