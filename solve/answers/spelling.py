"""Splits an Answer paragraph into words, symbols and marks, and mends the words that OCR garbled.

A symbol becomes "@X" ("@?" if illegible), a longer number "#10", an ordinal "^2", and a word that is not known "?".
"""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from puzzlelens.solve.answers.lexicon import LISTED, NOTIONS, VETO

_QUOTE = "['\"`´‘’‚‛“”„«»‹›′″]"
_SYMBOL = rf"(?<![^ ,(])(?-i:[A-Z0-9])|{_QUOTE}\S{_QUOTE}"
_CONNECTIVE = r"(?:for|if|when|where|in place|=)(?!\w)"
_TOKEN = re.compile(
    rf"{_QUOTE}+(?![%¥&§€£®©°?])(?P<quoted>[^\s\w]|_){_QUOTE}+"
    rf"|{_QUOTE}+ ?(?P<twin>[Oo0]{{2}}|[Xx]{{2}}|[Cc]{{2}}|[aA]) ?{_QUOTE}+"
    rf"|(?P<junk>{_QUOTE}?[%¥&§€£®©°?]{_QUOTE}?|{_QUOTE}(?: ?|\w\w){_QUOTE})(?= ?(?:for|if)\b)"
    rf"|(?<![\w)])(?P<bare>[-/|_.](?={_QUOTE}* {_CONNECTIVE})|[+*#\\]|(?<=[(/])-|(?<=[rd,] )-(?=[ ),.])"
    r"|(?<=for )[-/](?!\w)|(?<=using )/|(?<=\()/)"
    r"|(?P<ordinal>\d+)(?:st|nd|rd|th)\b|(?P<word>(?:[^\W_]|\|)+)"
    r"|(?P<mark>[.,;:()=?!/]|(?<![,+])(?<!for) - (?!for |if |when |where ))"
)
_TIDYING = [
    (r"[‐‑‒–—−]", "-"),
    (r"×", "X"),
    (r"->|→", "="),
    (r"(?<=\w) & (?!for\b|if\b)", " and "),
    (r"(?<= )(is|are|as|with|use|write|enter) ([-.])(?= ?[.,;]| and )", r"\1 '\2'"),
    (
        r"(?<!\w)((?-i:[A-Z0-9])s?) \((?!count|from|read)((?-i:[a-z]{3}[a-z ]*))\)(?<!right\))(?<!bottom\))(?<!only\))",
        r"\1 for \2",
    ),
    (r"(?<=\+ )(and|or|/) -(?!\w)", r"\1 '-'"),
    (r"(?<=[a-z])-\s*\n\s*(?=[a-z])", ""),
    (rf"{_QUOTE}+(\w){_QUOTE}+", r"'\1'"),
    (rf"{_QUOTE}\S{_QUOTE}(?=[a-z]{{2}})|(?<=[a-z]{{2}}){_QUOTE}\S{_QUOTE}", r" \g<0> "),
    (r"\s+", " "),
    (rf"(?<=[a-z]{{2}}){_QUOTE}(?:s|d|ve|ll|re)\b|\(s\)|(?<=\b\d){_QUOTE}?s\b", ""),
    (rf"\b(?:ca|wo)n{_QUOTE}t\b|n{_QUOTE}t\b", " not"),
    (rf"(?<=[a-z])(?:{_QUOTE}|\*)(?=(?-i:[a-z]))|(?<=\bof){_QUOTE}|(?<=\bfor):", ""),
    (r"\be[.,] ?g\b[.,]*|\bz\. ?B\.", " eg "),
    (r"\bi[.,] ?e\b[.,]*", " ie "),
    (r"\b(?-i:f)[ir-]{1,3}om\b", "from"),
    (r"\bfora\b", "for a"),
    (r"(?<=[a-z]{2})\. ?(?=(?-i:[a-z]{2}))", " "),
    (r"\(([a-z]{2,})\)", r" \1 "),
    (r"\b(left|right|top|bottom|upper)-most\b", r"\1most"),
    (r"\b(?-i:([OX])s)\b", r"\1"),
    (r"(?<=\b[0X]), (?=if\b)", " "),
    (r"#(?= of\b)", "number"),
    (r"(?<=[.!] )([\w ]+)\? (?:then )?(?=(?:just )?(?:write|enter|put|use|type) )", r"if \1, "),
    (r"\bun(?=numbered)", "not "),
    (r"\b(?!regard|un|meaning|never)([a-z]{3,}?)(?:-free|less)\b", r"no \1"),
    (r"\b(\d+) ?- ?(\d+)\b", r"\1 to \2"),
    (r"(?:(?<=ed )|(?<=each ))(?:(?:[tfn]|rr|[1i]-)?ow|r[ace0]w)(?=s?\b)", "row"),
    (
        rf"({_SYMBOL})(?: -(?= the (?:loop|cell|line|path) )|(?: -|:)(?! (?:enter|for|the)\b)) ",
        r"\1 = ",
    ),
    (r"(?-i:(?:^|(?<=[.?!:] ))A(?= [a-z]))(?! (?:for|if|when|where|means|is)\b)", "a"),
]
_LONGEST = max(map(len, NOTIONS))
_MARKS = {".": ".", "?": ".", "!": ".", "=": "=", "(": "(", ")": ")", "/": "or", ";": ";", " - ": ";"}


