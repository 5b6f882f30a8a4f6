"""The alphabets of a puzz.link URL. Each is one table, which both reads and writes."""

from collections.abc import Iterable, Sequence
from itertools import product
from string import ascii_lowercase, digits

from puzzlelens.solve.validation import PuzzleError

Tokens = tuple[str, ...]

_BASE36 = digits + ascii_lowercase


class Unwritable(Exception):
    """The puzzle has something for which a URL has no code."""


class Table:
    """Codes, none a prefix of another, and the tokens that each stands for. Of equal codes, the first is written."""

    def __init__(self, *parts: Iterable[tuple[str, Tokens]]) -> None:
        entries = [entry for part in parts for entry in part]
        self._tokens = dict(entries)
        self._codes = {tokens: code for code, tokens in reversed(entries)}
        self._longest_code = max(map(len, self._tokens))
        self._most_tokens = max(map(len, self._codes))

    def read(self, text: str, count: int) -> tuple[list[str], str]:
        """So many tokens, and the rest of the text."""
        tokens: list[str] = []
        start = 0
        while len(tokens) < count:
            codes = (text[start : start + length] for length in range(1, self._longest_code + 1))
            if start == len(text):
                raise PuzzleError("the URL is cut short")
            if (code := next((code for code in codes if code in self._tokens), None)) is None:
                raise PuzzleError(f"the URL has a clue that can't be read, at {text[start : start + 8]!r}")
            tokens += self._tokens[code]
            start += len(code)
        if set(tokens[count:]) - {"."}:
            raise PuzzleError("the URL has more than its grid holds")
        return tokens[:count], text[start:]

    def write(self, tokens: Sequence[str]) -> str:
        codes = []
        start = 0
        while start < len(tokens):
            ahead = tuple(tokens[start : start + self._most_tokens])
            longest_first = [ahead[:length] for length in range(len(ahead), 0, -1)]
            padded = ahead + (".",) * (self._most_tokens - len(ahead))
            if (run := next((run for run in (*longest_first, padded) if run in self._codes), None)) is None:
                raise Unwritable
            codes.append(self._codes[run])
            start += len(run)
        return "".join(codes)


def _gaps(first: str) -> list[tuple[str, Tokens]]:
    return [(code, (".",) * length) for length, code in enumerate(_BASE36[_BASE36.index(first) :], 1)]


def _packed(marks: Sequence[str], places: int) -> Table:
    return Table(zip(_BASE36, product(marks, repeat=places), strict=False))


def _tapa() -> Iterable[tuple[str, Tokens]]:
    yield from ((code, (token,)) for code, token in zip("012345678.9", [*"012345678?", "1,1,1,1"], strict=True))
    clues = [*product("?12345", repeat=2), *product("?123", repeat=3), *product("?1", repeat=4)]
    for value, clue in enumerate(clues, 360):
        yield _BASE36[value // 36] + _BASE36[value % 36], (",".join(clue),)


def _arrows() -> Iterable[tuple[str, Tokens]]:
    yield from ((f"{direction}.", ("#",)) for direction in range(5))
    for direction, arrow in enumerate("^v<>", 1):
        for number in range(256):
            yield f"{direction if number < 16 else direction + 5}{number:x}", (f"{number}{arrow}",)


_NUMBERS = [(f"{'' if n < 16 else '-' if n < 256 else '+'}{n:x}", (str(n),)) for n in range(512)]
_UP_TO_FOUR = [(f"{5 * gap + n:x}", (str(n), *"." * gap)) for gap in range(3) for n in range(5)]
_QUESTION_MARK_SAYS_NOTHING = [(".", (".",))]

NUMBERS = Table(_NUMBERS, _gaps("g"), _QUESTION_MARK_SAYS_NOTHING)
CAVE_NUMBERS = Table(_NUMBERS, _gaps("g"))
SIDE_COUNTS = Table(_UP_TO_FOUR, _gaps("g"), _QUESTION_MARK_SAYS_NOTHING)
BULB_COUNTS = Table(_UP_TO_FOUR, _gaps("g"), [(".", ("#",))])
PENTOMINOES = Table(((f"{index:x}", (letter,)) for index, letter in enumerate("FILNPTUVWXYZ#")), _gaps("g"))
TAPA_CLUES = Table(_tapa(), _gaps("g"))
ARROW_CLUES = Table(_arrows(), _gaps("a"))
BITS = _packed(".#", 5)
DOTS = _packed((".", "white", "black"), 3)
