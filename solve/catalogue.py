"""Every genre, by its id and by its other names. A file in `genres/` is all that it takes to be listed."""

import importlib
import pkgutil

from puzzlelens.solve import genres
from puzzlelens.solve.fields import plain
from puzzlelens.solve.puzzle import Puzzle


def _declared_in(module: str) -> list[type[Puzzle]]:
    members = vars(importlib.import_module(f"{genres.__name__}.{module}")).values()
    return [kind for kind in members if isinstance(kind, type) and issubclass(kind, Puzzle) and "genre" in vars(kind)]


_FOUND = {kind.genre: kind for module in pkgutil.iter_modules(genres.__path__) for kind in _declared_in(module.name)}
GENRES: dict[str, type[Puzzle]] = dict(sorted(_FOUND.items()))


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, plain(name).casefold()))


_BY_NAME = {_key(name): genre for genre, kind in GENRES.items() for name in (genre, *kind.names)}


def genre_named(text: str) -> str | None:
    """The id of the genre with this id or name, whatever its case, spacing and punctuation."""
    return _BY_NAME.get(_key(text))
