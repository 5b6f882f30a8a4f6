"""Takes out of a paragraph's notions the clauses that give a symbol to some cells, or leave them out."""

import re
from typing import NamedTuple

from puzzlelens.solve.answers.offers import own_symbols
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import CLAUSE_END, CLAUSE_START, Notions, any_of, require
from puzzlelens.solve.layers import Drawn, Entries
from puzzlelens.solve.puzzles.puzzle import Puzzle

_OPENING = rf"(?:{CLAUSE_START}|(?<=\band )|(?<=enter )|(?<=\bwith ))"
_SYMBOL = r"(?:or )?@(?P<symbol>\S) "
_TELLING = any_of("not none empty other horizontal vertical")
_DESCRIBING = any_of(
    "cell with or and each one lane letter digit number placed region run group dot plate loop symbol bridge "
    "arrow diagonal shape ?"
)


class SymbolNaming(NamedTuple):
    symbol: str
    """The symbol to write. Empty for cells that are left out of the code."""
    what: str


def take_namings(words: Notions, kind: type[Puzzle], terms: Terms, by_ocr: bool) -> list[SymbolNaming]:
    """Takes out the clauses that name symbols. Returns each symbol, with the words that say what it is for."""
    own = _take_own_symbols(words, kind)
    _put_symbols_first(words, terms)
    word = rf"(?:{terms.pattern}|{_TELLING}|{_DESCRIBING})"
    what = rf"(?:{word}+(?<!\band )(?<!\bor )(?<!\bwith ))"
    listed = rf"{what}(?:(?:, {what})*(?:, )?or {what}(?=[,.]|and @))?"
    telling = rf"(?={word}*?(?:{terms.pattern}|{_TELLING})){what}"
    link = r"(?:(?<=lane ), |(?<=run ), )?(?:enter |as |with |for |= )*"
    named = [SymbolNaming("", found[1]) for found in words.take(rf"ignore ({what}){CLAUSE_END}", ", ")]
    for phrase in (
        rf"{_SYMBOL}(?P<what>(?:for|if|=|where|as) {listed}|other (?:cell )?)",
        rf"(?P<what>(?:if|for|where) {telling}|other )(?:, )?(?:enter )?{_SYMBOL}",
        rf"{_OPENING}(?P<what>{telling}){link}{_SYMBOL}(?:enter )?(?=[,.]|and )",
        rf"{_SYMBOL}(?P<what>(?!digit|number|letter){telling})(?=[,.]|and @)",
    ):
        named += [
            SymbolNaming(found["symbol"], found["what"].removeprefix("and ")) for found in words.take(phrase, ", ")
        ]
    if by_ocr and any(symbol for symbol, _ in named):  # A symbol may have been lost.
        lost = words.take(rf"{_OPENING}for (?=[^,.]*{terms.pattern})({what})(?=[,.]|and )", ", ")
        require(all("lane" not in found[1] for found in lost))
        named += [SymbolNaming("?", found[1]) for found in lost]
    return own + [SymbolNaming(symbol if symbol == "l" else symbol.upper(), what) for symbol, what in named]


def _put_symbols_first(words: Notions, terms: Terms) -> None:
    """ "B and W for black and white", and "black (B) or white (W)", become "B for black, W for white"."""
    term = terms.pattern
    words.take(r"(?<=lane , )or (@0 )(?=\.)", r"\1if none ")
    words.take(r"(?<=enter )(@\S )for lane (?=[,.])", r"\1")
    words.take("(?<=cell |lane )where |(?<=for )for ")
    words.take("(?<!not )(?<!none )(?<!count )(?:letter|digit|number|symbol) (?=@)")
    words.take(
        rf"(@\S )(?:and|or) (@\S )(?:for |each |cell |lane |, )*({term})(?:cell )?(?:and|or) ({term})(?:cell |loop )?",
        r", \1for \3, \2for \4, ",
    )
    if not words.has(r"@\S (?:for|if|=) "):
        words.take(rf"({term}(?:cell )?), (@\S ), (?:or |and |loop )?", r", \2for \1, ")


def _take_own_symbols(words: Notions, kind: type[Puzzle]) -> list[SymbolNaming]:
    """Takes out a list of entries that stand for themselves: "+ and - for the poles", "the letters (L, I, T or S)"."""
    answer = kind.answer
    words.take(r"(@\S) , \1 , ", r"\1 ")
    for state, token in own_symbols(answer).items():
        words.take(rf"(?<={state} ), @{re.escape(token)} , (?!@)")
        words.take(rf"(?:(?<=for )|(?<=for each )|(?<=count ))@{re.escape(token)} ", f"{state} ")
    several = r"@\S (?:(?:, |or |and )*@\S )+(?!for |if |= )"
    if isinstance(answer, Drawn) and (own := own_symbols(answer)):
        token = f"@(?:{'|'.join(map(re.escape, own.values()))}) "
        meaning = r"(?:for (?:#2 |each )?(?:pole|symbol) (?:cell )?|(?!for |if |= ))"
        if words.take(rf"{token}(?:, |or |and )*{token}{meaning}", "contents "):
            return [SymbolNaming(symbol, f"{state} ") for state, symbol in own.items()]
    elif isinstance(answer, Entries) and not words.has("count |run |length "):
        words.take(rf"({CLAUSE_START}|{any_of('enter digit letter number as with')}){several}", r"\1contents ")
    elif words.has("letter ") and words.has("shape "):
        words.take(several)
    return []
