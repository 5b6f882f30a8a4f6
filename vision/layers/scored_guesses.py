"""Reads scored guesses: rows of letters or digits, each with its black and white pegs."""

from puzzlelens.solve.layers.guesses import Guess
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.freeform.guess_blocks import Guesses, Row
from puzzlelens.vision.freeform.pegs import Peg
from puzzlelens.vision.layers.choices import NOTHING, SMUDGED, Choices, Place, UnreadableError
from puzzlelens.vision.layers.scene import PageContext

DIGITS_IN_USE = Place("the digits in use", is_parameter=True)
GUESSED = "those in the guesses"


def read(figure: Guesses, context: PageContext, choices: Choices) -> dict[str, object]:
    if figure.fault:
        raise UnreadableError(figure.fault)
    choices.notes += figure.notes
    signs = _signs(figure)
    guesses = tuple(_guess(row, number, signs, choices) for number, row in enumerate(figure.rows, 1))
    guessed = {symbol for guess in guesses for symbol in guess.symbols if symbol}
    alphabet = _digits_in_use(figure, guessed, context, choices) if signs == DIGITS else None
    return {"guesses": guesses, "alphabet": alphabet or ""}


def _signs(figure: Guesses) -> str:
    """DIGITS or LETTERS, whichever the guesses are in, so that an O is not taken for a zero."""
    glyphs = [glyph for row in figure.rows for glyph in row.symbols if glyph]
    return max(DIGITS, LETTERS, key=lambda signs: sum(glyph.share(signs) for glyph in glyphs))


def _guess(row: Row, number: int, signs: str, choices: Choices) -> Guess:
    symbols: list[str | None] = []
    for index, glyph in enumerate(row.symbols, 1):
        place = Place(f"guess {number}, place {index}")
        if glyph and glyph.share(signs) < SMUDGED:  # Most misread guesses still have a code, so be strict.
            raise UnreadableError(f"{place.name} does not read as a symbol like the others")
        symbols.append(choices.pick(place, glyph.odds(signs)) if glyph else None)
    colours = [_colour(peg, Place(f"guess {number}, peg {index}"), choices) for index, peg in enumerate(row.pegs, 1)]
    return Guess(tuple(symbols), colours.count("black"), colours.count("white"))


def _colour(peg: Peg, place: Place, choices: Choices) -> str:
    black = peg.presence * peg.blackness
    return choices.pick(place, {"black": black, "white": peg.presence - black, NOTHING: 1 - peg.presence})


def _digits_in_use(figure: Guesses, guessed: set[str], context: PageContext, choices: Choices) -> str | None:
    """The first stated set that holds every digit of the guesses."""
    printed = [range(bank.numbers[0].likeliest, bank.numbers[1].likeliest + 1) for bank in figure.ranges]
    beside = ["".join(map(str, numbers)) for numbers in printed if max(numbers, default=10) < 10]
    for digits in (*beside, *map(str, context.suggested.get("alphabet", ()))):
        if guessed <= set(digits):
            return digits
    usual = DIGITS if "0" in guessed else DIGITS[1:]
    if guessed < set(usual) and choices.pick(DIGITS_IN_USE, {GUESSED: 1, usual: 0.3}) == usual:
        return usual
    return None


def printed_solution(figure: Guesses) -> dict[int, str] | None:
    """The sure symbols of the printed code, by place. None if its row is mostly empty, or only rings to fill in."""
    signs = _signs(figure)
    readings = {col: glyph.odds(signs) for col, glyph in enumerate(figure.code) if glyph and glyph.share(signs) > 0.5}
    if 2 * len(readings) <= len(figure.code) or all(glyph.share("O") > 0.5 for glyph in figure.code if glyph):
        return None
    return {col: symbol for col, odds in readings.items() for symbol, each in odds.items() if each > 0.9}
