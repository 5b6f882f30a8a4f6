"""The door: what a printed number stands for. Models and checkers take every numeric clue through it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self, TypeGuard, TypeVar, cast

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.layers.numerals import UNKNOWN

NumberRow = tuple[int | None, ...]
"""A clue of several numbers. None is a `?`."""
Clue = TypeVar("Clue", bound=int | NumberRow | None)
Known = TypeVar("Known", bound=int | NumberRow)
Key = TypeVar("Key")


@dataclass(frozen=True)
class Door:
    """Says what a printed number may stand for. Usually that is itself, but a modifier may change it."""

    largest: int = 0
    """The most that a `?` may stand for."""
    shifts: tuple[int, ...] = (0,)
    """What may be added to a printed number."""

    def opened(self, model: Model) -> Self:
        """The door to use with one model. A subclass may add variables to the model here, as for a cipher's letters."""
        return self

    def stands_for(self, number: int) -> Sequence[int]:
        if number == UNKNOWN:
            return range(self.largest + 1)
        return [number + shift for shift in self.shifts if number + shift >= 0]

    def meanings(self, clue: Clue) -> list[Clue]:
        """All that a clue may stand for."""
        if isinstance(clue, tuple):
            return cast(list[Clue], list(product(*map(self.meanings, clue))))
        return cast(list[Clue], list(self.stands_for(clue))) if isinstance(clue, int) else [clue]

    def exact(self, clues: Mapping[Key, Known | None]) -> dict[Key, Known]:
        """The clues with just one meaning, each with that meaning. A model built round them is smaller."""
        found = ((key, self.meanings(clue)) for key, clue in clues.items() if clue is not None)
        return {key: meanings[0] for key, meanings in found if len(meanings) == 1}

    def choice(self, model: Model, clue: Clue) -> dict[Clue, Lit]:
        """A literal for each meaning of the clue, exactly one of them true."""
        return model.choice(self.meanings(clue))

    def each(self, model: Model, clues: Mapping[Key, Known | None]) -> Iterator[tuple[Key, Known]]:
        """Yields each meaning of each clue, skipping any `?`.

        What the caller's loop body states holds only if that meaning is the true one.
        """
        for key, clue in clues.items():
            for meaning, is_true in self.choice(model, clue).items() if is_known(clue) else ():
                with model.only_if(is_true):
                    yield key, meaning

    def accepts(self, clue: Known | None, fits: Callable[[Known], bool]) -> bool:
        """For checkers: whether some meaning of the clue fits. A `?` always does."""
        return not is_known(clue) or any(map(fits, self.meanings(clue)))

    def all_met(self, clues: Mapping[Key, int | None], measure: Callable[[Key], int]) -> bool:
        """For checkers: whether each clue may stand for what is measured at its place."""
        return all(self.accepts(clue, measure(key).__eq__) for key, clue in clues.items())


def is_known(clue: Known | None) -> TypeGuard[Known]:
    """Whether the clue is anything but a `?`."""
    return clue is not None and clue != UNKNOWN


def spelt(clue: int | NumberRow | None) -> str:
    return ",".join(map(spelt, clue)) if isinstance(clue, tuple) else "?" if clue is None else str(clue)
