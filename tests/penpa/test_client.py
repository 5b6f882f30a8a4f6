"""Our links in Penpa+ itself, served on loopback from ../shared/penpa or $PENPA."""

import os
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import cv2
import numpy as np
import pytest

from fixtures.pool import grid, read_kinds
from puzzlelens.penpa.decode import decode
from puzzlelens.penpa.encode import CELL_PIXELS, points_of
from puzzlelens.penpa.links import puzzle_link, transcription_link
from puzzlelens.penpa.play import play_of
from puzzlelens.penpa.read import from_link
from puzzlelens.penpa.sheet import Backdrop, middle
from puzzlelens.penpa.write import sheet_of
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.puzzles.transcription import parse_transcription
from puzzlelens.solve.puzzlink import to_url

CLIENT = Path(os.environ.get("PENPA", Path(__file__).parents[3] / "shared" / "penpa"))
KINDS = {kind: puzzles[0] for kind, puzzles in read_kinds().items() if "rows" in puzzles[0]}
SYMBOL_NAMES = {
    "A": "circle_M", "B": "tri", "C": "arrow_S", "D": "battleship_B", "E": "star", "F": "tents",
    "G": "math", "H": "sun_moon", "I": "sun_moon",
}  # fmt: skip

pytestmark = pytest.mark.skipif(not (CLIENT / "index.html").exists(), reason="Penpa+ is not there")


@pytest.fixture(scope="module")
def page(browser):
    """Whatever it asks of another host is dropped."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=CLIENT))
    threading.Thread(target=server.serve_forever).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    try:
        with browser.new_context(viewport={"width": 1280, "height": 1400}) as context:
            page = context.new_page()
            page.set_default_timeout(60_000)
            page.route(lambda url: not url.startswith(address), lambda route: route.abort())
            page.goto(address)
            page.wait_for_function("window.pu")
            yield page
    finally:
        server.shutdown()
        server.server_close()


def load(page, link):
    page.evaluate("async part => { localStorage.clear(); await load(part) }", link.partition("#")[2])


def open_afresh(page, link):
    address = page.url.partition("#")[0]
    page.goto("about:blank")
    page.goto(f"{address}#{link.partition('#')[2]}")
    page.wait_for_function("window.pu && pu.url.length")


def loaded(page, kind, load=load):
    """Returns what a player has to enter, and Penpa's points."""
    puzzle, solution = parse_puzzle(KINDS[kind]), grid(KINDS[kind]["solution"])
    load(page, puzzle_link(puzzle, solution))
    sheet = sheet_of(puzzle.frame, puzzle.layers(), puzzle.looks)
    return play_of(puzzle.answer, puzzle, solution, sheet), points_of(sheet)


def is_solved(page):
    return page.evaluate("pu.check_solution(), pu.sol_flag === 1")


@pytest.mark.parametrize("kind", KINDS)
def test_penpa_accepts_the_solution_and_writes_the_same_puzzle_again(page, kind):
    play, points = loaded(page, kind)
    assert from_link(page.evaluate("pu.maketext()"), " ".join(kind.split("+")[::-1]), {}) == parse_puzzle(KINDS[kind])
    assert not is_solved(page)
    entered = {
        "surface": {points.of_cell(cell): 1 for cell in play.shaded},
        "line": {points.of_segment(segment): 3 if count == 1 else 30 for segment, count in play.lines.items()},
        "lineE": dict.fromkeys(map(points.of_segment, play.borders), 3),
        "wall": dict.fromkeys(map(points.of_segment, play.walls), 3),
        "number": {points.of_cell(cell): [text, 2, "1"] for cell, text in play.texts.items()},
        "symbol": {points.of_cell(at): [int(code[0]), SYMBOL_NAMES[code[1]], 2] for at, code in play.symbols.items()},
    }
    marks = {name: {str(key): mark for key, mark in held.items()} for name, held in entered.items()}
    page.evaluate("marks => { Object.assign(pu.pu_a, marks) }", marks)
    assert is_solved(page)


