"""The modifiers that change what a clue measures."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, dropwhile, takewhile
from math import prod
from typing import Any, ClassVar

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import ALL_SIDES, RING, Cell, Line, Region, groups
from puzzlelens.solve.layers import InCells, Layer, Number, Outside, Shapes, TwoStates, layer
from puzzlelens.solve.modifiers.modifier import Modifier, numeric_tokens, with_numerals
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.added import Added
from puzzlelens.solve.rules.arithmetic import DistinctSums, Skylines, SumGroup
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import NeighbourCounts
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, DigitRule
from puzzlelens.solve.rules.rule import Rule, RuleList, Setting
from puzzlelens.solve.rules.shading import KeptOff
from puzzlelens.solve.vocabulary.arithmetic import ways
from puzzlelens.solve.vocabulary.latin import Choice, differ
from puzzlelens.solve.vocabulary.sight import sees


class VisibleHeights(DigitRule):
    """Each digit is a building of that height, and taller ones hide the smaller ones behind them. A clue outside the
    grid is the {operation} of the heights that are visible from there."""

    operation: str
    heights: Sequence[int]
    clues: Mapping[Line, int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        clues = model.kept(self.clues)
        visible = {line: self._visible(model, [numbers[cell] for cell in board.along(line)]) for line in clues}
        neutral, operator = (0, "+") if self.operation == "sum" else (1, "x")
        for line, result in board.door.each(model, clues):
            factors = [{neutral: ~lit, height: lit} for height, lit in visible[line].items() if height != neutral]
            model.require(*ways(model, factors, operator, result))

    def _visible(self, model: Model, line: list[Choice]) -> Choice:
        """For each height, whether it comes before all the taller ones."""
        seen = {}
        for height in self.heights:
            is_seen, is_hidden = FALSE, FALSE
            for cell in line:
                is_seen = model.either(is_seen, model.both(cell.get(height, FALSE), ~is_hidden))
                is_hidden = model.either(is_hidden, model.one_of(lit for x, lit in cell.items() if x > height))
            seen[height] = is_seen
        return seen

    def faults(self, board: Setting, buildings: Digitised) -> Iterator[str]:
        def measure(line: Line) -> int:
            visible = set(accumulate((buildings[cell] for cell in board.along(line) if cell in buildings), max))
            return sum(visible) if self.operation == "sum" else prod(visible)

        if not board.door.all_met(self.clues, measure):
            yield f"the visible buildings have the wrong {self.operation}"


class DistinctProducts(DigitRule):
    """The digits in each {noun} are all different, and their product is its clue."""

    noun: str
    groups: Sequence[SumGroup]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        choices = [[numbers[cell] for cell in group.cells] for group in self.groups]
        named = ((index, group) for index, group in enumerate(self.groups) if group.description)
        results = {index: group.total for index, group in named if model.keeps(group.description, group.place)}
        for cells in choices:
            differ(model, cells)
        for index, result in board.door.each(model, results):
            model.require(*ways(model, choices[index], "x", result))

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        for group in self.groups:
            digits = [numbers[cell] for cell in group.cells]
            if len(set(digits)) < len(digits):
                yield f"a {self.noun} repeats a digit"
            if not board.door.accepts(group.total, prod(digits).__eq__):
                yield f"a {self.noun} has the wrong product"


class ProductClues(Modifier):
    """A clue is the product of the digits that it speaks of: of the visible buildings, or of its block."""

    modifier = "product-clues"
    aliases = ("Product", "Products", "Multiplication")

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return cls.modifier in kind.also_takes

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any]:
        are_givens = isinstance(old, InCells) and isinstance(old.token, Number)
        return old if are_givens else with_numerals(old, slack=limits.MAX_PRODUCT)

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        def changed(rule: Rule[Any, Any]) -> Rule[Any, Any]:
            if isinstance(rule, Skylines):
                return VisibleHeights("product", rule.heights, rule.clues)
            return DistinctProducts(rule.noun, rule.groups) if isinstance(rule, DistinctSums) else rule

        return tuple(map(changed, super().changed_rules(rules)))


class SumClues(Modifier):
    """A clue is the total height of the buildings that are visible from there."""

    modifier = "sum-clues"
    aliases = ("Sum", "Sums", "Sumscrapers")

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return cls.modifier in kind.also_takes

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        return tuple(
            VisibleHeights("sum", rule.heights, rule.clues) if isinstance(rule, Skylines) else rule
            for rule in super().changed_rules(rules)
        )


class NearestRuns(Rule[Flags, Region]):
    """A number outside the grid is {measure}."""

    cells: State
    clues: Mapping[Line, int]
    are_ships: bool = False

    @property
    def measure(self) -> str:
        return "the size of the nearest ship" if self.are_ships else f"the length of the nearest run of {self.cells}"

    def constrain(self, model: Model, board: Setting, on: Flags) -> None:
        flags = self.cells.flags(board, on)
        for line, length in board.numbers(model, self.clues):
            cells, is_clear = board.along(line), TRUE
            for at, cell in enumerate(cells if length else ()):
                is_first = model.both(is_clear, flags[cell])
                run = [flags[each] for each in cells[at : at + length + 1]]
                if self.are_ships:  # Ships are straight and apart, so a ship is all that one of its cells sees.
                    sees(model, board, cell, flags, length - 1, when=is_first)
                else:
                    model.require_all(
                        [*run[:length], ~[*run, FALSE][length]] if len(run) >= length else [FALSE], is_first
                    )
                is_clear = model.both(is_clear, ~flags[cell])
            model.count((flags[cell] for cell in cells), min(1, length), length and len(cells))

    def faults(self, board: Setting, on: Region) -> Iterator[str]:
        found = self.cells.among(board, on)

        def measure(line: Line) -> int:
            run = list(takewhile(found.__contains__, dropwhile(lambda cell: cell not in found, board.along(line))))
            return len(next(ship for ship in groups(found) if run[0] in ship) if run and self.are_ships else run)

        if not board.door.all_met(self.clues, measure):
            yield "the nearest run has the wrong length"


class _InPlaceOfOutsideClues(Modifier):
    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        outside = (each for each in kind.declared().values() if isinstance(each, Outside))
        return isinstance(kind.answer, TwoStates) and any(any(numeric_tokens(each)) for each in outside)

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any] | None:
        return None if isinstance(old, Outside) and old in kind.declared().values() else old


class FirstSeen(_InPlaceOfOutsideClues):
    """A number outside the grid is the length of the nearest run of occupied cells in its row or column, or the size of
    the nearest ship."""

    modifier = "first-seen"
    aliases = ("First Seen",)
    hints: ClassVar = ("Easy as",)

    nearest: Mapping[Line, int] = layer(Outside(Number(0), ALL_SIDES))

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        are_ships = any(isinstance(each, Shapes) and each.fleet for each in self.declared().values())
        return *super().changed_rules(rules), Added(NearestRuns(self.on_cells, self.nearest, are_ships))


class MinesweeperClues(_InPlaceOfOutsideClues):
    """A number in a cell counts the occupied cells that touch it by a side or a corner. Its own cell stays free."""

    modifier = "minesweeper-clues"
    aliases = ("Minesweeper",)
    hints: ClassVar = ("Bosnian",)

    around: Mapping[Cell, int] = layer(InCells(Number(0, len(RING))))

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any] | None:
        is_rival = isinstance(old, InCells) and old.field == InCells.field and isinstance(old.token, Number)
        return None if is_rival else super().changed(kind, old)

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        added = KeptOff(self.on_cells, self.around, "numbers"), NeighbourCounts(self.on_cells, self.around, RING)
        return *super().changed_rules(rules), *map(Added, added)
