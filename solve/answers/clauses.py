"""Takes the side clauses out of a paragraph's notions: asides, the last digit, symbols, and cells to leave out."""

import re
from typing import NamedTuple

from puzzlelens.solve.answer_offers import CLUE, own_symbols
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import Notions, any_of, require
from puzzlelens.solve.layers import Drawn, Entries, Shading, TwoStates
from puzzlelens.solve.puzzle import Puzzle

_START = r"(?<![^,.] )"
_OPENING = rf"(?:{_START}|(?<=\band )|(?<=enter )|(?<=\bwith ))"
_END = r"(?=[,.]|and |then |enter |with @)"
_WORD = r"(?:[^\s,.!()]+ )"
_AMOUNT = "number length size area weight height position run group region count total column row cell"
_OF_LONG = any_of(f"{_AMOUNT} multi minus or and for if where each with")
_TEN = any_of(f"{_AMOUNT} for if as enter with digit , =") + "*"
_FURNITURE = "border cage inequality colour height position dot arrow"
_OF_FURNITURE = any_of(f"{_FURNITURE} each region symbol vertical item weight and or cell") + "*"


class Naming(NamedTuple):
    symbol: str
    """Empty for what is left out."""
    what: str


def take_asides(words: Notions) -> bool:
    """Whether only the last digits of numbers are wanted."""
    words.take(r"(@[0O] for )\^10 (?:row |column )", r"\1#10 ")
    is_last_digit = words.has(rf"@[0O] {_TEN}#10 |#10 {_TEN}@[0O] ")
    words.take(r"\( eg [^)]*\) |eg (?:(?!leftward|upward|backward)[^\s.)]+ )*", ", ")
    words.take(
        r"\( (?:[#@]\d+ (?:digit|letter|symbol|number) together|ie [^)!]*|count cell|colour|number top column) \) "
    )
    words.take(r"[()] ", ", ")
    words.take(rf"may (?:{_WORD}|, ){{0,12}}?(?:other|distinct|#\d (?:symbol|letter))(?: [^\s.!]+)* (?=\.)")
    between = r"(?:(?:each|row|column|line|contents|with|enter|#2|marked|and|between|one|number) |! (?=with))*"
    words.take(rf"(?:separate|between) {between}comma |(?:with|enter|not|then) comma (?:between {between})?", ", ")
    words.take(r"(?<=count )(?:separate|distinct(?! (?:region|shape|digit|number|letter))) ")
    words.take(rf"@[0O] {_TEN}#10 |(?:(?:for|if|column|row|length) )*#10 {_TEN}@[0O] ", ", ")
    long_numbers = rf"(?:(?={_OF_LONG}*multi){_OF_LONG}+)"
    # "The last digit of each row" is one digit.
    phrase = (
        rf"(?:{_START}{long_numbers}(?:, )?)?(?:enter |with )?lastdigit (?!(?:each |for )*(?:marked|row [,.]|secret))"
    )
    found = words.take(rf"{phrase}{long_numbers}?", "lastdigit ")
    return is_last_digit or bool(found)


def take_remarks(words: Notions, kind: type[Puzzle], terms: Terms) -> bool:
    """Those that change nothing. Whether one of them says that clue cells count like any other."""
    words.take(rf"{_START}({_WORD}+?)ignored ", r"ignore \1")
    words.take(rf"{_START}({_WORD}+?)included ", r"including \1")
    words.take(
        r"ignore (?:each )?(?:(?:clue|number|digit|letter) )*outside (?:(?:clue|number|digit|letter|grid) )+", ", "
    )
    words.take("(?<=arrow )outside grid ")
    furniture = rf"{_OF_FURNITURE}{any_of(_FURNITURE)}{_OF_FURNITURE}{any_of('clue number sum total where enter')}*"
    words.take(rf"ignore {furniture}{_END}", ", ")
    answer = kind.answer
    if isinstance(answer, Shading):  # "The gaps in the wall", "outside the snake".
        words.take(rf"(?<=gap ){terms.pattern}")
        words.take(rf"(?:not (?:cell )?outside|inside) (?={terms.pattern})(?!unshaded|shaded)")
        words.take(rf"outside (?={terms.pattern})(?!unshaded|shaded|wall)", "not ")
    plain = rf"(?:{terms.pattern}|(?:cell|each|one|with|number|digit|letter|attached|for|and|or|weight|dot) )"
    found = [] if kind.code_word == "placed" else words.take(rf"including ({plain}+)(?=[,.])", ", ")
    require(all(terms.meant(each[1]) <= {CLUE} or words.has("other |not ") for each in found))
    clues = r"(?:including )?(?:(?:grey |shaded )?clue|givens|grey|cell (?:with )?(?:clue|number)) (?:cell )?"
    remark = rf"(?:{_START}{clues}(?:as |not |ignored )*|(?<=ignore )clue cell as )({terms.pattern}+)(?:cell )?(?=[,.])"
    for each in words.take(remark, ", "):
        is_denied = bool(re.search("not|ignored", each[0]))
        is_off = isinstance(answer, TwoStates) and terms.meant(each[1]) == {answer.words[1]}
        require(is_off != is_denied)
        found.append(each)
    return bool(found)


