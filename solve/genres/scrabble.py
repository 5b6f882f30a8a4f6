from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import (
    Cell,
    Edge,
    is_connected,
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
from puzzlelens.solve.vocabulary.connected import connected
from puzzlelens.solve.vocabulary.sight import in_sight, stretches

LetterChoice = dict[str, Lit]
"""A cell's possible letters, and "." for none."""
_ALL_GIVEN = (
    r"^(?!.*(?:\b(?:not|no|never|without)\b|cannot|n't|necessar)).*(?:"
    r"\b(?:all|every|each)(?: of)?(?: the| its| their)? (?:[io1l]\w{6,8}ces?|instances?|copies|copy|appearances?)\b"
    r".*\b(?:given|shown|marked|placed|printed|supplied|provided|revealed|filled)\b"
    r"|\b(?:given|shown|printed|placed)\b.*\b(?:nowhere else|wherever (?:it|they) (?:occurs?|appears?)))"
)


@dataclass(frozen=True, kw_only=True)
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
    all_given: bool = layer(Flag("all_given", "Every instance of a given letter is shown", True, stated=_ALL_GIVEN))

    def constrain(self, model: Model) -> dict[Cell, LetterChoice]:
        letters = model.kept(self.letters)
        alphabet = sorted(set("".join(self.words)))
        exhausted = set(self.letters.values()) if self.all_given else set()

        def options(cell: Cell) -> list[str]:
            if cell in self.barred or cell in letters:
                return [letters.get(cell, ".")]
            return [".", *(mark for mark in alphabet if mark not in exhausted or mark == self.letters.get(cell))]

        squares = {cell: {".": FALSE} | model.choice(options(cell)) for cell in self.board()}
        writing: dict[tuple[Cell, str], list[Lit]] = defaultdict(list)
        joining: dict[Edge, list[Lit]] = defaultdict(list)
        for word, times in Counter(self.words).items():
            places = []
            for cells, ends in self._slots(model, len(word)):
                spelt = list(zip(cells, word, strict=True))
                if all(letter in squares[cell] for cell, letter in spelt) and letters.keys().isdisjoint(ends):
                    places.append(place := model.flag())
                    blanks = [squares[end]["."] for end in ends]
                    model.require_all([squares[cell][letter] for cell, letter in spelt] + blanks, when=place)
                    for written in spelt:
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
        for one, other in self.edges():
            model.require(squares[one]["."], squares[other]["."], *joining[one, other])
        connected(model, {cell: ~square["."] for cell, square in squares.items()})
        return squares

    def _slots(self, model: Model, length: int) -> Iterator[tuple[list[Cell], list[Cell]]]:
        """Each run of so many cells, with the cells just before and after it."""
        for line in self.lines():
            model.check_time()
            for start in range(len(line) - length + 1):
                end = start + length
                yield line[start:end], line[max(start - 1, 0) : start] + line[end : end + 1]

    def faults(self, written: Mapping[Cell, str]) -> Iterator[str]:
        runs = stretches(self.lines(), written)
        given = set(self.letters.values())
        if sorted("".join(written[cell] for cell in run) for run in runs if len(run) > 1) != sorted(self.words):
            yield "the words are not those listed"
        if not is_connected(written):
            yield "the letters are not connected"
        if any(written.get(cell) != letter for cell, letter in self.letters.items()) or self.barred & written.keys():
            yield "a given or barred cell is changed"
        if self.all_given and any(letter in given and cell not in self.letters for cell, letter in written.items()):
            yield "a given letter stands elsewhere too"


@dataclass(frozen=True, kw_only=True)
class ScrabbleAkari(Scrabble):
    """A Scrabble in which each O is a light bulb too. Every empty cell is lit, and no O lights another. Letters and
    black cells stop the light."""

    genre = "scrabble-akari"
    names = ("Scrabble (Akari)",)

    def constrain(self, model: Model) -> dict[Cell, LetterChoice]:
        squares = super().constrain(model)
        beams = defaultdict(list)
        for line in stretches(self.lines(), squares.keys() - self.barred):
            for cells in (line, line[::-1]):
                beam = FALSE
                for cell in cells:
                    bulb = squares[cell].get("O", FALSE)
                    model.require(~bulb, ~beam)
                    beams[cell].append(beam)
                    beam = model.either(bulb, model.both(beam, squares[cell]["."]))
        for cell, arriving in beams.items():
            model.require(~squares[cell]["."], *arriving)
        return squares

    def faults(self, written: Mapping[Cell, str]) -> Iterator[str]:
        yield from super().faults(written)
        bulbs = {cell for cell, letter in written.items() if letter == "O"}
        empty = set(self.board()) - written.keys() - self.barred
        clear = empty | bulbs
        lit = {cell for bulb in bulbs for cell in in_sight(self, bulb, clear)}
        if bulbs & lit:
            yield "an O lights another"
        if empty - lit:
            yield "a cell is unlit"
