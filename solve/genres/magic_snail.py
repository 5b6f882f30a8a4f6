from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from string import ascii_uppercase

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell, Edge, joined
from puzzlelens.solve.layers import (
    GIVEN_BORDERS,
    CellsWith,
    InCells,
    Letters,
    Sign,
    Text,
    Writing,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import (
    EntryRules,
    GivenCells,
    Houses,
    LetterChoices,
    Lettered,
    Write,
)
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.tracing import beside, followed

_DIGITS = "123456789"
_FEWEST = 3


class InTurnAlongPath(Rule[LetterChoices, Lettered]):
    """Along the path from its entrance, the symbols come in their given order, again and again."""

    path: Sequence[Cell]
    alphabet: str

    def constrain(self, model: Model, board: Setting, symbols: LetterChoices) -> None:
        due = {self.alphabet[0]: TRUE}
        for cell in self.path:
            later = model.choice(self.alphabet)
            for symbol, following in pairwise(self.alphabet + self.alphabet[0]):
                written = symbols[cell].get(symbol, FALSE)
                model.require_all([due.get(symbol, FALSE), later[following]], when=written)
                model.require(~due.get(symbol, FALSE), written, later[symbol])
                model.require(~later[symbol], due.get(symbol, FALSE), ~symbols[cell].get(".", FALSE))
            due = later

    def faults(self, board: Setting, symbols: Lettered) -> Iterator[str]:
        if not (self.alphabet * len(self.path)).startswith("".join(symbols.get(cell, "") for cell in self.path)):
            yield "the symbols are out of order"


class MagicSnail(LatinPuzzle):
    """Place the given symbols in some cells so that each row and column holds each of them exactly once. The heavy
    lines make one path through the grid. Along it, from the entrance on the outside, the symbols come in their given
    order, again and again. A cell with a cross or a dash stays empty."""

    genre = "magic-snail"
    names = ("Magic Snail", "Magic Labyrinth", "Magic Maze", "Magic Spiral")
    answer = Writing(words={".": "empty"})
    needs_heading = True

    walls: Mapping[Edge, str] = layer(GIVEN_BORDERS)
    givens: Mapping[Cell, str] = layer(InCells(Text(_DIGITS + ascii_uppercase.replace("I", ""), any_script=True)))
    empty: frozenset[Cell] = layer(CellsWith("#", (Sign.CROSS, Sign.MINUS, Sign.BLACK_CELL)))
    entrance: frozenset[Cell] = layer(CellsWith("O", (Sign.GREY_CELL, Sign.WHITE_CIRCLE), "entrance"))
    """It is needed only if both ends of the path lie at the grid's outline."""
    alphabet: str = layer(Letters())
    """If it is not stated, the digits from 1 to the highest that is printed, and to 3 at least."""

    def _path(self) -> list[Cell]:
        open_sides = set(self.edges()).difference(self.walls)
        ends = [cell for cell in self.board() if len(beside(open_sides, cell)) == 1]
        if len(open_sides) != len(self.board()) - 1 or len(ends) != 2 or len(joined(self.board(), open_sides)) > 1:
            raise PuzzleError("edges: the borders should leave one path through all the cells")
        starts = self.entrance or {cell for cell in ends if len(self.neighbours(cell)) < len(SIDES)}
        if len(starts) != 1 or not starts.issubset(ends):
            raise PuzzleError("entrance: should mark the end of the path at which it starts")
        return followed(open_sides, min(starts))

    def validate(self) -> None:
        self._path()
        printed = set(self.givens.values())
        if not self.alphabet:
            highest = max([_FEWEST, *(_DIGITS.find(symbol) + 1 for symbol in printed)])
            object.__setattr__(self, "alphabet", _DIGITS[:highest])
        if not len(set(self.alphabet)) == len(self.alphabet) <= self.rows:
            raise PuzzleError(f"alphabet: should be 1 to {self.rows} different symbols")
        if stray := printed - set(self.alphabet):
            raise PuzzleError(f"alphabet: lacks the {min(stray)} that a cell has")

    def rules(self) -> EntryRules[str]:
        symbols = tuple(self.alphabet)
        return (
            Write("place the given symbols in some cells", symbols, "."),
            GivenCells("symbols and crosses", {**self.givens, **dict.fromkeys(self.empty, ".")}, ".", "cross"),
            Houses("row and column", self.lines(), symbols),
            InTurnAlongPath(self._path(), self.alphabet),
        )
