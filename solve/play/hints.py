"""The next step for a player: a cell that follows from few clues and entries."""

import random
from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass

from puzzlelens.solve.engine.budget import Budget, OutOfTime
from puzzlelens.solve.engine.conflicts import TRIES_A_BUDGET, fewest
from puzzlelens.solve.engine.model import Model, NamedClue
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.play.work import place_in_words
from puzzlelens.solve.puzzles.puzzle import Puzzle

ORDERS = 12
"""How many orders of dropping the clues are tried. A cell that needs few outlasts the others in most."""


@dataclass(frozen=True)
class NextStep:
    cell: Cell
    reasons: tuple[NamedClue, ...]
    """Clues and entries that, with the rules and the bare board, leave the cell no other choice."""


def next_step(puzzle: Puzzle, solution: Grid, known: Set[Cell], open_cells: Set[Cell], work: float) -> NextStep:
    """Which of the `open_cells` follows most easily, given the puzzle's one solution and that the `known` are right.

    It is the easiest that was found with that much work. At worst, that is one that follows from all the clues.
    """
    budget = Budget(work=work)
    entries = {NamedClue(f"your entry at {place_in_words(puzzle, cell)}", cell): cell for cell in sorted(known)}
    clues = _clues(puzzle)
    search = _Search(puzzle, solution, clues, entries, budget, work / TRIES_A_BUDGET)
    facts = [*clues, *entries]
    steps: list[NextStep] = []
    for seed in range(ORDERS):
        steps.append(search.step(random.Random(seed).sample(facts, len(facts)), open_cells))
        if len(steps[-1].reasons) <= 1 or budget.work <= 0:
            break
    best = min(steps, key=lambda step: len(step.reasons))
    return NextStep(best.cell, tuple(sorted(best.reasons, key=facts.index)))


def _clues(puzzle: Puzzle) -> list[NamedClue]:
    model = Model(Budget())  # It has been built in time once, to be solved.
    puzzle.unknowns(model)
    return model.clues


@dataclass(frozen=True)
class _Search:
    puzzle: Puzzle
    solution: Grid
    clues: Collection[NamedClue]
    entries: Mapping[NamedClue, Cell]
    budget: Budget
    work_a_try: float

    def step(self, facts: Sequence[NamedClue], cells: Set[Cell]) -> NextStep:
        """Drops facts for as long as any of the cells still follows."""

        def suffice(kept: Set[NamedClue]) -> bool:
            nonlocal cells
            following = self._following(kept, cells)
            cells = following or cells
            return bool(following)

        reasons = fewest(facts, suffice, self.budget)
        return NextStep(min(cells), tuple(reasons))

    def _following(self, facts: Set[NamedClue], cells: Set[Cell]) -> set[Cell]:
        """Those of the cells that provably are as in the solution wherever these facts hold."""
        from puzzlelens.solve.engine.search import true_in_some_solution

        puzzle, answer = self.puzzle, self.puzzle.answer
        model = Model(self.budget.share(self.work_a_try), set(self.clues) - facts)
        try:
            unknowns = puzzle.unknowns(model)
            for cell in (cell for entry, cell in self.entries.items() if entry in facts):
                for lit in answer.stating(puzzle, unknowns, self.solution, cell):
                    model.require(lit)
            differs = model.flags(sorted(cells))
            for cell, flag in differs.items():
                model.require(~flag, *(~lit for lit in answer.stating(puzzle, unknowns, self.solution, cell)))
            # A model may lose a clue's lines with the clue. An entry on them then leaves no solution, proving nothing.
            is_possible = model.flag()
            free = true_in_some_solution(model, [is_possible, *differs.values()])
        except OutOfTime:
            return set()
        return {cell for cell, flag in differs.items() if flag not in free and is_possible in free}
