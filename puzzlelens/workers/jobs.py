"""The jobs that workers run. Each imports what it needs when it runs, so that naming one costs nothing."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from puzzlelens.errors import InputError, PuzzlelensError
from puzzlelens.pipeline.inputs import Input
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.text_forms import text_form
from puzzlelens.results import Result

if TYPE_CHECKING:
    from puzzlelens.ingest.files.document import Document
    from puzzlelens.ingest.text.blocks import Section
    from puzzlelens.pipeline.pages.survey import Survey
    from puzzlelens.pipeline.pages.task import Task
    from puzzlelens.pipeline.solutions.matches import Match
    from puzzlelens.regress.scoring import Score
    from puzzlelens.solve.puzzles.puzzle import Puzzle

TypedPuzzle: TypeAlias = "Puzzle | PuzzlelensError"

READING_MODULES = ("puzzlelens.pipeline.pages.pairing",)
SOLVING_MODULES = ("puzzlelens.pipeline.figures.interpret", "puzzlelens.solve.engine.search")
COPY_SECONDS = 600.0
PAGES_AN_OPENING = 50
"""A document is reopened after this many jobs, as the PDF libraries keep all they have parsed until it is closed."""


class _LastDocument:
    """Keeps one document open between jobs."""

    def __init__(self) -> None:
        self._document: Document | None = None
        self._key = ""
        self._uses = 0

    def open(self, given: Input) -> "Document":
        from puzzlelens.ingest.files.document import open_document

        assert not isinstance(given.source, str)
        if self._document is None or self._key != given.key or self._uses >= PAGES_AN_OPENING:
            old, self._document = self._document, None
            if old:
                old.close()
            self._document = open_document(given.source, given.options.password)
            self._key, self._uses = given.key, 0
        self._uses += 1
        return self._document


_last_document = _LastDocument()


def open_input(given: Input) -> int | list[TypedPuzzle]:
    """A document's page count, or the entries of a puzzle file or URL."""
    if isinstance(given.source, str):
        from puzzlelens.pipeline.opening import puzzle_in

        return [puzzle_in(given.source, given.options)]
    if isinstance(given.source, Path):
        try:
            if given.source.is_dir():
                os.scandir(given.source).close()  # Its error says why the folder could not be listed.
                raise InputError("the folder has no files that can be read")
            if given.source.is_file() and (form := text_form(given.source)):
                from puzzlelens.pipeline.opening import entries_in

                return [*entries_in(given.source, form, given.options)]
        except OSError as error:
            raise InputError((error.strerror or "can't be opened").lower()) from error
    return _last_document.open(given).page_count


def solve_entry(entry: TypedPuzzle, options: Options, file: str | None) -> list[Result]:
    from puzzlelens.pipeline.typed import solve_typed

    if isinstance(entry, PuzzlelensError):
        raise entry
    return _coached([solve_typed(entry, options, file)], options)


def survey(given: Input, number: int, is_only_choice: bool) -> "Survey":
    from puzzlelens.pipeline.pages.survey import survey_page

    return survey_page(_last_document.open(given), number, given.options, given.label, is_only_choice)


def survey_text(given: Input, number: int) -> "Survey":
    from puzzlelens.pipeline.pages.survey import survey_text

    return survey_text(_last_document.open(given), number, given.label)


def instructions(options: Options) -> "tuple[Section, ...]":
    from puzzlelens.pipeline.pages.instructions import instruction_sections

    try:
        with _instruction_booklet(options) as booklet:
            return instruction_sections(booklet)
    except PuzzlelensError as error:
        raise InputError(f"its instructions, {options.instructions}: {error}") from error


def _instruction_booklet(options: Options) -> "Document":
    from puzzlelens.ingest.files.document import open_document

    assert options.instructions is not None
    return open_document(options.instructions, options.password)


def interpret(task: "Task", options: Options, file: str | None, label: str) -> list[Result]:
    from puzzlelens.pipeline.figures.interpret import interpret
    from puzzlelens.pipeline.pages.examples import example_for
    from puzzlelens.pipeline.pages.pairing import tasks_after_ocr

    example, debug = None, options.debug and options.debug / f"{label}-page{task.part.number}"
    if task.instructed_by:
        with _instruction_booklet(options) as booklet:
            example = example_for(task, booklet)
    results = interpret(task, options, example, file, debug)
    if task.awaits_ocr and not _has_solved(results):
        # A heading or a sentence may name a constraint that has no marks, or marks that several share.
        tasks = tasks_after_ocr(task, options, label)
        again = [result for each in tasks for result in interpret(each, options, None, file, debug)]
        results = again if _has_solved(again) else results
    return _coached(results, options)


def _coached(results: list[Result], options: Options) -> list[Result]:
    if not options.coaching:
        return results
    from puzzlelens.pipeline.coaching import coached

    return [coached(result, options) for result in results]


def _has_solved(results: list[Result]) -> bool:
    return any(result.status == "solved" for result in results)


def solved_copy(given: Input, results: Sequence[Result], kind: Literal["pdf", "png"]) -> bytes:
    from puzzlelens.export import solved_copy
    from puzzlelens.export.pictures import array_as_png

    if not isinstance(given.source, Path | str | bytes):
        return solved_copy(array_as_png(given.source), results, kind)
    # Its errors name a path, which for an upload is not the user's.
    source = given.source.read_bytes() if isinstance(given.source, Path) else b""
    return solved_copy(source, results, kind, given.options.password)


def walkthrough_copy(results: Sequence[Result]) -> bytes:
    from puzzlelens.export.walkthrough import walkthrough_pdf

    return walkthrough_pdf(results)


def page_count(given: Input) -> int:
    return _last_document.open(given).page_count


def match_solutions(booklet: Input, number: int, solved: Sequence[Result]) -> "list[Match]":
    from puzzlelens.pipeline.pages.survey import survey_page
    from puzzlelens.pipeline.solutions.page import matches_on

    document = _last_document.open(booklet)
    return matches_on(survey_page(document, number, Options(), booklet.label, wants_solutions=True), solved)


def report_pictures(folder: Path, score: "Score") -> dict[str, str]:
    from puzzlelens.regress.pictures import pictures_of

    return pictures_of(folder, score)
