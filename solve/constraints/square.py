"""The Latin squares that constraints are added to."""

from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell, Line, Region, usual_boxes, where
from puzzlelens.solve.layers import Digits, Flag, InCells, Letters, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles.puzzle import Constraint, LatinPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length
from puzzlelens.solve.rules.entries import EntryRules, Houses, latin_square

_DEPTH_WITHOUT_BOXES = 3
"""In cells."""


class Square(LatinPuzzle):
    """Each row and column holds every digit once."""

    answer = Numbers()

    givens: Mapping[Cell, int] = layer(InCells(Number(lettered=True, up_to_size=True)))
    stated_digits: tuple[int, ...] = layer(Digits())

    @property
    def digits(self) -> tuple[int, ...]:
        return self.stated_digits or tuple(range(1, self.rows + 1))

    def check_entry(self, place: str, number: int, low: int) -> None:
        if not self.stated_digits:
            super().check_entry(place, number, low)
        elif number not in self.stated_digits:
            raise PuzzleError(f"{place}: should be one of the digits")

    def validate(self) -> None:
        check_length("digits", self.digits, self.rows, self.rows)

    def rules(self) -> EntryRules[int]:
        return latin_square(self, self.digits, self.givens)


class UnequalRegions(Constraint):
    """A rule for the regions that have more cells than a row, or fewer."""


class BoxedSquare(Square):
    """So does each box or region."""

    regions: tuple[Region, ...] = layer(Regions(connected=False, boxes=True))
    boxes: bool = layer(
        Flag(
            "boxes",
            "The grid has boxes or regions",
            True,
            when_unsaid=True,
            writes_default=False,
            denial="The grid has no boxes",
        )
    )
    alphabet: str = layer(Letters())
    """What the page prints for 1, 2 and so on, where that is not the number: 0123456789ABCDEF."""

    def validate(self) -> None:
        super().validate()
        if self.regions and not self.boxes:
            raise PuzzleError("regions: is given, but boxes is false")
        object.__setattr__(self, "regions", self.regions or (usual_boxes(self.rows) if self.boxes else ()))
        if self.boxes and not self.regions:
            raise PuzzleError(f"regions: is missing, and a {self.names[0]} of {self.rows} rows has no usual boxes")
        for region in () if any(isinstance(each, UnequalRegions) for each in self.constraints) else self.regions:
            if len(region) != self.rows:
                raise PuzzleError(f"regions, {where(min(region))}: has {len(region)} cells, but needs {self.rows}")
        if self.alphabet and (self.stated_digits or not len(set(self.alphabet)) == len(self.alphabet) == self.rows):
            raise PuzzleError(f"alphabet: should be {self.rows} different symbols, in place of digits")

    def printed(self, token: str) -> str:
        return {str(number): symbol for number, symbol in enumerate(self.alphabet, 1)}.get(token, token)

    @property
    def is_irregular(self) -> bool:
        """Whether any region is no rectangle."""
        return any(len({r for r, _ in cells}) * len({c for _, c in cells}) != len(cells) for cells in self.regions)

    def first_box(self, line: Line) -> list[Cell]:
        """The cells of a line that lie in the box nearest to its side."""
        cells = self.along(line)
        if self.is_irregular or not self.regions:
            return cells[:_DEPTH_WITHOUT_BOXES]
        return [cell for region in self.regions if cells[0] in region for cell in cells if cell in region]

    def rules(self) -> EntryRules[int]:
        whole = [sorted(region) for region in self.regions if len(region) == self.rows]
        return (*super().rules(), *[Houses("box or region", whole, self.digits)] * bool(whole))
