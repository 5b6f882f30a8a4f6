"""The fields of a puzzle file that say how its answer code is made."""

from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from puzzlelens.solve.answers.rule import AnswerRule, At, Corner, ListKind, Marker, Take
from puzzlelens.solve.files.fields import Fields, as_cell, as_list, as_object, as_text, shown
from puzzlelens.solve.grid.geometry import Side
from puzzlelens.solve.layers.layer import spell_cells
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

Keyword = TypeVar("Keyword", bound=str)

_SHORT_KINDS: Mapping[str, tuple[ListKind, Take]] = {
    "longest-run": ("runs", "largest"),
    "first-column": ("positions", "first"),
}


def read_answer_fields(fields: Fields) -> dict[str, Any]:
    cells = fields.entries("answer_cells")
    return {
        "answer_rows": fields.integers("answer_rows"),
        "answer_cols": fields.integers("answer_cols"),
        "answer_lines": tuple(_parse_marker(place, line) for place, line in fields.entries("answer_lines")),
        "answer_cells": tuple(as_cell(place, *as_list(place, pair, 2)) for place, pair in cells),
        "answer_rule": parse_rule(fields.get("answer_rule")) if fields.has("answer_rule") else None,
    }


def answer_fields_to_json(puzzle: Puzzle) -> dict[str, Any]:
    rule = puzzle.answer_rule
    data = {
        "answer_rows": list(puzzle.answer_rows),
        "answer_cols": list(puzzle.answer_cols),
        "answer_lines": [f"{start} {number:g}" if number else start for start, number in puzzle.answer_lines],
        "answer_cells": spell_cells(puzzle.answer_cells),
        "answer_rule": _rule_to_json(rule) if isinstance(rule, AnswerRule) else rule,
    }
    return {name: value for name, value in data.items() if value}


def _parse_marker(place: str, value: object) -> Marker:
    start, _, number = as_text(place, value).strip().partition(" ")
    if not number:
        return Marker(_one_of(place, start, get_args(Corner)))
    if not number.removesuffix(".5").isdecimal() or len(number) > 5:
        raise PuzzleError(f'{place}: should be like "left 2" or "top 3.5", not {shown(value)}')
    return Marker(_one_of(place, start, get_args(Side)), float(number))


def parse_rule(value: object) -> AnswerRule | str:
    """Parses the field `answer_rule`. A sentence is kept as text, since only the solution may tell if it is clear."""
    if isinstance(value, str):
        return value
    fields = Fields(as_object("answer_rule", value))

    def word(name: str, words: tuple[Keyword, ...], default: Keyword) -> Keyword:
        return _one_of(name, fields.get(name), words) if fields.has(name) else default

    def text(name: str) -> str | None:
        return as_text(name, fields.get(name)) if fields.has(name) else None

    try:
        symbols = as_object("symbols", fields.get("symbols")) if fields.has("symbols") else {}
        name: Any = _one_of("kind", fields.get("kind"), (*get_args(ListKind), *_SHORT_KINDS, "dots"))
        plain: tuple[ListKind, Take] = ("contents" if name == "dots" else name, "all")
        kind, take = _SHORT_KINDS.get(name, plain)
        at: Any = word("at", get_args(At), word("rows", ("marked", "all"), "marked"))
        return AnswerRule(
            kind,
            at="dots" if name == "dots" else at,
            take=word("take", get_args(Take), take),
            symbols={state: as_text("symbols", symbol) for state, symbol in symbols.items()},
            of=tuple(as_text(place, state) for place, state in fields.entries("of")),
            last_digit=fields.boolean("last_digit", False),
            empty=text("empty"),
            separator=text("separator"),
        )
    except PuzzleError as error:
        raise PuzzleError(f"answer_rule, {error}") from None


def _one_of(place: str, value: object, words: tuple[Keyword, ...]) -> Keyword:
    for word in words:
        if word == value:
            return word
    raise PuzzleError(f"{place}: should be one of {', '.join(words)}, not {shown(value)}")


def _rule_to_json(rule: AnswerRule) -> dict[str, Any]:
    if rule.kind == "none":
        return {"kind": "none"}
    data = {"kind": rule.kind, "at": rule.at, "take": rule.take}
    filled = {"symbols": dict(rule.symbols), "of": list(rule.of), "last_digit": rule.last_digit}
    texts = {"empty": rule.empty, "separator": rule.separator}
    return data | {k: v for k, v in filled.items() if v} | {k: v for k, v in texts.items() if v is not None}
