"""Reads and solves one figure as one genre, with the constraints that its text and its marks give it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from puzzlelens.pipeline.figures.answer_code import CodeWords
from puzzlelens.pipeline.figures.context import context_of
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.readings import Effort, best_reading
from puzzlelens.pipeline.figures.versions import Version
from puzzlelens.pipeline.judging.evidence import Reading
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.vision.answers.outcomes import Comparison
from puzzlelens.vision.answers.printed import compare
from puzzlelens.vision.layers.choices import Choices, UnreadableError
from puzzlelens.vision.layers.reading import Rules, read_puzzle
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.observing import observe


def attempt(
    exhibit: Exhibit, version: Version, task: Task, words: CodeWords, options: Options, effort: Effort
) -> Reading:
    context = context_of(exhibit, version, task, words, options)
    rules = with_marked_constraints(version.rules, exhibit.figure, context)
    check = partial(_compared, exhibit, rules) if exhibit.copy else None
    return best_reading(partial(_read, rules, exhibit.figure, context), effort, check)


def first_reading(rules: Rules, figure: Figure, context: PageContext) -> Reading:
    """The likeliest reading of the figure, not yet solved."""
    return _read(rules, figure, context, Choices())


def _read(rules: Rules, figure: Figure, context: PageContext, choices: Choices) -> Reading:
    observed = observe(figure, rules.details) if isinstance(figure, GridFigure) else figure
    try:
        puzzle, ledger = read_puzzle(rules, observed, context, choices)
    except (UnreadableError, PuzzleError) as error:
        return Reading(fault=str(error), choices=choices)
    return Reading(puzzle, choices=choices, ledger=ledger)


def with_marked_constraints(rules: Rules, figure: Figure, context: PageContext) -> Rules:
    """Adds the constraints whose marks mean the same in every booklet, where they explain more of the figure. Nothing
    is solved here, so none is added just because it makes the puzzle solve."""
    told = [kind for kind in rules.kind.constraint_kinds if kind.told_by_marks and kind not in rules.constraints]
    left = _unexplained(first_reading(rules, figure, context)) if told else 0
    for kind in told:
        if left:
            reading = first_reading(more := replace(rules, constraints=(*rules.constraints, kind)), figure, context)
            if reading.puzzle and kind.name in reading.puzzle.constraint_names and _unexplained(reading) < left:
                rules, left = more, _unexplained(reading)
    return rules


def _unexplained(reading: Reading) -> int:
    return len(reading.choices.holes) + len(reading.ledger.unexplained)


def _compared(exhibit: Exhibit, rules: Rules, puzzle: Puzzle, solution: Grid) -> Comparison | None:
    comparison = compared_with(exhibit.copy, rules, puzzle, solution)
    return comparison if comparison and (exhibit.copy_is_sure or comparison.confirms) else None


def compared_with(copy: Figure | None, rules: Rules, puzzle: Puzzle, solution: Grid) -> Comparison | None:
    """Compares our solution with a printed one, for any kind of figure."""
    if isinstance(copy, GridFigure):
        return compare(puzzle, solution, observe(copy))
    return _compared_in_slots(rules.freeform and rules.freeform.printed(copy), solution[0])


def _compared_in_slots(printed: Mapping[int, str] | None, tokens: Sequence[str]) -> Comparison | None:
    if not printed:
        return None
    differing = tuple(Cell(0, index) for index, token in enumerate(tokens) if printed.get(index, token) != token)
    return Comparison(differing, len(differing), not differing and 2 * len(printed) > len(tokens), len(differing) == 1)
