import pickle

import pytest

from puzzlelens.ingest.files.document import open_document
from puzzlelens.ingest.text.captions import nearest_caption
from tests.ingest.drawing import NAMES, RULES, Sheet, titles


def owners(layout, grids):
    return [section and section.heading.title for section in map(layout.section_of, grids)]


def caption_of(layout, grid, others=()):
    return nearest_caption(layout.captions_of(layout.section_of(grid)), grid, others)


def test_a_grid_falls_to_the_heading_above_or_beside_it_whatever_its_genre():
    sheet = Sheet().section(50, 220, "1. Tapa").section(50, 500, "2. Wiggle")
    grids = [sheet.grid(50, 80), sheet.grid(50, 300), sheet.grid(350, 205), sheet.grid(350, 485)]
    layout = sheet.layout()
    assert owners(layout, grids) == [None, "Tapa", "Tapa", "Wiggle"]
    assert pickle.loads(pickle.dumps(layout)) == layout


def test_columns():
    sheet = Sheet().section(50, 100, "1. Tapa").section(50, 330, "2. Cave").section(320, 100, "3. Akari")
    grids = [sheet.grid(50, 180), sheet.grid(50, 420), sheet.grid(320, 180), sheet.grid(320, 420)]
    layout = sheet.layout()
    assert titles(layout) == ["Tapa", "Cave", "Akari"]
    assert owners(layout, grids) == ["Tapa", "Cave", "Akari", "Akari"]
    assert {section.rules for section in layout.sections} == {" ".join(RULES)}


def test_a_centred_heading_keeps_the_text_that_stands_beside_its_figure():
    sheet = Sheet().heading(320, 100, "1. Tapa").text(50, 116, *RULES, leading=1.05)
    sheet.grid(320, 120)
    assert [section.rules for section in sheet.layout().sections] == [" ".join(RULES)]


def test_a_heading_takes_no_points_from_the_next_column():
    sheet = Sheet().section(50, 100, "1. Tapa").section(320, 100, "2. Akari").heading(490, 100, "7 points")
    assert [section.heading.points for section in sheet.layout().sections] == [(), (7,)]


def test_a_caption_between_two_grids_goes_to_the_nearer():
    sheet = Sheet().section(50, 100, "1. Tapa").text(80, 318, "Solution")
    upper, lower = sheet.grid(50, 200), sheet.grid(50, 324)
    layout = sheet.layout()
    assert (caption_of(layout, upper, [lower]), caption_of(layout, lower, [upper]).role) == (None, "solution")


def test_a_row_of_columns_between_sections_with_their_figures_beside_them():
    sheet = Sheet().section(50, 100, "1. Tapa").section(50, 300, "2. Cave").section(320, 300, "3. Akari")
    sheet.section(50, 560, "4. Sudoku")
    grids = [sheet.grid(350, 90), sheet.grid(50, 380), sheet.grid(320, 380), sheet.grid(350, 550)]
    assert owners(sheet.layout(), grids) == ["Tapa", "Cave", "Akari", "Sudoku"]


def test_two_pages_on_a_sheet():
    sheet = Sheet((1000, 700)).section(50, 100, "1. Tapa").section(50, 400, "2. Cave").section(550, 300, "3. Akari")
    grids = [sheet.grid(300, 100), sheet.grid(300, 400), sheet.grid(550, 100), sheet.grid(550, 500)]
    assert owners(sheet.layout(), grids) == ["Tapa", "Cave", "Cave", "Akari"]


def test_the_first_of_two_headings_takes_the_grid_and_the_rules():
    sheet = Sheet().heading(50, 100, "5. Cave (4 points)").section(50, 120, "6. Cave (9 points)")
    grid = sheet.grid(50, 220)
    section = sheet.layout().section_of(grid)
    assert (section.heading.numbers, section.rules) == (("5",), " ".join(RULES))


def test_headings_that_wrap_or_stand_in_pieces():
    sheet = Sheet().heading(50, 100, "1. Cave (Inside+Outside) [Sample", "Author] (12 points)").text(50, 140, *RULES)
    sheet.section(50, 300, "PUZZLE 2").heading(400, 300, "Scrabble Puzzle")
    sheet.section(50, 500, "TAPA").heading(450, 500, "10+25 points")
    found = [(s.heading.naming.genre, s.heading.numbers, s.heading.points) for s in sheet.layout().sections]
    assert found == [("cave-inside-outside", ("1",), (12,)), ("scrabble", ("2",), ()), ("tapa", (), (10, 25))]


