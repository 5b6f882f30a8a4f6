"""What a solved copy shows of each result: marks in the grid, and a few lines of text."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.draw.marks import Disc, Paint, Primitive, polygon
from puzzlelens.draw.parts import square
from puzzlelens.draw.style import DEFAULT
from puzzlelens.results import Placement, Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

CORRECTED = "#c96a00"
DOUBTFUL = "#d0202e"
LINE_LENGTH = 44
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
        """Only a proved one: one of several would pass for the answer."""
        if self.result.status != "solved" or not self.result.solution or self.puzzle is None:
            return None
        return tuple(tuple(row.split()) for row in self.result.solution)

    @property
    def placement(self) -> Placement | None:
        """None also where it does not fit the puzzle, which a person may have edited since."""
        placement = self.result.placement
        if placement is None or len(placement.mesh) < 2 or len(placement.mesh[0]) < 2:
            return None
        if isinstance(self.puzzle, GridPuzzle):
            fits = (len(placement.mesh), len(placement.mesh[0])) == (self.puzzle.rows + 1, self.puzzle.cols + 1)
        else:
            fits = self.solution is None or len(placement.slots) == len(self.solution[0])
        return placement if fits else None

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

    def lines(self) -> list[LabelLine]:
        result = self.result
        lines = []
        if result.status in _FAILURES:
            lines.append(LabelLine(_FAILURES[result.status], DOUBTFUL, bold=True))
        elif result.answer:
            lines.append(LabelLine(result.answer, DEFAULT.pen, bold=True))
        elif result.usual_code:
            lines.append(LabelLine(f"Usual code: {result.usual_code}", DEFAULT.pen))
        elif result.solution is None and result.message:  # The verdict on a player's work.
            lines.append(LabelLine(result.message, DOUBTFUL if result.mistakes else DEFAULT.pen, bold=True))
        if result.hint:
            lines.append(LabelLine(f"Hint: {result.hint.message}", DEFAULT.pen))
        remarks = [
            LabelLine(f"Differs from the {check.against}", DOUBTFUL) for check in result.checks if not check.agrees
        ]
        remarks += [
            LabelLine(f"{fix.where}: read {fix.read}, used {fix.used}", CORRECTED) for fix in result.corrections
        ]
        remarks += [LabelLine(f"{doubt.where}: {' or '.join(doubt.readings)}?", DOUBTFUL) for doubt in result.doubts]
        lines += remarks[:MAX_REMARKS]
        if len(remarks) > MAX_REMARKS:
            lines.append(LabelLine(f"and {len(remarks) - MAX_REMARKS} more", DOUBTFUL))
        if result.penpa_url:
            lines.append(LabelLine("Play it in Penpa+", DEFAULT.pen, link=result.penpa_url))
        return [line._replace(text=part) for line in lines for part in textwrap.wrap(line.text, LINE_LENGTH)]


def findings(results: Sequence[Result]) -> Iterator[Finding]:
    """Those results that have something to show."""
    for result in results:
        try:
            puzzle = parse_puzzle(result.puzzle) if result.puzzle else None
        except PuzzleError:
            puzzle = None
        finding = Finding(result, puzzle)
        if (result.status != "unsupported" or result.penpa_url) and (puzzle or finding.placement):
            yield finding
