"""Results go to stdout; messages and progress go to stderr. Control characters are escaped before printing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

import typer

from puzzlelens.plain_text import plain

if TYPE_CHECKING:
    from rich.progress import Progress

    from puzzlelens.pipeline.run import Report

StyledText = str | tuple[str, str]
"""Text, or text and its style: a colour, "bold" or "dim"."""


def say(*parts: StyledText, to_stderr: bool = False) -> None:
    typer.echo("".join(map(_styled, parts)).rstrip(), err=to_stderr)


def complain(message: str) -> None:
    typer.echo(f"puzzlelens: {plain(message)}", err=True)


def _styled(part: StyledText) -> str:
    text, style = (part, "") if isinstance(part, str) else part
    encoding = sys.stdout.encoding or "utf-8"
    text = plain(text).encode(encoding, "replace").decode(encoding)
    if style in ("bold", "dim"):
        return typer.style(text, bold=style == "bold" or None, dim=style == "dim" or None)
    return typer.style(text, fg=style) if style and text else text


class ProgressBar:
    """Shown on a terminal only."""

    def __init__(self) -> None:
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            from rich import console, progress

            self._bar = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.MofNCompleteColumn(),
                progress.TimeElapsedColumn(),
                console=console.Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._task = self._bar.add_task("Reading", total=None)
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def show(self, report: "Report") -> None:
        if self._bar:
            name = plain(report.file or "")[-40:]
            self._bar.update(self._task, description=name, completed=report.done, total=report.total)

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Takes the bar off the screen while lines are printed."""
        if self._bar:
            self._bar.stop()
        yield
        if self._bar:
            self._bar.start()
