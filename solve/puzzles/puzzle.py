"""What all genres share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from puzzlelens.solve.answers.offers import FILLED, all_states, default_rule_for, kinds_offered
from puzzlelens.solve.answers.rule import (
    AT_CELLS,
    KINDS_OF_ORDER,
    KINDS_OF_STATES,
    KINDS_WITHOUT_LINES,
    AnswerRule,
    Marker,
)
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Grid, where
from puzzlelens.solve.layers import Answer, CellsWith, Digits, Division, Flag, Layer, Look
from puzzlelens.solve.layers.cells import merged_looks
from puzzlelens.solve.layers.layer import Layered
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.rules.door import Door
from puzzlelens.solve.rules.rule import Clause, Goal, Rule, RuleList, Setting

_LARGEST_BLOCK_SUM = 45  # 1 to 9.


class Constraint(Layered, ABC):
    """A rule that may be added to a genre, declared as a genre is. It holds where any of its layers is not empty."""

    name: ClassVar[str]
    names: ClassVar[tuple[str, ...]]
    """What booklets call the genre with this rule. In a longer name, each may stand without the genre's own."""
    implied: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    """The parameter values that some of the names imply: by name, and then by field."""
    told_by_marks: ClassVar[bool] = False
    """Whether its marks mean this rule in every booklet, so that no text need say so."""

    @classmethod
    def switched_on(cls) -> dict[str, object]:
        """The puzzle file's fields that turn this constraint on, if its layers are all flags. Otherwise empty."""
        kinds = list(cls.declared().values())
        return {kind.field: True for kind in kinds} if all(isinstance(kind, Flag) for kind in kinds) else {}

    @property
    def is_empty(self) -> bool:
        held = self.own_layers()
        return bool(held) and not any(value for _, value in held)

    def settled(self, puzzle: Any) -> "Constraint":
        """This constraint in canonical form, so that equal puzzles compare equal."""
        return self

    def validate(self, puzzle: Any) -> None:
        """Raise PuzzleError for what the layers alone can't tell is malformed."""
        return

    @abstractmethod
    def rules(self, puzzle: Any) -> Iterable[Rule[Any, Any]]:
        """The rules that it adds to the puzzle's."""


