"""Solved copies of a user's pages."""

from dataclasses import replace
from io import BytesIO
from random import Random

import numpy as np
import pdfplumber
import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader, PdfWriter
from pypdf.generic import RectangleObject

from fixtures.booklet import typeset
from fixtures.designs import Design
from fixtures.make import chosen_pool
from fixtures.pool import read_pool
from fixtures.sections import random_sections
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.pixels import render_page
from puzzlelens.draw.style import DEFAULT
from puzzlelens.errors import InputError, OutputError
from puzzlelens.export import solved_copy
from puzzlelens.export.mesh import Mesh
from puzzlelens.results import Correction, Doubt, Placement, Result
from puzzlelens.solve.files.puzzle_file import parse_puzzle

POOL = read_pool()
MESH = tuple(tuple((0.2 + 0.1 * col, 0.1 + 0.1 * row) for col in range(4)) for row in range(3))
CAVE = Result(
    page=1,
    genre="cave",
    status="solved",
    puzzle={"genre": "cave", "rows": 2, "cols": 3, "cells": [". 3 .", "3 4 3"]},
    solution=("X O O", "O O O"),
    answer="XOO",
    placement=Placement(MESH),
)
SHADED, WHITE = (0.25, 0.15), (0.45, 0.25)


def image_file(size=(1000, 800), mode="RGB", colour="white", kind="PNG", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def pdf_file(change=lambda writer: None):
    writer = PdfWriter(clone_from=BytesIO(to_pdf([DEFAULT.clue((300, 500), "Original", 20)], 600, 800)))
    change(writer)
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def shown(copy, page=1):
    return (render_page(copy, page, 600) if copy.startswith(b"%PDF") else Image.open(BytesIO(copy))).convert("RGB")


def blue(image):
    pixels = np.asarray(image, int)
    return pixels[..., 2] > pixels[..., 0] + 40


def is_blue(image, at):
    return blue(image)[int(at[1] * image.height), int(at[0] * image.width)]


def text_of(pdf, page=1):
    return PdfReader(BytesIO(pdf)).pages[page - 1].extract_text()


@pytest.mark.parametrize("kind", ["pdf", "png"])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_the_solution_lands_under_cropbox_and_rotate(rotation, kind):
    def crop_and_turn(writer):
        writer.pages[0].cropbox = RectangleObject((90, 40, 700, 620))  # Partly beyond the MediaBox.
        writer.pages[0].rotate(rotation)

    page = shown(solved_copy(pdf_file(crop_and_turn), [CAVE], kind))
    assert is_blue(page, SHADED) and not is_blue(page, WHITE)
    rows, cols = np.nonzero(blue(page)[: int(0.3 * page.height), : int(0.5 * page.width)])
    assert (cols.min() / page.width, rows.min() / page.height) == pytest.approx((0.2, 0.1), abs=0.005)


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_an_image_is_turned_as_its_exif_says(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    page = shown(solved_copy(image_file(kind="JPEG", exif=exif), [CAVE], kind))
    assert page.height > page.width
    assert is_blue(page, SHADED) and not is_blue(page, WHITE)


@pytest.mark.parametrize(
    ("mode", "colour", "paper"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 65535, 255), ("L", 200, 200), ("1", 1, 255)]
)
def test_paper_keeps_its_tone(mode, colour, paper):
    page = shown(solved_copy(image_file(mode=mode, colour=colour), [CAVE], "png"))
    assert page.getpixel((5, 5)) == (paper,) * 3


def test_a_booklet_keeps_its_text_and_gains_every_code():
    pool = chosen_pool("arrows,balance,cave,mastermind,scrabble,slitherlink,yajilin")
    original, printed = typeset(random_sections(Random(1), Design(), pool, 0, may_run_over=True), Design())
    results = [
        Result(
            page=each.page,
            genre=each.label["genre"],
            status="solved",
            puzzle=each.label,
            solution=tuple(each.label["solution"]),
            answer=f"code{each.label['number']}!",
            placement=each.placement,
        )
        for each in printed
    ]
    copy = solved_copy(original, results, "pdf")
    before, after = ([page.extract_text() for page in PdfReader(BytesIO(pdf)).pages] for pdf in (original, copy))
    assert all(new.startswith(old.rstrip()) for old, new in zip(before, after, strict=True))
    assert all(result.answer in after[result.page - 1] for result in results)


def test_the_code_goes_on_blank_paper():
    page = Image.new("RGB", (1000, 800), "white")
    for y in range(250, 800, 8):
        ImageDraw.Draw(page).line([(0, y), (1000, y)], "black", 2)
    file = BytesIO()
    page.save(file, "PNG")
    copy = shown(solved_copy(file.getvalue(), [CAVE], "png"))
    assert np.array_equal(np.asarray(copy)[250:, :1000], np.asarray(page)[250:])
    assert blue(copy)[:, 500:].any()


def test_the_code_goes_beside_a_picture_that_the_grid_fills():
    whole = Placement(tuple(tuple((col / 3, row / 2) for col in range(4)) for row in range(3)))
    page = shown(solved_copy(image_file(), [replace(CAVE, placement=whole)], "png"))
    assert blue(page)[:, 1000:].any() and not blue(page)[400:, :1000].any()


def test_one_of_several_solutions_is_not_drawn():
    copy = solved_copy(pdf_file(), [replace(CAVE, status="multiple")], "pdf")
    assert not blue(shown(copy)).any()
    assert "More than one solution" in text_of(copy) and "XOO" not in text_of(copy)


def test_corrected_and_doubtful_cells_are_marked():
    correction, doubt = Correction("row 1, column 2", (1, 2), "8", "3"), Doubt("row 2, column 3", (2, 3), ("3", "5"))
    copy = solved_copy(pdf_file(), [replace(CAVE, corrections=(correction,), doubts=(doubt,))], "pdf")
    pixels = np.asarray(shown(copy), int)
    warm = (pixels[..., 0] > pixels[..., 2] + 80)[60:180, 90:225].reshape(2, 60, 3, 45).any(axis=(1, 3))
    assert warm.tolist() == [[False, True, False], [False, False, True]]
    assert "read 8, used 3" in text_of(copy) and "3 or 5?" in text_of(copy)


def test_a_figure_that_is_no_grid_is_written_into_its_slots():
    fields = POOL["mastermind"][0]
    slots = ((0.3, 0.5), (0.4, 0.5), (0.5, 0.5))
    placement = Placement((((0.25, 0.1), (0.55, 0.1)), ((0.25, 0.55), (0.55, 0.55))), slots)
    result = Result(page=1, status="solved", puzzle=fields, solution=tuple(fields["solution"]), placement=placement)
    copy = solved_copy(pdf_file(), [result], "pdf")
    assert "".join(text_of(copy).split()) == "Original" + fields["solution"][0].replace(" ", "")
    rows, cols = np.nonzero(blue(shown(copy)))
    assert ((cols.min() + cols.max()) / 900, (rows.min() + rows.max()) / 1200) == pytest.approx(slots[1], abs=0.005)


def test_a_mesh_bends_and_reaches_beyond_its_edge():
    mesh = Mesh([[(0, 0), (0.1, 0.05), (0.2, 0)], [(0, 0.1), (0.1, 0.15), (0.2, 0.1)]], (100, 100))
    assert mesh((1, 0.5)) == pytest.approx((10, 10))
    assert mesh((-1, 2)) == pytest.approx((-10, 15))


def test_puzzles_from_a_file_get_a_page_each():
    results = [
        Result(status="solved", puzzle=fields, solution=tuple(fields["solution"])) for fields, *_ in POOL.values()
    ]
    copy = solved_copy(b"{}", results, "pdf")
    assert len(PdfReader(BytesIO(copy)).pages) == len(results)
    assert text_of(copy, 2).startswith(parse_puzzle(results[1].puzzle).names[0])
    assert blue(shown(solved_copy(b"{}", results[:2], "png"))).any()
    with pytest.raises(OutputError, match="write a PDF"):
        solved_copy(b"{}", results, "png")


def test_a_puzzle_that_no_longer_fits_its_place_gets_its_own_page():
    resized = replace(CAVE, puzzle={"genre": "cave", "rows": 1, "cols": 3}, solution=("X O O",), answer="other")
    copy = solved_copy(pdf_file(), [CAVE, resized], "pdf")
    assert "other" not in text_of(copy, 1) and "other" in text_of(copy, 2)


def test_a_password_opens_the_pdf():
    locked = pdf_file(lambda writer: writer.encrypt("sesame", algorithm="AES-256"))
    copy = PdfReader(BytesIO(solved_copy(locked, [CAVE], "pdf", "sesame")))
    assert not copy.decrypt("")
    assert copy.decrypt("sesame")
    assert "Original" in copy.pages[0].extract_text()
    with pytest.raises(InputError, match="password"):
        solved_copy(locked, [CAVE], "pdf")


@pytest.mark.parametrize(
    ("content", "page", "cause"),
    [(b"", 1, "empty"), (image_file()[:200], 1, "truncated"), (pdf_file(), 2, "no page 2")],
    ids=["empty", "truncated", "past the end"],
)
def test_a_bad_source_is_named(tmp_path, content, page, cause):
    (tmp_path / "source").write_bytes(content)
    with pytest.raises(InputError, match=f"source: .*{cause}"):
        solved_copy(tmp_path / "source", [replace(CAVE, page=page)], "pdf")


def test_a_mended_clue_is_printed():
    copy = solved_copy(pdf_file(), [replace(CAVE, answer=None, placement=Placement(MESH, mended=((2, 2),)))], "pdf")
    assert text_of(copy).split() == ["Original", "4"]


@pytest.mark.parametrize("title", ["Пещера", "Σπηλιά", "Łamigłówka"])
def test_a_title_is_printed_in_its_own_alphabet(title):
    assert text_of(solved_copy(b"", [replace(CAVE, title=title, placement=None)], "pdf")).startswith(title)


@pytest.mark.parametrize("source", [pdf_file(lambda writer: writer.pages[0].rotate(90)), image_file(), b""], ids=len)
def test_the_penpa_link_lies_on_its_words(source):
    url = "https://example.org/#m=solve&p=a+b/c="
    result = Result(status="unsupported", placement=Placement(MESH)) if source else replace(CAVE, placement=None)
    copy = solved_copy(source, [replace(result, penpa_url=url)], "pdf")
    with pdfplumber.open(BytesIO(copy)) as pdf:
        (link,), letters = pdf.pages[0].hyperlinks, pdf.pages[0].chars
    plus = next(letter for letter in letters if letter["text"] == "+")
    assert link["uri"] == url
    assert link["x0"] < (plus["x0"] + plus["x1"]) / 2 < link["x1"]
    assert link["top"] < (plus["top"] + plus["bottom"]) / 2 < link["bottom"]


def test_nothing_to_draw_is_an_error():
    with pytest.raises(OutputError, match="no puzzle"):
        solved_copy(pdf_file(), [Result(status="unsupported", placement=Placement(MESH))], "pdf")
