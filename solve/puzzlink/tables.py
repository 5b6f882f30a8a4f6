"""A table of codes, which both reads and writes one run of a URL."""

from collections.abc import Iterable, Sequence
from itertools import product
from string import ascii_lowercase, digits

from puzzlelens.solve.puzzles.validation import PuzzleError

Tokens = tuple[str, ...]
TableRows = Iterable[tuple[str, Tokens]]

BASE36 = digits + ascii_lowercase


class CodeTable:
    """Codes, none a prefix of another, and the tokens that each stands for.

    Of equivalent codes, the first is written.
    """

    def __init__(self, *parts: TableRows) -> None:
        entries = [entry for part in parts for entry in part]
        self._tokens = dict(entries)
        self._codes = {tokens: code for code, tokens in reversed(entries)}
        self._known = {token for tokens in self._codes for token in tokens}
        self._longest_code = max(map(len, self._tokens))
        self._most_tokens = max(map(len, self._codes))

    def read(self, text: str, count: int) -> tuple[list[str], str]:
        """Decodes `count` tokens from the start of the text. Returns them, and the rest of the text."""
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
        """Encodes the tokens.

        One with no code counts as an empty place: it may be another part's, and if not, the URL will not read back the
        same.
        """
        known = [token if token in self._known else "." for token in tokens]
        codes = []
        start = 0
        while start < len(known):
            ahead = tuple(known[start : start + self._most_tokens])
            longest_first = [ahead[:length] for length in range(len(ahead), 0, -1)]
            padded = ahead + (".",) * (self._most_tokens - len(ahead))
            run = next((run for run in (*longest_first, padded) if run in self._codes), ahead[:1])
            codes.append(self._codes.get(run, ""))
            start += len(run)
        return "".join(codes)


def gaps(first: str) -> TableRows:
    """The table rows for empty places: `first` is one, the next code two, and so on up to `z`. A `.` is only one."""
    if first == ".":
        return [(first, (".",))]
    return [(code, (".",) * length) for length, code in enumerate(BASE36[BASE36.index(first) :], 1)]


def numbered(tokens: Iterable[object], first: int = 0) -> TableRows:
    """Table rows that number the tokens from `first`: one hexadecimal digit, or two after `-`, or three after `+`."""
    return [(f"{'' if n < 16 else '-' if n < 256 else '+'}{n:x}", (str(t),)) for n, t in enumerate(tokens, first)]


def packed(marks: Sequence[str | None], places: int) -> CodeTable:
    """A table that packs several places into one character. None stands for a mark of the site's that we lack."""
    runs = zip(BASE36, product(marks, repeat=places), strict=False)
    return CodeTable((code, tuple(map(str, run))) for code, run in runs if None not in run)


BITS = packed(".#", 5)
