"""The sizes and distances that several readers share, in cells."""

SPECK = 0.17
"""Anything smaller is no type and no sign."""
SMALL_TYPE = 0.3
"""Type under this height is read from closer up."""
CORNER_TYPE = 0.36
"""The tallest type of a sum, a label or a candidate. Entries and most clues are taller."""
WHOLE_CELL_SHAPE = 0.55
"""A ring this large is a circle that fills its cell, not a zero."""
CENTRED = 0.08
"""How far from a point a mark may be, and still be right on it."""
NEAR_CENTRE = 0.2
"""How far from the middle of a cell, a side or a line's end a mark may stand, and belong there."""
ON_LINE = 0.44
"""From a cell's middle. Farther out, a mark belongs to the cell's side."""
CLUE_REACH = 1.35
"""From the grid to the middle of a clue or marker outside it, and from one clue of a list to the next."""

# As shares of a whole:
MOSTLY, NEARLY_ALL = 0.7, 0.85
