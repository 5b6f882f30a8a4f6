from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from puzzlelens.solve.engine.model import FALSE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Flag, Letters, Slots, layer
from puzzlelens.solve.layers.guesses import Guess, ScoredGuesses
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import check_length
from puzzlelens.solve.rules.entries import LetterChoices
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting
from puzzlelens.solve.vocabulary.latin import places_by_digit

_SYMBOLS = r"(?:digits?|letters?|numbers?|symbols?|colou?rs?|characters?)"


class FindCode(Goal[LetterChoices, Sequence[str]]):
    """Find the hidden code."""

    symbols: Sequence[str]
    length: int

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        return {Cell(0, index): model.choice(self.symbols) for index in range(self.length)}

    def faults(self, board: Setting, code: Sequence[str]) -> Iterator[str]:
        if not set(code) <= set(self.symbols):
            yield "a symbol is not in the alphabet"


class NoRepeatsInCode(Rule[LetterChoices, Sequence[str]]):
    """No symbol repeats in the code."""

    def constrain(self, model: Model, board: Setting, code: LetterChoices) -> None:
        for lits in places_by_digit(code.values()).values():
            model.at_most_one(lits)

    def faults(self, board: Setting, code: Sequence[str]) -> Iterator[str]:
        if len(set(code)) < len(code):
            yield "a symbol repeats"


class Scores(Rule[LetterChoices, Sequence[str]]):
    """Black dots count a guess's symbols that are in the right position, and white dots those that the code has in
    another position."""

    guesses: Sequence[Guess]

    def constrain(self, model: Model, board: Setting, code: LetterChoices) -> None:
        @cache
        def at_least(times: int, symbol: str) -> Lit:
            holds = model.flag()
            uses = [place.get(symbol, FALSE) for place in code.values()]
            model.count(uses, times, len(code), when=holds)
            model.count(uses, 0, times - 1, when=~holds)
            return holds

        for index, guess in enumerate(self.guesses, 1):
            if model.keeps(f"guess {index} ({guess.spelt()})"):
                places = zip(code.values(), guess.symbols, strict=True)
                placed = [place[symbol] for place, symbol in places if symbol and symbol in place]
                held = Counter(symbol for symbol in guess.symbols if symbol)
                shared = [at_least(times + 1, symbol) for symbol in held for times in range(held[symbol])]
                for _, (black, white) in board.door.each(model, {index: (guess.black, guess.white)}):
                    model.count(placed, black)
                    model.count(shared, black + white)

    def faults(self, board: Setting, code: Sequence[str]) -> Iterator[str]:
        for guess in self.guesses:
            black = sum(one == other for one, other in zip(code, guess.symbols, strict=True))
            shared = sum(min(code.count(symbol), guess.symbols.count(symbol)) for symbol in set(code))
            if not board.door.accepts((guess.black, guess.white), (black, shared - black).__eq__):
                yield "a guess has the wrong dots"


class Mastermind(Puzzle):
    """Find the hidden code from the guesses. Black dots count a guess's symbols that are in the right position, and
    white dots those that the code has in another position."""

    genre = "mastermind"
    names = ("Mastermind",)
    answer = Slots()

    guesses: tuple[Guess, ...] = layer(ScoredGuesses())
    repeats: bool = layer(
        Flag("repeats", "A symbol may repeat", default=True, when_unsaid=True, denial="No symbol repeats")
    )
    alphabet: str = layer(Letters())
    """Empty for what the guesses hold."""

    def validate(self) -> None:
        check_length("alphabet", self._symbols())

    @property
    def solution_size(self) -> tuple[int, int]:
        return 1, len(self.guesses[0].symbols)

    def _symbols(self) -> list[str]:
        return sorted(set(self.alphabet or (symbol for guess in self.guesses for symbol in guess.symbols if symbol)))

    def rules(self) -> RuleList[LetterChoices, Sequence[str]]:
        return (
            FindCode(self._symbols(), self.solution_size[1]),
            *[NoRepeatsInCode()] * (not self.repeats),
            Scores(self.guesses),
        )
