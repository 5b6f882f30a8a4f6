from collections.abc import Iterator, Mapping
from string import ascii_uppercase

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import ALL_SIDES, Cell, Line
from puzzlelens.solve.layers import CellsWith, InCells, Letters, Outside, Sign, Text, Writing, layer
from puzzlelens.solve.layers.parameters import DIAGONALS
from puzzlelens.solve.puzzles.puzzle import LatinPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, Houses, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.rule import Rule, Setting


class FirstLetters(Rule[LetterChoices, Lettered]):
    """A letter outside the grid is the first letter that is seen in its row or column from there."""

    clues: Mapping[Line, str]
    letters_a_line: int

    def constrain(self, model: Model, board: Setting, squares: LetterChoices) -> None:
        is_latin = any(rule.houses == board.lines() for rule in board.every(Houses))
        depth = board.rows - self.letters_a_line + 1 if is_latin else board.rows
        for line, letter in model.kept(self.clues).items():
            earlier: list[Lit] = []
            for cell in board.along(line)[:depth]:
                model.require(*earlier, squares[cell].get(letter, FALSE), squares[cell].get(".", FALSE))
                earlier.append(squares[cell].get(letter, FALSE))
            model.require(*earlier)

    def faults(self, board: Setting, written: Lettered) -> Iterator[str]:
        for line, letter in self.clues.items():
            if next((written[cell] for cell in board.along(line) if cell in written), None) != letter:
                yield "a clue is not the first letter"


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

    def rules(self) -> EntryRules[str]:
        letters = tuple(self.alphabet)
        return (
            Write("place letters from the given range in some cells", letters, "."),
            GivenCells("letters and crosses", {**self.givens, **dict.fromkeys(self.empty, ".")}, ".", "cross"),
            Houses("row and column", self.lines(), letters),
            *[Houses("long diagonal", self.diagonals(), letters)] * self.diagonal,
            FirstLetters(self.clues, len(letters)),
        )
