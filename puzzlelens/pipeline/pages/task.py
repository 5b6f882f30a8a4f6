"""What the reading of one section needs of its page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from puzzlelens.ingest.page import Box, Page
from puzzlelens.ingest.text.blocks import Caption, Passage, Role, Section
from puzzlelens.ingest.text.captions import nearest_caption
from puzzlelens.ingest.text.columns import Territory
from puzzlelens.pipeline.pages.excerpt import Excerpt
from puzzlelens.vision.lattice.mesh import Lattice

Standing = Literal["named", "suspected", "unconfirmed"]


@dataclass(frozen=True)
class Claim:
    """A genre that the text says a section is of."""

    genre: str
    standing: Standing
    """How much the figure must add. "named": nothing. "suspected": a unique solution with every mark explained and no
    correction. "unconfirmed": a printed solution or an Example Answer that agrees."""
    reason: str
    """For the user: "the heading has the word 'Toroidal'"."""
    is_variant: bool = False
    """Whether the heading itself says so. Then nothing confirms it: a variant's example may solve as plain."""
    is_given: bool = False
    """Whether the user named the genre, which overrules the text."""


@dataclass(frozen=True, kw_only=True)
class Task:
    """The part of one section that stands on one page."""

    excerpt: Excerpt
    section: Section | None = None
    """None for figures under no heading."""
    claims: tuple[Claim, ...] = ()
    """Likeliest first. With none, a section is unsupported, and a figure under no heading must tell its own genre."""
    lattices: tuple[Lattice, ...] = ()
    other_grids: tuple[Box, ...] = ()
    """Those of the page's other sections."""
    territory: Territory = field(default_factory=Territory)
    lead: Passage = field(default_factory=Passage)
    """The page's text before its first heading."""
    prose: tuple[Box, ...] = ()
    """The whole page's lines of running text and of headings."""
    captions: tuple[Caption, ...] = ()
    role: Role | None = None
    """What the booklet says of all its puzzles."""
    instructed_by: Section | None = None
    """The same puzzle's section in the instruction booklet. Its text is in `section` already."""
    instructions: "Task | None" = None
    """That section with its example, which the worker fetches."""
    label: str = "page"
    """What debug pictures are named after."""
    is_alone: bool = False
    """Whether this is the file's only page."""
    is_picture: bool = False
    """A scan, photo or screenshot, which may have been written on or cut off."""
    text_was_read: bool = True
    """False where Tesseract is missing, or OCR was put off."""
    text_can_wait: bool = False
    """Whether OCR was put off, to be run only if the figure fails without it."""
    is_upright: bool = False
    """Whether the page's text settled which way up it is."""
    answers_elsewhere: bool = False
    """Whether other text on the page has an Answer paragraph."""

    @cached_property
    def picture(self) -> Page:
        return self.excerpt.on_its_page()

    @property
    def page(self) -> int:
        return self.excerpt.band.number

    @property
    def text(self) -> Section | Passage:
        return self.section or self.lead

    @property
    def may_have_missed_answer_paragraph(self) -> bool:
        """If so, the genre's default code may not be the booklet's."""
        text = self.text
        return not text.answer_paragraph and bool(text.answer_in_doubt or text.example_answer or self.answers_elsewhere)

    @property
    def starts_here(self) -> bool:
        return self.section is not None and self.section.page == self.page

    @property
    def figure_count(self) -> int:
        """How many puzzles may have to be solved."""
        return max(2, len(self.lattices)) * max(1, len(self.claims)) + (self.instructed_by is not None)

    def holds(self, box: Box) -> bool:
        return self.territory.holds(box)

    def caption_of(self, box: Box, others: Sequence[Box] = ()) -> Caption | None:
        return nearest_caption(self.captions, box, others)
