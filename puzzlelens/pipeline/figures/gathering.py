"""Gathers the evidence on one figure that has been read as one genre."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzlelens.pipeline.figures.answer_code import CodeWords, code_of, marked
from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.judging.evidence import Evidence, Reading
from puzzlelens.pipeline.judging.verdict import Verdict, judge
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.task import PagePart
from puzzlelens.solve.answers.choice import Marked
from puzzlelens.solve.grid.geometry import Line, Side
from puzzlelens.solve.play.work import cells_to_write
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.vision.answers.played import work_on
from puzzlelens.vision.ledger.player import with_additions
from puzzlelens.vision.marks.additions import annotated
from puzzlelens.vision.marks.blind_spots import covered_cells, open_sides
from puzzlelens.vision.marks.blur import is_too_blurred
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.observing import observe
from puzzlelens.vision.observation import Detail
from puzzlelens.vision.odds import LIKELY


@dataclass(frozen=True)
class Case:
    """A figure and the evidence on it, which will become one entry of the results."""

    exhibit: Exhibit | None
    """None for a section in which no puzzle was found."""
    evidence: Evidence

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self.evidence)


def gathered(
    known: Evidence, exhibit: Exhibit, part: PagePart, words: CodeWords, options: Options, example: Marked | None
) -> Evidence:
    """Adds the answer code and the player's work to `known`. `example` is the section's, if it has been solved."""
    reading, figure, is_example = known.reading, exhibit.figure, exhibit.role == "example"
    evidence = replace(known, is_example=is_example, is_picture=part.is_picture)
    if part.is_picture and isinstance(figure, GridFigure) and (reading.ledger.unexplained or not reading.solution):
        evidence = replace(evidence, is_blurred=is_too_blurred(figure))
    if reading.puzzle is None or (reading.proof is None and not reading.choices.holes and not part.is_picture):
        return evidence
    subject = marked(reading.puzzle, reading.solution, figure, part, words)
    model = (subject if is_example else example) if reading.solution else None
    evidence = replace(evidence, code=code_of(subject, words, model, options))
    if not (reading.solution and isinstance(figure, GridFigure)):
        return evidence
    if part.is_picture:
        shaded = frozenset(cell for cell in figure.cells if figure.board.pen_mark(cell)["shaded"] > LIKELY)
        evidence = replace(evidence, shaded_by_pen=shaded, covered=covered_cells(figure))
    if shown := annotated(figure):
        observed = observe(shown, Detail.STROKES)
        ledger = with_additions(reading.ledger, observed, observe(figure))
        return replace(evidence, work=work_on(reading.puzzle, reading.solution, observed, ledger))
    if part.is_picture:
        work = work_on(reading.puzzle, reading.solution, observe(figure, Detail.STROKES), reading.ledger)
        return replace(evidence, work=work)
    return evidence


def cut_sides(figure: Figure, kind: type[Puzzle] | None) -> tuple[Side, ...]:
    """The sides at which a grid of this genre may go on beyond the picture."""
    if not isinstance(figure, GridFigure) or (kind and kind.answer.ring):  # The lines of a ring run on anyway.
        return ()
    sides = open_sides(figure)
    # With a line more on one axis alone, a square grid would be square no longer.
    is_square = kind and issubclass(kind, GridPuzzle) and kind.is_square and figure.rows == figure.cols
    return () if is_square and len({Line(side, 0).is_column for side in sides}) < 2 else sides


def is_filled_in(reading: Reading) -> bool:
    """Whether the grid is printed with its whole solution, so that nothing is left to write."""
    return bool(reading.puzzle and reading.solution and not cells_to_write(reading.puzzle, reading.solution))
