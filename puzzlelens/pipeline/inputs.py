"""What a run is given: a file, its bytes, an array or a puzz.link URL, with the choices that go with it."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from puzzlelens.errors import InputError
from puzzlelens.output_files import make_folder
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges

if TYPE_CHECKING:
    from numpy.typing import NDArray

PUZZLE_FILE_SUFFIXES = (".json", ".jsonl")
_URL = re.compile(r"https?://|(www\.)?(puzz\.link|pzv\.jp)/", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Input:
    name: str | None
    source: "Path | str | bytes | NDArray[Any]"
    """A string is a URL."""
    options: Options = field(default_factory=Options)
    pages: PageRanges | None = None
    label: str = "page"
    """What its debug pictures are named after."""
    key: str = field(default_factory=lambda: uuid4().hex)
    """Tells a worker that it has this document open already."""

    def is_typed(self) -> bool:
        """Whether the name alone shows that there is nothing to recognise."""
        if isinstance(self.source, Path):
            return self.source.suffix.lower() in PUZZLE_FILE_SUFFIXES
        return isinstance(self.source, str)

    def about(self, message: str) -> str:
        return f"{self.name}: {message}" if self.name else message


def checked_options(
    *,
    genre: str | None = None,
    rows: Iterable[int] | None = None,
    stars: int | None = None,
    timeout: float = Options.timeout,
    password: str | None = None,
    debug: Path | None = None,
) -> Options:
    """Options from a user's values. Makes the debug folder."""
    if genre is not None:
        from puzzlelens.solve.catalogue import genre_named

        name, genre = genre, genre_named(genre)
        if genre is None:
            raise InputError(f"there is no genre {name!r}; `puzzlelens genres` lists them")
    chosen_rows = None if rows is None else tuple(rows)
    if chosen_rows is not None and min(chosen_rows, default=0) < 1:
        raise InputError("choose one row at least; rows count from 1")
    if stars is not None and stars < 1:
        raise InputError("the count of stars must be 1 or more")
    if not 0 < timeout < math.inf:
        raise InputError("the timeout must be a number of seconds above 0")
    if debug is not None:
        make_folder(debug)
    return Options(genre=genre, rows=chosen_rows, stars=stars, timeout=timeout, password=password, debug=debug)


def path_or_url(text: str) -> Path | str:
    return text if _URL.match(text) else Path(text)


class Stems:
    """Gives each file a safe stem for the files made from it, and no two files the same one."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, name: str) -> str:
        base = "url" if _URL.match(name) else re.sub(r"[^\w.-]+", "-", Path(name).stem).strip(".-")[:48] or "file"
        stem, copy = base, 1
        while stem.casefold() in self._taken:
            copy += 1
            stem = f"{base}({copy})"
        self._taken.add(stem.casefold())
        return stem
