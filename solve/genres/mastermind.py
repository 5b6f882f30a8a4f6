"""Mastermind."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.puzzle import Puzzle


class Guess(NamedTuple):
    symbols: tuple[str | None, ...]
    black: int
    white: int


@dataclass(frozen=True, kw_only=True)
class Mastermind(Puzzle):
    genre = "mastermind"
    names = ("Mastermind",)

    guesses: tuple[Guess, ...]
    repeats: bool = True
    alphabet: str | None = None
