"""The user's own pages, with the solutions drawn in."""

from puzzlelens.export.copies import solved_copy

__all__ = ["solved_copy"]
