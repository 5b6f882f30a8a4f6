"""Balance: hang the weights on the mobile so that every rod balances."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, as_int, as_list
from puzzlelens.solve.geometry import Grid
from puzzlelens.solve.model import TRUE, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import Puzzle, PuzzleError, check_length, check_range


class Arm(NamedTuple):
    position: int
    load: "int | Rod | None"


Rod = tuple[Arm, ...]


class Hook(NamedTuple):
    """A place where one weight hangs."""

    across: int
    """From the top fulcrum."""
    path: tuple[int, ...]
    """The index of each arm on the way down to it."""
    weight: int | None


@dataclass(frozen=True, kw_only=True)
class Balance(Puzzle):
    genre = "balance"
    names = ("Balance",)
    default_rule = AnswerRule("contents", rows="all", last_digit=True)

    weights: tuple[int, ...]
    mobile: Rod

    def validate(self) -> None:
        _check_rod(self.mobile, 1)
        hooks = self.hooks()
        check_length("mobile", hooks)
        for weight in self.weights:
            check_range("weights", weight, -limits.MAX_NUMBER)
        if (free := sum(hook.weight is None for hook in hooks)) != len(self.weights):
            raise PuzzleError(f"weights: there are {len(self.weights)}, but the mobile has {free} points to fill")

    @property
    def solution_size(self) -> tuple[int, int]:
        return 1, len(self.hooks())

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(weights=fields.integers("weights"), mobile=_parse_rod(fields.get("mobile"), 1))

    def to_fields(self) -> dict[str, Any]:
        return {"weights": list(self.weights), "mobile": _spell_rod(self.mobile)}

    def hooks(self) -> list[Hook]:
        """In the order of the solution: left to right, then as the mobile lists them."""
        return sorted(_hooks(self.mobile, 0, ()), key=lambda hook: (hook.across, hook.path))

    def constrain(self, model: Model) -> Readout:
        hooks = self.hooks()
        stock = Counter(self.weights)
        choices = [model.choice(stock) if hook.weight is None else {hook.weight: TRUE} for hook in hooks]
        for weight, count in stock.items():
            model.count((c[weight] for hook, c in zip(hooks, choices, strict=True) if hook.weight is None), count)
        loads = {hook.path: model.number(choice) for hook, choice in zip(hooks, choices, strict=True)}
        for count, (path, rod) in enumerate(_rods(self.mobile, ()), 1):
            if model.keeps(f"rod {count} of the mobile" if path else "the top rod"):
                below = [hook.path for hook in hooks if hook.path[: len(path)] == path]
                model.total(((loads[hook], rod[hook[len(path)]].position) for hook in below), 0)
        return read_tokens([choices])

    def faults(self, solution: Grid) -> Iterator[str]:
        hooks = self.hooks()
        hung = {hook.path: int(token) for hook, token in zip(hooks, solution[0], strict=True)}

        def weigh(load: int | Rod | None, path: tuple[int, ...]) -> int:
            if isinstance(load, tuple):
                return sum(weigh(arm.load, (*path, index)) for index, arm in enumerate(load))
            return hung[path]

        if any(hook.weight not in (None, hung[hook.path]) for hook in hooks):
            yield "an attached weight is changed"
        if sorted(hung[hook.path] for hook in hooks if hook.weight is None) != sorted(self.weights):
            yield "the weights are not those given"
        for path, rod in _rods(self.mobile, ()):
            if sum(arm.position * weigh(arm.load, (*path, index)) for index, arm in enumerate(rod)):
                yield "a rod does not balance"


def _rods(rod: Rod, path: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], Rod]]:
    yield path, rod
    for index, (_, load) in enumerate(rod):
        if isinstance(load, tuple):
            yield from _rods(load, (*path, index))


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
