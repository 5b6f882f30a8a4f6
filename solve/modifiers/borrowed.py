"""The modifiers that lend one genre's rule to others, as in "Diagonal Skyscrapers" or "Cave with no 2x2"."""

from collections.abc import Iterator
from typing import Any, ClassVar

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.layers import Flag, Layer, Numbers, Objects, TwoStates, layer
from puzzlelens.solve.modifiers.conditions import KeepsTwinsApart
from puzzlelens.solve.modifiers.modifier import Modifier
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.added import Added
from puzzlelens.solve.rules.entries import Houses
from puzzlelens.solve.rules.patterns import Connected, No2x2, NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, RuleList, Setting


class Diagonal(Modifier):
    """Each of the two long diagonals also holds every entry exactly once."""

    modifier = "diagonal"
    aliases = ("Diagonal", "Diagonals")

    has_diagonals: bool = layer(Flag("diagonal", "The long diagonals are drawn", True, True, draws_diagonals=True))

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return issubclass(kind, LatinPuzzle) and not kind.constraint_kinds

    @classmethod
    def changed(cls, kind: type[Puzzle], old: Layer[Any]) -> Layer[Any] | None:
        return None if isinstance(old, Flag) and old.draws_diagonals else old

    def validate(self) -> None:
        super().validate()
        if not self.has_diagonals:
            raise PuzzleError("diagonal: is false, but it is among the modifiers")

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        lines = next(rule for rule in rules if isinstance(rule, Houses))
        return *super().changed_rules(rules), Houses("long diagonal", self.diagonals(), lines.entries)


class AntiKing(KeepsTwinsApart):
    """Two equal entries, or two objects, never touch, even at a corner."""

    modifier = "anti-king"
    aliases = ("Anti-King", "No Touch", "Untouchable")

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        return *super().changed_rules(rules), self.apart("touch, even at a corner", ((0, 1), (1, -1), (1, 0), (1, 1)))


class NeverConsecutive(Rule[Any, Any]):
    """Cells that share an edge do not hold consecutive numbers."""

    answer: Numbers

    def constrain(self, model: Model, board: Setting, unknowns: Any) -> None:
        for edge in board.edges():
            one, other = (
                {int(token): lit for token, lit in self.answer.options(unknowns, cell).items() if token.isdigit()}
                for cell in edge
            )
            for number, lit in one.items():
                model.require_all((~other[near] for near in (number - 1, number + 1) if near in other), when=lit)

    def faults(self, board: Setting, numbers: Any) -> Iterator[str]:
        pairs = (edge for edge in board.edges() if numbers.keys() >= set(edge))
        if any(abs(numbers[one] - numbers[other]) == 1 for one, other in pairs):
            yield "neighbours are consecutive"


class NonConsecutive(Modifier):
    """Cells that share an edge do not hold consecutive numbers."""

    modifier = "non-consecutive"
    aliases = ("Non-Consecutive",)

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return isinstance(kind.answer, Numbers) and not (kind.answer.divides or kind.constraint_kinds)

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        assert isinstance(self.answer, Numbers)
        return *super().changed_rules(rules), Added(NeverConsecutive(self.answer))


class _OnShading(Modifier):
    # The scorer does not know which colour a genre's own word, such as "the cave", stands for.
    stated_with = r"(?i)shad|black|white|paint|fill|colou?r|monochrome|dark"

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return isinstance(kind.answer, TwoStates) and not isinstance(kind.answer, Objects)


class NoBlocks(_OnShading):
    """No 2x2 block is all shaded. The rules may say the same of the unshaded cells, or of those alone."""

    modifier = "no-2x2"
    aliases = ("No 2x2",)

    no_shaded_block: bool = layer(
        Flag("no_shaded_2x2", "No 2x2 block is all shaded", True, denial="A 2x2 block may be all shaded")
    )
    no_unshaded_block: bool = layer(
        Flag("no_unshaded_2x2", "No 2x2 block is all unshaded", denial="A 2x2 block may be all unshaded")
    )

    def validate(self) -> None:
        super().validate()
        if not (self.no_shaded_block or self.no_unshaded_block):
            raise PuzzleError("no_shaded_2x2, no_unshaded_2x2: one at least should be true")

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        states = [self.on_cells] * self.no_shaded_block + [self.off_cells] * self.no_unshaded_block
        return *super().changed_rules(rules), *(Added(No2x2(state)) for state in states)


class AllConnected(_OnShading):
    """All the shaded cells are connected, horizontally and vertically."""

    modifier = "connected"
    aliases = ("Connected Shading",)
    hints: ClassVar = ("Connected",)

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        return *super().changed_rules(rules), Added(Connected(self.on_cells))


class NeverAdjacent(Modifier):
    """No two shaded cells, or two objects, share an edge."""

    modifier = "none-adjacent"
    aliases = ("None Adjacent", "Non-Adjacent")

    @classmethod
    def suits(cls, kind: type[Puzzle]) -> bool:
        return isinstance(kind.answer, TwoStates)

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        return *super().changed_rules(rules), Added(NoneAdjacent(self.on_cells))
