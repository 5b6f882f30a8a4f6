from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region, where
from puzzlelens.solve.layers import Drawn, InCells, Number, Outside, Regions, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError

POLES = {"+": (Sign.PLUS,), "-": (Sign.MINUS,)}


@dataclass(frozen=True, kw_only=True)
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

    def _counts(self) -> list[tuple[str, Line, int]]:
        by_sign = {"+": self.pluses, "-": self.minuses}
        return [(sign, line, count) for sign, counts in by_sign.items() for line, count in counts.items()]

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        pole = {cell: {"+": FALSE, "-": FALSE, ".": TRUE} for cell in self.board()}
        for one, other in (sorted(region) for region in self.regions if len(region) == 2):
            pole[one] = plate = model.choice("+-.")
            pole[other] = {"+": plate["-"], "-": plate["+"], ".": plate["."]}
        for one, other in self.edges():
            for sign in "+-":
                model.require(~pole[one][sign], ~pole[other][sign])
        for cell, given in model.kept(self.givens).items():
            model.require(pole[cell][given.replace("#", ".")])
        for sign, line, count in self._counts():
            if model.keeps(f"the count of {count} {sign} for {line.name}"):
                model.count((pole[cell][sign] for cell in self.along(line)), count)
        return pole

    def faults(self, poles: Mapping[Cell, str]) -> Iterator[str]:
        pole = {cell: poles.get(cell, ".") for cell in self.board()}
        if any(sorted(pole[cell] for cell in plate) not in (["+", "-"], ["."] * len(plate)) for plate in self.regions):
            yield "a plate is neither blank nor a magnet"
        if any(pole[one] == pole[other] != "." for one, other in self.edges()):
            yield "like poles touch"
        if any(pole[cell] != given.replace("#", ".") for cell, given in self.givens.items()):
            yield "a given cell is changed"
        if any(sum(pole[cell] == sign for cell in self.along(line)) != count for sign, line, count in self._counts()):
            yield "a line has the wrong number of poles"
