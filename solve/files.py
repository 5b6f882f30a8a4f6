"""The puzzle file: JSON for one puzzle, or one puzzle a line."""

from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule, Kind, Rows
from puzzlelens.solve.catalogue import GENRES, genre_named
from puzzlelens.solve.fields import Fields, as_cell, as_list, as_object, as_text, shown
from puzzlelens.solve.geometry import Cell
from puzzlelens.solve.layers.layer import Layered, spell_cells
from puzzlelens.solve.names import split_name, with_named
from puzzlelens.solve.puzzle import Constraint, GridPuzzle, Puzzle
from puzzlelens.solve.records import read_records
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
    named = split_name(kind, name).parts
    fields = Fields(with_named(data, named))
    size = {"rows": fields.rows, "cols": fields.cols} if issubclass(kind, GridPuzzle) else {}
    layers = _read_layers(kind, fields)
    constraints = _read_constraints(kind, fields, [part.constraint for part in named])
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


def _read_constraints(kind: type[Puzzle], fields: Fields, named: list[type[Constraint]]) -> tuple[Constraint, ...]:
    """Those that hold anything, and those that the genre's name asks for, which are refused later if they don't."""
    held = {constraint: _read_layers(constraint, fields) for constraint in kind.constraint_kinds}
    present = [constraint for constraint, values in held.items() if any(values.values())]
    lacking = [each for each in dict.fromkeys(named) if not any(issubclass(other, each) for other in present)]
    return tuple(constraint(**held[constraint]) for constraint in present + lacking)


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
    return [_entry(*record) for record in read_records(data)] or [PuzzleError("the file is empty")]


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
