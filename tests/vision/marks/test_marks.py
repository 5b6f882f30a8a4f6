import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from puzzlelens.genres import READERS
from puzzlelens.solve.catalogue import GENRES
from puzzlelens.solve.files import parse_puzzle
from puzzlelens.vision.marks import glyphs
from puzzlelens.vision.marks.margins import cut_side
from puzzlelens.vision.nets import SYMBOLS
from puzzlelens.vision.readers.clues import by_cell
from tests.vision.pictures import CELL, POOL, figure_in, picture

CAVE = POOL["cave"][0]


def test_every_genre_has_a_reader():
    assert READERS.keys() == GENRES.keys()


def test_no_glyph_is_lost_or_doubled_between_strips(monkeypatch):
    pixels = picture(POOL["sudoku"][-1])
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
    assert figure_in((pixels * shadow).astype(np.uint8)).shaded == parse_puzzle(fields).grey


def test_a_grid_that_runs_out_of_the_picture_is_noticed():
    whole = picture(POOL["sudoku"][-1])
    cut = whole[:, : round(8.6 * CELL)].copy()
    assert [cut_side(figure_in(pixels), pixels.shape) for pixels in (whole, cut)] == [None, "right"]


@pytest.mark.parametrize("genre", [genre for genre, reader in READERS.items() if reader.find is None])
def test_a_printed_solution_is_told_from_its_puzzle(genre):
    reader = READERS[genre]
    puzzle, solution = (reader.crop(figure_in(picture(POOL[genre][0], solved=solved))) for solved in (False, True))
    assert reader.printed_solution(puzzle) is None
    assert reader.printed_solution(solution) is not None
