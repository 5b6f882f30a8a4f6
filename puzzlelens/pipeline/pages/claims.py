"""Which genres a section's text says it is of, and how surely."""

from puzzlelens.ingest.text.blocks import Section
from puzzlelens.pipeline.pages.task import Claim


def claims_of(section: Section) -> tuple[Claim, ...]:
    heading = section.heading
    if heading.genre:
        return (Claim(heading.genre, "named", "the heading names it"),)
    if heading.variant_of:
        return (Claim(heading.variant_of, "unconfirmed", "the heading has other words beside the genre's name"),)
    return ()
