"""Lists the rules that an Answer paragraph's words allow.

Remarks and side clauses are taken out first. What remains is the request. A wrong code is worse than none, so
every word must be explained, or else the Example Answer must vouch for the rule.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from puzzlelens.solve.answers.formats import Formats
from puzzlelens.solve.answers.lexicon import VETO
from puzzlelens.solve.answers.namings import take_namings
from puzzlelens.solve.answers.offers import CLUE, kinds_offered
from puzzlelens.solve.answers.print_clauses import take_print_clauses
from puzzlelens.solve.answers.remarks import take_last_digit, take_remarks
from puzzlelens.solve.answers.requests import read_requests
from puzzlelens.solve.answers.rule import KINDS_WITHOUT_LINES, AnswerRule
from puzzlelens.solve.answers.selection import Selection
from puzzlelens.solve.answers.selectors import read_selections
from puzzlelens.solve.answers.states import terms_of
from puzzlelens.solve.answers.words import Notions, NotUnderstood, any_of, require
from puzzlelens.solve.layers import Bridges, EdgeLoop, Shading
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import Puzzle

MOST_CLAUSES = 12
_WHOLE_GRID_UNLESS_MARKED = [
    Selection(at="grid"),
    Selection(axes=("row",), if_marked=True),
    Selection(axes=("column",), if_marked=True),
]
"""The readings of a count that names no lines. It may mean any marked lines, and the readings then disagree."""


class Support(IntEnum):
    """How well the paragraph's words support a rule, the best first.

    The weaker, the more the Example Answer must show.
    """

    PLAIN = 0
    UNPLACED = 1
    """As PLAIN, except that the words don't say where to look."""
    ALLOWED = 2
    PARTIAL = 3
    """Some words are not known, or not explained."""
    NONE = 4


class RuleCandidate(NamedTuple):
    rule: AnswerRule
    selection: Selection
    support: Support


class ParagraphMeaning(NamedTuple):
    candidates: tuple[RuleCandidate, ...]
    notions: str
    is_vetoed: bool
    """Whether a word asks for what no rule gives, so that not even an Example Answer may choose one."""

    @property
    def is_plain(self) -> bool:
        return any(candidate.support == Support.PLAIN for candidate in self.candidates)


def read_paragraph(kind: type[Puzzle], paragraph: str, by_ocr: bool = False) -> ParagraphMeaning:
    if len(paragraph) > limits.MAX_PARAGRAPH:
        return ParagraphMeaning((), "", True)
    if not paragraph.strip():
        return ParagraphMeaning((), "", False)
    text = re.split(r"(?i)\bexample answer\b", paragraph)[0]
    words = Notions(text, terms_of(kind).own_words, by_ocr)
    notions = words.text
    candidates = _candidates(kind, words, by_ocr)
    is_vetoed = not candidates and words.has(f"{VETO} ")
    if not is_vetoed and not any(candidate.support == Support.PLAIN for candidate in candidates):
        # One clause may be a remark that we don't know.
        for clause in list(re.finditer(r"(?<![^,.;(] )(?:[^\s,.;()]+ )+", notions))[:MOST_CLAUSES]:
            words.text = notions[: clause.start()] + notions[clause.end() :]
            others = _candidates(kind, words, by_ocr)
            candidates += [each._replace(support=Support.PARTIAL) for each in others if each.support == Support.PLAIN]
    return ParagraphMeaning(tuple(candidates), notions, is_vetoed)


def _candidates(kind: type[Puzzle], words: Notions, by_ocr: bool) -> list[RuleCandidate]:
    try:
        return list(_Reader(kind, words, by_ocr).candidates())
    except NotUnderstood:
        return []


