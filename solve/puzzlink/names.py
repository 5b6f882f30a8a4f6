"""Which genre each of the site's names stands for."""

from functools import cache

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.puzzles.catalogue import built_in
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError


def sites(kind: type[Puzzle]) -> tuple[Site, ...]:
    """The genre's forms on the site. A variant does not inherit those of its base."""
    return kind.puzzlink if "puzzlink" in vars(kind) else ()


@cache
def _by_name() -> dict[str, tuple[type[Puzzle], Site]]:
    return {name: (kind, site) for kind in built_in().values() for site in sites(kind) for name in site.names.split()}


def site_named(name: str, flags: str) -> tuple[type[Puzzle], Site]:
    """The genre and the form that a URL's name and flags stand for.

    Flags change the rules, and each follows a slash.
    """
    if not (forms := [each for each in _by_name() if each.partition("/")[0] == name]):
        raise PuzzleError(f"the URL's genre is {shown(name)}, which is not one that we read")
    if name + flags not in forms:
        rules = " and ".join(forms)
        raise PuzzleError(f"the URL is of a variant: we read the rules of {rules}, not of {shown(name + flags)}")
    return _by_name()[name + flags]
