"""From a file's bytes to its JSON values: one value, a list of them, or one a line, as people type and save them."""

import json
import re
from typing import NamedTuple

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.puzzles.validation import PuzzleError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


class Record(NamedTuple):
    place: str
    """What goes before a message about it: "line 3: ", or nothing."""
    value: object
    """The parsed JSON, or a PuzzleError if it is not valid."""


def text_of(data: bytes) -> str:
    """Decodes a file that a person typed, whatever its encoding and line endings."""
    import chardet  # It loads slowly, and pages don't need it.

    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    text = data.decode(encoding or "utf-8", "replace")
    # Files that were joined have a byte order mark in the middle.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def read_records(data: bytes) -> list[Record]:
    """The file's JSON values, one for each puzzle. A faulty line gives an error record, and spoils no other."""
    text = _tidied(text_of(data))
    lines = [(f"line {number}: ", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    whole = _load(text)
    if isinstance(whole, list) and whole:
        return [Record(f"entry {number}: ", item) for number, item in enumerate(whole, 1)]
    if len(lines) <= 1 or (isinstance(whole, PuzzleError) and _is_json_lines([line.strip() for _, line in lines])):
        return [Record(place, _load(line, one_line=True)) for place, line in lines]
    return [Record("", whole)]


def _tidied(text: str) -> str:
    """The text without comment lines, Markdown fences and trailing commas. All else keeps its line and column."""
    text = re.sub(r"(?m)^[ \t]*+(?://|#|```).*", "", text)
    return re.sub(r"""("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[]}])""", lambda found: found[1] or " ", text)


def _is_json_lines(lines: list[str]) -> bool:
    """Whether some line looks like a whole puzzle. If none does, a broken file gets one error, and not one a line."""
    return any(line.startswith("{") and line.endswith("}") and re.search('"(genre|file)"', line) for line in lines)


def _load(text: str, *, one_line: bool = False) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"column {error.colno}" if one_line else f"line {error.lineno}, column {error.colno}"
        return PuzzleError(f"not valid JSON at {place}: {error.msg.removesuffix(' at')}")
    except PuzzleError as error:
        return error
    except (RecursionError, ValueError):
        return PuzzleError("the JSON is nested too deeply, or holds a number that is too long")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in pairs:
        if name in found:
            raise PuzzleError(f"the field {shown(name)} is given twice")
        found[name] = value
    return found
