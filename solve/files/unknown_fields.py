"""Refuses a puzzle file whose unknown field could be a rule. Without that rule, the solution could be wrong."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.layers import InCells, Number, OnEdges, Outside
from puzzlelens.solve.layers.layer import Layered
from puzzlelens.solve.puzzles.catalogue import built_in, catalogue
from puzzlelens.solve.puzzles.names import NamePart, name_key, split_name
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

COMMON_FIELDS = (
    "format", "genre", "modifiers", "rows", "cols", "unread", "entered",
    "answer_rows", "answer_cols", "answer_lines", "answer_cells", "answer_rule",
)  # fmt: skip
_REMARKS = (
    "meta", "author", "setter", "editor", "publisher", "source", "title", "note", "year", "date", "difficulty", "id",
    "url", "licence", "license", "copyright",
)  # fmt: skip
_LABEL_FIELDS = (
    "file", "page", "number", "points", "role", "hint", "solution", "answer", "usual_code", "no_code", "has_code",
    "optional", "mistakes", "unreviewed", "solution_printed", "printed_genre", "variant_of", "pages_read",
)  # fmt: skip
_PASSED_OVER = frozenset(map(name_key, (*_REMARKS, *_LABEL_FIELDS)))
_RULE_LISTS = ("constraints", "modifiers", "variants", "variations", "rules")
"""Names of fields that list rules, as a label's `constraints` does."""
_PLAIN = {"classic", "standard", "normal", "plain", "none"}
_YES = {"yes", "y", "true", "on"}

MIN_SIMILARITY = 0.75
"""How alike two names must be for one to count as a misspelling of the other: one typo in four letters."""
MAX_EVERYDAY_WORD = 4
"""A rule's name of up to this many letters, such as "even" or "sum", is ignored in the midst of other words."""


def check_field_names(kind: type[Puzzle], data: Mapping[str, object]) -> None:
    """Refuses a field by its name or its type of value. This goes first, so a misspelt field is not called missing."""
    for name, value in _unknown(kind, data):
        meant = _nearest(name, own_fields(kind))
        if not meant and (value is False or _lists_rules(name)):
            continue
        if name in _all_fields():
            raise _refusal(name, f"{kind.names[0]} has no such clues")
        if meant := meant or next(filter(None, (_nearest(word, _clue_fields(kind)) for word in _words(name))), None):
            raise _refusal(name, "is unknown", [meant])
        if rule := next(rules_named_in(name), None):
            raise _refusal(name, "is unknown", _fields_for(kind, rule))
        if _is_on_or_a_list(value) or _nearest(name, _all_fields()):
            raise _refusal(name, "is unknown, and could be a rule")


def check_named_rules(puzzle: Puzzle, data: Mapping[str, object]) -> None:
    """Refuses a field whose text names a rule that the puzzle lacks."""
    kind = type(puzzle)
    for name, value in _unknown(kind, data):
        if value is False or not (isinstance(value, str) or _lists_rules(name)):
            continue
        for item in value if isinstance(value, list | tuple | set) else [value]:
            text = item if isinstance(item, str) else "an unknown rule"
            fault = f"{shown(item)} could be a rule that this {kind.names[0]} lacks"
            if rule := next((rule for rule in rules_named_in(text) if not _has(puzzle, data, rule)), None):
                raise _refusal(name, fault, _fields_for(kind, rule))
            if _names_only_its_own(kind, text):
                continue
            meant = _nearest(text, _clue_fields(kind))
            if meant or _lists_rules(name) or built_in().named(text):
                raise _refusal(name, fault, [meant] if meant else [])


@cache
def own_fields(kind: type[Puzzle]) -> tuple[str, ...]:
    """All the fields that a file of this genre may hold for the solver and the answer code."""
    return *_clue_fields(kind), *COMMON_FIELDS


@cache
def _clue_fields(kind: type[Puzzle]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(field for part in (kind, *kind.constraint_kinds) for field in _layer_fields(part)))