def spelt_words(paragraph: str, own_words: Container[str], by_ocr: bool) -> list[str]:
    """The paragraph's words, symbols and marks. `own_words` count as known. Typos are mended only if `by_ocr`."""
    text = unicodedata.normalize("NFKC", paragraph.replace("´", "'"))
    text = re.sub(r"([a-z]+)- ([a-z]+)", lambda m: m[1] + m[2] if m[1] + m[2] in NOTIONS else m[0], text)
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    words = []
    for token in _TOKEN.finditer(text):
        kind, word = token.lastgroup, token[token.lastgroup or 0]
        if kind == "mark":
            words.append(_MARKS.get(word, ","))
        elif kind == "ordinal":
            words.append(f"^{word}")
        elif kind != "word" or (len(word) == 1 and word != "a"):
            words.append("@?" if kind == "junk" else f"@{word[0]}")
        elif re.fullmatch(r"\d[\dO]+", word):
            words.append(f"#{word.replace('O', '0')}")
        else:
            words += [word.lower()] if word.lower() in own_words else _mended(word.lower(), by_ocr)
    return words


def _outline(word: str) -> str:
    """The word with the letters that OCR confuses, such as "rn" and "m", mapped to one."""
    return word.replace("rn", "m").replace("vv", "w").translate(str.maketrans("01|i5cq", "olllseg"))


@cache
def _by_outline() -> dict[str, str]:
    return {_outline(word): word for word in (*NOTIONS, *LISTED)}


def _mended(word: str, by_ocr: bool) -> list[str]:
    if word in NOTIONS:
        return [word]
    if word.startswith("un") and word[2:] in NOTIONS:
        return [VETO]
    if not by_ocr:
        return ["?"]
    if (outline := _outline(word)) in _by_outline():
        return [_by_outline()[outline]]
    return _run_together(word) or [_nearest(outline)]


def _nearest(outline: str) -> str:
    """The known word that is a typo or two away, or "?" if there is none or they differ in meaning.

    It is never two letters longer or shorter, since "un" would reverse the meaning.
    """
    found = process.extract(outline, list(_by_outline()), scorer=Levenshtein.distance, score_cutoff=2, limit=None)
    for slips, shortest in ((1, 5), (2, 8)):
        near = [
            _by_outline()[known]
            for known, distance, _ in found
            if distance <= slips and len(known) >= shortest and abs(len(known) - len(outline)) <= 1
        ]
        if near:
            return near[0] if len({NOTIONS[word] for word in near}) == 1 else "?"
    return "?"


def _run_together(text: str) -> list[str] | None:
    """Splits run-together text into the fewest known words. None if it takes many, as short ones spell anything."""
    spelled: dict[int, list[str]] = {0: []}
    for end in range(1, len(text) + 1):
        starts = (start for start in range(max(0, end - _LONGEST), end) if start in spelled)
        if ways := [[*spelled[start], text[start:end]] for start in starts if text[start:end] in NOTIONS]:
            spelled[end] = min(ways, key=len)
    parts = spelled.get(len(text))
    return parts if parts and parts[0] != "in" and "i" not in parts and len(parts) <= max(2, len(text) / 3) else None
