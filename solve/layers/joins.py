"""The answer layers that join cells: lines, regions and bridges."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from puzzlelens.solve.engine.model import FALSE, Lit
from puzzlelens.solve.engine.readout import Readout
from puzzlelens.solve.grid.geometry import (
    COMPASS,
    Cell,
    Edge,
    Grid,
    Region,
    around,
    by_label,
    edge_between,
    joined,
    tokens_of,
)
from puzzlelens.solve.layers.answer import Answer, Numbers

if TYPE_CHECKING:
    from puzzlelens.solve.puzzles.puzzle import Puzzle

Value = TypeVar("Value")
Links = frozenset[Edge]
_EXITS = dict.fromkeys(("NS", "EW"), "straight") | dict.fromkeys(("NE", "NW", "SE", "SW"), "turn")


class Joining(Answer[Mapping[Edge, Lit], Value]):
    """An answer layer whose unknowns say whether two cells are joined. A pair with no literal is not."""

    @abstractmethod
    def spell(self, puzzle: "Puzzle", links: Set[Edge]) -> Grid: ...

    @abstractmethod
    def links(self, solution: Grid) -> Links: ...

    def readout(self, puzzle: "Puzzle", unknowns: Mapping[Edge, Lit]) -> Readout:
        def grid(true: Set[Lit]) -> Grid:
            return self.spell(puzzle, {edge for edge, lit in unknowns.items() if lit in true})

        return Readout({mark for lit in unknowns.values() for mark in (lit, ~lit)}, grid)

    def stating(self, puzzle: "Puzzle", unknowns: Mapping[Edge, Lit], solution: Grid, cell: Cell) -> list[Lit]:
        links = self.links(solution)
        stated = dict.fromkeys(links, FALSE) | dict(unknowns)
        return [lit if edge in links else ~lit for edge, lit in stated.items() if cell in edge]


@dataclass(frozen=True)
class Lines(Joining[Links]):
    """Lines from centre to centre, which may leave the grid. A cell's token is its exits, such as `NS` or `E`."""

    diagonal: bool = False
    """Whether lines may run diagonally too. If so, commas separate a token's exits: `NE,S`."""

    @property
    def states(self) -> Mapping[str, str]:
        return _EXITS | dict.fromkeys("NESW", "end") | {".": "empty"}

    def unvisited(self, puzzle: "Puzzle", cell: Cell) -> str:
        return "."

    def spell(self, puzzle: "Puzzle", links: Set[Edge]) -> Grid:
        ways = {way: COMPASS[way] for way in (COMPASS if self.diagonal else "NSEW")}

        def token(cell: Cell) -> str:
            ends = zip(ways, around(cell, ways.values()), strict=True)
            exits = [way for way, other in ends if edge_between(cell, other) in links]
            return ("," * self.diagonal).join(exits) or self.unvisited(puzzle, cell)

        return puzzle.frame.grid_of(token)

    def exits(self, token: str) -> list[str]:
        return [way for way in (token.split(",") if self.diagonal else token) if way in COMPASS]

    def links(self, solution: Grid) -> Links:
        return frozenset(
            edge_between(cell, other)
            for cell, token in tokens_of(solution).items()
            for other in around(cell, [COMPASS[way] for way in self.exits(token)])
        )

    def value(self, solution: Grid) -> Links:
        return self.links(solution)

    def faults(self, puzzle: "Puzzle", solution: Grid) -> Iterator[str]:
        if self.spell(puzzle, self.links(solution)) != solution:
            yield "the cells' tokens do not fit each other"


@dataclass(frozen=True)
class CellLoop(Lines):
    """One loop through the centres of cells."""

    shades_rest: bool = False
    """Whether the cells that have neither the loop nor a clue are shaded."""
    shades_clues: bool = False
    """Whether those with a clue are shaded too."""

    @property
    def states(self) -> Mapping[str, str]:
        return _EXITS | ({"#": "shaded", ".": "clue"} if self.shades_rest else {".": "empty"})

    def unvisited(self, puzzle: "Puzzle", cell: Cell) -> str:
        return "#" if self.shades_rest and (self.shades_clues or cell not in puzzle.looks) else "."

    def faults(self, puzzle: "Puzzle", solution: Grid) -> Iterator[str]:
        links = self.links(solution)
        visited = {cell: token for cell, token in tokens_of(solution).items() if self.exits(token)}
        is_closed = len(links) == len(visited) and all(token in _EXITS for token in visited.values())
        if not is_closed or len(joined(visited, links)) != 1:
            yield "there is not one loop"
        else:
            yield from super().faults(puzzle, solution)


@dataclass(frozen=True)
class Passages(Lines):
    """A maze: each side between two cells is open or a wall. The walls are drawn, but a token lists the open sides."""

    @property
    def states(self) -> Mapping[str, str]:
        return _EXITS | dict.fromkeys("NESW", "end") | dict.fromkeys(("NSE", "NSW", "NEW", "SEW", "NSEW"), "fork")

    def walls(self, puzzle: "Puzzle", solution: Grid) -> list[Edge]:
        return sorted(set(puzzle.frame.edges()) - self.links(solution))


