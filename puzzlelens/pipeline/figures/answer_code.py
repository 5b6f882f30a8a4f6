"""Gives a puzzle that was read from a page its answer code."""

import re
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from puzzlelens.ingest.ocr.rereading import reread
from puzzlelens.ingest.text.blocks import Role
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.pipeline.typed import result_of
from puzzlelens.results import Check, Result
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.answers import NO_CODE, needs_rows, rule_from_paragraph, same_code
from puzzlelens.solve.geometry import Grid
from puzzlelens.solve.layers import Outside
from puzzlelens.solve.prove import Outcome
from puzzlelens.solve.puzzle import Puzzle
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.marked_cells import answer_dots, dot_glyphs
from puzzlelens.vision.marks.markers import marked_rows

MOST_OCR_SLIPS = 3


class SolvedExample(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    figure: Figure


def answer_marks(figure: GridFigure, kind: type[Puzzle], paragraph: str | None) -> frozenset[Glyph]:
    """The glyphs that are answer markers or their labels, and so no clues."""
    return frozenset(dot_glyphs(figure) if kind.default_rule.kind == "dots" else ())


def with_markers(puzzle: Puzzle, figure: Figure, task: Task, options: Options) -> Puzzle:
    """With its rule and its markers, for a puzzle that did not solve."""
    return _marked(puzzle, figure, task, options)[0]


def with_code(
    result: Result,
    puzzle: Puzzle,
    solution: Grid,
    figure: Figure,
    role: Role | None,
    task: Task,
    options: Options,
    example: SolvedExample | None,
) -> Result:
    """`example` is the section's solved example: the puzzle's own, if it is the example."""
    puzzle, why_no_code = _marked(puzzle, figure, task, options)
    coded = result_of(puzzle, Outcome("solved", solution))
    messages, checks = [why_no_code or coded.message, result.message], result.checks
    printed = task.text.example_answer if role == "example" else None
    if printed and coded.answer and task.is_picture and _is_misread(printed, coded.answer):
        messages.append(f"not confirmed: the Example Answer reads as '{printed}', which may be a slip of OCR")
    elif printed and coded.answer:
        checks = (Check("example answer", printed, same_code(coded.answer, printed)), *checks)
    message = "; ".join(filter(None, messages)) or None
    return replace(
        result, puzzle=coded.puzzle, answer=coded.answer, row_codes=coded.row_codes, checks=checks, message=message
    )


def _marked(puzzle: Puzzle, figure: Figure, task: Task, options: Options) -> tuple[Puzzle, str | None]:
    text = task.text
    if isinstance(figure, GridFigure) and puzzle.default_rule.kind == "dots":
        if (dots := answer_dots(figure)) is None:
            return puzzle, "there is no code, as an answer dot is in doubt"
        puzzle = replace(puzzle, answer_cells=dots)
    if text.answer_paragraph or task.may_have_missed_answer_paragraph:
        rule = _stated_rule(puzzle.genre, task)
        puzzle = replace(puzzle, answer_rule=rule or NO_CODE)
        if rule is None:
            return puzzle, "there is no code, as the Answer paragraph was not " + (
                "understood" if text.answer_paragraph else "found"
            )
    if not needs_rows(puzzle) or not isinstance(figure, GridFigure):
        return puzzle, None
    bands = sum(isinstance(layer, Outside) for layer, _ in puzzle.layers())
    rows = options.rows or marked_rows(figure.trimmed(*[-puzzle.answer.ring] * 4), bands)
    if rows is None:
        return puzzle, "there is no code, as a row marker is in doubt; choose the rows with --rows"
    if rows and max(rows) > puzzle.solution_size[0]:
        return puzzle, f"there is no code, as there is no row {max(rows)}"
    return replace(puzzle, answer_rows=rows), None


def _stated_rule(genre: str, task: Task) -> AnswerRule | None:
    text = task.text
    example = text.example_answer
    rule = rule_from_paragraph(genre, text.answer_paragraph or "", example)
    if not (text.answer_paragraph and task.is_picture):
        return rule
    if rule is None:
        lines = [line for line in task.prose if task.holds(line)]
        if again := reread(task.picture, lines, text.answer_paragraph):
            rule = rule_from_paragraph(genre, again.answer_paragraph or "", again.example_answer or example)
    return None if rule is None or _may_be_misread(set(rule.symbols.values()), example or "") else rule


def _may_be_misread(symbols: set[str], example: str) -> bool:
    """OCR confuses I with 1 and O with 0, so only the Example Answer can vouch for these."""
    is_in_doubt = symbols == {"I", "O"} or ("0" in symbols and any(map(str.isalpha, symbols)))
    return is_in_doubt and not symbols <= set(example)


def _is_misread(example: str, code: str) -> bool:
    """OCR loses a code's second line, and drops, doubles or invents a symbol. That neither confirms nor contradicts."""
    if same_code(code, example):
        return False
    read, true = (re.sub(r"[\s,]", "", text).upper() for text in (example, code))
    is_malformed = len(read) != len(true) or not set(read) <= set(true)
    is_cut_short = example.endswith(",") or len(read) < len(true) / 4
    return is_cut_short or (is_malformed and Levenshtein.distance(read, true) <= MOST_OCR_SLIPS)
