from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelens.language.net import shipped_net
from training.wordings.lessons import Course, all_templates
from training.wordings.templates import Template, read_templates


@pytest.fixture(scope="module")
def course():
    return Course(all_templates())


def test_the_shipped_net_has_an_output_for_all_that_the_wordings_teach(course):
    assert shipped_net().outputs == course.outputs


def test_a_false_twin_differs_in_one_choice_alone():
    template = Template("tapa", ("note",), "{a|b|!c} {d|e} {f|g|!h}.")
    for seed in range(20):
        true, false = (template.sentence(Random(seed), is_false).rstrip(".").split() for is_false in (False, True))
        assert [word for word, other in zip(false, true, strict=True) if word != other] in (["c"], ["h"])


def test_twins_are_taught_opposite_fits(course):
    rng = Random(1)
    twins = [lessons for lessons in (course.lessons(rng) for _ in range(50)) if len(lessons) == 2]
    fits = [index for index, name in enumerate(course.outputs) if name.startswith("fits:")]
    assert twins
    for true, false in twins:
        own = max(fits, key=lambda index: false.weights[index])
        assert (true.targets[own], false.targets[own]) == (1, 0), true.sentence


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.text("ab {}|!:", max_size=12))
def test_a_line_gives_whole_sentences_or_an_error_with_its_number(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "voice.txt"
    path.write_text(f"[tapa]\nnote: {text}\n", "utf-8")
    try:
        (template,) = read_templates(path)
    except ValueError as error:
        assert "line 2" in str(error)
    else:
        assert not {"{", "}"} & set(template.sentence(Random(0), bool(template.false_choices)))
