"""The parts of a URL's body that hold what is in cells. Each reads into, and writes from, a puzzle file's fields."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Region, all_cells, by_label, is_connected
from puzzlelens.solve.layers.layer import Data, write_grid
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink.tables import CodeTable, gaps, numbered

_EMPTY = CodeTable(gaps("g"))
_PLACES = CodeTable(numbered(range(255), first=1))
_SLASH = CodeTable([("/", ("/",))])


class Part(ABC):
    margin: ClassVar[int] = 0
    """Rows and columns of our grid that the site does not count."""

    @abstractmethod
    def read(self, body: str, data: Data) -> str:
        """Add its fields to `data`, which holds the size, and give the rest of the body."""

    @abstractmethod
    def write(self, data: Data) -> str:
        """Spells this part of the body. Where a puzzle has several spellings, changes `data` to the one read back."""


def board_of(data: Data) -> Board:
    return Board(rows=data["rows"], cols=data["cols"])


def tokens_in(data: Data, field: str) -> dict[Cell, str]:
    rows = enumerate(data.get(field, ()))
    return {Cell(r, c): token for r, row in rows for c, token in enumerate(row.split()) if token != "."}


def put(data: Data, field: str, tokens: Mapping[Cell, str], extra: int = 0) -> None:
    clues = {cell: token for cell, token in tokens.items() if token != "."}
    if clues.keys() & tokens_in(data, field).keys():
        raise PuzzleError("the URL has two clues in one cell")
    write_grid(data, field, Board(rows=data["rows"] + extra, cols=data["cols"] + extra), clues)


@dataclass(frozen=True)
class CellGrid(Part):
    table: CodeTable
    field: str
    extra: int = 0
    """1 for a grid of corners."""

    def _places(self, data: Data) -> list[Cell]:
        return all_cells(data["rows"] + self.extra, data["cols"] + self.extra)

    def read(self, body: str, data: Data) -> str:
        tokens, rest = self.table.read(body, len(places := self._places(data)))
        put(data, self.field, dict(zip(places, tokens, strict=True)), self.extra)
        return rest

    def write(self, data: Data) -> str:
        tokens = tokens_in(data, self.field)
        return self.table.write([tokens.get(place, ".") for place in self._places(data)])


@dataclass(frozen=True)
class RegionClues(Part):
    """One clue for each region. It is read into the region's first cell."""

    table: CodeTable

    def _regions(self, data: Data) -> list[Region]:
        return sorted(by_label(tokens_in(data, "regions").items()).values(), key=min)

    def read(self, body: str, data: Data) -> str:
        tokens, rest = self.table.read(body, len(regions := self._regions(data)))
        put(data, "cells", dict(zip(map(min, regions), tokens, strict=True)))
        return rest

    def write(self, data: Data) -> str:
        tokens = tokens_in(data, "cells")
        clues = {min(cells): max(tokens.get(cell, ".") for cell in cells) for cells in self._regions(data)}
        data["cells"] = board_of(data).spell(clues)
        return self.table.write(list(clues.values()))


@dataclass(frozen=True)
class OneCell(Part):
    """The column and the row of the one cell that has a token."""

    token: str

    def read(self, body: str, data: Data) -> str:
        (col, row), rest = _PLACES.read(body, 2)
        if not board_of(data).holds(cell := Cell(int(row), int(col))):
            raise PuzzleError("the URL has a clue outside its grid")
        put(data, "cells", {cell: self.token})
        return rest

    def write(self, data: Data) -> str:
        row, col = next(cell for cell, token in tokens_in(data, "cells").items() if token == self.token)
        return _PLACES.write([str(col), str(row)])


@dataclass(frozen=True)
class Modified(Part):
    """A part that only the genre with a modifier has. A URL that holds anything in it is of that variant."""

    part: Part
    field: str
    modifier: str

    def read(self, body: str, data: Data) -> str:
        rest = self.part.read(body, data)
        if data[self.field]:
            data["modifiers"] = [self.modifier]
        return rest

    def write(self, data: Data) -> str:
        return self.part.write(data)


class EmptyCells(Part):
    """A grid that must be empty, since the site allows clues in it that we can't hold."""

    def read(self, body: str, data: Data) -> str:
        return _EMPTY.read(body, data["rows"] * data["cols"])[1]

    def write(self, data: Data) -> str:
        return _EMPTY.write(["."] * data["rows"] * data["cols"])


class Slash(Part):
    def read(self, body: str, data: Data) -> str:
        return _SLASH.read(body, 1)[1]

    def write(self, data: Data) -> str:
        return "/"


class BlackCellsApart(Part):
    """Gives each black cell a region of its own, and takes no room in the URL.

    On the site, a cell whose clue is not a number is black, and is in no region.
    """

    def _black(self, data: Data) -> dict[Cell, str]:
        return {
            cell: f"#{cell.row},{cell.col}" for cell, clue in tokens_in(data, "cells").items() if not clue.isdigit()
        }

    def read(self, body: str, data: Data) -> str:
        write_grid(data, "regions", board_of(data), self._black(data))
        return body

    def write(self, data: Data) -> str:
        labels = tokens_in(data, "regions") | self._black(data)
        if all(map(is_connected, by_label(labels.items()).values())):  # Else the site would cut a region in two.
            data["regions"] = board_of(data).spell(labels)
        return ""


class UsualBoxes(Part):
    """Refuses the sizes at which the site's boxes differ from ours. It takes no room in the URL."""

    def read(self, body: str, data: Data) -> str:
        if data["rows"] not in (4, 6, 9, 16, 25):
            raise PuzzleError("a grid with boxes has 4, 6, 9, 16 or 25 rows in a URL")
        return body

    def write(self, data: Data) -> str:
        return ""
