"""The public functions."""

import logging
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from puzzlelens.errors import InputError
from puzzlelens.pipeline.inputs import Input, checked_options, path_or_url
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import run
from puzzlelens.results import Result
from puzzlelens.workers.pool import Pool

if TYPE_CHECKING:
    from numpy.typing import NDArray

Source: TypeAlias = "str | os.PathLike[str] | bytes | NDArray[Any]"

_log = logging.getLogger("puzzlelens")


def solve_file(
    source: Source,
    *,
    pages: str | Iterable[int] | None = None,
    genre: str | None = None,
    rows: Iterable[int] | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    jobs: int | None = None,
) -> list[Result]:
    """Finds and solves the puzzles of a PDF, image or puzzle file, and returns them in reading order.

    `source` is a path, a file's bytes, an array of pixels (grey, RGB or RGBA) or a puzz.link URL. The other arguments
    are the command line's options. Raises `InputError` if an argument is unusable or the file can't be opened; a puzzle
    or page that fails is a result with that status. Warnings go to the `puzzlelens` logger.
    """
    options = checked_options(genre=genre, rows=rows, stars=stars, timeout=timeout, password=password)
    ranges = None if pages is None else PageRanges.parse(pages) if isinstance(pages, str) else PageRanges.of(pages)
    if jobs is not None and jobs < 1:
        raise InputError("jobs must be 1 or more")
    results: list[Result] = []
    with Pool(jobs) as pool:
        name, content = _name_and_content(source, pool.scratch)
        for report in run([Input(name, content, options, ranges)], pool):
            if report.error:
                raise InputError(report.error)
            for warning in report.warnings:
                _log.warning("%s", warning)
            results += report.results
    return results


def read_file(
    source: Source,
    *,
    pages: str | Iterable[int] | None = None,
    genre: str | None = None,
    rows: Iterable[int] | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    jobs: int | None = None,
) -> list[dict[str, Any]]:
    """The puzzles that `solve_file` reads, as a puzzle file holds them.

    Each puzzle that could not be read, or whose reading did not solve, is a warning on the `puzzlelens` logger.
    """
    results = solve_file(
        source, pages=pages, genre=genre, rows=rows, stars=stars, timeout=timeout, password=password, jobs=jobs
    )
    supported = [result for result in results if result.status != "unsupported"]
    for result in supported:
        if result.status != "solved":
            _log.warning("%s, page %s: %s: %s", result.title or "a puzzle", result.page, result.status, result.message)
    return [result.puzzle for result in supported if result.puzzle is not None]


def solve_puzzle(
    puzzle: Mapping[str, Any], *, rows: Iterable[int] | None = None, stars: int | None = None, timeout: float = 60.0
) -> Result:
    """Solves one puzzle, given as a puzzle file holds it, in this process. Raises `InputError` if it is faulty."""
    from puzzlelens.pipeline.typed import solve_fields

    return solve_fields(puzzle, checked_options(rows=rows, stars=stars, timeout=timeout))


def _name_and_content(source: Source, scratch: Path) -> "tuple[str | None, Path | str | NDArray[Any]]":
    if isinstance(source, str):
        return source, path_or_url(source)
    if isinstance(source, os.PathLike):
        return os.fspath(source), Path(source)
    if isinstance(source, bytes | bytearray | memoryview):
        # On disk, the workers share one copy instead of being sent one with every page.
        (scratch / "input").write_bytes(source)
        return None, scratch / "input"
    if not hasattr(source, "__array__"):
        raise TypeError(f"the source must be a path, bytes or an array, not {type(source).__name__}")
    return None, source
