"""Reads the rule that an Answer paragraph states.

Side clauses are taken out first, each by its cue: asides, the last digit, the symbols. What remains is the request,
whose words may come in any order. A wrong code is worse than none, so each of them must belong to one kind of rule.
"""

import re
from dataclasses import replace

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule, Kind, Rows
from puzzlelens.solve.answers.states import states_meant, term_pattern
from puzzlelens.solve.answers.symbols import mended_symbols
from puzzlelens.solve.answers.words import plain_words
from puzzlelens.solve.catalogue import GENRES

# The patterns are in the plain words of words.py.
_CLAUSE = r"(?:[^\s,.!]+ )"
_ASIDES = (
    r"(?:alternatively (?:, )?)?may enter (?:[^\s.]+ ){0,12}?(?:distinct (?:from each other )?|other symbol (?=\.))",
    r"separate (?:each |row |answer |contents |from |with |enter |two |! (?=with))*comma |with comma ",
    r"(?:from |start (?:with |from )?)?top (?:row )?(?:bottom (?:row )?|down )|start (?:with |from )?top (?:row )?",
    r"(?:start )?from left |start left |ignore (?:number |clue |digit )+outside grid ",
)
_GIVENS = r"including (?:each )?(?:given|attached) (?:number |digit |letter |cell |weight |one |clue |for )*"
_GENRE_ASIDES = {
    "akari": r"ignore (?:cell colour |colour |and |number |clue )+(?=[,.]|answer)"
    r"|(?:(?<=other , )|(?<=other cell , ))(?:including |unshaded |shaded |clue |cell |and |or )+(?=[,.])",
    "balance": r"ignore (?:vertical position|height) (?:each |item |weight )*",
    "double-choco": r"not region |unshaded or (?:grey|shaded) |(?:one )?colour (?=group)",
    "kropki": r"ignore dot (?=[,.])",
    "star-battle": r"number top column ",
    "tapa": r"clue (?:cell )?(?:as )?unshaded (?:cell )?(?=[,.])",
    "tomtom": r"ignore (?:! )?clue (?=[,.])",
}
_LONG_NUMBERS = r"(?:multi |minus |or |and |for |if |each |number |length |area |weight |column )"
_LAST_DIGIT = (
    rf"(?:(?:for|if) (?={_LONG_NUMBERS}*multi){_LONG_NUMBERS}+(?:, )?)?(?:enter )?last digit "
    rf"(?!(?:each |from |for )*(?:marked|row|contents|code))(?:(?:for|if) {_LONG_NUMBERS}+)?"
    rf"(?:[,.] )*(?:(?:eg |enter (?=@))(?=[^.]*num)(?:(?!right|bottom)[^\s.!A-Z]+ |@O )+)?"
)
_GLUE = {"enter", "and", "for", "with", "as", "from", "each", "cell", "row", "answer", "code", "separate", ",", "."}
_OWN_VALUES = {
    "arrows": ("", "contents arrow direction letter"),
    "balance": ("weight", "attached item number mobile"),
    "double-choco": ("group", "area length"),
    "hundred": ("placed", "digit"),
    "mastermind": ("code", "secret hidden digit letter"),
    "pentominous": ("", "contents letter pentomino"),
}
"""The word that must name what these genres' `code_cells` hold, and the words that may."""


class _NotUnderstood(Exception):
    pass


def rule_from_paragraph(genre: str, paragraph: str, example_answer: str | None = None) -> AnswerRule | None:
    """None if the paragraph may ask for something else. The printed Example Answer checks and mends its symbols."""
    if genre not in GENRES or len(paragraph) > limits.MAX_PARAGRAPH:
        return None
    try:
        return _Reading(genre, re.split(r"(?i)\bexample answer\b", paragraph)[0]).rule(example_answer or "")
    except _NotUnderstood:
        return None


def _require(condition: object) -> None:
    if not condition:
        raise _NotUnderstood


