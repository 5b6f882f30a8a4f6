"""Reads logic-puzzle booklets, solves their puzzles and gives the answer codes.

The names in `__all__` are the whole public API. They load on first use, so that importing this costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from puzzlelens.errors import InputError, PuzzlelensError

if TYPE_CHECKING:
    from puzzlelens.api import audit_file, check_file, explain_file, explain_puzzle, read_file, solve_file, solve_puzzle
    from puzzlelens.results import Audit, Check, Clue, Correction, Doubt, Fact, Hint, Placement, Result, Step

__version__ = "0.1.0"
__all__ = [
    "Audit",
    "Check",
    "Clue",
    "Correction",
    "Doubt",
    "Fact",
    "Hint",
    "InputError",
    "Placement",
    "PuzzlelensError",
    "Result",
    "Step",
    "audit_file",
    "check_file",
    "explain_file",
    "explain_puzzle",
    "read_file",
    "solve_file",
    "solve_puzzle",
]

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("puzzlelens.results" if name[0].isupper() else "puzzlelens.api"), name)

    def __dir__():
        return [*__all__, "__version__"]
