"""Lists the rules that an Answer paragraph's words allow.

Side clauses are taken out first, each by its cue. What remains is the request. A wrong code is worse than none, so
every word must be explained, or else the Example Answer must vouch for the rule.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from puzzlelens.solve import limits
from puzzlelens.solve.answer_offers import CLUE, FILLED, blank_state, own_symbols
from puzzlelens.solve.answer_rule import KINDS_BY_CELL, AnswerRule
from puzzlelens.solve.answers.clauses import Naming, take_asides, take_namings, take_remarks
from puzzlelens.solve.answers.lexicon import VETO
from puzzlelens.solve.answers.requests import read_requests
from puzzlelens.solve.answers.selection import Selection
from puzzlelens.solve.answers.selectors import read_selections
from puzzlelens.solve.answers.states import terms_of
from puzzlelens.solve.answers.words import Notions, NotUnderstood, any_of, require
from puzzlelens.solve.layers import Entries, Lines, TwoStates
from puzzlelens.solve.puzzle import Puzzle

MOST_CLAUSES = 12
_REST = re.compile(r"(?:(?:for|if|=|where|as) )?(?:each |cell |one )*(?:other|not) (?:cell |one |with |empty )*")


class Support(IntEnum):
    """How much of the case for a rule the words make. The Example Answer must make the rest."""

    PLAIN = 0
    UNPLACED = 1
    """Plain, but that the words don't say where to look."""
    ALLOWED = 2
    PARTIAL = 3
    """Some words are not known, or not explained."""
    NONE = 4


class Candidate(NamedTuple):
    rule: AnswerRule
    selection: Selection
    support: Support


class Reading(NamedTuple):
    candidates: tuple[Candidate, ...]
    notions: str
    is_vetoed: bool
    """Whether a word asks for what no rule gives, so that not even an Example Answer may choose one."""

    @property
    def is_plain(self) -> bool:
        return any(candidate.support == Support.PLAIN for candidate in self.candidates)


def read_paragraph(kind: type[Puzzle], paragraph: str, by_ocr: bool = False) -> Reading:
    if len(paragraph) > limits.MAX_PARAGRAPH:
        return Reading((), "", True)
    if not paragraph.strip():
        return Reading((), "", False)
    text = re.split(r"(?i)\bexample answer\b", paragraph)[0]
    words = Notions(text, terms_of(kind).own_words, by_ocr)
    notions = words.text
    candidates = _candidates(kind, words, by_ocr)
    is_vetoed = not candidates and words.has(f"{VETO} ")
    if not is_vetoed and not any(candidate.support == Support.PLAIN for candidate in candidates):
        # One clause may be a remark that we don't know.
        for clause in list(re.finditer(r"(?<![^,.(] )(?:[^\s,.()]+ )+", notions))[:MOST_CLAUSES]:
            words.text = notions[: clause.start()] + notions[clause.end() :]
            others = _candidates(kind, words, by_ocr)
            candidates += [each._replace(support=Support.PARTIAL) for each in others if each.support == Support.PLAIN]
    return Reading(tuple(candidates), notions, is_vetoed)


def _candidates(kind: type[Puzzle], words: Notions, by_ocr: bool) -> list[Candidate]:
    try:
        return list(_Reader(kind, words, by_ocr).candidates())
    except NotUnderstood:
        return []


