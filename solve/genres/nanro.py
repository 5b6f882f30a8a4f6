from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Edge, Region
from puzzlelens.solve.layers import InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import NotBlank
from puzzlelens.solve.rules.counts import RegionCounts
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenNumbers
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.latin import BLANK, Choice

NUMBERED = NotBlank("numbered cells", BLANK)


class WriteCounts(Goal[DigitChoices, Digitised]):
    """Write numbers in some cells, at least one in each outlined region. Each is the count of those in its region."""

    regions: Sequence[Region]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> DigitChoices:
        numbers: dict[Cell, Choice] = {}
        for region in self.regions:
            limits = [allowed[cell] for cell in region if cell in allowed]
            filled = {cell: model.flag() if BLANK in allowed.get(cell, [BLANK]) else TRUE for cell in sorted(region)}
            is_free = len(limits) < len(region)
            held = (n for n in range(1, len(region) + 1) if is_free or any(n in each for each in limits))
            counts = model.choice(n for n in held if all(n in each or BLANK in each for each in limits))
            for count, lit in counts.items():
                model.count(filled.values(), count, when=lit)
            for cell, is_filled in filled.items():
                numbers[cell] = {n: model.both(lit, is_filled) for n, lit in counts.items()} | {BLANK: ~is_filled}
        return numbers

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for held in ([numbers[cell] for cell in region if cell in numbers] for region in self.regions):
            if set(held) != {len(held)}:
                yield "a region has the wrong count"


class Signposts(RegionCounts[DigitChoices, Digitised]):
    """A small number in a corner counts the numbered cells of its region. Its own cell may stay empty."""

    def allowed(self, model: Model, board: Setting) -> Allowed:
        counts = board.door.exact(model.kept(self.clues))
        return {cell: (BLANK, count) for clue, count in counts.items() for cell in self.region_at(clue)}


class UnequalAcrossBorders(Rule[DigitChoices, Digitised]):
    """Equal numbers in different regions do not share an edge."""

    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for one, other in self._borders(board):
            for count in sorted(numbers[one].keys() & numbers[other].keys() - {BLANK}):
                model.require(~numbers[one][count], ~numbers[other][count])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        if any(numbers.get(one, -1) == numbers.get(other) for one, other in self._borders(board)):
            yield "equal numbers touch across a border"

    def _borders(self, board: Board) -> list[Edge]:
        home = {cell: index for index, region in enumerate(self.regions) for cell in region}
        return [(one, other) for one, other in board.edges() if home[one] != home[other]]


class Nanro(GridPuzzle):
    """Write numbers in some cells, at least one in each outlined region. Each number equals the count of numbered cells
    in its region. All numbered cells form one connected group, with no 2x2 block. Equal numbers in different regions
    must not share an edge. A small number in a corner gives its region's count, and its cell may stay empty."""

    genre = "nanro"
    names = ("Nanro",)
    puzzlink = (Site("nanro", question_mark="?"),)
    answer = Numbers(words={".": "empty"}, zero_is_blank=True)

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, int] = layer(InCells(Number()))
    signposts: Mapping[Cell, int] = layer(InCells(Number(in_corner=True), "signposts"))

    def rules(self) -> EntryRules[int]:
        return (
            WriteCounts(self.regions),
            GivenNumbers(self.givens),
            Signposts(NUMBERED, self.regions, self.signposts),
            UnequalAcrossBorders(self.regions),
            No2x2(NUMBERED),
            Connected(NUMBERED),
        )
