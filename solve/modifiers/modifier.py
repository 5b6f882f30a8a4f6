"""What a modifier is: one twist, written once, for every genre that it suits."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from inspect import getdoc
from typing import Any, ClassVar, TypeVar

from puzzlelens.solve.layers import Layer, Number, NumberList, Pointer, Quarters, Token, TwoStates, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.rules.cells import State

T = TypeVar("T")
Numeric = Number | NumberList | Pointer | Quarters


class Modifier(GridPuzzle):
    """A mix-in for a genre. It may declare layers, and override `changed_rules` and `door`.

    Its docstring is its rule.
    """

    modifier: ClassVar[str]
    """Its id."""
    aliases: ClassVar[tuple[str, ...]]
    """What a heading calls it, beside the genre's name. The first is the one that we print."""
    hints: ClassVar[tuple[str, ...]] = ()
    """Heading words that may mean this or another twist, so that the rules text or a witness must confirm it."""
    stated_with: ClassVar[str] = ""
    """A pattern that a sentence must have to state it."""
    implied_by: ClassVar[str] = ""
    """A field whose presence in a puzzle file turns this modifier on."""

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        raise NotImplementedError

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any] | None:
        """What becomes of one of the genre's layers, or of another modifier's. None takes it away."""
        return old

    @property
    def on_cells(self) -> State:
        """The cells that are on, for a genre whose cells are on or off."""
        assert isinstance(self.answer, TwoStates)
        return State(f"{self.answer.words[0]} cells")

    @property
    def off_cells(self) -> State:
        assert isinstance(self.answer, TwoStates)
        return State(f"{self.answer.words[1]} cells", is_on=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles the puzzle by its genre and modifiers.

        Its class was made on demand, so pickle can't find it by name.
        """
        *modifiers, kind = type(self).__bases__
        return _bare, (kind, tuple(modifiers)), {each.name: getattr(self, each.name) for each in fields(self)}


def _bare(kind: type[Puzzle], modifiers: tuple[type[Modifier], ...]) -> Puzzle:
    whole = mixed(kind, modifiers)
    return whole.__new__(whole)


@cache
def mixed(kind: type[Puzzle], modifiers: tuple[type[Modifier], ...]) -> type[Puzzle]:
    """Builds the genre's class with the modifiers mixed in.

    Where both have a layer of one name, the genre's is kept.
    """
    own = kind.declared()
    added = {name: each for modifier in modifiers for name, each in modifier.declared().items() if name not in own}
    layers: dict[str, Layer[Any] | None] = {**own, **added}
    for modifier in modifiers:
        others = {name: old for name, old in layers.items() if old and name not in modifier.declared().keys() - own}
        layers |= {name: modifier.changed(kind, old) for name, old in others.items()}
    kept: Mapping[str, Layer[Any]] = {name: each for name, each in layers.items() if each}
    namespace = {
        "__doc__": " ".join(getdoc(each) or "" for each in (kind, *modifiers)),
        "__annotations__": dict.fromkeys(kept, Any),
        "modifiers": tuple(modifier.modifier for modifier in modifiers),
        "added_layers": frozenset(added),
        **{name: layer(each) for name, each in kept.items()},
    }
    whole: type[Puzzle] = type(kind)(kind.__name__, (*modifiers, kind), namespace)  # type: ignore[misc]
    whole._layers = kept
    return whole


def numeric_tokens(part: object) -> Iterator[Numeric]:
    """The kinds of token, within a layer or a token, whose numbers measure something."""
    if isinstance(part, Numeric):
        yield from [part] * (not (isinstance(part, Number) and part.is_name))
    elif isinstance(part, Layer | Token) and is_dataclass(part):
        for each in fields(part):
            yield from numeric_tokens(getattr(part, each.name))


def with_numerals(part: T, **changes: Any) -> T:
    """A copy of a layer or a token, with these changes to the `Numerals` of each numeric token in it."""
    if not (any(numeric_tokens(part)) and is_dataclass(part) and not isinstance(part, type)):
        return part
    if isinstance(part, Numeric):
        return replace(part, numerals=replace(part.numerals, **changes))
    return replace(part, **{each.name: with_numerals(getattr(part, each.name), **changes) for each in fields(part)})
