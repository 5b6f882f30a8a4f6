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
from puzzlelens.solve.grid.geometry import Cell, Grid, where
from puzzlelens.solve.play.entered import compared
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.vision.answers.outcomes import Work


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
        code, work = _code(puzzle, reading, options), _work(puzzle, reading.solution)
        evidence = Evidence(kind=type(puzzle), reading=reading, code=code, work=work)
    return entry_of(evidence, judge(evidence), Origin(file=file))


def _work(puzzle: Puzzle, solution: Grid | None) -> Work | None:
    """The puzzle's `entered` as a player's work. Cells count from the grid, without any ring of the solution."""
    if not (puzzle.entered and solution):
        return None
    (entered, wrong), ring = compared(puzzle, solution), puzzle.answer.ring
    on_grid = {cell: Cell(cell.row - ring, cell.col - ring) for cell in entered}
    return Work({on_grid[cell]: token for cell, token in entered.items()}, {on_grid[cell] for cell in wrong}, set())


def _code(puzzle: Puzzle, reading: Reading, options: Options) -> Code:
    lines, cells, rule = stated_lines(options), puzzle.answer_cells, options.answer_rule or puzzle.answer_rule
    marks = AnswerMarks(
        lines=lines or puzzle.markers, are_stated=bool(lines), are_exact=True, round=cells, lettered=cells
    )
    subject = Marked(puzzle, reading.solution, marks)
    is_own = not (lines or options.answer_rule or isinstance(rule, str))
    return Code(own_choice(subject) if is_own else stated_choice(rule, subject, ExampleAnswer()), marks)
