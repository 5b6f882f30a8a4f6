"""Boils an Answer paragraph down to a string of plain words, mending what OCR garbled.

Synonyms become one word, and words that carry nothing are dropped. A symbol becomes "@X", a longer number "num", and
an unknown word "?", which no phrase accepts.
"""

import re
import unicodedata

from rapidfuzz.distance import Levenshtein

_FILLER = """
    a an the its their it they them this that these those which who is are be was were been being has have had did do
    does please your you of in into on at by along within there any only just single when where so also here
    appears appear appearing occurs stands lies lie located found contains contain containing belongs belong belonging
    occupied part makes make goes go going passes pass through pointing points entering following according
    horizontal horizontally consecutive contiguous continuous connected unbroken order respectively both
    string key to
"""
_SYNONYMS = {
    "enter": "write list give type submit record report use using put reading read describe mark",
    "each": "every all",
    "marked": "designated indicated arrowed highlighted specified",
    "row": "rows",
    "column": "columns",
    "cell": "cells square squares space spaces",
    "contents": "content",
    "length": "lengths size sizes width widths",
    "area": "areas",
    "run": "runs segment segments stretch stretches block blocks sequence sequences section sections",
    "group": "groups",
    "longest": "largest biggest",
    "first": "leftmost",
    "last": "final unit units ones rightmost",
    "digit": "digits",
    "number": "numbers value values",
    "letter": "letters",
    "symbol": "symbols character characters pole poles sign signs",
    "dot": "dots dotted circle circles circled",
    "ignore": "ignoring skip skipping omit omitting excluding disregard",
    "including": "include",
    "not": "no non without none",
    "other": "otherwise else remaining",
    "for": "represents represent denotes denote means indicates indicate",
    "may": "can",
    "distinct": "different consistent",
    "separate": "separated separating",
    "comma": "commas",
    "given": "givens supplied prefilled",
    "placed": "place added add inserted wrote",
    "weight": "weights",
    "item": "items",
    "position": "positions",
    "colour": "colours color colors",
    "pentomino": "pentominoes pentominos",
    "shaded": "blackened black painted",
    "unshaded": "white",
    "grey": "gray",
    "clue": "clues",
    "empty": "blank blanks unused",
    "inside": "interior",
    "outside": "exterior",
    "wall": "walls",
    "loop": "path fence",
    "turn": "turns turning corner corners bend bends",
    "straight": "orthogonal orthogonally",
    "diagonal": "diagonally",
    "arrow": "arrows",
    "star": "stars",
    "bulb": "bulbs lightbulb lightbulbs lamp lamps",
    "plus": "positive",
    "minus": "negative",
    "answer": "answers",
    "code": "codes",
}
_THEMSELVES = """
    and or if as with from left right top bottom eg count multi alternatively attached vertical secret hidden region
    grid cave tapa light angle neutral two
"""
# A slip away from a word above, but no slip.
_STRANGERS = "least most east past start than once shared shaped shape shapes cage cages lower unlit night back"

_PLAIN = (
    dict.fromkeys(_FILLER.split(), "")
    | dict.fromkeys(_STRANGERS.split(), "?")
    | {word: word for word in _THEMSELVES.split()}
    | {word: plain for plain, words in _SYNONYMS.items() for word in (plain, *words.split())}
)

_QUOTE = "['\"`´‘’‚‛“”„«»‹›′″]"
_TOKEN = re.compile(
    rf"{_QUOTE}+(?P<quoted>[^\s\w]){_QUOTE}+"
    rf"|{_QUOTE}+ ?(?P<twin>[Oo0]{{2}}|[Xx]{{2}}|[Cc]{{2}}|[aA]) ?{_QUOTE}+"
    rf"|(?<![\w)])(?P<bare>[-+*#/|A])(?={_QUOTE}* ?(?:for|if)\b)"
    r"|(?P<word>[\w|]+)"
)
_REWRITES = [
    (r"[‐‑‒–—−]", "-"),
    (r"×", "X"),
    (r"(?<=[a-z])-\s*\n\s*(?=[a-z])", ""),
    (r"\s+", " "),
    (rf"(?<=[a-z]{{2}}){_QUOTE}s\b|\(s\)", ""),
    (r"(?i)\be[.,] ?g\b|\bfor (?:example|instance)\b", " eg "),
    (r"(?i)\b(?:two|2|double|multi)[- ]?(?=digit)", " multi "),
    (r"(?i)\bnumbers of(?= (?:the|each) (?:\w+ )?rows?\b)", " digits "),
    (r"(?i)(?<!column )\bnumbers? of\b(?! the (?:first |leftmost )?column)", " count "),
    (r"(?i)\bleft-most\b", "leftmost"),
    (r"=", " for "),
]


def plain_words(paragraph: str) -> str:
    """Each word is followed by one space."""
    text = unicodedata.normalize("NFKC", paragraph.replace("´", "'"))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    words = []
    for token in _TOKEN.finditer(text):
        word = token[token.lastgroup or 0]
        if token.lastgroup != "word" or (len(word) == 1 and word not in "aA"):
            words.append(f"@{word[0]}")
        else:
            words += ["num"] if word.isdigit() else _mended(word.lower()).split()
    return "".join(f"{word} " for word in words)


def _outline(word: str) -> str:
    """The same for words that OCR confuses."""
    return word.replace("rn", "m").translate(str.maketrans("01|i5", "ollls"))


_BY_OUTLINE = {_outline(word): plain for word, plain in _PLAIN.items()}


def _mended(word: str) -> str:
    if word in _PLAIN:
        return _PLAIN[word]
    if (outline := _outline(word)) in _BY_OUTLINE:
        return _BY_OUTLINE[outline]
    for cut in range(1, len(word) - 1):
        if word[:cut] in _PLAIN and word[cut:] in _PLAIN and word[:cut] not in ("in", "un"):
            return f"{_PLAIN[word[:cut]]} {_PLAIN[word[cut:]]}"
    # Never two letters longer or shorter: that is how "un" turns a word round.
    for slips, shortest in ((1, 4), (2, 8)):
        near = {
            plain
            for known, plain in _BY_OUTLINE.items()
            if len(known) >= shortest
            and abs(len(known) - len(outline)) <= 1
            and Levenshtein.distance(known, outline, score_cutoff=slips) <= slips
        }
        if near:
            return near.pop() if len(near) == 1 else "?"
    return "?"
