"""The layers that the rules state, or that a note beside the grid does."""

from dataclasses import dataclass

from puzzlelens.solve import limits
from puzzlelens.solve.board import Board
from puzzlelens.solve.fields import Fields, as_word
from puzzlelens.solve.layers.layer import Data, Layer
from puzzlelens.solve.layers.signs import Sign
from puzzlelens.solve.validation import PuzzleError, check_length, check_range

LARGEST_DIGIT = 999


@dataclass(frozen=True)
class Count(Layer[int]):
    """How many of something. 0 is not stated."""

    field: str
    """The plural that the rules count: "stars"."""
    sign: Sign
    """What is printed beside the count."""
    each_line: bool = False
    """Whether it is for each row and column, and must be stated; else it is a total, which need not be."""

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
    """The numbers that may be entered. Empty for the genre's usual ones, which 1 to the grid's size always is."""

    field: str = "digits"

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
        return () if value == tuple(range(1, board.cols + 1)) else value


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
    """In a puzzle file."""
    stated: str = ""
    """A pattern for a sentence of the rules, in lower case, that makes it true."""
    denied: str = ""
    """The same for one that makes it false. With only this pattern, it is true on a page that says nothing."""
    draws_diagonals: bool = False
    """Whether a page shows it by lines along the two long diagonals."""

    def empty(self) -> bool:
        return self.default

    def read(self, fields: Fields) -> bool:
        return fields.boolean(self.field, self.default)

    def write(self, value: bool, board: Board, data: Data) -> None:
        if value or self.default:
            data[self.field] = value
