"""Finds the words of a text layer that lie where there is ink, and yet can't be seen."""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pypdfium2.raw as raw

from puzzlelens.ingest.files.pdf_objects import TextObject
from puzzlelens.ingest.page import Box, Pixels, Word
from puzzlelens.ingest.tolerances import LEAST_CONTRAST

_OVERLAP = 0.4  # The least overlap of two words, both across and down, as a share of a word's height.
_MOST_WORDS, _MOST_TRIALS = 3000, 40
_NEARLY_WHITE = 0.9
_LETTERS = re.compile(r"[^\W\d_]{2}")


def hidden_words(words: Sequence[tuple[Word, TextObject]], draw: Callable[[Box], Pixels]) -> list[Word]:
    """The words that can be removed without changing how the page looks.

    Only white words, and words that overlap others, are tested.
    """
    worded = [(word, source) for word, source in words[:_MOST_WORDS] if _LETTERS.search(word.text)]
    boxes = np.array([word.box for word, _ in worded]).reshape(-1, 4)
    left, top, right, bottom = boxes.T
    least = _OVERLAP * (bottom - top)
    is_on = np.minimum(right, right[:, None]) - np.maximum(left, left[:, None]) > least
    is_on &= np.minimum(bottom, bottom[:, None]) - np.maximum(top, top[:, None]) > least
    texts = np.unique([word.text for word, _ in worded], return_inverse=True)[1]
    is_on &= texts != texts[:, None]  # Bold is sometimes faked by printing twice.
    tried = [x for x, others in zip(worded, is_on.any(1), strict=True) if others or x[1].lightness > _NEARLY_WHITE]
    return [word for word, source in tried[:_MOST_TRIALS] if not _makes_a_difference(source, word.box, draw)]


def _makes_a_difference(source: TextObject, box: Box, draw: Callable[[Box], Pixels]) -> bool:
    shown = draw(box)
    raw.FPDFPageObj_SetIsActive(source.handle, False)
    without = draw(box)
    raw.FPDFPageObj_SetIsActive(source.handle, True)
    return bool(np.abs(shown.astype(int) - without).max() > LEAST_CONTRAST)