class Puzzle(Layered, ABC):
    """A genre's docstring states its rules. It validates itself when built, so that no later stage can crash on it."""

    genre: ClassVar[str]
    names: ClassVar[tuple[str, ...]]
    """What booklets call the genre; the first is the one that we print."""
    puzzlink: ClassVar[tuple[Site, ...]] = ()
    """Its forms on puzz.link. A URL uses the first that can hold the whole puzzle."""
    answer: ClassVar[Answer[Any, Any]]
    default_rule: ClassVar[AnswerRule]
    """How its answer code is made by default. It comes from the answer layer, unless the genre declares one."""
    state_words: ClassVar[Mapping[str, str]] = {}
    """The genre's own words for the states of its cells, beyond those that its answer layer suggests."""
    code_word: ClassVar[str | None] = None
    """The word by which an Answer paragraph must ask for `code_cells`, in a genre that overrides that."""
    constraint_kinds: ClassVar[tuple[type[Constraint], ...]] = ()
    also_takes: ClassVar[tuple[str, ...]] = ()
    """The ids of the modifiers that rewrite one of its rules. Whether any other suits it follows from its layers."""
    needs_heading: ClassVar[bool] = False
    """Whether it is never guessed from its marks alone. Each guessable genre makes the others harder to single out."""
    modifiers: ClassVar[tuple[str, ...]] = ()
    """The ids of the modifiers that are mixed into this class."""
    added_layers: ClassVar[frozenset[str]] = frozenset()
    """The attributes that hold those modifiers' layers."""

    constraints: tuple[Constraint, ...] = ()
    answer_rows: tuple[int, ...] = ()
    """The rows that the answer code is taken from, counted from 1."""
    answer_cols: tuple[int, ...] = ()
    answer_lines: tuple[Marker, ...] = ()
    answer_cells: tuple[Cell, ...] = ()
    answer_rule: AnswerRule | str | None = None
    """How the answer code is made: an `AnswerRule`, or a sentence yet to be read. None for the genre's default."""
    unread: tuple[Cell, ...] = ()
    """Cells, or places just outside the grid, whose print could not be read. A puzzle that has any is not solved."""
    entered: Grid = field(default=(), compare=False)
    """A player's work so far, in the solution's tokens. It is no part of the puzzle."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "answer" in vars(cls) and "default_rule" not in vars(cls):
            cls.default_rule = default_rule_for(cls.answer)

    def __post_init__(self) -> None:
        for part in (self, *self.constraints):
            part.check_layers(self.frame)
        self.validate()
        self._settle_constraints()
        rows, cols = self.solution_size
        for row in self.answer_rows:
            check_range("answer_rows", row, 1, rows)
        for col in self.answer_cols:
            check_range("answer_cols", col, 1, cols)
        if off := next((marker for marker in self.answer_lines if not self.has_line(marker)), None):
            raise PuzzleError(f"answer_lines: the grid has no {off.axis} {off.number:g}")
        Board(rows=rows, cols=cols).check_cells("answer_cells", self.answer_cells)
        with_margin = Board(rows=self.frame.rows + 2, cols=self.frame.cols + 2)
        with_margin.check_cells("unread", (Cell(row + 1, col + 1) for row, col in self.unread))
        if isinstance(self.answer_rule, AnswerRule):
            self._check_rule(self.answer_rule)

    def _settle_constraints(self) -> None:
        """Validates, normalises and sorts the constraints.

        One with no layers only checks something of the genre's own layers, so it is then dropped.
        """
        for constraint in self.constraints:
            if constraint.is_empty:
                raise PuzzleError(f"genre: its name has the {constraint.name} rule, but there are no clues for that")
            constraint.validate(self)
        settled = [constraint.settled(self) for constraint in self.constraints]
        settled.sort(key=lambda constraint: self.constraint_kinds.index(type(constraint)))
        kept = (constraint for constraint in settled if constraint.declared() and not constraint.is_empty)
        object.__setattr__(self, "constraints", tuple(kept))

    def _check_rule(self, rule: AnswerRule) -> None:
        states = all_states(self.answer)
        known = f"{self.names[0]} has {', '.join(sorted(states))}"
        entries = {state for state in rule.of if FILLED in states and len(state) <= 2}
        if unknown := sorted({*rule.symbols, *rule.of} - states - entries):
            raise PuzzleError(f"answer_rule: {unknown[0][:30]!r} is no state of a cell; {known}")
        if rule.kind not in (kinds := kinds_offered(self.answer)):
            raise PuzzleError(f"answer_rule: the kinds that {self.names[0]} has are {', '.join(sorted(kinds))}")
        if rule.kind == "contents" and self.answer.states and not rule.symbols:
            raise PuzzleError(f"answer_rule: symbols must name every state of a cell; {known}")
        if rule.kind in (*KINDS_OF_STATES, "counts") and not rule.of:
            raise PuzzleError(f"answer_rule: 'of' must name a state of a cell; {known}")
        if rule.kind in KINDS_OF_ORDER and rule.at != "cells":
            raise PuzzleError(f'answer_rule: {rule.kind} needs "at": "cells"')
        if rule.at in (*AT_CELLS, "grid") and rule.kind not in KINDS_WITHOUT_LINES:
            raise PuzzleError(f"answer_rule: {rule.kind} are measured along lines")
        texts = (*rule.symbols.values(), rule.empty or "", rule.separator or "")
        if not all(len(text) <= 3 and text.isprintable() for text in texts):
            raise PuzzleError("answer_rule: a symbol is at most three printable characters")

    @property
    def markers(self) -> tuple[Marker, ...]:
        """The marked lines, in the order of the code."""
        rows, cols = (Marker("left", row) for row in self.answer_rows), (Marker("top", c) for c in self.answer_cols)
        return *rows, *cols, *self.answer_lines

    def unmarked(self) -> Self:
        """A copy with no answer rule, and no marked lines or cells."""
        return replace(self, answer_rows=(), answer_cols=(), answer_lines=(), answer_cells=(), answer_rule=None)

    def has_line(self, marker: Marker) -> bool:
        return marker.axis is None or 0.5 <= marker.number <= self.solution_size[marker.axis == "column"] + 0.5

    def validate(self) -> None:
        """Raise PuzzleError for what the layers alone can't tell is malformed."""
        return

    @abstractmethod
    def rules(self) -> RuleList[Any, Any]:
        """The genre's goal, and then its other rules, each with this puzzle's clues."""

    @cached_property
    def all_rules(self) -> RuleList[Any, Any]:
        """The genre's rules, with those of the added constraints and the modifiers."""
        added = (rule for constraint in self.constraints for rule in constraint.rules(self))
        return self.changed_rules((*self.rules(), *added))

    def changed_rules(self, rules: RuleList[Any, Any]) -> RuleList[Any, Any]:
        """The rules after the modifiers have added to them or replaced some. Each modifier overrides this."""
        return rules

    @cached_property
    def door(self) -> Door:
        """What the puzzle's printed numbers stand for."""
        return Door(self.largest_measure)

    @property
    def largest_measure(self) -> int:
        """An upper bound on any count, length, area or sum in the grid."""
        stated = (digit for kind, digits in self.layers() if isinstance(kind, Digits) for digit in digits)
        sides = self.frame.rows, self.frame.cols
        return max(sides[0] * sides[1] + 1, _LARGEST_BLOCK_SUM, max(sides) * max(*sides, 0, *stated))

    def key_of(self, solution: Grid) -> Mapping[str, int]:
        """What the letters of a coded puzzle stand for, as far as its solution settles that."""
        return {}

    def unknowns(self, model: Model, without: Collection[Rule[Any, Any]] = ()) -> Any:
        """States the rules, and returns the answer layer's unknowns."""
        board, made = self.stated(model, without)
        return self._goal.for_answer(board, made)

    def stated(self, model: Model, without: Collection[Rule[Any, Any]] = ()) -> tuple[Setting, Any]:
        """States the rules, and returns what they were given: the setting, and the unknowns as the goal made them."""
        board = self._setting((rule for rule in self.all_rules[1:] if rule not in without), self.door.opened(model))
        allowed: dict[Cell, set[Any]] = {}
        for rule in board.in_force:
            for cell, options in rule.allowed(model, board).items():
                allowed[cell] = allowed[cell].intersection(options) if cell in allowed else set(options)
        made = self._goal.make(model, board, allowed)
        for rule in board.in_force:
            rule.constrain(model, board, made)
        return board, made

    @cached_property
    def separate_rules(self) -> RuleList[Any, Any]:
        """The rules that add their own constraints to a model: all but the goal and the `Clause`s."""
        return tuple(rule for rule in self.all_rules[1:] if not isinstance(rule, Clause))

    def all_faults(self, solution: Grid) -> Iterator[str]:
        """The rules that a grid of the genre's tokens breaks. One that misses the goal is checked no further."""
        return self.faults_by(self.door, solution)

    def faults_by(self, door: Door, solution: Grid) -> Iterator[str]:
        goal, others = self._goal, self.all_rules[1:]
        board = self._setting(others, door)
        if missed := list(self.answer.faults(self, solution)) or list(goal.faults(board, self.answer.value(solution))):
            return iter(missed)
        value = self.answer.value(solution)
        return (fault for rule in others for fault in rule.faults(board, value))

    @property
    def _goal(self) -> Goal[Any, Any]:
        goal = self.all_rules[0]
        assert isinstance(goal, Goal), f"the first rule of {self.genre} must be its goal"
        return goal

    def _setting(self, rules: Iterable[Rule[Any, Any]], door: Door) -> Setting:
        return Setting(rows=self.frame.rows, cols=self.frame.cols, door=door, goal=self._goal, in_force=tuple(rules))

    @property
    def frame(self) -> Board:
        """The grid; a figure that is no grid has no cells."""
        return Board(rows=0, cols=0)

    @property
    def solution_size(self) -> tuple[int, int]:
        return self.frame.rows + 2 * self.answer.ring, self.frame.cols + 2 * self.answer.ring

    @property
    def constraint_names(self) -> tuple[str, ...]:
        return tuple(constraint.name for constraint in self.constraints)

    def layers(self) -> list[tuple[Layer[Any], Any]]:
        """Each layer with what this puzzle holds on it, including the constraints' layers."""
        return [held for part in (self, *self.constraints) for held in part.own_layers()]

    @cached_property
    def looks(self) -> Mapping[Cell, Look]:
        """What is printed in each cell that is not empty, all layers together."""
        return {at: look._replace(text=self.printed(look.text)) for at, look in merged_looks(self.layers()).items()}

    @cached_property
    def clued(self) -> Collection[Cell]:
        """The cells that have a clue of the genre itself, ignoring the modifiers' layers."""
        own = ((kind, getattr(self, name)) for name, kind in self.declared().items() if name not in self.added_layers)
        return merged_looks(own) if self.added_layers else self.looks

    @cached_property
    def blocked_cells(self) -> frozenset[Cell]:
        """The cells with a `#` in the field `cells`."""
        marked = ((kind, cells) for kind, cells in self.layers() if isinstance(kind, CellsWith))
        return frozenset(at for kind, cells in marked if (kind.field, kind.token) == ("cells", "#") for at in cells)

    def printed(self, token: str) -> str:
        """How the page writes a token of the solution."""
        return token

    def code_cells(self, solution: Grid) -> Grid:
        """The solution as the answer rules see it: a state, or the text to enter, for each cell."""
        if isinstance(self.answer, Division):
            areas = {cell: str(len(region)) for region in self.answer.value(solution) for cell in region}
            return self.frame.grid_of(lambda cell: areas.get(cell, ""))
        states = self.answer.states
        return tuple(tuple(states.get(token, self.printed(token)) for token in row) for row in solution)