class _Reader:
    def __init__(self, kind: type[Puzzle], words: Notions, by_ocr: bool) -> None:
        self.kind, self.words, self.terms, self.by_ocr = kind, words, terms_of(kind), by_ocr

    def candidates(self) -> Iterator[Candidate]:
        words, kind, terms = self.words, self.kind, self.terms
        last_digit = take_asides(words)
        self.clues_count = take_remarks(words, kind, terms)
        selections = read_selections(words, kind)
        require(not words.has(f"{VETO} "))
        namings = take_namings(words, kind, terms, self.by_ocr)
        least = Support.PARTIAL if words.has(r"\? ") or any("?" in what for _, what in namings) else Support.PLAIN
        is_placed, selections = bool(selections), selections or self._unsaid_selections()
        self._take_contrasts()
        self.names_values = words.has("digit |number |letter |pole |symbol |weight |height ")
        self.may_mean_no_clues = words.has("empty |gap ") or CLUE in terms.meanings.get("shaded", ())
        names_amounts = words.has(any_of("length size area position count longest contents distance"))
        require(
            is_placed
            or self.names_values
            or names_amounts
            or namings
            or words.has("secret |placed ")
            or kind.default_rule.at == "all"
        )
        require(self.names_values or names_amounts or namings or not words.has("lastdigit "))
        for rule, is_plain, explains_all in read_requests(words, kind, terms, selections[0]):
            if rule.kind == "between":
                rule = replace(rule, take="all")
            formats = self._by_cell(rule, namings) if rule.kind in KINDS_BY_CELL else self._numeric(rule, namings)
            for formatted, is_plain_format in formats:
                support = max(least, Support.PLAIN if is_plain and is_plain_format else Support.ALLOWED)
                support = support if explains_all else Support.PARTIAL
                if not is_placed and selections[0].at == "marked":
                    support = max(support, Support.UNPLACED)
                for selection in selections:
                    if selection.at != "grid" or rule.take == "count":
                        yield Candidate(replace(formatted, at=selection.at, last_digit=last_digit), selection, support)

    def _unsaid_selections(self) -> list[Selection]:
        """Words that name no lines are about the whole grid, or about whatever is marked."""
        require(not self.words.has("row |column "))
        is_forwards = bool(self.words.take("rightward |fromleft "))
        marked = Selection(across="forwards" if is_forwards else "unsaid")
        if self.words.take("grid ") or self.words.has("total "):
            return [Selection(at="grid")]
        return [replace(marked, at=self.kind.default_rule.at) if self.kind.code_word else marked]

    def _take_contrasts(self) -> None:
        """As in "the cave cells (not the shaded ones)", which only repeats what is asked for."""
        words, terms = self.words, self.terms
        aside = rf"(?<=, )not ((?:{terms.pattern}|cell |one |run |group |region )+)(?=[,.])"
        for found in words.take(aside):
            asked = {state for term in terms.within(words.text) for state in terms.meanings[term]}
            denied = terms.within(found[1])
            require(terms.meanings[denied[0]].isdisjoint(asked) and asked if denied else "region" in found[1])
        words.take(r", , ")

    def _numeric(self, rule: AnswerRule, namings: Sequence[Naming]) -> Iterator[tuple[AnswerRule, bool]]:
        fillers = [naming for naming in namings if naming.symbol]
        if len(fillers) > 1 or not all(self._is_nothing(what, rule) for _, what in fillers):
            return
        rule = replace(rule, empty=fillers[0].symbol.upper().replace("O", "0") if fillers else None)
        ignored = [self._ignored(what) for symbol, what in namings if not symbol]
        if not all(states and states.isdisjoint(rule.of) for states in ignored):
            return
        answer = self.kind.answer
        may_hold_clues = isinstance(answer, TwoStates | Lines) and bool(
            {"empty", *getattr(answer, "words", ())[1:]} & {*rule.of}
        )
        without_clues = replace(rule, symbols={CLUE: ""})
        if any(CLUE in states for states in ignored) and may_hold_clues:
            yield without_clues, True
            yield rule, rule.kind != "positions"
        else:
            yield rule, True
            if may_hold_clues and not self.clues_count:
                yield (
                    without_clues,
                    self.may_mean_no_clues and rule.kind != "runs-in-turn" and not isinstance(answer, Lines),
                )

    def _ignored(self, what: str) -> frozenset[str]:
        is_clue = re.fullmatch(r"(?:each |cell |with )*(?:number|digit) (?:cell )?", what)
        if {"not", "run", "group", "lane", "one"} & {*what.split()} or (is_clue and FILLED in self.terms.states):
            return frozenset()
        return frozenset({CLUE}) if is_clue else self.terms.meant(what)

    def _is_nothing(self, what: str, rule: AnswerRule) -> bool:
        """Whether the words describe a line that has nothing to enter."""
        words, terms = what.split(), self.terms
        named = terms.meant(re.sub(r"\b(?:not|none) ", "", what))
        if {"not", "none"} & {*words}:
            is_of_cell = (
                words[0] == "for" and words[1:3].count("cell") and "lane" not in words[:3] and words[1] != "not"
            )
            return not is_of_cell and (not terms.within(what) or not rule.of or named == {*rule.of})
        if not terms.within(what) or (words[0] == "for" and words[-1] == "cell" and "lane" not in words):
            return words[-1] in ("empty", "other") or words[-2:] == ["empty", "lane"]
        return "lane" in words and ("empty" in words or bool(named and named.isdisjoint(rule.of)))

    def _by_cell(self, rule: AnswerRule, namings: Sequence[Naming]) -> Iterator[tuple[AnswerRule, bool]]:
        answer, states = self.kind.answer, self.terms.states
        fillers = [naming for naming in namings if naming.symbol and self._is_empty_line(naming.what)]
        rule = replace(rule, empty=fillers[0].symbol.upper() if fillers else None)
        symbols: dict[str, str] = {}
        is_in_doubt = False
        for symbol, what in sorted(
            set(namings) - set(fillers), key=lambda each: (bool(_REST.fullmatch(each.what)), each)
        ):
            named = states - {FILLED} - symbols.keys() if _REST.fullmatch(what) else self._meant(what, symbol)
            if not named or any(symbols.get(state, symbol) != symbol for state in named) or len(fillers) > 1:
                return
            symbols |= dict.fromkeys(sorted(named), symbol)
            # "Ignore the clues" may speak of their numbers, not of their cells.
            is_in_doubt |= named == {CLUE} and not symbol and not {"cell", "givens"} & {*what.split()}
        is_all_alike = len(states) > 1 and symbols.keys() >= states and len({*symbols.values()}) == 1
        if FILLED in symbols or is_all_alike:
            return
        symbols = own_symbols(answer) | symbols if self.names_values or symbols else symbols
        if isinstance(answer, Entries) and (blank := blank_state(answer)) in states and blank not in symbols:
            symbols |= {blank: ""} if self.names_values or answer.divides else {}
        if rule.kind == "contents" and len(symbols) < 2 and states and FILLED not in states:
            yield replace(rule, symbols=symbols), False  # The Example Answer may show the symbols.
            return
        yield replace(rule, symbols=symbols), not is_in_doubt or isinstance(answer, Entries)
        if is_in_doubt:
            yield replace(rule, symbols={state: text for state, text in symbols.items() if state != CLUE}), True

    def _meant(self, what: str, symbol: str) -> frozenset[str]:
        terms = self.terms
        if not symbol:
            return self._ignored(what)
        if FILLED in terms.states:
            what = re.sub(r"\b(?:digit|number|letter) ", "filled ", what)
        else:
            what = re.sub(r"\b(?:digit|number) ", "clue ", what)
        if {"group", "none", "placed", "lane"} & {*what.split()} and not what.endswith("cell lane "):
            return frozenset()
        for way in {"horizontal", "vertical"} & {*what.split()}:
            return frozenset({way} if isinstance(self.kind.answer, Lines) else ())
        return terms.meant(what)

    def _is_empty_line(self, what: str) -> bool:
        nothing = f"{any_of('if for where')}?{any_of('with placed digit letter number not none lane each empty cell')}*"
        is_about_line = (
            "lane" in what or "none" in what or re.match("if not (?:letter|digit|placed)|if placed not|if each", what)
        )
        is_about_cell = re.match(r"(?:for |if )?(?:empty |each empty )?cell |for each cell ", what)
        return bool(
            re.fullmatch(nothing, what) and re.search("not|none|empty", what) and is_about_line and not is_about_cell
        )
