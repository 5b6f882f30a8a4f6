from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import (
    Cell,
    Edge,
    Region,
)
from puzzlelens.solve.layers import (
    BLOCKED,
    Flag,
    InCells,
    Text,
    Words,
    Writing,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import NotBlank
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.patterns import Connected
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.vocabulary.sight import in_sight, stretches


class NoFurtherInstances(Rule[LetterChoices, Lettered]):
    """Every instance of a given letter is shown."""

    letters: Mapping[Cell, str]
    words: Sequence[str]

    def allowed(self, model: Model, board: Setting) -> Allowed:
        others = set("".join(self.words)).difference(self.letters.values())
        return {cell: {".", self.letters.get(cell, "."), *others} for cell in board.board()}

    def constrain(self, model: Model, board: Setting, squares: LetterChoices) -> None:
        given = sorted(set(self.letters.values()))
        for cell, square in squares.items():
            for letter in given:
                model.require(TRUE if self.letters.get(cell) == letter else ~square.get(letter, FALSE))

    def faults(self, board: Setting, written: Lettered) -> Iterator[str]:
        given = set(self.letters.values())
        if any(letter in given and self.letters.get(cell) != letter for cell, letter in written.items()):
            yield "a given letter stands elsewhere too"


class ListedWords(Rule[LetterChoices, Lettered]):
    """Each listed word stands in the grid once, across or down, and no other word does, not even of two letters."""

    words: Sequence[str]

    def constrain(self, model: Model, board: Setting, squares: LetterChoices) -> None:
        blank = {cell: squares[cell].get(".", FALSE) if cell in squares else TRUE for cell in board.board()}
        writing: dict[tuple[Cell, str], list[Lit]] = defaultdict(list)
        joining: dict[Edge, list[Lit]] = defaultdict(list)
        for word, times in Counter(self.words).items():
            places = []
            for cells, ends in _slots(model, board, len(word)):
                letters, blanks = list(zip(cells, word, strict=True)), [blank[end] for end in ends]
                if all(letter in squares.get(cell, ()) for cell, letter in letters) and FALSE not in blanks:
                    places.append(place := model.flag())
                    model.require_all([squares[cell][letter] for cell, letter in letters] + blanks, when=place)
                    for written in letters:
                        writing[written].append(place)
                    for edge in pairwise(cells):
                        joining[edge].append(place)
            if not model.keeps(f"the word {word}"):
                model.count(places, 0, times)
            elif times == 1:
                model.exactly_one(places)
            else:
                model.count(places, times)
        for cell, square in squares.items():
            for letter in sorted(square.keys() - {"."}):
                model.require(~square[letter], *writing[cell, letter])
        for one, other in board.edges():
            model.require(blank[one], blank[other], *joining[one, other])

    def faults(self, board: Setting, written: Lettered) -> Iterator[str]:
        runs = stretches(board.lines(), written)
        if sorted("".join(written[cell] for cell in run) for run in runs if len(run) > 1) != sorted(self.words):
            yield "the words are not those listed"


def _slots(model: Model, board: Board, length: int) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """Each run of so many cells, with the cells just before and after it."""
    for line in board.lines():
        model.check_time()
        for start in range(len(line) - length + 1):
            end = start + length
            yield line[start:end], line[max(start - 1, 0) : start] + line[end : end + 1]


class Scrabble(GridPuzzle):
    """Place all the listed words in the grid, across or down, so that they form one connected crossword in which no
    other word appears, not even of two letters. Some letters are given."""

    genre = "scrabble"
    names: ClassVar[tuple[str, ...]] = ("Scrabble",)
    answer = Writing(words={".": "blank"})
    default_rule = AnswerRule("contents", symbols={"blank": ""}, empty="X")

    barred: frozenset[Cell] = layer(BLOCKED)
    letters: Mapping[Cell, str] = layer(InCells(Text(any_script=True)))
    words: tuple[str, ...] = layer(Words())
    all_given: bool = layer(Flag("all_given", "Every instance of a given letter is shown", True, when_unsaid=False))

    def rules(self) -> EntryRules[str]:
        return (
            Write("place letters in some white cells", sorted(set("".join(self.words))), ".", self.barred),
            GivenCells("letters", self.letters),
            *[NoFurtherInstances(self.letters, self.words)] * self.all_given,
            ListedWords(self.words),
            Connected(NotBlank("letters", ".")),
        )


class BulbLetters(Rule[LetterChoices, Lettered]):
    """Each O is a light bulb. Every empty cell is lit, and no O lights another. Letters and black cells stop light."""

    barred: Region

    def constrain(self, model: Model, board: Setting, squares: LetterChoices) -> None:
        beams = defaultdict(list)
        for line in stretches(board.lines(), squares):
            for cells in (line, line[::-1]):
                beam = FALSE
                for cell in cells:
                    bulb = squares[cell].get("O", FALSE)
                    model.require(~bulb, ~beam)
                    beams[cell].append(beam)
                    beam = model.either(bulb, model.both(beam, squares[cell].get(".", FALSE)))
        for cell, arriving in beams.items():
            model.require(~squares[cell].get(".", FALSE), *arriving)

    def faults(self, board: Setting, written: Lettered) -> Iterator[str]:
        bulbs = {cell for cell, letter in written.items() if letter == "O"}
        empty = set(board.board()) - written.keys() - self.barred
        lit = {cell for bulb in bulbs for cell in in_sight(board, bulb, empty | bulbs)}
        if bulbs & lit:
            yield "an O lights another"
        if empty - lit:
            yield "a cell is unlit"


class ScrabbleAkari(Scrabble):
    """A Scrabble in which each O is a light bulb too. Every empty cell is lit, and no O lights another. Letters and
    black cells stop the light."""

    genre = "scrabble-akari"
    names = ("Scrabble (Akari)",)

    def rules(self) -> EntryRules[str]:
        return (*super().rules(), BulbLetters(self.barred))
