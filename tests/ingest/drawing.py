"""Pages for the tests to read, drawn here in our own words."""

import io

import numpy as np
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from puzzlelens.ingest.files.document import open_document
from puzzlelens.ingest.page import Box
from puzzlelens.ingest.text.layout import lay_out

NAMES = {
    "akari": ("Akari", "Light Up"),
    "cave": ("Cave", "Corral"),
    "cave-inside-outside": ("Cave (Inside+Outside)",),
    "pentominous": ("Pentominous",),
    "scrabble": ("Scrabble",),
    "slitherlink": ("Slitherlink", "Fences"),
    "star-battle": ("Star Battle",),
    "sudoku": ("Sudoku",),
    "tapa": ("Tapa",),
}
RULES = (
    "Work out which of the squares should be",
    "filled, with the help of the little figures",
    "that are printed there.",
)
SCALE = 200 / 72


class Sheet:
    """Measured in points from the top left corner."""

    def __init__(self, size=A4, **options):
        self.file = io.BytesIO()
        self.height = size[1]
        self.canvas = Canvas(self.file, pagesize=size, **options)

    def text(self, x, y, *lines, size=10, font="Helvetica", grey=0, leading=1.25):
        self.canvas.setFont(font, size)
        self.canvas.setFillGray(grey)
        for index, line in enumerate(lines):
            self.canvas.drawString(x, self.height - y - index * leading * size, line)
        return self

    def heading(self, x, y, *lines, grey=0):
        return self.text(x, y, *lines, size=13, font="Helvetica-Bold", grey=grey)

    def section(self, x, y, title, *more):
        return self.heading(x, y, title).text(x, y + 20, *RULES, *more)

    def band(self, x, y, width, height, grey):
        self.canvas.setFillGray(grey)
        self.canvas.rect(x, self.height - y - height, width, height, stroke=0, fill=1)
        return self

    def grid(self, x, y, side=100):
        """Returns its box in the page's pixels."""
        steps = np.linspace(0, side, 6)
        self.canvas.grid(list(x + steps), list(self.height - y - steps))
        return Box(*(SCALE * value for value in (x, y, x + side, y + side)))

    def pdf(self):
        return self.canvas.getpdfdata()

    def page(self):
        return first_page(self.pdf())

    def layout(self):
        return lay_out(self.page(), NAMES)


def first_page(source, password=None):
    with open_document(source, password) as document:
        return document.page(1)


def saved(image, image_format, **options):
    file = io.BytesIO()
    image.save(file, image_format, **options)
    return file.getvalue()


def titles(layout):
    return [section.heading.title for section in layout.sections]
