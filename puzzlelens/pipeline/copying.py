"""Has a worker draw a run's results into a copy of its input, for the command line and the API alike."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from puzzlelens.errors import OutputError, PuzzlelensError
from puzzlelens.output_files import check_writable, write_whole
from puzzlelens.pipeline.inputs import Input, paths_of
from puzzlelens.results import Result
from puzzlelens.workers import jobs
from puzzlelens.workers.pool import Pool


def check_copy(output: Path, inputs: Sequence[Input]) -> None:
    """Raises `OutputError` if the copy could not be written, so that a run fails before its work is done."""
    if output.suffix.lower() not in (".pdf", ".png"):
        raise OutputError(f"{output}: the output's name must end in .pdf or .png")
    if len(inputs) != 1:
        raise OutputError(f"{output}: --output is a copy of one input, and there are {len(inputs)}")
    check_writable(output, paths_of(inputs))


def write_copy(output: Path, given: Input, results: Sequence[Result], pool: Pool) -> str | None:
    """Writes the solved copy. If there is nothing to draw, it returns a warning instead."""
    if all(result.placement is None and result.puzzle is None for result in results):
        return f"{output}: not written, as there is no puzzle to draw"
    kind: Literal["pdf", "png"] = "png" if output.suffix.lower() == ".png" else "pdf"
    try:
        content = pool.call(partial(jobs.solved_copy, given, results, kind), jobs.COPY_SECONDS)
    except PuzzlelensError as error:
        raise OutputError(f"{output}: can't be written: {error}") from error
    write_whole(output, content)
    return None


def check_walkthrough(output: Path, inputs: Sequence[Input]) -> None:
    """Raises OutputError if the PDF of steps could not be written, before the work is done."""
    if output.suffix.lower() != ".pdf":
        raise OutputError(f"{output}: the output's name must end in .pdf")
    check_writable(output, paths_of(inputs))


def write_walkthrough(output: Path, results: Sequence[Result], pool: Pool) -> str | None:
    """Writes the results' steps as a PDF. Returns a warning if there is none to draw."""
    if not (explained := [result for result in results if result.steps]):
        return f"{output}: not written, as there is no step to draw"
    write_whole(output, pool.call(partial(jobs.walkthrough_copy, explained), jobs.COPY_SECONDS))
    return None
