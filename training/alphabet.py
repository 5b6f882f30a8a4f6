"""What the board net is trained on: the shipped one, and the marks that are appended to it.

A net trained on it can be shipped once `vision/alphabet.py` has the same additions.
"""

from itertools import accumulate

from puzzlelens.vision import alphabet as shipped

ADDED_CHOICES = {
    "shape": (
        *("white diamond", "grey diamond", "black diamond", "sun", "moon"),
        *("mirror rising", "mirror falling", "shading square"),
    ),
    "edge_mark": ("equals", "number", "diamond"),
    "corner_mark": ("chequered", "number", "square", "diamond"),
    "writing": ("none", "entry", "candidates"),
}
CHOICES = {
    question: (*shipped.CHOICES.get(question, ()), *ADDED_CHOICES.get(question, ()))
    for question in shipped.CHOICES | ADDED_CHOICES
}
FLAGS = shipped.FLAGS | {"cover": ("covered",)}
ANSWERS = CHOICES | FLAGS
CHANNELS = {
    question: slice(end - len(names), end)
    for (question, names), end in zip(ANSWERS.items(), accumulate(map(len, ANSWERS.values())), strict=True)
}
