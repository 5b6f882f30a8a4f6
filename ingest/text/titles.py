"""Takes the text of a heading or caption apart: numbers, title, author and points."""

import re
from dataclasses import dataclass

_NUMBER = r"(?:(?:[A-Z]|Ex)\.?)?\d{1,4}(?:\.\d{1,3}){0,2}[a-dA-C]?"
_LETTERING = r"(?:[IVX]{1,4}|[A-Z])(?=[.)] )"
_NUMBERS = rf"{_NUMBER}(?:(?:[.)]?(?:\s?[-–—]{{1,2}}\s?|\s(?:to|and)\s|,\s?|\s?[&+]\s?)|\s(?=\S+:)){_NUMBER})*"
_LEADING = re.compile(
    rf"(?P<word>(?i:puzzles?|problem|task|example|no\.?)\s*#?|#)?\s*(?!0\s?[-–])(?P<label>{_NUMBERS}|{_LETTERING})(?!\s?[x×]\s?\d)"
    r"(?:\s*[.,):]+\s*[-–—]*|\s*[-–—]+\s|\s|$)\s*"
)
_TRAILING = re.compile(rf"(?:\s*(?:#|№|\b(?i:no\.?|nr\.?))\s*|\s+)(?!0-)(?P<label>{_NUMBERS})[\s.,:;'‘’`_|–—-]*$")
_SCORES = r"\d{1,4}(?:\s*(?:pts\.?|points)?\s*(?:[+,/&]|and)\s*\d{1,4})*"
_POINTS = re.compile(
    rf"[(\[{{]?\s*(?<![\d.x×])(?:\d+\s?[x×]\s?)?(?P<scores>{_SCORES})\s*(?:p\W{{0,2}}[o0][il1]nts?|pts?|(?<=\d)p|punkte?|punt[io]s?)\b"
    r"\.?(?:\s+each)?\s*[)\]}}]?"
    rf"|[(\[{{]?\b(?:points?|pts|score|value)\s?[:;=]\s*(?P<after>{_SCORES})\s*[)\]}}]?"
    rf"|[(\[{{](?P<bare>{_SCORES})[)\]}}]\s*$"
    r"|[(\[{][^()\[\]]{0,12}\bpoints?\s*[)\]}]",
    re.IGNORECASE,
)
# OCR often gets one of the two brackets wrong, or loses it.
_AUTHOR = re.compile(
    r"\[(?P<a>[^\[\]]*)\]|\[(?P<b>[^\[\]]*)$|[({|](?P<c>[^\[\](){]*)\]|"
    r"\(?\b(?:[Bb]y|[Aa]uthors?:)\s+(?P<by>[A-Z][^\s].+)$"
)
_SIZE = re.compile(r"\d\s?[x×]\s?\d+$|[a-z], \D+ (?:19|20)\d\d$")  # Or a place and year.
_VARIANT_WORD = re.compile(
    r"(?i)\b(?:borders?|coded|diagonal|double|hex\w*|irregular|liar|line|loop|regions?|toroidal|transparent|variant)\b"
)
_MISREAD_NUMBER = re.compile(r"^([A-H]?)([\dlIi|][\dlIO.,-]{0,6}[.,)])(?= )")
_LOST_NUMBER = re.compile(r"^[A-H\d]\d?[SZGB$§]\d?[.,)] ")  # An S may have been a 5 or an 8.
_DUST = re.compile(r"^(?:[^\w#(\[]|_)+|(?<=[\d.)] )[‘'`_](?=[A-Z][^’']*$)|^[a-z] (?=[A-Z\d])|(?<=[)\]]) ?[^\s()\[\]]$")
_DIGITS = str.maketrans("lIi|O", "11110")
_MOST_IN_A_RANGE = 30


@dataclass(frozen=True)
class Title:
    name: str
    label: str | None = None
    points: tuple[int, ...] = ()
    author: str | None = None
    leads_with_number: bool = False

    @property
    def numbers(self) -> tuple[str, ...]:
        """Ranges spelled out: "2.1-3" is 2.1, 2.2 and 2.3."""
        parts = re.split(r"[.)]?\s*(?:[,&+]|and)\s*", self.label) if self.label else []
        return tuple(number for part in parts for number in _spell_out(part))


def parse_title(text: str, is_ocr: bool = False) -> Title:
    text = " ".join(text.split())
    if is_ocr:
        text = _MISREAD_NUMBER.sub(lambda number: number[1] + number[2].translate(_DIGITS), _DUST.sub("", text))
        text = _LOST_NUMBER.sub("", text)
    points: tuple[int, ...] = ()
    label = author = None
    leading = _LEADING.match(text)
    if leading and not (_POINTS.match(text) and not leading["word"]):
        label, text = leading["label"], text[leading.end() :]
    if scored := _POINTS.search(text):
        points = tuple(
            int(score) for score in re.findall(r"\d+", scored["scores"] or scored["after"] or scored["bare"] or "")
        )
        text = f"{text[: scored.start()]} {text[scored.end() :]}".strip()
    for credited in reversed(list(_AUTHOR.finditer(text))):
        credit = credited[credited.lastgroup or 0].strip(" )}|")
        if credited.lastgroup == "by" or _is_person(credit, scored=scored is not None):
            author, text = credit or None, f"{text[: credited.start()]} {text[credited.end() :]}".strip()
            break
    # A bare "3 Words" is as likely a round, a date or a count.
    leads_with_number = label is not None and leading is not None and not leading[0].strip().isdigit()
    if label is None and (trailing := _TRAILING.search(text)) and not _SIZE.search(text):
        label, text = trailing["label"], text[: trailing.start()]
    return Title(" ".join(text.split()).strip(" -–—:|_•"), label, points, author, leads_with_number)


def without_points(rules: str) -> tuple[tuple[int, ...], str]:
    """Splits off points, such as "20 points", that have run into the start or end of the rules: (points, the rest)."""
    for found in _POINTS.finditer(rules):
        before, after = rules[: found.start()].strip(), rules[found.end() :].strip()
        if found["scores"] and (re.match("[A-Z]", after) if not before else before.endswith(".") and not after):
            return parse_title(found[0]).points, before or after
    return (), rules


def _is_person(credit: str, scored: bool) -> bool:
    """Whether text in square brackets is an author, rather than a variant's name as in "Tapa [Line]".

    A single word is an author only if the title has points too.
    """
    return (len(credit.split()) > 1 or scored or credit == "Author") and not _VARIANT_WORD.search(credit)


def _spell_out(part: str) -> list[str]:
    ends = re.split(r"[.)]?\s*(?:[-–—]+|to)\s*", part)
    first, last = (re.fullmatch(r"(.*?)(\d+)", end) for end in (ends[0], ends[-1]))
    if len(ends) == 2 and first and last and last[1] in ("", first[1]):
        start, stop = int(first[2]), int(last[2])
        if 0 < stop - start < _MOST_IN_A_RANGE:
            return [f"{first[1]}{number}" for number in range(start, stop + 1)]
    return ends
