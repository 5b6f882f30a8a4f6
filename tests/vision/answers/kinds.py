"""A genre for each type of answer layer that a grid can have."""

EXAMPLES = (
    "nurikabe", "akari", "slitherlink", "sudoku", "easy-as-abc", "fillomino", "slant", "arrows", "masyu", "numberlink",
    "shikaku", "hashi", "doors",
)  # fmt: skip
