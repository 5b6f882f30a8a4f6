"""Cleans the words of a PDF's text layer, and checks that they are legible and really printed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from puzzlelens.ingest.page import Box, Pixels, Word
from puzzlelens.ingest.tolerances import LEAST_CONTRAST, WORD_LETTERS

_BOLD_FONT = re.compile(r"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_ITALIC_FONT = re.compile(r"italic|oblique|-it$|cmti", re.IGNORECASE)
_ORNAMENT_FONT = re.compile(r"dingbat|w(?:ing|eb)ding|sorts", re.IGNORECASE)
_SPELLED = re.compile(r"\W*[^\W\d_]+(?:[-–—'’/.+][^\W\d_]+)*\W*")
_RUN_TOGETHER = re.compile(r"[a-z]{17}")
_INKED_WORD, _INKED_SIGN = 0.4, 0.1  # The least share of its width that has ink.
_LEAST_VOWELS, _LETTERS_TO_TELL = 0.27, 80  # Vowels' least share of the small letters; letters needed to judge.
_NUMBERS_OF_A_TABLE = 1000  # With no words, fewer numbers may be the clues on a page whose text is drawn as outlines.
_INSET = 0.1  # Of a word's height.


class TextLayer(NamedTuple):
    """A page's words, in the pixels that it is drawn in."""

    words: tuple[Word, ...]
    sideways: tuple[Word, ...]
    sheet: Box


def layer_word(text: str, box: Box, font: str) -> Word:
    """A word with its font's style. Ligatures are spelled out, and characters with no name become U+FFFD."""
    if not (text.isascii() and text.isprintable()) or "(cid:" in text:
        text = unicodedata.normalize("NFKC", re.sub(r"\(cid:\d+\)", "\ufffd", text).replace("\xad", "-"))
        text = "".join(char if char.isprintable() else "\ufffd" for char in text)
    bold, italic, is_ornament = _style(font)
    return Word("•" if is_ornament and text.isalpha() else text, box, bold, italic)


@lru_cache(maxsize=256)
def _style(font: str) -> tuple[bool, bool, bool]:
    return bool(_BOLD_FONT.search(font)), bool(_ITALIC_FONT.search(font)), bool(_ORNAMENT_FONT.search(font))


def is_legible(words: Sequence[Word]) -> bool:
    """Whether the text layer has real words, rather than the rubbish that a font with a broken encoding gives."""
    long = [word.text for word in words if len(re.sub(r"[\d._…\-–—+,()]", "", word.text)) >= WORD_LETTERS]
    if not long:
        return sum(word.text[-1].isdigit() for word in words if word.text) > _NUMBERS_OF_A_TABLE
    spelled = [text for text in long if _SPELLED.fullmatch(text)]
    if sum(map(len, spelled)) <= 0.5 * sum(map(len, long)):
        return False
    small = re.sub("[^a-z]", "", "".join(spelled))
    return len(small) < _LETTERS_TO_TELL or sum(letter in "aeiou" for letter in small) > _LEAST_VOWELS * len(small)


def is_run_together(words: Sequence[Word]) -> bool:
    """Whether spaces were lost, as they are in tightly set type that has no space characters."""
    return any(_RUN_TOGETHER.search(word.text) for word in words)


def is_printed(word: Word, pixels: Pixels) -> bool:
    """Whether there is ink along the word; there is none for white text, or text that is covered or cropped away."""
    box = word.box
    if not Box(0, 0, pixels.shape[1], pixels.shape[0]).contains(*box.centre):
        return False
    inset = _INSET * box.height
    patch = pixels[
        max(0, int(box.top + inset)) : int(box.bottom - inset) + 1, max(0, int(box.left)) : int(box.right) + 1
    ]
    if not patch.size:
        return False
    needed = _INKED_WORD if sum(map(str.isalnum, word.text)) >= WORD_LETTERS else _INKED_SIGN
    return bool(np.mean(np.ptp(patch, axis=0) > LEAST_CONTRAST) > needed)
