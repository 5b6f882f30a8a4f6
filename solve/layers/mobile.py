"""Balance's own layers: a mobile, and the weights to hang on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzlelens.solve.files.fields import Fields, as_int, as_list
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.layers.layer import Data, Layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length, check_range


class Arm(NamedTuple):
    position: int
    load: "int | Rod | None"


Rod = tuple[Arm, ...]


class Hook(NamedTuple):
    """A place where one weight hangs."""

    across: int
    """Its horizontal distance from the top fulcrum, negative to the left."""
    path: tuple[int, ...]
    """The index of each arm on the way down to it."""
    weight: int | None


def hooks_of(mobile: Rod) -> list[Hook]:
    """The mobile's hooks in the order of the solution: left to right, then as the mobile lists them."""
    return sorted(_hooks(mobile, 0, ()), key=lambda hook: (hook.across, hook.path))


@dataclass(frozen=True)
class Rods(Layer[Rod]):
    field: str = "mobile"

    def empty(self) -> Rod:
        return ()

    def read(self, fields: Fields) -> Rod:
        return _parse_rod(fields.get(self.field), 1)

    def write(self, value: Rod, board: Board, data: Data) -> None:
        data[self.field] = _spell_rod(value)

    def checked(self, value: Rod, board: Board) -> Rod:
        _check_rod(value, 1)
        check_length(self.field, hooks_of(value))
        return value


@dataclass(frozen=True)
class Weights(Layer[tuple[int, ...]]):
    field: str = "weights"

    def empty(self) -> tuple[int, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[int, ...]:
        return fields.integers(self.field)

    def write(self, value: tuple[int, ...], board: Board, data: Data) -> None:
        data[self.field] = list(value)

    def checked(self, value: tuple[int, ...], board: Board) -> tuple[int, ...]:
        for weight in value:
            check_range(self.field, weight, -limits.MAX_NUMBER)
        return value


def _hooks(rod: Rod, fulcrum: int, path: tuple[int, ...]) -> Iterator[Hook]:
    for index, (position, load) in enumerate(rod):
        if isinstance(load, tuple):
            yield from _hooks(load, fulcrum + position, (*path, index))
        else:
            yield Hook(fulcrum + position, (*path, index), load)


def _check_size(arms: Sequence[object], depth: int) -> None:
    if depth > limits.MAX_MOBILE_DEPTH:
        raise PuzzleError(f"mobile: hangs more than {limits.MAX_MOBILE_DEPTH} rods deep")
    check_length(f"mobile, a rod at depth {depth}", arms)


def _check_rod(rod: Rod, depth: int) -> None:
    _check_size(rod, depth)
    for position, load in rod:
        check_range("mobile, a position", position, -limits.MAX_NUMBER)
        if isinstance(load, tuple):
            _check_rod(load, depth + 1)
        elif load is not None:
            check_range("mobile, a weight", load, -limits.MAX_NUMBER)


def _parse_rod(value: object, depth: int) -> Rod:
    items = as_list("mobile", value)
    _check_size(items, depth)
    arms = []
    for index, item in enumerate(items, 1):
        place = f"mobile, arm {index} of a rod at depth {depth}"
        position, load = as_list(place, item, 2)
        if isinstance(load, list | tuple):
            arms.append(Arm(as_int(place, position), _parse_rod(load, depth + 1)))
        else:
            arms.append(Arm(as_int(place, position), None if load is None else as_int(place, load)))
    return tuple(arms)


def _spell_rod(rod: Rod) -> list[Any]:
    return [[position, _spell_rod(load) if isinstance(load, tuple) else load] for position, load in rod]
