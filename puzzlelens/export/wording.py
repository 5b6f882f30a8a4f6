"""Readings of a clue in a player's words. A puzzle file's tokens, such as `16v,28>`, mean nothing on paper."""

import re
from collections.abc import Iterator
from contextlib import suppress

from puzzlelens.results import Correction, Doubt
from puzzlelens.solve.grid.geometry import Direction
from puzzlelens.solve.layers import Look, Sign, Token
from puzzlelens.solve.puzzles.puzzle import Puzzle

_IS_WORDS = re.compile(r"-?\d+(, \d+)*|[A-Z]{2,}|.*[a-z]{3}.*")
_WAYS = {Direction.N: "up", Direction.E: "right", Direction.S: "down", Direction.W: "left"}
_SUMS = {Direction.E: "across", Direction.S: "down"}
_ANY_GENRES = {".": "nothing", "#": "a black cell"}


def about_doubt(doubt: Doubt, puzzle: Puzzle | None) -> str:
    readings = [words for token in doubt.readings if (words := _in_words(token, puzzle))]
    if len(set(readings)) < max(2, len(doubt.readings)):
        return f"{doubt.where} is hard to read"
    return f"{doubt.where}: {' or '.join(readings)}?"


def about_correction(fix: Correction, puzzle: Puzzle | None) -> str:
    read, used = (_in_words(token, puzzle) for token in (fix.read, fix.used))
    if fix.is_assumed and used:
        return f"{fix.where}: taken as {used}"
    return f"{fix.where}: read {read}, used {used}" if read and used and read != used else f"{fix.where} was corrected"


def _in_words(token: str, puzzle: Puzzle | None) -> str | None:
    """Describes a token by how the puzzle's genre prints it. None if that is not known."""
    if _IS_WORDS.fullmatch(token):
        return token
    kinds = (getattr(layer, "token", None) for layer, _ in (puzzle.layers() if puzzle else ()))
    for kind in (kind for kind in kinds if isinstance(kind, Token)):
        with suppress(ValueError, KeyError):
            return " ".join(_parts(kind.look(kind.parse(token)))) or None
    return _ANY_GENRES.get(token)


def _parts(look: Look) -> Iterator[str]:
    ways = _SUMS if look.sign is Sign.SPLIT_CELL else _WAYS
    numbers = [*filter(None, (look.text, look.corner)), *look.stack]
    numbers += (f"{text} {ways.get(way, '')}".strip() for way, text in look.quarters.items())
    if look.sign and not (look.quarters or (look.arrows and numbers)):
        yield f"{'an' if look.sign[0] in 'aeiou' else 'a'} {look.sign}{' with' * bool(numbers)}"
    yield from filter(None, [" and ".join(numbers)])
    if look.arrows:
        yield f"pointing {' and '.join(_WAYS[way] for way in look.arrows)}"
