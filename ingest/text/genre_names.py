"""Which genres a title names, and what else it says."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from puzzlelens.ingest.tolerances import TITLE_WORDS

Names = Mapping[str, Sequence[str]]
"""Each built-in genre's printed names, by its id.

The mapping may also have an `own_title` attribute, an `OwnTitle` that finds a user's genres.
"""
OwnTitle = Callable[[str], tuple[str | None, str] | None]
"""Matches a whole text as a genre's name, and gives the genre and its modifiers' words, or None for no match.

The genre is None if it is a built-in one rather than a user's.
"""

_MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_REMARK = re.compile(
    r"\(\s*(?:from|see|continued|cont|by|a\.?k\.?a|also|or)\b[^)]*\)?"
    r"|\b\d+\s*[x×]\s*\d+\b|\B×\s*\d+|\bx\d+\b|\b\d+\s*[x×](?!\w)"
    r"|\b(?:\d|one|two|three)[ -]?(?:stars?\b|★)"
    r"|[({]\s*\d+\s*[-–~]\s*\d+\s*[)}]"
    r"|\b(?:round|part|set|book|volume|vol|level|day|week|grid|no|nr|number|page)\b\W*(?:\d+|[ivx]+\b|[a-h]\b)"
    rf"|\b(?:{_MONTH}|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
    r"|\b\d+ ?min(?:utes|s)?\b|\b\d+(?:st|nd|rd|th)\b|\bof the (?:day|week|month)",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"classics?|classical|standard|regular|plain|normal|usual|ordinary|original|basic|puzzles?|the|an?|aka|or|"
    r"daily|weekly|todays?|s|"
    r"example|practice|bonus|final|level|difficulty|very|easy|simple|gentle|mild|medium|moderate|intermediate|hard|"
    r"harder|tough|tricky|difficult|challenging|fiendish|diabolical|evil|extreme|advanced|expert|beginner|novice|"
    r"mini|small|little|large|big|giant|\d+[a-d]?|i{1,3}|iv"
)
_PLACE_AND_YEAR = re.compile(r"(?:[^\W\d]+\W+){1,3}(?:19|20)\d\d\b")
_SET_OFF = re.compile(r"\s[-–—|/]+\s|[–—]|:\s|,\s|[\"“”]|[({](?=[A-Z][a-z]+ [A-Z])")
_LOOKALIKES = str.maketrans("l1|!05", "iiiios")
_LETTERS_A_SLIP = 6  # A name may have one wrong letter for each this many, and two at most.
_SLIP_COST = 3  # In ranking matches, each wrong letter costs this many letters of a name's length.


@dataclass(frozen=True)
class Naming:
    """The genre that a title names, and what else the title says."""

    genre: str
    others: tuple[str, ...] = ()
    """The title's other words, without numbers, sizes, dates and grades."""
    is_set_off: bool = False
    """Whether those words are set apart: by a dash or colon, or by being a place and year, or a name in brackets."""
    is_misspelt: bool = False
    """Whether the name is only nearly matched. It may be another word: "Scramble" is one letter from "Scrabble"."""

    @property
    def is_plain(self) -> bool:
        """Whether the name is spelt rightly, and any other words are set apart from it."""
        return not self.is_misspelt and (not self.others or self.is_set_off)


def name_in(title: str, names: Names, is_ocr: bool = False) -> Naming | None:
    """The genre whose name covers most of a title. In OCR, letters that look alike count as the same."""
    if (own_title := getattr(names, "own_title", None)) and (naming := _own_naming(title, own_title)):
        return naming
    return _name_in(title, tuple((genre, name) for genre, printed in names.items() for name in printed), is_ocr)


def without_remarks(title: str) -> str:
    """The title without its size, date, round and the like."""
    return _REMARK.sub(" ", title)


def telling_words(title: str) -> list[str]:
    """The title's words in small letters, without numbers, sizes, dates and grades."""
    return _telling(_tokens(title))


def _own_naming(title: str, own_title: OwnTitle) -> Naming | None:
    """The user's genre that a title names, if any.

    The name must be the whole title, except for a number, size or grade after it, so that it takes no other's heading.
    """
    for words in (title.split(), without_remarks(title).split()):
        for end in range(len(words), 0, -1):
            if not telling_words(" ".join(words[end:])) and (found := own_title(" ".join(words[:end]))):
                return Naming(found[0], tuple(found[1].split()), is_set_off=True) if found[0] else None
    return None


@lru_cache(maxsize=4096)
def _name_in(title: str, table: tuple[tuple[str, str], ...], is_ocr: bool) -> Naming | None:
    found = _longest_name(_tokens(title), _spellings(table, is_ocr), is_ocr)
    if found is None:
        return None
    genre, rest, slips = found
    own = _spellings(tuple(entry for entry in table if entry[0] == genre), is_ocr)
    # "Slitherlink (Fences)" names one genre twice.
    again = _longest_name(rest, own, is_ocr)
    others = _telling(rest if again is None else again[1])
    parts = [_longest_name(_tokens(part), own, is_ocr) for part in _SET_OFF.split(title)]
    stands_alone = any(part is not None and not _telling(part[1]) for part in parts)
    dated = _PLACE_AND_YEAR.search(title)
    is_place = dated is not None and set(others) <= set(_tokens(dated[0]))
    return Naming(genre, tuple(others), bool(others) and (stands_alone or is_place), slips > 0)


def _tokens(title: str) -> list[str]:
    return re.findall(r"[^\W_]+|[?<>]", without_remarks(title).lower())


def _telling(tokens: Sequence[str]) -> list[str]:
    return [token for token in tokens if not _FILLER.fullmatch(token)]


@lru_cache(maxsize=256)
def _spellings(table: tuple[tuple[str, str], ...], is_ocr: bool) -> dict[str, str]:
    return {_fold("".join(re.findall(r"[^\W_]+|[<>]", name.lower())), is_ocr): genre for genre, name in table[::-1]}


def _longest_name(tokens: list[str], spellings: Mapping[str, str], is_ocr: bool) -> tuple[str, list[str], int] | None:
    """Finds the longest genre name. Gives the genre, the tokens left over, and how many letters are misspelt."""
    matches = []
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + TITLE_WORDS, len(tokens)) + 1):
            text = _fold("".join(tokens[start:end]), is_ocr)
            near = process.extractOne(text, spellings.keys(), scorer=OSA.distance, score_cutoff=2)
            if near and (slips := int(near[1])) <= len(near[0]) // _LETTERS_A_SLIP:
                matches.append((_SLIP_COST * slips - len(near[0]), slips, start, end, spellings[near[0]]))
    if not matches:
        return None
    _, slips, start, end, genre = min(matches)
    return genre, tokens[:start] + tokens[end:], slips


def _fold(text: str, is_ocr: bool) -> str:
    return text.translate(_LOOKALIKES).replace("rn", "m").replace("in", "m").replace("vv", "w") if is_ocr else text
