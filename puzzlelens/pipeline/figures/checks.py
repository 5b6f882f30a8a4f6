"""Lets the page check a result, by its Example Answer and its printed solution."""

import re
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Check, Result
from puzzlelens.solve.answers import same_code
from puzzlelens.vision.choices import at

MOST_OCR_SLIPS = 3
MISPRINT_SHARE = 0.08
"""A printed solution that differs in more of its cells than this, and in three or more, solves other rules."""


def _is_misread(example: str, code: str) -> bool:
    """OCR loses a code's second line, and drops, doubles or invents a symbol. That neither confirms nor contradicts."""
    if same_code(code, example):
        return False
    read, true = (re.sub(r"[\s,]", "", text).upper() for text in (example, code))
    is_malformed = len(read) != len(true) or not set(read) <= set(true)
    is_cut_short = example.endswith(",") or len(read) < len(true) / 4
    return is_cut_short or (is_malformed and Levenshtein.distance(read, true) <= MOST_OCR_SLIPS)


def cross_checked(result: Result, exhibit: Exhibit, task: Task) -> Result:
    if result.status != "solved" or result.solution is None:
        return result
    section = task.section
    checks, messages = [], [result.message]
    example = section.example_answer if section and exhibit.role == "example" else None
    if example and result.answer and task.is_picture and _is_misread(example, result.answer):
        messages.append(f"not confirmed: the Example Answer reads as '{example}', which may be a slip of OCR")
    elif example and result.answer:
        checks.append(Check("example answer", example, same_code(result.answer, example)))
    grid = [row.split() for row in result.solution]
    printed = {cell: token for cell, token in (exhibit.printed or {}).items() if cell.col < len(grid[cell.row])}
    if printed:
        differing = [cell for cell, token in sorted(printed.items()) if grid[cell.row][cell.col] != token]
        checks.append(Check("printed solution", None, not differing))
        may_lack_a_word = task.is_picture and "words" in (result.puzzle or {})
        if len(differing) > (0 if may_lack_a_word else max(2, MISPRINT_SHARE * len(printed))):
            message = f"the printed solution differs in {len(differing)} cells, so this is a variant or was misread"
            return replace(
                result,
                status="unreadable",
                solution=None,
                answer=None,
                row_codes=(),
                checks=tuple(checks),
                message=message,
            )
        if differing:
            messages.append("the printed solution differs at " + " and ".join(at(cell).name for cell in differing))
    return replace(result, checks=tuple(checks), message="; ".join(filter(None, messages)) or None)
