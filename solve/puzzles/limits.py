"""How large a puzzle may be. Each limit is checked before the memory is spent."""

MAX_FILE_BYTES = 20_000_000
MAX_SUDOKUS = 10_000
"""Sudokus in one plain-text file."""
MAX_SIDE = 200
"""Rows or columns of a grid, and places in a Mastermind guess."""
MAX_LATIN_SIDE = 50
"""Rows or columns of a Latin square, where every cell chooses among as many numbers as a row has cells."""
MAX_NUMBER = 100_000
"""Any clue, count or weight, but for a TomTom's products."""
MAX_PRODUCT = 10**18
MAX_ITEMS = 500
"""Words, guesses, shapes, hidden grids, or the arms of a mobile."""
MAX_MOBILE_DEPTH = 30
MAX_PARAGRAPH = 2_000
"""Characters of an Answer paragraph."""
MAX_MODEL_BYTES = 24_000_000
"""A model's text. A larger one counts as a timeout."""
MEMORY_A_MODEL_BYTE = 25
"""Roughly the bytes of memory that CP-SAT needs for each byte of a model's text."""
