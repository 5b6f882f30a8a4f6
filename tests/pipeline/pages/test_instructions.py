import pytest

from puzzlelens import solve_file
from puzzlelens.errors import InputError
from puzzlelens.ingest.files.document import open_document
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.examples import example_for
from puzzlelens.pipeline.pages.instructions import instruction_sections
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page
from tests.ingest.drawing import RULES, Sheet


@pytest.fixture(scope="module")
def booklet():
    sheet = Sheet().section(50, 100, "1. Tapa", "Answer: Copy the top row.", "Example Answer: 11")
    sheet.section(50, 300, "2. Cave", "Answer: Copy the last row.").section(
        50, 650, "3. Tapa", "Answer: Copy all rows."
    )
    sheet.canvas.showPage()
    sheet.text(50, 100, "Example Answer: 33").grid(50, 150, 150)
    with open_document(sheet.pdf()) as document:
        yield document


def task_for(title, booklet):
    sheet = Sheet().heading(50, 100, title)
    sheet.grid(50, 150, 150)
    with open_document(sheet.pdf()) as document:
        survey = survey_page(document, 1, Options(), "round")
    (task,) = Pairing(Options(), instruction_sections(booklet)).add(survey)
    return task


@pytest.mark.parametrize(
    ("title", "genre", "paragraph"),
    [
        ("1. Tapa", "tapa", "Copy the top row."),
        ("3. Classic Tapa", "tapa", "Copy all rows."),
        ("7. Corral", "cave", "Copy the last row."),
        ("2. Deep Down", "cave", "Copy the last row."),
    ],
)
def test_sections_are_joined_by_title_and_number(booklet, title, genre, paragraph):
    text = task_for(title, booklet).text
    assert (text.claims[0].genre, text.rules, text.words.answer_paragraph) == (genre, " ".join(RULES), paragraph)


@pytest.mark.parametrize("title", ["9. Tapa", "1. Akari", "1. Tapa Loop"])
def test_a_section_without_its_own_instructions_gets_no_default_code(booklet, title):
    words = task_for(title, booklet).text.words
    assert (words.answer_paragraph, words.answer_in_doubt) == (None, True)


def test_the_example_is_fetched_from_the_page_that_it_ran_on_to(booklet):
    example = example_for(task_for("3. Tapa", booklet), booklet)
    assert (example.part.number, example.text.role, example.text.words.example_answer) == (2, "example", "33")
    assert [(lattice.rows, lattice.cols) for lattice in example.part.lattices] == [(5, 5)]


def test_missing_instructions_are_named(tmp_path):
    with pytest.raises(InputError, match=r"its instructions, .*gone\.pdf: no such file"):
        solve_file(Sheet().section(50, 100, "1. Tapa").pdf(), instructions=tmp_path / "gone.pdf", jobs=1)
