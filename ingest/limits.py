"""What a file may hold. Each limit is checked before the memory is spent."""

import math

MAX_FILE_BYTES = 1000 * 2**20
MAX_PAGES = 5000
MAX_MEGAPIXELS = 140
MAX_MEGAPIXELS_BY_FORMAT = {"HEIF": 52, "WEBP": 52, "AVIF": 52}
"""These decoders hold several copies of the picture at once."""
MAX_PAGE_CHARACTERS = 60_000
MAX_SIDE = 3200
"""Larger pages are reduced to this many pixels along their long side."""
OCR_SECONDS = 60


def rounded_up(amount: float) -> str:
    """The amount as text, rounded up to a tenth, so that one just over a limit does not read as the limit."""
    return f"{math.ceil(10 * amount) / 10:g}"
