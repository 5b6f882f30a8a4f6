from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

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
from puzzlelens.solve.vocabulary.sight import stretches


@dataclass(frozen=True, kw_only=True)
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

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        letters, bank = model.kept(self.letters), Counter(self.words)
        slots = [(run, model.choice(word for word in bank if len(word) == len(run))) for run in self._slots()]
        squares: dict[Cell, dict[str, Lit]] = {}
        for run, choice in slots:
            for index, cell in enumerate(run):
                writing = defaultdict(list)
                for word, lit in choice.items():
                    writing[word[index]].append(lit)
                if cell not in squares:
                    squares[cell] = model.choice([letters[cell]] if cell in letters else writing)
                for letter in sorted({*writing, *squares[cell]}):
                    model.exactly_one([~squares[cell].get(letter, FALSE), *writing[letter]])
        for word, times in bank.items():
            if model.keeps(f"the word {word}"):
                model.count([choice[word] for _, choice in slots if word in choice], times)
        if len(slots) != len(self.words):
            model.require()
        return squares

    def faults(self, written: Mapping[Cell, str]) -> Iterator[str]:
        if any(written.get(cell) != letter for cell, letter in self.letters.items()) or self.blocked & written.keys():
            yield "a given or barred cell is changed"
        if sorted("".join(written.get(cell, ".") for cell in run) for run in self._slots()) != sorted(self.words):
            yield "the words are not those listed"
