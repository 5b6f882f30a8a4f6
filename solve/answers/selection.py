"""Which lines or cells a code is taken from: as words say it, and as it falls on one grid."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlelens.solve.answers.measures import Unmeasurable
from puzzlelens.solve.answers.rule import AT_CELLS, AnswerMarks, At, Axis, CellMark, Corner, Marker
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles.puzzle import Puzzle

Way = Literal["forwards", "backwards", "arrow", "unsaid"]
MIDDLE = 0


class Named(NamedTuple):
    """A line that the words name."""

    line: Axis | Corner
    number: int = 0
    """Its number from 1, or from -1 for the last, or MIDDLE."""


@dataclass(frozen=True, kw_only=True)
class Selection:
    at: At = "marked"
    axes: tuple[Axis, ...] = ()
    """The axes that the words speak of."""
    is_ordered: bool = False
    """Whether the words say which axis comes first."""
    named: tuple[Named, ...] = ()
    across: Way = "unsaid"
    down: Way = "unsaid"
    cell_mark: CellMark = "round"
    if_marked: bool = False
    """Whether this reading of the words applies only to a grid that has marked lines."""

    def way(self, axis: Axis) -> Way:
        return self.across if axis == "row" else self.down

    def cells(self, marks: AnswerMarks) -> tuple[Cell, ...]:
        cells = marks.round if self.cell_mark == "round" else marks.lettered
        if self.at in AT_CELLS and cells is None:
            raise Unmeasurable(
                "an answer dot is in doubt" if self.cell_mark == "round" else "a marked cell is in doubt"
            )
        return (cells or ()) if self.at in AT_CELLS else ()

    def lines(self, puzzle: Puzzle, marks: AnswerMarks, follows_arrows: bool) -> tuple[Marker, ...]:
        """The selected lines of this grid.

        Where the words give no direction, `follows_arrows` lets the markers give it.
        """
        if self.at != "marked":
            return ()
        if marks.are_stated and marks.lines:
            lines = tuple(self._turned(line, "arrow") if self._is_backwards(line) else line for line in marks.lines)
        elif self.named:
            lines = tuple(self._named(puzzle, *each) for each in self.named)
        else:
            lines = self._marked(marks, follows_arrows)
        if off := next((line for line in lines if not puzzle.has_line(line)), None):
            last = puzzle.solution_size[off.axis == "column"]
            raise Unmeasurable(f"there is no {off.axis} {off.number:g}; the last is {last}")
        return lines

    def _is_backwards(self, line: Marker) -> bool:
        return line.axis is not None and self.way(line.axis) == "backwards"

    def _turned(self, line: Marker, unsaid: Way) -> Marker:
        if line.axis is None:
            return line
        way = unsaid if self.way(line.axis) == "unsaid" else self.way(line.axis)
        return line if way == "arrow" else Marker.along(line.axis, line.number, way == "backwards")

    def _named(self, puzzle: Puzzle, line: Axis | Corner, number: int) -> Marker:
        if line != "row" and line != "column":
            return Marker(line)
        count = puzzle.solution_size[line == "column"]
        if number == MIDDLE and count % 2 == 0:
            raise Unmeasurable(f"there is no middle {line}")
        place = (count + 1) // 2 if number == MIDDLE else number if number > 0 else count + 1 + number
        return self._turned(Marker.along(line, place), "forwards")

    def _marked(self, marks: AnswerMarks, follows_arrows: bool) -> tuple[Marker, ...]:
        if marks.lines is None:
            raise Unmeasurable("a marker is in doubt; choose the lines with --rows and --cols")
        lines = list(marks.lines)
        if stray := next((line for line in lines if self.axes and line.axis not in self.axes), None):
            raise Unmeasurable(
                f"a {stray.axis or 'diagonal'} is marked, but the Answer paragraph speaks of {self.axes[0]}s"
            )
        if self.is_ordered and lines:
            if missing := set(self.axes) - {line.axis for line in lines}:
                raise Unmeasurable(f"the Answer paragraph speaks of a marked {missing.pop()}, and none was found")
            lines.sort(key=lambda line: line.axis != self.axes[0])
            if marks.is_ordered and tuple(lines) != marks.lines:
                raise Unmeasurable("the markers' labels and the Answer paragraph give different orders")
        # Arrows that point opposite ways do so for a reason.
        starts = {line.start for line in lines}
        are_opposed = {"left", "right"} <= starts or {"top", "bottom"} <= starts
        return tuple(
            self._turned(line, "arrow" if follows_arrows or are_opposed or marks.are_exact else "forwards")
            for line in lines
        )
