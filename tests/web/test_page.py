"""The page, as a person uses it."""

import json
import zipfile

import pypdf
import pytest
from playwright.sync_api import expect

from puzzlelens.draw.catalogue import draw_puzzle
from puzzlelens.draw.svg import to_svg
from puzzlelens.solve.files import parse_puzzle
from tests.samples import BOOKLET, CAVE, CAVE_CODE, PHOTO, label, labels_on, write_puzzles

TO_SCREEN = """(board, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(board.querySelector("svg").getScreenCTM());
  const box = board.getBoundingClientRect();
  return {x: point.x - box.left - board.clientLeft, y: point.y - box.top - board.clientTop};
}"""


def upload(page, path, picker="#files"):
    page.set_input_files(picker, path)
    sheet = page.locator(".sheet", has_text=path.name)
    expect(sheet).to_be_visible()
    expect(sheet).not_to_have_attribute("aria-busy", "true")
    return sheet


def click_at(card, x, y):
    """In cells from the grid's top left corner."""
    board = card.locator(".board")
    board.click(position=board.evaluate(TO_SCREEN, [x, y]))


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def downloaded(page, scope, name):
    with page.expect_download() as download:
        press(scope, name)
    return download.value.path()


def first_number(puzzle):
    rows = enumerate(puzzle["cells"])
    return next((col, row, token) for row, line in rows for col, token in enumerate(line.split()) if token.isdigit())


def first_border(puzzle):
    rows = enumerate(line.split() for line in puzzle["regions"])
    return next((col, row + 0.5) for row, names in rows for col in range(1, len(names)) if names[col] != names[col - 1])


@pytest.mark.parametrize("page", ["desktop", "phone"], indirect=True)
def test_a_booklet_and_a_photo_give_their_codes_and_a_clue_is_mended(page):
    page.get_by_text("Options").click()
    page.get_by_label("Pages").fill("4")
    booklet = upload(page, BOOKLET)
    expect(booklet.locator("code")).to_have_text([label["answer"] for label in labels_on(4)])
    expect(booklet.get_by_alt_text("The puzzle as printed")).to_have_count(len(labels_on(4)))

    page.get_by_label("Pages").fill("")
    photo, akari = upload(page, PHOTO, "#camera"), label("akari", "photo.jpg")
    card = photo.locator(".card", has=page.get_by_role("heading", name=f"{akari['number']}. Akari"))
    expect(card.locator("code")).to_have_text(akari["answer"])

    col, row, clue = first_number(akari)
    click_at(card, col + 0.5, row + 0.5)
    press(card, "4")
    expect(card.locator(".status")).to_have_text("No solution")
    expect(card.locator("rect.conflict").first).to_be_visible()
    expect(card.locator("code")).to_have_count(0)
    press(card, clue)
    expect(card.locator("code")).to_have_text(akari["answer"])

    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if page.viewport_size["width"] > 1000:
        assert akari["answer"] in pypdf.PdfReader(downloaded(page, photo, "Solved PDF")).pages[0].extract_text()
        labels = zipfile.ZipFile(downloaded(page, photo, "Labelled set")).read("photo-set/labels.jsonl")
        assert akari["solution"] in [json.loads(line)["solution"] for line in labels.splitlines()]


def test_a_new_genre_reads_the_picture_again(page, tmp_path):
    with page.context.new_page() as easel:
        easel.set_content(f'<div style="width: 500px; padding: 80px">{to_svg(draw_puzzle(parse_puzzle(CAVE)))}</div>')
        easel.locator("div").screenshot(path=tmp_path / "bare.png")
    page.get_by_text("Options").click()
    page.get_by_role("combobox").select_option("pentominous")
    card = upload(page, tmp_path / "bare.png").locator(".card")
    assert card.locator(".status").all_inner_texts() in (["Not read"], ["No solution"])
    card.locator("details").evaluate("details => details.open = true")
    card.get_by_role("combobox").select_option("cave")
    expect(card.locator("code")).to_have_text(CAVE_CODE)


