"""The glyph net, on drawings that share no code with its training."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from puzzlelens.vision.alphabet import ARROWS
from puzzlelens.vision.marks.glyphs import detect_glyphs


def printed(text):
    canvas = Image.new("L", (46 * len(text) + 46, 92), 255)
    for i, character in enumerate(text):
        ImageDraw.Draw(canvas).text((46 * (i + 1), 46), character, 0, ImageFont.load_default(32), anchor="mm")
    return np.array(canvas)


def seen(pixels):
    return sorted((glyph for glyph in detect_glyphs(pixels.copy()) if glyph.presence > 0.5), key=lambda glyph: glyph.x)


def test_print_is_read_as_print():
    glyphs = seen(printed("3<7>2AF"))
    assert "".join(glyph.symbol for glyph in glyphs) == "3<7>2AF"
    assert max(max(glyph.handwritten, glyph.mirrored) for glyph in glyphs if glyph.symbol.isalnum()) < 0.5


def test_mirrored_print_is_told():
    assert np.mean([glyph.mirrored for glyph in seen(printed("24579")[:, ::-1])]) > 0.5


@pytest.mark.parametrize("eighth", range(8))
def test_arrows_point_eight_ways(eighth):
    pixels, way = np.full((92, 92), 255, np.uint8), -16j * np.exp(1j * np.pi / 4 * eighth)
    tail, tip = ((round(46 + side * way.real), round(46 + side * way.imag)) for side in (-1, 1))
    cv2.arrowedLine(pixels, tail, tip, 0, 2, cv2.LINE_AA, tipLength=0.35)
    assert [glyph.symbol for glyph in seen(pixels)] == [ARROWS[eighth]]


def test_a_crossed_seven_is_read_as_handwriting():
    pixels = printed("5 8")
    for stroke in ([(82, 35), (92, 33), (103, 31), (96, 46), (88, 63)], [(85, 49), (104, 45)]):
        cv2.polylines(pixels, [np.array(stroke)], False, 40, 1, cv2.LINE_AA)
    assert [(glyph.symbol, glyph.handwritten > 0.5) for glyph in seen(pixels)] == [
        ("5", False),
        ("7", True),
        ("8", False),
    ]
