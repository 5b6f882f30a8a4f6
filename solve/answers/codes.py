"""From a solution to its answer code."""

import re
from itertools import groupby

from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.geometry import Grid
from puzzlelens.solve.puzzle import Puzzle

_LOOK_ALIKES = str.maketrans("OQIL|!SZB×–—−_", "001111528X----")


def rule_of(puzzle: Puzzle) -> AnswerRule:
    return puzzle.answer_rule or puzzle.default_rule


def needs_rows(puzzle: Puzzle) -> bool:
    """Whether the code is made from marked rows, whether or not the puzzle has any."""
    rule = rule_of(puzzle)
    return rule.kind not in ("none", "dots") and rule.rows == "marked"


def answer_code(puzzle: Puzzle, solution: Grid) -> str | None:
    """None where the rule gives no code, lacks its marked rows or dots, or doesn't say what an empty row gives."""
    rule = rule_of(puzzle)
    if rule.kind == "none":
        return None
    cells = puzzle.code_cells(solution)
    if rule.kind == "dots":
        dots = sorted(set(puzzle.answer_cells), key=lambda cell: (cell[1], cell[0]))
        return "".join(_entered(rule, cells[row][col]) for row, col in dots) or None
    rows = cells if rule.rows == "all" else [cells[row - 1] for row in puzzle.answer_rows]
    parts = [_row_code(rule, row) for row in rows]
    if not parts or not all(parts):
        return None
    one_digit_a_row = rule.rows == "all" and rule.kind in ("first-column", "longest-run")
    return ("" if one_digit_a_row else ", ").join(parts)


def row_codes(puzzle: Puzzle, solution: Grid) -> tuple[str, ...]:
    """What each row would give if it were marked. Empty unless the code is made from marked rows."""
    if not needs_rows(puzzle):
        return ()
    return tuple(_row_code(rule_of(puzzle), row) for row in puzzle.code_cells(solution))


def same_code(computed: str, printed: str) -> bool:
    """Whether a printed code, perhaps read by OCR, is the computed one."""
    ours, theirs = _parts(computed), _parts(printed)
    # In a code that has both of two look-alikes, such as Yajilin's I and L, the difference matters.
    alphabet = set("".join(ours))
    if len(ours) == 1 or len(theirs) == 1:
        ours, theirs = ["".join(ours)], ["".join(theirs)]
    return [len(part) for part in ours] == [len(part) for part in theirs] and all(
        _reads_as(wanted, seen, alphabet) for wanted, seen in zip("".join(ours).upper(), "".join(theirs), strict=True)
    )


def _parts(code: str) -> list[str]:
    return [part for part in re.split(r"[,;.]", re.sub(r"[\s'\"‘’“”`]", "", code)) if part]


def _reads_as(wanted: str, seen: str, alphabet: set[str]) -> bool:
    if wanted == seen.upper():
        return True
    return seen not in alphabet and wanted.translate(_LOOK_ALIKES) == seen.upper().translate(_LOOK_ALIKES)


def _row_code(rule: AnswerRule, row: tuple[str, ...]) -> str:
    if rule.kind == "contents":
        entries = list(row)
    else:
        wanted = [state in rule.of for state in row]
        runs = [len(list(run)) for is_wanted, run in groupby(wanted) if is_wanted]
        if runs and rule.kind != "runs":
            runs = [max(runs) if rule.kind == "longest-run" else wanted.index(True) + 1]
        entries = [str(length) for length in runs]
    return "".join(_entered(rule, entry) for entry in entries) or rule.empty or ""


def _entered(rule: AnswerRule, entry: str) -> str:
    if entry in rule.symbols:
        return rule.symbols[entry]
    return entry[-1:] if rule.last_digit else entry
