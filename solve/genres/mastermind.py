"""Mastermind: find the code. Black dots count symbols in the right place, white ones those in another place."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Self

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, as_int, as_object, as_text, as_word, shown, split_row
from puzzlelens.solve.geometry import Grid
from puzzlelens.solve.model import FALSE, Lit, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import Puzzle, PuzzleError, check_length, check_range


class Guess(NamedTuple):
    symbols: tuple[str | None, ...]
    """None for a blank."""
    black: int
    white: int

    def spelt(self) -> str:
        return " ".join(symbol or "." for symbol in self.symbols)


@dataclass(frozen=True, kw_only=True)
class Mastermind(Puzzle):
    genre = "mastermind"
    names = ("Mastermind",)
    default_rule = AnswerRule("contents", rows="all")

    guesses: tuple[Guess, ...]
    repeats: bool = True
    alphabet: str | None = None
    """None for what the guesses hold."""

    def validate(self) -> None:
        check_length("guesses", self.guesses)
        length = len(self.guesses[0].symbols)
        check_length("guesses, entry 1", self.guesses[0].symbols, 1, limits.MAX_SIDE)
        for index, (symbols, black, white) in enumerate(self.guesses, 1):
            place = f"guesses, entry {index}"
            check_length(place, symbols, length, length)
            check_range(f"{place}, black", black, 0, length)
            check_range(f"{place}, white", white, 0, length - black)
            for col, symbol in enumerate(symbols, 1):
                if symbol is not None and not (len(symbol) == 1 and symbol.isalnum()):
                    raise PuzzleError(f"{place}, column {col}: {shown(symbol)} should be one letter or digit")
        if self.alphabet is not None and not self.alphabet.isalnum():
            raise PuzzleError("alphabet: should list the letters or digits, such as 123456")
        check_length("alphabet", self._symbols())

    @property
    def solution_size(self) -> tuple[int, int]:
        return 1, len(self.guesses[0].symbols)

    def _symbols(self) -> list[str]:
        return sorted(set(self.alphabet or (symbol for guess in self.guesses for symbol in guess.symbols if symbol)))

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        alphabet = as_word("alphabet", fields.get("alphabet")) if fields.has("alphabet") else None
        guesses = tuple(_parse_guess(place, item) for place, item in fields.entries("guesses"))
        return cls(guesses=guesses, repeats=fields.boolean("repeats", True), alphabet=alphabet)

    def to_fields(self) -> dict[str, Any]:
        guesses = [{"guess": guess.spelt(), "black": guess.black, "white": guess.white} for guess in self.guesses]
        return {"guesses": guesses, "repeats": self.repeats} | ({"alphabet": self.alphabet} if self.alphabet else {})

    def constrain(self, model: Model) -> Readout:
        symbols = self._symbols()
        code = [model.choice(symbols) for _ in self.guesses[0].symbols]
        if not self.repeats:
            for symbol in symbols:
                model.at_most_one(place[symbol] for place in code)

        @cache
        def at_least(times: int, symbol: str) -> Lit:
            holds = model.flag()
            uses = [place.get(symbol, FALSE) for place in code]
            model.count(uses, times, len(code), when=holds)
            model.count(uses, 0, times - 1, when=~holds)
            return holds

        for index, guess in enumerate(self.guesses, 1):
            if model.keeps(f"guess {index} ({guess.spelt()})"):
                places = zip(code, guess.symbols, strict=True)
                model.count((place[symbol] for place, symbol in places if symbol and symbol in place), guess.black)
                held = Counter(symbol for symbol in guess.symbols if symbol)
                shared = [at_least(times + 1, symbol) for symbol in held for times in range(held[symbol])]
                model.count(shared, guess.black + guess.white)
        return read_tokens([code])

    def faults(self, solution: Grid) -> Iterator[str]:
        code = solution[0]
        if not set(code) <= set(self._symbols()):
            yield "a symbol is not in the alphabet"
        if not self.repeats and len(set(code)) < len(code):
            yield "a symbol repeats"
        for guess in self.guesses:
            black = sum(one == other for one, other in zip(code, guess.symbols, strict=True))
            shared = sum(min(code.count(symbol), guess.symbols.count(symbol)) for symbol in set(code))
            if (black, shared - black) != (guess.black, guess.white):
                yield "a guess has the wrong dots"


def _parse_guess(place: str, item: object) -> Guess:
    guess = as_object(place, item)
    tokens = split_row(as_text(f"{place}, guess", guess.get("guess")).upper())
    symbols = tokens[0][: limits.MAX_SIDE + 1] if len(tokens) == 1 else tokens
    black, white = (as_int(f"{place}, {colour}", guess.get(colour)) for colour in ("black", "white"))
    return Guess(tuple(None if symbol == "." else symbol for symbol in symbols), black, white)
