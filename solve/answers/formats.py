"""Gives a rule the symbols that a paragraph names, and its filler: what to write for a line that yields nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlelens.solve.answers.namings import SymbolNaming
from puzzlelens.solve.answers.offers import CLUE, FILLED, all_states, blank_state, own_symbols, ways_of
from puzzlelens.solve.answers.rule import KINDS_BY_CELL, AnswerRule
from puzzlelens.solve.answers.states import Terms
from puzzlelens.solve.answers.words import any_of
from puzzlelens.solve.layers import Division, Entries, Lines, Shading, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle

_REST = re.compile(r"(?:(?:for|if|=|where|as) )?(?:each |cell |one )*(?:other|not) (?:cell |one |with |empty )*")


@dataclass(frozen=True)
class Formats:
    kind: type[Puzzle]
    terms: Terms
    namings: Sequence[SymbolNaming]
    names_values: bool
    """Whether digits, letters or the like are asked for, so that a cell with none gives nothing."""
    clues_count: bool
    may_mean_no_clues: bool
    """Whether a word such as "empty" may or may not take in the clue cells."""

    def of(self, rule: AnswerRule) -> Iterator[tuple[AnswerRule, bool]]:
        """Yields each way to write the rule, and whether the words say so plainly.

        Nothing if a naming does not suit it.
        """
        return self._by_cell(rule) if rule.kind in KINDS_BY_CELL else self._numeric(rule)

    def _numeric(self, rule: AnswerRule) -> Iterator[tuple[AnswerRule, bool]]:
        fillers = [naming for naming in self.namings if naming.symbol]
        if len(fillers) > 1 or not all(self._is_nothing(what, rule) for _, what in fillers):
            return
        rule = replace(rule, empty=fillers[0].symbol.upper().replace("O", "0") if fillers else None)
        ignored = [self._ignored(what) for symbol, what in self.namings if not symbol]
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
        if FILLED in self.terms.states and re.fullmatch(r"cell (?:with )?not (?:number|digit|letter) ", what):
            return self.terms.states - {FILLED}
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
        if "each" in words and words[0] == "if" and (named or not rule.of):  # All the cells are of another state.
            return named.isdisjoint(rule.of) if rule.of else bool({"horizontal", "vertical", "empty"} & {*words})
        if not terms.within(what) or (words[0] == "for" and words[-1] == "cell" and "lane" not in words):
            return words[-1] in ("empty", "other") or words[-2:] == ["empty", "lane"]
        return "lane" in words and ("empty" in words or bool(named and named.isdisjoint(rule.of)))

    def _by_cell(self, rule: AnswerRule) -> Iterator[tuple[AnswerRule, bool]]:
        answer, states = self.kind.answer, self.terms.states
        fillers = [naming for naming in self.namings if naming.symbol and self._is_empty_line(naming.what)]
        rule = replace(rule, empty=fillers[0].symbol.upper() if fillers else None)
        symbols: dict[str, str] = {}
        is_in_doubt = False
        for symbol, what in sorted(
            set(self.namings) - set(fillers), key=lambda each: (bool(_REST.fullmatch(each.what)), each)
        ):
            named = states - {FILLED} - symbols.keys() if _REST.fullmatch(what) else self._meant(what, symbol)
            if not named or any(symbols.get(state, symbol) != symbol for state in named) or len(fillers) > 1:
                return
            symbols |= dict.fromkeys(sorted(named), symbol)
            # "Ignore the clues" may speak of their numbers, not of their cells.
            is_in_doubt |= named == {CLUE} and not symbol and not {"cell", "givens"} & {*what.split()}
        is_all_alike = len(states) > 1 and symbols.keys() >= states and len({symbols[state] for state in states}) == 1
        lacks_ways = isinstance(answer, Division) and not self.kind.code_word and symbols.keys() != ways_of(answer)
        if FILLED in symbols or is_all_alike or (rule.kind == "contents" and lacks_ways):
            return
        symbols = own_symbols(answer) | symbols if self.names_values or symbols else symbols
        if isinstance(answer, Entries) and (blank := blank_state(answer)) in states and blank not in symbols:
            is_its_own_end = rule.kind == "ends" and blank == CLUE
            symbols |= {blank: ""} if (self.names_values or answer.divides) and not is_its_own_end else {}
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
        if isinstance(self.kind.answer, Shading) and not terms.within(what):  # "A cell of a domino".
            what = re.sub(r"\b(?:region|run) ", "shape ", what)
        if {"group", "none", "placed", "lane"} & {*what.split()} and not what.endswith("cell lane "):
            return frozenset()
        for way in {"horizontal", "vertical"} & {*what.split()}:
            return frozenset({way}) & all_states(self.kind.answer)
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
