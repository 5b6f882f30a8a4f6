"""Gives a puzzle that was read from a page its answer code."""

from dataclasses import replace
from typing import NamedTuple

from puzzlelens.ingest.ocr.rereading import reread
from puzzlelens.ingest.text.blocks import Role
from puzzlelens.ingest.text.paragraphs import worded_lines
from puzzlelens.output_files import write_whole
from puzzlelens.pipeline.codes import stated_lines, stated_verdict, with_verdict
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Check, Result
from puzzlelens.solve.answers.choice import CodeChoice, ExampleAnswer, Marked, choose, refusal
from puzzlelens.solve.answers.describe import describe
from puzzlelens.solve.answers.offered_rules import offered_rules
from puzzlelens.solve.answers.paragraph import ParagraphMeaning, read_paragraph
from puzzlelens.solve.answers.rule import AT_CELLS, AnswerRule, CellMark
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.marks.answer_marks import marker_glyphs, marks_of
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph


class SolvedExample(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    figure: Figure


def answer_marks(figure: GridFigure, kind: type[Puzzle], task: Task) -> frozenset[Glyph]:
    """The glyphs that are answer markers or their labels, and so no clues."""
    wanted = _cell_marks(kind, read_paragraph(kind, task.text.answer_paragraph or "", by_ocr=True))
    return marker_glyphs(figure, kind, wanted, worded_lines(task.picture.words))


def with_markers(puzzle: Puzzle, figure: Figure, task: Task, options: Options) -> Puzzle:
    """With its rule and its markers, for a puzzle that did not solve."""
    return _decided(puzzle, None, figure, task, options, None)[1].coded.puzzle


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
    subject, verdict = _decided(puzzle, solution, figure, task, options, example)
    if role == "example" and verdict.agrees is not None:
        check = Check("example answer", task.text.example_answer, verdict.agrees)
        result = replace(result, checks=(check, *result.checks))
    return with_verdict(result, verdict, subject)


def _decided(
    puzzle: Puzzle, solution: Grid | None, figure: Figure, task: Task, options: Options, example: SolvedExample | None
) -> tuple[Marked, CodeChoice]:
    kind, stated = type(puzzle), options.answer_rule
    paragraph, printed = task.text.answer_paragraph or "", task.text.example_answer or ""
    if stated:
        reading = read_paragraph(kind, stated if isinstance(stated, str) else "")
    else:
        reading, printed = _best_reading(kind, paragraph, printed, task)
    wanted = _cell_marks(kind, reading)
    if isinstance(stated, AnswerRule) and stated.at in AT_CELLS:
        wanted.add("round")

    def marked(puzzle: Puzzle, solution: Grid | None, figure: Figure, page: Task) -> Marked:
        typeset = () if page.is_picture else page.picture.words
        return Marked(puzzle, solution, marks_of(figure, kind, wanted, typeset, worded_lines(page.picture.words)))

    subject = marked(puzzle, solution, figure, task)
    is_own = example is not None and example.figure is figure
    shown = subject if is_own else example and marked(*example, task.instructions or task)
    if lines := stated_lines(options):
        subject = replace(subject, marks=replace(subject.marks, lines=lines, are_stated=True))
    evidence = ExampleAnswer(printed, shown, task.is_picture)
    verdict = stated_verdict(stated, subject, ExampleAnswer()) if stated else _by_page(reading, subject, evidence, task)
    if options.debug:
        place = "x".join(str(round(along)) for along in figure.box.centre)
        path = options.debug / f"{task.label}-page{task.page}-at{place}-code.txt"
        write_whole(path, _account(paragraph, reading, subject, evidence, verdict).encode())
    return subject, verdict


def _by_page(reading: ParagraphMeaning, subject: Marked, evidence: ExampleAnswer, task: Task) -> CodeChoice:
    if task.text.answer_paragraph:
        candidates = [*reading.candidates]
        if evidence.example and not reading.is_plain and not reading.is_vetoed:
            candidates += offered_rules(type(subject.puzzle))
        return choose(candidates, subject, evidence, "as the Answer paragraph says")
    if task.may_have_missed_answer_paragraph:
        usual = stated_verdict(None, subject, evidence)
        verdict = usual if usual.agrees else choose([*offered_rules(type(subject.puzzle))], subject, evidence, "")
        return verdict if verdict.agrees else CodeChoice(refusal(subject, "the Answer paragraph was not found"))
    verdict = stated_verdict(None, subject, ExampleAnswer())
    if verdict.coded.code and not task.text_was_read:
        return CodeChoice(refusal(subject, "the page's text was not read; --answer-rule default gives the usual code"))
    return verdict


def _best_reading(kind: type[Puzzle], paragraph: str, printed: str, task: Task) -> tuple[ParagraphMeaning, str]:
    """Where OCR's first reading makes no plain sense, a second one may."""
    reading = read_paragraph(kind, paragraph, task.is_picture)
    if paragraph and task.is_picture and not reading.is_plain:
        again = reread(task.picture, [line for line in task.prose if task.holds(line)], paragraph)
        if again and (second := read_paragraph(kind, again.answer_paragraph or "", by_ocr=True)).is_plain:
            return second, again.example_answer or printed
    return reading, printed


def _cell_marks(kind: type[Puzzle], reading: ParagraphMeaning) -> set[CellMark]:
    """Those that the words ask for, or the genre usually has. Any others are left to be explained as clues."""
    marks = {each.selection.cell_mark for each in reading.candidates if each.rule.at in AT_CELLS}
    return marks | {"round"} if kind.default_rule.at in AT_CELLS else marks


def _account(
    paragraph: str, reading: ParagraphMeaning, subject: Marked, evidence: ExampleAnswer, verdict: CodeChoice
) -> str:
    lines = [
        f"Answer paragraph: {paragraph!r}",
        f"Read as: {reading.notions}",
        f"Example Answer: {evidence.printed!r}, {'with' if evidence.example else 'with no'} solved example",
        f"Marked: {subject.marks}",
        "Candidates:",
        *(
            f"  {'kept' if each in verdict.kept else '    '} {each.support.name.lower()}: {describe(each.rule, ())}"
            for each in dict.fromkeys((*verdict.kept, *reading.candidates))
        ),
        f"Chosen: {verdict.basis or verdict.coded.why_not or 'no line is marked'}",
        f"Code: {verdict.coded.code}",
    ]
    return "\n".join(lines) + "\n"
