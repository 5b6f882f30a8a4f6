"""A page's words as sections, and which section and caption a figure belongs to."""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from puzzlelens.ingest.page import Box, Page, Pixels, Word
from puzzlelens.ingest.text.blocks import Caption, Heading, Passage, Role, Section
from puzzlelens.ingest.text.candidates import PossibleHeading
from puzzlelens.ingest.text.captions import find_captions
from puzzlelens.ingest.text.columns import Gutter, ReadingPosition, Territory, find_gutters, place
from puzzlelens.ingest.text.folios import find_folios
from puzzlelens.ingest.text.genre_names import Names
from puzzlelens.ingest.text.headings import MARGIN, TITLE_ZONE, HouseStyle, find_headings, in_margin
from puzzlelens.ingest.text.labels import label_kind
from puzzlelens.ingest.text.paragraphs import TextLine, find_lines, find_paragraphs
from puzzlelens.ingest.text.passages import read_passage
from puzzlelens.ingest.text.sideways import sideways_headings
from puzzlelens.ingest.text.titles import without_points
from puzzlelens.ingest.tolerances import BLANK_LINE, SAME_SIZE

PageRole = Role | Literal["solution"]

_ROLES: dict[PageRole, str] = {
    "solution": r"^(?:\w+ ){0,2}(?:answers|solutions|hints)(?: (?:to|for)\b.*|[\W\d]*)$"
    r"|\bsolutions? booklet|^answer key$",
    "example": r"\binstructions? booklet",
    "competition": r"\b(?:competition|contest|puzzle) booklet",
}
_ROUND = re.compile(r"(?i)\b(?:round|part) ?(\d+|[IVX]+)\b")
_FOLD: ReadingPosition = (True, -math.inf, 0, -math.inf)
_NO_STYLE = HouseStyle()
_INK_CONTRAST, _LEAST_FIGURE = 80, 0.03  # Grey levels, and a share of the page's height.


@dataclass(frozen=True)
class Layout:
    sections: tuple[Section, ...] = ()
    """In reading order."""
    lead: Passage = field(default_factory=Passage)
    """The text before the first heading."""
    role: PageRole | None = None
    prose: tuple[Box, ...] = ()
    """The lines of running text and of headings."""
    captions: tuple[Caption, ...] = ()
    gutters: tuple[Gutter, ...] = ()
    shared: frozenset[int] = frozenset()
    """The indices of sections whose heading stands right under another.

    They share its text, and it takes the figures.
    """
    has_lead_figure: bool = True
    """Whether a figure may stand before the first heading."""
    round: str | None = None
    """The number of the round, if the page prints it."""
    folios: tuple[int, int] | None = None
    """The printed numbers of the two pages, on a sheet that has two."""

    @property
    def is_imposed(self) -> bool:
        """Whether its two pages don't follow each other, as on a sheet that is to be folded into a booklet."""
        return self.folios is not None and self.folios[1] != self.folios[0] + 1

    def last_section_on(self, folio: int) -> Section | None:
        halves = ((section, _place(self.gutters, section.heading.box)[0]) for section in reversed(self.sections))
        """The last section on the half of the sheet that has this page number."""
        return next((section for section, is_right in halves if self.folios and self.folios[is_right] == folio), None)

    def territory_after_fold(self) -> Territory:
        """The part of the right page that is above its headings."""
        starts = (_place(self.gutters, section.heading.box) for section in self.sections)
        return Territory(self.gutters, _FOLD, next((start for start in starts if start > _FOLD), None))

    def territory(self, section: Section | None) -> Territory:
        """A section's part of the page. For None, the part above every heading, where an earlier section may run on."""
        owners = [each for index, each in enumerate(self.sections) if index not in self.shared]
        edges = [None, *(_place(self.gutters, owner.heading.box) for owner in owners), None]
        index = 0 if section is None else owners.index(section) + 1
        start, end = edges[index : index + 2]
        is_cut = self.is_imposed and (start is None or start < _FOLD) and (end is None or end > _FOLD)
        return Territory(self.gutters, start, _FOLD if is_cut else end)

    def section_of(self, box: Box) -> Section | None:
        owners = (each for index, each in enumerate(self.sections) if index not in self.shared)
        return next((owner for owner in owners if self.territory(owner).holds(box)), None)

    def captions_of(self, section: Section | None) -> tuple[Caption, ...]:
        territory = self.territory(section)

        def is_in_section(caption: Box) -> bool:
            # By a figure in the next column, a caption may stand a little higher than the heading.
            across, down = caption.gaps(section.heading.box) if section else (0, 0)
            return territory.holds(caption) or (across > 0 and down < caption.height)

        return tuple(caption for caption in self.captions if is_in_section(caption.box))


def lay_out(page: Page, names: Names, style: HouseStyle = _NO_STYLE) -> Layout:
    height, width = page.pixels.shape
    return lay_out_words(
        page.words,
        Box(0, 0, width, height),
        page.number,
        names,
        style,
        page.sideways,
        partial(_has_figure, page.pixels),
    )


