"""What a person does on the page, and a way to show it results without reading a picture for them."""

import json
import re
import subprocess
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache

import httpx
from playwright.sync_api import expect

from fixtures.pool import read_kinds
from puzzlelens.results import Result
from tests.samples import COMMAND, PHOTO

PATIENCE_MS = 120_000
TO_SCREEN = """(board, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(board.querySelector("svg").getScreenCTM());
  const box = board.getBoundingClientRect();
  return {x: point.x - box.left - board.clientLeft, y: point.y - box.top - board.clientTop};
}"""

kinds = cache(read_kinds)


@contextmanager
def serving():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


class Server:
    def __init__(self, address):
        self.address = address

    def view(self, puzzle, audience="solver", **read):
        """Of the puzzle solved, with what a page would add to its result or change in it."""
        address = f"{self.address}api/puzzle?audience={audience}"
        response = httpx.post(address, json=puzzle, timeout=PATIENCE_MS / 1000, trust_env=False)
        view = response.raise_for_status().json()
        return view | {"result": view["result"] | {"page": 1} | read}

    def read(self, path, route="solve", **fields):
        """The views of a file that is really read."""
        files = {"file": (path.name, path.read_bytes())}
        address = f"{self.address}api/{route}"
        response = httpx.post(address, files=files, data=fields, timeout=PATIENCE_MS / 1000, trust_env=False)
        return [view for line in response.text.splitlines() for view in json.loads(line).get("views", ())]


def unread_figure(**fields):
    return {"result": asdict(Result(**{"status": "unreadable", "page": 1} | fields))}


def placement(rows, cols):
    return {"mesh": [[[0.1 + col / 20, 0.1 + row / 20] for col in range(cols + 1)] for row in range(rows + 1)]}


@contextmanager
def opened(context, server):
    """Fails the test if a script throws, or if anything is asked of another host."""
    page, faults = context.new_page(), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda sent: sent.url.startswith((server.address, "data:", "blob:")) or faults.append(sent.url))
    page.goto(server.address)
    page.wait_for_selector("body[data-ready]")
    yield page
    assert faults == []


def event(*views, done=1, total=1, to_come=""):
    return {"done": done, "total": total, "to_come": to_come, "views": views, "warnings": []}


def answer_next_upload(page, *events, route="solve"):
    body = "".join(json.dumps(each) + "\n" for each in events)
    page.route(f"**/api/{route}*", lambda sent: sent.fulfill(body=body), times=1)


def shown(page, *views):
    """The sheet of a photo that is taken to give these views."""
    answer_next_upload(page, event(*views), {"end": True})
    return upload(page, PHOTO)


def card_for(page, view):
    return shown(page, view).locator(".card")


def upload(page, path, purpose="Solve it"):
    page.get_by_role("radio", name=purpose).check()
    page.set_input_files("#files", path)
    return finished(page.locator(".sheet", has_text=path.name).first)


def finished(sheet):
    expect(sheet).to_have_attribute("aria-busy", "false")
    return sheet


def click_at(card, x, y):
    """In cells from the grid's top left corner."""
    expect(card).to_have_attribute("aria-busy", "false")
    board = card.locator(".board")
    board.click(position=board.evaluate(TO_SCREEN, [x, y]))


def tap_at(card, x, y):
    """On a player's grid, in the same units."""
    expect(card).to_have_attribute("aria-busy", "false")
    grid = card.locator(".grid")
    grid.click(position=grid.evaluate(TO_SCREEN, [x, y]))


def click_cell(card, row, col):
    click_at(card, col - 0.5, row - 0.5)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def open_form(card):
    card.locator("footer details").evaluate("details => details.open = true")


def type_in(card, label, text):
    open_form(card)
    field = card.get_by_label(re.compile(f"^{label}"))
    field.fill(text)
    field.press("Tab")


def choose_genre(card, genre):
    open_form(card)
    card.locator("[data-key=genre]").select_option(genre)


def has_status(card, status):
    expect(card).to_have_attribute("aria-busy", "false")
    expect(card.locator(".status")).to_have_text(status)


def downloaded(page, scope, name):
    with page.expect_download() as download:
        press(scope, name)
    return download.value.path()


def puzzle_file(page, card):
    return json.loads(downloaded(page, card, "Puzzle file").read_text("utf-8"))


def with_cell(puzzle, row, col, token):
    cells = [line.split() for line in puzzle["cells"]]
    cells[row - 1][col - 1] = token
    return puzzle | {"cells": [" ".join(line) for line in cells]}
