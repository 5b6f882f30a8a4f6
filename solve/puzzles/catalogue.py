"""Every genre, by its id and by its other names. A file in `genres/` is all that it takes to be listed."""

import importlib
import pkgutil

from puzzlelens.solve import genres
from puzzlelens.solve.puzzles.names import name_key, split_name
from puzzlelens.solve.puzzles.puzzle import Puzzle


def _declared_in(module: str) -> list[type[Puzzle]]:
    members = vars(importlib.import_module(f"{genres.__name__}.{module}")).values()
    return [kind for kind in members if isinstance(kind, type) and issubclass(kind, Puzzle) and "genre" in vars(kind)]


_FOUND = {kind.genre: kind for module in pkgutil.iter_modules(genres.__path__) for kind in _declared_in(module.name)}
GENRES: dict[str, type[Puzzle]] = dict(sorted(_FOUND.items()))
NAMES = {genre: kind.names for genre, kind in GENRES.items()}


_BY_NAME = {name_key(name): genre for genre, kind in GENRES.items() for name in (genre, *kind.names)}


def genre_named(text: str) -> str | None:
    """The id of the genre with this id or name, whatever its case, spacing and punctuation.

    The name may include those of the genre's constraints: "Diagonal Killer Sudoku".
    """
    if genre := _BY_NAME.get(name_key(text)):
        return genre
    return next((genre for genre, kind in GENRES.items() if kind.constraint_kinds and _is_variant(kind, text)), None)


def _is_variant(kind: type[Puzzle], text: str) -> bool:
    """A "Diagonal Killer" is a Sudoku though it does not say so. "Diagonal Skyscrapers" is none."""
    name = split_name(kind, text)
    is_plain_without = bool(name.parts) and all(part.stands_alone for part in name.parts)
    return not name.rest and (name.has_genre or is_plain_without)


def constraints_named(text: str) -> tuple[str, ...]:
    """The constraints that a genre's name includes: "killer" for "Killer Sudoku"."""
    genre = genre_named(text)
    parts = split_name(GENRES[genre], text).parts if genre else ()
    return tuple(dict.fromkeys(part.constraint.name for part in parts))
