"""Chooses among the rules that a paragraph allows. The Example Answer selects, and all that remain must agree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from puzzlelens.solve.answers.codes import cells_in_order, make_code, row_codes, usual_separator
from puzzlelens.solve.answers.describe import describe
from puzzlelens.solve.answers.measures import SolvedGrid, Unmeasurable
from puzzlelens.solve.answers.offers import BLANK
from puzzlelens.solve.answers.paragraph import RuleCandidate, Support
from puzzlelens.solve.answers.printed import bare, is_misread, is_near, parts_of, same_code
from puzzlelens.solve.answers.rule import NO_CODE, AnswerMarks, AnswerRule, Marker
from puzzlelens.solve.answers.symbols import fits_alphabet, with_mended_symbols, with_symbols_seen
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

LEAST_SYMBOLS = {Support.PLAIN: 1, Support.UNPLACED: 2, Support.ALLOWED: 2, Support.PARTIAL: 4, Support.NONE: 8}
"""How many symbols an Example Answer needs to confirm a rule, by its support. A shorter one may agree by chance."""
NOT_UNDERSTOOD = "the Answer paragraph was not understood"


@dataclass(frozen=True)
class Marked:
    """A puzzle with what is marked on it."""

    puzzle: Puzzle
    solution: Grid | None
    marks: AnswerMarks

    @cached_property
    def sheet(self) -> SolvedGrid | None:
        return None if self.solution is None else SolvedGrid(self.puzzle, self.solution)


@dataclass(frozen=True)
class ExampleAnswer:
    """The printed Example Answer and the example puzzle that it belongs to, which can confirm a rule."""

    printed: str = ""
    """The Example Answer."""
    example: Marked | None = None
    by_ocr: bool = False


class Coded(NamedTuple):
    """What one rule makes of one puzzle."""

    puzzle: Puzzle
    """The puzzle, with the rule and its markers filled in."""
    code: str | None
    why_not: str | None = None
    """The reason that follows "there is no code, as". None if all that is missing is marked lines."""


class CodeChoice(NamedTuple):
    coded: Coded
    confirmation: str = ""
    agrees: bool | None = None
    """Whether the example's code is the Example Answer. None if they could not be compared."""
    kept: tuple[RuleCandidate, ...] = ()
    remark: str | None = None

    @property
    def basis(self) -> str | None:
        puzzle, code, _ = self.coded
        rule = puzzle.answer_rule if isinstance(puzzle.answer_rule, AnswerRule) else puzzle.default_rule
        return f"{describe(rule, puzzle.markers)}; {self.confirmation}" if code else None


def refusal(subject: Marked, why_not: str) -> Coded:
    """A result with no code, for this reason. The markers are kept, so that the puzzle can be given a rule later."""
    lines = [line for line in subject.marks.lines or () if subject.puzzle.has_line(line)]
    return Coded(_with_lines(replace(subject.puzzle, answer_rule=NO_CODE), lines), None, why_not)


def applied(candidate: RuleCandidate, subject: Marked) -> list[Coded]:
    """Applies a candidate: one result for each way to read the markers, and none if it does not apply."""
    (rule, selection, _), marks = candidate, subject.marks
    if selection.if_marked and not _marks_some(subject, candidate):
        return []
    if subject.sheet and BLANK not in {*subject.puzzle.answer.states.values(), *subject.sheet.states_present}:
        rule = replace(rule, symbols={state: text for state, text in rule.symbols.items() if state != BLANK})
    found = []
    for follows_arrows in (False, True):
        puzzle = subject.puzzle
        try:
            puzzle = replace(puzzle, answer_rule=rule)
            lines, cells = selection.lines(puzzle, marks, follows_arrows), selection.cells(marks)
            puzzle = replace(_with_lines(puzzle, lines), answer_cells=tuple(cells_in_order(rule, cells)))
            found.append(Coded(puzzle, make_code(subject.sheet, rule, lines, cells) if subject.sheet else None))
        except Unmeasurable as want:
            found.append(Coded(puzzle, None, str(want)))
        except PuzzleError:
            found.append(refusal(subject, NOT_UNDERSTOOD))
        if not any(line.is_backwards for line in marks.lines or ()):
            break
    return found


def _marks_some(subject: Marked, candidate: RuleCandidate) -> bool:
    """Whether some of the lines are marked, but not all."""
    (axis,), marks = candidate.selection.axes, subject.marks
    count = sum(line.axis == axis for line in marks.lines or ())
    return not (marks.are_stated or marks.are_exact) and 0 < count < subject.puzzle.solution_size[axis == "column"]


def _with_lines(puzzle: Puzzle, lines: Sequence[Marker]) -> Puzzle:
    """The puzzle with these marked lines: in `answer_rows` and `answer_cols` if they fit, or else in `answer_lines`."""
    rows, cols = (tuple(int(number) for start, number in lines if start == side) for side in ("left", "top"))
    plain = [*(Marker("left", row) for row in rows), *(Marker("top", col) for col in cols)]
    if plain == list(lines):
        return replace(puzzle, answer_rows=rows, answer_cols=cols, answer_lines=())
    return replace(puzzle, answer_rows=(), answer_cols=(), answer_lines=tuple(lines))


