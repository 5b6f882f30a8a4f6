"""From a typed puzzle to its result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from puzzlelens.errors import InputError
from puzzlelens.penpa.links import with_link
from puzzlelens.pipeline.options import Options
from puzzlelens.results import Clue, Result
from puzzlelens.solve.answers import answer_code, needs_rows, row_codes
from puzzlelens.solve.files import parse_puzzle, puzzle_to_json
from puzzlelens.solve.genres.star_battle import StarBattle
from puzzlelens.solve.geometry import Cell, Grid
from puzzlelens.solve.prove import Outcome, prove
from puzzlelens.solve.puzzle import Puzzle
from puzzlelens.solve.puzzlink import to_url
from puzzlelens.solve.validation import PuzzleError

_MESSAGES = {
    "multiple": "there is more than one solution; a clue may be missing",
    "contradiction": "there is no solution",
    "timeout": "the solver ran out of time; --timeout gives it longer",
}


def solve_fields(fields: Mapping[str, Any], options: Options) -> Result:
    try:
        return with_link(solve_typed(parse_puzzle(fields), options))
    except PuzzleError as error:
        raise InputError(str(error)) from error


def solve_typed(puzzle: Puzzle, options: Options) -> Result:
    if options.stars is not None and isinstance(puzzle, StarBattle):
        puzzle = replace(puzzle, stars=options.stars)
    row_count = puzzle.solution_size[0]
    rows = options.rows if needs_rows(puzzle) else None
    if rows:
        puzzle = replace(puzzle, answer_rows=rows if max(rows) <= row_count else ())
    result = result_of(puzzle, prove(puzzle, options.timeout))
    if rows and max(rows) > row_count and result.status == "solved":
        return replace(result, message=f"there is no code, as there is no row {max(rows)}; the last is {row_count}")
    return result


def result_of(puzzle: Puzzle, outcome: Outcome) -> Result:
    """Only a proved solution gets a code."""
    proved = outcome.solution if outcome.status == "solved" else None
    answer = answer_code(puzzle, proved) if proved else None
    codes = row_codes(puzzle, proved) if proved and answer is None else ()
    return Result(
        status=outcome.status,
        genre=puzzle.genre,
        title=puzzle.names[0],
        puzzle=puzzle_to_json(puzzle),
        solution=_spelt(outcome.solution),
        answer=answer,
        row_codes=codes,
        second_solution=_spelt(outcome.second),
        differing_cells=tuple(map(_from_one, outcome.differing)),
        conflict=tuple(Clue(clue.description, clue.cell and _from_one(clue.cell)) for clue in outcome.conflict),
        url=to_url(puzzle),
        message=_why_no_code(puzzle) if proved and answer is None else _why_unsolved(outcome),
    )


def _why_unsolved(outcome: Outcome) -> str | None:
    return (
        "the puzzle is too large, or too open, for the solver" if outcome.too_large else _MESSAGES.get(outcome.status)
    )


def _why_no_code(puzzle: Puzzle) -> str | None:
    """A bare grid's want of marked rows needs no message: the row codes stand in."""
    kind = (puzzle.answer_rule or puzzle.default_rule).kind
    if kind == "none":
        return "there is no code, as the rule for making it is not known"
    if kind == "dots":
        return "there is no code, as no cell has an answer dot"
    if needs_rows(puzzle) and not puzzle.answer_rows:
        return None
    return "there is no code, as the rule doesn't say what an empty row gives"


def _spelt(grid: Grid | None) -> tuple[str, ...] | None:
    return None if grid is None else tuple(" ".join(row) for row in grid)


def _from_one(cell: Cell) -> tuple[int, int]:
    return cell[0] + 1, cell[1] + 1
