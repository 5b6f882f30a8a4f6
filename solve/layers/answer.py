"""The answer layers that put one token in each cell. A genre has one answer layer: what its solver adds to the page."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit
from puzzlelens.solve.engine.readout import Readout, read_tokens
from puzzlelens.solve.grid.geometry import Cell, Grid, Region, cell_rows, cells_with, is_connected, tokens_of
from puzzlelens.solve.layers.signs import Look, Sign
from puzzlelens.solve.layers.tokens import Signs
from puzzlelens.solve.vocabulary.loop import reaches_edge

if TYPE_CHECKING:
    from puzzlelens.solve.puzzles.puzzle import Puzzle

Unknowns = TypeVar("Unknowns")
Value = TypeVar("Value")


class Answer(ABC, Generic[Unknowns, Value]):
    """An answer layer: what the solver adds to the page.

    `Unknowns` are the model's literals for it, and `Value` is a finished grid as a rule's `faults` gets it.
    """

    ring: ClassVar[int] = 0
    """How many cells the solution extends beyond the grid on each side."""

    @property
    @abstractmethod
    def states(self) -> Mapping[str, str]:
        """The word that answer rules use for each token, such as "shaded" for `#`. Digits and letters need none."""

    @abstractmethod
    def readout(self, puzzle: "Puzzle", unknowns: Unknowns) -> Readout: ...

    @abstractmethod
    def stating(self, puzzle: "Puzzle", unknowns: Unknowns, solution: Grid, cell: Cell) -> list[Lit]:
        """The literals that are all true just when a cell of the solution grid is as in this solution."""

    @abstractmethod
    def value(self, solution: Grid) -> Value: ...

    def faults(self, puzzle: "Puzzle", solution: Grid) -> Iterator[str]:
        """How the solution breaks the rules that every genre with this layer has, such as that there is one loop."""
        return iter(())

    def differences(self, first: Grid, second: Grid) -> tuple[Cell, ...]:
        other = tokens_of(second)
        return tuple(cell for cell, token in tokens_of(first).items() if token != other[cell])


class CellAnswer(Answer[Unknowns, Value]):
    @abstractmethod
    def options(self, unknowns: Unknowns, cell: Cell) -> Mapping[str, Lit]: ...

    @abstractmethod
    def look(self, token: str) -> Look: ...

    def readout(self, puzzle: "Puzzle", unknowns: Unknowns) -> Readout:
        return read_tokens([[self.options(unknowns, cell) for cell in row] for row in cell_rows(*puzzle.solution_size)])

    def stating(self, puzzle: "Puzzle", unknowns: Unknowns, solution: Grid, cell: Cell) -> list[Lit]:
        return [self.options(unknowns, cell).get(solution[cell.row][cell.col], FALSE)]


@dataclass(frozen=True)
class TwoStates(CellAnswer[Mapping[Cell, Lit], Region]):
    """Each cell is on or off. One with no literal is off."""

    tokens: str = "#."
    words: tuple[str, str] = ("shaded", "unshaded")
    sign: Sign = Sign.BLACK_CELL

    @property
    def states(self) -> Mapping[str, str]:
        return dict(zip(self.tokens, self.words, strict=True))

    def options(self, unknowns: Mapping[Cell, Lit], cell: Cell) -> Mapping[str, Lit]:
        lit = unknowns.get(cell, FALSE)
        return {self.tokens[0]: lit, self.tokens[1]: ~lit}

    def look(self, token: str) -> Look:
        return Look(self.sign if token == self.tokens[0] else None)

    def value(self, solution: Grid) -> Region:
        return frozenset(cells_with(solution, self.tokens[0]))


@dataclass(frozen=True)
class Shading(TwoStates):
    off_sign: Sign | None = None
    """The sign of an off cell, in a genre that draws both colours, as Yin-Yang does with circles."""

    def look(self, token: str) -> Look:
        return Look(self.sign if token == self.tokens[0] else self.off_sign)


@dataclass(frozen=True)
class Objects(TwoStates):
    """Objects placed in some of the cells: stars, bulbs, tents, mines or ships."""


@dataclass(frozen=True)
class EdgeLoop(TwoStates):
    """One loop along the grid's lines. The cells inside it are on."""

    tokens: str = "OX"
    words: tuple[str, str] = ("inside", "outside")

    def look(self, token: str) -> Look:
        return Look()

    def faults(self, puzzle: "Puzzle", solution: Grid) -> Iterator[str]:
        inside, outside = self.value(solution), cells_with(solution, self.tokens[1])
        if not (inside and is_connected(inside) and reaches_edge(outside, *puzzle.solution_size)):
            yield "there is not one loop"


@dataclass(frozen=True)
class Entries(CellAnswer[Mapping[Cell, Mapping[Any, Lit]], Value]):
    """Each cell takes one of its options, which are spelt with `str`. One with none is blank."""

    blank: str = "."
    words: Mapping[str, str] = field(default_factory=dict)
    """The word that answer rules use for each token. See `states`."""
    divides: bool = False
    """Whether equal neighbours make a region, so that a solution may be printed as borders."""

    @property
    def states(self) -> Mapping[str, str]:
        return self.words

    def options(self, unknowns: Mapping[Cell, Mapping[Any, Lit]], cell: Cell) -> Mapping[str, Lit]:
        return {str(option): lit for option, lit in unknowns.get(cell, {self.blank: TRUE}).items()}

    def look(self, token: str) -> Look:
        return Look(Sign.BLACK_CELL) if token == "#" else Look(text=token * (token != "."))


@dataclass(frozen=True)
class Numbers(Entries[dict[Cell, int]]):
    """A number in each cell. The `value` leaves out the blank cells."""

    zero_is_blank: bool = False

    def options(self, unknowns: Mapping[Cell, Mapping[Any, Lit]], cell: Cell) -> Mapping[str, Lit]:
        options = super().options(unknowns, cell)
        return (
            {self.blank if key == "0" else key: lit for key, lit in options.items()} if self.zero_is_blank else options
        )

    def value(self, solution: Grid) -> dict[Cell, int]:
        return {cell: int(token) for cell, token in tokens_of(solution).items() if token != self.blank}


@dataclass(frozen=True)
class Writing(Entries[dict[Cell, str]]):
    """A letter in each cell. The `value` leaves out the blank cells."""

    def value(self, solution: Grid) -> dict[Cell, str]:
        return {cell: token for cell, token in tokens_of(solution).items() if token != self.blank}


@dataclass(frozen=True)
class Drawn(Writing):
    """Entries that are drawn as signs, and not written as text."""

    signs: Mapping[str, Signs] = field(default_factory=dict)

    def look(self, token: str) -> Look:
        return Look(self.signs[token][0] if token in self.signs else None)


@dataclass(frozen=True)
class DrawnRing(Drawn):
    """Signs in a ring of cells round the grid. Unknowns and value use the grid's coordinates, so they start at -1."""

    ring = 1

    def options(self, unknowns: Mapping[Cell, Mapping[Any, Lit]], cell: Cell) -> Mapping[str, Lit]:
        return super().options(unknowns, Cell(cell.row - 1, cell.col - 1))

    def value(self, solution: Grid) -> dict[Cell, str]:
        return {Cell(row - 1, col - 1): token for (row, col), token in super().value(solution).items()}


@dataclass(frozen=True)
class Slots(Entries[tuple[str, ...]]):
    """One row of tokens, for a figure that is no grid."""

    def value(self, solution: Grid) -> tuple[str, ...]:
        return solution[0]
