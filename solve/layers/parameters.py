"""The layers of a puzzle's parameters, which its rules text or a note beside the grid states."""

from dataclasses import dataclass

from puzzlelens.solve.files.fields import Fields, as_text, as_word
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.layers.layer import Data, Layer
from puzzlelens.solve.layers.signs import Sign
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length, check_range

LARGEST_DIGIT = 999


@dataclass(frozen=True)
class Count(Layer[int]):
    """How many of something. 0 is not stated."""

    field: str
    """The plural that the rules count: "stars"."""
    sign: Sign
    """What is printed beside the count."""
    each_line: bool = False
    """Whether it is a count for each row and column, which must be stated. If not, it is an optional total."""
    each_region: bool = False
    """Whether it is for each region that has no number of its own."""

    def empty(self) -> int:
        return 0

    def read(self, fields: Fields) -> int:
        return fields.integer(self.field) if self.each_line or fields.has(self.field) else 0

    def write(self, value: int, board: Board, data: Data) -> None:
        if value:
            data[self.field] = value

    def checked(self, value: int, board: Board) -> int:
        check_range(self.field, value, *((1, limits.MAX_SIDE) if self.each_line else (0, limits.MAX_NUMBER)))
        return value


@dataclass(frozen=True)
class Digits(Layer[tuple[int, ...]]):
    """The numbers that may be entered. Empty for the genre's usual ones, which 1 to the grid's size may stand for."""

    field: str = "digits"
    usual: tuple[int, ...] = ()
    """The genre's usual numbers, if they don't depend on the grid's size."""

    def empty(self) -> tuple[int, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[int, ...]:
        return fields.integers(self.field)

    def write(self, value: tuple[int, ...], board: Board, data: Data) -> None:
        if value:
            data[self.field] = list(value)

    def checked(self, value: tuple[int, ...], board: Board) -> tuple[int, ...]:
        check_length(self.field, value, 0, limits.MAX_LATIN_SIDE)
        if len(set(value)) < len(value):
            raise PuzzleError(f"{self.field}: should be different numbers")
        for digit in value:
            check_range(self.field, digit, 0, LARGEST_DIGIT)
        return () if value == (self.usual or tuple(range(1, board.cols + 1))) else value


@dataclass(frozen=True)
class Letters(Layer[str]):
    """An alphabet, or a word that the rules give. Empty if there is none."""

    field: str = "alphabet"
    is_word: bool = False

    def empty(self) -> str:
        return ""

    def read(self, fields: Fields) -> str:
        return as_word(self.field, fields.get(self.field)) if fields.has(self.field) else ""

    def write(self, value: str, board: Board, data: Data) -> None:
        if value:
            data[self.field] = value

    def checked(self, value: str, board: Board) -> str:
        if value and not value.isalnum():
            raise PuzzleError(f"{self.field}: should list letters or digits, such as ABC or 123456")
        check_length(self.field, value, 0)
        return value


@dataclass(frozen=True)
class Flag(Layer[bool]):
    """A rule that some puzzles of the genre have."""

    field: str
    label: str
    """What it means when true, for a person."""
    default: bool = False
    """Its value in a puzzle file that leaves it out."""
    when_unsaid: bool | None = None
    """Its value on a page whose text does not mention it. None leaves it open."""
    lapses: bool = False
    """Whether it is false on a page that states the genre's other rules but leaves this one out."""
    draws_diagonals: bool = False
    """Whether a page shows it by lines along the two long diagonals."""
    writes_default: bool = True
    """Whether a puzzle file states it when it is true by default."""
    denial: str = ""
    """What it means when false, if a page may have to say so."""
    loosens: bool = False
    """Whether setting it removes a condition. Most flags add one."""

    def empty(self) -> bool:
        return self.default

    def read(self, fields: Fields) -> bool:
        return fields.boolean(self.field, self.default)

    def write(self, value: bool, board: Board, data: Data) -> None:
        if value != self.default or (value and self.writes_default):
            data[self.field] = value


DIAGONALS = Flag(
    "diagonal",
    "The two long diagonals hold each entry once",
    when_unsaid=False,
    draws_diagonals=True,
)


@dataclass(frozen=True)
class AllMarked(Layer[tuple[str, ...]]):
    """Which marks between cells are all given, so that the absence of one is a clue. Several layers share the field."""

    marks: tuple[str, ...]
    field: str = "all_marked"

    def empty(self) -> tuple[str, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[str, ...]:
        known = {mark.lower(): mark for mark in self.marks}
        entries = enumerate(fields.entries(self.field), 1)
        listed = {index: (f"entry {index}", as_text(place, item).lower()) for index, (place, item) in entries}
        return tuple(fields.claim(self.field, listed, known.__getitem__, " or ".join(self.marks)).values())

    def write(self, value: tuple[str, ...], board: Board, data: Data) -> None:
        if value:
            data[self.field] = [*data.get(self.field, ()), *value]

    def checked(self, value: tuple[str, ...], board: Board) -> tuple[str, ...]:
        """Keeps only this layer's marks, in their declared order. Any others belong to another layer."""
        return tuple(mark for mark in self.marks if mark in value)


IN_EACH_REGION = Count("in_each_region", Sign.BLACK_CELL, each_region=True)
ALL_CELLS = Flag("all_cells", "Every cell must be used", when_unsaid=False)
