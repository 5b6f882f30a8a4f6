"""What the page shows of a file, and what it holds back."""

import csv

import pytest
from playwright.sync_api import expect

from puzzlelens.results import Result
from puzzlelens.web.views import views_of
from tests.samples import AMBIGUOUS, BOOKLET, CAVE, CAVE_CODE, PHOTO
from tests.web.using import (
    answer_next_upload,
    card_for,
    click_cell,
    downloaded,
    event,
    finished,
    has_status,
    press,
    shown,
    unread_figure,
    upload,
    with_cell,
)

MAGNETS = {"genre": "magnets", "regions": ["A A B"], "cells": ["+ . ."], "answer_rows": [1]}


def verdict_on(card, code):
    card.get_by_label("Your code").fill(code)
    press(card, "Check")
    expect(card.locator("output.verdict")).not_to_be_empty()
    return card.locator("output.verdict").inner_text().split(",")[0]


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_hidden_solutions_stay_hidden_and_a_code_is_checked_as_people_type_it(page, server):
    page.get_by_label("Hide solutions").check()
    checks = [{"against": "example answer", "printed": CAVE_CODE, "agrees": False}]
    leaky = server.view(CAVE, message=f"not confirmed: the Example Answer reads as '{CAVE_CODE}'", checks=checks)
    sheet = shown(page, leaky, server.view(MAGNETS))
    cave, signed = sheet.locator(".card").all()
    assert CAVE_CODE not in page.content()
    expect(sheet.get_by_role("img", name="Solution")).to_have_count(0)
    for name in ("Solved PDF", "Labelled set", "Copy all codes"):
        expect(sheet.get_by_role("button", name=name)).to_have_count(0)

    right = ("xooooxxxoxoooo", "X O O O O X X ; X O X O O O O", "1000011, 1010000")
    wrong = (CAVE_CODE[::-1], CAVE_CODE[:-1], "X" * 14, "1000011, 2020000")
    assert [verdict_on(cave, code) for code in right + wrong] == ["Right"] * 3 + ["Not right"] * 4
    assert [verdict_on(signed, code) for code in ("+\N{MINUS SIGN}x", "-+X")] == ["Right", "Not right"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    press(cave, "Play it, with hints")
    for label in ("Give me a hint", "Which rule?", "Show the step", "Apply it"):
        press(cave, label)
    expect(cave.locator(".play .verdict")).to_contain_text("right so far")

    page.get_by_label("Hide solutions").uncheck()
    expect(cave.locator("code")).to_have_text(CAVE_CODE)


def test_the_index_filters_the_cards_and_its_codes_stay_text(page, server):
    seen = {"rows": 2, "cols": 2, "cells": ["W4 .", ". 1,2"], "top": "3 ."}
    unknown = Result(status="unsupported", title="=Hexa", transcription=seen, penpa_url="https://penpa.invalid/#p")
    views = [server.view(CAVE, number="1", answer="007"), server.view(CAVE, answer="+-X"), server.view(AMBIGUOUS)]
    sheet = shown(page, *views, *views_of([unknown], None, None))
    cards = sheet.locator(".card:visible")

    sheet.get_by_label("Show status").select_option("unsupported")
    expect(cards).to_have_count(1)
    expect(cards.get_by_role("img", name="The marks as seen").locator("text")).to_have_text(["4", "1", "2", "3"])
    expect(cards.get_by_role("link", name="Play in Penpa+")).to_have_attribute("href", unknown.penpa_url)
    sheet.get_by_label("Show status").select_option("")
    sheet.get_by_label("Show genre").select_option("cave")
    expect(cards).to_have_count(2)
    expect(sheet.get_by_role("row")).to_have_count(2)

    press(sheet, "Copy all codes")
    expect(sheet.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "1. Cave: 007\nCave: +-X\n"
    rows = list(csv.DictReader(downloaded(page, sheet, "Save codes as CSV").read_text("utf-8-sig").splitlines()))
    assert [row["code"] for row in rows] == ['="007"', '="+-X"', "", ""]
    assert rows[-1]["title"] == '="=Hexa"'


def test_results_and_corrections_outlast_a_reload_until_they_are_removed(page, server):
    card = card_for(page, server.view(with_cell(CAVE, 1, 4, "2")))
    card.locator(".board").focus()
    for key in ["ArrowRight"] * 4 + ["7", "Enter"]:
        page.keyboard.press(key)
    expect(card.locator("code")).to_have_text(CAVE_CODE)
    page.reload()
    expect(card.locator("code")).to_have_text(CAVE_CODE)
    click_cell(card, 1, 4)
    press(card, "2")
    has_status(card, "No solution")
    press(page, "Remove")
    assert page.evaluate("import('./store.js').then((store) => store.kept())") == []


def test_an_interrupted_read_names_the_missing_pages_and_goes_on(page, server):
    answer_next_upload(page, event(server.view(CAVE), total=4, to_come="2-4"))
    sheet = upload(page, BOOKLET)
    expect(sheet).to_contain_text("Pages 2-4 could not be read")
    page.reload()
    answer_next_upload(page, event(server.view(CAVE, page=3)), {"end": True})
    press(sheet, "Read the missing pages")
    expect(sheet.locator(".card")).to_have_count(2)
    expect(finished(sheet)).not_to_contain_text("could not be read")


def test_options_hold_for_one_file_and_an_old_error_goes(page, server):
    page.get_by_text("Options for the next file").click()
    page.get_by_label("Pages").fill("4")
    page.get_by_label("Instruction booklet").set_input_files(PHOTO)
    answer_next_upload(page, {"error": "booklet.pdf: the PDF needs a password; give it with --password"})
    locked = upload(page, BOOKLET)
    expect(locked.get_by_role("status")).to_have_text("pages 4 · instructions from photo.jpg")
    expect(locked.get_by_role("alert")).to_contain_text("give it with the “PDF password” field")
    expect(locked.get_by_label("PDF password")).to_be_visible()

    expect(shown(page, server.view(CAVE)).get_by_role("status")).to_have_text("1 solved")
    expect(page.locator(".sheet")).to_have_count(1)


def test_a_file_can_be_pasted_or_dropped(page):
    for kind, field in (("ClipboardEvent('paste'", "clipboardData"), ("DragEvent('drop'", "dataTransfer")):
        answer_next_upload(page, {"error": f"it came by {field}"})
        page.evaluate(f"""() => {{
          const {field} = new DataTransfer();
          {field}.items.add(new File([], "<img src=x>.json"));
          document.body.dispatchEvent(new {kind}, {{{field}, bubbles: true}}));
        }}""")
        expect(page.get_by_role("alert")).to_have_text(f"it came by {field}")
        expect(page.get_by_role("heading", level=2)).to_have_text("<img src=x>.json")


def test_a_link_can_be_typed(page, server):
    page.get_by_label("A puzzle's address").fill(server.view(CAVE)["result"]["url"])
    press(page, "Open")
    has_status(page.locator(".card"), "Solved")
    expect(page.get_by_role("link")).to_have_text(["Open in puzz.link", "Play in Penpa+"])


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_the_index_tells_twins_apart_and_files_variants_under_their_genre(page, server):
    variants = [
        unread_figure(status="unsupported", title="Hexagonal Cave"),
        unread_figure(status="unsupported", title="Bag of tricks", message="it may be a variant of Cave: a heading"),
    ]
    sheet = shown(page, server.view(CAVE), server.view(CAVE), *variants, server.view(AMBIGUOUS))
    names = ["Cave (1 of 2)", "Cave (2 of 2)", "Hexagonal Cave", "Bag of tricks"]
    sheet.get_by_label("Show genre").select_option("cave")
    expect(sheet.get_by_role("table").get_by_role("button")).to_have_text(names)
    expect(sheet.locator("h3:visible")).to_have_text(names)
    assert sheet.locator(".listed-code").first.evaluate("code => code.getClientRects().length") == 1


def test_copying_all_codes_says_that_there_are_none(page, server):
    sheet = shown(page, server.view(AMBIGUOUS), server.view(AMBIGUOUS))
    press(sheet, "Copy all codes")
    expect(sheet.get_by_role("button", name="No code to copy yet")).to_be_visible()
