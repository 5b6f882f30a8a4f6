"""Which cells a rule speaks of: the shaded ones, the numbered ones, those off the loop. So one rule serves all."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from puzzlelens.solve.engine.model import FALSE, Lit
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import Links
from puzzlelens.solve.rules.rule import Unknowns, Value
from puzzlelens.solve.vocabulary.loop import Loop

Flags = Mapping[Cell, Lit]
"""A literal for every cell of the board."""


@dataclass(frozen=True)
class Cells(ABC, Generic[Unknowns, Value]):
    noun: str
    """What a rule's sentence calls these cells, in the plural."""

    def __str__(self) -> str:
        return self.noun

    @abstractmethod
    def flags(self, board: Board, unknowns: Unknowns, /) -> Flags: ...

    @abstractmethod
    def among(self, board: Board, value: Value, /) -> Region: ...


@dataclass(frozen=True)
class State(Cells[Flags, Region]):
    """The cells that are on, or those that are off, in a two-state grid."""

    is_on: bool = True

    def flags(self, board: Board, on: Flags) -> Flags:
        whole = on if len(on) == board.rows * board.cols else {cell: on.get(cell, FALSE) for cell in board.board()}
        return whole if self.is_on else {cell: ~lit for cell, lit in whole.items()}

    def among(self, board: Board, on: Region) -> Region:
        return on if self.is_on else frozenset(board.board()) - on


SHADED, WHITE = State("shaded cells"), State("white cells", is_on=False)


@dataclass(frozen=True)
class Holding(Cells[Mapping[Cell, Mapping[Any, Lit]], Mapping[Cell, Any]]):
    """The cells that hold one particular entry."""

    entry: Hashable

    def flags(self, board: Board, choices: Mapping[Cell, Mapping[Any, Lit]]) -> Flags:
        return {cell: choices.get(cell, {}).get(self.entry, FALSE) for cell in board.board()}

    def among(self, board: Board, entries: Mapping[Cell, Any]) -> Region:
        return frozenset(cell for cell, entry in entries.items() if entry == self.entry)


@dataclass(frozen=True)
class NotBlank(Cells[Mapping[Cell, Mapping[Any, Lit]], Mapping[Cell, Any]]):
    """The cells that hold any entry."""

    blank: Hashable

    def flags(self, board: Board, choices: Mapping[Cell, Mapping[Any, Lit]]) -> Flags:
        return {cell: ~choices[cell].get(self.blank, FALSE) if cell in choices else FALSE for cell in board.board()}

    def among(self, board: Board, entries: Mapping[Cell, Any]) -> Region:
        return frozenset(entries)


@dataclass(frozen=True)
class OnLoop(Cells[Loop, Links]):
    def flags(self, board: Board, loop: Loop) -> Flags:
        return loop.visits

    def among(self, board: Board, loop: Links) -> Region:
        return frozenset(cell for link in loop for cell in link)


@dataclass(frozen=True)
class OffLoop(Cells[Loop, Links]):
    but: Collection[Cell]

    def flags(self, board: Board, loop: Loop) -> Flags:
        return {cell: FALSE if cell in self.but else ~lit for cell, lit in loop.visits.items()}

    def among(self, board: Board, loop: Links) -> Region:
        return frozenset(board.board()).difference(self.but, *loop)
