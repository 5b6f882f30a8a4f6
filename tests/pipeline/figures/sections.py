"""Interprets a drawing as a page's one section, with no text to read."""

import numpy as np

from puzzlelens.draw.style import DEFAULT
from puzzlelens.ingest.page import Box, Page, scale_to_source
from puzzlelens.ingest.text.blocks import Heading, Passage
from puzzlelens.language.claims import Claim
from puzzlelens.language.sentences import read_sentences
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.excerpt import Excerpt
from puzzlelens.pipeline.pages.task import PagePart, SectionText, Task
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.vision.lattice.finder import find_lattices
from tests.vision.pictures import drawing_of, rendered


def task_of(fields, title=None, rules="", more=(), is_picture=True, style=DEFAULT, rows_shown=None):
    image, to_pixels = rendered((*drawing_of(fields, style), *more), margin=1.5)
    if rows_shown:
        image = image.crop((0, 0, image.width, round(to_pixels((0, rows_shown))[1])))
    pixels, genre = np.array(image.convert("L")), title and catalogue().named(title)
    heading = Heading(title, Box(0, 0, 1, 1)) if title else None
    part = PagePart(
        excerpt=Excerpt(Page(1, pixels, scale_to_source(pixels), colour=np.array(image.convert("RGB")))),
        lattices=tuple(find_lattices(pixels)),
        heading=heading and heading.box,
        is_alone=True,
        is_picture=is_picture,
        is_upright=True,
    )
    claims = (Claim(genre, "named", "the heading names it"),) if genre else ()
    return Task(
        part, SectionText(heading=heading, words=Passage(rules), claims=claims, sentences=read_sentences(rules))
    )


def result_of(fields, title=None, **page):
    (result,) = interpret(task_of(fields, title, **page), Options())
    return result
