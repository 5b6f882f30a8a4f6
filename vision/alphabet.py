"""Every mark that the nets can name. A change here needs a new training."""

from itertools import accumulate

DIGITS = "0123456789"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LEFT, RIGHT, UP, DOWN = "←→↑↓"
ARROWS = "↑↗→↘↓↙←↖"
"""In the order of `DIRECTIONS`."""
BLACK_DOT, WHITE_DOT, STAR, OTHER = "●○★…"
SMALL_LETTERS = "abdefghijkmnpqrty"
"""The small letters that have their own class. The others look like their capitals, and l like I."""
BLACK_DIAMOND, WHITE_DIAMOND, BLACK_SQUARE, SUN, MOON, WAVES, CHEQUER = "◆◇■☀☾≈▚"
SHIP_END_SYMBOLS = {"ship left": "◖", "ship right": "◗", "ship top": "⯊", "ship bottom": "⯋"}
SHAPES = "◆◇■☀☾≈▚" + "".join(SHIP_END_SYMBOLS.values())
SYMBOLS = DIGITS + LETTERS + "abdefg+-/?<>," + ARROWS + "●○★…hijkmnpqrty=*|\\^∨~()#≠" + SHAPES
"""In the order of the glyph net's channels."""
READ_AS = dict(zip("×x÷:−–l{[}]cosuvwz", "XX//--I(())COSUVWZ", strict=True))
"""Characters that the glyph net has no class for, each with the symbol that it is read as."""

DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
CHOICES = {
    "ground": ("outside", "white", "grey", "black"),
    "shape": (
        "none",
        *(f"{tone} {form}" for form in ("circle", "square") for tone in ("white", "grey", "black")),
        *(f"ship {side}" for side in ("left", "right", "top", "bottom")),
        *(f"triangle {corner}" for corner in DIRECTIONS[1::2]),
        *("waves", "picture", "dot", "blot"),
    ),
    "pen_mark": ("none", "shaded", "object", "cross", "dot"),
    "line": ("none", "thin", "heavy"),
    "edge_mark": (
        *("none", "white dot", "black dot", "bar", "first greater", "second greater"),
        *("X", "V", "double line", "other"),
    ),
    "corner_mark": ("none", "white circle", "black circle", "other"),
}
"""The board net's multiple-choice questions, with their options. The first option is what blank paper gives."""
FLAGS = {
    "arms": DIRECTIONS,
    "arrowheads": DIRECTIONS,
    "cage_sides": DIRECTIONS[::2],
    "pen_arms": DIRECTIONS,
    "pen_line": ("drawn",),
}
"""The board net's yes-or-no questions. Each name under a question is true or false by itself."""
ANSWERS = CHOICES | FLAGS
CHANNELS = {
    question: slice(end - len(names), end)
    for (question, names), end in zip(ANSWERS.items(), accumulate(map(len, ANSWERS.values())), strict=True)
}


def symbol_of(character: str) -> str:
    symbol = READ_AS.get(character, character)
    return symbol if symbol in SYMBOLS else OTHER
