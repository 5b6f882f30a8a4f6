"""From a typed puzzle to its result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from puzzlelens.errors import InputError
from puzzlelens.penpa.links import with_link
from puzzlelens.pipeline.codes import own_verdict, stated_lines, stated_verdict, with_verdict
from puzzlelens.pipeline.options import Options
from puzzlelens.result_puzzles import fields_of
from puzzlelens.results import Clue, Result
from puzzlelens.solve.answers.choice import ExampleAnswer, Marked
from puzzlelens.solve.answers.rule import AnswerMarks
from puzzlelens.solve.engine.prove import Outcome, prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, Grid, where
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink import to_url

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
    stars: dict[str, Any] = {"stars": options.stars}
    if options.stars is not None and stars.keys() <= puzzle.declared().keys():
        puzzle = replace(puzzle, **stars)
    if puzzle.unread:
        message = f"{where(puzzle.unread[0])} was not read: fill it in, and take it out of `unread`"
        return replace(result_of(puzzle, Outcome("timeout")), status="unreadable", url=None, message=message)
    outcome = prove(puzzle, options.timeout)
    marks = AnswerMarks(
        lines=stated_lines(options) or puzzle.markers,
        are_stated=bool(stated_lines(options)),
        are_exact=True,
        round=puzzle.answer_cells,
        lettered=puzzle.answer_cells,
    )
    subject = Marked(puzzle, outcome.solution if outcome.status == "solved" else None, marks)
    rule = options.answer_rule or puzzle.answer_rule
    if stated_lines(options) or options.answer_rule or isinstance(rule, str):
        return with_verdict(result_of(puzzle, outcome), stated_verdict(rule, subject, ExampleAnswer()), subject)
    return with_verdict(result_of(puzzle, outcome), own_verdict(subject), subject)


def result_of(puzzle: Puzzle, outcome: Outcome) -> Result:
    """With no code yet."""
    return Result(
        status=outcome.status,
        genre=puzzle.genre,
        title=puzzle.names[0],
        puzzle=fields_of(puzzle),
        solution=_spelt(outcome.solution),
        second_solution=_spelt(outcome.second),
        differing_cells=tuple(map(_from_one, outcome.differing)),
        conflict=tuple(Clue(clue.description, clue.cell and _from_one(clue.cell)) for clue in outcome.conflict),
        url=to_url(puzzle),
        message=_why_unsolved(outcome),
    )


def _why_unsolved(outcome: Outcome) -> str | None:
    return (
        "the puzzle is too large, or too open, for the solver" if outcome.too_large else _MESSAGES.get(outcome.status)
    )


def _spelt(grid: Grid | None) -> tuple[str, ...] | None:
    return None if grid is None else tuple(" ".join(row) for row in grid)


def _from_one(cell: Cell) -> tuple[int, int]:
    return cell[0] + 1, cell[1] + 1
