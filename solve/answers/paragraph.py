"""Reads the rule that an Answer paragraph states.

A wrong code is worse than none. So known phrases are struck out of the paragraph one by one, and if any word is left
over, the paragraph may ask for something more, and is not understood.
"""

import re
from dataclasses import replace

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule, Kind, Rows
from puzzlelens.solve.answers.states import description_pattern, states_meant
from puzzlelens.solve.answers.words import plain_words
from puzzlelens.solve.catalogue import GENRES

# The phrases are in the plain words of words.py.
_SYMBOL = r"@(\S) "
_EXAMPLE = r"(?:enter )?@\S (?:for|if) (?:[a-z?]+ ){0,8}?(?:num|@\d) "
_LONG_NUMBERS = r"(?:for|if) (?:multi digit |minus |or |and )+(?:number|length|area|weight) "
_LAST_DIGIT = rf"(?:{_LONG_NUMBERS})?(?:enter )?last digit (?:{_LONG_NUMBERS}|each (?:number|length|area|weight) )?"
_ASIDES = (
    r"(?:alternatively )?may enter (?:\S+ ){1,12}?distinct (?:from each other )?",
    r"(?:separate (?:each )?(?:row |answer |contents )*(?:with )?|with )comma ",
    r"including (?:each )?given (?:number |digit |letter |cell )?",
)
_GENRE_ASIDES = {
    "akari": (r"ignore (?:cell |colour |and |number |clue )+(?:answer )?",),
    "balance": (r"including (?:attached|given) (?:for )?", r"ignore vertical position (?:each )?(?:item |weight )?"),
    "magnets": (r"(?:not including|ignore) (?:number|clue) outside grid ",),
    "star-battle": (r"number top column ",),
    "yajilin": (r"(?<=right )code ",),
    "yajilin-shapes": (r"(?<=right )code ",),
}
_VALUES = r"(?:contents|number|digit|letter) (?:(?:for )?(?:each )?cell )?"
_OWN_VALUES = {
    "balance": r"(?:each )?(?:attached )?weight (?:each )?(?:attached )?(?:item )?",
    "double-choco": r"(?:area|length) group (?:not region )?",
    "hundred": r"(?:each )?(?:digit placed|placed digit) ",
    "mastermind": r"(?:secret |hidden )?code ",
    "pentominous": rf"(?:letter (?:for )?(?:each )?pentomino |pentomino letter )(?:(?:for )?each cell )?|{_VALUES}",
}
"""What these genres' `code_cells` hold, in words."""
_ONE_ROW = ("balance", "mastermind")


class _NotUnderstood(Exception):
    pass


def rule_from_paragraph(genre: str, paragraph: str) -> AnswerRule | None:
    """None unless every word of the paragraph is accounted for."""
    if genre not in GENRES or len(paragraph) > limits.MAX_PARAGRAPH:
        return None
    try:
        return _Reading(genre, plain_words(re.split(r"(?i)\bexample answer\b", paragraph)[0])).rule()
    except _NotUnderstood:
        return None


