"""A layer is one kind of thing that a puzzle holds. Genres declare layers, and shared code goes by their types."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import Field, field
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform

from puzzlelens.solve.declared import Declared
from puzzlelens.solve.files.fields import Fields
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell

V = TypeVar("V")
Data = dict[str, Any]
"""A puzzle file's fields."""


class Layer(ABC, Generic[V]):
    """`V` is what a puzzle holds on it."""

    field: str
    """Its name in a puzzle file."""

    @abstractmethod
    def empty(self) -> V: ...

    @abstractmethod
    def read(self, fields: Fields) -> V: ...

    @abstractmethod
    def write(self, value: V, board: Board, data: Data) -> None:
        """Writes the value into a puzzle file's fields, adding to what other layers have written there."""

    def checked(self, value: V, board: Board) -> V:
        """The value in canonical form, so that equal puzzles compare equal. Raises PuzzleError if it is malformed."""
        return value


def layer(kind: Layer[V]) -> V:
    """Declares a field of a genre."""
    return field(default_factory=kind.empty, metadata={"layer": kind})


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Layered(Declared):
    """A genre, or a constraint that may be added to one. A subclass is a frozen dataclass."""

    _dataclass_options: ClassVar[dict[str, bool]] = {"kw_only": True}
    _layers: ClassVar[Mapping[str, Layer[Any]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = {name: x.metadata["layer"] for name, x in vars(cls).items() if isinstance(x, Field) and x.metadata}
        inherited = (vars(base).get("_layers", {}) for base in reversed(cls.__mro__))
        cls._layers = {name: kind for layers in (*inherited, own) for name, kind in layers.items()}

    @classmethod
    def declared(cls) -> Mapping[str, Layer[Any]]:
        """The class's layers, by the name of the attribute that holds each."""
        return cls._layers

    def own_layers(self) -> list[tuple[Layer[Any], Any]]:
        return [(kind, getattr(self, name)) for name, kind in self.declared().items()]

    def check_layers(self, board: Board) -> None:
        for name, kind in self.declared().items():
            object.__setattr__(self, name, kind.checked(getattr(self, name), board))


def write_grid(data: Data, name: str, board: Board, tokens: Mapping[Cell, str]) -> None:
    """Writes tokens into a grid field, on top of those of the other layers that share it."""
    earlier = {Cell(r, c): token for r, row in enumerate(data.get(name, ())) for c, token in enumerate(row.split())}
    data[name] = board.spell({**earlier, **tokens})


def spell_cells(cells: tuple[Cell, ...]) -> list[list[int]]:
    return [[row + 1, col + 1] for row, col in cells]
