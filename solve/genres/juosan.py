from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.genres.walls import WALLS
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import Drawn, InCells, Number, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.rule import Rule, Setting

LEVEL = Holding("horizontal lines", "-")


class NoThreeParallel(Rule[LetterChoices, Lettered]):
    """No three successive cells of a row have vertical lines, and no three of a column have horizontal ones."""

    def constrain(self, model: Model, board: Setting, strokes: LetterChoices) -> None:
        for lines, along in ((board.row_lines(), "-"), (board.column_lines(), "|")):
            for line in lines:
                for start in range(len(line) - 2):
                    model.require(*(strokes[cell][along] for cell in line[start : start + 3]))

    def faults(self, board: Setting, strokes: Lettered) -> Iterator[str]:
        for lines, barred in ((board.row_lines(), "|||"), (board.column_lines(), "---")):
            if any(barred in "".join(strokes[cell] for cell in line) for line in lines):
                yield "three parallel lines lie side by side"


class MajorityCounts(Rule[LetterChoices, Lettered]):
    """A number counts the horizontal or the vertical lines of its outlined region, whichever are more, or either if
    they are equally many."""

    regions: Sequence[Region]
    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, strokes: LetterChoices) -> None:
        is_level = LEVEL.flags(board, strokes)
        for clue, count in board.numbers(model, self.clues):
            cells = sorted(self._region_at(clue))
            ways = (level for level in range(len(cells) + 1) if max(level, len(cells) - level) == count)
            for level, lit in model.choice(ways).items():
                model.count((is_level[cell] for cell in cells), level, when=lit)

    def faults(self, board: Setting, strokes: Lettered) -> Iterator[str]:
        def majority(clue: Cell) -> int:
            return max(Counter(strokes[cell] for cell in self._region_at(clue)).values())

        if not board.door.all_met(self.clues, majority):
            yield "a region has the wrong count"

    def _region_at(self, cell: Cell) -> Region:
        return next(region for region in self.regions if cell in region)


class Juosan(GridPuzzle):
    """Place a horizontal or a vertical line in every cell. No three successive cells of a row have vertical lines, and
    no three of a column have horizontal ones. A number counts the horizontal or the vertical lines of its outlined
    region, whichever are more, or either if they are equally many."""

    genre = "juosan"
    names = ("Juosan",)
    puzzlink = (Site("juosan", question_mark="?"),)
    needs_heading = True
    answer = Drawn(signs=WALLS, words={"-": "horizontal", "|": "vertical"})

    regions: tuple[Region, ...] = layer(Regions())
    clues: Mapping[Cell, int] = layer(InCells(Number(in_corner=True)))

    def validate(self) -> None:
        self.check_apart(self.clues, self.regions)

    def rules(self) -> EntryRules[str]:
        return (
            Write("place a horizontal or a vertical line in every cell", ("|", "-")),
            NoThreeParallel(),
            MajorityCounts(self.regions, self.clues),
        )
