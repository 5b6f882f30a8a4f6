import operator
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.genres.kropki import DottedGrid
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import DOTS, Strip, Strips, layer
from puzzlelens.solve.puzzles.validation import check_range
from puzzlelens.solve.rules.arithmetic import AllMarksGiven, EdgeMarks
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenNumbers, Houses, Write
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.latin import relate
from puzzlelens.solve.vocabulary.pairs import RELATIONS, kept_edges, unmarked


class DotsOrPegs(Rule[DigitChoices, Digitised]):
    """A dot has its reason by Kropki's rules, or as a peg of the Mastermind grid above a code. Where there is no dot,
    neither gives a reason for one."""

    dots: Mapping[Edge, str]
    codes: Sequence[Strip]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        guesses = self._guesses(model)
        for (cell, other), dot in kept_edges(
            model, {edge: self.dots.get(edge, "missing") for edge in board.edges()}, "dot"
        ):
            codes = guesses[cell] if cell.col == other.col else []
            pegs = [(secret, guessed) for code, guessed in codes for secret in code.cells(code.row)]
            if dot == "missing":
                relate(model, numbers[cell], numbers[other], unmarked(tuple(DOTS)))
                for secret, guessed in pegs:
                    relate(model, numbers[cell], numbers[secret], operator.ne, when=guessed)
                continue
            reasons = [model.flag()]
            relate(model, numbers[cell], numbers[other], RELATIONS[dot], when=reasons[0])
            for secret, guessed in pegs:
                if (secret.col == cell.col) == (dot == "black"):
                    reasons.append(reason := model.flag())
                    model.require(~reason, guessed)
                    relate(model, numbers[cell], numbers[secret], operator.eq, when=reason)
            model.require(*reasons)

    def _guesses(self, model: Model) -> defaultdict[Cell, list[tuple[Strip, Lit]]]:
        """For each cell, the codes whose grids may reach up to it, and whether they do."""
        guesses = defaultdict(list)
        for code in self.codes:
            model.check_time()
            guessed = TRUE
            for row in reversed(range(code.row)):
                reach = code, guessed
                for cell in code.cells(row):
                    guesses[cell].append(reach)
                below, guessed = guessed, model.flag()
                model.require(~guessed, below)
        return guesses

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        explained = set()
        # A taller grid only adds reasons, so each is taken as tall as the missing dots allow.
        for code in self.codes:
            secret = [numbers[cell] for cell in code.cells(code.row)]
            for row in reversed(range(code.row)):
                pegs = {
                    (cell, Cell(row + 1, cell.col)): "black" if numbers[cell] == wanted else "white"
                    for cell, wanted in zip(code.cells(row), secret, strict=True)
                    if numbers[cell] in secret
                }
                if any(edge not in self.dots for edge in pegs):
                    if row == code.row - 1:
                        yield "a Mastermind dot is missing"
                    break
                explained |= {edge for edge, colour in pegs.items() if self.dots[edge] == colour}
        unexplained = {edge: dot for edge, dot in self.dots.items() if edge not in explained}
        yield from EdgeMarks(DOTS, unexplained).faults(board, numbers)
        yield from AllMarksGiven(tuple(DOTS), self.dots).faults(board, numbers)


class KropkiMastermind(DottedGrid):
    """A Kropki in which only the rows hold each digit once. A Mastermind grid of unknown height hides above each dotted
    rectangle, which is its code. There, a dot under a cell may instead say that its number is in the code: black in the
    same column, white in another. A dot needs one reason, and a missing dot forbids them all."""

    genre = "kropki-mastermind"
    names = ("Kropki (Mastermind)",)

    codes: tuple[Strip, ...] = layer(Strips("codes"))

    def validate(self) -> None:
        for index, code in enumerate(self.codes, 1):
            check_range(f"codes, entry {index}, row", code.row + 1, 2, self.rows)

    def rules(self) -> EntryRules[int]:
        return (
            Write("place a digit in each cell", self.digits),
            GivenNumbers(self.givens),
            Houses("row", self.row_lines(), self.digits),
            DotsOrPegs(self.dots, self.codes),
        )
