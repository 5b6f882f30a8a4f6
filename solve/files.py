"""The puzzle file: JSON for one puzzle, or one puzzle a line."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule, Kind, Rows
from puzzlelens.solve.catalogue import GENRES, genre_named
from puzzlelens.solve.fields import Fields, as_cell, as_list, as_object, as_text, shown
from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.layers.layer import Layered, spell_cells
from puzzlelens.solve.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.validation import PuzzleError

FORMAT = 1

Word = TypeVar("Word", bound=str)


def parse_puzzle(data: Mapping[str, object]) -> Puzzle:
    fields = Fields(data)
    if fields.has("format") and fields.integer("format") != FORMAT:
        raise PuzzleError(f"format: this version reads format {FORMAT}, not {fields.integer('format')}")
    name = as_text("genre", fields.get("genre"))
    if not (genre := genre_named(name)):
        raise PuzzleError(f"genre: {shown(name)} is not one that `puzzlelens genres` lists")
    kind = GENRES[genre]
    size = {"rows": fields.rows, "cols": fields.cols} if issubclass(kind, GridPuzzle) else {}
    layers = _read_layers(kind, fields)
    added = ((constraint, _read_layers(constraint, fields)) for constraint in kind.constraint_kinds)
    constraints = tuple(constraint(**held) for constraint, held in added if any(held.values()))
    fields.check_claimed(kind.names[0])
    unread = _cells(fields, "unread")
    return kind(
        **size | layers,
        constraints=constraints,
        answer_rows=fields.integers("answer_rows"),
        answer_cells=_cells(fields, "answer_cells"),
        answer_rule=_parse_rule(fields.get("answer_rule")) if fields.has("answer_rule") else None,
        # To fill in a cell that could not be read is enough to mend the file.
        unread=tuple(sorted(set(unread) - fields.tokens("cells").keys())) if unread else (),
    )


def _read_layers(kind: type[Layered], fields: Fields) -> dict[str, Any]:
    return {name: layer.read(fields) for name, layer in kind.declared().items()}


def _cells(fields: Fields, name: str) -> tuple[Cell, ...]:
    return tuple(as_cell(place, *as_list(place, pair, 2)) for place, pair in fields.entries(name))


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    data: dict[str, Any] = {"format": FORMAT, "genre": puzzle.genre}
    if isinstance(puzzle, GridPuzzle):
        data |= {"rows": puzzle.rows, "cols": puzzle.cols}
    for layer, value in puzzle.layers():
        layer.write(value, puzzle.frame, data)
    if puzzle.unread:
        data["unread"] = spell_cells(puzzle.unread)
    if puzzle.answer_rows:
        data["answer_rows"] = list(puzzle.answer_rows)
    if puzzle.answer_cells:
        data["answer_cells"] = spell_cells(puzzle.answer_cells)
    if puzzle.answer_rule:
        data["answer_rule"] = _rule_to_json(puzzle.answer_rule)
    return data


def read_puzzle_file(data: bytes) -> list[Puzzle | PuzzleError]:
    """One entry for each puzzle, and never none. A faulty line or list item costs only itself."""
    if len(data) > limits.MAX_FILE_BYTES:
        return [PuzzleError(f"a puzzle file is at most {limits.MAX_FILE_BYTES // 10**6} MB")]
    text = _tidied(_decode(data))
    lines = [(f"line {number}: ", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        return [PuzzleError("the file is empty")]
    whole = _load(text)
    if isinstance(whole, PuzzleError) and len(lines) > 1 and _is_json_lines([line for _, line in lines]):
        return [_entry(place, _load(line, one_line=True)) for place, line in lines]
    if isinstance(whole, list) and whole:
        return [_entry(f"entry {number}: ", item) for number, item in enumerate(whole, 1)]
    return [_entry("", whole)]


def _decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    # Files that were joined have a byte order mark in the middle.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def _tidied(text: str) -> str:
    """Without comment lines, Markdown fences and trailing commas. Everything else keeps its line and column."""
    text = re.sub(r"(?m)^[ \t]*+(?://|#|```).*", "", text)
    return re.sub(r"""("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[]}])""", lambda found: found[1] or " ", text)


def _is_json_lines(lines: list[str]) -> bool:
    """A broken file of one puzzle has no line that is a puzzle by itself, and gets one error, not one a line."""
    return any(line.strip().startswith("{") and line.strip().endswith("}") and '"genre"' in line for line in lines)


def _load(text: str, *, one_line: bool = False) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"column {error.colno}" if one_line else f"line {error.lineno}, column {error.colno}"
        return PuzzleError(f"not valid JSON at {place}: {error.msg.removesuffix(' at')}")
    except PuzzleError as error:
        return error
    except (RecursionError, ValueError):
        return PuzzleError("the JSON is nested too deeply, or holds a number that is too long")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in pairs:
        if name in found:
            raise PuzzleError(f"the field {shown(name)} is given twice")
        found[name] = value
    return found


def _entry(place: str, value: object) -> Puzzle | PuzzleError:
    if isinstance(value, PuzzleError):
        return PuzzleError(f"{place}{value}")
    try:
        return parse_puzzle(as_object("a puzzle", value))
    except PuzzleError as error:
        return PuzzleError(f"{place}{error}")


def _parse_rule(value: object) -> AnswerRule:
    fields = Fields(as_object("answer_rule", value))
    try:
        symbols = as_object("symbols", fields.get("symbols")) if fields.has("symbols") else {}
        rows: Rows = _one_of("rows", fields.get("rows"), get_args(Rows)) if fields.has("rows") else "marked"
        kind: Kind = _one_of("kind", fields.get("kind"), get_args(Kind))
        return AnswerRule(
            kind,
            rows=rows,
            symbols={state: as_text("symbols", symbol) for state, symbol in symbols.items()},
            of=tuple(as_text(place, state) for place, state in fields.entries("of")),
            last_digit=fields.boolean("last_digit", False),
            empty=as_text("empty", fields.get("empty")) if fields.has("empty") else None,
        )
    except PuzzleError as error:
        raise PuzzleError(f"answer_rule, {error}") from None


def _one_of(place: str, value: object, words: tuple[Word, ...]) -> Word:
    for word in words:
        if word == value:
            return word
    raise PuzzleError(f"{place}: should be one of {', '.join(words)}, not {shown(value)}")


def _rule_to_json(rule: AnswerRule) -> dict[str, Any]:
    if rule.kind == "none":
        return {"kind": "none"}
    optional = {"symbols": dict(rule.symbols), "of": list(rule.of), "last_digit": rule.last_digit}
    data = {"kind": rule.kind, "rows": rule.rows} | {name: value for name, value in optional.items() if value}
    return data if rule.empty is None else data | {"empty": rule.empty}
