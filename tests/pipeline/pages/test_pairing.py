from puzzlelens.ingest.files.document import open_document
from puzzlelens.language.covers import Cover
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
    _, wiggle = tasks_of(booklet("1. Tapa", "2. Wiggle"))
    assert len(wiggle.part.lattices) == 1
    assert all(claim.is_thin for claim in wiggle.text.claims)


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
    *lines, sentence, last = (tmp_path / "file-page1.txt").read_text("utf-8").splitlines()[2:]
    assert sentence.endswith(f"%): {' '.join(RULES)}")
    assert [*lines, last] == [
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


def test_a_section_takes_the_words_of_the_one_that_it_refers_to_or_follows():
    sheet = Sheet().section(50, 100, "1. Tapa", "Answer: Copy the top row.")
    sheet.canvas.showPage()
    sheet.heading(50, 100, "2. Tapa").section(50, 300, "3. Cave")
    sheet.heading(50, 500, "4. Tapa").text(50, 520, "Refer to the previous page for the rules.")
    texts = [task.text.words for task in tasks_of(sheet)]
    assert [each.answer_paragraph for each in texts] == ["Copy the top row."] * 2 + [None, "Copy the top row."]
    assert all(each.rules.startswith(RULES[0]) for each in texts)


def test_a_long_page_of_regulations_is_no_cover():
    strange = "Every clue is a prime, unless its neighbours form a knight's tour."
    notices = " ".join(["Please hand in your paper on time."] * 30)
    assert [len(Cover().continued([text]).changes) for text in (strange, f"{notices} {strange}")] == [1, 0]


def test_a_cover_holds_for_its_round_alone():
    change, sheet = "In all puzzles of this round, every clue is off by one.", Sheet()
    for number, words in ((1, [change, "Codes are typed from right to left."]), (2, ["You have half an hour for it."])):
        sheet.heading(50, 100, f"Round {number}").text(50, 140, *words).canvas.showPage()
        sheet.section(50, 100, "1. Tapa").canvas.showPage()
    covers = [
        (tuple(x.text for x in task.text.cover.about("tapa")), task.text.cover.backward_ways)
        for task in tasks_of(sheet)
    ]
    assert covers == [((change,), {"leftward"}), ((), set())]


def test_sheets_in_booklet_order_are_paired_by_their_printed_page_numbers():
    sheet = Sheet((842, 595))
    for (left, right), title in (((4, 1), "1. Tapa"), ((2, 3), "2. Cave")):
        sheet.section(470, 80, title).text(208, 575, str(left)).text(629, 575, str(right)).grid(60, 100, 200)
        sheet.canvas.showPage()
    paired = [(task.part.number, task.text.title) for task in tasks_of(sheet) if task.part.lattices]
    assert paired == [(1, "Cave"), (2, "Tapa")]


def test_a_like_heading_on_a_later_page_keeps_its_own_shorter_rules():
    sheet, later = Sheet().section(50, 100, "Tapa"), "One clue in each row of the grid is false."
    sheet.canvas.showPage()
    sheet.heading(50, 100, "Tapa").text(50, 120, later)
    assert [task.text.words.rules for task in tasks_of(sheet)] == [" ".join(RULES), later]


def test_a_lone_page_with_an_unknown_title_over_another_language_counts_as_unheaded():
    for rules, title in (("Complétez la grille avec les chiffres de 1 à 9 sans les répéter.", ""), (RULES[0], "Jeux")):
        sheet = Sheet().heading(50, 100, "1. Jeux").text(50, 120, rules)
        sheet.grid(50, 200, 150)
        assert [task.text.title for task in tasks_of(sheet)] == [title]
