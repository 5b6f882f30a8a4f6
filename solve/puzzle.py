"""What all puzzle types share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from puzzlelens.errors import PuzzlelensError
from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.geometry import (
    Cell,
    Edge,
    Grid,
    Region,
    Step,
    all_cells,
    cell_rows,
    is_connected,
    tokens_of,
    where,
)
from puzzlelens.solve.model import Model, Readout

if TYPE_CHECKING:
    from puzzlelens.solve.fields import Fields

T = TypeVar("T")


class PuzzleError(PuzzlelensError, ValueError):
    """A puzzle that is not well formed. The message names the field, row and column."""


def check_range(place: str, value: int, low: int, high: int = limits.MAX_NUMBER) -> None:
    if not low <= value <= high:
        raise PuzzleError(f"{place}: {value} is not between {low} and {high}")


def check_length(field: str, items: Sized, low: int = 1, high: int = limits.MAX_ITEMS) -> None:
    if not low <= len(items) <= high:
        wanted = low if low == high else f"{low} to {high}"
        raise PuzzleError(f"{field}: has {len(items)} entries, but needs {wanted}")


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    """A puzzle that validates itself when it is built, so that no later stage can crash on it."""

    genre: ClassVar[str]
    names: ClassVar[tuple[str, ...]]
    """What booklets call the genre; the first is the one that we print."""
    default_rule: ClassVar[AnswerRule] = AnswerRule("contents")
    states: ClassVar[Mapping[str, str]] = {}
    """The answer rules' word for each token of a solution that does not stand for itself."""

    answer_rows: tuple[int, ...] = ()
    """Counted from 1."""
    answer_cells: tuple[Cell, ...] = ()
    answer_rule: AnswerRule | None = None
    """None for the genre's default."""

    def __post_init__(self) -> None:
        self.validate()
        rows, cols = self.solution_size
        for row in self.answer_rows:
            check_range("answer_rows", row, 1, rows)
        for cell in self.answer_cells:
            if not (0 <= cell[0] < rows and 0 <= cell[1] < cols):
                raise PuzzleError(f"answer_cells, {where(cell)}: is outside the grid")
        if self.answer_rule:
            self._check_rule(self.answer_rule)

    def _check_rule(self, rule: AnswerRule) -> None:
        states = set(self.states.values())
        known = f"{self.names[0]} has {', '.join(sorted(states)) or 'none'}"
        if unknown := sorted({*rule.symbols, *rule.of} - states):
            raise PuzzleError(f"answer_rule: {unknown[0][:30]!r} is no state of a cell; {known}")
        if rule.kind in ("contents", "dots") and states - set(rule.symbols):
            raise PuzzleError(f"answer_rule: symbols must name every state of a cell; {known}")
        if rule.kind in ("runs", "longest-run", "first-column") and not rule.of:
            raise PuzzleError(f"answer_rule: 'of' must name a state of a cell; {known}")
        if not all(len(text) <= 3 and text.isprintable() for text in (*rule.symbols.values(), rule.empty or "")):
            raise PuzzleError("answer_rule: a symbol is at most three printable characters")

    @abstractmethod
    def validate(self) -> None:
        """Raise PuzzleError unless the genre's own fields are well formed."""

    @property
    @abstractmethod
    def solution_size(self) -> tuple[int, int]:
        """The rows and columns of a solution."""

    @classmethod
    @abstractmethod
    def from_fields(cls, fields: "Fields") -> Self:
        """The puzzle that a file describes, without its answer fields."""

    @abstractmethod
    def to_fields(self) -> dict[str, Any]:
        """The inverse of `from_fields`, without the size."""

    @abstractmethod
    def constrain(self, model: Model) -> Readout:
        """State the rules. Each clue goes through `model.keeps` or `model.kept`, so that a conflict can name it."""

    @abstractmethod
    def faults(self, solution: Grid) -> Iterator[str]:
        """The rules that a grid of the genre's tokens breaks, found with no solver."""

    def differences(self, first: Grid, second: Grid) -> tuple[Cell, ...]:
        other = tokens_of(second)
        return tuple(cell for cell, token in tokens_of(first).items() if token != other[cell])

    def code_cells(self, solution: Grid) -> Grid:
        """The solution as the answer rules see it: a state, or the text to enter, for each cell."""
        return tuple(tuple(self.states.get(token, token) for token in row) for row in solution)


