"""The modifiers that add a condition, with or without marks of their own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, ClassVar

from puzzlelens.solve.answers.offers import has_regions
from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, Step, around, by_label
from puzzlelens.solve.layers import (
    GIVEN_BORDERS,
    Answer,
    Areas,
    Division,
    Drawn,
    Entries,
    Flag,
    InCells,
    Number,
    Objects,
    Regions,
    Sign,
    Text,
    TwoStates,
    layer,
)
from puzzlelens.solve.layers.parameters import IN_EACH_REGION
from puzzlelens.solve.modifiers.modifier import Modifier
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.added import Added
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import EachRegionHas, RegionCounts
from puzzlelens.solve.rules.divisions import GivenBorders
from puzzlelens.solve.rules.patterns import NoLongRuns
from puzzlelens.solve.rules.rule import Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.links import keep_marks

KNIGHTS_MOVES: tuple[Step, ...] = ((1, -2), (1, 2), (2, -1), (2, 1))
FOUR = 4


class _OnRegions(Rule[Any, Any]):
    """For the genres that divide the grid, whether their solution has regions, their areas or their letters."""

    answer: Answer[Any, Any]

    def joins(self, model: Model, board: Setting, unknowns: Any) -> Mapping[Edge, Lit]:
        if isinstance(self.answer, Division):
            return {edge: unknowns.get(edge, FALSE) for edge in board.edges()}
        options = {cell: unknowns.get(cell, {}) for cell in board.board()}
        if isinstance(self.answer, Areas):
            return {(one, other): options[one].get(other, FALSE) for one, other in board.edges()}
        return {
            (one, other): model.one_of(model.both(lit, options[other].get(x, FALSE)) for x, lit in options[one].items())
            for one, other in board.edges()
        }

    def labels(self, value: Any) -> Mapping[Cell, object]:
        """A label for each cell, which two neighbours share just if they are in one region."""
        is_listed = isinstance(self.answer, Division)
        return {cell: region for region in value for cell in region} if is_listed else dict(value)


class NoLongRegions(_OnRegions):
    """No four successive cells of a row or column are in the same region."""

    def constrain(self, model: Model, board: Setting, unknowns: Any) -> None:
        joins = self.joins(model, board, unknowns)
        for line in board.lines():
            for at in range(len(line) - FOUR + 1):
                model.require(*(~joins[line[each], line[each + 1]] for each in range(at, at + FOUR - 1)))

    def faults(self, board: Setting, value: Any) -> Iterator[str]:
        runs = (run for line in board.lines() for label, run in groupby(line, self.labels(value).get) if label)
        if any(len(list(run)) >= FOUR for run in runs):
            yield "four cells in a line are in one region"


class BordersPart(_OnRegions):
    """A given border has different regions on its two sides."""

    borders: Mapping[Edge, str]

    def constrain(self, model: Model, board: Setting, unknowns: Any) -> None:
        keep_marks(model, self.joins(model, board, unknowns), self.borders)

    def faults(self, board: Setting, value: Any) -> Iterator[str]:
        labels = self.labels(value)
        if any(one in labels and labels[one] == labels.get(other) for one, other in self.borders):
            yield "a given border lies inside a region"


class NoFourInLine(Modifier):
    """No row or column has four successive cells in the same state, or in the same region."""

    modifier = "no-four-in-line"
    aliases = ("No Four in a Row", "No Four in Line", "No 4 in a Row", "No Four")
    hints: ClassVar = ("Line",)

    only_shaded: bool = layer(
        Flag(
            "only_shaded",
            "Four unshaded cells may stand in a line",
            denial="Four unshaded cells never stand in a line",
            loosens=True,
        )
    )

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return has_regions(kind.answer) or (isinstance(kind.answer, TwoStates) and not isinstance(kind.answer, Objects))

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        if has_regions(self.answer):
            return *super().changed_rules(rules), Added(NoLongRegions(self.answer))
        states = (self.on_cells,) if self.only_shaded else (self.on_cells, self.off_cells)
        return *super().changed_rules(rules), Added(NoLongRuns(states, FOUR))


class GivenBordersHold(Modifier):
    """Each printed piece of a border has different regions on its two sides."""

    modifier = "given-borders"
    aliases = ("Borders", "Given Borders")

    given_borders: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return has_regions(kind.answer) and not any(isinstance(each, Regions) for each in kind.declared().values())

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        rules = super().changed_rules(rules)
        is_its_own = any(isinstance(rule, GivenBorders) for rule in rules)
        return rules if is_its_own else (*rules, Added(BordersPart(self.answer, self.given_borders)))


class NoTwinsAt(Rule[Any, Any]):
    """Two {nouns} never {relation}."""

    answer: Objects | Entries[Any]
    relation: str
    steps: Sequence[Step]
    """The offsets between such cells. Each leads down or to the right, so that a pair is met once."""

    @property
    def nouns(self) -> str:
        return f"{self.answer.words[0]} cells" if isinstance(self.answer, Objects) else "equal entries"

    def constrain(self, model: Model, board: Setting, unknowns: Any) -> None:
        blank = self.answer.tokens[1] if isinstance(self.answer, Objects) else self.answer.blank
        options = {cell: self.answer.options(unknowns, cell) for cell in board.board()}
        for cell, own in options.items():
            for other in board.neighbours(cell, self.steps):
                for token in sorted(own.keys() & options[other].keys() - {blank}):
                    model.require(~own[token], ~options[other][token])

    def faults(self, board: Setting, value: Any) -> Iterator[str]:
        held = dict.fromkeys(value, True) if isinstance(self.answer, Objects) else value
        if any(held.get(other) == each for cell, each in held.items() for other in around(cell, self.steps)):
            yield f"two {self.nouns} {self.relation}"


class KeepsTwinsApart(Modifier):
    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        """Suits genres with objects or written entries, except those, like Sudoku, that have a constraint for this."""
        has_entries = isinstance(kind.answer, Entries) and not (isinstance(kind.answer, Drawn) or kind.answer.divides)
        return (has_entries or isinstance(kind.answer, Objects)) and not kind.constraint_kinds

    def apart(self, relation: str, steps: Sequence[Step]) -> Rule[Any, Any]:
        assert isinstance(self.answer, Objects | Entries)
        return Added(NoTwinsAt(self.answer, relation, steps))


class AntiKnight(KeepsTwinsApart):
    """Two equal entries, or two objects, never lie a knight's move apart."""

    modifier = "anti-knight"
    aliases = ("Anti-Knight", "No Knight Step", "No Knight")

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        return *super().changed_rules(rules), self.apart("lie a knight's move apart", KNIGHTS_MOVES)


