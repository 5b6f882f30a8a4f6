"""The modifiers that change what a printed number stands for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from puzzlelens.solve.engine.model import TRUE
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.layers import Arithmetic, Flag, InCells, Layer, Number, NumberList, Text, TwoStates, layer
from puzzlelens.solve.layers.numerals import ciphers_in, letters_in
from puzzlelens.solve.modifiers.modifier import Modifier, numeric_tokens, with_numerals
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.door import Door
from puzzlelens.solve.rules.key import CodedDoor, Key

MOST_KEYS = 200  # The most cipher keys to compare, to tell which letters a solution settles.
AROUND_A_CELL = 8


class OffByOne(Modifier):
    """Each printed number is exactly 1 more or 1 less than its true value, so a 1 may stand for 0."""

    modifier = "off-by-one"
    aliases = ("Off by One", "Knapp Daneben", "Knappdaneben", "Off by 1")
    hints = ("Wrong", "False")

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        layers = kind.declared().values()
        has_results = any(isinstance(each, InCells) and isinstance(each.token, Arithmetic) for each in layers)
        return has_results or any(token for each in layers for token in numeric_tokens(each))

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any]:
        return with_numerals(old, slack=max([1, *(token.numerals.slack for token in numeric_tokens(old))]))

    @cached_property
    def door(self) -> Door:
        return replace(super().door, shifts=(-1, 1))


class Coded(Modifier):
    """Letters stand for the numbers of the clues. The same letter always stands for the same number, and different
    letters for different ones."""

    modifier = "coded"
    aliases = ("Coded", "Cipher", "Cypher", "Encrypted", "Crypto", "Cryptic", "Encoded")

    by_digit: bool = layer(
        Flag(
            "coded_digits", "A letter stands for one digit", denial="A letter may stand for a number of several digits"
        )
    )

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        """Suits genres with numeric clues, unless letters already mean something there."""
        layers = kind.declared().values()
        tokens = [token for each in layers for token in numeric_tokens(each)]
        has_letters = any(isinstance(each, InCells) and isinstance(each.token, Text | Arithmetic) for each in layers)
        return bool(tokens) and not has_letters and not any(isinstance(x, Number) and x.lettered for x in tokens)

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any]:
        return with_numerals(old, are_coded=True)

    def validate(self) -> None:
        super().validate()
        if not self._is_by_digit and self._largest_value > limits.MAX_NUMBER:
            raise PuzzleError("coded_digits: should be true, since a letter that is a whole product could be anything")

    @property
    def _is_by_digit(self) -> bool:
        return self.by_digit or any(len(each.text) > 1 for _, held in self.layers() for each in ciphers_in(held))

    @property
    def _largest_value(self) -> int:
        """The largest number that a letter may stand for."""
        coded = (token for each, held in self.layers() if any(letters_in(held)) for token in numeric_tokens(each))
        return max(map(self._largest_of, coded), default=0)

    def _largest_of(self, token: Any) -> int:
        if (slack := token.numerals.slack) > limits.MAX_NUMBER:
            return int(slack)
        are_runs = isinstance(token, NumberList) and isinstance(self.answer, TwoStates)
        largest = max(self.rows, self.cols, AROUND_A_CELL) if are_runs else self.largest_measure
        return int(min(getattr(token, "high", largest), largest) + slack)

    @cached_property
    def door(self) -> CodedDoor:
        plain, values = super().door, dict.fromkeys(range(10 if self._is_by_digit else self._largest_value + 1), TRUE)
        letters = sorted({letter for _, held in self.layers() for letter in letters_in(held)})
        return CodedDoor(plain.largest, plain.shifts, dict.fromkeys(letters, values))

    def _keys(self, solution: Grid) -> Iterator[Key]:
        return self.door.keys(lambda door: not any(self.faults_by(door, solution)))

    def all_faults(self, solution: Grid) -> Iterator[str]:
        faults = list(super().all_faults(solution))
        return iter(faults or ["no one key fits all the letters"] * (next(self._keys(solution), None) is None))

    def key_of(self, solution: Grid) -> Key:
        keys = list(islice(self._keys(solution), MOST_KEYS + 1))
        if not 0 < len(keys) <= MOST_KEYS:
            return {}
        return {letter: value for letter, value in keys[0].items() if all(key[letter] == value for key in keys)}
