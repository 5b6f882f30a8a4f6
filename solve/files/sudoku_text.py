"""Sudokus as people exchange them: 81 characters on a line or in a URL, nine lines of nine, or Solo's game ids."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from puzzlelens.solve.files.fields import plain, shown
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.files.solo import SOLO_ID, solo_fields
from puzzlelens.solve.files.unknown_fields import rules_named_in
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.names import split_name
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

GENRE = "sudoku"
SIDE = 9
AREA = SIDE**2
_BLANKS = "0._*xX"
_CELL = "[0-9._*xX]"
_GRID = re.compile(rf"(?<![\w.*]){_CELL}{{{AREA}}}(?![\w.*])")
_LONG_RUN = re.compile(rf"{_CELL}{{{2 * SIDE},}}")
"""A run of cells that is too long for a rating or a serial number, and so must be a part of a puzzle."""
_SPACING = re.compile(r"""[\s|!,;"'\[\]│┃║]""")
_RULING = re.compile(r"[\W_]*(?:--|==|[─━═])[\W_]*")
_FIELD = re.compile(r"(.?)(?:(?<=\d)(?:\.0+)?(?:E\+00)?)?")
"""One cell as a spreadsheet's field, which may write 3 as 3.0."""
_NO_CELL = "\ufffd"
"""Stands for any longer field, so that the error names its cell."""
_COMMENT = ("#", "//", "```")
_PUZZLE_SECTION = "puzzle"
_SECTION = re.compile(r"\[([A-Za-z ]+)\]")


class _Line(NamedTuple):
    number: int
    text: str


def read_sudokus(text: str, name: str | None) -> list[Puzzle | PuzzleError]:
    """Each Sudoku in the text, or its error. The list is never empty.

    `name` is the genre with its constraints, if the user has stated them.
    """
    found = list(islice(_fields_in(text, name), limits.MAX_SUDOKUS + 1))
    if len(found) > limits.MAX_SUDOKUS:
        return [PuzzleError(f"a file holds at most {limits.MAX_SUDOKUS:,} Sudokus; split it")]
    entries: list[Puzzle | PuzzleError] = []
    for number, fields in found:
        try:
            if isinstance(fields, PuzzleError):
                raise fields
            entries.append(_puzzle(fields, name))
        except PuzzleError as error:
            entries.append(PuzzleError(f"line {number}: {error}"))
    return entries or [PuzzleError("the file has no Sudoku, which is 81 characters on a line, or nine lines of nine")]


def sudoku_in(argument: str, name: str | None) -> Puzzle | None:
    """The Sudoku that a URL or a bare line holds, or None if the argument is something else."""
    address = unquote(argument.strip())
    if found := re.fullmatch(rf"(?:.*/solo\.html#)?({SOLO_ID.pattern})", address):
        return _puzzle(solo_fields(found[1]), name)
    if not _GRID.search(address):
        return None
    # A site's pages for variants take the same 81 characters. Its host's name says nothing of the puzzle.
    words = re.sub(r"\.html?\b", "", address.partition(urlsplit(address[:AREA]).netloc or "//")[2])
    if not name and (parts := split_name(catalogue()[GENRE], _GRID.sub(" ", words)).parts):
        raise _variant(parts[0].constraint.name)
    return _puzzle(_line_fields(address), name)


def _puzzle(fields: Data, name: str | None) -> Puzzle:
    if name and catalogue().named(name) != GENRE:
        raise PuzzleError(f"this form holds a Sudoku, so --genre can't be {shown(name)}")
    return parse_puzzle({"genre": name or GENRE, **fields})


def _variant(rule: str) -> PuzzleError:
    return PuzzleError(f"it names the {rule} rule, which the digits alone don't show; state its rules with --genre")


def _fields_in(text: str, name: str | None) -> Iterator[tuple[int, Data | PuzzleError]]:
    """Yields each puzzle's first line number, and its fields or its error.

    Unless `name` is given, a remark that names a variant ends the list with an error, as it holds for all that follows.
    """
    for is_rows, group in groupby(_puzzle_lines(text), lambda line: not line.text or _is_row(line.text)):
        if is_rows:
            yield from _grids(group)
            continue
        for number, line in group:
            remark = _LONG_RUN.sub(" ", SOLO_ID.sub(" ", line))[: limits.MAX_PARAGRAPH]
            if not name and re.search("[A-Za-z]{4}", remark) and (rule := next(rules_named_in(remark), None)):
                yield number, _variant(rule.constraint.name)
                return
            try:
                if not line.startswith(_COMMENT) and (fields := _fields_on(line)):
                    yield number, fields
            except PuzzleError as error:
                yield number, error


