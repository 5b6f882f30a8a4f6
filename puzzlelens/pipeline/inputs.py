"""What a run is given: a file, its bytes, an array or a puzzle's URL, with the choices that go with it."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from puzzlelens.errors import InputError
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.text_forms import FORMS_BY_SUFFIX, SUDOKU_LINE

if TYPE_CHECKING:
    from numpy.typing import NDArray

PUZZLE_FILE_SUFFIXES = tuple(FORMS_BY_SUFFIX)
MAX_URL_SHOWN = 80
"""In characters. A Penpa+ link may have 70,000."""
_URL = re.compile(r"https?://|(www\.)?(puzz\.link|pzv\.jp)/", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Input:
    name: str | None
    source: "Path | str | bytes | NDArray[Any]"
    """A string is a URL, or a Sudoku on one line."""
    options: Options = field(default_factory=Options)
    pages: PageRanges | None = None
    label: str = "page"
    """What its debug pictures are named after."""
    key: str = field(default_factory=lambda: uuid4().hex)
    """A unique id, by which a worker knows that it has this document open already."""

    def is_typed(self) -> bool:
        """Whether the name alone shows that there is nothing to recognise."""
        if isinstance(self.source, Path):
            return self.source.suffix.lower() in PUZZLE_FILE_SUFFIXES
        return isinstance(self.source, str)

    def about(self, message: str) -> str:
        return f"{short_name(self.name)}: {message}" if self.name else message


def short_name(name: str | None) -> str:
    """An input's name for a person to read: a file's in full, but only the start of a long URL."""
    return f"{name[:MAX_URL_SHOWN]}..." if name and _URL.match(name) and len(name) > MAX_URL_SHOWN else name or ""


def named_inputs(arguments: Iterable[str], options: Options, pages: PageRanges | None) -> list[Input]:
    """An input for each file name or URL, and for each file in a named folder."""
    stems = Stems()
    names = [name for argument in arguments for name in _files_in(argument)]
    inputs = [Input(name, path_or_url(name), options, pages, stems.claim(name)) for name in names]
    if options.debug:
        _check_debug_folder(options.debug, inputs)
    return inputs


def path_or_url(text: str) -> Path | str:
    is_typed = _URL.match(text) or SUDOKU_LINE.fullmatch(text)
    return text if is_typed and not os.path.lexists(text) else Path(text)


def paths_of(inputs: Iterable[Input]) -> list[Path]:
    sources = (
        source for given in inputs for source in (given.source, given.options.instructions, given.options.solutions)
    )
    return [source for source in sources if isinstance(source, Path)]


def _check_debug_folder(folder: Path, inputs: Sequence[Input]) -> None:
    prefixes = tuple(f"{given.label}-page" for given in inputs)
    for path in paths_of(inputs):
        if path.name.startswith(prefixes) and path.resolve().parent == folder.resolve():
            raise InputError(f"{path}: is an input, and a debug picture could replace it; choose another folder")


def _files_in(argument: str) -> list[str]:
    """A folder's visible files. Anything else, an empty folder too, is returned as it is, to be reported later."""
    try:
        names = [entry.name for entry in os.scandir(argument) if entry.is_file() and not entry.name.startswith(".")]
    except (OSError, ValueError):
        names = []
    return [str(Path(argument, name)) for name in sorted(names, key=_natural_order)] or [argument]


def _natural_order(name: str) -> list[str | int]:
    """Puts page2 before page10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", name.casefold()))]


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
