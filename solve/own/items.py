"""The values of a genre file, each of which can name its line in a message."""

import tomllib
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from puzzlelens.errors import InputError
from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.puzzles.genre_files import GenreFile

T = TypeVar("T")
Route = tuple[str | int, ...]

_TYPES = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list", dict: "a table"}
_ENDINGS = ("", "]", "]}]", '"""', "'''")
"""Ways to close what may still be open at the end of a line, so that a file cut there parses."""


@dataclass(frozen=True)
class Item:
    file: GenreFile
    path: Route
    value: Any

    @classmethod
    def whole(cls, file: GenreFile) -> "Item":
        try:
            return cls(file, (), tomllib.loads(file.text))
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{file.name}: not valid TOML: {error}") from error
        except (RecursionError, ValueError) as error:
            raise InputError(f"{file.name}: is nested too deeply, or holds a number that is too long") from error

    @property
    def key(self) -> str:
        """The TOML key that this value stands under, or that its list does."""
        return next(step for step in reversed(self.path) if isinstance(step, str))

    def mistake(self, message: str) -> InputError:
        # The parser keeps no positions, so bisect for the shortest start of the file that has this item.
        lines = self.file.text.split("\n")
        line = bisect_left(range(len(lines)), True, key=lambda count: _has("\n".join(lines[:count]), self.path))
        return InputError(f"{self.file.name}, line {line}: {message}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts this item's file and line before the message of any InputError raised in the block."""
        try:
            yield
        except InputError as error:
            raise self.mistake(str(error)) from error

    def of_type(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            raise self.mistake(f"{shown(self.key)} takes {_TYPES[kind]}, not {shown(self.value)}")
        return self.value

    def text(self) -> str:
        """The value as text on one line. It must not be empty."""
        if not (text := " ".join(self.of_type(str).split())):
            raise self.mistake(f"{shown(self.key)} is empty")
        return text

    def one_of(self, options: Mapping[str, T], what: str) -> T:
        """The option that the value names. `what` is the options' plural noun, for the error message."""
        name = str(self.value) if type(self.value) is int else self.text()
        if name not in options:
            raise self.mistake(f"{shown(name)} is not among the {what}: {', '.join(options) or 'there are none'}")
        return options[name]

    def listed(self) -> list["Item"]:
        """The items of a list. A lone value counts as a list of one."""
        if not isinstance(self.value, list):
            return [self]
        return [Item(self.file, (*self.path, index), each) for index, each in enumerate(self.value)]

    def table(self) -> dict[str, "Item"]:
        return {key: Item(self.file, (*self.path, key), each) for key, each in self.of_type(dict).items()}

    def parts(self, owner: str, required: Collection[str], optional: Collection[str]) -> dict[str, "Item"]:
        """The items of a table that has all the required keys and no unknown ones. Messages call the table `owner`."""
        parts, known = self.table(), ", ".join((*required, *optional)) or "nothing"
        for key in (key for key in parts if key not in required and key not in optional):
            raise parts[key].mistake(f"{owner} has no {shown(key)}; it takes {known}")
        for key in (key for key in required if key not in parts):
            raise self.mistake(f"{owner} needs {key!r}; it takes {known}")
        return parts


def _has(start: str, path: Route) -> bool:
    for ending in _ENDINGS:
        with suppress(tomllib.TOMLDecodeError, LookupError):
            value: Any = tomllib.loads(f"{start}\n{ending}")
            for step in path:
                value = value[step]
            return True
    return False
