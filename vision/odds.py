"""The one scale on which every net's odds are judged."""

POSSIBLE = 0.1
"""Worth a second look."""
LIKELY = 0.5
SURE = 0.8
"""Taken as there, unless something speaks against it."""
CERTAIN = 0.95
"""Enough to contradict a page or a player."""
BEYOND_DOUBT = 0.99
"""Any other reading is not worth a thought."""
