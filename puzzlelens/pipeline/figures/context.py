"""Gathers what the page and the user say about a puzzle: its parameters."""

from typing import Any

from puzzlelens.ingest.page import Box, Page
from puzzlelens.ingest.text import parameters
from puzzlelens.ingest.text.word_lists import word_list
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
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
