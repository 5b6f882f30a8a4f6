"""Chooses the pages of a solved copy, and writes them as a PDF or a PNG."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Literal

from PIL import Image

from puzzlelens.draw.pixels import render_page
from puzzlelens.errors import InputError, OutputError
from puzzlelens.export.findings import Finding, findings
from puzzlelens.export.fresh_pages import PAGE_SIZE, fresh_page
from puzzlelens.export.overlay import overlay
from puzzlelens.export.pdf_pages import SolvedPdf
from puzzlelens.export.pictures import load_picture, on_fresh_paper, stacked, with_overlay
from puzzlelens.ingest.files.document import open_document
from puzzlelens.results import Result

MAX_PNG_PAGES = 8
PNG_PAGE_PIXELS = 1800
"""The long side of a page that is rendered from a PDF or drawn afresh."""
SURVEY_PIXELS = 1600
"""The long side at which a PDF page is rendered to find blank room on it. It is enough to see a hairline."""

ByPage = Mapping[int, Sequence[Finding]]


def solved_copy(
    source: Path | bytes, results: Sequence[Result], kind: Literal["pdf", "png"], password: str | None = None
) -> bytes:
    """A PDF holds all the source's pages; a PNG holds those with puzzles, one under another.

    Each puzzle that has no place on a page gets a page of its own, at the end. Only a PDF has links.
    """
    placed: dict[int, list[Finding]] = defaultdict(list)
    loose: list[Finding] = []
    for finding in findings(results if kind == "pdf" else [replace(result, penpa_url=None) for result in results]):
        (placed[finding.result.page or 1] if finding.placement else loose).append(finding)
    # A puzzle with nothing to show still counts on its page, where no other's label may pass for its own.
    placed = {number: found for number, found in placed.items() if any(finding.is_shown for finding in found)}
    loose = [finding for finding in loose if finding.is_shown]
    if not placed and not loose:
        raise OutputError("there is no puzzle to draw")
    if kind == "png" and (count := len(placed) + len(loose)) > MAX_PNG_PAGES:
        raise OutputError(f"a PNG holds {MAX_PNG_PAGES} pages at most, and this has {count}; write a PDF instead")
    try:
        original = _Original(source, password, max(placed)) if placed else None
        return _as_pdf(original, placed, loose) if kind == "pdf" else _as_png(original, placed, loose)
    except InputError as error:
        if isinstance(source, bytes):
            raise
        raise InputError(f"{source}: {error}") from error


class _Original:
    def __init__(self, source: Path | bytes, password: str | None, last_page: int) -> None:
        with open_document(source, password) as document:
            self.is_pdf, self.page_count = document.is_pdf, document.page_count
        if last_page > self.page_count:
            raise InputError(f"there is no page {last_page}; the last is {self.page_count}")
        self.data = source if isinstance(source, bytes) else source.read_bytes()
        self.password = password

    def picture(self, number: int, pdf_pixels: int = PNG_PAGE_PIXELS) -> Image.Image:
        if self.is_pdf:
            return render_page(self.data, number, pdf_pixels, self.password)
        return load_picture(self.data, number)


def _as_pdf(original: _Original | None, placed: ByPage, loose: Sequence[Finding]) -> bytes:
    pdf = SolvedPdf(original.data, original.password) if original and original.is_pdf else SolvedPdf()
    if original and original.is_pdf:
        for number, found in placed.items():
            survey = original.picture(number, SURVEY_PIXELS)
            pdf.draw_over(number, overlay(found, survey), survey.size)
    elif original:
        for number in range(1, original.page_count + 1):
            picture = original.picture(number)
            pdf.add_picture(picture, overlay(placed.get(number, ()), picture))
    for finding in loose:
        pdf.add_page(fresh_page(finding), PAGE_SIZE)
    return pdf.save()


def _as_png(original: _Original | None, placed: ByPage, loose: Sequence[Finding]) -> bytes:
    def pages() -> Iterator[Image.Image]:
        if original:
            for number, found in sorted(placed.items()):
                picture = original.picture(number)
                yield with_overlay(picture, overlay(found, picture))
        for finding in loose:
            width = PNG_PAGE_PIXELS * PAGE_SIZE[0] // PAGE_SIZE[1]
            yield on_fresh_paper(fresh_page(finding, width / PAGE_SIZE[0]), width)

    file = BytesIO()
    stacked(list(pages())).save(file, "PNG", compress_level=3)
    return file.getvalue()
