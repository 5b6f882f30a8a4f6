"""The puzzle file: JSON for one puzzle, or one puzzle a line."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from puzzlelens.solve.files.answer_fields import answer_fields_to_json, read_answer_fields
from puzzlelens.solve.files.fields import Fields, as_cell, as_list, as_object, as_rows, as_text, shown
from puzzlelens.solve.files.records import read_records
from puzzlelens.solve.files.unknown_fields import check_field_names, check_named_rules
from puzzlelens.solve.files.zeros import without_blank_zeros
from puzzlelens.solve.grid.geometry import Cell, Grid, tokens_of, where
from puzzlelens.solve.layers import TwoStates
from puzzlelens.solve.layers.layer import Layered, spell_cells
from puzzlelens.solve.modifiers import MODIFIERS, modified
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.names import NamePart, split_name, twists_named, with_named
from puzzlelens.solve.puzzles.puzzle import Constraint, GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

FORMAT = 1
TOO_LARGE = f"a puzzle file is at most {limits.MAX_FILE_BYTES // 10**6} MB"


def parse_puzzle(data: Mapping[str, object]) -> Puzzle:
    fields = Fields(data)
    if fields.has("format") and fields.integer("format") != FORMAT:
        raise PuzzleError(f"format: this version reads format {FORMAT}, not {fields.integer('format')}")
    name = as_text("genre", fields.get("genre"))
    if not (genre := catalogue().named(name)):
        raise PuzzleError(f"genre: {shown(name)} is not one that `puzzlelens genres` lists")
    kind, named = _twisted(catalogue()[genre], name, fields)
    data = with_named(data, named)
    check_field_names(kind, data)
    fields = Fields(without_blank_zeros(kind, data))
    size: dict[str, Any] = {"rows": fields.rows, "cols": fields.cols} if issubclass(kind, GridPuzzle) else {}
    layers = _read_layers(kind, fields)
    constraints = _read_constraints(kind, fields, [part.constraint for part in named])
    fields.check_claimed()
    unread = _cells(fields, "unread")
    puzzle = kind(
        **size | layers,
        constraints=constraints,
        **read_answer_fields(fields),
        # To fill in a cell that could not be read is enough to mend the file.
        unread=tuple(sorted(set(unread) - fields.tokens("cells").keys())) if unread else (),
    )
    check_named_rules(puzzle, data)
    return replace(puzzle, entered=_entered(puzzle, fields)) if fields.has("entered") else puzzle


def _entered(puzzle: Puzzle, fields: Fields) -> Grid:
    (height, width), rows = puzzle.solution_size, as_rows("entered", fields.get("entered"))
    if len(rows) != height:
        raise PuzzleError(f"entered: has {len(rows)} rows, but needs {height}")
    grid = tuple(tuple(fields.line(f"entered, row {number}", row, width)) for number, row in enumerate(rows, 1))
    if isinstance(answer := puzzle.answer, TwoStates):
        for cell, token in tokens_of(grid).items():
            if token.upper() not in (known := dict.fromkeys((*answer.tokens.upper(), "."))):
                raise PuzzleError(f"entered, {where(cell)}: {shown(token)} should be {' or '.join(known)}")
    return grid


def _twisted(kind: type[Puzzle], name: str, fields: Fields) -> tuple[type[Puzzle], tuple[NamePart, ...]]:
    """The genre's class with its modifiers, and the named constraints. The field `modifiers` may list either kind."""
    modifiers, parts = list(catalogue().twists_in(name).modifiers), split_name(kind, name).parts
    for place, item in fields.entries("modifiers"):
        twists, own = twists_named(kind, text := as_text(place, item)), split_name(kind, text)
        parts += () if own.rest else own.parts
        modifiers += [] if own.parts and not own.rest else [text] if twists.rest else twists.modifiers
    implied = (each for each in MODIFIERS.values() if each.implied_by and fields.has(each.implied_by))
    modifiers += (each.modifier for each in implied if each.suits(kind))
    return modified(kind, modifiers), parts


def _read_constraints(kind: type[Puzzle], fields: Fields, named: list[type[Constraint]]) -> tuple[Constraint, ...]:
    """The constraints that have clues in the file, and those that its genre names, which are refused later if empty."""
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
    if puzzle.modifiers:
        data["modifiers"] = list(puzzle.modifiers)
    if isinstance(puzzle, GridPuzzle):
        data |= {"rows": puzzle.rows, "cols": puzzle.cols}
    for layer, value in puzzle.layers():
        layer.write(value, puzzle.frame, data)
    if puzzle.unread:
        data["unread"] = spell_cells(puzzle.unread)
    if puzzle.entered:
        data["entered"] = [" ".join(row) for row in puzzle.entered]
    return data | answer_fields_to_json(puzzle)


def read_puzzle_file(data: bytes) -> list[Puzzle | PuzzleError]:
    """Each puzzle in the file, or its error. The list is never empty, and a faulty line or item spoils no other."""
    if len(data) > limits.MAX_FILE_BYTES:
        return [PuzzleError(TOO_LARGE)]
    return [_entry(*record) for record in read_records(data)] or [PuzzleError("the file is empty")]


def _entry(place: str, value: object) -> Puzzle | PuzzleError:
    if isinstance(value, PuzzleError):
        return PuzzleError(f"{place}{value}")
    try:
        return parse_puzzle(as_object("a puzzle", value))
    except PuzzleError as error:
        return PuzzleError(f"{place}{error}")
