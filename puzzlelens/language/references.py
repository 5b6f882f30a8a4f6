"""Finds what a text refers to by name: genres, and puzzles other than the example."""

import re

from puzzlelens.ingest.text.genre_names import name_in
from puzzlelens.solve.puzzles.catalogue import built_in, catalogue

_REFERENCE = re.compile(
    r"(?:standard|classic(?:al)?|regular|normal|usual|ordinary|apply|follow|use)\s+(?P<a>[^.,;]{3,30}?)\s+rules"
    r"|(?:^|\. )(?P<b>[^.,;]{3,30}?)\s+rules\s+(?:apply|hold)"
    r"|rules\s+(?:are\s+(?:those|the same)\s+)?(?:of|for|as in|as for)\s+(?P<c>[^.,;]{3,30}?)(?:\s+apply|[.,;])"
    r"|(?:this is|solve|known as|called|variant of|variation o[fn])\s+(?:(?:it|this|as|like|just)\s+)*"
    r"(?P<d>[^.,;]{3,30}?)"
    r"(?:\s+(?:with|in|where|on|but|under)\b|[.,;)])",
    re.IGNORECASE,
)
_ALL_PUZZLES = re.compile(r"(?i)\b(?:all|each|every)(?: of the| the)? (?:puzzle|grid)s?\b|\bthis (?:round|part|test)")
_OTHER_PUZZLES = re.compile(
    r"\b(?:competition|contest|actual|real|main|second|third|last|final|larger?|bigger) (?:puzzle|grid|diagram)"
    r"|\b(?:not|unlike|except)\b[^.]*\b(?:example|sample)|\b(?:example|sample)\b[^.]*\b(?:not|no|lacks)\b",
    re.IGNORECASE,
)


def genre_referred_to(rules: str) -> str | None:
    """The genre whose rules the text refers to, as in "Standard Tapa rules apply"."""
    for reference in _REFERENCE.finditer(rules):
        naming = name_in(reference[reference.lastgroup or 0], built_in().names)
        if naming and not naming.others and not naming.is_misspelt:
            return naming.genre
    return None


def genres_named(text: str) -> set[str]:
    """The genres that a text names, and the user's genres based on them. Case matters, as many names are plain words.

    Empty if only a user's genres are named, or the text would stop holding for all the others.
    """
    named = {x for x, kind in catalogue().items() if re.search(rf"\b(?:{'|'.join(map(re.escape, kind.names))})", text)}
    derived = {genre for genre, makeup in catalogue().own.items() if makeup.base in named}
    return named | derived if named & built_in().keys() else set()


def is_about_all_puzzles(text: str) -> bool:
    return bool(_ALL_PUZZLES.search(text))


def is_beyond_the_example(sentence: str) -> bool:
    """Whether it speaks of other puzzles, so that the example's solution can't clear it."""
    return bool(_OTHER_PUZZLES.search(sentence))
