"""What a rule is. A genre is a goal, which says what the solver adds to the page, and a list of further rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from inspect import getdoc
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform

from puzzlelens.solve.declared import Declared
from puzzlelens.solve.engine.model import Model, Place
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.rules.door import Door, Known, spelt

Unknowns = TypeVar("Unknowns")
"""The literals that a goal makes."""
Value = TypeVar("Value")
"""A finished grid, as the answer layer gives it."""
Kind = TypeVar("Kind")
Allowed = Mapping[Cell, Collection[Any]]
"""The options that are left to some cells."""


@dataclass(frozen=True, kw_only=True)
class Setting(Board):
    """What a rule knows of its puzzle: the board, what its numbers mean, and the rules that are in force."""

    door: Door
    goal: "Goal[Any, Any]"
    in_force: "tuple[Rule[Any, Any], ...]"

    def every(self, kind: type[Kind]) -> list[Kind]:
        return [rule for rule in self.in_force if isinstance(rule, kind)]

    def has(self, kind: type) -> bool:
        return bool(self.every(kind))

    def numbers(self, model: Model, clues: Mapping[Place, Known | None]) -> Iterator[tuple[Place, Known]]:
        """Yields each meaning of each numeric clue in force, as `Door.each` does. Names the clues for conflicts too."""
        return self.door.each(model, model.kept(clues, spelt))


@dataclass_transform(eq_default=False, frozen_default=True)
class Rule(Declared, ABC, Generic[Unknowns, Value]):
    """A subclass is a frozen dataclass that holds its own clues. Its docstring begins with its sentence."""

    _dataclass_options: ClassVar[dict[str, bool]] = {"eq": False}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # A subclass with no docstring only models its parent better, so it inherits the parent's sentence.
        cls.__doc__ = next(filter(None, (vars(base)["__doc__"] for base in cls.__mro__)))

    @property
    def name(self) -> str:
        return re.sub(r"(?<=[a-zX])(?=[A-Z])|(?<=[a-z]{2})(?=\d)", "-", type(self).__name__).lower()

    @property
    def sentence(self) -> str:
        """The docstring's first paragraph, with each `{field}` filled in."""
        template = " ".join((getdoc(self) or "").split("\n\n")[0].split())
        text = re.sub(r"{(\w+)}", lambda field: str(getattr(self, field[1])), template)
        return text[0].upper() + text[1:]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        """The options that this rule leaves to some cells, so that the goal makes no literals for the others.

        That only makes the model smaller: `constrain` must still state the whole rule.
        """
        return {}

    @abstractmethod
    def constrain(self, model: Model, board: Setting, unknowns: Unknowns, /) -> None:
        """States the rule on the model. Leaving out the rule, or one of its clues, must only add solutions."""

    @abstractmethod
    def faults(self, board: Setting, value: Value, /) -> Iterator[str]:
        """How a grid that meets the goal breaks this rule, found with no solver."""


class Goal(Rule[Unknowns, Value]):
    """A genre's first rule. It makes the unknowns, so it is never left out."""

    @abstractmethod
    def make(self, model: Model, board: Setting, allowed: Allowed, /) -> Unknowns: ...

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns, /) -> None:
        return

    def faults(self, board: Setting, value: Value, /) -> Iterator[str]:
        return iter(())

    def for_answer(self, board: Board, unknowns: Unknowns, /) -> Any:
        """The unknowns, as the answer layer wants them."""
        return unknowns


class Clause(Rule[Unknowns, Value]):
    """A rule that another states if `board.has` it, since the two are modelled far better together."""

    def constrain(self, model: Model, board: Setting, unknowns: Unknowns, /) -> None:
        return


RuleList = tuple[Rule[Unknowns, Value], ...]
"""A genre's rules. The first is the goal."""
