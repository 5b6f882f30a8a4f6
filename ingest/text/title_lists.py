"""Finds the titles that are rows of a table of contents or of points."""

from collections.abc import Sequence

from puzzlelens.ingest.text.candidates import PossibleHeading
from puzzlelens.ingest.text.page_text import PageText
from puzzlelens.ingest.text.paragraphs import alike
from puzzlelens.ingest.tolerances import BLANK_LINE, NEAR, SIMILAR_SIZE

_FEWEST_ROWS = 3  # Of a table.


def table_rows(candidates: Sequence[PossibleHeading], page: PageText) -> list[PossibleHeading]:
    """The candidates that stand in a close stack, unless the stack is a few headings over one set of rules."""
    stacks: list[list[PossibleHeading]] = []
    for candidate in sorted(candidates, key=lambda candidate: candidate.box.top):
        for stack in stacks:
            if _is_next_row(stack[-1], candidate, page):
                stack.append(candidate)
                break
        else:
            stacks.append([candidate])
    for stack in stacks:
        # The first heading may stand right under a table.
        if stack[-1].leads_prose and len(stack) > 2 and not stack[-2].type.is_like(stack[-1].type):
            stack.pop()
    long = [stack for stack in stacks if len(stack) >= _FEWEST_ROWS]
    tables = [s for s in long if len({row.title.name for row in s}) > 1 or not s[-1].leads_prose]
    rows = [row for table in tables for row in table]
    # OCR loses a row at times, which cuts its neighbours off from the rest.
    strays = [stack for stack in stacks if len(stack) < _FEWEST_ROWS and not stack[-1].leads_prose]
    return rows + [row for stack in strays for row in stack if any(_is_near_row(row, other) for other in rows)]


def _is_near_row(candidate: PossibleHeading, row: PossibleHeading) -> bool:
    across, down = candidate.box.gaps(row.box)
    return across < 0 and down < NEAR * row.first.size and row.first.is_ocr and candidate.type.is_like(row.type)


def _is_next_row(upper: PossibleHeading, lower: PossibleHeading, page: PageText) -> bool:
    across, down = upper.box.gaps(lower.box)
    if (
        across > 0
        or down > BLANK_LINE * lower.first.size
        or not alike(upper.first.size, lower.first.size, SIMILAR_SIZE)
    ):
        return False
    same_form = upper.title.leads_with_number == lower.title.leads_with_number or upper.first.bold == lower.first.bold
    between = page.below(upper.first, BLANK_LINE)
    return same_form and (between is None or not between.is_sentence or between in lower.lines)
