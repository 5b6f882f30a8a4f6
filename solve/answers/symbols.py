"""Checks and mends a rule's symbols, by the genre's usual ones and by the Example Answer."""

import re
from collections.abc import Mapping
from dataclasses import replace
from string import digits

from puzzlelens.solve.answers.codes import cells_in_order, lines_of
from puzzlelens.solve.answers.measures import SolvedGrid, Unmeasurable
from puzzlelens.solve.answers.offers import FILLED, own_states
from puzzlelens.solve.answers.paragraph import RuleCandidate
from puzzlelens.solve.answers.printed import bare, outline
from puzzlelens.solve.answers.rule import KINDS_OF_ORDER, AnswerMarks, AnswerRule
from puzzlelens.solve.layers import Division, Numbers
from puzzlelens.solve.puzzles.puzzle import Puzzle

MOST_STRANGERS = 0.34  # The share of an Example Answer's symbols that OCR may have made up.
_SHAPES = str.maketrans("0Qq1l|!×–—−", "OOOIIIIX---")


def _shape(text: str) -> str:
    """The text in capitals, with the symbols that OCR confuses, such as 0 and O, mapped to one."""
    return text.translate(_SHAPES).upper()


def fits_alphabet(rule: AnswerRule, puzzle: Puzzle, printed: str, by_ocr: bool) -> bool:
    """Whether the rule could have written the Example Answer, for all that can be told with no solved example."""
    has_entries = rule.kind == "contents" and (
        FILLED in own_states(puzzle.answer) or isinstance(puzzle.answer, Division)
    )
    has_letters = has_entries and not isinstance(puzzle.answer, Numbers | Division)
    if has_letters or rule.kind in ("shapes", "ends", *KINDS_OF_ORDER):
        return True
    alphabet = "".join(rule.symbols.values()) + (rule.empty or "") + digits * (has_entries or rule.kind != "contents")
    first_word = bare(re.split(r"\s+(?=[(a-z])", printed)[0])
    strangers = [symbol for symbol in first_word if outline(symbol) not in outline(alphabet) and symbol != "."]
    return len(strangers) <= MOST_STRANGERS * len(first_word) * by_ocr


def with_symbols_seen(candidate: RuleCandidate, sheet: SolvedGrid, marks: AnswerMarks, printed: str) -> RuleCandidate:
    """The candidate, with the Example Answer's symbols for the states that the words give none."""
    rule, selection, _ = candidate
    unnamed = own_states(sheet.puzzle.answer) - {FILLED} - rule.symbols.keys()
    if rule.kind != "contents" or not unnamed:
        return candidate
    try:
        lines = lines_of(sheet.puzzle, rule, selection.lines(sheet.puzzle, marks, follows_arrows=True))
        cells = [*cells_in_order(rule, selection.cells(marks)), *(cell for line in lines for cell in sheet.line(line))]
    except Unmeasurable:
        return candidate
    written = [cell for cell in cells if sheet.entries.get(cell) and sheet.symbol(rule, cell) != ""]
    states = [sheet.states(cell)[-1] for cell in written]
    if len(written) == len(bare(printed)):
        seen = {state: symbol for state, symbol in zip(states, bare(printed), strict=True) if state in unnamed}
    else:
        seen = dict.fromkeys(unnamed, "")
    return candidate._replace(rule=replace(rule, symbols=seen | dict(rule.symbols)))


def with_mended_symbols(rule: AnswerRule, usual: AnswerRule, printed: str) -> AnswerRule | None:
    """The rule with its symbols corrected, for a paragraph that OCR read. None if they stay in doubt."""
    # An unusual filler is more likely misread. Without one, only a puzzle with an empty line loses its code.
    if rule.empty and rule.empty not in "X0-" + bare(printed):
        rule = replace(rule, empty=None)
    if not any(rule.symbols.values()):
        return rule
    symbols = _mended(rule.symbols, usual.symbols, printed)
    return None if symbols is None or _may_be_misread({*symbols.values()}, printed) else replace(rule, symbols=symbols)


def _may_be_misread(symbols: set[str], example: str) -> bool:
    """Whether the symbols are easily misread, and the Example Answer does not confirm them.

    OCR confuses I with 1, O with 0, and a dot with a dash.
    """
    is_in_doubt = symbols == {"I", "O"} or ("0" in symbols and any(map(str.isalpha, symbols)))
    return (is_in_doubt and not symbols <= set(example)) or ("." in symbols and "." not in example.rstrip(". "))


def _mended(named: Mapping[str, str], usual: Mapping[str, str], example: str) -> dict[str, str] | None:
    """The corrected symbol of each state, or None if they are in doubt. In `named`, "?" is a symbol that OCR lost."""
    symbols = {state: symbol.upper() for state, symbol in named.items()}
    if not all(symbol.isdigit() for symbol in named.values()):
        if set(map(_shape, named.values())) == {"O", "I"} != set(symbols.values()):  # Letters or digits?
            if set(example) - set(", ") != {"0", "1"}:
                return None
            return {state: "0" if _shape(symbol) == "O" else "1" for state, symbol in named.items()}
        symbols |= {state: usual[state] for state in named if _shape(named[state]) == usual.get(state)}
        if "O" in example and "0" not in example:
            symbols = {state: symbol.replace("0", "O") for state, symbol in symbols.items()}
    if sum(map(bool, symbols.values())) < 2:  # The cells' own letters fill the Example Answer, so it can't tell.
        return None if "?" in symbols.values() else symbols

    seen = set(_shape(re.sub(r"[\s,;'\"‘’“”`]", "", example.rstrip(". "))))
    strangers = seen - {_shape(symbol) for symbol in symbols.values()}
    unseen = {symbol for symbol in symbols.values() if symbol and _shape(symbol) not in seen}
    if doubtful := {"?"} & set(symbols.values()) or (strangers and unseen):
        states = [state for state in symbols if symbols[state] in doubtful]
        defaults = {usual.get(state) for state in states}
        rest_is_usual = all(symbols[state] == usual.get(state) for state in symbols if state not in states)
        if len(doubtful) > 1 or len(defaults) > 1 or (None in defaults and doubtful != {"?"}):
            return None
        if rest_is_usual and None not in defaults and (not strangers or defaults & strangers):
            symbols |= {state: usual[state] for state in states}
        elif doubtful == {"?"} and len(strangers) == 1 and re.fullmatch(r"[A-HJ-NP-Z2-9+*#-]", min(strangers)):
            symbols |= dict.fromkeys(states, min(strangers))
        else:
            return None
    # States that usually differ share a symbol only if one was misread.
    pairs = {(_shape(symbol), usual.get(state, state)) for state, symbol in symbols.items()}
    shapes = [shape for shape, _ in pairs]
    return None if len(set(shapes)) < 2 or any(shapes.count(shape) > 1 for shape in "OIL") else symbols
