"""Gathers what the page and the user say about a puzzle's parameters, by the type of each layer."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text import parameters
from puzzlelens.ingest.text.paragraphs import worded_lines
from puzzlelens.ingest.text.word_lists import word_list
from puzzlelens.ingest.tolerances import SURE_WORD
from puzzlelens.pipeline.figures.answer_code import CodeWords
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.figures.grids import PEER
from puzzlelens.pipeline.figures.versions import Version
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import PagePart, Task
from puzzlelens.solve.layers import Count, Digits, Flag, Layer, Letters, Shapes, Words
from puzzlelens.solve.layers.mobile import Weights
from puzzlelens.solve.puzzles.printing import has_arrows_outside
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.marks.answer_marks import marker_glyphs
from puzzlelens.vision.marks.banks import Search, fleets, shape_banks
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.words import word_odds

NEARBY = 0.45  # Of a figure's longer side.
FARTHEST_BANK = 24  # Cells.
SENTENCE_SHAPE = 8  # A line's width over its height.
_WORD = re.compile("[a-z]{2}|[A-Z]{4}")


class Wording(NamedTuple):
    title: str
    rules: str
    labels: str
    """The short texts round the figure, such as {1-5}."""
    is_example: bool


def bare_context(figure: Figure, part: PagePart) -> PageContext:
    """The context that needs no genre: where the prose and other grids are, and whether the page is a picture."""
    words = [each.box for each in part.page.words if each.confidence > SURE_WORD and _WORD.search(each.text)]
    # Digits are prose too where they follow words, as in an Example Answer.
    near = (line for line in part.prose if line.distance(figure.box) < NEARBY * figure.box.height)
    lines = [line for line in near if sum(line.contains(*word.centre) for word in words) > 1]
    lines += worded_lines(part.page.words)
    return PageContext(
        prose=(*words, *lines, *(caption.box for caption in part.captions), *filter(None, [part.heading])),
        other_grids=_other_grids(figure.box, part),
        may_be_played=part.is_picture,
        is_lone_picture=part.is_picture and part.is_alone,
    )


def with_banks(
    context: PageContext, layer: Shapes, figure: Figure, copy: Figure | None, part: PagePart | None = None
) -> PageContext:
    """Adds the banks of shapes that stand by the figure or by its solution, which may have the only one.

    A bank's own squares may pass for a grid, mostly a small one, so small grids are searched too. If no bank stands
    near, so is the rest of the section's `part` of the page.
    """
    banks_by, box = fleets if layer.fleet else shape_banks, figure.box
    grids = [each for each in (figure, copy) if isinstance(each, GridFigure)]
    taken = (*context.prose, box, *(grid for grid in context.other_grids if grid.height > PEER * box.height))
    banks = [bank for each in grids for bank in banks_by(each, Search(taken))]
    banks = banks or ([] if copy else banks_by(grids[0], Search((*context.prose, box))))
    if part and not banks:
        on_page = GridFigure(part.page.pixels, grids[0].lattice.moved(1, *grids[0].origin), (0, 0))
        banks = banks_by(on_page, Search(taken, FARTHEST_BANK, part.holds))
    return replace(context, banks=banks)


def words_by(figure: Figure, part: PagePart) -> tuple[Mapping[str, float], ...]:
    """For each word of the list beside the figure, the odds of its spellings."""
    words = word_list(part.page, figure.box, _other_grids(figure.box, part), part.holds)
    return tuple(word_odds(part.page.pixels, word) for word in words)


def context_of(exhibit: Exhibit, version: Version, task: Task, code: CodeWords, options: Options) -> PageContext:
    figure, part, rules = exhibit.figure, task.part, version.rules
    wording = Wording(task.text.title, task.text.rules, _labels_near(figure.box, part), exhibit.role == "example")
    settled: dict[str, object] = {}
    suggested: dict[str, list[object]] = {}
    for layer in rules.layers:
        for value, is_binding in _said(layer, wording):
            if is_binding:
                settled.setdefault(layer.field, value)
            suggested.setdefault(layer.field, []).append(value)
    has_words = any(isinstance(layer, Words) for layer in rules.layers)
    prose = worded_lines(part.page.words)
    context = replace(
        bare_context(figure, part),
        settled={**settled, **version.parameters, **({"stars": options.stars} if options.stars else {})},
        suggested=suggested,
        words=words_by(figure, part) if has_words else (),
    )
    if isinstance(figure, GridFigure) and not has_arrows_outside(rules.layers):
        context = replace(context, markers=marker_glyphs(figure, rules.kind, code.cell_marks, prose))
    bank = next((layer for layer in rules.layers if isinstance(layer, Shapes)), None)
    return with_banks(context, bank, figure, exhibit.copy, part) if bank else context


def _said(layer: Layer[Any], wording: Wording) -> Iterator[tuple[object, bool]]:
    """The values that the text gives a layer, likeliest first, and whether each is binding. Many are not, as the rules
    may describe a larger puzzle."""
    title, rules, labels, is_example = wording
    match layer:
        case Count(each_region=True):
            yield from ((count, False) for count in [parameters.count_in_regions(rules)] if count)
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
        case Flag(when_unsaid=bool(value)):
            yield value, True


def _other_grids(box: Box, part: PagePart) -> tuple[Box, ...]:
    grids = (*(lattice.box for lattice in part.lattices), *part.other_grids)
    return tuple(grid for grid in grids if not grid.contains(*box.centre))


def _labels_near(box: Box, part: PagePart) -> str:
    reach = NEARBY * max(box.width, box.height)
    sentences = [line for line in part.prose if line.width > SENTENCE_SHAPE * line.height]
    return " ".join(
        word.text
        for word in part.page.words
        if 0 < word.box.distance(box) < reach and not any(line.contains(*word.box.centre) for line in sentences)
    )