@cache
def _all_fields() -> tuple[str, ...]:
    return tuple(dict.fromkeys(field for kind in built_in().values() for field in _clue_fields(kind)))


def _layer_fields(part: type[Layered]) -> Iterator[str]:
    for layer in part.declared().values():
        yield from map(layer.name, layer.sides) if isinstance(layer, Outside) else [layer.field]
        if isinstance(layer, OnEdges):
            yield OnEdges.field
        if isinstance(layer, InCells) and isinstance(layer.token, Number) and layer.token.lettered:
            yield "alphabet"


def _unknown(kind: type[Puzzle], data: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for name, value in data.items():
        if name not in own_fields(kind) and name_key(str(name)) not in _PASSED_OVER and not _is_empty(value):
            yield str(name), value


def _is_empty(value: object) -> bool:
    """Whether it is null, blank, or a list or grid with nothing in it."""
    if isinstance(value, list | tuple | set | Mapping):
        return all(isinstance(item, str | None) and _is_empty(item) for item in value)
    return value is None or (isinstance(value, str) and not value.strip(". "))


def _is_on_or_a_list(value: object) -> bool:
    if isinstance(value, str):
        return name_key(value) in _YES
    return value is True or isinstance(value, Collection)


def _lists_rules(name: str) -> bool:
    return any(_nearest(word, _RULE_LISTS) for word in _words(name))


def _words(name: str) -> list[str]:
    """Splits a field's name into words, be it "num_stars", "num-stars" or "numStars"."""
    return re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", name)


def _nearest(text: str, names: Iterable[str]) -> str | None:
    """The name of which the text is a misspelling, if any. The first letter must match, so "pages" is not `cages`."""
    alike = [name for name in names if name[:1] == text.strip()[:1].casefold()]
    found = process.extractOne(
        text, alike, scorer=OSA.normalized_similarity, processor=name_key, score_cutoff=MIN_SIMILARITY
    )
    return found[0] if found else None


def rules_named_in(text: str) -> Iterator[NamePart]:
    """The constraints, of any genre, that are named among the text's words, or by the whole text with a typo."""
    for kind in (kind for kind in built_in().values() if kind.constraint_kinds):
        name = split_name(kind, text)
        if name.rest and not name.parts:
            name = split_name(kind, _nearest(text, (rule.name for rule in kind.constraint_kinds)) or "")
        is_prose = not _PLAIN.issuperset(name.rest)
        yield from (rule for rule in name.parts if not is_prose or len(rule.key) > MAX_EVERYDAY_WORD)


def _has(puzzle: Puzzle, data: Mapping[str, object], rule: NamePart) -> bool:
    """Whether the puzzle has the rule, and what its name implies: "Disjoint Groups" are more than extra regions."""
    if rule.key in puzzle.genre.split("-"):  # Skyscrapers is a genre too.
        return True
    return rule.constraint.name in puzzle.constraint_names and all(map(data.get, rule.values))


def _names_only_its_own(kind: type[Puzzle], text: str) -> bool:
    """Whether the text is only the genre's name, those of its constraints, and words such as "classic"."""
    return catalogue().named(text) == kind.genre or _PLAIN.issuperset(split_name(kind, text).rest)


def _fields_for(kind: type[Puzzle], rule: NamePart) -> list[str]:
    """The fields in which a file of this genre states the rule. Empty if the genre can't have it."""
    return list(dict.fromkeys(_layer_fields(rule.constraint))) if rule.constraint in kind.constraint_kinds else []


def _refusal(name: str, fault: str, meant: Iterable[str] = ()) -> PuzzleError:
    place = name if re.fullmatch(r"[\w-]{1,30}", name, re.ASCII) else shown(name)
    fields = ", ".join(f"`{field}`" for field in meant)
    mend = f"state it in {fields}, or if" if fields else "if"
    return PuzzleError(f"{place}: {fault}; {mend} it is only a remark, move it into `meta`")
