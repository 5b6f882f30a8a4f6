"""Whether the code that a person typed is a puzzle's answer code."""

import unicodedata
from typing import Literal

from puzzlelens.solve.answers.codes import rule_of
from puzzlelens.solve.answers.offers import own_symbols
from puzzlelens.solve.puzzles.puzzle import Puzzle

CodeVerdict = Literal["right", "renamed", "wrong"]
"""A renamed code is right but for its symbols, which booklets often let a solver choose."""

_LOOK_ALIKES = str.maketrans("\N{MINUS SIGN}\N{MULTIPLICATION SIGN}", "-X", ",;")
_SEPARATORS = "./|"


def verdict_on_code(typed: str, code: str, puzzle: Puzzle) -> CodeVerdict:
    ours, theirs = _symbols(code), _symbols(typed)
    parted = "".join(symbol for symbol in theirs if symbol not in _SEPARATORS or symbol in ours)
    if parted == ours:
        return "right"
    # A state that the grid itself writes, as a plus pole, has no symbol to choose.
    named = rule_of(puzzle).symbols
    free = _symbols("".join(symbol for state, symbol in named.items() if state not in own_symbols(puzzle.answer)))
    return "renamed" if any(_is_renaming(each, ours, free) for each in (theirs, parted)) else "wrong"


def _symbols(code: str) -> str:
    plain = "".join(unicodedata.normalize("NFKC", code).upper().translate(_LOOK_ALIKES).split())
    return "".join("-" if unicodedata.category(symbol) == "Pd" else symbol for symbol in plain)


def _is_renaming(theirs: str, ours: str, free: str) -> bool:
    """Whether their code is ours with some of the `free` symbols replaced, one for one.

    Giving one of our symbols another's meaning does not count: that is the code of another solution.
    """
    pairs = set(zip(theirs, ours, strict=False))
    is_one_for_one = len(theirs) == len(ours) and len(pairs) == len(set(theirs)) == len(set(ours))
    return is_one_for_one and all(new == old or (old in free and new not in free + ours) for new, old in pairs)
