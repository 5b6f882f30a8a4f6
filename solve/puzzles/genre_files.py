"""Which files of a user's own genres the present run has. Each command, API call, web request and job says so."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class GenreFile(NamedTuple):
    """As it was read, so that every process builds the same genres from it."""

    name: str
    text: str


GenreFiles = tuple[GenreFile, ...]

_IN_USE: ContextVar[GenreFiles] = ContextVar("genre_files", default=())


def in_use() -> GenreFiles:
    return _IN_USE.get()


@contextmanager
def using(files: GenreFiles) -> Iterator[None]:
    """Within this, and in this thread or task alone, `catalogue` has their genres too."""
    token = _IN_USE.set(files)
    try:
        yield
    finally:
        _IN_USE.reset(token)
