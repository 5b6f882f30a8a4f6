"""A rectangle of cells."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge, Line, Step, all_cells, around, cell_rows, where
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Board:
    rows: int
    cols: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def board(self) -> list[Cell]:
        return all_cells(self.rows, self.cols)

    def neighbours(self, cell: Cell, steps: Iterable[Step] = SIDES) -> list[Cell]:
        return [other for other in around(cell, steps) if self.holds(other)]

    def row_lines(self) -> list[list[Cell]]:
        return [list(line) for line in cell_rows(self.rows, self.cols)]

    def column_lines(self) -> list[list[Cell]]:
        return [list(line) for line in zip(*cell_rows(self.rows, self.cols), strict=True)]

    def lines(self) -> list[list[Cell]]:
        return self.row_lines() + self.column_lines()

    def diagonals(self) -> list[list[Cell]]:
        """The two long diagonals of a square board."""
        return [
            [Cell(row, row) for row in range(self.rows)],
            [Cell(row, self.cols - 1 - row) for row in range(self.rows)],
        ]

    def along(self, line: Line) -> list[Cell]:
        """The cells of a row or column, from the line's side of the grid inwards."""
        if line.is_column:
            cells = [Cell(row, line.number) for row in range(self.rows)]
        else:
            cells = [Cell(line.number, col) for col in range(self.cols)]
        return cells if line.side in ("top", "left") else cells[::-1]

    def before(self, line: Line) -> Cell:
        """The place just outside the grid at which the line starts."""
        at = {"top": -1, "left": -1, "bottom": self.rows, "right": self.cols}[line.side]
        return Cell(at, line.number) if line.is_column else Cell(line.number, at)

    def edges(self) -> list[Edge]:
        return [(line[index], line[index + 1]) for line in self.lines() for index in range(len(line) - 1)]

    def squares(self) -> list[list[Cell]]:
        """Every 2x2 block."""
        corners = all_cells(self.rows - 1, self.cols - 1)
        return [[Cell(r, c), Cell(r, c + 1), Cell(r + 1, c), Cell(r + 1, c + 1)] for r, c in corners]

    def blocks(self) -> Sequence[Sequence[Cell]]:
        """The largest sets of cells that all touch each other: the 2x2 blocks, or the pairs of a board with none."""
        return self.squares() or self.edges()

    def ray(self, cell: Cell, step: Step) -> Iterator[Cell]:
        """The cells in one direction from this one, up to the grid's edge. The cell itself is left out."""
        while self.holds(cell := Cell(cell[0] + step[0], cell[1] + step[1])):
            yield cell

    def grid_of(self, token: Callable[[Cell], T]) -> tuple[tuple[T, ...], ...]:
        return tuple(tuple(map(token, line)) for line in cell_rows(self.rows, self.cols))

    def spell(self, tokens: Mapping[Cell, object]) -> list[str]:
        """The tokens as a puzzle file holds them: one string a row, with `.` for an empty cell."""
        return [" ".join(row) for row in self.grid_of(lambda cell: str(tokens.get(cell, ".")))]

    def check_entry(self, place: str, number: int, low: int) -> None:
        """Raises PuzzleError unless a given number is one that the cells may hold."""
        check_range(place, number, low, self.cols)

    def check_cells(self, field: str, cells: Iterable[Cell]) -> None:
        for cell in cells:
            if not self.holds(cell):
                raise PuzzleError(f"{field}, {where(cell)}: is outside the grid")
