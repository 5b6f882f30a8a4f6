"""What a solved copy shows of each result: marks in the grid, and a few lines of text."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.draw.marks import Disc, Paint, Primitive, polygon
from puzzlelens.draw.parts import square
from puzzlelens.draw.style import DEFAULT
from puzzlelens.export.wording import about_correction, about_doubt
from puzzlelens.results import Placement, Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, Grid, split_grid
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

CORRECTED = "#c96a00"
DOUBTFUL = "#d0202e"
LINE_LENGTH, SHORT_LINE = 44, 26
MAX_REMARKS = 4

_FAILURES = {
    "multiple": "More than one solution",
    "contradiction": "No solution",
    "timeout": "Not solved in time",
    "unreadable": "Could not be read",
}


class LabelLine(NamedTuple):
    text: str
    colour: str
    bold: bool = False
    link: str = ""


@dataclass(frozen=True)
class Finding:
    result: Result
    puzzle: Puzzle | None

    @property
    def solution(self) -> Grid | None:
        """The solution, if it is proved unique. One of several would pass for the answer."""
        if self.result.status != "solved" or not self.result.solution or self.puzzle is None:
            return None
        return split_grid(self.result.solution)

    @property
    def placement(self) -> Placement | None:
        """Its place on the page. None if unknown, or if it no longer fits a puzzle that a person has edited."""
        placement = self.result.placement
        if placement is None or len(placement.mesh) < 2 or len(placement.mesh[0]) < 2:
            return None
        if isinstance(self.puzzle, GridPuzzle):
            fits = (len(placement.mesh), len(placement.mesh[0])) == (self.puzzle.rows + 1, self.puzzle.cols + 1)
        else:
            fits = self.solution is None or len(placement.slots) == len(self.solution[0])
        return placement if fits else None

    @property
    def is_shown(self) -> bool:
        """Whether there is anything to show. An unsupported puzzle has only its link, if any."""
        return self.result.status != "unsupported" or bool(self.result.penpa_url)

    def flags(self) -> Iterator[Primitive]:
        """A frame in each cell that was corrected, is doubtful, or holds a conflicting clue, and rings for a player."""
        result = self.result
        paints = {doubt.cell: Paint(DOUBTFUL, 0.07, dash=(0.16, 0.1)) for doubt in result.doubts}
        paints |= {clue.cell: Paint(DOUBTFUL, 0.07) for clue in result.conflict}
        paints |= {correction.cell: Paint(CORRECTED, 0.08) for correction in result.corrections}
        for cell, paint in paints.items():
            if cell is not None:
                yield polygon(square(Cell(cell[0] - 1, cell[1] - 1)).grown(-0.06).corners, paint)
        rings = dict.fromkeys(result.unclear, Paint(CORRECTED, 0.06, dash=(0.16, 0.1)))
        rings |= dict.fromkeys(result.mistakes, Paint(DOUBTFUL, 0.09))
        rings |= {result.hint.cell: Paint(DEFAULT.pen, 0.09)} if result.hint and result.hint.cell else {}
        shift = 0.5 + (self.puzzle.answer.ring if self.puzzle else 0)  # These are cells of the solution grid.
        for (row, col), paint in rings.items():
            yield Disc((col - shift, row - shift), 0.52, paint)

    def lines(self, length: int = LINE_LENGTH) -> list[LabelLine]:
        """The label's lines: the code, remarks and link. Remarks wrap at `length`, and a code only at LINE_LENGTH."""
        result, link = self.result, self.result.penpa_url
        lines = [LabelLine("Play it in Penpa+", DEFAULT.pen, link=link)] if link else []
        if result.status == "unsupported":
            return lines
        codes = []
        if result.status == "solved" and result.answer:
            codes.append(LabelLine(result.answer, DEFAULT.pen, bold=True))
        elif result.status == "solved" and result.usual_code:
            codes.append(LabelLine(f"Usual code: {result.usual_code}", DEFAULT.pen))
        return [*_wrapped(codes, LINE_LENGTH), *_wrapped(self._sentences(), length), *lines]

    def named_lines(self) -> list[LabelLine]:
        """The label's lines under the puzzle's number and title, for a label that stands apart from its figure."""
        result = self.result
        is_headed = bool(result.number or result.rules)  # If not, its title is only the genre's name.
        name = f"{result.number}. " * bool(result.number) + (result.title or "") * is_headed
        heading = [LabelLine(textwrap.shorten(name, LINE_LENGTH, placeholder="..."), DEFAULT.ink)]
        return [*heading * bool(name and result.status != "unsupported"), *self.lines()]

    def _sentences(self) -> Iterator[LabelLine]:
        result = self.result
        if result.status in _FAILURES:
            yield LabelLine(_FAILURES[result.status], DOUBTFUL, bold=True)
        elif result.solution is None and result.message:  # The verdict on a player's work.
            yield LabelLine(result.message, DOUBTFUL if result.mistakes else DEFAULT.pen, bold=True)
        if result.hint:
            yield LabelLine(f"Hint: {result.hint.message}", DEFAULT.pen)
        remarks = [
            LabelLine(f"{'May differ' if check.may_be_misread else 'Differs'} from the {check.against}", DOUBTFUL)
            for check in result.checks
            if not check.agrees
        ]
        remarks += [LabelLine(about_correction(fix, self.puzzle), CORRECTED) for fix in result.corrections]
        remarks += [LabelLine(about_doubt(doubt, self.puzzle), DOUBTFUL) for doubt in result.doubts]
        yield from remarks[:MAX_REMARKS]
        if len(remarks) > MAX_REMARKS:
            yield LabelLine(f"and {len(remarks) - MAX_REMARKS} more", DOUBTFUL)


def _wrapped(lines: Iterable[LabelLine], length: int) -> Iterator[LabelLine]:
    for line in lines:
        yield from (line._replace(text=part) for part in textwrap.wrap(line.text, length, break_on_hyphens=False))


def findings(results: Sequence[Result]) -> Iterator[Finding]:
    """A finding for each result that has a puzzle, or a place on a page."""
    for result in results:
        try:
            puzzle = parse_puzzle(result.puzzle) if result.puzzle else None
        except PuzzleError:
            puzzle = None
        finding = Finding(result, puzzle)
        if puzzle or finding.placement:
            yield finding
