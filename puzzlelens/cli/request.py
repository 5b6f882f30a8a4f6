"""What the commands that read files share: from arguments to inputs, and from reports to messages and an exit code."""

import inspect
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from puzzlelens.cli.terminal import ProgressBar, complain
from puzzlelens.pipeline.arguments import checked_options, checked_pages
from puzzlelens.pipeline.inputs import Input, named_inputs
from puzzlelens.pipeline.run import Report, run
from puzzlelens.pipeline.solutions.booklet import with_solutions
from puzzlelens.results import Result
from puzzlelens.workers.jobs import READING_MODULES, SOLVING_MODULES
from puzzlelens.workers.launch import ONE_THREAD
from puzzlelens.workers.pool import Pool

SUCCESS, FAILURE, BAD_INPUT = 0, 1, 2


@dataclass(frozen=True)
class Request:
    files: Sequence[str]
    pages: str | None
    jobs: int | None
    choices: Mapping[str, Any]
    """The arguments for `checked_options`. They are checked late, so that --json can report a bad one."""

    @classmethod
    def of(cls, parameters: Mapping[str, Any], **more: Any) -> Self:
        """From a command's parameters, by their names, and any that the command itself implies."""
        given = {**parameters, **more}
        choices = {name: given[name] for name in inspect.signature(checked_options).parameters if name in given}
        return cls(given["files"], given.get("pages"), given["jobs"], choices)

    def inputs(self) -> list[Input]:
        pages = checked_pages(self.pages)
        return named_inputs(self.files, checked_options(**self.choices), pages)

    def pool(self, inputs: Sequence[Input]) -> AbstractContextManager[Pool]:
        reads_pages = any(given.options.solutions or not given.is_typed() for given in inputs)
        return started_pool(self.jobs, self.choices["debug"], reads_pages=reads_pages)


@contextmanager
def started_pool(size: int | None, debug: Path | None, *, reads_pages: bool) -> Iterator[Pool]:
    """A pool, forked if pages are to be read. The command line owns its process, so it can import the heavy modules
    once for all its workers."""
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
        for report in with_solutions(run(inputs, pool), inputs, pool):
            bar.show(report)
            messages = [*report.warnings, *filter(None, [report.error])]
            with bar.lifted() if report.results or messages or report.done == report.total else nullcontext():
                on_report(report)
                for message in messages:
                    complain(message)
            unopened |= report.error is not None
            outcomes.update(succeeded(result) for result in report.results if result.status != "unsupported")
    return BAD_INPUT if unopened else SUCCESS if outcomes == {True} else FAILURE
