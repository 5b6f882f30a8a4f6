"""The marked lines and the answer rule, as a person changes them."""

from playwright.sync_api import expect

from tests.web.using import (
    answer_next_upload,
    card_for,
    choose_genre,
    click_cell,
    event,
    has_status,
    placement,
    press,
    type_in,
)

SUDOKU = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": ["1 2 3 4", "3 4 . .", "2 . . 3", ". 3 2 ."]}
MARKED = SUDOKU | {"answer_rows": [2], "answer_rule": {"kind": "contents"}}


def test_a_range_of_rows_can_be_marked_while_a_cell_is_chosen(page, server):
    card = card_for(page, server.view(MARKED))
    click_cell(card, 3, 1)
    type_in(card, "Marked rows", "1, 3-4")
    expect(card.locator("code")).to_have_text("1234, 2143, 4321")
    type_in(card, "Marked rows", "3-4")
    expect(card.locator("code")).to_have_text("2143, 4321")
    expect(card.get_by_role("button", name="Marked row")).to_have_attribute("aria-pressed", "true")


def test_a_stated_direction_is_the_users_own_and_outlasts_a_tick(page, server):
    card = card_for(page, server.view(MARKED, answer_basis="contents of row 2; agrees with the Example Answer"))
    type_in(card, "Answer rule", "Enter the digits in the marked rows, from right to left.")
    expect(card.locator("code")).to_have_text("2143")
    expect(card).to_contain_text("from the right; as stated")
    card.get_by_label("Last digits only").click()
    expect(card).to_contain_text("(last digits only); as stated")
    expect(card.locator("code")).to_have_text("2143")


def test_a_rule_for_columns_offers_to_drop_the_marked_rows(page, server):
    card = card_for(page, server.view(MARKED))
    click_cell(card, 1, 3)
    press(card, "Marked column")
    type_in(card, "Answer rule", "Enter the digits in the marked columns, from top to bottom.")
    expect(card).to_contain_text("a row is marked")
    expect(card).not_to_contain_text("No rows are marked")
    press(card, "Use only the marked columns")
    expect(card.locator("code")).to_have_text("3142")


def test_marked_lines_outlast_a_new_reading_and_a_killer_gets_cages(page, server):
    view = server.view(MARKED, placement=placement(4, 4))
    card = card_for(page, view)
    type_in(card, "Marked rows", "4")
    expect(card.locator("code")).to_have_text("4321")
    answer_next_upload(page, event(view), {"end": True})
    choose_genre(card, "Killer Sudoku")
    expect(card).to_contain_text("then “New cage”")
    expect(card.locator("[data-key=genre]")).to_have_value("Killer Sudoku")
    click_cell(card, 1, 1)
    expect(card.get_by_role("button", name="New cage")).to_be_visible()
    expect(card.locator("code")).to_have_text("4321")


def test_messages_speak_of_the_pages_own_controls(page, server):
    card = card_for(page, server.view(MARKED | {"answer_lines": ["top-left"]}))
    type_in(card, "Answer rule", "Enter the digits in the marked rows, from left to right.")
    expect(card).to_contain_text("a diagonal is marked")
    type_in(card, "Marked columns", "9")
    has_status(card, "Faulty")
    expect(card).to_contain_text("“Marked columns”: 9 is not between")
    said = ["the solver ran out of time; --timeout gives it longer", "black: should be a whole number, not None"]
    shown = page.evaluate("(said) => import('./messages.js').then((each) => said.map(each.forThePage))", said)
    assert not any(word in " ".join(shown) for word in ("--", "None"))
