from puzzlelens.ingest.files.document import open_document
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page, survey_text
from tests.ingest.drawing import RULES, Sheet


def tasks_of(sheet, chosen=(), **choices):
    options = Options(**choices)
    pairing = Pairing(options)
    with open_document(sheet.pdf()) as document:
        surveys = (
            survey_page(document, page, options, "file", len(chosen) == 1)
            if page in chosen or not chosen
            else survey_text(document, page, "file")
            for page in range(1, document.page_count + 1)
        )
        return [task for survey in surveys for task in pairing.add(survey)]


def summary(tasks):
    return [
        (task.part.number, [(claim.genre, claim.standing) for claim in task.text.claims], len(task.part.lattices))
        for task in tasks
    ]


def booklet(*titles):
    sheet = Sheet()
    for title in titles:
        sheet.section(50, 100, title).grid(50, 200, 150)
        sheet.canvas.showPage()
    return sheet


def test_an_unsupported_section_keeps_its_grid():
    assert summary(tasks_of(booklet("1. Tapa", "2. Wiggle"))) == [(1, [("tapa", "named")], 1), (2, [], 1)]


def test_a_given_genre_picks_in_a_booklet_and_overrules_on_one_page():
    titles = "1. Tapa", "2. Cave", "3. Liar Tapa"
    picked = [(1, [("tapa", "named")], 1), (3, [("tapa", "unconfirmed")], 1)]
    assert summary(tasks_of(booklet(*titles), genre="tapa")) == picked
    for page in (2, 3):
        assert summary(tasks_of(booklet(*titles), [page], genre="tapa")) == [(page, [("tapa", "named")], 1)]


def test_a_page_that_gathers_earlier_titles_holds_their_hints_or_solutions():
    sheet = booklet("Tapa #1", "Tapa #2")
    for y, title in ((100, "Tapa #1"), (400, "Tapa #2")):
        sheet.heading(50, y, title).grid(50, y + 20, 150)
    assert [task.part.number for task in tasks_of(sheet)] == [1, 2]


def test_a_title_under_its_grid_takes_it():
    sheet = Sheet().heading(50, 280, "Tapa")
    sheet.grid(50, 100, 150)
    assert summary(tasks_of(sheet)) == [(1, [("tapa", "named")], 1)]


def test_an_answer_paragraph_for_all_puzzles_goes_to_each():
    common = "For every puzzle, enter the contents of the marked rows."
    sheet = Sheet().text(50, 100, common).section(50, 200, "1. Tapa").section(50, 400, "2. Cave", "Answer: Say hi.")
    assert [task.text.words.answer_paragraph for task in tasks_of(sheet)] == [common, "Say hi."]


def test_debug_writes_the_text_as_understood(tmp_path):
    tasks_of(Sheet().section(50, 100, "4. Liar Tapa", "Key: Copy the top row."), debug=tmp_path)
    assert (tmp_path / "file-page1.txt").read_text("utf-8").splitlines()[2:] == [
        "heading: Liar Tapa",
        "number: 4",
        "claim: tapa, unconfirmed: the heading has the word 'liar'",
        f"rules: {' '.join(RULES)}",
        "Answer paragraph: Copy the top row.",
    ]
    assert (tmp_path / "file-page1.png").exists()


def test_a_grid_above_the_first_heading_may_have_its_answer_paragraph_on_another_page():
    sheet = Sheet()
    sheet.grid(50, 60, 150)
    sheet.section(50, 300, "2. Tapa").grid(50, 450, 150)
    assert [task.text.words.answer_in_doubt for task in tasks_of(sheet)] == [True, False]
