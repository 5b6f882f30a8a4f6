"""Mastermind's own layer: guesses, each with its pegs."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.files.fields import Fields, as_int, as_object, as_text, shown, split_row
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.layers.layer import Data, Layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length, check_range


class Guess(NamedTuple):
    symbols: tuple[str | None, ...]
    """The symbol in each place, or None for a blank."""
    black: int
    white: int

    def spelt(self) -> str:
        return " ".join(symbol or "." for symbol in self.symbols)


@dataclass(frozen=True)
class ScoredGuesses(Layer[tuple[Guess, ...]]):
    field: str = "guesses"

    def empty(self) -> tuple[Guess, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Guess, ...]:
        return tuple(_parse_guess(place, item) for place, item in fields.entries(self.field))

    def write(self, value: tuple[Guess, ...], board: Board, data: Data) -> None:
        data[self.field] = [{"guess": guess.spelt(), "black": guess.black, "white": guess.white} for guess in value]

    def checked(self, value: tuple[Guess, ...], board: Board) -> tuple[Guess, ...]:
        check_length("guesses", value)
        length = len(value[0].symbols)
        check_length("guesses, entry 1", value[0].symbols, 1, limits.MAX_SIDE)
        for index, (symbols, black, white) in enumerate(value, 1):
            place = f"guesses, entry {index}"
            check_length(place, symbols, length, length)
            check_range(f"{place}, black", black, 0, length)
            check_range(f"{place}, white", white, 0, length - black)
            for col, symbol in enumerate(symbols, 1):
                if symbol is not None and not (len(symbol) == 1 and symbol.isalnum()):
                    raise PuzzleError(f"{place}, column {col}: {shown(symbol)} should be one letter or digit")
        return value


def _parse_guess(place: str, item: object) -> Guess:
    guess = as_object(place, item)
    tokens = split_row(as_text(f"{place}, guess", guess.get("guess")).upper())
    symbols = tokens[0][: limits.MAX_SIDE + 1] if len(tokens) == 1 else tokens
    black, white = (as_int(f"{place}, {colour}", guess.get(colour)) for colour in ("black", "white"))
    return Guess(tuple(None if symbol == "." else symbol for symbol in symbols), black, white)
