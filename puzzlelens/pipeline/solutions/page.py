"""Compares the figures on one page of solutions with every solved puzzle that they could belong to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from puzzlelens.draw.marks import around
from puzzlelens.ingest.page import Box
from puzzlelens.pipeline.figures.attempts import compared_with
from puzzlelens.pipeline.figures.exhibits import without_bands
from puzzlelens.pipeline.figures.grids import grid_figures, unruled_figures, with_lattices_by_net
from puzzlelens.pipeline.pages.excerpt import Excerpt
from puzzlelens.pipeline.pages.survey import Survey
from puzzlelens.pipeline.pages.task import PagePart
from puzzlelens.pipeline.solutions.clues import changed_givens, shows_clues
from puzzlelens.pipeline.solutions.matches import Match
from puzzlelens.pipeline.solutions.outlines import bare_outlines, lattice_over
from puzzlelens.pipeline.solutions.text import SolutionsText
from puzzlelens.results import Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Grid, split_grid
from puzzlelens.solve.layers import Outside
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.answers.outcomes import Comparison
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.nets import Floats

FEW_CELLS = 0.1  # A share of the grid. The solutions of two puzzles hardly ever differ in fewer.


def matches_on(survey: Survey, solved: Sequence[Result]) -> list[Match]:
    """Each pairing of a solved puzzle with something on the page that has its clues, its solution or its number."""
    if survey.picture is None:
        return []
    figures, puzzles = _Figures(survey), [parse_puzzle(result.puzzle or {}) for result in solved]
    fitting = [figures.fitting(puzzle) for puzzle in puzzles]
    boxes = [*(figure.box for each in fitting for figure in each), *(lattice.box for lattice in survey.lattices)]
    boxes += (around(outline.tolist()) for outline in figures.outlines)
    text, found = SolutionsText(survey.layout, survey.picture.words, boxes), list[Match]()
    for index, (result, puzzle) in enumerate(zip(solved, puzzles, strict=True)):
        solution = split_grid(result.solution or ())
        blank = Match(puzzle=index, page=survey.page, box=Box(0, 0, 0, 0), by_ocr=survey.is_picture)
        compared = [_compared(blank, figure, puzzle, solution) for figure in fitting[index]]
        # Where the lattice is a guess, only the solution itself can show that it is right.
        guesses = (_compared(blank, figure, puzzle, solution) for figure in figures.guessed(puzzle))
        for each in (*compared, *(guess for guess in guesses if guess.is_close)):
            match = replace(each, has_number=text.names(each.box, result))
            if match.is_close or match.shows_clues or match.has_number:
                found.append(replace(match, codes=text.codes_by(match.box, result.answer)))
        found += (replace(blank, box=box, has_number=True, codes=(code,)) for box, code in text.listed_codes(result))
    return found


def _compared(match: Match, figure: Figure, puzzle: Puzzle, solution: Grid) -> Match:
    comparison, has_clues = compared_with(figure, _rules_of(puzzle), puzzle, solution), False
    if isinstance(figure, GridFigure):
        has_clues = shows_clues(figure, puzzle)
        if comparison and (changed := changed_givens(figure, puzzle, solution)):
            differing = tuple(sorted({*comparison.differing, *changed}))
            contradicts = comparison.contradicts or comparison.confirms
            comparison = Comparison(differing, comparison.slips + len(changed), False, contradicts)
    few = max(1, FEW_CELLS * len(solution) * len(solution[0]))
    is_close = comparison is not None and (comparison.confirms or 0 < len(comparison.differing) <= few)
    return replace(match, box=figure.box, comparison=comparison, is_close=is_close, shows_clues=has_clues)


def _rules_of(puzzle: Puzzle) -> Rules:
    return Rules(type(puzzle), tuple(map(type, puzzle.constraints)))


class _Figures:
    """The figures of a whole page, whatever its headings. Each is observed once, however many puzzles have its size."""

    def __init__(self, survey: Survey) -> None:
        assert survey.picture
        self._part = PagePart(
            excerpt=Excerpt(survey.picture),
            lattices=survey.lattices,
            prose=survey.layout.prose,
            captions=survey.layout.captions,
            is_picture=survey.is_picture,
            is_upright=not survey.is_picture or bool(survey.layout.sections),
        )
        self._unruled: dict[type[Puzzle], list[GridFigure]] = {}
        self._guessed: dict[tuple[int, int], list[GridFigure]] = {}
        self._freeform: dict[type[Puzzle], list[Figure]] = {}

    def fitting(self, puzzle: Puzzle) -> Sequence[Figure]:
        """The figures of the puzzle's kind and size."""
        rules, size = _rules_of(puzzle), (puzzle.frame.rows, puzzle.frame.cols)
        if rules.freeform:
            if rules.kind not in self._freeform:
                self._freeform[rules.kind] = rules.freeform.find(self._part.page, self._part.holds)
            return [each for each in self._freeform[rules.kind] if len(each.slots) == puzzle.solution_size[1]]
        if rules.kind not in self._unruled:
            self._unruled[rules.kind] = unruled_figures(self._part, rules)
        grids = [cut for grid in self._grids for cut in _cuts(grid, rules, size)]
        return [grid for grid in (*self._unruled[rules.kind], *grids) if (grid.rows, grid.cols) == size]

    def guessed(self, puzzle: Puzzle) -> list[GridFigure]:
        """The drawings that have no lattice, each with one of the puzzle's size laid over it."""
        size, page = (puzzle.frame.rows, puzzle.frame.cols), self._part.page
        if size not in self._guessed:
            lattices = filter(None, (lattice_over(outline, *size) for outline in self.outlines if all(size)))
            grids = (GridFigure.cut_from(page.pixels, lattice, page.colour, page.sharp) for lattice in lattices)
            self._guessed[size] = [replace(grid, typeset=self._part.typeset) for grid in grids]
        return self._guessed[size]

    @cached_property
    def outlines(self) -> list[Floats]:
        return bare_outlines(self._part.page.pixels, [lattice.box for lattice in self._part.lattices])

    @cached_property
    def _grids(self) -> list[GridFigure]:
        """The page's grids, plus any that the net finds in other sizes, as a loop may double a lattice's lines."""
        part, by_net = self._part, with_lattices_by_net(self._part)
        known = [(lattice.box, lattice.scores.shape) for lattice in part.lattices]
        others = [
            lattice
            for lattice in (by_net.lattices if by_net else ())
            if not any(box.contains(*lattice.box.centre) and shape == lattice.scores.shape for box, shape in known)
        ]
        # One at a time, or a small grid would pass for a fragment of a large one.
        boxes = tuple(box for box, _ in known)
        parts = (replace(part, lattices=(lattice,), other_grids=boxes) for lattice in (*part.lattices, *others))
        return [grid for each in parts for grid in grid_figures(each)]


def _cuts(grid: GridFigure, rules: Rules, size: tuple[int, int]) -> Iterator[GridFigure]:
    """The grid or, if it is larger than the puzzle, what may be left of it without its ruled bands of clues."""
    down, across = grid.rows - size[0], grid.cols - size[1]
    if down == across == 0:
        yield grid
    elif (down, across) == (2, 2) and rules.kind.answer.ring:
        yield grid.trimmed(1, 1, 1, 1)
    elif min(down, across) >= 0 and any(isinstance(layer, Outside) for layer in rules.layers):
        yield from without_bands([grid], rules)
        if (down, across) == (2, 2):  # Its entries may hide where the bands end.
            yield grid.trimmed(1, 1, 1, 1)
