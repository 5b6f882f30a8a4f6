"""The user's genre files that the present run has. Each command, API call, web request and job sets its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class GenreFile(NamedTuple):
    """A file's name and its text as it was read, so that every process builds the same genres from it."""

    name: str
    text: str


GenreFiles = tuple[GenreFile, ...]

_IN_USE: ContextVar[GenreFiles] = ContextVar("genre_files", default=())


def in_use() -> GenreFiles:
    return _IN_USE.get()


@contextmanager
def using(files: GenreFiles) -> Iterator[None]:
    """Adds the files' genres to `catalogue` within the block, for this thread or task alone."""
    token = _IN_USE.set(files)
    try:
        yield
    finally:
        _IN_USE.reset(token)
