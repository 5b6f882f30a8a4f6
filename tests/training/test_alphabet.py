"""The training alphabet extends the shipped one, and the docs list what it adds."""

from pathlib import Path

from puzzlelens.vision import alphabet as shipped
from training import alphabet

DOCS = (Path(__file__).parents[2] / "docs" / "nets.md").read_text("utf-8")


def test_the_shipped_names_keep_their_places():
    for question, names in shipped.ANSWERS.items():
        assert alphabet.ANSWERS[question][: len(names)] == names


def test_nothing_is_named_twice():
    for names in (shipped.SYMBOLS, *alphabet.ANSWERS.values()):
        assert len(set(names)) == len(names)


def test_every_small_letter_has_a_name():
    assert shipped.OTHER not in map(shipped.symbol_of, "abcdefghijklmnopqrstuvwxyz")


def test_the_docs_list_every_addition():
    table = DOCS.partition("## The board net's next alphabet")[2].partition("\n## ")[0]
    answers = [
        name for q, names in alphabet.ANSWERS.items() for name in names if name not in shipped.ANSWERS.get(q, ())
    ]
    quoted = table.replace("\\|", "|").split("`")[1::2]
    assert [name for name in answers if name not in quoted] == []
