from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import (
    Cell,
    where,
)
from puzzlelens.solve.layers import (
    BLOCKED,
    InCells,
    Text,
    Words,
    Writing,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, LetterChoices, Lettered
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting
from puzzlelens.solve.vocabulary.sight import stretches


class FillSlots(Goal[LetterChoices, Lettered]):
    """Enter each of the given words exactly once in the white cells, across or down, to complete the crossword."""

    slots: Sequence[list[Cell]]
    words: Sequence[str]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        bank = Counter(self.words)
        slots = [(run, model.choice(word for word in bank if len(word) == len(run))) for run in self.slots]
        squares: dict[Cell, dict[str, Lit]] = {}
        for run, choice in slots:
            for index, cell in enumerate(run):
                writing = defaultdict(list)
                for word, lit in choice.items():
                    writing[word[index]].append(lit)
                if cell not in squares:
                    squares[cell] = model.choice(sorted(allowed.get(cell, writing)))
                for letter in sorted({*writing, *squares[cell]}):
                    model.exactly_one([~squares[cell].get(letter, FALSE), *writing[letter]])
        for word, times in bank.items():
            if model.keeps(f"the word {word}"):
                model.count([choice[word] for _, choice in slots if word in choice], times)
        if len(slots) != len(self.words):
            model.require()
        return squares

    def faults(self, board: Setting, written: Lettered) -> Iterator[str]:
        if set(written).difference(*self.slots):
            yield "a black cell has a letter"
        if sorted("".join(written.get(cell, ".") for cell in run) for run in self.slots) != sorted(self.words):
            yield "the words are not those listed"


class CrissCross(GridPuzzle):
    """Enter the given words in the white cells, one character in each, to complete the crossword pattern. Each word is
    used exactly once, and reads from left to right or from top to bottom."""

    genre = "criss-cross"
    names = ("Criss-Cross", "Kriss Kross", "Fill-In", "Fill-In Crossword", "Fit-In Crossword", "Word Fit", "Word Fill")
    answer = Writing(words={".": "blank"})

    blocked: frozenset[Cell] = layer(BLOCKED)
    letters: Mapping[Cell, str] = layer(InCells(Text(any_script=True)))
    words: tuple[str, ...] = layer(Words())

    def _slots(self) -> list[list[Cell]]:
        return [run for run in stretches(self.lines(), set(self.board()) - self.blocked) if len(run) > 1]

    def validate(self) -> None:
        if alone := set(self.board()).difference(self.blocked, *self._slots()):
            raise PuzzleError(f"cells, {where(min(alone))}: no word can pass through this cell")

    def rules(self) -> EntryRules[str]:
        return (FillSlots(self._slots(), self.words), GivenCells("letters", self.letters))
