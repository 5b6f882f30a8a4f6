"""Modifiers in the editor."""

from playwright.sync_api import expect

from tests.web.using import card_for, click_cell, has_status, open_form, press, puzzle_file

CODED = {"genre": "minesweeper", "modifiers": ["coded"], "cells": [". A B", "1 A B"]}


def type_clue(page, card, row, col, token):
    click_cell(card, row, col)
    page.keyboard.type(f"{token}\n")


def test_a_modifier_is_ticked_and_brings_its_clues_and_its_key(page, server):
    card = card_for(page, server.view(CODED))
    open_form(card)
    coded, regions = (card.get_by_label(name, exact=True) for name in ("Coded", "Region Counts"))
    expect(coded).to_be_checked()
    expect(card.get_by_label("A letter stands for one digit")).to_be_visible()
    expect(card).to_contain_text("Key: A = 1, B = 0")
    page.get_by_label("Hide solutions").check()
    expect(card).not_to_contain_text("Key:")
    page.get_by_label("Hide solutions").uncheck()

    type_clue(page, card, 1, 3, "C")
    has_status(card, "No solution")
    type_clue(page, card, 1, 3, "?")
    has_status(card, "Solved")

    regions.check()
    click_cell(card, 1, 1)
    press(card, "Border right")
    press(card, "Border below")
    has_status(card, "No solution")
    fields = puzzle_file(page, card)
    assert (fields["modifiers"], fields["regions"]) == (["region-counts", "coded"], ["1 2 2", "2 2 2"])

    type_clue(page, card, 2, 1, "7777777")
    has_status(card, "Faulty")
    expect(card.locator(".board")).to_contain_text("B")
    press(card, "Undo")
    regions.uncheck()
    has_status(card, "Solved")
    assert "regions" not in puzzle_file(page, card)
    coded.uncheck()
    has_status(card, "Faulty")
