"""A labelled set: a folder of inputs, and files of labels to say what they hold."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlelens.errors import InputError
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.results import Result
from puzzlelens.solve.files.fields import as_int, as_list, as_object, as_rows, as_text
from puzzlelens.solve.files.records import read_records
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.validation import PuzzleError

LABELS_FILE = "labels.jsonl"
LABELS_FILES = "labels*.jsonl"
NOT_A_PUZZLE = "(variant)"


@dataclass(frozen=True, eq=False)
class Label:
    file: str
    page: int
    place: int
    """Its position among the labels that its labels file has for the page, from 1."""
    fields: dict[str, Any]
    labels_file: str = LABELS_FILE

    @property
    def genre(self) -> str | None:
        return self.fields.get("genre")

    @property
    def optional(self) -> bool:
        return bool(self.fields.get("optional"))

    @property
    def located(self) -> bool:
        """Whether it tells only where a puzzle is printed, and has no solution."""
        return "solution" not in self.fields

    @property
    def size(self) -> tuple[int, int] | None:
        return (self.fields["rows"], self.fields["cols"]) if self.fields.keys() >= {"rows", "cols"} else None

    @property
    def key(self) -> str:
        """How a baseline names it."""
        origin = f" ({self.labels_file})" * (self.labels_file != LABELS_FILE)
        return f"{self.file} page {self.page} #{self.place} {self.genre or NOT_A_PUZZLE}{origin}"

    def mentions(self, text: str) -> bool:
        return text.casefold() in self.file.casefold() or (catalogue().named(text) or text.casefold()) == self.genre


def label_of(result: Result, file: str, hint: str | None) -> dict[str, Any]:
    """A label that the entry would meet. If it was not solved, the label has no solution, and a note says why."""
    about = {"number": result.number, "title": result.title, "points": result.points, "role": result.role, "hint": hint}
    outcome: dict[str, Any] = {"note": ": ".join(filter(None, (result.status, result.message)))}
    if result.status == "solved":
        work = {"entered": result.entered, "mistakes": result.mistakes} if result.entered else {}
        outcome = {"solution": result.solution, "answer": result.answer or result.usual_code, **work}
    known = {name: value for name, value in about.items() if value is not None}
    return {"file": file, "page": result.page, **known, "genre": result.genre, **(result.puzzle or {}), **outcome}


def read_labels(folder: Path) -> list[Label]:
    paths = sorted(folder.glob(LABELS_FILES), key=lambda path: path.stem) or [folder / LABELS_FILE]
    return [label for path in paths for label in _read_file(path)]


def _read_file(path: Path) -> list[Label]:
    try:
        records = read_records(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; a set is a folder with {LABELS_FILE}") from error
    labels = []
    places: Counter[tuple[str, int]] = Counter()
    for place, value in records:
        try:
            fields = _fields(value)
        except PuzzleError as error:
            raise InputError(f"{path}: {place}{error}") from error
        file, page = fields["file"], fields.get("page", 1)
        places[file, page] += 1
        labels.append(Label(file, page, places[file, page], fields, path.name))
    return labels


def _fields(value: object) -> dict[str, Any]:
    """A label's fields, without nulls, and with those that scoring uses checked and normalised."""
    if isinstance(value, PuzzleError):
        raise value
    fields = {name: item for name, item in as_object("a label", value).items() if item is not None}
    if "file" not in fields:
        raise PuzzleError("file: is missing")
    return fields | {name: read(name, fields[name]) for name, read in _READERS.items() if name in fields}


def _genre(place: str, value: object) -> str:
    """The genre's id. One that we lack keeps its name, and its label is missed."""
    name = as_text(place, value)
    return catalogue().named(name) or name


def _from_one(place: str, value: object) -> int:
    if (number := as_int(place, value)) < 1:
        raise PuzzleError(f"{place}: should be 1 or more")
    return number


def _names(place: str, value: object) -> set[str]:
    return {as_text(place, name).casefold() for name in as_list(place, value)}


def _cells(place: str, value: object) -> set[tuple[int, ...]]:
    return {tuple(_from_one(place, index) for index in as_list(place, cell, 2)) for cell in as_list(place, value)}


def _pages(place: str, value: object) -> PageRanges:
    try:
        return PageRanges.parse(as_text(place, value))
    except InputError as error:
        raise PuzzleError(f"{place}: {error}") from error


_READERS = {
    **dict.fromkeys(("file", "answer", "hint"), as_text),
    **dict.fromkeys(("page", "rows", "cols"), _from_one),
    **dict.fromkeys(("solution", "entered"), as_rows),
    "genre": _genre,
    "constraints": _names,
    "mistakes": _cells,
    "pages_read": _pages,
}