@dataclass(frozen=True, kw_only=True)
class GridPuzzle(Puzzle):
    rows: int
    cols: int

    def __post_init__(self) -> None:
        check_range("rows", self.rows, 1, limits.MAX_SIDE)
        check_range("cols", self.cols, 1, limits.MAX_SIDE)
        super().__post_init__()

    @property
    def solution_size(self) -> tuple[int, int]:
        return self.rows, self.cols

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def board(self) -> list[Cell]:
        return all_cells(self.rows, self.cols)

    def row_lines(self) -> list[list[Cell]]:
        return [list(line) for line in cell_rows(self.rows, self.cols)]

    def column_lines(self) -> list[list[Cell]]:
        return [list(line) for line in zip(*cell_rows(self.rows, self.cols), strict=True)]

    def edges(self) -> list[Edge]:
        lines = self.row_lines() + self.column_lines()
        return [(line[index], line[index + 1]) for line in lines for index in range(len(line) - 1)]

    def squares(self) -> list[list[Cell]]:
        """Every 2x2 block."""
        corners = all_cells(self.rows - 1, self.cols - 1)
        return [[Cell(r, c), Cell(r, c + 1), Cell(r + 1, c), Cell(r + 1, c + 1)] for r, c in corners]

    def ray(self, cell: Cell, step: Step) -> Iterator[Cell]:
        """The cells from this one, which is left out, to the edge."""
        while self.holds(cell := Cell(cell[0] + step[0], cell[1] + step[1])):
            yield cell

    def grid_of(self, token: Callable[[Cell], T]) -> tuple[tuple[T, ...], ...]:
        return tuple(tuple(map(token, line)) for line in self.row_lines())

    def spell(self, *layers: Mapping[Cell, object]) -> list[str]:
        """A grid as a file holds it; a later layer covers an earlier one."""
        tokens = {cell: str(token) for layer in layers for cell, token in layer.items()}
        return [" ".join(row) for row in self.grid_of(lambda cell: tokens.get(cell, "."))]

    def spell_regions(self, regions: Iterable[Region]) -> list[str]:
        return self.spell({cell: label for label, region in enumerate(regions, 1) for cell in region})

    def check_cells(self, field: str, cells: Iterable[Cell]) -> None:
        for cell in cells:
            if not self.holds(cell):
                raise PuzzleError(f"{field}, {where(cell)}: is outside the grid")

    def check_numbers(self, field: str, numbers: Mapping[Cell, int], low: int, high: int = limits.MAX_NUMBER) -> None:
        self.check_cells(field, numbers)
        for cell, number in numbers.items():
            check_range(f"{field}, {where(cell)}", number, low, high)

    def check_tokens(self, field: str, tokens: Mapping[Cell, T], valid: Callable[[T], object], wanted: str) -> None:
        self.check_cells(field, tokens)
        for cell, token in tokens.items():
            if not valid(token):
                raise PuzzleError(f"{field}, {where(cell)}: should be {wanted}")

    def check_square(self, largest: int = limits.MAX_LATIN_SIDE) -> None:
        check_range("rows", self.rows, 1, largest)
        if self.rows != self.cols:
            raise PuzzleError(f"rows, cols: a {self.names[0]} is square, not {self.rows} by {self.cols}")

    def settle_regions(self, regions: tuple[Region, ...], *, connected: bool) -> None:
        """Check that the regions divide the grid, and store them in reading order, so that equal puzzles are equal."""
        free = set(self.board())
        for region in regions:
            if not region:
                raise PuzzleError("regions: a region has no cells")
            self.check_cells("regions", region)
            if not region <= free:
                raise PuzzleError(f"regions, {where(min(region - free))}: is in two regions")
            if connected and not is_connected(region):
                raise PuzzleError(f"regions, {where(min(region))}: this region is in several pieces")
            free -= region
        if free:
            raise PuzzleError(f"regions, {where(min(free))}: is in no region")
        object.__setattr__(self, "regions", tuple(sorted(regions, key=min)))