@pytest.mark.parametrize("kind", ["yajilin", "double-choco", "scrabble", "akari"])
def test_a_player_solves_it_with_the_tool_that_is_ready(page, kind):
    play, points = loaded(page, kind, open_afresh)
    box = page.locator("#canvas").bounding_box()

    def pixel(spot):
        (top, left), (y, x) = points.origin, spot
        return box["x"] + (left + 0.5 + x / 2) * CELL_PIXELS, box["y"] + (top + 0.5 + y / 2) * CELL_PIXELS

    for cell in (*play.shaded, *play.symbols, *play.texts):
        page.mouse.click(*pixel(middle(cell)))
        page.keyboard.type(play.texts.get(cell, ""))
    for start, end in (*play.lines, *play.borders):
        page.mouse.move(*pixel(start))
        page.mouse.down()
        page.mouse.move(*pixel(end), steps=2)
        page.mouse.up()
    assert is_solved(page)


@pytest.mark.parametrize(
    "kind",
    [
        "akari",
        "castle-wall",
        "cave",
        "nurimisaki",
        "shikaku",
        "slitherlink",
        "star-battle",
        "sudoku",
        "tapa",
        "yajilin",
    ],
)
def test_we_read_the_link_that_penpa_makes_of_a_puzzlink_url(page, kind):
    puzzle = parse_puzzle(KINDS[kind])
    page.evaluate("url => decode_puzzlink(url)", to_url(puzzle))
    assert from_link(page.evaluate("pu.maketext()"), kind, {}) == puzzle


def test_a_cage_that_is_drawn_with_the_killer_tool_is_read(page):
    page.goto(page.url.partition("#")[0])  # An earlier test may have left a dialogue over the board.
    page.wait_for_function("window.pu")
    page.evaluate("""() => { decode_puzzlink("?sudoku/4/4/v"); pu.mode_qa("pu_q"); pu.mode_set("cage") }""")
    box, cells = page.locator("#canvas").bounding_box(), [(1, 1), (1, 2), (2, 2), (2, 1), (3, 1)]
    size = box["width"] / 5
    for index, (row, col) in enumerate(cells):
        page.mouse.move(box["x"] + col * size, box["y"] + row * size, steps=2)
        if not index:
            page.mouse.down()
    page.mouse.up()
    assert page.evaluate("Object.keys(pu.pu_q.cage).length")
    sheet = decode(page.evaluate("pu.maketext()"))
    assert ([sorted(each) for each in sheet.cages], sheet.foreign) == ([sorted((r - 1, c - 1) for r, c in cells)], [])


def test_the_title_and_the_rules_stay_text(page):
    title, rules = "Пещера, <b>z1</b>", 'a < b & c = "zS", <i>d</i>'
    load(page, puzzle_link(parse_puzzle(KINDS["cave"]), None, title, rules))
    assert page.evaluate("['puzzletitle', 'ruletext'].map(id => document.getElementById(id).textContent)") == [
        title,
        rules,
    ]


def test_the_picture_behind_a_transcription_lies_under_its_cells(page):
    picture = np.full((40, 50), 255, np.uint8)
    picture[15:25, 25:35] = 0  # Row 2, column 3, at ten pixels a cell and half a cell of margin.
    seen = replace(
        parse_transcription({"rows": 3, "cols": 4, "cells": ["1 . . .", ". . . .", ". . . ."]}), unread=(Cell(1, 2),)
    )
    backdrop = Backdrop(cv2.imencode(".png", picture)[1].tobytes(), -0.5, -0.5, 4.5, 3.5)
    open_afresh(page, transcription_link(seen, "Odd", "Solve it.", backdrop))
    page.wait_for_function("pu.bg_image_canvas")
    reds = page.evaluate(
        """() => { pu.redraw(); return pu.centerlist.map(at =>
            pu.ctx.getImageData(pu.resol * (pu.point[at].x + 12), pu.resol * (pu.point[at].y + 12), 1, 1).data[0]) }"""
    )
    assert [index for index, red in enumerate(reds) if red < 200] == [6]
    assert "row 2, column 3" in page.text_content("#ruletext")
