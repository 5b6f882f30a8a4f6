"""Nothing is lost to a reload, a second tab or an absent server."""

import zipfile

import pypdf
import pytest
from playwright.sync_api import expect
from reportlab.pdfgen.canvas import Canvas

from tests.samples import BOOKLET, CAVE, CAVE_CODE, label, puzzlelens
from tests.web.using import (
    answer_next_upload,
    card_for,
    click_cell,
    downloaded,
    event,
    finished,
    has_status,
    opened,
    press,
    shown,
    type_in,
    upload,
    with_cell,
)


def test_corrections_in_two_tabs_add_up(page, server):
    card = card_for(page, server.view(with_cell(CAVE, 1, 4, "2") | {"answer_rows": []}))
    with opened(page.context, server) as other:
        click_cell(card, 1, 4)
        press(card, "7")
        has_status(other.locator(".card"), "Solved")
        type_in(other.locator(".card"), "Marked rows", "3, 6")
        expect(card.locator("code")).to_have_text(CAVE_CODE)
        page.reload()
        expect(card.locator("code")).to_have_text(CAVE_CODE)
        press(other, "Remove")
        expect(page.locator(".sheet")).to_have_count(0)


@pytest.mark.parametrize("remedy", ["button", "reload"])
def test_a_correction_waits_for_an_absent_server(page, server, remedy):
    card = card_for(page, server.view(with_cell(CAVE, 1, 4, "2")))
    page.route("**/api/puzzle*", lambda sent: sent.abort(), times=1)
    click_cell(card, 1, 4)
    press(card, "7")
    has_status(card, "No answer yet")
    press(card, "Try again") if remedy == "button" else page.reload()
    expect(card.locator("code")).to_have_text(CAVE_CODE)


def test_one_card_is_removed_and_the_others_keep_their_corrections(page, server):
    sheet = shown(page, server.view(CAVE, title="First"), server.view(CAVE, title="Second"))
    press(sheet.locator(".card").first, "Remove this puzzle")
    type_in(sheet.locator(".card"), "Marked rows", "3")
    expect(sheet.locator("code")).to_have_text(CAVE_CODE[:7])
    page.reload()
    expect(sheet.locator("h3")).to_have_text(["Second"])
    expect(sheet.locator("code")).to_have_text(CAVE_CODE[:7])


@pytest.mark.parametrize("where", ["#options", ".sheet"])
def test_a_mended_page_range_is_the_one_that_is_tried_again(page, server, where):
    page.get_by_text("Options for the next file").click()
    page.get_by_label("Pages").fill("four")
    sheet = upload(page, BOOKLET)
    expect(sheet).to_contain_text("'four' is not a page")
    page.locator(where).get_by_label("Pages").fill("4")
    answer_next_upload(page, event(server.view(CAVE, page=4)), {"end": True})
    press(sheet, "Try again")
    expect(sheet.get_by_role("status")).to_have_text("1 solved · pages 4")


@pytest.mark.slow
def test_the_missing_pages_are_read_with_their_cover(page, server, tmp_path):
    cover = Canvas(str(tmp_path / "cover.pdf"))
    cover.drawString(60, 700, "In all puzzles of this round, the answer codes are entered from right to left.")
    cover.save()
    booklet = pypdf.PdfWriter(tmp_path / "cover.pdf")
    booklet.add_page(pypdf.PdfReader(BOOKLET).pages[label("slitherlink")["page"] - 1])
    booklet.write(path := tmp_path / "round.pdf")

    answer_next_upload(page, event(total=2, to_come="2"))
    sheet = upload(page, path)
    page.reload()
    press(sheet, "Read the missing pages")
    expect(sheet).to_contain_text("the round's cover turns the codes round")
    expect(sheet).not_to_contain_text(label("slitherlink")["answer"])


@pytest.mark.slow
def test_a_set_of_some_pages_passes_regress_and_other_pages_have_corners(page, tmp_path):
    booklet = pypdf.PdfWriter()
    booklet.append(BOOKLET, pages=(3, 5))
    booklet.write(tmp_path / "two.pdf")
    page.get_by_text("Options for the next file").click()
    page.get_by_label("Pages").fill("1")
    sheet = finished(upload(page, tmp_path / "two.pdf"))
    zipfile.ZipFile(downloaded(page, sheet, "Labelled set")).extractall(tmp_path)
    done = puzzlelens("regress", tmp_path / "two-set", "--jobs", 1)
    assert done.returncode == 0, done.stdout

    sheet.get_by_text("A grid is missing").click()
    sheet.get_by_label("Page", exact=True).fill("2")
    press(sheet, "Mark the grid's corners")
    expect(sheet.get_by_alt_text("The whole picture")).to_be_in_viewport()
