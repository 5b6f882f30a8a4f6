"""What authors, text layers and OCR do to a sentence without changing its meaning."""

import re
from collections.abc import Sequence
from random import Random

_JOINTS = ("{}; {}.", "{}, and {}.", "{}, {}.", "{} ({}).", "{} and {}.", "{}. {}.", "{} {}.", "{}: {}.")
_OPENINGS = ("Rules: ", "Note: ", "Note that ", "• ", "- ", "2. ", "Also, ", "However, ", "Additionally, ", "Example ")
_ENDINGS = (" Example", " Solution", " Example Solution", " 1 2 3", " A B", " Page 4", " (see example)", " 20 points")
_ALIKE = (
    ("cell", "square", "field", "cell", "square"),
    ("grid", "diagram", "board", "grid"),
    ("must", "should", "has to"),
    ("indicate", "show", "give", "denote", "represent", "tell", "reveal"),
    ("each", "every"),
    ("cannot", "may not", "must not", "can not", "can't"),
    ("grey", "gray"),
    ("neighbour", "neighbor"),
    ("colour", "color"),
    ("centre", "center"),
)
_OCR_SLIPS = (
    ("m", "rn"),
    ("l", "1"),
    ("l", "i"),
    ("e", "c"),
    ("o", "0"),
    (" ", ""),
    ("fi", ""),
    ("i", "l"),
    ("t", "f"),
)


def joined(sentences: Sequence[str], rng: Random) -> str:
    """One sentence, or two run together in either order."""
    if len(sentences) == 1:
        return sentences[0]
    return rng.choice(_JOINTS).format(*(sentence.rstrip(".") for sentence in rng.sample(sentences, 2)))


def roughened(sentence: str, rng: Random, may_cut: bool) -> str:
    """`may_cut` is for a true sentence: the rest of a false one may be true."""
    for words in _ALIKE:
        if rng.random() < 0.2:
            sentence = re.sub(rf"\b(?:{'|'.join(words)})(?=s?\b)", rng.choice(words), sentence)
    if rng.random() < 0.08:
        sentence = re.sub(r"\b(?:the|an?) ", lambda article: article[0] * (rng.random() < 0.5), sentence)
    for _ in range(rng.randint(1, 3) * (rng.random() < 0.15)):
        right, wrong = rng.choice(_OCR_SLIPS)
        start = rng.randrange(len(sentence) + 1)
        sentence = sentence[:start] + sentence[start:].replace(right, wrong, 1)
    if may_cut and rng.random() < 0.04:
        cut = rng.randint(1, 1 + len(sentence) // 4)
        sentence = rng.choice((sentence[cut:], sentence[:-cut]))
    forms = (rng.choice(_OPENINGS) + sentence, sentence + rng.choice(_ENDINGS), f"({sentence})", sentence.rstrip("."))
    return rng.choice(forms) if rng.random() < 0.2 else sentence
