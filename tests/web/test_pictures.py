"""Real pictures, from the upload to the page."""

from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.typed import solve_fields
from puzzlelens.results import Placement
from puzzlelens.web.views import views_of
from tests.samples import BOOKLET, label, labels_on
from tests.web.using import (
    answer_next_upload,
    choose_genre,
    event,
    finished,
    has_status,
    placement,
    press,
    upload,
)


@pytest.mark.slow
def test_a_booklets_page_gives_its_codes(page):
    page.get_by_text("Options for the next file").click()
    page.get_by_label("Pages").fill("4")
    booklet = upload(page, BOOKLET)
    caves = booklet.locator(".card", has=page.get_by_role("heading", name="Cave"))
    expect(caves.locator("code")).to_have_text([each["answer"] for each in labels_on(4) if "cave" in each["genre"]])
    expect(booklet.get_by_alt_text("The puzzle as printed")).to_have_count(len(labels_on(4)))


def test_a_picture_with_no_grid_found_is_typed_in_or_marked_by_its_corners(page, tmp_path):
    picture = Image.new("RGB", (400, 200), "white")
    picture.paste("red", (100, 50, 200, 100))
    picture.save(tmp_path / "faint.png")
    answer_next_upload(page, event(), {"end": True})
    sheet = upload(page, tmp_path / "faint.png")

    press(sheet, "Mark the grid's corners")
    whole = sheet.get_by_alt_text("The whole picture")
    expect(whole).to_be_visible()
    box = whole.bounding_box()
    for x, y in ((0.75, 0.75), (0.25, 0.25), (0.25, 0.75), (0.75, 0.25)):
        whole.click(position={"x": x * box["width"], "y": y * box["height"]})
    answer_next_upload(page, event(), {"end": True})
    press(sheet, "Read this grid")
    straight = finished(page.locator(".sheet", has_text="faint-straightened.png"))
    expect(straight.get_by_role("heading")).to_be_in_viewport()

    press(straight, "Type the puzzle in")
    card = straight.locator("article")
    colours = card.get_by_alt_text("The puzzle as printed").evaluate("""async (image) => {
      await image.decode();
      const canvas = new OffscreenCanvas(12, 12).getContext("2d");
      canvas.drawImage(image, 0, 0, 12, 12);
      return [[3, 3], [8, 3], [3, 8]].map((at) => canvas.getImageData(...at, 1, 1).data[1] > 128 ? "white" : "red");
    }""")
    assert colours == ["red", "white", "white"]
    choose_genre(card, "sudoku")
    has_status(card, "To fill in")


def test_the_crop_of_a_puzzle_with_a_word_list_is_as_wide_as_its_page(tmp_path):
    Image.new("RGB", (400, 400), "white").save(tmp_path / "page.png")
    scrabble = solve_fields(label("scrabble"), Options())
    mesh = placement(scrabble.puzzle["rows"], scrabble.puzzle["cols"])["mesh"]
    [view] = views_of([replace(scrabble, page=1, placement=Placement(mesh))], tmp_path / "page.png", None)
    assert view["crop_box"][:3] == pytest.approx([-2, -2, 20], abs=0.1)
