"""These run the real Tesseract, but for the failures, which a stand-in program plays."""

from functools import cache

import cv2
import numpy as np
import pytest

from puzzlelens.ingest.ocr import tesseract
from puzzlelens.ingest.ocr.recognition import recognise
from puzzlelens.ingest.ocr.rereading import reread
from puzzlelens.ingest.page import Box, Page, Word
from puzzlelens.ingest.text.layout import lay_out
from tests.ingest.drawing import NAMES, RULES, Sheet, first_page, titles


@cache
def printed():
    sheet = Sheet().section(50, 100, "1. Slitherlink (20 points)")
    sheet.band(40, 332, 500, 24, grey=0.15).heading(50, 349, "2. Star Battle", grey=1).text(50, 375, *RULES)
    sheet.band(40, 582, 500, 24, grey=0.75).heading(50, 599, "3. Tapa Loop").text(50, 625, *RULES)
    sheet.grid(300, 120)
    return sheet.page()


def check(picture, to_picture):
    """The headings are read, and `to_source` leads from a word back to where it was printed."""
    page = recognise(first_page(np.ascontiguousarray(picture)))
    layout = lay_out(page, NAMES)
    assert titles(layout) == ["Slitherlink", "Star Battle", "Tapa Loop"]
    assert layout.sections[0].rules == " ".join(RULES)
    seen, true = (next(w.box.centre for w in p.words if w.text == "Slitherlink") for p in (page, printed()))
    seen, true = page.to_source @ (*seen, 1), to_picture @ (*true, 1)
    assert np.allclose(seen[:2] / seen[2] * picture.shape[1::-1], true[:2] / true[2], atol=8)
    return page


def test_a_second_reading_mends_slips_but_never_drops_a_clause():
    paragraph = "Copy the cells of each marked row, and separate the rows with a comma."
    page = Sheet().section(50, 100, "1. Slitherlink").text(50, 220, f"Answer: {paragraph}").page()
    lines = lay_out(page, NAMES).prose
    assert reread(page, lines, paragraph.replace("cells", "ceIIs")).answer_paragraph == paragraph
    assert reread(page, lines, f"{paragraph} Go backwards.") is None


@pytest.mark.parametrize("degrees", [2, 25, 91, 133, 177, 270])
def test_a_scan_at_any_turn(degrees):
    matrix = np.vstack([cv2.getRotationMatrix2D((827, 1170), degrees, 1), (0, 0, 1)])
    matrix[:2, 2] += 573, 230
    page = check(cv2.warpPerspective(printed().pixels, matrix, (2800, 2800), borderValue=255), matrix)
    assert not page.mirrored
    first, last = (next(word for word in page.words if word.text == text) for text in ("Work", "be"))
    assert abs(first.box.top - last.box.top) < 4


def test_a_mirrored_page_is_set_right_and_its_colour_goes_with_it():
    picture = np.dstack([printed().pixels] * 3)
    picture[1500:1560, 200:300] = (200, 0, 0)
    page = check(picture.swapaxes(0, 1), np.array([[0, 1, 0], [1, 0, 0], [0, 0, 1]]))
    assert page.mirrored
    assert page.colour.shape[:2] == page.pixels.shape
    assert (page.colour[1530, 250].tolist(), page.pixels[1530, 250]) == ([200, 0, 0], 50)


def test_a_photo_of_a_sheet_in_uneven_light_is_flattened():
    corners = np.float32([[0, 0], [1654, 0], [1654, 2339], [0, 2339]])
    matrix = cv2.getPerspectiveTransform(corners, np.float32([[350, 200], [1950, 330], [2100, 2750], [150, 2600]]))
    photo = cv2.warpPerspective(printed().pixels, matrix, (2300, 3000), borderValue=90) * np.linspace(0.5, 0.95, 2300)
    page = check(cv2.GaussianBlur(photo.astype(np.uint8), (0, 0), 1), matrix)
    assert page.pixels.size < 0.75 * photo.size


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Leaves only a given script on the PATH as Tesseract."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        program = tmp_path / "tesseract"
        program.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo tesseract 5.3.0 && exit\n{script}\n')
        program.chmod(0o755)

    return install


def test_a_bare_grid_needs_no_tesseract(stand_in):
    sheet = Sheet()
    sheet.grid(100, 100)
    page = first_page(sheet.text(106, 114, *["1     2     3     4     5"] * 5, leading=2).page().pixels)
    assert recognise(page) is page


def test_without_tesseract_there_is_advice_or_an_earlier_reading(stand_in):
    with pytest.raises(tesseract.TesseractMissingError, match="install"):
        recognise(first_page(printed().pixels))
    earlier = (Word("Tapa", Box(0, 0, 9, 9), confidence=0.5),)
    assert recognise(Page(1, printed().pixels, np.eye(3), earlier_ocr=earlier)).words == earlier


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("exit 3", tesseract.TesseractCrashError),
        ("exit 0", tesseract.TesseractCrashError),
        ("exec /bin/sleep 30", tesseract.TesseractTimeoutError),
    ],
)
def test_a_failing_tesseract_is_never_a_blank_page(stand_in, monkeypatch, script, error):
    stand_in(script)
    if "sleep" in script:
        monkeypatch.setattr(tesseract, "OCR_SECONDS", 0.2)
    with pytest.raises(error):
        recognise(first_page(printed().pixels))


def test_a_light_title_on_a_dark_tab_is_read():
    sheet = Sheet().text(90, 110, *RULES).band(40, 95, 26, 150, grey=0.3)
    sheet.canvas.translate(60, sheet.height - 230)
    sheet.canvas.rotate(90)
    sheet.text(0, sheet.height, "Slitherlink", size=20, font="Helvetica-Bold", grey=1)
    assert titles(lay_out(recognise(first_page(sheet.page().pixels)), NAMES)) == ["Slitherlink"]
