"""A labelled set: a folder of inputs, and `labels.jsonl` to say what they hold."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlelens.errors import InputError

LABELS_FILE = "labels.jsonl"
NOT_A_PUZZLE = "(variant)"


@dataclass(frozen=True, eq=False)
class Label:
    file: str
    page: int
    place: int
    """Its position among the labels of its page, from 1."""
    fields: dict[str, Any]

    @property
    def genre(self) -> str | None:
        return self.fields.get("genre")

    @property
    def optional(self) -> bool:
        return bool(self.fields.get("optional"))

    @property
    def key(self) -> str:
        """How a baseline names it."""
        return f"{self.file} page {self.page} #{self.place} {self.genre or NOT_A_PUZZLE}"

    def mentions(self, text: str) -> bool:
        return text.casefold() in self.file.casefold() or text.casefold() == self.genre


def read_labels(folder: Path) -> list[Label]:
    path = folder / LABELS_FILE
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; a set is a folder with {LABELS_FILE}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: is not UTF-8 text") from error
    labels = []
    places: Counter[tuple[str, int]] = Counter()
    for number, line in enumerate(lines, 1):
        if line.strip():
            fields = _fields(line, f"{path}, line {number}")
            file, page = fields["file"], fields.get("page", 1)
            places[file, page] += 1
            labels.append(Label(file, page, places[file, page], fields))
    return labels


def _fields(line: str, where: str) -> dict[str, Any]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where}: is not JSON") from error
    if not isinstance(fields, dict) or not isinstance(fields.get("file"), str):
        raise InputError(f'{where}: a label needs a "file"')
    if type(fields.get("page", 1)) is not int or fields.get("page", 1) < 1:
        raise InputError(f'{where}: "page" must be a number from 1')
    for name in ("genre", "hint", "answer"):
        if not isinstance(fields.get(name), str | None):
            raise InputError(f'{where}: "{name}" must be a string or null')
    solution = fields.get("solution")
    is_grid = isinstance(solution, list) and all(isinstance(row, str) for row in solution)
    if not is_grid and (fields.get("genre") or solution is not None):
        raise InputError(f'{where}: "solution" must be a list of rows')
    return fields