def lay_out_words(
    words: Sequence[Word],
    sheet: Box,
    number: int,
    names: Names,
    style: HouseStyle = _NO_STYLE,
    sideways: Sequence[Word] = (),
    has_figure: Callable[[Box], bool] = lambda _: True,
) -> Layout:
    lines = find_lines(words)
    found = find_headings(lines, sheet, names, style)
    subheadings = [(heading, candidate) for heading, candidate in found if _is_subheading(candidate, found)]
    rests = dict(candidate.run_in for _, candidate in found if candidate.run_in)
    lines = [rests.get(line, line) for line in lines]
    in_headings = [line for _, candidate in found for line in candidate.lines]
    captions = find_captions([line for line in lines if line not in in_headings])
    taken = set(in_headings).union(*(parts for _, parts in captions))
    paragraphs = [
        p for p in find_paragraphs([line for line in lines if line not in taken]) if not _is_running(p, sheet)
    ]
    prose = [line.box for paragraph in paragraphs for line in paragraph]
    headings = [heading for heading, candidate in found if (heading, candidate) not in subheadings]
    folios = find_folios(words, sheet)
    if not any(heading.is_puzzle for heading in headings):
        headings = sideways_headings(sideways, paragraphs, names) or headings
    # The rest of a run-in heading's line starts no column.
    columns = [box for box in prose if all(box != rest.box for rest in rests.values())] + [line.box for line in rests]
    gutters = find_gutters(sheet, [heading.box for heading in headings], columns, has_figure, is_spread=bool(folios))
    headings = _without_repeats(sorted(headings, key=lambda heading: _place(gutters, heading.box)))

    starts = [_place(gutters, heading.box) for heading in headings]
    texts: list[list[list[TextLine]]] = [[] for _ in range(len(headings) + 1)]
    for paragraph in sorted(paragraphs, key=lambda paragraph: _place(gutters, paragraph[0].box)):
        first = paragraph[0].box
        texts[bisect_right(starts, place(gutters, first.left, first.bottom))].append(paragraph)
    lead, *passages = map(read_passage, texts)
    shared = [i for i in range(1, len(headings)) if not texts[i] and _stacked(headings[i - 1], headings[i])]
    for index in reversed(shared):
        passages[index - 1] = passages[index]
    sections = tuple(_section(heading, number, passage) for heading, passage in zip(headings, passages, strict=True))
    in_prose = {line for paragraph in paragraphs for line in paragraph if line.is_sentence or len(paragraph) > 1}
    titles = [line for line in lines if line not in in_prose]
    return Layout(
        sections,
        lead,
        _role(titles, sheet),
        (*prose, *(line.box for line in in_headings)),
        (*(caption for caption, _ in captions), *(_as_caption(heading) for heading, _ in subheadings)),
        gutters,
        frozenset(shared),
        not headings or has_figure(Box(0, MARGIN * sheet.height, sheet.width, headings[0].box.top)),
        next((named[1].upper() for line in titles if (named := _ROUND.search(line.text))), None),
        folios,
    )


def _section(heading: Heading, page: int, passage: Passage) -> Section:
    points, rules = without_points(passage.rules)
    heading = replace(heading, points=heading.points or points)
    return Section(heading, page, rules, passage.answer_paragraph, passage.example_answer, passage.answer_in_doubt)


def _is_subheading(candidate: PossibleHeading, found: Sequence[tuple[Heading, PossibleHeading]]) -> bool:
    """Whether it only numbers one of several grids that share a larger heading of the same title, and its text."""
    return bool(candidate.title.label and not candidate.leads_prose) and any(
        other.title.name.lower() == candidate.title.name.lower()
        and other.box.bottom < candidate.box.top
        and other.first.size > SAME_SIZE * candidate.first.size
        for _, other in found
    )


def _as_caption(heading: Heading) -> Caption:
    points = heading.points[0] if len(heading.points) == 1 else None
    return Caption(heading.box, heading.label, points, "competition" if points is not None else None)


def _place(gutters: Sequence[Gutter], text: Box) -> ReadingPosition:
    return place(gutters, text.left, text.top)


def _is_running(paragraph: Sequence[TextLine], sheet: Box) -> bool:
    """Whether a paragraph is a running head or foot: a lone line in the margin that is no part of a section's text."""
    line = paragraph[0]
    is_text = line.text.endswith(".") or label_kind(line.text.partition(":")[0]) or "answer" in line.text.lower()
    return len(paragraph) == 1 and in_margin(line.box, sheet) and not is_text


def _without_repeats(headings: Sequence[Heading]) -> list[Heading]:
    """Drops a numbered heading that repeats the one before it, as a title printed again over its grid does."""
    keys = [(heading.title.lower(), heading.numbers) for heading in headings]
    return [h for i, h in enumerate(headings) if not (i and h.numbers and keys[i] == keys[i - 1])]


def _stacked(upper: Heading, lower: Heading) -> bool:
    """Whether two headings stand one right over the other and name the same genre, so that they share their text."""
    across, down = upper.box.gaps(lower.box)
    return across < 0 and down < BLANK_LINE * min(upper.box.height, lower.box.height) and upper.naming == lower.naming


def _role(lines: Sequence[TextLine], sheet: Box) -> PageRole | None:
    for role, pattern in _ROLES.items():
        for line in lines:
            placed = role != "solution" or line.box.top < TITLE_ZONE * sheet.height
            if placed and re.search(pattern, line.text, re.IGNORECASE):
                return role
    return None


def _has_figure(pixels: Pixels, box: Box) -> bool:
    """Whether ink runs down a good part of a box, as it does not for a rule or a page number."""
    bottom = int(min(box.bottom, (1 - MARGIN) * len(pixels)))
    patch = pixels[max(0, int(box.top)) : bottom, max(0, int(box.left)) : max(0, int(box.right))]
    return bool(patch.size and np.sum(np.ptp(patch, axis=1) > _INK_CONTRAST) > _LEAST_FIGURE * len(pixels))
