"""The kinds of clue. Each knows its token in a puzzle file, and how it is printed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase, digits
from typing import Generic, NamedTuple, TypeGuard, TypeVar

from puzzlelens.solve.files.fields import number
from puzzlelens.solve.layers.numerals import ANY_NUMBERS, PLAIN, Cipher, Numerals
from puzzlelens.solve.layers.signs import Look, Sign
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range

T = TypeVar("T")
Signs = tuple[Sign, ...]
"""The ways in which booklets print one thing. We draw the first."""


class Token(ABC, Generic[T]):
    @property
    @abstractmethod
    def wanted(self) -> str:
        """What a valid token looks like, to follow "should be" in an error message."""

    @abstractmethod
    def parse(self, token: str) -> T:
        """The clue that a token spells. Raises ValueError or KeyError for a token of another kind."""

    def spell(self, value: T) -> str:
        return str(value)

    def look(self, value: T) -> Look:
        return Look(text=self.spell(value))

    def check(self, place: str, value: T) -> None:
        """Raises PuzzleError for a value that parses, but is out of bounds."""
        return


@dataclass(frozen=True)
class Number(Token[int]):
    low: int = 1
    high: int = limits.MAX_NUMBER
    on: Signs = ()
    """The signs that it may be printed on or in, such as a black cell or a circle."""
    in_corner: bool = False
    lettered: bool = False
    """Whether A may stand for 10, and so on; or for its place in a file's `alphabet` of letters."""
    up_to_size: bool = False
    """Whether it is no larger than the grid is wide, unless the puzzle states other digits."""
    is_name: bool = False
    """Whether it is only a label, as Hitori's numbers are, and measures nothing."""
    numerals: Numerals = PLAIN

    wanted = "a number"

    def parse(self, token: str) -> int:
        if self.lettered and len(token) == 1 and token.isalnum():
            return int(token, 36)
        return number(token) if self.is_name else self.numerals.parse(token)

    def is_an_entry(self, value: object) -> TypeGuard[int]:
        """Whether this clue is a given entry, and so must be one of the numbers that the cells may hold."""
        return self.up_to_size and not self.numerals.slack and not isinstance(value, Cipher)

    def look(self, value: int) -> Look:
        sign = self.on[0] if self.on else None
        return Look(sign, corner=str(value)) if self.in_corner else Look(sign, str(value))

    def check(self, place: str, value: int) -> None:
        self.numerals.check(place, value, self.low, self.high)


@dataclass(frozen=True)
class OrUnknown(Token[int | None]):
    """A number, or None for a `?`. Where numbers are printed in circles, that is an empty circle."""

    known: Number

    wanted = "a number or ?"

    def parse(self, token: str) -> int | None:
        return None if token == "?" else self.known.parse(token)

    def spell(self, value: int | None) -> str:
        return "?" if value is None else str(value)

    def look(self, value: int | None) -> Look:
        if value is not None:
            return self.known.look(value)
        return Look(self.known.on[0]) if self.known.on else Look(text="?")

    def check(self, place: str, value: int | None) -> None:
        if value is not None:
            self.known.check(place, value)


@dataclass(frozen=True)
class Text(Token[str]):
    """Letters or digits that stand for themselves."""

    alphabet: str = ascii_uppercase
    longest: int = 1
    any_script: bool = False
    """Whether a typed file may hold letters and digits beyond the alphabet, which is what can be read from a page."""

    @property
    def wanted(self) -> str:
        kind = {ascii_uppercase: "letter", digits: "digit"}.get(self.alphabet, f"of {self.alphabet}")
        return f"one {kind}" if self.longest == 1 else f"one {kind}, or up to {self.longest}"

    def parse(self, token: str) -> str:
        text = token.upper()
        if len(text) > self.longest or not (text.isalnum() if self.any_script else set(text) <= set(self.alphabet)):
            raise ValueError(token)
        return text


