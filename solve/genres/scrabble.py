"""Scrabble: write every word once, across or down, as one connected crossword with no other word."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, Self

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, as_word, shown
from puzzlelens.solve.geometry import Cell, Edge, Grid, cells_with, is_connected, tokens_of, where
from puzzlelens.solve.model import FALSE, Lit, Model, Readout, read_tokens
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError, check_length
from puzzlelens.solve.vocabulary.connected import connected
from puzzlelens.solve.vocabulary.sight import in_sight, stretches

Square = dict[str, Lit]
"""A cell's possible letters, and "." for none."""


@dataclass(frozen=True, kw_only=True)
class Scrabble(GridPuzzle):
    genre = "scrabble"
    names: ClassVar[tuple[str, ...]] = ("Scrabble",)
    states: ClassVar = {".": "blank"}
    default_rule = AnswerRule("contents", symbols={"blank": ""}, empty="X")

    letters: Mapping[Cell, str]
    words: tuple[str, ...]
    barred: frozenset[Cell] = frozenset()
    all_given: bool = True
    """Whether a letter that is given anywhere is given everywhere."""

    def validate(self) -> None:
        self.check_cells("cells", self.barred)
        self.check_tokens("cells", self.letters, lambda token: len(token) == 1 and token.isalnum(), "# or one letter")
        if both := self.barred.intersection(self.letters):
            raise PuzzleError(f"cells, {where(min(both))}: has a letter, but is barred")
        check_length("words", self.words)
        for index, word in enumerate(self.words, 1):
            if not (2 <= len(word) <= limits.MAX_SIDE and word.isalnum()):
                raise PuzzleError(f"words, entry {index}: {shown(word)} should be 2 to {limits.MAX_SIDE} letters")

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(
            rows=fields.rows,
            cols=fields.cols,
            letters=fields.grid("cells", str, "a letter", skip="#"),
            words=tuple(as_word(place, word) for place, word in fields.entries("words")),
            barred=fields.blocked(),
            all_given=fields.boolean("all_given", True),
        )

    def to_fields(self) -> dict[str, Any]:
        cells = self.spell(dict.fromkeys(self.barred, "#"), self.letters)
        return {"cells": cells, "words": list(self.words), "all_given": self.all_given}

    def constrain(self, model: Model) -> Readout:
        return read_tokens(self.grid_of(self._crossword(model).__getitem__))

    def _crossword(self, model: Model) -> dict[Cell, Square]:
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
        for line in self.row_lines() + self.column_lines():
            model.check_time()
            for start in range(len(line) - length + 1):
                end = start + length
                yield line[start:end], line[max(start - 1, 0) : start] + line[end : end + 1]

    def faults(self, solution: Grid) -> Iterator[str]:
        written = {cell: token for cell, token in tokens_of(solution).items() if token != "."}
        runs = stretches(self.row_lines() + self.column_lines(), written)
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
    """Each O is a bulb too. Letters and barred cells stop its beams."""

    genre = "scrabble-akari"
    names = ("Scrabble (Akari)",)

    def constrain(self, model: Model) -> Readout:
        squares = self._crossword(model)
        beams = defaultdict(list)
        for line in stretches(self.row_lines() + self.column_lines(), squares.keys() - self.barred):
            for cells in (line, line[::-1]):
                beam = FALSE
                for cell in cells:
                    bulb = squares[cell].get("O", FALSE)
                    model.require(~bulb, ~beam)
                    beams[cell].append(beam)
                    beam = model.either(bulb, model.both(beam, squares[cell]["."]))
        for cell, arriving in beams.items():
            model.require(~squares[cell]["."], *arriving)
        return read_tokens(self.grid_of(squares.__getitem__))

    def faults(self, solution: Grid) -> Iterator[str]:
        yield from super().faults(solution)
        bulbs, empty = cells_with(solution, "O"), cells_with(solution, ".") - self.barred
        clear = empty | bulbs
        lit = {cell for bulb in bulbs for cell in in_sight(self, bulb, clear)}
        if bulbs & lit:
            yield "an O lights another"
        if empty - lit:
            yield "a cell is unlit"