class _Reader:
    def __init__(self, kind: type[Puzzle], words: Notions, by_ocr: bool) -> None:
        self.kind, self.words, self.terms, self.by_ocr = kind, words, terms_of(kind), by_ocr

    def candidates(self) -> Iterator[RuleCandidate]:
        words, kind, terms = self.words, self.kind, self.terms
        if looped := words.take(r"^loopwise (\w+) $"):
            require("clockwise" in kinds_offered(kind.answer))
            rule = AnswerRule("clockwise" if looped[0][1] == "clockwise" else "anticlockwise", "cells")
            yield RuleCandidate(rule, Selection(at="cells", cell_mark="lettered"), Support.PLAIN)
            return
        speaks_of_numbers = words.has(any_of("multi number digit area size weight height contents #10"))
        last_digit = take_last_digit(words)
        take_remarks(words, terms)
        self._read_by_layer()
        clues_count = take_print_clauses(words, kind, terms)
        selections = read_selections(words, kind)
        require(not words.has(f"{VETO} "))
        namings = take_namings(words, kind, terms, self.by_ocr)
        least = Support.PARTIAL if words.has(r"\? ") or any("?" in what for _, what in namings) else Support.PLAIN
        is_placed, selections = bool(selections), selections or self._unsaid_selections()
        self._take_contrasts()
        names_values = words.has("digit |number |letter |pole |symbol |weight |height ")
        may_mean_no_clues = words.has("empty |gap ") or CLUE in terms.meanings.get("shaded", ())
        formats = Formats(kind, terms, namings, names_values, clues_count, may_mean_no_clues)
        names_amounts = words.has(any_of("length size area position count longest contents distance"))
        require(
            is_placed
            or names_values
            or names_amounts
            or namings
            or words.has("secret |placed ")
            or kind.default_rule.at == "all"
        )
        for rule, is_plain, explains_all in read_requests(words, kind, terms, selections[0]):
            if rule.kind == "contents" and last_digit and not speaks_of_numbers:  # "The last digit" may be one digit.
                continue
            if rule.kind == "between":
                rule = replace(rule, take="all")
            for formatted, is_plain_format in formats.of(rule):
                support = max(least, Support.PLAIN if is_plain and is_plain_format else Support.ALLOWED)
                support = support if explains_all else Support.PARTIAL
                places, is_count = selections, rule.take == "count" or rule.kind == "counts"
                if not is_placed and selections[0].at == "marked":
                    if is_count and rule.kind in KINDS_WITHOUT_LINES:
                        places = _WHOLE_GRID_UNLESS_MARKED
                    else:
                        support = max(support, Support.UNPLACED)
                for selection in places:
                    if selection.at != "grid" or is_count:
                        yield RuleCandidate(
                            replace(formatted, at=selection.at, last_digit=last_digit), selection, support
                        )

    def _read_by_layer(self) -> None:
        """Rewrites the phrases whose sense depends on the type of the answer layer."""
        words, answer, term = self.words, self.kind.answer, self.terms.pattern
        if isinstance(answer, Shading):  # "The gaps in the wall", "outside the snake".
            words.take(rf"(?<=gap ){term}")
            words.take(rf"(?:not (?:cell )?outside|inside|enclosedby) (?={term})(?!unshaded|shaded)")
            words.take(rf"outside (?={term})(?!unshaded|shaded|wall)", "not ")
        elif isinstance(answer, EdgeLoop):  # "Shade the inside of the loop, then ..."
            words.take(r"^shaded (?:cell )?inside loop (?:, |\. |and )(?:then )?")
        elif isinstance(answer, Bridges):
            if words.has("@0 "):
                between = f"between {any_of('each #2')}*{any_of('! unbroken')}island "
                words.take(f"(?:count bridge )?{between}", "spans ")
            words.take(f"between {any_of('each #2 ! unbroken')}*island ", "each run ")

    def _unsaid_selections(self) -> list[Selection]:
        """The selection for words that name no lines: the whole grid, or whatever is marked."""
        require(not self.words.has("row |column "))
        is_forwards = bool(self.words.take("rightward |fromleft "))
        marked = Selection(across="forwards" if is_forwards else "unsaid")
        if self.words.take("grid ") or self.words.has("total "):
            return [Selection(at="grid")]
        return [replace(marked, at=self.kind.default_rule.at) if self.kind.code_word else marked]

    def _take_contrasts(self) -> None:
        """Takes out a contrast that only repeats the request, as in "the cave cells (not the shaded ones)"."""
        words, terms = self.words, self.terms
        aside = rf"(?<=, )not ((?:{terms.pattern}|cell |one |run |group |region |not )+)(?=[,.])"
        for found in words.take(aside):
            asked = {state for term in terms.within(words.text) for state in terms.meanings[term]}
            denied = terms.meant(found[1])
            require((denied and asked and denied.isdisjoint(asked)) or found[1] == "region ")
        words.take(r", , ")
