"""From a typed puzzle to its result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from puzzlelens.errors import InputError
from puzzlelens.pipeline.codes import own_choice, stated_choice, stated_lines
from puzzlelens.pipeline.judging.entry import Origin, entry_of
from puzzlelens.pipeline.judging.evidence import Code, Evidence, Reading
from puzzlelens.pipeline.judging.verdict import judge
from puzzlelens.pipeline.options import Options
from puzzlelens.results import Result
from puzzlelens.solve.answers.choice import ExampleAnswer, Marked
from puzzlelens.solve.answers.rule import AnswerMarks
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import where
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError


def solve_fields(fields: Mapping[str, Any], options: Options) -> Result:
    try:
        return solve_typed(parse_puzzle(fields), options)
    except PuzzleError as error:
        raise InputError(str(error)) from error


def solve_typed(puzzle: Puzzle, options: Options, file: str | None = None) -> Result:
    stars: dict[str, Any] = {"stars": options.stars}
    if options.stars is not None and stars.keys() <= puzzle.declared().keys():
        puzzle = replace(puzzle, **stars)
    if puzzle.unread:
        fault = f"{where(puzzle.unread[0])} was not read: fill it in, and take it out of `unread`"
        evidence = Evidence(kind=type(puzzle), reading=Reading(puzzle, fault))
    else:
        reading = Reading(puzzle, proof=prove(puzzle, options.timeout))
        evidence = Evidence(kind=type(puzzle), reading=reading, code=_code(puzzle, reading, options))
    return entry_of(evidence, judge(evidence), Origin(file=file), options.hint)


def _code(puzzle: Puzzle, reading: Reading, options: Options) -> Code:
    lines, cells, rule = stated_lines(options), puzzle.answer_cells, options.answer_rule or puzzle.answer_rule
    marks = AnswerMarks(
        lines=lines or puzzle.markers, are_stated=bool(lines), are_exact=True, round=cells, lettered=cells
    )
    subject = Marked(puzzle, reading.solution, marks)
    is_own = not (lines or options.answer_rule or isinstance(rule, str))
    return Code(own_choice(subject) if is_own else stated_choice(rule, subject, ExampleAnswer()), marks)
