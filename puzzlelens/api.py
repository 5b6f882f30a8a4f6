"""The public functions."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from puzzlelens.checking import for_player
from puzzlelens.errors import InputError, WrongTypeError
from puzzlelens.pipeline.arguments import (
    FilePath,
    Paths,
    StatedRule,
    WholeNumbers,
    checked_count,
    checked_genres,
    checked_options,
    checked_pages,
    checked_path,
)
from puzzlelens.pipeline.copying import check_copy, check_walkthrough, write_copy, write_walkthrough
from puzzlelens.pipeline.inputs import Input
from puzzlelens.pipeline.run import run
from puzzlelens.pipeline.solutions.booklet import with_solutions
from puzzlelens.results import Result
from puzzlelens.solve.puzzles.genre_files import using
from puzzlelens.sources import Source, inputs_from
from puzzlelens.workers.pool import Pool

_log = logging.getLogger("puzzlelens")


def solve_file(
    source: Source,
    *,
    pages: WholeNumbers | None = None,
    genre: str | None = None,
    rows: WholeNumbers | None = None,
    cols: WholeNumbers | None = None,
    answer_rule: StatedRule | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    instructions: FilePath | None = None,
    solutions: FilePath | None = None,
    output: FilePath | None = None,
    jobs: int | None = None,
    debug: FilePath | None = None,
    genres: Paths | None = None,
) -> list[Result]:
    """Finds and solves the puzzles of a PDF, image or puzzle file, and returns them in reading order.

    `source` is the path of a file or folder, a file's bytes, an open file, a Pillow image, an array of pixels (grey,
    RGB or RGBA) or a puzzle's URL. The other arguments are the command line's options. Raises `InputError` if an
    argument is unusable or no file can be opened; a puzzle or page that fails is a result with that status. Warnings go
    to the `puzzlelens` logger.
    """
    return _results(**locals())


def read_file(
    source: Source,
    *,
    pages: WholeNumbers | None = None,
    genre: str | None = None,
    rows: WholeNumbers | None = None,
    cols: WholeNumbers | None = None,
    answer_rule: StatedRule | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    instructions: FilePath | None = None,
    jobs: int | None = None,
    debug: FilePath | None = None,
    genres: Paths | None = None,
) -> list[dict[str, Any]]:
    """The puzzles that `solve_file` reads, as a puzzle file holds them.

    Each puzzle that could not be read, or whose reading did not solve, is a warning on the `puzzlelens` logger.
    """
    supported = [result for result in _results(**locals()) if result.status != "unsupported"]
    for result in supported:
        if result.status != "solved":
            _log.warning("%s, page %s: %s: %s", result.title or "a puzzle", result.page, result.status, result.message)
    return [result.puzzle for result in supported if result.puzzle is not None]


def check_file(
    source: Source,
    *,
    hint: bool = False,
    pages: WholeNumbers | None = None,
    genre: str | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    output: FilePath | None = None,
    jobs: int | None = None,
    debug: FilePath | None = None,
    genres: Paths | None = None,
) -> list[Result]:
    """Checks what a player has written in each grid. The results hold no solution and no code.

    A solved puzzle's `message` is the verdict on the work. With `hint`, it also gets one next step. `output` is a
    copy to write, as .pdf or .png, with the mistakes ringed.
    """
    arguments = {name: value for name, value in locals().items() if name != "hint"}
    return _results(**arguments, coaching="hint" if hint else None, shown=for_player)


def explain_file(
    source: Source,
    *,
    pages: WholeNumbers | None = None,
    genre: str | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    jobs: int | None = None,
    output: FilePath | None = None,
    genres: Paths | None = None,
) -> list[Result]:
    """As `solve_file`, with `steps` that lead from what is written in each grid to its solution.

    `output` is a PDF to write, with a picture for each step.
    """
    return _results(**locals(), coaching="steps")


def audit_file(
    source: Source,
    *,
    pages: WholeNumbers | None = None,
    genre: str | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    password: str | None = None,
    jobs: int | None = None,
    genres: Paths | None = None,
) -> list[Result]:
    """As `solve_file`, with an `audit` of each solved puzzle: its spare clues, its first steps and its difficulty."""
    return _results(**locals(), coaching="audit")


def explain_puzzle(puzzle: Mapping[str, Any], *, timeout: float = 60.0, genres: Paths | None = None) -> Result:
    """As `solve_puzzle`, with the `steps` that lead from its `entered`, if it has any, to its solution."""
    from puzzlelens.pipeline.coaching import coached

    result = solve_puzzle(puzzle, timeout=timeout, genres=genres)
    with using(checked_genres(genres)):
        return coached(result, checked_options(timeout=timeout, coaching="steps"))._with_genres_in_use()


def solve_puzzle(
    puzzle: Mapping[str, Any],
    *,
    rows: WholeNumbers | None = None,
    cols: WholeNumbers | None = None,
    answer_rule: StatedRule | None = None,
    stars: int | None = None,
    timeout: float = 60.0,
    genres: Paths | None = None,
) -> Result:
    """Solves one puzzle, given as a puzzle file holds it, in this process. Raises `InputError` if it is faulty."""
    from puzzlelens.pipeline.typed import solve_fields

    if not isinstance(puzzle, Mapping):
        raise WrongTypeError.of("puzzle", "a dict", puzzle)
    with using(checked_genres(genres)):
        options = checked_options(rows=rows, cols=cols, answer_rule=answer_rule, stars=stars, timeout=timeout)
        return solve_fields(puzzle, options)._with_genres_in_use()


def _results(
    source: Source,
    pages: WholeNumbers | None,
    jobs: int | None,
    genres: Paths | None,
    output: FilePath | None = None,
    shown: Callable[[Result], Result] = lambda result: result,
    **choices: Any,
) -> list[Result]:
    """Runs a public function that takes a file, given its arguments by name. Each result is passed through `shown`
    before it is returned or drawn."""
    path = None if output is None else checked_path("output", output)
    with using(checked_genres(genres)), Pool(None if jobs is None else checked_count("jobs", jobs)) as pool:
        options = checked_options(**choices)
        inputs = inputs_from(source, options, checked_pages(pages), pool.scratch)
        is_walk = options.coaching == "steps"
        if path:
            (check_walkthrough if is_walk else check_copy)(path, inputs)
        results = [shown(result) for result in _solved(inputs, pool)]
        warning = None
        if path:
            warning = write_walkthrough(path, results, pool) if is_walk else write_copy(path, inputs[0], results, pool)
        if warning:
            _log.warning("%s", warning)
        return [result._with_genres_in_use() for result in results]


def _solved(inputs: Sequence[Input], pool: Pool) -> list[Result]:
    results: list[Result] = []
    errors: list[str] = []
    for report in with_solutions(run(inputs, pool), inputs, pool):
        results += report.results
        errors += filter(None, [report.error])
        for warning in report.warnings:
            _log.warning("%s", warning)
    if len(errors) == len(inputs):
        raise InputError("; ".join(errors))
    for error in errors:  # One stray file in a folder does not cost the rest.
        _log.warning("%s", error)
    return results