def test_a_heading_may_wrap_before_the_word_points():
    sheet = Sheet().heading(50, 100, "1-2) Cave - 55, 37", "points").text(50, 140, *RULES)
    assert [(s.heading.naming.genre, s.heading.points) for s in sheet.layout().sections] == [("cave", (55, 37))]


def test_running_heads_tables_and_prose_are_no_headings():
    sheet = Sheet().heading(50, 40, "Round 2: Tapa and Friends").text(50, 820, "Sample Cup Instruction Booklet")
    sheet.text(50, 100, "1. Tapa", "2. Cave", "3. Wiggle", "4. Akari").text(200, 100, *["20 points"] * 4)
    sheet.section(50, 250, "1. Tapa", "It is a little like the puzzle known as", "Cave")
    layout = sheet.layout()
    assert titles(layout) == ["Tapa"]
    assert layout.role == "example"
    assert layout.sections[0].rules.endswith("known as Cave")


@pytest.mark.parametrize(
    ("head", "role"), [("Answers 1-4", "solution"), ("Competition Booklet", "competition"), ("Spring", None)]
)
def test_what_a_page_says_of_itself(head, role):
    assert Sheet().heading(50, 50, head).layout().role == role


def test_the_answer_paragraph_is_whole_and_free_of_the_figure_beside_it():
    answer = ("Answer: Copy out each of the marked", "rows, and for an empty row just write", "0.")
    sheet = Sheet().section(50, 100, "1. Tapa", *answer, "Example Answer: 12, 0")
    sheet.text(260, 145, *["3    1    A    2"] * 5)
    (section,) = sheet.layout().sections
    assert section.rules == " ".join(RULES)
    assert section.answer_paragraph == "Copy out each of the marked rows, and for an empty row just write 0."
    assert section.example_answer == "12, 0"


def test_a_section_runs_over_a_page():
    (section,) = Sheet().section(50, 700, "1. Tapa", "Answer: Copy out each of the").layout().sections
    lead = (
        Sheet().text(50, 100, "rows that have a mark.", "Example Answer: 31").section(50, 400, "2. Cave").layout().lead
    )
    whole = section.continued(lead)
    assert (whole.answer_paragraph, whole.example_answer) == ("Copy out each of the rows that have a mark.", "31")


def test_captions_above_beside_and_below():
    sheet = Sheet().section(50, 100, "1.1-1.2: Tapa")
    sheet.text(60, 200, "Example").text(260, 325, "Solution").text(50, 400, "Puzzle 1.1 (3 points)")
    sheet.text(290, 450, "Puzzle 1.2", "(8 points)")
    grids = [sheet.grid(50, 210), sheet.grid(250, 210), sheet.grid(50, 410), sheet.grid(350, 410), sheet.grid(50, 650)]
    found = [c and (c.role, c.number, c.points) for c in (caption_of(sheet.layout(), grid) for grid in grids)]
    assert found[:2] == [("example", None, None), ("solution", None, None)]
    assert found[2:] == [("competition", "1.1", 3), ("competition", "1.2", 8), None]


def test_run_in_headings():
    sheet = Sheet().text(
        50, 100, "15. Tapa Loop: Fill in the grid as you would", *RULES, "16. Wiggle (5 points): Draw a line on it."
    )
    sheet.text(50, 300, "Akari.", font="Helvetica-Bold").text(80, 300, "Light the whole of the grid,").text(
        50, 312, *RULES
    )
    sheet.text(50, 500, "Note: Fill in the grid with some care.", "1. Shading: Every cell is dark or light.")
    layout = sheet.layout()
    assert titles(layout) == ["Tapa Loop", "Wiggle", "Akari"]
    assert layout.sections[0].rules == " ".join(["Fill in the grid as you would", *RULES])


