"""`Result.puzzle` is JSON for the user. Inside the product it brings the typed puzzle along, to be parsed only once."""

from collections.abc import Mapping
from typing import Any

from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzles.puzzle import Puzzle


class _PuzzleFields(dict[str, Any]):
    """Never changed. The public functions hand out plain dicts, which a user may change."""

    typed: Puzzle | None = None


def fields_of(puzzle: Puzzle) -> dict[str, Any]:
    fields = _PuzzleFields(puzzle_to_json(puzzle))
    fields.typed = puzzle
    return fields


def puzzle_of(fields: Mapping[str, Any]) -> Puzzle:
    """Those that come from a user are parsed, which may raise `PuzzleError`."""
    return fields.typed if isinstance(fields, _PuzzleFields) and fields.typed else parse_puzzle(fields)
