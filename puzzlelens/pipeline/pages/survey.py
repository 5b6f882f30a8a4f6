"""What one page holds: its text blocks and its lattices. Pages are surveyed independently."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product

from puzzlelens.genres import NAMES, READERS
from puzzlelens.ingest.files.document import Document
from puzzlelens.ingest.files.tones import is_blank
from puzzlelens.ingest.ocr.recognition import TesseractMissingError, recognise
from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.ingest.text.blocks import Section
from puzzlelens.ingest.text.layout import Layout, lay_out
from puzzlelens.pipeline.debug import save_page_picture
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.claims import claims_of
from puzzlelens.solve.catalogue import GENRES
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.markers import marked_rows

LONGEST_RUN_ON = 4
"""Pages without a heading that still belong to the last one."""
PROBES = 24


@dataclass(frozen=True)
class Survey:
    page: int
    layout: Layout
    label: str
    picture: Page | None = None
    """None for a page whose text shows that it can't hold a puzzle of ours."""
    lattices: tuple[Lattice, ...] = ()
    earlier: Section | None = None
    """The section that runs on into this page, for a run that skips the page before."""
    is_alone: bool = False
    """Whether this is the file's only page."""
    is_picture: bool = False
    """A scan, photo or screenshot, which may have been written on or cut off."""
    text_was_read: bool = True
    warnings: tuple[str, ...] = ()

    @property
    def lattice_sizes(self) -> tuple[tuple[int, int], ...]:
        return tuple((lattice.rows, lattice.cols) for lattice in self.lattices)


def survey_page(document: Document, number: int, options: Options, label: str) -> Survey:
    is_alone = document.page_count == 1
    skimmed = document.skim(number, NAMES)
    before = _last_layout(document, number) if skimmed else None
    earlier = before.sections[-1] if before and before.role != "solution" else None

    def matters(section: Section | None) -> bool:
        section = section or earlier
        return is_alone or section is None or _is_wanted(section, options)

    if skimmed is not None and not any(map(matters, [None, *skimmed.sections])):
        return Survey(number, skimmed, label)
    page = document.page(number)
    if is_blank(page.pixels):
        return Survey(number, Layout(), label)
    survey = Survey(number, Layout(), label, page, earlier=earlier, is_alone=is_alone, is_picture=not page.words)
    survey = (_without_text(survey, page, options) if is_alone else None) or _with_text(survey, page, matters)
    if options.debug and survey.picture:
        save_page_picture(options.debug / f"{label}-page{number}.png", survey.picture, survey.layout, survey.lattices)
    return survey


def _is_wanted(section: Section, options: Options) -> bool:
    if options.genre:
        return any(claim.genre == options.genre for claim in claims_of(section))
    return section.heading.is_puzzle


def _last_layout(document: Document, number: int) -> Layout | None:
    """Of the nearest earlier page with a heading, as far back as text layers tell."""
    for earlier in range(number - 1, max(0, number - 1 - LONGEST_RUN_ON), -1):
        layout = document.skim(earlier, NAMES)
        if layout is None or layout.sections:
            return layout
    return None


def _without_text(survey: Survey, page: Page, options: Options) -> Survey | None:
    """OCR is the slowest step, and a picture whose genre is given needs it only for a code or a word list."""
    if page.words or options.genre is None or options.rows:
        return None
    reader, rule = READERS[options.genre], GENRES[options.genre].default_rule
    if reader.find or reader.needs_words or rule.rows == "all" or rule.kind == "dots":
        return None
    lattices = find_lattices(page.pixels)
    figures = (GridFigure.cut_from(page.pixels, lattice).turned(turn) for lattice in lattices for turn in (0, 1))
    if any(marked_rows(figure, reader.clue_bands + reader.ring) for figure in figures):
        return None
    return replace(survey, lattices=tuple(lattices), text_was_read=False)


def _with_text(survey: Survey, page: Page, matters: Callable[[Section | None], bool]) -> Survey:
    if not page.words:
        try:
            page = recognise(page)
        except TesseractMissingError as error:
            survey = replace(survey, text_was_read=False, warnings=(str(error),))
    layout = lay_out(page, NAMES)
    height, width = page.pixels.shape
    if survey.is_picture and (survey.is_alone or not layout.sections):
        lattices = find_lattices(page.pixels)
    else:

        def is_searched(box: Box) -> bool:
            section = layout.section_of(box)
            return matters(section) or (survey.is_picture and section is not None and _may_be_scraps(section, page))

        area = _area_where(is_searched, width, height)
        lattices = find_lattices(page.pixels, area) if area else []
    grids = tuple(lattice for lattice in lattices if not _is_table(lattice, page))
    if survey.is_picture:
        outside = tuple(word for word in page.words if not any(grid.box.contains(*word.box.centre) for grid in grids))
        if len(outside) < len(page.words):
            page = replace(page, words=outside)
            layout = lay_out(page, NAMES)
    return replace(survey, picture=page, layout=layout, lattices=grids)


def _may_be_scraps(section: Section, page: Page) -> bool:
    """OCR makes up headings from the marks in grids, but unsurely, and seldom with rules to follow."""
    words = [word for word in page.words if section.heading.box.contains(*word.box.centre)]
    return len(section.rules) < 30 or all(word.confidence < 0.75 for word in words)


def _area_where(holds: Callable[[Box], bool], width: float, height: float) -> Box | None:
    """The part of a page where a test of place holds, with room for a figure that starts above its heading."""
    across, down = width / PROBES, height / PROBES
    probes = (Box(x * across, y * down, (x + 1) * across, (y + 1) * down) for x, y in product(range(PROBES), repeat=2))
    if not (inside := [probe for probe in probes if holds(probe)]):
        return None
    area = bounds(inside)
    return Box(area.left - 2 * across, area.top - 2 * down, area.right + 2 * across, area.bottom + down)


def _is_table(lattice: Lattice, page: Page) -> bool:
    box = lattice.box
    prose = [
        w for w in page.words if w.confidence > 0.85 and len(w.text) > 3 and w.text[1:].islower() and w.text.isalpha()
    ]
    return sum(box.contains(*word.box.centre) for word in prose) >= max(3, lattice.rows / 2)
