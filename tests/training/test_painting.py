"""What is painted agrees with what the nets are told of it."""

from random import Random

import cv2
import numpy as np
import pytest

from puzzlelens.vision.alphabet import SYMBOLS
from training import camera
from training.alphabet import ADDED_CHOICES
from training.foreign.drawing import PITCH, blank_scene
from training.foreign.stock import paste_some_drawing
from training.paint.cover import cover
from training.paint.shapes import mirrors
from training.paint.sheet import Sheet
from training.tiles import board, glyphs, lattice

ORIGIN = 0.5 + 0.5j


@pytest.mark.parametrize("seed", range(8))
def test_points_move_with_a_curled_page(seed):
    picture, point = np.zeros((200, 200), np.uint8), (30 + 20 * seed, 170 - 15 * seed)
    cv2.circle(picture, point, 3, 255, -1)
    seen, (moved,) = camera.curled(Random(seed), picture, np.array([point], np.float32), 28)
    moments = cv2.moments(seen)
    assert moved == pytest.approx([moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]], abs=0.3)


@pytest.mark.parametrize("seed", range(12))
def test_a_mirror_keeps_the_right_name_when_its_tile_is_turned(seed):
    scene = blank_scene(Random(seed))
    mirrors(scene)
    left, top = map(round, scene.at(ORIGIN))
    picture = scene.sheet.pixels[top : top + 8 * PITCH + 1, left : left + 8 * PITCH + 1]
    picture, truth = board.mirrored(Random(seed), picture, board.truth_of(scene, ORIGIN))
    checked = 0
    for name, slope in (("mirror rising", -1), ("mirror falling", 1)):
        for y, x in PITCH // 2 * (1 + np.argwhere(truth[board.CHANNEL_OF["shape", name], 1:-1, 1:-1])):
            assert slope * cv2.moments(255 - picture[y - 45 : y + 45, x - 45 : x + 45])["mu11"] > 0
            checked += 1
    assert checked


@pytest.mark.parametrize("seed", range(6))
def test_what_is_covered_is_said_to_be_and_is_not_asked_about(seed):
    scene = blank_scene(Random(seed))
    scene.sheet.pixels[:] = 7
    for cell in scene.tones:
        scene.mark(cell, 0.5, "5")
    cover(scene)
    hidden = {cell for cell in scene.tones if scene.sheet.pixels[tuple(map(round, scene.at(cell)[::-1]))] > 7}
    named = {(mark.x, mark.y) for mark in scene.sheet.marks if mark.symbol}
    assert named
    assert any(question == "cover" and answers for (question, _), answers in scene.truth.items())
    for cell in hidden:
        assert scene.truth["cover", cell]["covered"] > 0.5
        assert scene.truth["ground", cell] == {}
        assert scene.at(cell) not in named


def test_a_glyph_is_marked_where_it_stands_after_each_turn():
    picture = np.zeros((glyphs.TILE,) * 2, np.uint8)
    picture[28:36, 96:104] = 255
    marks = np.array([[99.5, 31.5, 8, 8, SYMBOLS.index("7"), 0, 1, 1]], np.float32)
    for seed in range(100):
        seen, target = glyphs.vary(Random(seed), picture, marks)
        places = np.argwhere(target[glyphs.PRESENT] == 1)
        assert len(places)
        assert all(seen[4 * y + 1, 4 * x + 1] > 0 and target[glyphs.CANDIDATE, y, x] for y, x in places)


@pytest.mark.usefixtures("painter")
@pytest.mark.parametrize("tiles", [glyphs, lattice], ids=["glyphs", "lattice"])
def test_a_tile_follows_from_its_seed_and_number(tiles):
    first = [tiles.make_tile("1", number) for number in range(10)]
    again = [tiles.make_tile("1", number) for number in reversed(range(10))][::-1]
    assert all(
        np.array_equal(a, b) for one, other in zip(first, again, strict=True) for a, b in zip(one, other, strict=True)
    )


@pytest.mark.slow
@pytest.mark.usefixtures("painter")
def test_every_symbol_is_painted():
    painted = {int(symbol) for number in range(1000) for symbol in glyphs.make_tile("1", number)[1][:, 4]}
    assert [symbol for number, symbol in enumerate(SYMBOLS) if number not in painted] == []


@pytest.mark.slow
@pytest.mark.usefixtures("painter")
def test_every_added_answer_is_painted():
    painted = np.any([board.painted_tile(Random(seed))[1].any((1, 2)) for seed in range(600)], 0)
    added = [(question, name) for question, names in ADDED_CHOICES.items() for name in names] + [("cover", "covered")]
    assert [answer for answer in added if not painted[board.CHANNEL_OF[answer]]] == []


@pytest.mark.usefixtures("painter")
@pytest.mark.parametrize("seed", range(12))
def test_the_type_of_another_programs_drawing_is_marked_where_its_ink_is(seed):
    sheet = Sheet(Random(seed), np.full((900, 900), 255, np.uint8))
    paste_some_drawing(sheet, 70)
    digits = [
        mark for mark in sheet.marks if (mark.symbol or "").isdigit() and 30 < min(mark[:2]) < max(mark[:2]) < 870
    ]
    assert len(sheet.centres) >= 36
    for x, y, width, height, *_ in digits:
        assert (
            np.ptp(sheet.pixels[round(y - height / 2) :, round(x - width / 2) :][: round(height), : round(width)]) > 90
        )
