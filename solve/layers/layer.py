"""A layer is one kind of thing that a puzzle holds. Genres declare layers, and shared code goes by their types."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Generic, TypeVar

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
        """Adds to what other layers have written."""

    def checked(self, value: V, board: Board) -> V:
        """The value in its one form, so that equal puzzles are equal. Raises PuzzleError if it is not well formed."""
        return value


def layer(kind: Layer[V]) -> V:
    """Declares a field of a genre."""
    return field(default_factory=kind.empty, metadata={"layer": kind})


@dataclass(frozen=True, kw_only=True)
class Layered:
    """A genre, or a constraint that may be added to one."""

    @classmethod
    def declared(cls) -> Mapping[str, Layer[Any]]:
        """By the attribute that holds each."""
        return {each.name: each.metadata["layer"] for each in fields(cls) if "layer" in each.metadata}

    def own_layers(self) -> list[tuple[Layer[Any], Any]]:
        return [(kind, getattr(self, name)) for name, kind in self.declared().items()]

    def check_layers(self, board: Board) -> None:
        for name, kind in self.declared().items():
            object.__setattr__(self, name, kind.checked(getattr(self, name), board))


def write_grid(data: Data, name: str, board: Board, tokens: Mapping[Cell, str]) -> None:
    """Over the tokens of the other layers that share the field."""
    earlier = {Cell(r, c): token for r, row in enumerate(data.get(name, ())) for c, token in enumerate(row.split())}
    data[name] = board.spell({**earlier, **tokens})


def spell_cells(cells: tuple[Cell, ...]) -> list[list[int]]:
    return [[row + 1, col + 1] for row, col in cells]
