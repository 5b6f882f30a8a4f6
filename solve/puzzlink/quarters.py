"""The parts of a URL's body whose clues have a number for each of several directions."""

import re
from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

from puzzlelens.solve.grid.geometry import Cell, Direction, all_cells
from puzzlelens.solve.layers import Quarters
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.puzzlink.alphabets import NUMBERS_OUTSIDE, WAYS
from puzzlelens.solve.puzzlink.grids import CellGrid, Part, board_of, put, tokens_in
from puzzlelens.solve.puzzlink.tables import BASE36, CodeTable, gaps, numbered

_SUMS = {code: total for total, code in enumerate(BASE36[:20] + ascii_uppercase)} | {"-": 0}
_COUNTS = CodeTable(numbered(NUMBERS_OUTSIDE), [(".", (".",))])
_FOUR_COUNTS = re.compile(r"(?:[0-9a-f.]|-[1-9a-f][0-9a-f]){4}")


@dataclass(frozen=True)
class FourCounts(Part):
    """Clues with up to four numbers. There are too many to list, so a table is built from those at hand."""

    token: Quarters

    def _cells(self, codes: list[str]) -> CellGrid:
        def clue(code: str) -> str:
            counts = zip(WAYS, _COUNTS.read(code, len(WAYS))[0], strict=True)
            return self.token.spell({way: int(count) for way, count in counts if count != "."})

        return CellGrid(CodeTable(((code, (clue(code),)) for code in codes), [("_", ("#",))], gaps("g")), "cells")

    def read(self, body: str, data: Data) -> str:
        return self._cells(_FOUR_COUNTS.findall(body)).read(body, data)

    def write(self, data: Data) -> str:
        clues = [self.token.parse(token) for token in tokens_in(data, "cells").values() if token != "#"]
        return self._cells([_COUNTS.write([str(clue.get(way, ".")) for way in WAYS]) for clue in clues]).write(data)


class RunSums(Part):
    """Kakuro's sums. The site keeps the top row and the left column outside its grid, and lists their sums last."""

    margin = 1

    def __init__(self, token: Quarters) -> None:
        def clue(down: int, across: int) -> tuple[str]:
            sums = {way: total for way, total in ((Direction.S, down), (Direction.E, across)) if total}
            return (token.spell(sums) if sums else "#",)

        pairs = ((one + other, clue(_SUMS[one], _SUMS[other])) for one, other in product(_SUMS, repeat=2))
        self._inside = CodeTable([(".", ("#",))], pairs, gaps("k"))
        self._top = CodeTable((code, clue(total, 0)) for code, total in _SUMS.items())
        self._left = CodeTable((code, clue(0, total)) for code, total in _SUMS.items())
        self._bare = token.spell({})

    def _inner(self, data: Data) -> list[Cell]:
        return [Cell(row + 1, col + 1) for row, col in all_cells(data["rows"] - 1, data["cols"] - 1)]

    def _rim(self, data: Data, tokens: dict[Cell, str]) -> list[tuple[CodeTable, list[Cell]]]:
        """The cells of the top row, and of the left column, that face an empty cell. Each list comes with its table."""
        return [
            (self._top, [Cell(0, col) for col in range(1, data["cols"]) if tokens.get(Cell(1, col), ".") == "."]),
            (self._left, [Cell(row, 0) for row in range(1, data["rows"]) if tokens.get(Cell(row, 1), ".") == "."]),
        ]

    def read(self, body: str, data: Data) -> str:
        found, body = self._inside.read(body, len(inner := self._inner(data)))
        tokens = dict.fromkeys(board_of(data).board(), "#") | dict(zip(inner, found, strict=True))
        for table, cells in self._rim(data, tokens):
            found, body = table.read(body, len(cells))
            tokens |= zip(cells, found, strict=True)
        put(data, "cells", tokens)
        return body

    def write(self, data: Data) -> str:
        tokens = {cell: token.replace(self._bare, "#") for cell, token in tokens_in(data, "cells").items()}
        data["cells"] = board_of(data).spell(tokens)
        runs = [(self._inside, self._inner(data)), *self._rim(data, tokens)]
        return "".join(table.write([tokens.get(cell, ".") for cell in cells]) for table, cells in runs)
