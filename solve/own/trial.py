"""Compares each rule of a user's genre with its checker, by brute force on tiny boards, before any puzzle is solved.

A model that is stricter than its checker would miss a second solution, and so prove a false uniqueness. A user's rule
may be like that by a slip. One of ours may be so without the rule that it stands beside in its own genre.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from puzzlelens.errors import InputError
from puzzlelens.solve.engine import search
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.layers import Answer
from puzzlelens.solve.layers.joins import Joining
from puzzlelens.solve.modifiers.modifier import numeric_tokens
from puzzlelens.solve.own.genre import OWN_LAYER, OwnGenre
from puzzlelens.solve.own.python_rules import blamed_on
from puzzlelens.solve.own.samples import tiny_puzzles
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.door import Door
from puzzlelens.solve.rules.rule import Clause, RuleList

BOARDS = 6
"""How many boards a rule is tried on alone. Only boards on which it lets some grid pass count."""
_DOORS = Door(), Door(shifts=(-1, 1))


def try_genre(kind: type[OwnGenre]) -> None:
    """Raises InputError unless each rule agrees with its checker, alone or beside one other rule of the genre."""
    puzzles = tiny_puzzles(kind)
    names = dict.fromkeys(x.name for puzzle in puzzles for x in puzzle.rules()[1:] if not isinstance(x, Clause))
    # A base genre's own rules are in doubt only once one of them is dropped.
    in_doubt = dict.fromkeys(names, next(iter(kind.dropped.values()))) if kind.dropped else {}
    for name, item in (in_doubt | {rule.name: rule.item for rule in kind.added}).items():
        try:
            list(islice(_agreements(puzzles, [name]), BOARDS))
        except InputError as doubt:
            if not any(_agree_together(puzzles, [name, other]) for other in names if other != name):
                raise item.mistake(f"{name!r} can't be trusted in this genre: {doubt}") from doubt
    _check_door(kind, puzzles)


def _agree_together(puzzles: Sequence[OwnGenre], names: Collection[str]) -> bool:
    """Whether these rules together agree with their checkers.

    Every board is tried, since on a few the other rule may hide a disagreement by chance.
    """
    try:
        return bool(list(_agreements(puzzles, names)))
    except InputError:
        return False


def _agreements(puzzles: Sequence[OwnGenre], names: Collection[str]) -> Iterator["_Tiny"]:
    """Yields each board on which these rules let some grid pass. Raises InputError at one where they disagree."""
    seen, agreed = set(), 0
    for puzzle in puzzles:
        with blamed_on("the trial", None):
            tiny = _Tiny.of(puzzle, names, _DOORS[agreed % 2])
            if (key := (tiny.rows, tiny.cols, repr(tiny.held))) in seen:
                continue
            seen.add(key)
            passed, failed = tiny.checked(_finished(puzzle))
            if passed and not tiny.takes_all(passed):
                raise _disagreement("checker", "model", next(x for x in passed if not tiny.takes_all([x])))
            if taken := tiny.first_taken(failed):
                raise _disagreement("model", "checker", taken)
        if passed:
            agreed += 1
            yield tiny


def _disagreement(lenient: str, strict: str, grid: Grid) -> InputError:
    example = " / ".join(map(" ".join, grid))
    return InputError(f"its {lenient} passes the grid {example}, but not its {strict}. Does it count on another rule?")


class _Tiny(GridPuzzle):
    """Some rules of a tiny puzzle, under the plain goal."""

    held: RuleList[Any, Any]
    ruled_for: Answer[Any, Any]
    through: Door

    @classmethod
    def of(cls, puzzle: OwnGenre, names: Collection[str], door: Door) -> "_Tiny":
        goal = puzzle.family.goal(puzzle.answer, puzzle.digits_to_enter)
        held = goal, *(rule for rule in puzzle.rules()[1:] if rule.name in names)
        return cls(rows=puzzle.rows, cols=puzzle.cols, held=held, ruled_for=puzzle.answer, through=door)

    def __post_init__(self) -> None:
        vars(self).update(answer=self.ruled_for, door=self.through)

    def rules(self) -> RuleList[Any, Any]:
        return self.held

    def checked(self, finished: dict[Grid, Any]) -> tuple[list[Grid], list[Grid]]:
        """The grids that the checkers pass, and those that they fail."""
        board = self._setting(self.held[1:], self.door)
        failed = [x for x, value in finished.items() if any(list(rule.faults(board, value)) for rule in board.in_force)]
        return sorted(finished.keys() - failed), failed

    def takes_all(self, grids: Sequence[Grid]) -> bool:
        """Whether the model allows every one of the grids. It has a copy of the rules for each, so one search tells."""
        model = Model(Budget())
        for grid in grids:
            model.require_all(self._pinned(unknowns := self.unknowns(model), grid), TRUE)
        return any(search.solutions(model, self.answer.readout(self, unknowns)))

    def first_taken(self, grids: Sequence[Grid]) -> Grid | None:
        model = Model(Budget())
        unknowns = self.unknowns(model)
        for grid, is_chosen in model.choice(grids).items():
            model.require_all(self._pinned(unknowns, grid), is_chosen)
        return next(search.solutions(model, self.answer.readout(self, unknowns)), None)

    def _pinned(self, unknowns: Any, grid: Grid) -> list[Lit]:
        if isinstance(self.answer, Joining):  # Far quicker than cell by cell.
            links = self.answer.links(grid)
            return [lit if edge in links else ~lit for edge, lit in unknowns.items()]
        return [lit for cell in self.board() for lit in self.answer.stating(self, unknowns, grid, cell)]


_FINISHED: dict[tuple[Any, ...], dict[Grid, Any]] = {}


def _finished(puzzle: OwnGenre) -> dict[Grid, Any]:
    """The grids that meet the plain goal, each with its value."""
    key = repr(puzzle.answer), puzzle.rows, puzzle.cols, *puzzle.digits_to_enter
    if key not in _FINISHED:
        bare = _Tiny.of(puzzle, (), Door())
        grids = puzzle.family.grids(bare, puzzle.digits_to_enter)
        _FINISHED[key] = {x: bare.answer.value(x) for x in grids if not any(bare.answer.faults(bare, x))}
    return _FINISHED[key]


@dataclass(frozen=True)
class _WatchedDoor(Door):
    seen: list[int] = field(default_factory=list)

    def stands_for(self, number: int) -> Sequence[int]:
        self.seen.append(number)
        return super().stands_for(number)


def _check_door(kind: type[OwnGenre], puzzles: Sequence[OwnGenre]) -> None:
    """Raises InputError if no rule takes an added layer's numbers through the door.

    They would then count as printed, even for a `?` or under a modifier.
    """
    for attribute, layer in kind.declared().items():
        if attribute.startswith(OWN_LAYER) and any(numeric_tokens(layer)):
            users, door = [rule for rule in kind.added if rule.uses(attribute)], _WatchedDoor()
            for puzzle in puzzles[:BOARDS]:
                _Tiny.of(puzzle, [rule.name for rule in users], door).unknowns(Model(Budget()))
            if not door.seen:
                raise users[0].item.mistake(
                    "no rule takes these numbers through `board.numbers`; if they measure nothing, they are 'labels'"
                )
