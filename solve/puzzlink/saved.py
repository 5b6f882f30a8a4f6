"""The site's `pzprv3` form, which its Save File and Duplicate Board give.

After a header, it has a block of lines for each part of the genre's URL. The player's marks are ignored.
"""

import re
from collections import deque
from typing import Any

from puzzlelens.solve import layers
from puzzlelens.solve.files.fields import as_int, shown
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, all_cells, where
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.puzzlink.beside import Bands, HowMany
from puzzlelens.solve.puzzlink.edges import Borders, EdgeMarks, edge_runs
from puzzlelens.solve.puzzlink.grids import CellGrid, Modified, RegionClues, Slash, UsualBoxes, board_of, put
from puzzlelens.solve.puzzlink.names import site_named
from puzzlelens.solve.puzzlink.plan import plan
from puzzlelens.solve.puzzlink.saved_clues import clue_of
from puzzlelens.solve.puzzlink.tables import BITS, CodeTable

_HEADER = re.compile(r"(?P<variant>v:.*\n)?pzprv3(?:\.\d+)? *\n(?P<name>[a-z0-9-]{1,30}) *\n")
_REMEDY = "use the site's Export URL"


def from_saved(text: str) -> Puzzle:
    """The puzzle in a `pzprv3` text. Every line must end in a line break, the last one too."""
    if not (header := _HEADER.match(text)):
        raise PuzzleError("the pzprv3 board does not name its genre")
    lines = _Lines(text[header.end() :])
    rows = lines.number()
    data: Data = {"rows": rows, "cols": lines.number() if lines.width() == 1 else rows}
    for side, length in data.items():
        check_range(side, length, 1, limits.MAX_SIDE)
    flag = lines.flag()
    try:
        kind, site = site_named(header["name"], "/v:" * bool(header["variant"]) + flag)
    except PuzzleError as error:
        if not flag:
            raise
        raise PuzzleError(f"the pzprv3 board has a setting that we don't read, {shown(flag[1:])}; {_REMEDY}") from error
    data |= {"genre": kind.genre, **site.implies}
    _Body(kind, site, lines, data).read()
    return parse_puzzle(data)


def _codes(runs: list[list[bool]]) -> str:
    """Encodes runs of border flags as a URL has them."""
    return "".join(BITS.write([".#"[is_border] for is_border in run]) for run in runs)


class _Lines:
    """The lines that are still to be read."""

    def __init__(self, text: str) -> None:
        self._lines = deque(filter(str.strip, text.split("\n", 10 * limits.MAX_SIDE)[:-1]))

    def width(self, ahead: int = 0) -> int:
        return len(self._lines[ahead].split(maxsplit=2 * limits.MAX_SIDE)) if ahead < len(self._lines) else 0

    def flag(self) -> str:
        """Takes the next line if it names a setting, and returns it as a URL's flag. Otherwise returns ""."""
        return f"/{self._lines.popleft().strip()}" if self.width() == 1 and self._lines[0][0].isalpha() else ""

    def number(self) -> int:
        return as_int("the pzprv3 board's header", self.block(1, 1)[Cell(0, 0)])

    def block(self, rows: int, cols: int) -> dict[Cell, str]:
        words: list[str] = []
        for _ in range(rows if cols else 0):
            if not self._lines:
                raise PuzzleError("the pzprv3 board is cut short")
            if self.width() != cols:
                raise PuzzleError(f"the pzprv3 board has the line {shown(self._lines[0])}, which needs {cols} entries")
            words += self._lines.popleft().split()
        return dict(zip(all_cells(rows, cols), words, strict=True))