def take_namings(words: Notions, kind: type[Puzzle], terms: Terms, by_ocr: bool) -> list[Naming]:
    """Each symbol with the words that say what it is for."""
    own = _take_own_symbols(words, kind)
    words.take("(?<=cell |lane )where ")
    plain = "cell|not|none|with|or|and|each|other|one|lane|empty|letter|digit|number|placed|run|group|dot|plate|loop"
    word = rf"(?:{terms.pattern}|(?:{plain}|symbol|horizontal|vertical|arrow|diagonal|shape|\?) )"
    what = rf"(?:{word}+(?<!\band )(?<!\bor )(?<!\bwith ))"
    listed = rf"{what}(?:(?:, {what})*(?:, )?or {what}(?=[,.]|and @))?"
    telling = rf"(?={word}*?(?:{terms.pattern}|not |none |empty |other |horizontal |vertical ))"
    symbol = r"(?:or )?(?:(?:letter|digit|number|symbol) )?@(?P<symbol>\S) "
    named = [Naming("", found[1]) for found in words.take(rf"ignore ({what}){_END}", ", ")]
    pair = rf"@(\S) (?:and|or) @(\S) for ({terms.pattern})(?:cell )?(?:and|or) ({terms.pattern})(?:cell |loop )?"
    words.take(rf"(@\S and @\S for )(?:cell |lane )+(?={terms.pattern}and )", r"\1")
    words.take(rf"(@\S )or (@\S )(?:for each cell )?(?:, )?(?={terms.pattern}or {terms.pattern})", r"\1and \2for ")
    for found in words.take(pair, ", "):
        named += [Naming(found[1], found[3]), Naming(found[2], found[4])]
    for phrase in (
        rf"{symbol}(?P<what>(?:for|if|=|where|as) {listed}|other (?:cell )?)",
        rf"(?P<what>(?:if|for|where) {telling}{what}|other )(?:, )?(?:enter )?{symbol}",
        rf"{_OPENING}(?P<what>{telling}{what})(?:enter |as |with |= )*{symbol}(?=[,.]|and )",
        rf"{symbol}(?P<what>(?!digit|number|letter){telling}{what})(?=[,.]|and @)",
    ):
        named += [Naming(found["symbol"], found["what"].removeprefix("and ")) for found in words.take(phrase, ", ")]
    if by_ocr and any(symbol for symbol, _ in named):  # A symbol may have been lost.
        lost = words.take(
            rf"(?:(?<=\band )|(?<=, )|(?<=enter ))for (?=[^,.]*{terms.pattern})({what})(?=[,.]|and )", ", "
        )
        named += [Naming("?", found[1]) for found in lost if "lane" not in found[1]]
        require(all("lane" not in found[1] for found in lost))
    return own + [Naming(symbol if symbol == "l" else symbol.upper(), what) for symbol, what in named]


def _take_own_symbols(words: Notions, kind: type[Puzzle]) -> list[Naming]:
    """A list of the entries that stand for themselves: "+ and - for the poles", "the letters (L, I, T or S)"."""
    answer = kind.answer
    words.take(r"(@\S) , \1 , ", r"\1 ")
    for state, token in own_symbols(answer).items():
        words.take(rf"(?:(?<=for )|(?<=count ))@{re.escape(token)} ", f"{state} ")
    several = r"@\S (?:(?:, |or |and )*@\S )+(?!for |if |= )"
    if isinstance(answer, Drawn) and (own := own_symbols(answer)):
        token = f"@(?:{'|'.join(map(re.escape, own.values()))}) "
        if words.take(
            rf"{token}(?:, |or |and )*{token}(?:for (?:#2 |each )?(?:pole|symbol) (?:cell )?|(?!for |if |= ))",
            "contents ",
        ):
            return [Naming(symbol, f"{state} ") for state, symbol in own.items()]
    elif isinstance(answer, Entries) and not words.has("count |run |length "):
        words.take(rf"(?<!for )(?:{_START}|(?<=enter )|(?<=digit )|(?<=letter )|(?<=number )){several}", "contents ")
    elif words.has("letter ") and words.has("shape "):
        words.take(several)
    return []
