"""Names that join a genre's with those of its constraints, such as "Irregular Anti-Knight Sudoku"."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from puzzlelens.solve.files.fields import plain
from puzzlelens.solve.layers import Outside
from puzzlelens.solve.puzzles.puzzle import Constraint, Puzzle

_LONGEST_NAME = 5
"""In words."""
_SIGNS = str.maketrans({"<": " greater ", ">": " than "})


class NamePart(NamedTuple):
    key: str
    constraint: type[Constraint]
    values: Mapping[str, object]
    """What the name says of the parameters, by field."""
    stands_alone: bool
    """Whether it is a name with no genre's name beside it, as "Killer" is and "Even" is not."""


class Name(NamedTuple):
    parts: tuple[NamePart, ...]
    has_genre: bool
    rest: tuple[str, ...]
    """The words that name neither."""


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
    """The longest name that fits is taken first, so "Little Killer" is no Killer."""
    known, own = _parts(kind), name_key(kind.names[0])
    words = [word for joined in _words(text) for word in re.split(f"({own})", joined) if word]
    has_genre, words = own in words, [word for word in words if word != own]
    parts, rest, start = [], [], 0
    while start < len(words):
        ends = range(min(start + _LONGEST_NAME, len(words)), start, -1)
        if end := next((end for end in ends if "".join(words[start:end]) in known), 0):
            parts.append(known["".join(words[start:end])])
        elif words[start] != "and":
            rest.append(words[start])
        start = end or start + 1
    return Name(tuple(parts), has_genre, tuple(rest))


def with_named(data: Mapping[str, object], parts: Iterable[NamePart]) -> dict[str, object]:
    """A puzzle file's fields, with what its genre's name says: flags, and the kind of the clues on its sides."""
    fields = dict(data)
    outside = set()
    for part in parts:
        fields = part.constraint.switched_on() | dict(part.values) | fields
        outside |= {kind for kind in part.constraint.declared().values() if isinstance(kind, Outside)}
    for kind in outside if len(outside) == 1 else ():
        if not any(kind.name(side) in fields for side in kind.sides):
            fields |= {kind.name(side): fields.pop(side) for side in kind.sides if side in fields}
    return fields
