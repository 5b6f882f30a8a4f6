"""What a player wrote on paper or in a puzzle file, as marks that the page can show. This runs in a worker."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlelens.errors import InputError
from puzzlelens.pipeline.options import Options
from puzzlelens.results import Placement, Result, counted_from_one
from puzzlelens.solve.grid.geometry import Cell, Grid, split_grid, tokens_of

if TYPE_CHECKING:
    from puzzlelens.solve.puzzles.puzzle import Puzzle

Cells = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Mark:
    """One thing that a player has written. Its fields are those of a `Fact`."""

    cells: Cells
    value: str | None = None
    """None where they have erased what was there."""
    ruled_out: bool = False

    @property
    def place(self) -> tuple[Cell, ...]:
        return tuple(sorted(Cell(row - 1, col - 1) for row, col in self.cells))


@dataclass(frozen=True)
class Paper:
    marks: tuple[Mark, ...] = ()
    ringed: Cells = ()
    """The cells with a wrong stroke, where the reader can't say which stroke. The page rings them."""
    unclear: Cells = ()


def paper_of(result: Result) -> Paper:
    """The player's marks in a result, which must still have its solution."""
    from puzzlelens.solve.files.puzzle_file import parse_puzzle
    from puzzlelens.solve.play.paper import typed_marks

    if result.puzzle and "entered" in result.puzzle:
        marks = typed_marks(parse_puzzle(result.puzzle), split_grid(result.solution or ()))
        return Paper(tuple(Mark(_numbered(place), value) for place, value in marks.items()))
    if not (result.puzzle and result.solution and result.entered):
        return Paper()
    entered = {cell: token for cell, token in tokens_of(split_grid(result.entered)).items() if token != "."}
    wrong, unclear = ([Cell(row - 1, col - 1) for row, col in cells] for cells in (result.mistakes, result.unclear))
    return _seen(parse_puzzle(result.puzzle), split_grid(result.solution), entered, wrong, unclear)


def paper_for(source: Path, played: Result, options: Options) -> Paper:
    """Reads the player's work from the file again after a clue is mended, since work is read against a solution. Old
    saved work has its own entries, which are used instead."""
    from puzzlelens.pipeline.typed import solve_fields

    solved = solve_fields(played.puzzle or {}, options)
    if solved.status != "solved":
        raise InputError(f"the writing can't be read, as {solved.message}")
    if played.entered:
        return paper_of(replace(played, solution=solved.solution))
    return _read_again(source, played, options)


def _read_again(source: Path, played: Result, options: Options) -> Paper:
    from puzzlelens.ingest.files.document import open_document
    from puzzlelens.language.claims import given_claim
    from puzzlelens.pipeline.figures.answer_code import code_words
    from puzzlelens.pipeline.figures.gathering import gathered
    from puzzlelens.pipeline.figures.grids import grid_figures
    from puzzlelens.pipeline.figures.placement import placement_of
    from puzzlelens.pipeline.figures.sections import claimed_cases
    from puzzlelens.pipeline.pages.pairing import Pairing
    from puzzlelens.pipeline.pages.survey import survey_page
    from puzzlelens.solve.engine.prove import prove
    from puzzlelens.solve.files.puzzle_file import parse_puzzle

    puzzle = parse_puzzle(played.puzzle or {})
    options = replace(options, genre=puzzle.genre, constraints=puzzle.constraint_names, modifiers=puzzle.modifiers)
    with open_document(source, options.password) as document:
        if not 1 <= (page := played.page or 1) <= document.page_count:
            raise InputError(f"there is no page {page}")
        tasks = Pairing(options).add(survey_page(document, page, options, "page", is_only_choice=True))
    for task in tasks:
        for case in claimed_cases(task, given_claim(puzzle.genre), grid_figures(task.part), options, None):
            if case.exhibit and _is_at(placement_of(case.exhibit.figure, task.part.page), played.placement, puzzle):
                reading = replace(case.evidence.reading, puzzle=puzzle, proof=prove(puzzle, options.timeout))
                known, words = replace(case.evidence, reading=reading), code_words(type(puzzle), task, options)
                work = gathered(known, case.exhibit, task.part, words, options, None).work
                if not (work and reading.solution):
                    return Paper()
                ring = puzzle.answer.ring
                moved = {cell: Cell(cell.row + ring, cell.col + ring) for cells in work for cell in cells}
                entered = {moved[cell]: token for cell, token in work.entered.items()}
                wrong, unclear = ([moved[cell] for cell in cells] for cells in (work.wrong, work.unclear))
                return _seen(puzzle, reading.solution, entered, wrong, unclear)
    raise InputError("the picture has no such grid")


def _is_at(found: Placement, wanted: Placement | None, puzzle: "Puzzle") -> bool:
    """Whether a figure has the puzzle's size, and its middle is near the wanted one's."""
    if wanted is None or (len(found.mesh) - 1, len(found.mesh[0]) - 1) != (puzzle.frame.rows, puzzle.frame.cols):
        return False
    middles = [[(x + y) / 2 for x, y in zip(m[0][0], m[-1][-1], strict=True)] for m in (found.mesh, wanted.mesh)]
    return math.dist(*middles) < math.dist(found.mesh[0][0], found.mesh[-1][-1]) / 3


def _seen(
    puzzle: "Puzzle", solution: Grid, entered: Mapping[Cell, str], wrong: Collection[Cell], unclear: Collection[Cell]
) -> Paper:
    from puzzlelens.solve.play.paper import seen_marks

    marks = seen_marks(puzzle, solution, entered)
    ringed = [cell for cell in wrong if (cell,) not in marks]
    listed = tuple(Mark(_numbered(place), value) for place, value in sorted(marks.items()))
    return Paper(listed, _numbered(ringed), _numbered(unclear))


def _numbered(cells: Collection[Cell]) -> Cells:
    return tuple(map(counted_from_one, sorted(cells)))
