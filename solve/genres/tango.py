from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import (
    SUN_OR_MOON,
    Drawn,
    EdgeSign,
    InCells,
    OnEdges,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import Holding
from puzzlelens.solve.rules.counts import EachLineHas
from puzzlelens.solve.rules.entries import (
    EntryRules,
    GivenCells,
    LetterChoices,
    Lettered,
    Write,
)
from puzzlelens.solve.rules.patterns import NoLongRuns
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.links import mark_name

SUNS, MOONS = Holding("suns", "W"), Holding("moons", "B")


class SameOrDifferent(Rule[LetterChoices, Lettered]):
    """An = between two cells joins equal signs, and an × different ones."""

    marks: Mapping[Edge, str]

    def constrain(self, model: Model, board: Setting, signs: LetterChoices) -> None:
        is_sun = SUNS.flags(board, signs)
        for (one, other), mark in sorted(self.marks.items()):
            if model.keeps(mark_name((one, other), mark), one):
                model.exactly_one([is_sun[one], ~is_sun[other] if mark == "=" else is_sun[other]])

    def faults(self, board: Setting, signs: Lettered) -> Iterator[str]:
        if any("x="[signs[one] == signs[other]] != mark for (one, other), mark in self.marks.items()):
            yield "a mark between two cells is wrong"


class Tango(GridPuzzle):
    """Place a sun or a moon in each cell, so that each row and column has as many suns as moons, and never three of a
    kind next to each other. An = between two cells joins equal signs, and an × different ones."""

    genre = "tango"
    names = ("Tango", "Binairo Plus")
    answer = Drawn(signs=SUN_OR_MOON.signs, words={"W": "sun", "B": "moon"})
    is_square = True

    givens: Mapping[Cell, str] = layer(InCells(SUN_OR_MOON))
    marks: Mapping[Edge, str] = layer(OnEdges({"=": (EdgeSign.EQUALS,), "x": (EdgeSign.X,)}))

    def validate(self) -> None:
        if self.rows % 2:
            raise PuzzleError(f"rows, cols: should be even, not {self.rows}")

    def rules(self) -> EntryRules[str]:
        return (
            Write("place a sun or a moon in each cell", ("W", "B")),
            GivenCells("suns and moons", self.givens),
            NoLongRuns((SUNS, MOONS), 3),
            EachLineHas(SUNS, self.rows // 2),
            SameOrDifferent(self.marks),
        )