def _puzzle_lines(text: str) -> Iterator[_Line]:
    """The numbered lines, without ruled separators or the sections of an `.sdk` file that hold a player's work."""
    section = _PUZZLE_SECTION
    for number, found in enumerate(re.finditer("(?m)^.*", text), 1):
        line = plain(found[0]).strip(" ")
        if heading := _SECTION.fullmatch(line.strip()):
            section = heading[1].lower()
        elif section == _PUZZLE_SECTION and (len(line) > limits.MAX_PARAGRAPH or not _RULING.fullmatch(line)):
            yield _Line(number, line if _cells_of(line) else "")


def _cells_of(line: str) -> str:
    """A line's cells, one character each. A spreadsheet's row is read by fields, since an empty field is a cell too."""
    fields = [field.strip(' "[]') for field in re.split("[,;\t]", line, maxsplit=2 * AREA)]
    while len(fields) not in (SIDE, AREA) and len(fields) > SIDE and not fields[-1]:
        fields.pop()
    is_title = len(fields[0]) > 1 and not any(fields[1:]) and not _FIELD.fullmatch(fields[0])
    if len(fields) < SIDE or is_title or _GRID.search(line):
        return _SPACING.sub("", line)
    return "".join(found[1] or "." if (found := _FIELD.fullmatch(field)) else _NO_CELL for field in fields)


def _is_row(line: str) -> bool:
    """Whether the line is meant as one row of a grid, though it may have a cell too few or a typo."""
    cells = _cells_of(line)
    return not line.startswith(_COMMENT) and len(cells) < 2 * SIDE and len(re.findall(_CELL, cells)) >= SIDE - 2


def _fields_on(line: str) -> Data | None:
    """The fields of a line that is a whole puzzle, or None for a title."""
    if SOLO_ID.fullmatch(line := line.strip()):
        return solo_fields(line)
    if _GRID.search(line):
        return _line_fields(line)
    cells = _cells_of(line)
    if len(cells) == AREA and not re.search("[A-Za-z]{3}", line):
        return _grid_fields(cells)
    if run := _LONG_RUN.search(cells):
        raise PuzzleError(f"has {len(run[0])} cells in a row, but a Sudoku has {AREA}")
    return None


def _line_fields(line: str) -> Data:
    """The fields of a line with a run of 81 cells, which its solution may follow.

    Any other long run is refused: it may be a jigsaw's regions, which would be ignored.
    """
    first, *others = _LONG_RUN.findall(line)
    if len(first) != AREA or not all(_is_solution(other, first) for other in others):
        raise PuzzleError(f"has more than the {AREA} cells of a Sudoku and its solution, so it may be a variant")
    return _grid_fields(first)


def _is_solution(cells: str, givens: str) -> bool:
    are_kept = all(given in (cell, *_BLANKS) for given, cell in zip(givens, cells, strict=False))
    return are_kept and len(cells) == AREA and all(sorted(row) == list("123456789") for row in _rows(cells))


def _grids(lines: Iterator[_Line]) -> Iterator[tuple[int, Data | PuzzleError]]:
    """Groups rows into grids.

    Empty lines may separate a grid's bands, or two grids. A grid with a row too few never takes one from the next.
    """
    rows: list[_Line] = []
    for block in (list(block) for is_filled, block in groupby(lines, lambda line: bool(line.text)) if is_filled):
        if rows and len(rows) + len(block) > SIDE:
            yield from _whole_grids(rows)
            rows = []
        rows += block
    yield from _whole_grids(rows)


def _whole_grids(rows: list[_Line]) -> Iterator[tuple[int, Data | PuzzleError]]:
    filled = [row for row in rows if _SPACING.sub("", row.text)]
    if len(rows) % SIDE and not len(filled) % SIDE:  # A spreadsheet's empty rows.
        rows = filled
    if len(rows) % SIDE:
        yield rows[0].number, PuzzleError(f"the grid that begins here has {len(rows)} rows, but needs {SIDE}")
        return
    for start in range(0, len(rows), SIDE):
        grid = {number: _cells_of(text) for number, text in rows[start : start + SIDE]}
        if faulty := next((number for number, cells in grid.items() if len(cells) != SIDE), None):
            yield faulty, PuzzleError(f"has {len(grid[faulty])} cells, but a row needs {SIDE}")
        else:
            yield rows[start].number, _grid_fields("".join(grid.values()))


def _rows(cells: str) -> list[str]:
    return [cells[start : start + SIDE] for start in range(0, AREA, SIDE)]


def _grid_fields(cells: str) -> Data:
    return {"cells": [" ".join("." if cell in _BLANKS else cell for cell in row) for row in _rows(cells)]}
