"""Fetches a puzzle's example from the instruction booklet."""

from dataclasses import replace

from puzzlelens.ingest.files.document import Document
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page
from puzzlelens.pipeline.pages.task import Task


def example_for(task: Task, booklet: Document) -> Task | None:
    """The task that reads the puzzle's example, which is under its heading in the booklet or on the next page."""
    if (wanted := task.instructed_by) is None or not task.text.claims:
        return None
    text = replace(task.text, heading=wanted.heading, words=wanted, role="example")
    pairing, parts = Pairing(Options()), []
    for number in range(wanted.page, min(wanted.page + 1, booklet.page_count) + 1):
        for each in pairing.add(survey_page(booklet, number, Options(), "instructions")):
            heading = each.text.heading
            if heading and (heading.title, heading.numbers) == (wanted.heading.title, wanted.heading.numbers):
                parts.append(each.part)
        if parts and parts[-1].lattices:
            return Task(parts[-1], text)
    return Task(parts[0], text) if parts else None