@dataclass(frozen=True)
class NumberList(Token[tuple[int | None, ...]]):
    """A list of numbers, such as `1,3,2`. None stands for a `?`."""

    low: int = 0
    high: int = limits.MAX_NUMBER
    most: int = limits.MAX_SIDE
    numerals: Numerals = PLAIN
    has_stars: bool = False
    """Whether a `*` may stand for any number of numbers."""

    wanted = "numbers such as 1,2,?"

    @property
    def alphabet(self) -> str:
        return self.numerals.alphabet + ANY_NUMBERS.text * self.has_stars

    def parse(self, token: str) -> tuple[int | None, ...]:
        parts = token.replace(",", "") if self.high < 10 else token.split(",")
        wild: dict[str, int | None] = {"?": None}
        wild |= {ANY_NUMBERS.text: ANY_NUMBERS} if self.has_stars else {}
        return tuple(wild[part] if part in wild else self.numerals.parse(part) for part in parts)

    def spell(self, value: tuple[int | None, ...]) -> str:
        return ",".join("?" if each is None else str(each) for each in value)

    def look(self, value: tuple[int | None, ...]) -> Look:
        return Look(stack=tuple(self.spell(value).split(",")))

    def check(self, place: str, value: tuple[int | None, ...]) -> None:
        if not 1 <= len(value) <= self.most or (0 in value and len(value) > 1 and not self.numerals.slack):
            raise PuzzleError(f"{place}: should be 0, or up to {self.most} numbers")
        for each in value:
            if each is not None:
                self.numerals.check(place, each, self.low, self.high)


@dataclass(frozen=True)
class Symbols(Token[str]):
    """Tokens that are printed as signs."""

    signs: Mapping[str, Signs]

    @property
    def wanted(self) -> str:
        return " or ".join(self.signs)

    def parse(self, token: str) -> str:
        return {known.upper(): known for known in self.signs}[token.upper()]

    def look(self, value: str) -> Look:
        return Look(self.signs[value][0])


PEARLS = Symbols({"W": (Sign.WHITE_CIRCLE,), "B": (Sign.BLACK_CIRCLE,)})
SUN_OR_MOON = Symbols({"W": (Sign.SUN, Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE), "B": (Sign.MOON, Sign.BLACK_CIRCLE)})


class Badge(NamedTuple, Generic[T]):
    symbol: str
    clue: T | None


@dataclass(frozen=True)
class Badged(Token[Badge[T]]):
    """A symbol of one letter, with or without a clue on it: `W`, `B4`."""

    symbols: Symbols
    clue: Token[T]

    @property
    def wanted(self) -> str:
        return f"{self.symbols.wanted}, alone or before {self.clue.wanted}"

    def parse(self, token: str) -> Badge[T]:
        return Badge(self.symbols.parse(token[0]), self.clue.parse(token[1:]) if token[1:] else None)

    def spell(self, value: Badge[T]) -> str:
        return value.symbol + ("" if value.clue is None else self.clue.spell(value.clue))

    def look(self, value: Badge[T]) -> Look:
        look = Look() if value.clue is None else self.clue.look(value.clue)
        return look._replace(sign=self.symbols.signs[value.symbol][0])

    def check(self, place: str, value: Badge[T]) -> None:
        if value.clue is not None:
            self.clue.check(place, value.clue)


class Operation(NamedTuple):
    value: int | None
    operator: str | None
    """One of + - x /."""


@dataclass(frozen=True)
class Arithmetic(Token[Operation]):
    """A result, an operator or both, in a cell's corner."""

    wanted = "a clue such as 12, 3+, 3-, 6x or 2/"

    def parse(self, token: str) -> Operation:
        if not (parts := re.fullmatch("([0-9]{0,19})([-+xX*/:]?)", token)):
            raise ValueError(token)
        operator = {"X": "x", "*": "x", ":": "/"}.get(parts[2], parts[2])
        return Operation(int(parts[1]) if parts[1] else None, operator or None)

    def spell(self, value: Operation) -> str:
        return f"{'' if value.value is None else value.value}{value.operator or ''}"

    def look(self, value: Operation) -> Look:
        return Look(corner=self.spell(value))

    def check(self, place: str, value: Operation) -> None:
        check_range(place, value.value or 0, 0, limits.MAX_PRODUCT)


@dataclass(frozen=True)
class Calculation(Arithmetic):
    """A result with its operator, in a circle. Or `odd` or `even`, which is printed as its initial."""

    wanted = "a clue such as 8+, 3-, 12x, 2/, odd or even"

    def parse(self, token: str) -> Operation:
        if parity := next((word for word in ("odd", "even") if token.lower() in (word, word[0])), None):
            return Operation(None, parity)
        if None in (operation := super().parse(token)):
            raise ValueError(token)
        return operation

    def look(self, value: Operation) -> Look:
        text = self.spell(value)
        return Look(Sign.WHITE_CIRCLE, text[0].upper() if value.value is None else text)
