"""Watermarks and hidden text are in a PDF's text layer, but are no part of the page."""

import numpy as np
import pytest

from tests.ingest.drawing import Sheet, titles


def plain():
    sheet = Sheet().section(50, 80, "4. Tapa")
    sheet.grid(150, 300, 250)
    return sheet


def slanted(sheet, text, size, grey, places=((180, 330),), angle=40):
    for x, y in places:
        sheet.canvas.saveState()
        sheet.canvas.translate(x, y)
        sheet.canvas.rotate(angle)
        sheet.text(0, sheet.height, text, size=size, grey=grey)
        sheet.canvas.restoreState()
    return sheet


def tagged(sheet):
    sheet.canvas.addLiteral("/Artifact <</Type /Pagination /Subtype /Watermark>> BDC")
    sheet.band(200, 350, 200, 150, 0.7).canvas.addLiteral("EMC")
    return sheet


TILES = [(x, y) for x in range(0, 600, 150) for y in range(0, 800, 90)]
WATERMARKS = {
    "slanted": lambda sheet: slanted(sheet, "DRAFT", 90, 0.75),
    "slanted and dark": lambda sheet: slanted(sheet, "DO NOT COPY", 60, 0.2),
    "level": lambda sheet: slanted(sheet, "DRAFT", 90, 0.75, angle=0),
    "tiled": lambda sheet: slanted(sheet, "Licensed to reader 12", 11, 0.3, TILES),
    "tiled and level": lambda sheet: slanted(sheet, "Licensed to reader 12", 11, 0.7, TILES, angle=0),
    "tagged": tagged,
}


@pytest.mark.parametrize("kind", WATERMARKS)
def test_a_watermark_leaves_no_trace(kind):
    marked, bare = WATERMARKS[kind](plain()).page(), plain().page()
    assert np.array_equal(marked.pixels, bare.pixels)
    assert marked.words == bare.words


@pytest.mark.parametrize(
    ("text", "size", "grey", "angle"), [("12", 60, 0.6, 45), ("EVEN", 9, 0, 45), ("Tapa", 70, 0, 0)]
)
def test_clues_and_headings_are_no_watermark(text, size, grey, angle):
    assert not np.array_equal(slanted(plain(), text, size, grey, TILES[:8], angle).page().pixels, plain().page().pixels)


def transparent(sheet):
    sheet.canvas.saveState()
    sheet.canvas.setFillAlpha(0)
    sheet.heading(66, 80, "Liar").canvas.restoreState()
    return sheet


HIDDEN = {
    "white": lambda sheet: sheet.heading(66, 80, "Liar", grey=1),
    "transparent": transparent,
    "whited out": lambda sheet: sheet.heading(66, 80, "Liar").band(50, 60, 200, 26, 1),
    "white on a rule": lambda sheet: sheet.heading(102, 80, "Liar", grey=1).band(100, 80, 300, 1, 0),
    "tiny": lambda sheet: sheet.text(100, 80, "Liar", size=1),
}


@pytest.mark.parametrize("way", HIDDEN)
def test_hidden_text_stays_out_of_a_title(way):
    sheet = HIDDEN[way](Sheet()).section(50, 80, "4. Tapa")
    assert "Liar" not in [word.text for word in sheet.page().words]
    assert titles(sheet.layout()) == ["Tapa"]
