"""What `solve` and `read` share: from arguments to inputs, and from reports to messages and an exit code."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from puzzlelens.cli.terminal import ProgressBar, complain
from puzzlelens.errors import InputError
from puzzlelens.pipeline.inputs import Input, Stems, checked_options, path_or_url
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import Report, run
from puzzlelens.results import Result
from puzzlelens.workers.jobs import READING_MODULES, SOLVING_MODULES
from puzzlelens.workers.launch import ONE_THREAD
from puzzlelens.workers.pool import Pool

SUCCESS, FAILURE, BAD_INPUT = 0, 1, 2


@dataclass(frozen=True)
class Request:
    files: Sequence[str]
    pages: str | None
    genre: str | None
    rows: str | None
    stars: int | None
    timeout: float
    password: str | None
    jobs: int | None
    debug: Path | None

    def inputs(self) -> list[Input]:
        pages = None if self.pages is None else PageRanges.parse(self.pages)
        options = checked_options(
            genre=self.genre,
            rows=None if self.rows is None else _row_numbers(self.rows),
            stars=self.stars,
            timeout=self.timeout,
            password=self.password,
            debug=self.debug,
        )
        stems = Stems()
        names = [name for argument in self.files for name in _files_in(argument)]
        inputs = [Input(name, path_or_url(name), options, pages, stems.claim(name)) for name in names]
        if self.debug:
            _check_debug_folder(self.debug, inputs)
        return inputs

    def pool(self, inputs: Sequence[Input]) -> AbstractContextManager[Pool]:
        return started_pool(self.jobs, self.debug, reads_pages=not all(given.is_typed() for given in inputs))


@contextmanager
def started_pool(size: int | None, debug: Path | None, *, reads_pages: bool) -> Iterator[Pool]:
    """The command line owns its process, so it can import the heavy modules once for all its workers."""
    os.environ.update(ONE_THREAD)
    with Pool(size, verbose=debug is not None) as pool:
        if reads_pages:
            pool.fork(READING_MODULES, SOLVING_MODULES)
        yield pool


def follow(
    inputs: Sequence[Input], pool: Pool, on_report: Callable[[Report], None], succeeded: Callable[[Result], bool]
) -> int:
    """Runs the inputs, with progress and messages, and returns the exit code."""
    outcomes: set[bool] = set()
    unopened = False
    with ProgressBar() as bar:
        for report in run(inputs, pool):
            bar.show(report)
            messages = [*report.warnings, *filter(None, [report.error])]
            with bar.lifted() if report.results or messages or report.done == report.total else nullcontext():
                on_report(report)
                for message in messages:
                    complain(message)
            unopened |= report.error is not None
            outcomes.update(succeeded(result) for result in report.results if result.status != "unsupported")
    return BAD_INPUT if unopened else SUCCESS if outcomes == {True} else FAILURE


def paths_of(inputs: Sequence[Input]) -> list[Path]:
    return [given.source for given in inputs if isinstance(given.source, Path)]


def _check_debug_folder(folder: Path, inputs: Sequence[Input]) -> None:
    prefixes = tuple(f"{given.label}-page" for given in inputs)
    for path in paths_of(inputs):
        if path.name.startswith(prefixes) and path.resolve().parent == folder.resolve():
            raise InputError(f"{path}: is an input, and a debug picture could replace it; choose another folder")


def _row_numbers(text: str) -> list[int]:
    if not re.fullmatch(r" *[0-9]{1,6}( *, *[0-9]{1,6})* *", text):
        raise InputError(f"--rows takes row numbers, such as 2,5, not {text!r}")
    return [int(number) for number in text.split(",")]


def _files_in(argument: str) -> list[str]:
    """A folder stands for its visible files. One that gives none stands for itself, to be reported in its turn."""
    try:
        names = [entry.name for entry in os.scandir(argument) if entry.is_file() and not entry.name.startswith(".")]
    except OSError:
        names = []
    return [str(Path(argument, name)) for name in sorted(names, key=_natural_order)] or [argument]


def _natural_order(name: str) -> list[str | int]:
    """Puts page2 before page10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", name.casefold()))]
