"""Ranks the genres by how well they explain a grid's marks. A genre is read only if it could rank near the best."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from puzzlelens.pipeline.figures.attempts import first_reading, with_marked_constraints
from puzzlelens.pipeline.figures.context import bare_context, with_banks
from puzzlelens.pipeline.figures.exhibits import Exhibit, without_bands
from puzzlelens.pipeline.pages.task import PagePart
from puzzlelens.solve.layers import Shapes, Words
from puzzlelens.solve.modifiers.modifier import mixed
from puzzlelens.solve.modifiers.overlapping import Overlapping
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.ledger.fit import least_misfit, misfit, printed_digits
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.observing import observe
from puzzlelens.vision.marks.view import GIANT_CELLS
from puzzlelens.vision.observation import Detail

WORST_FIT = 6.0  # A genre with this `misfit` or more is no candidate.
FEW_CLUES = 3
FEWEST_OVERLAPPING = 100  # Cells.


@dataclass(frozen=True, eq=False)
class Candidate:
    misfit: float
    rules: Rules
    exhibit: Exhibit


class _Trial:
    """One genre tried on one grid. `least_misfit` is a cheap lower bound, and `candidate` does the reading."""

    def __init__(self, rules: Rules, exhibit: Exhibit, part: PagePart) -> None:
        self._rules, self._exhibit, self._part = rules, exhibit, part
        grids = [figure for figure in (exhibit.figure, exhibit.copy) if isinstance(figure, GridFigure)]
        whole, self._cropped = grids[0], without_bands(grids, rules)
        # The outer rows of any grid of numbers would pass for bands of clues.
        self._is_cut_down = self._cropped[0] is not whole and not rules.kind.answer.ring
        inside = sum(self._cropped[0].box.contains(*place) for place in printed_digits(observe(whole)))
        is_hopeless = self._is_cut_down and inside > 2 * FEW_CLUES
        self.least_misfit = (
            least_misfit(rules, observe(whole)) if self._cropped[0] is whole else WORST_FIT * is_hopeless
        )

    @cached_property
    def candidate(self) -> Candidate:
        figure, *copy = self._cropped
        context = replace(bare_context(figure, self._part), is_lone_picture=False, is_guess=True)
        # To search for a bank is costly, and the usual one fits the grid's marks as well.
        if bank := next((x for x in self._rules.layers if isinstance(x, Shapes) and not x.usual), None):
            context = with_banks(context, bank, figure, None)
        rules = with_marked_constraints(self._rules, figure, context)
        reading = first_reading(rules, figure, context)
        fits = reading.puzzle and not (self._is_cut_down and len(reading.puzzle.looks) > FEW_CLUES)
        cost = (
            misfit(rules, reading.puzzle, observe(figure), reading.choices, reading.ledger)
            if reading.puzzle and fits
            else inf
        )
        return Candidate(cost, rules, replace(self._exhibit, figure=figure, copy=copy[0] if copy else None))


class Ranking:
    def __init__(self, exhibit: Exhibit, part: PagePart) -> None:
        kinds = [kind for kind in catalogue().values() if not kind.needs_heading]
        if isinstance(exhibit.figure, GridFigure) and len(exhibit.figure.cells) > FEWEST_OVERLAPPING:
            kinds += [mixed(kind, (Overlapping,)) for kind in kinds if Overlapping.suits(kind)]
        gridded = (rules for rules in map(Rules, kinds) if not rules.freeform)
        guessed = (rules for rules in gridded if not any(isinstance(layer, Words) for layer in rules.layers))
        if isinstance(exhibit.figure, GridFigure) and len(exhibit.figure.cells) > GIANT_CELLS:
            # To try them all would take minutes, and the giants that people print have lists of clues.
            guessed = (rules for rules in guessed if Detail.LISTS in rules.details)
        self._trials = [_Trial(rules, exhibit, part) for rules in guessed]

    def best(self, reach: float = WORST_FIT) -> list[Candidate]:
        """The best fit first, and then those that are less than `reach` behind it."""
        limit = WORST_FIT
        for trial in sorted(self._trials, key=lambda trial: trial.least_misfit):
            if trial.least_misfit < limit:
                limit = min(limit, trial.candidate.misfit + reach)
        found = (trial.candidate for trial in self._trials if trial.least_misfit < limit)
        return sorted((each for each in found if each.misfit < limit), key=lambda each: each.misfit)