class _Reading:
    def __init__(self, genre: str, paragraph: str) -> None:
        self.genre = genre
        self.states = frozenset(GENRES[genre].answer.states.values())
        words = re.sub(r"\bnot (?:including|enter) ", "ignore ", plain_words(paragraph))
        words = re.sub(rf"(?<![^,.] )(?<!\S)({_CLAUSE}+)ignored ", r"ignore \1", words)
        self.words = re.sub(rf"(?<![^,.] )(?<!\S)({_CLAUSE}+)included ", r"including \1", words)

    def take(self, phrase: str, leaving: str = ", ") -> list[re.Match[str]]:
        pattern = re.compile(rf"(?<!\S)(?:{phrase})")
        found = list(pattern.finditer(self.words))
        self.words = pattern.sub(leaving, self.words)
        return found

    def rule(self, example: str) -> AnswerRule:
        left_to_right = self.take(r"(?:from )?left right ")
        self.take(
            "|".join([*_ASIDES, _GENRE_ASIDES.get(self.genre, "@@"), "@@" if self.genre == "hundred" else _GIVENS])
        )
        last_digit = bool(self.take(_LAST_DIGIT))
        rows = self._rows()
        named = self._named()
        rule = self._request(rows, needs_noun=last_digit and not named)
        _require(left_to_right or (rule.kind != "dots" and self.genre != "balance"))
        empty = None
        if blank := [entry for entry in named if self._is_empty_row(entry[1], rule)]:
            named.remove(blank[0])
            empty = blank[0][0].upper().replace("O", "0")
            # An unusual symbol is more likely misread. Without one, only a puzzle with an empty row loses its code.
            empty = empty if empty in "X0-" or (empty.isalnum() and empty in example) else None
        _require(not (rule.of and named))
        symbols = {} if rule.of else self._symbols(named, example)
        return replace(rule, symbols=symbols, last_digit=last_digit, empty=empty)

    def _rows(self) -> Rows | None:
        if self.genre in ("balance", "mastermind"):
            _require("row" not in self.words.split())
            return "all"
        _require("each column" not in self.words)
        if self.take(r"(?:for )?(?:each )?(?:two )?(?:marked row |row (?:marked )?(?:with )?arrow |row marked )"):
            return "marked"
        if self.genre != "arrows" and "row" in self.words.split() and self.take("^for each arrow "):
            return "marked"
        return "all" if self.take(r"(?:for )?each row |down row ") else None

    def _named(self) -> list[tuple[str, str]]:
        """Each symbol with the words that say what it is for. The symbol of what is left out is ""."""
        term = term_pattern(self.genre)
        what = rf"(?>{term}|(?:cell|not|none|with|or|and|each|other|one|row|empty|letter|digit|placed|run|group|\?) )+"
        symbol = r"(?:or )?(?:letter |digit |number )?@(?P<symbol>\S) "
        named = [("", found[1]) for found in self.take(rf"ignore ((?>{term}|cell |each )+)(?=[,.]|and enter)")]
        for phrase in (
            rf"{symbol}(?P<what>(?:for|if|=) {what}(?<!and )(?<!or )|other )",
            rf"(?P<what>{what})(?:enter )?(?:as|with|=) {symbol}",
            rf"(?P<what>(?:if|for) {what}|other )(?:, )?(?:enter )?{symbol}",
        ):
            named += [(found["symbol"], found["what"]) for found in self.take(phrase)]
        if named:
            lost = self.take(rf"(?:(?<=and )|(?<=, )|(?<=enter ))for (?=[^,.]*{term})({what})(?=[,.])")
            named += [("?", found[1]) for found in lost]
        return named

    def _request(self, rows: Rows | None, needs_noun: bool) -> AnswerRule:
        dots = rows is None and self.take(r"ignore row (?:dot )?|dot ")
        terms = "".join(found[0] for found in re.finditer(rf"\b(?:not |{term_pattern(self.genre)})", self.words))
        cues = set(re.sub(rf"\b(?:not |{term_pattern(self.genre)})", "", self.words).split()) - _GLUE
        if rows and terms and self.genre != "arrows":
            kind: Kind = "first-column" if "first" in cues else "longest-run" if "longest" in cues else "runs"
            if kind == "first-column":
                _require(cues & {"column", "position"} and cues <= {"first", "column", "position", "number"})
            else:
                _require(cues & {"run", "group"} and cues - {"run", "group", "longest"} == {"length"})
            # Runs of two states may be meant together or apart, and a piece of a loop is no run of cells.
            states = states_meant(self.genre, terms)
            _require(len(states) == 1 and not states & {"turn", "straight"})
            return AnswerRule(kind, rows, of=tuple(states))
        needed, allowed = _OWN_VALUES.get(
            self.genre, ("", "contents number digit" + " letter symbol" * bool(self.states))
        )
        _require(cues | set(terms.split()) <= {needed, *allowed.split()} and needed in ["", *self.words.split()])
        _require(cues or not needs_noun)
        if dots:
            _require(cues - {"group"})
            return AnswerRule("dots")
        # "The pentominoes in a row" may mean each of them once.
        _require(self.genre != "double-choco" and ("pentomino" not in cues or re.search("cell|contents", self.words)))
        if rows is None:
            raise _NotUnderstood
        return AnswerRule("contents", rows)

    def _is_empty_row(self, what: str, rule: AnswerRule) -> bool:
        """Whether the words describe a row that has nothing to enter."""
        if rule.of:
            rest = re.sub(r"\b(?:if|for|row|with|cell|run|group) ", "", what)
            if rest.startswith("each ") and "row" in what:
                return states_meant(self.genre, rest) == self.states - set(rule.of) and "?" not in rest
            rest = rest.replace("none ", "not ")
            lacks = rest.startswith("not ") and states_meant(self.genre, rest[4:]) == set(rule.of) and "?" not in rest
            return (lacks or rest in ("not ", "empty ")) and bool(
                re.match(r"if (?!(?:cell )?empty)|for (?:each )?row ", what)
            )
        nothing = r"(?:if (?:row )?|for (?:each )?row )(?:with |placed |digit |letter |not |none |row |each |empty )+"
        blank = r"if each cell (?:row )?empty |(?:if |for )?empty row "
        is_bare = re.fullmatch(nothing, what) and re.search("not|none|empty", what)
        return bool(GENRES[self.genre].default_rule.empty and (is_bare or re.fullmatch(blank, what)))

    def _symbols(self, named: list[tuple[str, str]], example: str) -> dict[str, str]:
        symbols: dict[str, str] = {}
        rest = r"(?:for |if |= )?(?:each |cell |one )*(?:other|not) (?:cell |one |with )*"
        # An unknown word is let pass where every state is named outright, as the descriptions then check each other.
        checked = len(named) > 1 and not any(re.fullmatch(rest, what) for _, what in named)
        for symbol, what in sorted(named, key=lambda entry: bool(re.fullmatch(rest, entry[1]))):
            states = self.states - symbols.keys() if re.fullmatch(rest, what) else states_meant(self.genre, what)
            _require(states and not states & symbols.keys() and what.count("?") <= 2 * checked)
            _require(not {"run", "group", "row", "none", "placed", "digit"} & set(what.split()))
            symbols |= dict.fromkeys(sorted(states), symbol)
        if self.genre == "pentominous" or (self.genre.startswith("scrabble") and "letter" in self.words):
            symbols = dict.fromkeys(self.states, "") | symbols
        mended = mended_symbols(symbols, GENRES[self.genre].default_rule.symbols, example)
        if mended is None or mended.keys() != self.states:
            raise _NotUnderstood
        return mended
