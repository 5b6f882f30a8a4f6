"""Whole pages under a plain heading, whose text changes a rule or only remarks on it."""

from dataclasses import replace
from random import Random

import pytest

from fixtures.booklet import typeset
from fixtures.designs import Design
from fixtures.pool import read_pool
from fixtures.sections import lone_section
from puzzlelens.ingest.files.document import open_document
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page

LIE = "(One clue in each row is wrong.)"


def task_on(sentence, options, kind="captioned"):
    design = Design(kind=kind, has_front_matter=False)
    section = lone_section(Random(1), design, read_pool()["cave"][:1], None)
    with open_document(typeset([replace(section, rules=f"{section.rules} {sentence}")], design)[0]) as document:
        (task,) = Pairing(options).add(survey_page(document, 1, options, "page"))
    return task


def results(sentence, **chosen):
    return interpret(task_on(sentence, Options(**chosen)), Options(**chosen))


def test_a_changed_rule_withholds_the_entry_and_is_quoted():
    (result,) = results(LIE)
    assert (result.status, result.solution, f"'{LIE}'" in result.message) == ("unsupported", None, True)


def test_genre_overrules_it():
    (result,) = results(LIE, genre="cave")
    assert (result.status, f"'{LIE}' was not taken for a rule" in result.message) == ("solved", True)


@pytest.mark.parametrize("remark", ["Take your time, and have fun!", "Partial solutions earn no points."])
def test_a_remark_costs_nothing(remark):
    assert [result.status for result in results(remark)] == ["solved"]


def test_another_language_is_said_to_be_unread():
    (result,) = results("Schwärzen Sie einige Felder, sodass eine zusammenhängende Höhle bleibt.")
    assert (result.status, "standard rules were assumed" in result.message) == ("solved", True)


@pytest.mark.parametrize(
    ("sentence", "status"), [(LIE, "solved"), ("In the competition puzzle, one clue is wrong.", "unsupported")]
)
def test_an_example_that_agrees_with_its_solution_clears_a_sentence_unless_that_is_about_other_grids(sentence, status):
    example = task_on(sentence, Options(), "instructions")
    (result,) = interpret(task_on(sentence, Options()), Options(), example)
    assert result.status == status