class _Body:
    """Reads the blocks into a puzzle file's fields."""

    def __init__(self, kind: type[Puzzle], site: Site, lines: _Lines, data: Data) -> None:
        self._kind, self._site, self._lines, self._data = kind, site, lines, data
        self._board = board_of(data)

    def read(self) -> None:
        parts = [part for part, _ in plan(self._kind, self._site) if not isinstance(part, Slash | UsualBoxes)]
        if isinstance(parts[0], HowMany):
            parts.pop(0).read(str(self._lines.number()), self._data)
        if isinstance(parts[0], Borders):
            parts.pop(0).read(_codes(self._region_borders()), self._data)
        match parts:
            case []:
                pass
            case [CellGrid(table, field, extra)]:
                self._put(self._lines.block(self._board.rows + extra, self._board.cols + extra), table, field, extra)
            case [CellGrid(table), EdgeMarks(in_two_runs=True) | Modified() as given_borders]:
                self._put(self._lines.block(self._board.rows, self._board.cols), table)
                self._lines.block(self._board.rows, self._board.cols)  # The player's numbers.
                given_borders.read(_codes(self._sides_with("X", "-X")), self._data)
            case [RegionClues(table)]:
                self._put(self._lines.block(self._board.rows, self._board.cols), table)
            case [Bands(layers=(_,), after_cells=False) as bands]:
                self._read_bands(bands)
            case [Bands(layers=(_,), after_cells=False) as bands, CellGrid(table)]:
                self._put(self._givens(self._read_bands(bands)), table)
            case _:
                raise self._unread()

    def _unread(self) -> PuzzleError:
        return PuzzleError(f"we don't read {self._kind.names[0]} in the pzprv3 form; {_REMEDY}")

    def _region_borders(self) -> list[list[bool]]:
        """Reads which edges are borders.

        The form has a 1 for each, or a count of regions and then each cell's region.
        """
        if self._lines.width() != 1 or self._lines.width(ahead=1) != self._board.cols:
            return self._sides_with("1")
        self._lines.number()
        labels = self._lines.block(self._board.rows, self._board.cols)
        return [[labels[one] != labels[other] for one, other in run] for run in edge_runs(self._data)]

    def _sides_with(self, *words: str) -> list[list[bool]]:
        rows, cols = self._board.rows, self._board.cols
        blocks = self._lines.block(rows, cols - 1), self._lines.block(rows - 1, cols)
        return [[word in words for word in block.values()] for block in blocks]

    def _read_bands(self, bands: Bands) -> dict[Cell, str]:
        """Reads the outside clues, which share one block with the cells. Returns the words in the cells."""
        lines, layer = bands.lines(self._data), bands.layers[0]
        reach = dict.fromkeys(("bottom", "right"), 0) | {line.side: bands.depth(self._data, line) for line in lines}
        top, left = reach["top"], reach["left"]
        block = self._lines.block(top + self._board.rows + reach["bottom"], left + self._board.cols + reach["right"])
        words = {Cell(row - top, col - left): word for (row, col), word in block.items()}
        tokens = []
        for line in lines:
            first, edge = self._board.before(line), self._board.along(line)[0]
            for far in range(reach[line.side]):
                cell = Cell(first.row + far * (first.row - edge.row), first.col + far * (first.col - edge.col))
                tokens.append(self._clue(cell, words[cell].removeprefix("c"), layer, bands.table))  # c is a tick.
        bands.fill(tokens, self._data)
        return {cell: words[cell] for cell in self._board.board()}

    def _givens(self, words: dict[Cell, str]) -> dict[Cell, str]:
        """Picks out the givens.

        Where the player writes in cells too, a given starts with `q`. Elsewhere it is a number.
        """
        if isinstance(self._kind.answer, layers.Entries):
            return {cell: word[1:] for cell, word in words.items() if word.startswith("q")}
        return {cell: word for cell, word in words.items() if word.isdecimal()}

    def _put(self, words: dict[Cell, str], table: CodeTable, field: str = "cells", extra: int = 0) -> None:
        declared = self._kind.declared()
        named = [declared[name] for name in self._site.holds.split() if name in declared]
        kinds = (layers.InCells, layers.OnCorners, *[layers.CellsWith] * bool(named))
        held = [each for each in named or declared.values() if isinstance(each, kinds) and each.field == field]
        if len(held) != 1:
            raise self._unread()
        put(self._data, field, {cell: self._clue(cell, word, held[0], table) for cell, word in words.items()}, extra)

    def _clue(self, cell: Cell, word: str, layer: layers.Layer[Any], table: CodeTable) -> str:
        try:
            return clue_of(word, layer, table, self._site, is_shaded=isinstance(self._kind.answer, layers.TwoStates))
        except (ValueError, LookupError, PuzzleError):
            raise PuzzleError(f"the pzprv3 board has {shown(word)} at {where(cell)}, which can't be read") from None
