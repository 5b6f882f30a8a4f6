import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.vision.alphabet import SYMBOLS
from puzzlelens.vision.layers.cell_text import by_cell
from puzzlelens.vision.marks import glyphs
from puzzlelens.vision.marks.blind_spots import open_sides
from puzzlelens.vision.marks.observing import observe
from tests.vision.pictures import CELL, POOL, SUDOKU, figure_in, picture


def test_no_glyph_is_lost_or_doubled_between_strips(monkeypatch):
    pixels = picture(SUDOKU)
    whole = sorted(g.symbol for g in glyphs.detect_glyphs(pixels) if g.presence > 0.5)
    monkeypatch.setattr(glyphs, "STRIP_PIXELS", 1)
    assert sorted(g.symbol for g in glyphs.detect_glyphs(pixels) if g.presence > 0.5) == whole


def test_a_tightly_set_eleven_is_two_ones():
    canvas = Image.new("L", (96, 96), 255)
    for x in (41, 49):
        ImageDraw.Draw(canvas).text((x, 48), "1", 0, ImageFont.load_default(30), anchor="mm")
    found = sorted(glyphs.detect_glyphs(np.array(canvas)), key=lambda glyph: glyph.x)
    odds = glyphs.spellings(found, "0123456789")
    assert max(odds, key=odds.get) == "11"


def test_a_digit_against_the_side_of_its_cell_counts_only_within_a_number():
    def digit(symbol, x, y):
        symbols = np.eye(len(SYMBOLS), dtype=np.float32)[SYMBOLS.index(symbol)]
        return glyphs.Glyph(x, y, 0.1, 0.25, 1.0, symbols, 0.0, np.zeros(4), 1.0)

    cells = by_cell([digit("1", 0.05, 0.2), digit("4", 0.22, 0.2), digit("1", 2.02, 0.5)])
    assert ["".join(glyph.symbol for glyph in found) for found in cells.values()] == ["14"]


def test_a_shadow_is_no_shading():
    fields = POOL["double-choco"][-1]
    pixels = picture(fields)
    ys, xs = np.indices(pixels.shape)
    shadow = cv2.GaussianBlur(np.where(xs + 0.6 * ys > 300, 0.65, 1.0), (0, 0), 25)
    darkness = observe(figure_in((pixels * shadow).astype(np.uint8))).darkness
    # A cell that the shadow's edge crosses may be left in doubt.
    grey, open_or_grey = ({cell for cell, odds in darkness.items() if odds > least} for least in (0.6, 0.4))
    assert grey == parse_puzzle(fields).grey
    assert len(open_or_grey - grey) <= 1


def test_a_grid_that_runs_out_of_the_picture_is_noticed():
    whole = picture(SUDOKU)
    cut = whole[:, : round(8.6 * CELL)].copy()
    assert [open_sides(figure_in(pixels)) for pixels in (whole, cut)] == [(), ("right",)]


def test_black_cells_that_show_through_the_sheet_are_no_shading():
    fields = POOL["akari"][-1]
    pixels = picture(fields)
    both_sides = (pixels * (0.95 + 0.05 * pixels[:, ::-1] / 255)).astype(np.uint8)
    darkness = observe(figure_in(both_sides)).darkness
    assert {cell for cell, odds in darkness.items() if odds > 0.03} == parse_puzzle(fields).looks.keys()
