"""Every genre, by its id and by its other names. A file in `genres/` is all that it takes to be listed."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from puzzlelens.solve import genres
from puzzlelens.solve.modifiers import modified
from puzzlelens.solve.puzzles.genre_files import in_use
from puzzlelens.solve.puzzles.names import Twists, name_key, split_name, splits, twists_named
from puzzlelens.solve.puzzles.puzzle import Puzzle


class Makeup(NamedTuple):
    """What a user's genre is made from. The sentence scorer goes by this, as it was not trained on that genre."""

    base: str
    """The id of its base genre, or "" if it has none."""
    dropped: frozenset[str]
    """The names of the base's rules that it lacks."""
    sentences: tuple[str, ...]
    """The sentences of its goal and of its added rules."""


class PrintedNames(dict[str, tuple[str, ...]]):
    """What booklets call each of our genres. A title may hold such a name among other words, or misspelt."""

    def __init__(self, catalogue: "Catalogue") -> None:
        super().__init__({genre: kind.names for genre, kind in catalogue.items() if genre not in catalogue.own})
        self.own_title = catalogue.own_title if catalogue.own else None


class Catalogue(Mapping[str, type[Puzzle]]):
    """Genres by their ids. `own` has those that are a user's."""

    def __init__(self, kinds: Iterable[type[Puzzle]], own: Mapping[str, Makeup]) -> None:
        self.own = own
        self._kinds = {kind.genre: kind for kind in sorted(kinds, key=lambda kind: kind.genre)}

    def __getitem__(self, genre: str) -> type[Puzzle]:
        return self._kinds[genre]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)

    @cached_property
    def names(self) -> PrintedNames:
        return PrintedNames(self)

    @cached_property
    def _by_name(self) -> Mapping[str, str]:
        return {name_key(name): genre for genre, kind in self.items() for name in (genre, *kind.names)}

    def by_name(self, text: str) -> str | None:
        """The id of the genre whose id or name is the whole text. Unlike `named`, it allows no further words."""
        return self._by_name.get(name_key(text))

    def own_title(self, text: str) -> tuple[str | None, str] | None:
        """The user's genre that a title names, and the remaining words, which name modifiers.

        Returns `(None, "")` if the title names a built-in genre, and None if it names no genre.
        """
        if built_in().named(text):
            return None, ""
        for key, others in [(name_key(text), ""), *splits(text)]:
            if (genre := self._by_name.get(key, "")) in self.own and not twists_named(self[genre], others).rest:
                return genre, others
        return None

    def named(self, text: str) -> str | None:
        """The id of the genre with this id or name, whatever its case, spacing and punctuation.

        The name may include those of its constraints and modifiers: "Diagonal Killer Sudoku", "Off-by-one Tapa".
        """
        return self._parsed(text)[0]

    def twists_in(self, text: str) -> Twists:
        """The modifiers that a genre's name includes."""
        return self._parsed(text)[1]

    def kind_named(self, text: str) -> type[Puzzle] | None:
        """The class of the named genre, with the modifiers in the name.

        Raises PuzzleError if they don't go together.
        """
        genre, twists = self._parsed(text)
        return modified(self[genre], twists.modifiers) if genre else None

    def _parsed(self, text: str) -> tuple[str | None, Twists]:
        if text in self._kinds:
            return text, Twists()
        if self.own:
            genre, others = self.own_title(text) or (None, "")
            return (genre, twists_named(self[genre], others)) if genre else built_in()._parsed(text)
        if genre := self.by_name(text):
            own = twists_named(self[genre], text)  # "Sumscrapers" is a name of both.
            return genre, Twists() if own.rest or name_key(text) == name_key(self[genre].names[0]) else own
        if genre := next((x for x, kind in self.items() if kind.constraint_kinds and _is_variant(kind, text)), None):
            return genre, Twists()
        for key, others in splits(text):
            if genre := self._by_name.get(key):
                twists = twists_named(self[genre], others)
                if twists.modifiers and not split_name(self[genre], " ".join(twists.rest)).rest:
                    return genre, twists
        return None, Twists()

    def constraints_named(self, text: str) -> tuple[str, ...]:
        """The constraints that a genre's name includes: "killer" for "Killer Sudoku"."""
        genre = self.named(text)
        parts = split_name(self[genre], text).parts if genre else ()
        return tuple(dict.fromkeys(part.constraint.name for part in parts))


def catalogue() -> Catalogue:
    """The present run's catalogue: the built-in genres, and those of the user's files."""
    if not (files := in_use()):
        return built_in()
    from puzzlelens.solve.own.loading import catalogue_with

    return catalogue_with(files)


@cache
def built_in() -> Catalogue:
    modules = pkgutil.iter_modules(genres.__path__)
    return Catalogue({kind for module in modules for kind in _declared_in(module.name)}, {})


def _declared_in(module: str) -> list[type[Puzzle]]:
    members = vars(importlib.import_module(f"{genres.__name__}.{module}")).values()
    return [kind for kind in members if isinstance(kind, type) and issubclass(kind, Puzzle) and "genre" in vars(kind)]


def _is_variant(kind: type[Puzzle], text: str) -> bool:
    """Whether the text names this genre with constraints, and nothing else.

    "Diagonal Killer" is a Sudoku though it does not say so. "Diagonal Skyscrapers" is not.
    """
    name = split_name(kind, text)
    is_plain_without = bool(name.parts) and all(part.stands_alone for part in name.parts)
    return not name.rest and (name.has_genre or is_plain_without)
