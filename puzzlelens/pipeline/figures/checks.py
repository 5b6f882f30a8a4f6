"""Lets the page check a result, by its printed solution."""

from dataclasses import replace

from puzzlelens.pipeline.figures.exhibits import Exhibit
from puzzlelens.pipeline.pages.task import Task
from puzzlelens.results import Check, Result
from puzzlelens.vision.choices import at

MISPRINT_SHARE = 0.08
"""A printed solution that differs in more of its cells than this, and in three or more, solves other rules."""


def cross_checked(result: Result, exhibit: Exhibit, task: Task) -> Result:
    if result.status != "solved" or result.solution is None:
        return result
    checks, messages = list(result.checks), [result.message]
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