class GridPuzzle(Puzzle, Board):
    is_square: ClassVar[bool] = False
    largest_side: ClassVar[int] = limits.MAX_SIDE

    def __post_init__(self) -> None:
        check_range("rows", self.rows, 1, self.largest_side if self.is_square else limits.MAX_SIDE)
        check_range("cols", self.cols, 1, self.largest_side)
        if self.is_square and self.rows != self.cols:
            raise PuzzleError(f"rows, cols: a {self.names[0]} is square, not {self.rows} by {self.cols}")
        super().__post_init__()

    @property
    def frame(self) -> Board:
        return self

    def check_inner(self, corners: Iterable[Cell]) -> None:
        """Raises PuzzleError if any of these corners lies on the grid's outline."""
        for corner in corners:
            if not (0 < corner.row < self.rows and 0 < corner.col < self.cols):
                raise PuzzleError(f"corners, {where(corner)}: can't lie on the grid's outline")

    def check_apart(self, cells: Mapping[Cell, object], regions: tuple[frozenset[Cell], ...]) -> None:
        """Raises PuzzleError if a region has two clues."""
        for region in regions:
            if len(clued := sorted(region.intersection(cells))) > 1:
                raise PuzzleError(f"cells, {where(clued[1])}: is a second clue in its region")


class LatinPuzzle(GridPuzzle):
    """Every cell chooses among about as many entries as a row has cells."""

    is_square = True
    largest_side = limits.MAX_LATIN_SIDE
