"""What the class of a user's genre is made of."""

import copyreg
from abc import ABCMeta
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Digits
from puzzlelens.solve.layers.cells import merged_looks
from puzzlelens.solve.own.families import DIGITS, Family
from puzzlelens.solve.own.items import Item
from puzzlelens.solve.own.python_rules import blamed_on, source_of
from puzzlelens.solve.own.rulebook import RuleKind, rule_name
from puzzlelens.solve.own.values import Argument
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.genre_files import GenreFiles, using
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.rules.added import Added
from puzzlelens.solve.rules.entries import Write
from puzzlelens.solve.rules.rule import Allowed, RuleList, Setting

OWN_LAYER = "own_"
"""Prefixes the attribute of each layer that a file names, so that it can't clash with a base's or a modifier's."""


class Alone(Added):
    """An added rule that sees the same unknowns under any goal, and no other rule. So it acts as it did on trial."""

    family: Family

    def allowed(self, model: Model, board: Setting) -> Allowed:
        with _blame(type(self.rule)):
            return self.rule.allowed(model, replace(board, in_force=()))

    def constrain(self, model: Model, board: Setting, unknowns: Any) -> None:
        with _blame(type(self.rule)):
            self.rule.constrain(model, replace(board, in_force=()), self.family.unknowns(board, unknowns))

    def faults(self, board: Setting, value: Any) -> Iterator[str]:
        with _blame(type(self.rule)):
            return iter(list(self.rule.faults(board, value)))


def _blame(kind: RuleKind) -> AbstractContextManager[None]:
    return blamed_on(f"the rule {kind.__name__}", source_of(kind))


class BoundRule(NamedTuple):
    """A rule as a file states it."""

    kind: RuleKind
    arguments: Mapping[str, Argument]
    item: Item

    @property
    def name(self) -> str:
        return rule_name(self.kind)

    def uses(self, attribute: str) -> bool:
        return any(attribute in value.layers for value in self.arguments.values())

    def on(self, puzzle: "OwnGenre") -> Alone:
        arguments = {name: value.of(puzzle) for name, value in self.arguments.items()}
        with _blame(self.kind):
            return Alone(self.kind(**arguments), puzzle.family)


class _Rebuilt(ABCMeta):
    """The metaclass of users' genres. No module holds such a class, so it is pickled as the files that declare it."""


class OwnGenre(GridPuzzle, metaclass=_Rebuilt):
    """A mix-in for a base genre, or for `Plain`."""

    needs_heading = True

    files: ClassVar[GenreFiles]
    """All the genre files of the run that loaded it."""
    item: ClassVar[Item]
    family: ClassVar[Family]
    added: ClassVar[tuple[BoundRule, ...]]
    dropped: ClassVar[Mapping[str, Item]]
    """The file's item that drops each of the base's rules, by the rule's name."""

    def base_rules(self) -> RuleList[Any, Any]:
        return super().rules()  # type: ignore[safe-super]

    def rules(self) -> RuleList[Any, Any]:
        goal, *others = self.base_rules()
        return goal, *(rule for rule in others if rule.name not in self.dropped), *(x.on(self) for x in self.added)

    @property
    def digits_to_enter(self) -> Sequence[int]:
        goal = self.base_rules()[0]
        return goal.entries if isinstance(goal, Write) else ()

    def validate(self) -> None:
        super().validate()
        if self.family is DIGITS:
            # Many rules would take a blank for the digit 0, or a 0 for a blank.
            goal = self.base_rules()[0]
            if not isinstance(goal, Write) or goal.blank is not None or goal.but:
                raise PuzzleError(f"cells: the rules of {self.names[0]} need one of the same digits in every cell")
            check_range("digits", min(_stated_digits(self), default=1), 1)

    @cached_property
    def clued(self) -> Collection[Cell]:
        """The cells that have a clue of the base genre, whose rules know nothing of the added layers."""
        names = (name for name in self.declared() if name not in self.added_layers and not name.startswith(OWN_LAYER))
        return merged_looks((self.declared()[name], getattr(self, name)) for name in names)


class Plain(GridPuzzle):
    """The base of a genre that names none: a goal, and no other rule."""

    family: ClassVar[Family]

    def rules(self) -> RuleList[Any, Any]:
        return (self.family.goal(self.answer, _stated_digits(self) or range(1, self.cols + 1)),)


def _stated_digits(puzzle: Puzzle) -> tuple[int, ...]:
    return next((digits for layer, digits in puzzle.own_layers() if isinstance(layer, Digits)), ())


def _rebuilt(files: GenreFiles, genre: str) -> type[Puzzle]:
    with using(files):
        return catalogue()[genre]


def _reduced(kind: Any) -> tuple[Any, ...]:
    return _rebuilt, (kind.files, kind.genre)


copyreg.pickle(_Rebuilt, _reduced)
