"""Fetches a puzzle's example from the instruction booklet."""

from dataclasses import replace

from puzzlelens.ingest.files.document import Document
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page
from puzzlelens.pipeline.pages.task import Task


def with_example(task: Task, booklet: Document) -> Task:
    """The example stands under its heading, or has run on to the next page."""
    if (wanted := task.instructed_by) is None or not task.claims:
        return task
    pages = range(wanted.page, min(wanted.page + 1, booklet.page_count) + 1)
    pairing, parts = Pairing(Options()), []
    for number in pages:
        for part in pairing.add(survey_page(booklet, number, Options(), "instructions", pages)):
            heading = part.section.heading if part.section else None
            if heading and (heading.title, heading.numbers) == (wanted.heading.title, wanted.heading.numbers):
                parts.append(replace(part, section=wanted, claims=task.claims, role="example"))
        if parts and parts[-1].lattices:
            return replace(task, instructions=parts[-1])
    return replace(task, instructions=parts[0]) if parts else task
