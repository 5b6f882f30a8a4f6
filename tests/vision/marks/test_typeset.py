"""A clean page's clues come from its text layer, if the net sees them too."""

from puzzlelens.ingest.page import Box
from puzzlelens.vision.marks.typeset import Typeset
from tests.ingest.drawing import Sheet


def symbols(sheet):
    glyphs = Typeset(sheet.section(50, 60, "1. Tapa").page()).glyphs_in(Box(0, 600, 1600, 2000))
    return "".join(glyph.symbol for glyph in sorted(glyphs, key=lambda glyph: glyph.x))


def test_small_and_crowded_digits_are_exact():
    assert symbols(Sheet().text(100, 300, "11 1080", size=5)) == "111080"


def test_white_type_on_black_is_read():
    assert symbols(Sheet().band(90, 280, 40, 30, 0).text(100, 300, "47", size=14, grey=1)) == "47"


def test_a_digit_that_is_printed_twice_counts_once():
    assert (
        symbols(Sheet().text(100, 300, "8", size=14).text(200, 300, "2", size=14).text(100.3, 300, "8", size=14))
        == "82"
    )


def test_a_covered_digit_gives_way_to_the_one_on_top():
    assert symbols(Sheet().text(100, 300, "3", size=14).band(95, 285, 20, 20, 1).text(100, 300, "7", size=14)) == "7"


def test_a_dingbat_that_is_coded_as_a_digit_is_none():
    assert symbols(Sheet().text(100, 300, "✔ ✚", size=14, font="ZapfDingbats")) == ""