def test_a_reminder_of_the_plain_rules_starts_no_section():
    sheet = Sheet().section(50, 100, "1. Tapa Loop").text(50, 180, "Tapa:", font="Helvetica-Bold")
    sheet.text(80, 180, "Shade the cells of one wall,").text(50, 192, *RULES)
    sheet.section(50, 400, "2. Coded Cave").text(50, 480, "Cave", font="Helvetica-Bold").text(50, 495, *RULES)
    assert titles(sheet.layout()) == ["Tapa Loop", "Coded Cave"]


def test_a_heading_on_a_tab_beside_its_section():
    sheet = Sheet().text(80, 100, *RULES).text(80, 400, *RULES)
    for y, title in ((200, "Tapa"), (500, "Wiggle Room")):
        sheet.canvas.saveState()
        sheet.canvas.translate(60, sheet.height - y)
        sheet.canvas.rotate(90)
        sheet.text(0, sheet.height, title, size=18).canvas.restoreState()
    grids = [sheet.grid(100, 150), sheet.grid(100, 450)]
    assert owners(sheet.layout(), grids) == ["Tapa", "Wiggle Room"]


def test_a_footer_is_no_heading_but_a_lone_title_is():
    assert titles(Sheet().section(50, 100, "Wiggle (4 points)").heading(50, 820, "Tapa 3").layout()) == ["Wiggle"]
    assert titles(Sheet().heading(50, 50, "Round 2: Tapa").layout()) == ["Round 2: Tapa"]


def test_the_style_of_headings_is_learned_from_the_document():
    sheet = Sheet()
    for number in range(1, 5):
        sheet.text(50, 40, "Tapa Friends", size=16).section(50, 100, f"{number}. Cave").canvas.showPage()
    sheet.text(50, 40, "Tapa Friends", size=16).text(50, 200, *RULES).heading(50, 400, "Wiggle")
    alone = titles(
        Sheet().text(50, 40, "Tapa Friends", size=16).text(50, 200, *RULES).heading(50, 400, "Wiggle").layout()
    )
    with open_document(sheet.pdf()) as document:
        assert (alone, titles(document.skim(5, NAMES))) == (["Tapa Friends"], ["Wiggle"])


def test_a_column_that_drifts_as_in_a_photo_stays_a_column():
    sheet = Sheet().section(50, 100, "1. Tapa").section(40, 430, "2. Cave")
    sheet.section(320, 100, "3. Akari").section(305, 400, "4. Sudoku")
    grids = [sheet.grid(50, 180), sheet.grid(40, 560), sheet.grid(320, 180), sheet.grid(305, 480)]
    assert owners(sheet.layout(), grids) == ["Tapa", "Cave", "Akari", "Sudoku"]


def test_smaller_numbered_titles_under_a_heading_are_captions():
    sheet = Sheet().section(50, 100, "Tapa")
    grids = [
        sheet.text(x, 200, f"Tapa - {n} (3 points)", font="Helvetica-Bold").grid(x, 210) for n, x in ((1, 50), (2, 300))
    ]
    layout = sheet.layout()
    assert titles(layout) == ["Tapa"]
    assert [caption_of(layout, grid).number for grid in grids] == ["1", "2"]


@pytest.mark.parametrize("numbers", ["1. – 2.", "1. & 2.", "1) - 2)", "1., 2.", "Puzzles 1 and 2:"])
def test_a_heading_of_two_puzzles(numbers):
    (section,) = Sheet().section(50, 100, f"{numbers} CLASSIC SUDOKU").layout().sections
    assert (section.heading.title, section.heading.numbers) == ("CLASSIC SUDOKU", ("1", "2"))


@pytest.mark.parametrize("lines", [("20 points " + RULES[0], *RULES[1:]), (*RULES[:2], RULES[2] + " (20 points)")])
def test_points_that_run_into_the_rules(lines):
    (section,) = Sheet().heading(50, 100, "1. Tapa").text(50, 120, *lines).layout().sections
    assert (section.heading.points, section.rules) == ((20,), " ".join(RULES))


@pytest.mark.parametrize(("first", "wanted"), [("1. Sudoku", ["Sudoku", "Tapa"]), ("1. Tapa Loop", ["Tapa Loop"])])
def test_a_run_in_heading_after_a_figure_starts_a_section_unless_it_recalls_a_variants_genre(first, wanted):
    sheet = Sheet().section(50, 100, first).text(50, 330, f"Tapa: {RULES[0]}", *RULES[1:])
    assert titles(sheet.layout()) == wanted
