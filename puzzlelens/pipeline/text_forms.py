"""Tells from a file's start, or else its name, whether it holds puzzles as text and in which form."""

import re
from pathlib import Path
from typing import Literal

TextForm = Literal["json", "sudokus", "pzprv3"]

FORMS_BY_SUFFIX: dict[str, TextForm] = {
    **dict.fromkeys((".json", ".jsonl"), "json"),
    **dict.fromkeys((".sdm", ".sdk", ".ss"), "sudokus"),
}
SUDOKU_LINE = re.compile(r"[0-9._*xX]{81}|\d{1,2}(?:x\d{1,2})?[a-z0-9]{0,12}(?::[a-z0-9_,]{6,}|#\d+)")
"""A Sudoku on one line: its 81 cells, or a game id of Tatham's Solo."""
_SUDOKU_ROW = re.compile(r"""(?:[ \t|!,;"\[]*+[0-9._*xX]){9}|(?:[ "]*+(?:\d[.0E+]*+)?[ "]*+[,;\t]){8}""")
_NO_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]|%PDF|\AP[1-7]\s|\A\s*<")
"""Signs that a file is no puzzle text. They are checked first, as a PGM picture may be rows of digits."""
_START_BYTES = 4096


def text_form(path: Path) -> TextForm | None:
    with path.open("rb") as file:  # Keeps only the ASCII characters, whatever the encoding.
        start = file.read(_START_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    if not _NO_TEXT.search(start):
        if re.match(r'\s*\[?\s*\{\s*"', start):
            return "json"
        if re.match(r"(?:v:.*\s+)?pzprv3", start):
            return "pzprv3"
        if "{" not in start and any(map(_is_of_a_sudoku, start.splitlines())):
            return "sudokus"
    return FORMS_BY_SUFFIX.get(path.suffix.lower())


def _is_of_a_sudoku(line: str) -> bool:
    return bool(_SUDOKU_ROW.match(line) or any(map(SUDOKU_LINE.fullmatch, re.split(r'[\s"]+', line))))
