"""Checks the values that a user gives, on the command line or in Python, and converts them."""

import json
import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral, Real
from pathlib import Path
from typing import Any, TypeAlias

from puzzlelens.errors import InputError, WrongTypeError
from puzzlelens.output_files import make_folder
from puzzlelens.pipeline.options import Coaching, Options
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.puzzles.genre_files import GenreFiles

WholeNumbers: TypeAlias = int | str | Iterable[int]
"""One number, several, or the text that the command line takes."""
StatedRule: TypeAlias = str | Mapping[str, Any]
"""A sentence, or the parts of a rule as a puzzle file holds them."""
FilePath: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = FilePath | Iterable[FilePath]
"""One path, or several."""


def checked_options(
    *,
    genre: str | None = None,
    rows: WholeNumbers | None = None,
    cols: WholeNumbers | None = None,
    answer_rule: StatedRule | None = None,
    stars: int | None = None,
    timeout: float = Options.timeout,
    password: str | None = None,
    instructions: FilePath | None = None,
    solutions: FilePath | None = None,
    debug: FilePath | None = None,
    coaching: Coaching | None = None,
    transcribes: bool = True,
) -> Options:
    """Checks the user's choices and returns them as `Options`. It also creates the debug folder."""
    options = Options(
        rows=None if rows is None else _lines("rows", rows),
        cols=None if cols is None else _lines("cols", cols),
        answer_rule=None if answer_rule is None else _rule(answer_rule),
        stars=None if stars is None else checked_count("stars", stars),
        timeout=_seconds(timeout),
        password=None if password is None else _text("password", password),
        instructions=None if instructions is None else checked_path("instructions", instructions),
        solutions=None if solutions is None else checked_path("solutions", solutions),
        debug=None if debug is None else _folder("debug", debug),
        coaching=coaching,
        transcribes=transcribes,
    )
    return options if genre is None else with_genre(options, genre)


def with_genre(options: Options, name: str) -> Options:
    from puzzlelens.solve.puzzles.catalogue import catalogue
    from puzzlelens.solve.puzzles.validation import PuzzleError

    try:
        kind = catalogue().kind_named(_text("genre", name))
    except PuzzleError as error:
        raise InputError(str(error)) from error
    if not kind:
        raise InputError(f"there is no genre {name!r}; `puzzlelens genres` lists them")
    constraints = catalogue().constraints_named(name)
    return replace(options, genre=kind.genre, constraints=constraints, modifiers=kind.modifiers, genre_as_typed=name)


def checked_genres(paths: Paths | None) -> GenreFiles:
    """Loads the files of a user's genres and rules, and tests that they work."""
    listed = [] if paths is None else paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]
    if not (files := [checked_path("genres", path) for path in listed]):
        return ()
    from puzzlelens.solve.own.loading import load

    return load(files)


def checked_pages(pages: WholeNumbers | None) -> PageRanges | None:
    if pages is None:
        return None
    return PageRanges.parse(pages) if isinstance(pages, str) else PageRanges.of(_numbers("pages", pages))


def checked_count(name: str, value: object) -> int:
    if (count := _whole(name, value)) < 1:
        raise InputError(f"{name} must be 1 or more")
    return count


def _lines(name: str, value: WholeNumbers) -> tuple[int, ...]:
    """Checks a list of row or column numbers, which count from 1."""
    if isinstance(value, str):
        if not re.fullmatch(r" *[0-9]{1,6}( *, *[0-9]{1,6})* *", value):
            raise InputError(f"--{name} takes numbers, such as 2,5, not {value!r}")
        value = map(int, value.split(","))
    numbers = _numbers(name, value)
    if min(numbers, default=0) < 1:
        raise InputError(f"choose one of the {name} at least; {name} count from 1")
    return numbers


def _rule(value: object) -> AnswerRule | str:
    from puzzlelens.solve.files.answer_fields import parse_rule
    from puzzlelens.solve.puzzles.validation import PuzzleError

    if not isinstance(value, str | Mapping):
        raise WrongTypeError.of("answer_rule", "a sentence or a dict", value)
    try:
        return parse_rule(json.loads(value) if isinstance(value, str) and value.lstrip().startswith("{") else value)
    except PuzzleError as error:
        raise InputError(str(error)) from error
    except (ValueError, RecursionError) as error:
        raise InputError("the answer rule starts like JSON, but is not valid JSON") from error


def _numbers(name: str, value: Any) -> tuple[int, ...]:
    try:
        items = list(value)
    except TypeError:
        items = [value]
    return tuple(_whole(name, item) for item in items)


def _whole(name: str, value: object) -> int:
    if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise WrongTypeError.of(name, "whole numbers", value)


def _seconds(value: object) -> float:
    if not isinstance(value, Real):
        raise WrongTypeError.of("timeout", "a number of seconds", value)
    if not 0 < float(value) < math.inf:
        raise InputError("the timeout must be a number of seconds above 0")
    return float(value)


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise WrongTypeError.of(name, "a string", value)
    return value


def checked_path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise WrongTypeError.of(name, "a path", value)
    return Path(value)


def _folder(name: str, value: object) -> Path:
    make_folder(folder := checked_path(name, value))
    return folder
