"""Gathers what the page and the user say about a puzzle's parameters, by the type of each layer."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text import parameters
from puzzlelens.ingest.text.word_lists import word_list
from puzzlelens.pipeline.figures.answer_code import answer_marks
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.solve.layers import Count, Digits, Flag, Layer, Letters, Words
from puzzlelens.solve.layers.mobile import Weights
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.words import word_odds

NEARBY = 0.45  # Of a figure's longer side.
SENTENCE_SHAPE = 8  # A line's width over its height.
_WORD = re.compile("[a-z]{2}|[A-Z]{4}")


class Wording(NamedTuple):
    title: str
    rules: str
    labels: str
    """The short texts round the figure, such as {1-5}."""
    is_example: bool


def bare_context(figure: Figure, task: Task) -> PageContext:
    """What holds whatever the genre."""
    words = [each.box for each in task.picture.words if each.confidence > 0.6 and _WORD.search(each.text)]
    # Digits are prose too where they follow words, as in an Example Answer.
    near = (line for line in task.prose if line.distance(figure.box) < NEARBY * figure.box.height)
    lines = [line for line in near if sum(line.contains(*word.centre) for word in words) > 1]
    headings = [task.section.heading.box] if task.section and task.starts_here else []
    return PageContext(
        prose=(*words, *lines, *(caption.box for caption in task.captions), *headings),
        other_grids=_other_grids(figure.box, task),
        may_be_played=task.is_picture,
        is_lone_picture=task.is_picture and task.is_alone,
    )


def context_of(
    exhibit: Exhibit, rules: Rules, stated: Mapping[str, object], task: Task, options: Options
) -> PageContext:
    """`stated` has the parameters that are settled already."""
    figure, section = exhibit.figure, task.section
    title, text = (section.heading.title, section.rules) if section else ("", "")
    wording = Wording(title, text, _labels_near(figure.box, task), exhibit.role == "example")
    settled: dict[str, object] = {}
    suggested: dict[str, list[object]] = {}
    for layer in rules.layers:
        for value, is_binding in _said(layer, wording):
            if is_binding:
                settled.setdefault(layer.field, value)
            suggested.setdefault(layer.field, []).append(value)
    has_words = any(isinstance(layer, Words) for layer in rules.layers)
    words = word_list(task.picture, figure.box, _other_grids(figure.box, task), task.holds) if has_words else ()
    return replace(
        bare_context(figure, task),
        settled={**settled, **stated, **({"stars": options.stars} if options.stars else {})},
        suggested=suggested,
        words=tuple(word_odds(task.picture.pixels, word) for word in words),
        markers=answer_marks(figure, rules.kind, task) if isinstance(figure, GridFigure) else (),
        copy=exhibit.copy if isinstance(exhibit.copy, GridFigure) else None,
    )


def _said(layer: Layer[Any], wording: Wording) -> Iterator[tuple[object, bool]]:
    """Its values, the likeliest first, and whether each is binding. The rules may describe a larger puzzle."""
    title, rules, labels, is_example = wording
    match layer:
        case Count(field=plural, each_line=each_line):
            if is_example and (own := parameters.example_count(rules, plural)):
                yield own, False
            for text in (labels, rules):
                if count := parameters.stated_count(text, plural, each_line):
                    yield count, each_line and not is_example
        case Digits() | Weights():
            if beside := parameters.number_range(labels):
                yield beside, isinstance(layer, Weights)
            if in_rules := parameters.number_range(rules, is_example):
                yield in_rules, False
            yield from ((each, False) for each in parameters.number_ranges(rules) if isinstance(layer, Digits))
        case Letters(is_word=is_word):
            for text in (labels, rules, title * (not is_word)):
                yield from ((letters, False) for letters in parameters.letter_runs(text, is_example))
            for numbers in (parameters.number_range(labels), parameters.number_range(rules, is_example)):
                if numbers and max(numbers) < 10:
                    yield "".join(map(str, numbers)), False
            if parameters.zero_excluded(rules):
                yield "123456789", False
        case Flag(stated=stated, denied=denied) if stated or denied:
            is_stated, is_denied = (
                bool(pattern) and any(re.search(pattern, sentence) for sentence in parameters.sentences(rules))
                for pattern in (stated, denied)
            )
            yield not is_denied and (is_stated or not stated), True


def _other_grids(box: Box, task: Task) -> tuple[Box, ...]:
    grids = (*(lattice.box for lattice in task.lattices), *task.other_grids)
    return tuple(grid for grid in grids if not grid.contains(*box.centre))


def _labels_near(box: Box, task: Task) -> str:
    reach = NEARBY * max(box.width, box.height)
    sentences = [line for line in task.prose if line.width > SENTENCE_SHAPE * line.height]
    return " ".join(
        word.text
        for word in task.picture.words
        if 0 < word.box.distance(box) < reach and not any(line.contains(*word.box.centre) for line in sentences)
    )
