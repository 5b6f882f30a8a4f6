"""From a solution to its answer code."""

from collections.abc import Sequence

from puzzlelens.solve.answers.measures import Content, SolvedGrid, Unmeasurable
from puzzlelens.solve.answers.rule import AT_CELLS, NO_CODE, AnswerRule, Marker
from puzzlelens.solve.grid.geometry import Cell, Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle


def rule_of(puzzle: Puzzle) -> AnswerRule:
    """The puzzle's answer rule, or its genre's default. A sentence gives NO_CODE until `choose` has read it."""
    return NO_CODE if isinstance(puzzle.answer_rule, str) else puzzle.answer_rule or puzzle.default_rule


def needs_lines(rule: AnswerRule) -> bool:
    return rule.kind != "none" and rule.at == "marked"


def answer_code(puzzle: Puzzle, solution: Grid) -> str | None:
    try:
        return make_code(SolvedGrid(puzzle, solution), rule_of(puzzle), puzzle.markers, puzzle.answer_cells)
    except Unmeasurable:
        return None


def make_code(sheet: SolvedGrid, rule: AnswerRule, markers: Sequence[Marker], cells: Sequence[Cell]) -> str | None:
    """The code, or None if the rule needs marked lines and there are none.

    Raises Unmeasurable for any other failure.
    """
    if rule.kind == "none":
        raise Unmeasurable("the rule for making it is not known")
    if rule.at == "grid":
        return _written(rule, sheet.measure_cells(rule, sorted(sheet.tokens)))
    if rule.at in AT_CELLS:
        if not cells:
            raise Unmeasurable("no cell has an answer dot")
        return _written(rule, sheet.measure_cells(rule, cells_in_order(rule, cells)))
    parts = [_written(rule, sheet.measure(rule, marker)) for marker in lines_of(sheet.puzzle, rule, markers)]
    return (usual_separator(rule) if rule.separator is None else rule.separator).join(parts) or None


def usual_separator(rule: AnswerRule) -> str:
    """The default separator of lines: a comma, or nothing where every row or column gives just one number."""
    is_one_number = rule.take != "all" or rule.kind in ("between", "counts")
    return "" if rule.at != "marked" and is_one_number else ", "


def cells_in_order(rule: AnswerRule, cells: Sequence[Cell]) -> Sequence[Cell]:
    return sorted(set(cells), key=lambda cell: (cell[1], cell[0])) if rule.at == "dots" else cells


def lines_of(puzzle: Puzzle, rule: AnswerRule, markers: Sequence[Marker]) -> Sequence[Marker]:
    rows, cols = puzzle.solution_size
    if rule.at == "all":
        return [Marker("left", row + 1) for row in range(rows)]
    return [Marker("top", col + 1) for col in range(cols)] if rule.at == "all-columns" else markers


def row_codes(puzzle: Puzzle, solution: Grid) -> tuple[str, ...]:
    """What each row would give if it were marked. Empty unless the code is made from marked lines."""
    sheet, rule = SolvedGrid(puzzle, solution), rule_of(puzzle)

    def code(row: int) -> str:
        try:
            return _written(rule, sheet.measure(rule, Marker("left", row + 1)))
        except Unmeasurable:
            return ""

    codes = tuple(map(code, range(len(solution)))) if needs_lines(rule) else ()
    return codes if any(codes) else ()


def _written(rule: AnswerRule, entries: Sequence[Content]) -> str:
    texts = (
        str(entry)[-1:] if rule.last_digit and isinstance(entry, int) else str(entry) for entry in _taken(rule, entries)
    )
    if text := (", " if (rule.kind, rule.at) == ("counts", "grid") else "").join(texts) or rule.empty:
        return text
    raise Unmeasurable("the rule doesn't say what an empty row gives")


def _taken(rule: AnswerRule, entries: Sequence[Content]) -> Sequence[Content]:
    if rule.take == "count":
        return [len(entries)]
    if rule.take in ("all", "first", "second", "last"):
        return entries[
            {"all": slice(None), "first": slice(1), "second": slice(1, 2), "last": slice(-1, None)}[rule.take]
        ]
    numbers = [entry for entry in entries if isinstance(entry, int)]
    if len(numbers) < len(entries):
        raise Unmeasurable("the rule reckons with entries that are no numbers")
    return [sum(numbers)] if rule.take == "sum" else sorted(numbers, reverse=rule.take == "largest")[:1]
