"""The door of a coded puzzle, in which letters stand for numbers by one key."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from typing import Self, cast

from puzzlelens.solve.engine.budget import TooLarge
from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.layers.numerals import UNKNOWN, Cipher, letters_in
from puzzlelens.solve.rules.door import Clue, Door
from puzzlelens.solve.vocabulary.latin import differ

Key = dict[str, int]
MOST_DECODINGS = 50_000  # The most ways to give values to one clue's letters.


@dataclass(frozen=True)
class CodedDoor(Door):
    values: Mapping[str, Mapping[int, Lit]] = field(default_factory=dict)
    """What each letter may be. In a model, each value has its literal."""

    def opened(self, model: Model) -> Self:
        values = {letter: model.choice(options) for letter, options in self.values.items()}
        differ(model, list(values.values()))
        return replace(self, values=values)

    def meanings(self, clue: Clue) -> list[Clue]:
        return list(dict.fromkeys(meaning for _, meaning in self._decodings(clue)))

    def choice(self, model: Model, clue: Clue) -> dict[Clue, Lit]:
        if not any(letters_in(clue)):
            return super().choice(model, clue)
        ways, decodings = defaultdict(list), list(self._decodings(clue))
        for (key, meaning), lit in zip(decodings, model.choice(range(len(decodings))).values(), strict=True):
            model.require_all((self.values[letter][value] for letter, value in key.items()), when=lit)
            ways[meaning].append(lit)
        return {meaning: model.one_of(lits) for meaning, lits in ways.items()}

    def _decodings(self, clue: Clue) -> Iterator[tuple[Key, Clue]]:
        """Each way to give the clue's letters different values, with each meaning that it then has."""
        letters, plain = list(dict.fromkeys(letters_in(clue))), Door(self.largest, self.shifts)
        if prod(len(self.values[letter]) for letter in letters) > MOST_DECODINGS:
            raise TooLarge
        for values in product(*(self.values[letter] for letter in letters)):
            key = dict(zip(letters, values, strict=True))
            if len(set(values)) == len(values) and _is_well_written(clue, key):
                yield from ((key, meaning) for meaning in plain.meanings(_decoded(clue, key)))

    def keys(self, fits: Callable[[Door], bool]) -> Iterator[Key]:
        """For checkers: each key that fits. Letters are fixed in turn, while the rest may be anything that is left."""
        if not fits(self):
            return
        if (letter := next((each for each, options in self.values.items() if len(options) != 1), None)) is None:
            key = {letter: min(options) for letter, options in self.values.items()}
            yield from [key] * (len(set(key.values())) == len(key))
            return
        for value in self.values[letter]:
            others = {each: {x: TRUE for x in options if x != value} for each, options in self.values.items()}
            yield from replace(self, values=others | {letter: {value: TRUE}}).keys(fits)


def _is_well_written(clue: object, key: Key) -> bool:
    """Whether the decoded clue has no number with a leading 0, and no 0 in a list of several numbers."""
    if isinstance(clue, tuple):
        has_zero = any(isinstance(each, Cipher) and _decoded(each, key) == 0 for each in clue)
        return not (has_zero and len(clue) > 1) and all(_is_well_written(each, key) for each in clue)
    return not (isinstance(clue, Cipher) and len(clue.text) > 1 and key.get(clue.text[0]) == 0)


def _decoded(clue: Clue, key: Key) -> Clue:
    if isinstance(clue, tuple):
        return cast(Clue, tuple(_decoded(each, key) for each in clue))
    if isinstance(clue, Cipher) and clue != UNKNOWN:
        return cast(Clue, int("".join(str(key.get(symbol, symbol)) for symbol in clue.text)))
    return clue
