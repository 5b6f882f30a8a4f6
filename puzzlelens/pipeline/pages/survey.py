"""What one page holds: its text blocks and its lattices. Pages are surveyed independently."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from puzzlelens.ingest.files.document import Document
from puzzlelens.ingest.files.tones import is_blank
from puzzlelens.ingest.ocr.recognition import TesseractMissingError, recognise
from puzzlelens.ingest.page import Box, Page, Pixels
from puzzlelens.ingest.text.blocks import Section
from puzzlelens.ingest.text.headings import HouseStyle, learn_style
from puzzlelens.ingest.text.layout import Layout, lay_out
from puzzlelens.ingest.tolerances import SURE_WORD
from puzzlelens.language.claims import claims_for
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.drawings import drawn_areas
from puzzlelens.solve.layers import Count, Digits, Letters, Words
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.lattice.profiles import ruled_lattices
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.markers import find_arrows
from puzzlelens.vision.tolerances import CLUE_REACH, ON_LINE

LONGEST_RUN_ON = 4
"""The most pages without a heading that still belong to the last section."""
_SMALL_CELL = 40  # Pixels. A clue in the corner of a smaller one is a blur.


@dataclass(frozen=True)
class Survey:
    page: int
    layout: Layout
    label: str
    picture: Page | None = None
    """None for a blank page, and for one that is not to be solved."""
    lattices: tuple[Lattice, ...] = ()
    is_alone: bool = False
    """Whether this is the file's only page."""
    is_only_choice: bool = False
    """Whether it is the only page that is read."""
    is_picture: bool = False
    """A scan, photo or screenshot, which may have been written on or cut off."""
    awaits_ocr: bool = False
    """Whether OCR was put off, since the puzzle may do without."""
    wants_solutions: bool = False
    """Whether the grids of a page of solutions are sought too."""
    warnings: tuple[str, ...] = ()
    earlier: Mapping[int, Section] = field(default_factory=dict)
    """For each of a sheet's two printed page numbers, the section that may run on into that page."""

    @property
    def lattice_sizes(self) -> tuple[tuple[int, int], ...]:
        return tuple((lattice.rows, lattice.cols) for lattice in self.lattices)


def survey_page(
    document: Document,
    number: int,
    options: Options,
    label: str,
    is_only_choice: bool = False,
    *,
    wants_solutions: bool = False,
) -> Survey:
    is_alone = document.page_count == 1
    survey = Survey(
        number,
        Layout(),
        label,
        is_alone=is_alone,
        is_only_choice=is_alone or is_only_choice,
        wants_solutions=wants_solutions,
    )
    is_sifted = options.genre is not None and not survey.is_only_choice
    if is_sifted and (skimmed := document.skim(number, catalogue().names)):
        sections = [_running_section(document, number), *skimmed.sections]
        if not any(section is None or claims_for(section, options.genre) for section in sections):
            return replace(survey, layout=skimmed)
    page = document.page(number)
    if is_blank(page.pixels):
        return survey
    survey = replace(survey, picture=page, is_picture=not page.words)
    if is_alone and (bare := _without_text(survey, page, options)):
        return bare
    survey = _with_text(survey, page, document.style(catalogue().names))
    if folios := survey.layout.folios:
        survey = replace(survey, earlier=_by_printed_numbers(document, folios))
    if survey.picture and not survey.is_picture and any(lattice.pitch < _SMALL_CELL for lattice in survey.lattices):
        return replace(survey, picture=document.sharpened(survey.picture))
    return survey


def survey_text(document: Document, number: int, label: str) -> Survey:
    """Surveys only the text of a page that is not to be solved, as it may apply to later pages."""
    layout = document.skim(number, catalogue().names)
    if layout is None and not is_blank((page := document.page(number)).pixels):
        layout = lay_out(recognise(page), catalogue().names, document.style(catalogue().names))
    return Survey(number, layout or Layout(), label)