class _Reading:
    def __init__(self, genre: str, words: str) -> None:
        self.genre = genre
        self.words = words.removeprefix("answer ")
        self.states = frozenset(GENRES[genre].states.values())
        self.described = description_pattern(genre)

    def strike(self, phrase: str, leaving: str = "") -> re.Match[str] | None:
        if found := re.search(rf"(?<!\S)(?:{phrase})", self.words):
            self.words = self.words[: found.start()] + leaving + self.words[found.end() :]
        return found

    def meant(self, description: str) -> frozenset[str]:
        if not (states := states_meant(self.genre, description, self.states)):
            raise _NotUnderstood
        return states

    def rule(self) -> AnswerRule:
        for aside in (*_ASIDES, *_GENRE_ASIDES.get(self.genre, ())):
            self.strike(aside, leaving="; ")
        last_digit = self.strike(rf"{_LAST_DIGIT}(?:eg {_EXAMPLE}(?:(?:and )?{_EXAMPLE})*)?", leaving="; ")
        lacking, empty = self._empty_row()
        left_to_right = self.strike(r"(?:from )?left right ")
        rows = self._rows()
        symbols = self._symbols()
        rule = replace(self._request(rows, symbols), last_digit=bool(last_digit), empty=empty)
        if (rule.kind == "dots" or self.genre == "balance") and not left_to_right:
            raise _NotUnderstood
        # Runs of two states may be meant together or apart, and a piece of a loop is no run of cells.
        if len(rule.of) > 1 or {"turn", "straight"}.intersection(rule.of):
            raise _NotUnderstood
        if rule.of and (symbols or (lacking is not None and lacking != set(rule.of))):
            raise _NotUnderstood
        if not set(self.words.split()) <= {"enter", "and", "as", "with", "answer", ";"}:
            raise _NotUnderstood
        return replace(rule, empty="0") if rule.of and empty == "O" else rule

    def _empty_row(self) -> tuple[frozenset[str] | None, str | None]:
        """What an empty row lacks, if that is a state of a cell, and what to enter for it."""
        nothing = r"not (?:placed )?(?:digit |letter )?(?:placed )?(?:row )?|row not (?:digit|letter) "
        if self.genre.startswith("scrabble"):
            nothing += r"|(?:each cell )?row empty "
        lacking = rf"(?:row )?not (?P<state>{self.described})(?:run |group )?(?:row )?"
        condition = f"if (?:{lacking}|{nothing})"
        entry = r"enter (?:letter |digit |number )?@(?P<symbol>\S) "
        if not (found := self.strike(condition + entry, "; ") or self.strike(entry + condition, "; ")):
            return None, None
        return self.meant(found["state"]) if found["state"] else None, found["symbol"].upper()

    def _rows(self) -> Rows | None:
        if self.genre in _ONE_ROW:
            return "all"
        downward = r"(?:(?:from )?top bottom )?"
        marked = r"(?:marked row|row marked(?: with)?(?: arrow)?|row with arrow) "
        if self.strike(rf"(?:for |from )?(?:each )?(?:two )?{marked}{downward}"):
            return "marked"
        return "all" if self.strike(rf"(?:for |from )?each row {downward}") else None

    def _symbols(self) -> dict[str, str]:
        named = []
        while found := self.strike(rf"(?:letter |digit )?{_SYMBOL}(?:(?:for|if) ({self.described})|(other ))", "; "):
            named.append((found[1], found[2] or found[3]))
        if not named:
            while found := self.strike(rf"(?:and )?({self.described})(?:as|with) {_SYMBOL}", "; "):
                named.append((found[2], found[1]))
        spelt = list(zip(_mended_symbols([symbol for symbol, _ in named]), (words for _, words in named), strict=True))
        if found := self.strike(rf"ignore ({self.described})", "; "):
            spelt.insert(0, ("", found[1]))
        symbols: dict[str, str] = {}
        for symbol, description in spelt:
            is_rest = re.fullmatch(r"(?:each )?other (?:cell )?(?:and )?", description)
            states = self.states - symbols.keys() if is_rest else self.meant(description)
            if not states or states & symbols.keys():
                raise _NotUnderstood
            symbols |= dict.fromkeys(sorted(states), symbol)
        return symbols

    def _request(self, rows: Rows | None, symbols: dict[str, str]) -> AnswerRule:
        cells = f"({self.described})"
        requests: list[tuple[Kind, str]] = [
            ("longest-run", rf"length (?:cell )?longest (?:{cells}(?:run|group) (?:cell )?|(?:run|group) {cells})"),
            ("runs", rf"length (?:cell )?(?:each )?(?:{cells}(?:run|group) (?:cell )?|(?:run|group) {cells})"),
            ("first-column", rf"(?:number )?first column (?:from left )?{cells}"),
            ("first-column", rf"(?:(?:number )?column (?:number )?|position )first {cells}(?:from left )?"),
        ]
        for kind, phrase in requests:
            if rows and (found := self.strike(phrase)):
                return AnswerRule(kind, rows, of=tuple(sorted(self.meant(found[found.lastindex or 0]))))
        if self.genre == "pentominous":
            symbols = {"hole": ""} | symbols
        if symbols.keys() != self.states:
            raise _NotUnderstood
        values = _OWN_VALUES.get(self.genre, _VALUES)
        if rows is None and self.strike(rf"(?:{values})(?:for |with )?(?:each )?(?:cell with )?dot (?:cell )?"):
            self.strike("enter dot ")
            self.strike("ignore row (?:dot )?")
            return AnswerRule("dots", symbols=symbols)
        # A paragraph that names a symbol for every state needs no word for "contents".
        if rows and (self.strike(values) or (len(symbols) > 1 and self.strike("(?:each cell )?"))):
            return AnswerRule("contents", rows, symbols)
        raise _NotUnderstood


def _mended_symbols(symbols: list[str]) -> list[str]:
    """OCR can't tell O from 0, or I from 1 and l, but the other symbols show whether letters or digits are meant."""
    if set(symbols) <= set("0123456789"):
        return symbols
    others = [symbol for symbol in symbols if symbol not in "Oo0I1l|"]
    if not others and set(symbols) - {"O", "I"}:
        raise _NotUnderstood
    if not any(symbol.isdigit() for symbol in others):
        symbols = [{"0": "O", "1": "I", "l": "I", "|": "I"}.get(symbol, symbol) for symbol in symbols]
    mended = [symbol.upper() for symbol in symbols]
    if any(mended.count(symbol) > 1 for symbol in ("O", "I", "L")):  # One of them was misread.
        raise _NotUnderstood
    return mended
