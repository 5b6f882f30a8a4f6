from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region, where
from puzzlelens.solve.layers import Drawn, InCells, Number, Outside, Regions, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, LetterChoices, Lettered
from puzzlelens.solve.rules.patterns import NoneAdjacent
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting

POLES = {"+": (Sign.PLUS,), "-": (Sign.MINUS,)}


PLUSES, MINUSES = Holding("plus poles", "+"), Holding("minus poles", "-")


class FillPlates(Goal[LetterChoices, Lettered]):
    """Leave each plate of two cells blank, or make it a magnet with a plus and a minus pole."""

    plates: Sequence[Region]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        pole = {cell: {"+": FALSE, "-": FALSE, ".": TRUE} for cell in board.board()}
        for one, other in (sorted(plate) for plate in self.plates if len(plate) == 2):
            pole[one] = choice = model.choice("+-.")
            pole[other] = {"+": choice["-"], "-": choice["+"], ".": choice["."]}
        return pole

    def faults(self, board: Setting, poles: Lettered) -> Iterator[str]:
        if any(sorted(poles[cell] for cell in plate if cell in poles) not in (["+", "-"], []) for plate in self.plates):
            yield "a plate is neither blank nor a magnet"


class Magnets(GridPuzzle):
    """Each plate of two cells is blank, or a magnet with a positive and a negative pole. Like poles are never side by
    side. The numbers outside count the plus and the minus poles in their row or column."""

    genre = "magnets"
    names = ("Magnets",)
    puzzlink = (Site("magnets"),)
    answer = Drawn(signs=POLES, words={"+": "plus", "-": "minus", ".": "blank"})

    regions: tuple[Region, ...] = layer(Regions())
    """A region of one cell is a hole."""
    pluses: Mapping[Line, int] = layer(Outside(Number(0), field="plus", headed_by=Sign.PLUS))
    minuses: Mapping[Line, int] = layer(Outside(Number(0), field="minus", headed_by=Sign.MINUS))
    givens: Mapping[Cell, str] = layer(InCells(Symbols(POLES | {"#": (Sign.BLACK_CELL, Sign.GREY_CELL)})))

    def validate(self) -> None:
        for region in self.regions:
            if len(region) > 2:
                raise PuzzleError(f"regions, {where(min(region))}: a plate has two cells, not {len(region)}")

    def rules(self) -> EntryRules[str]:
        givens = {cell: given.replace("#", ".") for cell, given in self.givens.items()}
        return (
            FillPlates(self.regions),
            NoneAdjacent(PLUSES),
            NoneAdjacent(MINUSES),
            GivenCells("poles and blanks", givens, "."),
            LineCounts(PLUSES, self.pluses, " +"),
            LineCounts(MINUSES, self.minuses, " -"),
        )
