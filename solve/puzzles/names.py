"""Names that join a genre's with those of its constraints and modifiers: "Irregular Killer Sudoku", "Coded Tapa"."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from puzzlelens.solve.files.fields import plain
from puzzlelens.solve.layers import Outside
from puzzlelens.solve.modifiers import offered_to
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle

_LONGEST_NAME, _LONGEST_TITLE = 5, 20
"""In words."""
_JOINING = ("with", "plus")
_SIGNS = str.maketrans({"<": " greater ", ">": " than "})


class NamePart(NamedTuple):
    key: str
    constraint: type[Constraint]
    values: Mapping[str, object]
    """The values that the name implies for the constraint's parameters, by field."""
    stands_alone: bool
    """Whether it names a puzzle even without the genre's name, as "Killer" does and "Even" does not."""


class Name(NamedTuple):
    parts: tuple[NamePart, ...]
    has_genre: bool
    rest: tuple[str, ...]
    """The words that name neither the genre nor a constraint."""


def name_key(name: str) -> str:
    return "".join(_words(name))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text).casefold().translate(_SIGNS))


@cache
def _parts(kind: type[Puzzle]) -> dict[str, NamePart]:
    parts = {}
    for constraint in kind.constraint_kinds:
        for name in (constraint.name, *constraint.names):
            key = name_key(name).replace(name_key(kind.names[0]), "")
            alone = any(name_key(other) == key for other in constraint.names)
            parts[key] = NamePart(key, constraint, constraint.implied.get(name, {}), alone)
    return parts


def split_name(kind: type[Puzzle], text: str) -> Name:
    """Splits a title into the genre's name, its constraints and other words.

    The longest match wins, so "Little Killer" is not read as "Killer".
    """
    known, own = _parts(kind), name_key(kind.names[0])
    words = [word for joined in _words(text) for word in re.split(f"({own})", joined) if word]
    has_genre, words = own in words, [word for word in words if word != own]
    found, rest = _longest_first(words, known)
    return Name(tuple(known[key] for key in found), has_genre, tuple(rest))


class Twists(NamedTuple):
    """The modifiers that the words beside a genre's name ask for, and the words that are left."""

    modifiers: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    """The modifiers that are named by an ambiguous word. See `Modifier.hints`."""
    rest: tuple[str, ...] = ()


def twists_named(kind: type[Puzzle], text: str) -> Twists:
    offered = offered_to(kind) if text.strip() else {}
    known = {name_key(x): name for name, each in offered.items() for x in (name, *each.aliases, *each.hints)}
    found, rest = _longest_first(_words(text), known)
    hints = {name_key(hint) for each in offered.values() for hint in each.hints}
    return Twists(
        tuple(dict.fromkeys(known[key] for key in found)),
        tuple(known[key] for key in found if key in hints),
        tuple(word for word in rest if not (found and word in _JOINING)),
    )


def _longest_first(words: list[str], known: Container[str]) -> tuple[list[str], list[str]]:
    """The known names among some words, as keys, and the words that are left."""
    found, rest, start = [], [], 0
    while start < len(words):
        ends = range(min(start + _LONGEST_NAME, len(words)), start, -1)
        if end := next((end for end in ends if "".join(words[start:end]) in known), 0):
            found.append("".join(words[start:end]))
        elif words[start] != "and":
            rest.append(words[start])
        start = end or start + 1
    return found, rest


def splits(text: str) -> Iterator[tuple[str, str]]:
    """Yields each run of the text's words as a name key, the longest first, with the remaining words."""
    words = _words(text)
    for length in range(min(len(words), _LONGEST_NAME) * (len(words) <= _LONGEST_TITLE), 0, -1):
        for start in range(len(words) - length, -1, -1):
            yield "".join(words[start : start + length]), " ".join(words[:start] + words[start + length :])


def with_named(data: Mapping[str, object], parts: Iterable[NamePart]) -> dict[str, object]:
    """Adds to a puzzle file's fields what the constraints in its genre's name imply.

    Their flags are set. If they have just one layer of outside clues, `top` and the like are renamed to its fields.
    """
    fields = dict(data)
    outside: list[Outside[Any]] = []
    for part in parts:
        fields = part.constraint.switched_on() | dict(part.values) | fields
        outside += [x for x in part.constraint.declared().values() if isinstance(x, Outside) and x not in outside]
    for kind in outside if len(outside) == 1 else ():
        if not any(kind.name(side) in fields for side in kind.sides):
            fields |= {kind.name(side): fields.pop(side) for side in kind.sides if side in fields}
    return fields
