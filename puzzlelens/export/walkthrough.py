"""Walk-throughs as a PDF: each step's words, beside a small picture of it."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice

from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from puzzlelens.draw.fonts import font_for
from puzzlelens.draw.marks import Drawing, Lettering, Primitive, bounds
from puzzlelens.draw.parts import fitted
from puzzlelens.draw.pdf import paint
from puzzlelens.draw.steps import draw_step
from puzzlelens.draw.style import DEFAULT
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.errors import OutputError
from puzzlelens.export.fresh_pages import PAGE_SIZE
from puzzlelens.results import Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle

MARGIN, TOP, GAP = 42, 76, 14
STEPS_A_PAGE, PICTURE_WIDTH, TEXT_SIZE, LEADING = 4, 220, 10.0, 1.3
_ROW = (PAGE_SIZE[1] - TOP - MARGIN) / STEPS_A_PAGE
KEY = "Blue is new, and grey is known. Yellow cells hold the reasons. r2c3 is row 2, column 3."


def walkthrough_pdf(results: Sequence[Result]) -> bytes:
    if not any(result.steps for result in results):
        raise OutputError("there is no step to draw")
    file = BytesIO()
    canvas = Canvas(file, pagesize=PAGE_SIZE, invariant=True)
    for result in (result for result in results if result.steps):
        rows = _rows(result)
        while page := list(islice(rows, STEPS_A_PAGE)):
            paint(canvas, _heading(result), PAGE_SIZE[1])
            for index, row in enumerate(page):
                paint(canvas, warp(row, Scaling(MARGIN, TOP + index * _ROW, 1, 1)), PAGE_SIZE[1])
            canvas.showPage()
    canvas.save()
    return file.getvalue()


def _heading(result: Result) -> Iterator[Primitive]:
    title, middle = " ".join(f"{f'{result.number}. ' * bool(result.number)}{result.title}".split()), PAGE_SIZE[0] / 2
    yield fitted(Lettering((middle, MARGIN), title, 15, DEFAULT.ink, DEFAULT.fonts.bold), PAGE_SIZE[0] - 2 * MARGIN)
    yield Lettering((middle, MARGIN + 17), KEY, 8, DEFAULT.rule_colour, DEFAULT.fonts.regular)


def _rows(result: Result) -> Iterator[Drawing]:
    puzzle, known = parse_puzzle(result.puzzle or {}), list(result.known)
    for number, step in enumerate(result.steps or (), 1):
        box = bounds(picture := draw_step(puzzle, known, step))
        cell = min(PICTURE_WIDTH / box.width, (_ROW - GAP) / box.height)
        yield (*warp(picture, Scaling(-box.left * cell, -box.top * cell, cell, cell)), *_text(f"{number}. {step.text}"))
        known += step.sets


def _text(text: str) -> Iterator[Primitive]:
    """A step's text, wrapped beside its picture, and shrunk until it fits."""
    left, font, size = PICTURE_WIDTH + GAP, font_for(text, DEFAULT.fonts.regular), TEXT_SIZE
    while len(lines := simpleSplit(text, font, size, PAGE_SIZE[0] - 2 * MARGIN - left)) * size * LEADING > _ROW - GAP:
        size *= 0.9
    for index, words in enumerate(lines):
        letters = Lettering((0, (index + 1) * size * LEADING), words, size, DEFAULT.ink, font)
        yield from warp([letters], Scaling(left + letters.width / 2, 0, 1, 1))
