from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import ascii_uppercase

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Line
from puzzlelens.solve.layers import CellsWith, InCells, Letters, Outside, Sign, Text, Writing, layer
from puzzlelens.solve.layers.parameters import DIAGONALS
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.vocabulary.latin import latin, with_blanks


@dataclass(frozen=True, kw_only=True)
class EasyAsABC(LatinPuzzle):
    """Place letters from the given range in some cells so that every row and column holds each letter exactly once;
    the other cells stay empty. A letter outside the grid is the first letter seen in its row or column from that
    direction."""

    genre = "easy-as-abc"
    names = (
        "Easy as ABC", "As Easy as ABC", "Easy as ABCD", "Easy as ABCDE", "Easy as", "ABC End View", "End View",
        "Buchstabensalat", "Letter Salad",
    )  # fmt: skip
    puzzlink = (Site("easyasabc", holds="alphabet clues givens"),)
    answer = Writing(words={".": "empty"})

    clues: Mapping[Line, str] = layer(Outside(Text(any_script=True), ALL_SIDES))
    givens: Mapping[Cell, str] = layer(InCells(Text(any_script=True)))
    empty: frozenset[Cell] = layer(CellsWith("#", (Sign.CROSS, Sign.MINUS, Sign.BLACK_CELL)))
    alphabet: str = layer(Letters())
    """If it is not stated, the letters from A to the last that is printed."""
    diagonal: bool = layer(DIAGONALS)

    def validate(self) -> None:
        printed = {*self.clues.values(), *self.givens.values()}
        if not self.alphabet:
            run = ascii_uppercase[: ascii_uppercase.find(max(printed, default="?")) + 1]
            object.__setattr__(self, "alphabet", run if 0 < len(run) <= self.rows else "".join(sorted(printed)))
        if not 0 < len(set(self.alphabet)) == len(self.alphabet) <= self.rows:
            raise PuzzleError(f"alphabet: should be 1 to {self.rows} different letters")
        if stray := printed - set(self.alphabet):
            raise PuzzleError(f"alphabet: lacks the {min(stray)} that a clue has")

    def _houses(self) -> list[list[Cell]]:
        return self.lines() + self.diagonals() * self.diagonal

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        tokens = "." + self.alphabet
        givens = model.kept(
            {**self.givens, **dict.fromkeys(self.empty, ".")}, lambda token: token.replace(".", "cross")
        )
        possible = {cell: [tokens.index(token)] for cell, token in givens.items()}
        numbers = latin(model, self._houses(), with_blanks(range(1, len(tokens)), self.rows), {}, possible)
        squares = {cell: {tokens[number]: lit for number, lit in choice.items()} for cell, choice in numbers.items()}
        for line, letter in model.kept_outside(self.clues).items():
            earlier: list[Lit] = []
            for cell in self.along(line)[: self.rows - len(self.alphabet) + 1]:
                model.require(*earlier, squares[cell].get(letter, FALSE), squares[cell].get(".", FALSE))
                earlier.append(squares[cell].get(letter, FALSE))
            model.require(*earlier)
        return squares

    def faults(self, written: Mapping[Cell, str]) -> Iterator[str]:
        if any(written.get(cell) != letter for cell, letter in self.givens.items()) or self.empty & written.keys():
            yield "a given cell is changed"
        if any(
            sorted(written[at] for at in house if at in written) != sorted(self.alphabet) for house in self._houses()
        ):
            yield "a letter is repeated or missing"
        for line, letter in self.clues.items():
            if next((written[cell] for cell in self.along(line) if cell in written), None) != letter:
                yield "a clue is not the first letter"