class SameInEachRegion(Rule[Flags, Region]):
    """All the outlined regions have the same number of {cells}."""

    cells: State
    regions: Sequence[Region]

    def constrain(self, model: Model, board: Setting, on: Flags) -> None:
        flags, common = self.cells.flags(board, on), model.integer(0, board.rows * board.cols)
        for region in self.regions:
            if model.keeps("the region", min(region)):
                model.total([(common, -1), *((flags[cell], 1) for cell in sorted(region))], 0)

    def faults(self, board: Setting, on: Region) -> Iterator[str]:
        if len({len(region & self.cells.among(board, on)) for region in self.regions}) > 1:
            yield f"the regions have different numbers of {self.cells}"


class RegionalCounts(Modifier):
    """Each outlined region holds a set number of the shaded cells or objects: the one that is printed in it, or the one
    that is stated, or else the same number as all the others."""

    modifier = "region-counts"
    aliases = ("Region Counts",)
    hints: ClassVar = ("Regional", "Regions", "Sectors")

    regions: tuple[Region, ...] = layer(Regions())
    region_counts: Mapping[Cell, int] = layer(InCells(Number(0, in_corner=True), "region_counts"))
    in_each_region: int = layer(IN_EACH_REGION)

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        has_regions = any(isinstance(each, Regions) for each in kind.declared().values())
        return isinstance(kind.answer, TwoStates) and not has_regions

    def validate(self) -> None:
        super().validate()
        self.check_apart(self.region_counts, self.regions)

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        cells, counted = self.on_cells, self.region_counts.keys()
        rest = [region for region in self.regions if region.isdisjoint(counted) and not region <= self._black]
        added: list[Rule[Flags, Region]] = [RegionCounts(cells, self.regions, self.region_counts)] if counted else []
        if self.in_each_region:
            added.append(EachRegionHas(cells, rest, self.in_each_region))
        return *super().changed_rules(rules), *map(Added, added or [SameInEachRegion(cells, rest)])

    @property
    def _black(self) -> frozenset[Cell]:
        """The black cells and holes. An outline round only these does not count as a region."""
        return frozenset(cell for cell, look in self.looks.items() if look.sign in (Sign.BLACK_CELL, Sign.HOLE))


class OneOfEachLetter(Rule[Flags, Region]):
    """Of all the cells with the same letter, exactly one is among the {cells}."""

    cells: State
    letters: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, on: Flags) -> None:
        flags = self.cells.flags(board, on)
        for letter, cells in by_label(sorted(self.letters.items())).items():
            if model.keeps(f"the letter {letter}", min(cells)):
                model.exactly_one(flags[cell] for cell in sorted(cells))

    def faults(self, board: Setting, on: Region) -> Iterator[str]:
        if any(len(cells & self.cells.among(board, on)) != 1 for cells in by_label(self.letters.items()).values()):
            yield "a letter is not taken exactly once"


class OnePerLetter(Modifier):
    """Of all the cells with the same letter, exactly one is shaded or occupied."""

    modifier = "one-per-letter"
    aliases = ("One per Letter",)
    hints: ClassVar = ("Alternative", "Alternate")

    alternatives: Mapping[Cell, str] = layer(InCells(Text()))

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        has_letters = any(isinstance(x, InCells) and isinstance(x.token, Text) for x in kind.declared().values())
        return isinstance(kind.answer, TwoStates) and not has_letters

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        return *super().changed_rules(rules), Added(OneOfEachLetter(self.on_cells, self.alternatives))