def choose(candidates: Sequence[RuleCandidate], subject: Marked, witness: ExampleAnswer, source: str) -> CodeChoice:
    """Chooses among the candidates, by the Example Answer if it can, and makes the puzzle's code.

    `source` says where the candidates come from. It is given as the basis of a code that nothing confirms.
    """
    printed, example = witness.printed, witness.example
    candidates = [_as_printed(each, subject.puzzle.default_rule, witness) for each in candidates]
    plain = [each for each in candidates if each.support == Support.PLAIN]
    # An example that is printed solved may pass for a puzzle with nothing left to enter, and that shows no rule.
    if printed and example and example.sheet and any(example.sheet.entries.values()):
        for support in Support:
            tried = (
                with_symbols_seen(each, example.sheet, example.marks, printed)
                for each in candidates
                if each.support == support
            )
            kept = [each for each in tried if any(same_code(code, printed) for code in _codes([each], example))]
            if kept and len(bare(printed)) >= LEAST_SYMBOLS[support]:
                return _agreed(kept, subject, witness, "agrees with the Example Answer", agrees=True)
        if codes := _codes(plain, example):
            return _despite_mismatch(plain, codes, subject, witness, source)
    fitting = [each for each in plain if fits_alphabet(each.rule, subject.puzzle, printed, witness.by_ocr)]
    fitting = [each for each in fitting if _fits_parts(each, fitting, printed)]
    if not fitting:
        why = "the Example Answer is not of the kind that the Answer paragraph asks for" if plain else NOT_UNDERSTOOD
        return CodeChoice(refusal(subject, why))
    return _agreed(fitting, subject, witness, source)


def _as_printed(candidate: RuleCandidate, usual: AnswerRule, witness: ExampleAnswer) -> RuleCandidate:
    """The candidate with the symbols and the separator that the Example Answer shows."""
    rule, parts = candidate.rule, len(parts_of(witness.printed))
    if rule.at in ("all", "all-columns") and parts and (parts > 2 or not witness.by_ocr):
        separator = ", " * (parts > 1)
        rule = replace(rule, separator=None if separator == usual_separator(rule) else separator)
    is_lost = "?" in rule.symbols.values()
    mended = with_mended_symbols(rule, usual, witness.printed) if witness.by_ocr or is_lost else rule
    if mended is None:  # Then only the solved example can tell the symbols.
        unnamed = {state: symbol for state, symbol in rule.symbols.items() if not symbol}
        return candidate._replace(rule=replace(rule, symbols=unnamed), support=max(candidate.support, Support.PARTIAL))
    return candidate._replace(rule=mended)


def _fits_parts(candidate: RuleCandidate, rivals: Sequence[RuleCandidate], printed: str) -> bool:
    """Whether the candidate suits the Example Answer's number of parts.

    "For each row" may mean each marked row. An Example Answer of two parts says so, and one of many denies it.
    """
    if not printed or {rival.selection.if_marked for rival in rivals if rival.rule.at != "grid"} != {True, False}:
        return True
    return candidate.selection.if_marked == (len(parts_of(printed)) == 2)


def _codes(candidates: Iterable[RuleCandidate], subject: Marked) -> list[str]:
    return [coded.code for each in candidates for coded in applied(each, subject) if coded.code]


def _despite_mismatch(
    plain: Sequence[RuleCandidate], codes: Sequence[str], subject: Marked, witness: ExampleAnswer, source: str
) -> CodeChoice:
    """The choice when no rule gives the Example Answer: no code, unless an OCR error or a misprint may explain it."""
    printed, is_example = witness.printed, subject is witness.example
    if witness.by_ocr and any(
        is_misread(code, printed) or (is_near(code, printed) and not is_example) for code in codes
    ):
        note = f"not confirmed: the Example Answer reads as '{printed}', which may be a slip of OCR"
        return _agreed(plain, subject, ExampleAnswer(), f"{source}; not confirmed")._replace(
            remark=note if is_example else None
        )
    if is_example and any(is_near(code, printed) for code in codes):
        return _agreed(plain, subject, ExampleAnswer(), f"{source}; the Example Answer differs", agrees=False)
    why = f"the rule as it was understood gives {codes[0]} for the example, and the Example Answer is {printed}"
    return CodeChoice(refusal(subject, why), agrees=False)


def _agreed(
    kept: Sequence[RuleCandidate],
    subject: Marked,
    witness: ExampleAnswer,
    confirmation: str,
    agrees: bool | None = None,
) -> CodeChoice:
    """Applies all the kept rules to the puzzle. There is a code only if they all give the same one."""
    outcomes = [coded for each in kept for coded in applied(each, subject)]
    if agrees and witness.example:
        outcomes = _as_on_example(kept, subject, witness.example, witness.printed)
    if not outcomes:
        return CodeChoice(refusal(subject, "nothing is marked for it"), kept=tuple(kept))

    def gist(coded: Coded) -> object:
        return coded.code or (subject.solution and not coded.why_not and row_codes(coded.puzzle, subject.solution))

    if len(set(map(gist, outcomes))) > 1:
        if subject.solution and all(coded.code is None for coded in outcomes):
            return CodeChoice(refusal(subject, outcomes[0].why_not or "nothing is marked for it"), kept=tuple(kept))
        why = next((coded.why_not for coded in outcomes if coded.why_not), None)
        why = why or "the rule can be read in more than one way; state it with --answer-rule, --rows or --cols"
        return CodeChoice(refusal(subject, why), agrees=agrees, kept=tuple(kept))
    return CodeChoice(outcomes[0], confirmation, agrees, tuple(kept))


def _as_on_example(kept: Sequence[RuleCandidate], subject: Marked, example: Marked, printed: str) -> list[Coded]:
    """Applies the rules to the puzzle. Its arrows are followed or ignored as the Example Answer shows."""
    outcomes = []
    for each in kept:
        ways, shown = applied(each, subject), applied(each, example)
        if len(ways) == len(shown):
            ways = [way for way, (_, code, _) in zip(ways, shown, strict=True) if code and same_code(code, printed)]
        outcomes += ways
    return outcomes
