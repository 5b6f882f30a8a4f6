"""A solved copy's labels: they cover no print, show whose they are, and speak in words."""

from io import BytesIO

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Text
from pypdf.generic import RectangleObject

from fixtures import simulate
from fixtures.pool import read_pool
from puzzlelens import Correction, Doubt, Hint, Placement, Result, check_file, solve_file
from puzzlelens.draw.marks import Paint, line, polygon
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.pixels import render_page
from puzzlelens.draw.style import DEFAULT
from puzzlelens.export import solved_copy
from puzzlelens.export.wording import about_correction, about_doubt
from puzzlelens.ingest.page import Box
from puzzlelens.pipeline.inputs import Input
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.workers import jobs
from tests.samples import CAVE, CAVE_CODE, write_puzzles

POOL = read_pool()
WIDTH, HEIGHT = 600, 800
LONG_HINT = Hint(None, "", (), "Suppose that this cell is shaded. Then its neighbour is cut off, which can't be. " * 6)
PRINTS = {
    "blank": [],
    "prose": [DEFAULT.clue((x, y), "some words", 9) for x in range(0, 800, 33) for y in range(0, 800, 14)],
    "hairlines": [line([(0, y), (800, y)], Paint("#c8c8c8", 0.3)) for y in range(0, 800, 12)],
    "bands": [polygon(Box(0, y, 800, y + 75).corners, Paint(fill="#e8e8e8")) for y in range(0, 800, 80)],
    "patches": [DEFAULT.clue((x, y), "words", 9) for x in range(0, 800, 150) for y in range(0, 800, 60)],
}


def failed(left, top, side=0.2, **fields):
    """Such a result draws nothing but its red label."""
    mesh = tuple(tuple((left + side * col / 2, top + side * row / 2) for col in range(3)) for row in range(3))
    return Result(**{"page": 1, "status": "multiple", "placement": Placement(mesh)} | fields)


def pdf_of(marks, rotation=0, crop=None):
    writer = PdfWriter(clone_from=BytesIO(to_pdf(marks, WIDTH, HEIGHT)))
    writer.pages[0].rotate(rotation)
    if crop:
        writer.pages[0].cropbox = writer.pages[0].trimbox = RectangleObject(crop)
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def pixels(file):
    if not file.startswith(b"%PDF"):
        return np.asarray(Image.open(BytesIO(file)).convert("RGB"), int)
    with pdfplumber.open(BytesIO(file)) as pdf:
        box = Box(*pdf.pages[0].cropbox)
    return np.asarray(render_page(file, 1, round(2 * max(box.width, box.height))).convert("RGB"), int)


def red(picture):
    return picture[..., 0] > picture[..., 2] + 80


def assert_ink_is_kept(before, after, paper=254):
    """Under a label, ink would turn white or red."""
    assert len(after) == len(before) and red(after).any()
    changed = np.abs(after[:, : before.shape[1]] - before).max(axis=2) > 12
    assert not (changed & (before.min(axis=2) < paper))[:, :-2].any()


@pytest.mark.parametrize("name", PRINTS)
def test_no_ink_lies_under_a_label(name):
    source = pdf_of(PRINTS[name])
    results = [failed(0.1, 0.1), failed(0.6, 0.1, hint=LONG_HINT), failed(0.1, 0.6), failed(0.75, 0.78)]
    before, after = pixels(source), pixels(solved_copy(source, results, "pdf"))
    assert_ink_is_kept(before, after)
    assert (after.shape[1] > before.shape[1]) == (name != "blank")


@pytest.mark.parametrize("name", ["blank", "patches"])
def test_nor_in_a_scan(name):
    page, file = render_page(pdf_of(PRINTS[name]), 1, 1400), BytesIO()
    simulate.scan(page, Image.new("L", page.size, 255), np.random.default_rng(1)).save(file, "PNG")
    copy = solved_copy(file.getvalue(), [failed(0.1, 0.1), failed(0.6, 0.6, hint=LONG_HINT)], "png")
    before, after = pixels(file.getvalue()), pixels(copy)
    assert_ink_is_kept(before, after, paper=200)
    assert red(after[:, : before.shape[1]]).any()  # Grain is no print.


@pytest.mark.parametrize("rotation", [0, 90, 180, 270, -90])
def test_a_turned_and_cropped_page_grows_to_the_right_and_shows_no_more(rotation):
    source = pdf_of(PRINTS["prose"], rotation, crop=(500, 700, 100, 200))
    before, after = pixels(source), pixels(solved_copy(source, [failed(0.4, 0.4)], "pdf"))
    margin = after[:, before.shape[1] + 2 :]
    assert after.shape[0] == pytest.approx(before.shape[0], abs=1) and red(margin).any()
    assert np.abs(after[: len(before), : before.shape[1]] - before[: len(after)]).mean() < 4
    assert not (margin.max(axis=2) < 150).any()


