"""Lets a rule be added to any genre with the right answer layer, whatever unknowns that genre's goal makes."""

from collections.abc import Iterator
from typing import Any

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.rules.rule import Rule, Setting


class Added(Rule[Any, Any]):
    """A rule that is stated on the answer layer's unknowns."""

    rule: Rule[Any, Any]

    @property
    def name(self) -> str:
        return self.rule.name

    @property
    def sentence(self) -> str:
        return self.rule.sentence

    def constrain(self, model: Model, board: Setting, unknowns: Any) -> None:
        self.rule.constrain(model, board, board.goal.for_answer(board, unknowns))

    def faults(self, board: Setting, value: Any) -> Iterator[str]:
        return self.rule.faults(board, value)
