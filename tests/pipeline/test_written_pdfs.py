"""PDFs that a player has written on with a stylus or a keyboard, and those whose fields or notes hold clues."""

import io
from random import Random

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, RectangleObject
from reportlab.lib.colors import white

from fixtures.pen import Hand
from puzzlelens import solve_file
from puzzlelens.draw.pdf import paint
from puzzlelens.solve.layers import Sign
from tests.ingest.drawing import Sheet

SOLUTION = [
    *("847569213", "591423786", "362718495"),
    *("726934851", "183657942", "459281637"),
    *("674395128", "238146579", "915872364"),
]
GIVENS = [
    *("8..5..2.3", ".9......6", "....184.."),
    *(".2.93...1", ".8.....4.", "4...81.3."),
    *("..439....", "2......7.", "9.5..2..4"),
]
CLUES = {(row, col): digit for row, line in enumerate(GIVENS) for col, digit in enumerate(line) if digit != "."}
RIGHT = {(row, col): SOLUTION[row][col] for row in (0, 2, 7) for col in range(9) if (row, col) not in CLUES}
ENTRIES = RIGHT | {(4, 4): "2"}
LEFT, TOP, CELL = 130, 160, 36


def typed(sheet, digits):
    for (row, col), digit in digits.items():
        sheet.text(LEFT + CELL * col + 12, TOP + CELL * row + 26, digit, size=22)
    return sheet


def printed(clues=CLUES):
    """A Sudoku with an arrow at its second row."""
    sheet = Sheet().heading(60, 70, "1. Sudoku").text(60, 110, "Answer: Enter the marked rows from left to right.")
    sheet.text(60, 92, "Place a digit from 1 to 9 in each cell so that no digit repeats in a row, column or box.")
    for line in range(10):
        width = 0.6 if line % 3 else 2.4
        sheet.band(LEFT, TOP + CELL * line - width / 2, 9 * CELL, width, 0)
        sheet.band(LEFT + CELL * line - width / 2, TOP, width, 9 * CELL, 0)
    arrow, y = sheet.canvas.beginPath(), sheet.height - TOP - 1.5 * CELL
    arrow.moveTo(LEFT - 6, y)
    arrow.lineTo(LEFT - 24, y + 9)
    arrow.lineTo(LEFT - 24, y - 9)
    sheet.canvas.drawPath(arrow, stroke=0, fill=1)
    return typed(sheet, clues)


def penned(sheet, digits, arrow_row=None):
    hand = Hand(Random(1), "#1b2f9e", 0.045, 0.9, 0.1)
    strokes = [stroke for (row, col), digit in digits.items() for stroke in hand.write(digit, (col + 0.5, row + 0.5))]
    strokes += hand.sketch(Sign("arrow E"), (-0.5, arrow_row - 0.5)) if arrow_row else ()
    sheet.canvas.saveState()
    sheet.canvas.translate(LEFT, sheet.height - TOP)
    sheet.canvas.scale(CELL, CELL)
    paint(sheet.canvas, strokes, 0)
    sheet.canvas.restoreState()
    return sheet


def with_fields(sheet, digits, flags=""):
    for (row, col), digit in digits.items():
        x, y = LEFT + CELL * col + 9, sheet.height - TOP - CELL * row - 32
        look = {"width": 22, "height": 28, "fontSize": 20, "borderWidth": 0, "fillColor": white}
        sheet.canvas.acroForm.textfield(value=digit, x=x, y=y, fieldFlags=flags, **look)
    sheet.canvas.showPage()
    return sheet.pdf()


def annotated(sheet, addition, subtype):
    """The first sheet, with an annotation that looks like the second."""
    writer, look = PdfWriter(io.BytesIO(sheet.pdf())), PdfReader(io.BytesIO(addition.pdf())).pages[0]
    box, form = RectangleObject(look.mediabox), DecodedStreamObject()
    form.set_data(look.get_contents().get_data())
    form |= named(Subtype=NameObject("/Form"), BBox=box, Resources=look["/Resources"].clone(writer))
    appearance = named(N=writer._add_object(form))
    writer.add_annotation(0, named(Subtype=NameObject(subtype), Rect=box, AP=appearance))
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def named(**entries):
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in entries.items()})


def result_of(pdf):
    (result,) = solve_file(pdf)
    return result


PLAYED = {
    "ink": lambda: annotated(printed(), penned(Sheet(), ENTRIES, arrow_row=6), "/Ink"),
    "typed notes": lambda: annotated(printed(), typed(Sheet(), ENTRIES), "/FreeText"),
    "fields": lambda: with_fields(printed(), ENTRIES),
    "flattened ink": lambda: penned(printed(), ENTRIES).pdf(),
}


@pytest.mark.parametrize("way", PLAYED)
def test_what_a_player_added_is_checked_and_is_neither_clue_nor_marker(way):
    result = result_of(PLAYED[way]())
    assert [row.replace(" ", "") for row in result.puzzle["cells"]] == GIVENS
    assert (result.answer, [tuple(cell) for cell in result.mistakes]) == (SOLUTION[1], [(5, 5)])


def test_a_drawn_arrow_that_is_flattened_into_the_page_never_adds_a_row_to_the_code():
    result = result_of(penned(printed(), ENTRIES, arrow_row=6).pdf())
    assert (result.status, result.answer) in (("solved", SOLUTION[1]), ("solved", None))


@pytest.mark.parametrize("flags", ["", "readOnly"])
def test_fields_may_hold_the_givens(flags):
    assert result_of(with_fields(printed({}), CLUES, flags)).answer == SOLUTION[1]


def test_a_note_that_whites_out_a_clue_corrects_it():
    correction = typed(Sheet().band(LEFT + 4, TOP + 4, CELL - 8, CELL - 8, 1), {(0, 0): "8"})
    assert result_of(annotated(printed(CLUES | {(0, 0): "1"}), correction, "/FreeText")).answer == SOLUTION[1]


def test_a_players_entries_do_not_make_a_puzzle_unique():
    few = {cell: digit for cell, digit in CLUES.items() if cell[0] > 0}
    notes = typed(Sheet(), {cell: CLUES[cell] for cell in CLUES.keys() - few.keys()})
    assert result_of(annotated(printed(few), notes, "/FreeText")).status == "multiple"