@dataclass(frozen=True)
class Division(Joining[tuple[Region, ...]]):
    """Connected regions, numbered in reading order. A blocked cell is `#`. Neighbours in one region must be joined."""

    @property
    def states(self) -> Mapping[str, str]:
        return {}

    def spell(self, puzzle: "Puzzle", links: Set[Edge]) -> Grid:
        regions = joined(set(puzzle.frame.board()) - puzzle.blocked_cells, links)
        labels = {cell: str(label) for label, region in enumerate(regions, 1) for cell in region}
        return puzzle.frame.grid_of(lambda cell: labels.get(cell, "#"))

    def links(self, solution: Grid) -> Links:
        return frozenset(
            (cell, other)
            for region in self.value(solution)
            for cell in region
            for other in region.intersection(around(cell, [(0, 1), (1, 0)]))
        )

    def value(self, solution: Grid) -> tuple[Region, ...]:
        return tuple(region for label, region in by_label(tokens_of(solution).items()).items() if label != "#")

    def faults(self, puzzle: "Puzzle", solution: Grid) -> Iterator[str]:
        regions = self.value(solution)
        cells = set().union(*regions)
        is_whole = cells == set(puzzle.frame.board()) - puzzle.blocked_cells
        if not is_whole or len(joined(cells, self.links(solution))) != len(regions):
            yield "the regions are not connected pieces of the grid"

    def differences(self, first: Grid, second: Grid) -> tuple[Cell, ...]:
        """The cells of the regions that differ.

        Tokens can't be compared, since one change renumbers all later regions.
        """
        return tuple(sorted({cell for region in set(self.value(first)) ^ set(self.value(second)) for cell in region}))


@dataclass(frozen=True)
class Areas(Numbers):
    """Each number is the area of its region. As that may be any number, a cell's unknowns say which of its neighbours
    are in its region."""

    blank: str = "#"
    divides: bool = True

    def readout(self, puzzle: "Puzzle", unknowns: Mapping[Cell, Mapping[Any, Lit]]) -> Readout:
        def grid(true: Set[Lit]) -> Grid:
            links = [(cell, other) for cell, joins in unknowns.items() for other, lit in joins.items() if lit in true]
            areas = {cell: str(len(region)) for region in joined(unknowns, links) for cell in region}
            return puzzle.frame.grid_of(lambda cell: areas.get(cell, self.blank))

        return Readout({mark for joins in unknowns.values() for lit in joins.values() for mark in (lit, ~lit)}, grid)

    def stating(
        self, puzzle: "Puzzle", unknowns: Mapping[Cell, Mapping[Any, Lit]], solution: Grid, cell: Cell
    ) -> list[Lit]:
        own = solution[cell.row][cell.col]
        return [lit if solution[row][col] == own else ~lit for (row, col), lit in unknowns.get(cell, {}).items()]


@dataclass(frozen=True)
class Bridges(Answer[Mapping[Edge, Mapping[int, Lit]], dict[Edge, int]]):
    """How many bridges join two clues in line. A clue's token counts those to its right and down: `1,2`."""

    @property
    def states(self) -> Mapping[str, str]:
        return {".": "water"}

    def readout(self, puzzle: "Puzzle", unknowns: Mapping[Edge, Mapping[int, Lit]]) -> Readout:
        def grid(true: Set[Lit]) -> Grid:
            built = {
                (one, one.col == other.col): count
                for (one, other), choice in unknowns.items()
                for count, lit in choice.items()
                if lit in true
            }
            tokens = {cell: f"{built.get((cell, False), 0)},{built.get((cell, True), 0)}" for cell in puzzle.looks}
            return puzzle.frame.grid_of(lambda cell: tokens.get(cell, "."))

        return Readout({lit for choice in unknowns.values() for lit in choice.values()}, grid)

    def stating(
        self, puzzle: "Puzzle", unknowns: Mapping[Edge, Mapping[int, Lit]], solution: Grid, cell: Cell
    ) -> list[Lit]:
        built = self.value(solution)
        return [choice.get(built.get(span, 0), FALSE) for span, choice in unknowns.items() if span[0] == cell]

    def faults(self, puzzle: "Puzzle", solution: Grid) -> Iterator[str]:
        if {cell for cell, token in tokens_of(solution).items() if token != "."} != puzzle.looks.keys():
            yield "the islands are changed"

    def value(self, solution: Grid) -> dict[Edge, int]:
        """The number of bridges between each two joined islands.

        One with no island to end on leads just off the grid.
        """
        islands = {cell: token for cell, token in tokens_of(solution).items() if token != "."}
        built: dict[Edge, int] = {}
        for cell, token in islands.items():
            right = min((at for at in islands if at.row == cell.row and at > cell), default=None)
            below = min((at for at in islands if at.col == cell.col and at > cell), default=None)
            ends = right or Cell(cell.row, len(solution[0])), below or Cell(len(solution), cell.col)
            built |= {
                (cell, end): int(count) for end, count in zip(ends, token.split(","), strict=True) if count != "0"
            }
        return built
