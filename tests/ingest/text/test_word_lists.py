import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from puzzlelens.ingest.ocr.recognition import recognise
from puzzlelens.ingest.text.word_lists import word_list
from tests.ingest.drawing import Sheet, first_page

WORDS = ["BADGER", "HERON", "OTTER", "REDKITE"]
SPACED = [" ".join(word) for word in WORDS]
LISTS = {
    "column": lambda sheet: sheet.text(220, 260, "BADGER", "HERON", "OTTER", "RED KITE"),
    "small letters": lambda sheet: sheet.text(220, 260, "Words:", "badger", "heron", "otter", "red kite"),
    "columns under": lambda sheet: sheet.text(100, 370, *WORDS[:2]).text(160, 370, *WORDS[2:]),
    "commas": lambda sheet: sheet.text(100, 370, "BADGER, HERON,", "OTTER, RED KITE."),
    "row": lambda sheet: sheet.text(100, 370, " ".join(WORDS)),
    "spaced": lambda sheet: sheet.text(220, 260, *SPACED),
    "decorated": lambda sheet: sheet.text(220, 260, *WORDS).text(220, 310, "RIVERS", font="Helvetica-Oblique"),
}


def scrabble_sheet():
    sheet = Sheet().section(50, 150, "1. Scrabble", "Example Answer: AB, CD")
    return sheet, sheet.grid(100, 250)


def read(page, grid, others=()):
    return sorted(word.text for word in word_list(page, grid, others, lambda box: True))


@pytest.mark.parametrize("style", LISTS)
def test_lists_as_text(style):
    sheet, grid = scrabble_sheet()
    assert read(LISTS[style](sheet).page(), grid) == WORDS


@pytest.mark.parametrize("style", ["commas", "spaced"])
def test_lists_in_a_scan(style):
    sheet, grid = scrabble_sheet()
    assert read(recognise(first_page(LISTS[style](sheet).page().pixels)), grid) == WORDS


def test_a_list_that_is_a_bitmap_on_a_page_of_text():
    bitmap = Image.fromarray(Sheet().text(10, 20, *SPACED).page().pixels[:200, :300])
    sheet, grid = scrabble_sheet()
    sheet.canvas.drawImage(ImageReader(bitmap), 210, sheet.height - 330, 108, 72)
    assert read(sheet.page(), grid) == WORDS


def test_a_word_is_kept_apart_from_a_marker_beside_it():
    sheet, grid = scrabble_sheet()
    sheet.text(240, 260, *WORDS, leading=1.6).band(212, 265, 15, 14, grey=0)
    assert read(recognise(first_page(sheet.page().pixels)), grid) == WORDS


def test_a_list_with_a_garbled_entry_is_refused():
    sheet, grid = scrabble_sheet()
    sheet.text(220, 260, "BADGER", "HERON", "ST8%AT", "OTTER", "REDKITE")
    assert read(recognise(first_page(sheet.page().pixels)), grid) == []


def test_each_grid_takes_its_own_list():
    sheet, example = scrabble_sheet()
    grid = sheet.grid(100, 400, side=200)
    page = sheet.text(100, 365, "ANT", "BEE", size=8).text(330, 420, *WORDS).page()
    assert read(page, grid, [example]) == WORDS
    assert read(page, example, [grid]) == ["ANT", "BEE"]


def test_the_rules_are_no_list():
    sheet, grid = scrabble_sheet()
    assert read(sheet.page(), grid) == []
