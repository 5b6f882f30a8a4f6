"""What a worker is given to read one section: where it stands on its page, and what its text says."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from puzzlelens.ingest.page import Box, Page
from puzzlelens.ingest.text.blocks import Caption, Heading, Passage, Role, Section
from puzzlelens.ingest.text.captions import nearest_caption
from puzzlelens.ingest.text.columns import Territory
from puzzlelens.language.claims import Claim
from puzzlelens.language.covers import Cover
from puzzlelens.language.sentences import Sentence
from puzzlelens.pipeline.pages.excerpt import Excerpt
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.typeset import Typeset


@dataclass(frozen=True, kw_only=True)
class PagePart:
    """The part of a page that belongs to one section."""

    excerpt: Excerpt
    lattices: tuple[Lattice, ...] = ()
    other_grids: tuple[Box, ...] = ()
    """The grids of the page's other sections."""
    territory: Territory = field(default_factory=Territory)
    heading: Box | None = None
    """None if the section began on an earlier page, or has no heading."""
    prose: tuple[Box, ...] = ()
    """The whole page's lines of running text and of headings."""
    captions: tuple[Caption, ...] = ()
    is_alone: bool = False
    """Whether this is the file's only page."""
    is_picture: bool = False
    """A scan, photo or screenshot, which may have been written on or cut off."""
    is_upright: bool = False
    """Whether the page's text settled which way up it is."""

    @cached_property
    def page(self) -> Page:
        return self.excerpt.on_its_page()

    @cached_property
    def typeset(self) -> Typeset | None:
        return None if self.is_picture else Typeset(self.page)

    @property
    def number(self) -> int:
        return self.excerpt.band.number

    def holds(self, box: Box) -> bool:
        return self.territory.holds(box)

    def caption_of(self, box: Box, others: Sequence[Box] = ()) -> Caption | None:
        return nearest_caption(self.captions, box, others)


@dataclass(frozen=True, kw_only=True)
class SectionText:
    heading: Heading | None = None
    words: Passage | Section = field(default_factory=Passage)
    """Its rules, Answer paragraph and Example Answer. Under no heading, the page's text before its first one."""
    claims: tuple[Claim, ...] = ()
    """The genres that the text points to, likeliest first. With none, a section is unsupported, and a figure under no
    heading has its genre guessed."""
    sentences: tuple[Sentence, ...] = ()
    """The sentences of its rules, scored."""
    cover: Cover = field(default_factory=Cover)
    role: Role | None = None
    """Whether the booklet says that all its puzzles are examples, or competition puzzles."""

    @property
    def title(self) -> str:
        return self.heading.title if self.heading else ""

    @property
    def rules(self) -> str:
        """The text of the rules. Empty under no heading, where the text may be a newspaper's prose."""
        return self.words.rules if self.heading else ""


@dataclass(frozen=True)
class Task:
    part: PagePart
    text: SectionText = field(default_factory=SectionText)
    instructed_by: Section | None = None
    """The same puzzle's section in the instruction booklet. Its words are in `text` already."""
    awaits_ocr: bool = False
    """Whether OCR was put off, to be run only if the figure fails without it."""

    @property
    def figure_count(self) -> int:
        """How many puzzles may have to be solved."""
        return max(2, len(self.part.lattices)) * max(1, len(self.text.claims)) + (self.instructed_by is not None)