def _running_section(document: Document, number: int) -> Section | None:
    """The section that may run on into a page, as far as the text layers of earlier pages tell."""
    for earlier in range(number - 1, max(0, number - 1 - LONGEST_RUN_ON), -1):
        if (layout := document.skim(earlier, catalogue().names)) is None or layout.sections:
            return layout.sections[-1] if layout and layout.role != "solution" else None
    return None


def _by_printed_numbers(document: Document, folios: tuple[int, int]) -> dict[int, Section]:
    """The last section before each of two pages, on whichever sheet that is, as far as text layers tell."""
    layouts = [layout for layout in document.spreads(catalogue().names) if layout.role != "solution"]
    earlier = ((folio, folio - back) for folio in folios for back in range(LONGEST_RUN_ON, 0, -1))
    return {folio: last for folio, before in earlier for each in layouts if (last := each.last_section_on(before))}


def _without_text(survey: Survey, page: Page, options: Options) -> Survey | None:
    """Surveys a picture without OCR, the slowest step, if its genre is given. None if the text is needed, as for a code
    or a word list."""
    if page.words or options.genre is None or options.rows or options.cols:
        return None
    kind = catalogue()[options.genre]
    layers, rule = kind.declared().values(), kind.default_rule
    is_stated = not kind.constraint_kinds and any(isinstance(x, Words | Count | Digits | Letters) for x in layers)
    if is_stated or not issubclass(kind, GridPuzzle) or rule.at != "marked":
        return None
    lattices = find_lattices(page.pixels)
    if any(find_arrows(GridFigure.cut_from(page.pixels, lattice), kind).found for lattice in lattices):
        return None
    return replace(survey, lattices=tuple(lattices), awaits_ocr=True)


def lone_picture_survey(page: Page, label: str) -> Survey:
    """Surveys a single picture again, with the OCR that was put off."""
    bare = Survey(page.number, Layout(), label, is_alone=True, is_only_choice=True, is_picture=True)
    return _with_text(bare, page, learn_style([], catalogue().names))


def _with_text(survey: Survey, page: Page, style: HouseStyle) -> Survey:
    try:
        page = recognise(page)
    except TesseractMissingError as error:
        survey = replace(survey, warnings=(str(error),))
    layout = lay_out(page, catalogue().names, style)
    if layout.role == "solution" and not (survey.is_alone or survey.wants_solutions):
        return replace(survey, picture=page, layout=layout)
    lattices = find_lattices(page.pixels) if survey.is_picture else _clean_lattices(page.pixels, layout.prose)
    grids = tuple(lattice for lattice in lattices if not _is_table(lattice, page))
    if survey.is_picture:  # OCR makes up words from the marks in grids.
        outside = tuple(word for word in page.words if not any(grid.holds(*word.box.centre) for grid in grids))
        if len(outside) < len(page.words):
            page = replace(page, words=outside)
            layout = lay_out(page, catalogue().names, style)
    return replace(survey, picture=page, layout=layout, lattices=grids)


def _clean_lattices(pixels: Pixels, prose: Sequence[Box]) -> list[Lattice]:
    """The plainly ruled grids, and then what the net finds in the rest."""
    ruled = [lattice for area in drawn_areas(pixels, prose) for lattice in ruled_lattices(pixels, area)]
    rest = pixels.copy()
    for lattice in ruled:
        left, top, right, bottom = (max(0, round(side)) for side in lattice.box.grown(ON_LINE * lattice.pitch))
        rest[top:bottom, left:right] = 255
    areas = drawn_areas(rest, [*prose, *(lattice.box.grown(CLUE_REACH * lattice.pitch) for lattice in ruled)])
    return ruled + [lattice.evened() for area in areas for lattice in find_lattices(rest, area)]


def _is_table(lattice: Lattice, page: Page) -> bool:
    prose = [
        w
        for w in page.words
        if w.confidence > SURE_WORD and len(w.text) > 3 and w.text[1:].islower() and w.text.isalpha()
    ]
    return sum(lattice.holds(*word.box.centre) for word in prose) >= max(3, lattice.rows / 2)
