"""Takes the rules apart into units: the smallest parts that stand alone, such as one clue's count or one 2x2 block."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.explain.facts import Choices, Place, choices
from puzzlelens.solve.explain.recording import Recording, Statement
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.rules.rule import Rule

_LOCAL_STATEMENT = 8  # In literals. A longer statement says nothing of where its helper variables lie.


@dataclass(frozen=True, eq=False)
class Unit:
    rule: Rule[Any, Any]
    clues: tuple[NamedClue, ...]
    scope: tuple[Place, ...]
    """The places that it speaks of."""
    statements: Sequence[Statement] = ()
    """Empty for a part of the goal, which always holds."""


class Parts:
    """A puzzle's rules, stated so that they can be split into units.

    The goal is stated once, with those of its clues that are in `goal_clues`. Each other rule is stated once for each
    clue.
    """

    def __init__(self, puzzle: Puzzle, model: Recording, goal_clues: Set[NamedClue]) -> None:
        model.in_force = goal_clues
        self._model, (self._board, self._made) = model, puzzle.stated(model, puzzle.separate_rules)
        self.goal, self.goal_clues = model.statements, list(model.asked)
        self.choices: Choices = choices(
            puzzle.answer, puzzle, self._made, self._board.goal.for_answer(self._board, self._made)
        )
        self._first_helper, self._places = model.variables, _places_by_variable(self.choices, self.goal)
        self._goal_rule, self._rules = puzzle.all_rules[0], puzzle.separate_rules

    def units(self) -> Iterator[Unit]:
        own = {max(lit, ~lit) for options in self.choices.values() for lit in options.values()} | {0}
        scopes = dict.fromkeys(
            self._scope([each]) for each in self.goal if not each.graph and own >= set(each.variables)
        )
        yield from (Unit(self._goal_rule, (), scope) for scope in scopes if scope)
        for rule in self._rules:
            bare, clues = self._pieces(rule, ())
            yield from (Unit(rule, (), self._scope(piece), piece) for piece in bare.values())
            for clue in clues:
                added = [x for key, piece in self._pieces(rule, [clue])[0].items() if key not in bare for x in piece]
                yield from [Unit(rule, (clue,), self._scope(added), added)] * bool(added)

    def whole_rules(self) -> Iterator[Unit]:
        """A unit for each rule with all its clues at once. Some rules say more that way than with each clue in turn."""
        for rule in self._rules:
            if len(clues := self._pieces(rule, ())[1]) > 1:
                statements = [each for piece in self._pieces(rule, clues)[0].values() for each in piece]
                yield Unit(rule, tuple(clues), self._scope(statements), statements)

    def _pieces(
        self, rule: Rule[Any, Any], clues: Sequence[NamedClue]
    ) -> tuple[dict[object, list[Statement]], list[NamedClue]]:
        """States a rule with only these clues. Returns its pieces by their `_form`, and all the clues that it has.

        A piece is a group of statements that shares no helper variable with the others.
        """
        model = self._model
        model.statements, model.asked, model.in_force = [], {}, frozenset(clues)
        rule.constrain(model, replace(self._board, in_force=(rule, *self._board.in_force)), self._made)
        return {self._form(piece): piece for piece in self._grouped(model.statements)}, list(model.asked)

    def _grouped(self, statements: list[Statement]) -> Iterator[list[Statement]]:
        helpers = [[x for x in statement.variables if x >= self._first_helper] for statement in statements]
        users = defaultdict(list)
        for index, own in enumerate(helpers):
            for helper in own:
                users[helper].append(index)
        seen = set[int]()
        for start in (index for index in range(len(statements)) if index not in seen):
            group = [start]
            seen.add(start)
            for index in group:
                group += (more := {other for x in helpers[index] for other in users.pop(x, ())} - seen)
                seen |= more
            yield [statements[index] for index in sorted(group)]

    def _form(self, piece: list[Statement]) -> object:
        """A key that is equal for two pieces that differ only in the numbering of their helper variables."""
        names: dict[int, int] = {}

        def renamed(lit: int) -> object:
            variable = max(lit, ~lit)
            return lit if variable < self._first_helper else (lit < 0, names.setdefault(variable, len(names)))

        return tuple((*map(renamed, (*each.lits, *each.when)), *each[1:3], each.graph) for each in piece)

    def _scope(self, statements: Sequence[Statement]) -> tuple[Place, ...]:
        return tuple(sorted({at for each in statements for x in each.variables for at in self._places.get(x, ())}))


def _places_by_variable(places: Choices, goal: Sequence[Statement]) -> Mapping[int, Set[Place]]:
    """The places that each variable is about. A helper of the goal gets those that it shares a short statement with."""
    found: defaultdict[int, set[Place]] = defaultdict(set)
    for place, options in places.items():
        for variable in {max(lit, ~lit) for lit in options.values()} - {0}:
            found[variable].add(place)
    own = dict(found)
    for variables in (each.variables for each in goal if len(each.lits) <= _LOCAL_STATEMENT):
        near = {place for variable in variables for place in own.get(variable, ())}
        for variable in (variable for variable in variables if variable and variable not in own):
            found[variable] |= near
    return found