def test_the_keyboard_mends_a_clue_and_hidden_solutions_stay_hidden(page, tmp_path):
    misread = CAVE | {"cells": [". . . 2 . . .", *CAVE["cells"][1:]]}
    page.get_by_label("Hide solutions").press("Space")
    card = upload(page, write_puzzles(tmp_path / "<img src=x>.json", misread)).locator(".card")
    expect(card.locator(".status")).to_have_text("No solution")
    card.locator(".board").focus()
    for key in ["ArrowRight"] * 4 + ["7", "Enter"]:
        page.keyboard.press(key)
    expect(card.locator(".status")).to_have_text("Solved")
    assert CAVE_CODE not in page.content()
    expect(card.get_by_role("img", name="Solution")).to_have_count(0)

    for code, verdict in ((CAVE_CODE[::-1], "Not right"), (CAVE_CODE.lower().replace(" ", ""), "Right")):
        card.get_by_label("Your code").fill(code)
        page.keyboard.press("Enter")
        expect(card.locator(".verdict")).to_have_text(verdict)

    page.get_by_label("Hide solutions").press("Space")
    press(card, "Copy")
    expect(card.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == CAVE_CODE
    assert json.loads(downloaded(page, card, "Puzzle file").read_text())["cells"] == CAVE["cells"]


def test_dots_borders_and_fields_are_corrected(page, tmp_path):
    kropki, stars, scrabble = label("kropki"), label("star-battle"), label("scrabble")
    white = next(dot for dot in kropki["dots"] if dot[2:] == ["right", "white"])
    faulty = [
        kropki | {"dots": [dot for dot in kropki["dots"] if dot != white]},
        stars | {"stars": 3},
        scrabble | {"words": scrabble["words"][1:]},
        CAVE | {"genre": "cave-inside-outside", "answer_rows": []},
        {"genre": "balance", "weights": [1, 2], "mobile": [[-3, None], [1, None]]},
    ]
    sheet = upload(page, write_puzzles(tmp_path / "faulty.jsonl", *faulty))
    dotted, starred, worded, misnamed, tilted = sheet.locator(".card").all()

    click_at(dotted, white[1], white[0] - 0.5)
    expect(dotted.locator("code")).to_have_text(kropki["answer"])

    for card, name, value, answer in (
        (starred, "Stars", str(stars["stars"]), stars["answer"]),
        (worded, "Words", " ".join(scrabble["words"]), scrabble["answer"]),
    ):
        card.locator("summary").click()
        card.get_by_label(name).fill(value)
        page.keyboard.press("Tab")
        expect(card.locator("code")).to_have_text(answer)

    click_at(starred, *first_border(stars))
    expect(starred.locator("code")).to_have_count(0)
    press(starred, "Undo")
    expect(starred.locator("code")).to_have_text(stars["answer"])

    tilted.locator("summary").click()
    tilted.get_by_label("Position", exact=True).first.fill("-2")
    page.keyboard.press("Tab")
    expect(tilted.locator("code")).to_have_text("12")

    misnamed.locator("summary").click()
    misnamed.get_by_role("combobox").select_option("cave")
    for row in CAVE["answer_rows"]:
        click_at(misnamed, 0.5, row - 0.5)
        press(misnamed, "Marked row")
    expect(misnamed.locator("code")).to_have_text(CAVE_CODE)


@pytest.mark.parametrize(
    ("event", "field"), [("ClipboardEvent('paste'", "clipboardData"), ("DragEvent('drop'", "dataTransfer")]
)
def test_a_file_can_be_pasted_or_dropped(page, event, field):
    page.evaluate(f"""() => {{
      const {field} = new DataTransfer();
      {field}.items.add(new File([], "nothing.json"));
      document.body.dispatchEvent(new {event}, {{{field}, bubbles: true}}));
    }}""")
    expect(page.get_by_role("alert")).to_have_text("nothing.json: the file is empty")
