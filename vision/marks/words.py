"""The glyph net's second opinion on a word that OCR read: one wrong letter can still give a unique solution."""

import re

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels, Word
from puzzlelens.vision.alphabet import LETTERS
from puzzlelens.vision.marks.glyphs import detect_glyphs, spellings
from puzzlelens.vision.nets import Odds

TYPE_HEIGHT = 30
OCR_WEIGHT = 0.2  # Of OCR's word, against the glyph net's whole vote.
MARGIN, SHORTEST_LETTER = 0.7, 0.4  # Heights of the word.


def word_odds(pixels: Pixels, word: Word) -> Odds:
    text, box = word.text.upper(), word.box
    if word.confidence >= 1 or text.isdigit():
        return {text: 1.0}
    margin, scale = MARGIN * box.height, TYPE_HEIGHT / box.height
    left, top = max(0, int(box.left - margin)), max(0, int(box.top - margin))
    patch = pixels[top : int(box.bottom + margin), left : int(box.right + margin)]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    found = detect_glyphs(np.asarray(cv2.resize(patch, None, fx=scale, fy=scale, interpolation=method), np.uint8))
    placed = sorted((glyph.placed(1 / scale, 1 / scale, left, top) for glyph in found), key=lambda glyph: glyph.x)
    letters = [
        glyph for glyph in placed if box.contains(glyph.x, glyph.y) and glyph.height > SHORTEST_LETTER * box.height
    ]
    spelt, odds = max(spellings(letters, LETTERS).items(), key=lambda spelling: spelling[1])
    # The net has learnt to pass over a bare I or L, which in a grid is its lines.
    agree = re.fullmatch(re.escape(text.replace("I", "")).replace("L", "L?"), spelt.replace("I", ""))
    return (
        {text: 1.0} if agree or abs(len(spelt) - len(text)) > 1 else {text: OCR_WEIGHT * word.confidence, spelt: odds}
    )
