"""The marks of a grid, written down with no genre in mind."""

import pytest

from puzzlelens.solve.puzzles.transcription import parse_transcription
from puzzlelens.vision.layers.scene import PageContext
from puzzlelens.vision.layers.transcribing import DETAILS, transcribe
from puzzlelens.vision.marks.observing import observe
from tests.vision.pictures import KINDS, figure_of


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("nurikabe", ["cells"]),
        ("masyu", ["cells"]),
        ("double-choco", ["cells", "shaded"]),
        ("lits", ["regions"]),
        ("futoshiki", ["cells", "edges"]),
        ("nonogram", ["top", "left"]),
        ("thermometers", ["paths", "top", "left"]),
    ],
)
def test_it_has_the_marks_that_were_drawn_and_no_others(kind, names):
    fields = KINDS[kind][0]
    drawn = parse_transcription({name: fields[name] for name in ("rows", "cols", *names)})
    assert transcribe(observe(figure_of(fields), DETAILS), PageContext()).to_json() == drawn.to_json()
