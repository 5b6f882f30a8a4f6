"""How a genre is known on puzz.link. Whatever a declaration leaves out follows from the genre's layers."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Site:
    names: str
    """The site's names for the genre, separated by spaces, each with any flag after a slash. We write the first."""
    holds: str = ""
    """The layers that a URL holds, in its order, where those are not the usual ones.
    Among them, `/` is a slash and `.` is a grid of cells that must be empty. The last may be a modifier's."""
    implies: Mapping[str, object] = field(default_factory=dict, hash=False)
    """The puzzle file's fields whose values the site's rules fix."""
    question_mark: str | None = None
    """The token for the site's `?`, where the layer has none of its own."""
    hole: str = ""
    """The code for a `#` among the clues."""
    gap: str = "g"
    """The code for one empty place. If it is a letter, those after it stand for longer runs."""
    no_clue: str = "."
    """The token for an outside list that the site leaves empty."""
    base: int = 16
    """The base in which a URL writes numbers."""
