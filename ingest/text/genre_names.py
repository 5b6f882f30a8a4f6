"""Which genre a title names, exactly or with a qualifier."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

Names = Mapping[str, Sequence[str]]
"""Each genre's printed names, by its id."""

_REMARK = re.compile(
    r"\(\s*(?:from|see|continued|cont)\b[^)]*\)?"
    r"|\b\d+\s*[x×]\s*\d+\b"
    r"|\b(?:\d|one|two|three)[ -]?(?:stars?\b|★)"
    r"|[({]\s*\d+\s*[-–~]\s*\d+\s*[)}]",
    re.IGNORECASE,
)
_FILLER = re.compile(
    "classic|classical|standard|regular|plain|puzzles?|the|daily|example|aka|or|level|"
    "very|easy|medium|moderate|intermediate|hard|tough|difficult|expert|beginner|small|large"
)
_OTHER_GENRES = re.compile(
    "aqre|battleships|binairo|bridges|castlewall|coral|countryroad|crossword|dominoes|fillomino|futoshiki|galaxies|"
    "hashi|hashiwokakero|heyawake|hidato|hitori|kakuro|kuromasu|kurodoko|kurotto|lits|masyu|minesweeper|nanro|"
    "nonogram|norinori|numberlink|nurikabe|nurimisaki|rippleeffect|shakashaka|shikaku|simpleloop|skyscrapers|snake|"
    "spiralgalaxies|statuepark|suguru|tents|thermometers|wordsearch|yinyang"
)
_LOOKALIKES = str.maketrans("l1|!05", "iiiios")


def match_genre(title: str, names: Names, forgiving: bool) -> tuple[str | None, str | None]:
    """The genre named exactly, and the genre named with a qualifier; one of them at most."""
    table = tuple((genre, name) for genre, printed in names.items() for name in printed)
    return _match(title, table, forgiving)


def is_other_genre(title: str) -> bool:
    """Whether a title is a well-known genre's name, and so a heading even where nothing else says so."""
    return bool(_OTHER_GENRES.fullmatch("".join(token for token in _tokens(title) if not _FILLER.fullmatch(token))))


@lru_cache(maxsize=4096)
def _match(title: str, table: tuple[tuple[str, str], ...], forgiving: bool) -> tuple[str | None, str | None]:
    tokens = _tokens(title)
    found = _longest_name(tokens, table, forgiving)
    if found is None:
        return None, None
    genre, rest = found
    # "Slitherlink (Fences)" names one genre twice.
    again = _longest_name(rest, [entry for entry in table if entry[0] == genre], forgiving)
    qualified = any(not _FILLER.fullmatch(token) for token in (rest if again is None else again[1]))
    return (None, genre) if qualified else (genre, None)


def _tokens(title: str) -> list[str]:
    return re.findall(r"[^\W_]+|\?", _REMARK.sub(" ", title).lower())


def _longest_name(tokens: list[str], table: Sequence[tuple[str, str]], forgiving: bool) -> tuple[str, list[str]] | None:
    """The genre whose name covers most of the tokens, and the tokens left over."""
    spans = [(start, end) for start in range(len(tokens)) for end in range(start + 1, min(start + 4, len(tokens)) + 1)]
    texts = [_fold("".join(tokens[start:end]), forgiving) for start, end in spans]
    matches = []
    for genre, name in table:
        wanted = _fold("".join(re.findall(r"[^\W_]+", name.lower())), forgiving)
        allowed = (len(wanted) >= 6) + (len(wanted) >= 11) if forgiving else 0
        for (start, end), text in zip(spans, texts, strict=True):
            if abs(len(text) - len(wanted)) <= allowed and (slips := Levenshtein.distance(text, wanted)) <= allowed:
                if slips and wanted.startswith(text):
                    continue  # "Pentomino" is no misreading of "Pentominous".
                matches.append((2 * slips - len(wanted), start, end, genre))
    if not matches:
        return None
    _, start, end, genre = min(matches)
    return genre, tokens[:start] + tokens[end:]


def _fold(text: str, forgiving: bool) -> str:
    return text.translate(_LOOKALIKES).replace("rn", "m") if forgiving else text
