"""Gathers what the page and the user say about a puzzle: its parameters, and how its code is made."""

from dataclasses import replace
from typing import Any

from puzzlelens.ingest.ocr.rereading import reread
from puzzlelens.ingest.page import Box, Page
from puzzlelens.ingest.text import parameters
from puzzlelens.ingest.text.blocks import Passage, Section
from puzzlelens.ingest.text.word_lists import word_list
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.answers import NO_CODE, needs_rows, rule_from_paragraph
from puzzlelens.solve.puzzle import Puzzle
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.margins import marked_rows
from puzzlelens.vision.marks.words import word_odds
from puzzlelens.vision.readers.reader import Reader, Setting

NEARBY = 0.45  # Of a figure's longer side.


def setting_of(exhibit: Exhibit, task: Task, page: Page, reader: Reader[Any], options: Options) -> Setting:
    rules, box = task.section.rules if task.section else "", exhibit.figure.box
    is_example = exhibit.role == "example"
    others = [
        grid for grid in (*(each.box for each in task.lattices), *task.other_grids) if not grid.contains(*box.centre)
    ]
    words = word_list(page, box, others, task.holds) if reader.needs_words else ()
    return Setting(
        stars=options.stars or (is_example and parameters.example_star_count(rules)) or parameters.star_count(rules),
        stars_are_binding=options.stars is not None or not is_example,
        all_given=parameters.all_given(rules),
        repeats=parameters.repeats_allowed(rules),
        zero_excluded=parameters.zero_excluded(rules),
        words=tuple(word_odds(page.pixels, word) for word in words),
        numbers=parameters.number_range(_labels_near(box, task, page)) or (),
        numbers_in_rules=parameters.number_range(rules, is_example) or (),
    )


def _labels_near(box: Box, task: Task, page: Page) -> str:
    """The short texts around a figure, such as {1-5}."""
    reach = NEARBY * max(box.width, box.height)
    sentences = [line for line in task.prose if line.width > 8 * line.height]
    return " ".join(
        word.text
        for word in page.words
        if 0 < word.box.distance(box) < reach and not any(line.contains(*word.box.centre) for line in sentences)
    )


def with_answer_rule(
    puzzle: Puzzle, exhibit: Exhibit, task: Task, reader: Reader[Any], options: Options
) -> tuple[Puzzle, str | None]:
    """The puzzle with its rule and its marked rows, and the reason if the page leaves it without a code."""
    text = task.text
    if text.answer_paragraph or task.may_have_missed_answer_paragraph:
        rule = _stated_rule(puzzle.genre, text, task)
        puzzle = replace(puzzle, answer_rule=rule or NO_CODE)
        if rule is None:
            return puzzle, "there is no code, as the Answer paragraph was not " + (
                "understood" if text.answer_paragraph else "found"
            )
    if not needs_rows(puzzle) or not isinstance(exhibit.figure, GridFigure):
        return puzzle, None
    rows = options.rows or marked_rows(exhibit.figure.trimmed(*[-reader.ring] * 4), reader.clue_bands)
    if rows is None:
        return puzzle, "there is no code, as a row marker is in doubt; choose the rows with --rows"
    if rows and max(rows) > puzzle.solution_size[0]:
        return puzzle, f"there is no code, as there is no row {max(rows)}"
    return replace(puzzle, answer_rows=rows), None


def _stated_rule(genre: str, text: Section | Passage, task: Task) -> AnswerRule | None:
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
