"""What a genre file may give a rule's parameter. Only the types decide, so a new rule needs nothing here."""

from collections.abc import Callable, Collection, Iterator, Mapping
from operator import attrgetter
from types import UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin

from puzzlelens.solve.grid.geometry import RING, SIDES, Cell, Region, Step
from puzzlelens.solve.layers import Answer, CellLayer, CellsWith, Digits, Regions
from puzzlelens.solve.layers.cells import OnCorners
from puzzlelens.solve.layers.parameters import Count, Flag, Letters
from puzzlelens.solve.own.families import DIGITS, Family
from puzzlelens.solve.own.items import Item
from puzzlelens.solve.own.layers import TypedLayer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.rules.cells import Cells

_TYPED_OUT = {int: "a whole number", bool: "true or false", str: "text"}
_Houses = list[list[Cell]]


class Argument(NamedTuple):
    type: Any
    of: Callable[[Any], Any]
    """Gets the argument's value from a puzzle."""
    layers: frozenset[str] = frozenset()
    """The attributes of the layers that it comes from."""


class Values:
    """The named values that one genre can give to its rules.

    A name may stand for several forms: numbers in cells are also a set of cells.
    """

    def __init__(self, family: Family, answer: Answer[Any, Any], layers: Mapping[str, tuple[str, TypedLayer]]) -> None:
        """`layers` has each layer with its attribute, by the name that a genre file uses."""
        self._named = {name: [_constant(type(cells), cells)] for name, cells in family.cells(answer).items()}
        self._named |= {
            "rows-and-columns": [Argument(_Houses, lambda puzzle: puzzle.lines())],
            "rows": [Argument(_Houses, lambda puzzle: puzzle.row_lines())],
            "columns": [Argument(_Houses, lambda puzzle: puzzle.column_lines())],
            "diagonals": [Argument(_Houses, lambda puzzle: puzzle.diagonals())],
            "beside": [_constant(tuple[Step, ...], SIDES)],
            "around": [_constant(tuple[Step, ...], RING)],
        }
        if family is DIGITS:
            self._named["digits"] = [Argument(tuple[int, ...], lambda puzzle: tuple(puzzle.digits_to_enter))]
        self._named |= {name: [*self._named.get(name, ()), *_forms(*each)] for name, each in layers.items()}

    def described(self, wanted: Any) -> str:
        """Says in words what a parameter of this type takes. Empty if nothing fits."""
        if names := self._fitting(wanted):
            return "any layer in cells" if names.keys() == self._fitting(Region).keys() else " | ".join(names)
        if (element := self._element(wanted)) is not None:
            return f"a list of {self.described(element)}"
        return _TYPED_OUT.get(wanted, "")

    def bound(self, item: Item, wanted: Any) -> Argument:
        if wanted is int and not 0 <= item.of_type(int) <= limits.MAX_NUMBER:
            raise item.mistake(f"{item.key!r} should be from 0 to {limits.MAX_NUMBER}")
        if wanted in _TYPED_OUT:
            return _constant(wanted, item.text() if wanted is str else item.of_type(wanted))
        if (element := self._element(wanted)) is not None:
            return self._joined(item, element, tuple)
        if isinstance(item.value, list) and fits(Region, wanted):
            return self._joined(item, Region, lambda parts: frozenset().union(*parts))
        return item.one_of(self._fitting(wanted), f"layers and values of this genre that suit {item.key!r}")

    def _fitting(self, wanted: Any) -> dict[str, Argument]:
        forms = ((name, [form for form in own if fits(form.type, wanted)]) for name, own in self._named.items())
        return {name: fitting[0] for name, fitting in forms if fitting}

    def _element(self, wanted: Any) -> Any:
        """The element type, if `wanted` is a list that a file can spell out, and otherwise None.

        Lists of numbers are excluded, since a tiny board could not try those.
        """
        if not (get_args(wanted) and fits(tuple[get_args(wanted)[0], ...], wanted)):  # type: ignore[misc]
            return None
        element = get_args(wanted)[0]
        return element if element is str or _is_cells(element) else None

    def _joined(self, item: Item, element: Any, join: Callable[[Iterator[Any]], Any]) -> Argument:
        if not (parts := [self.bound(each, element) for each in item.listed()]):
            raise item.mistake(f"{item.key!r} is empty")
        layers = frozenset[str]().union(*(part.layers for part in parts))
        return Argument(Any, lambda puzzle: join(part.of(puzzle) for part in parts), layers)


def _constant(kind: Any, value: object) -> Argument:
    return Argument(kind, lambda _: value)


def _forms(attribute: str, typed: TypedLayer) -> Iterator[Argument]:
    layer, held, source = typed.layer, attrgetter(attribute), frozenset([attribute])
    # Corners have the type of cells, and are none. The others are not clues.
    if not isinstance(layer, OnCorners | Digits | Count | Flag | Letters):
        yield Argument(typed.holds, held, source)
    if isinstance(layer, CellLayer) and fits(typed.holds, Collection[Cell]):
        token = layer.token if isinstance(layer, CellsWith) else "clue"
        yield Argument(Region, lambda puzzle: frozenset(held(puzzle)), source)
        yield Argument(Mapping[Cell, str], lambda puzzle: dict.fromkeys(held(puzzle), token), source)
    if isinstance(layer, Regions):
        yield Argument(_Houses, lambda puzzle: list(map(sorted, held(puzzle))), source)


def fits(held: Any, wanted: Any) -> bool:
    """Whether a value of the type `held` will do where the type `wanted` is asked for."""
    if held == wanted or wanted is Any:
        return True
    if isinstance(wanted, TypeVar):
        return not wanted.__constraints__ or held is int  # The entries of a cell, which here are digits.
    if get_origin(held) in (Union, UnionType):
        return all(fits(each, wanted) for each in get_args(held))
    if get_origin(wanted) in (Union, UnionType):
        return any(fits(held, each) for each in get_args(wanted))
    own, base = get_origin(held) or held, get_origin(wanted) or wanted
    if not (isinstance(own, type) and isinstance(base, type) and issubclass(own, base)):
        return False
    parts, needed = get_args(held), get_args(wanted)
    return _is_cells(wanted) or (len(parts) >= len(needed) and all(map(fits, parts, needed)))


def _is_cells(kind: Any) -> bool:
    origin = get_origin(kind) or kind
    return isinstance(origin, type) and issubclass(origin, Cells)
