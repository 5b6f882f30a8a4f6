from collections import Counter
from collections.abc import Iterator, Sequence

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Slots, layer
from puzzlelens.solve.layers.mobile import Rod, Rods, Weights, hooks_of
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import DigitChoices
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting


class HangWeights(Goal[DigitChoices, Sequence[str]]):
    """Hang the given weights on the mobile, one at each free point."""

    mobile: Rod
    weights: Sequence[int]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> DigitChoices:
        hooks, stock = hooks_of(self.mobile), Counter(self.weights)
        choices = [model.choice(stock) if hook.weight is None else {hook.weight: TRUE} for hook in hooks]
        for weight, count in stock.items():
            model.count((c[weight] for hook, c in zip(hooks, choices, strict=True) if hook.weight is None), count)
        return {Cell(0, index): choice for index, choice in enumerate(choices)}

    def faults(self, board: Setting, tokens: Sequence[str]) -> Iterator[str]:
        hung = list(zip(hooks_of(self.mobile), map(int, tokens), strict=True))
        if any(hook.weight not in (None, weight) for hook, weight in hung):
            yield "an attached weight is changed"
        if sorted(weight for hook, weight in hung if hook.weight is None) != sorted(self.weights):
            yield "the weights are not those given"


class RodsBalance(Rule[DigitChoices, Sequence[str]]):
    """Every rod balances: the torques on the two sides of its fulcrum are equal. Rods and strings weigh nothing."""

    mobile: Rod

    def constrain(self, model: Model, board: Setting, choices: DigitChoices) -> None:
        hooks = hooks_of(self.mobile)
        loads = {hook.path: model.number(choice) for hook, choice in zip(hooks, choices.values(), strict=True)}
        for count, (path, rod) in enumerate(_rods(self.mobile, ()), 1):
            if model.keeps(f"rod {count} of the mobile" if path else "the top rod"):
                below = [hook.path for hook in hooks if hook.path[: len(path)] == path]
                model.total(((loads[hook], rod[hook[len(path)]].position) for hook in below), 0)

    def faults(self, board: Setting, tokens: Sequence[str]) -> Iterator[str]:
        hung = {hook.path: int(token) for hook, token in zip(hooks_of(self.mobile), tokens, strict=True)}

        def weigh(load: int | Rod | None, path: tuple[int, ...]) -> int:
            if isinstance(load, tuple):
                return sum(weigh(arm.load, (*path, index)) for index, arm in enumerate(load))
            return hung[path]

        for path, rod in _rods(self.mobile, ()):
            if sum(arm.position * weigh(arm.load, (*path, index)) for index, arm in enumerate(rod)):
                yield "a rod does not balance"


class Balance(Puzzle):
    """Hang the given weights on the mobile, one at each point, so that every rod balances: the torques on the two sides
    of its fulcrum are equal. Rods and strings weigh nothing."""

    genre = "balance"
    names = ("Balance",)
    answer = Slots()
    default_rule = AnswerRule("contents", "all", last_digit=True)

    weights: tuple[int, ...] = layer(Weights())
    mobile: Rod = layer(Rods())

    def validate(self) -> None:
        if (free := sum(hook.weight is None for hook in hooks_of(self.mobile))) != len(self.weights):
            raise PuzzleError(f"weights: there are {len(self.weights)}, but the mobile has {free} points to fill")

    @property
    def solution_size(self) -> tuple[int, int]:
        return 1, len(hooks_of(self.mobile))

    def rules(self) -> RuleList[DigitChoices, Sequence[str]]:
        return (HangWeights(self.mobile, self.weights), RodsBalance(self.mobile))


def _rods(rod: Rod, path: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], Rod]]:
    yield path, rod
    for index, (_, load) in enumerate(rod):
        if isinstance(load, tuple):
            yield from _rods(load, (*path, index))