def test_an_annotation_that_was_cropped_away_stays_hidden():
    writer, file = PdfWriter(clone_from=BytesIO(pdf_of(PRINTS["prose"], crop=(0, 0, 400, 800)))), BytesIO()
    for left in (10, 420):
        writer.add_annotation(0, Text(rect=(left, 10, left + 20, 30), text="a note"))
    writer.write(file)
    notes = PdfReader(BytesIO(solved_copy(file.getvalue(), [failed(0.4, 0.4)], "pdf"))).pages[0].annotations
    assert [bool(note.get_object().get("/F", 0) & 2) for note in notes] == [False, True]


def test_a_label_is_nearest_to_its_own_grid_or_else_named_and_mapped():
    places = [(0.05 + 0.31 * col, 0.05 + 0.31 * row) for row in range(3) for col in range(3)]
    results = [
        failed(*at, side=0.27, status="solved", answer=f"code{n}", number=str(n), title="Cave")
        for n, at in enumerate(places)
    ]
    with pdfplumber.open(BytesIO(solved_copy(pdf_of([]), results, "pdf"))) as pdf:
        words = {x["text"]: Box(x["x0"], x["top"], x["x1"], x["bottom"]) for x in pdf.pages[0].extract_words()}
        blue_squares = [x for x in (*pdf.pages[0].rects, *pdf.pages[0].curves) if x["fill"] and x["width"] < 20]
    grids = [Box(x * WIDTH, y * HEIGHT, (x + 0.27) * WIDTH, (y + 0.27) * HEIGHT) for x, y in places]
    apart = [n for n in range(9) if words[f"code{n}"].left > WIDTH]
    assert 4 in apart and len(blue_squares) == len(apart) < 9
    for n in range(9):
        code = words[f"code{n}"]
        assert words[f"{n}."].distance(code) < 10 if n in apart else min(grids, key=code.distance) == grids[n]


def test_more_labels_than_a_column_holds_stay_on_the_page_and_apart():
    results = [failed(0.1 * n, 0.4, side=0.08, hint=LONG_HINT) for n in range(8)]
    with pdfplumber.open(BytesIO(solved_copy(pdf_of(PRINTS["hairlines"]), results, "pdf"))) as pdf:
        page = pdf.pages[0]
        frames = [
            Box(x["x0"], x["top"], x["x1"], x["bottom"])
            for x in (*page.rects, *page.curves)
            if x["stroke"] and x["fill"] and x["width"] > 50
        ]
    assert len(frames) == 8 and all(Box(WIDTH, 0, page.width, HEIGHT).contains(*at) for x in frames for at in x.corners)
    assert all(one.distance(other) > 0 for one in frames for other in frames if one is not other)


@pytest.mark.parametrize("name", ["blank", "hairlines"])
def test_an_unsupported_puzzle_gets_only_its_link(name):
    result = failed(0.1, 0.1, status="unsupported", number="3", message="a variant", penpa_url="https://example.org/")
    assert (
        PdfReader(BytesIO(solved_copy(pdf_of(PRINTS[name]), [result], "pdf"))).pages[0].extract_text().strip()
        == "Play it in Penpa+"
    )


@pytest.mark.parametrize(
    ("genre", "readings", "words"),
    [
        ("kakuro", ("16v,28>", "18v,28>"), ": 16 down and 28 across or 18 down and 28 across?"),
        ("yajilin", ("2>", "2^"), ": 2 pointing right or 2 pointing up?"),
        ("tapa", ("1,3", "."), ": 1 and 3 or nothing?"),
        ("akari", ("border", "no border"), ": border or no border?"),
        ("cave", ("~x", "3"), " is hard to read"),
        ("cave", (), " is hard to read"),
    ],
)
def test_doubts_are_told_in_words(genre, readings, words):
    assert about_doubt(Doubt("here", None, readings), parse_puzzle(POOL[genre][0])) == f"here{words}"


def test_corrections_are_told_in_words():
    assert about_correction(Correction("here", None, "16v", "18v"), None) == "here was corrected"
    assert about_correction(Correction("the stars", None, "not stated", "2", True), None) == "the stars: taken as 2"


def test_the_api_writes_a_solved_copy_and_a_checked_one_that_tells_no_code(tmp_path):
    puzzles = write_puzzles(tmp_path / "cave.json", CAVE)
    solve_file(puzzles, output=tmp_path / "solved.pdf", jobs=1)
    check_file(puzzles, output=str(tmp_path / "checked.pdf"), jobs=1)
    texts = [PdfReader(tmp_path / name).pages[0].extract_text() for name in ("solved.pdf", "checked.pdf")]
    assert [CAVE_CODE in text for text in texts] == [True, False]


def test_an_array_is_copied_too():
    array = np.full((1000, 1200, 3), 0.8)
    given = Input(None, array)
    picture = pixels(jobs.solved_copy(given, [failed(0.1, 0.1)], "png"))
    assert picture.shape == array.shape and red(picture).any()
