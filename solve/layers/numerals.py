"""How the numbers in a clue are written. Every kind of numeric clue goes by this, so a modifier changes them all."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from string import ascii_uppercase, digits
from typing import Self

from puzzlelens.solve.files.fields import number
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import check_range


class Cipher(int):
    """A number that is printed as `?` or in letters. Only the puzzle's `Door` knows what it may stand for.

    It is an int so that it fits wherever a clue does, and is below 0 so that it equals no real one.
    """

    text: str

    def __new__(cls, text: str) -> Self:
        cipher = super().__new__(cls, -int.from_bytes(text.encode()))
        cipher.text = text
        return cipher

    def __getnewargs__(self) -> tuple[str]:  # type: ignore[override]
        return (self.text,)

    def __repr__(self) -> str:
        return self.text


UNKNOWN = Cipher("?")
ANY_NUMBERS = Cipher("*")
"""A `*` in a list of numbers, which stands for any number of them. The `Door` does not interpret it."""


def letters_in(value: object) -> Iterator[str]:
    """The letters of the ciphers in a clue, or in all that a layer holds."""
    return (letter for cipher in ciphers_in(value) for letter in cipher.text if letter.isalpha())


def ciphers_in(value: object) -> Iterator[Cipher]:
    if isinstance(value, Cipher):
        yield value
    elif isinstance(value, Iterable) and not isinstance(value, str):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from ciphers_in(part)


@dataclass(frozen=True)
class Numerals:
    are_coded: bool = False
    slack: int = 0
    """How far a printed number may lie outside the range of what it stands for."""

    @property
    def alphabet(self) -> str:
        return f"{digits}?{ascii_uppercase * self.are_coded}"

    def parse(self, text: str) -> int:
        is_coded = self.are_coded and not text.isdigit() and re.fullmatch("[A-Za-z0-9]{1,4}", text)
        return Cipher(text.upper()) if text == UNKNOWN.text or is_coded else number(text)

    def check(self, place: str, value: int, low: int, high: int = limits.MAX_NUMBER) -> None:
        if not isinstance(value, Cipher):
            check_range(place, value, max(min(low, 0), low - self.slack), min(high + self.slack, limits.MAX_PRODUCT))


PLAIN = Numerals()
