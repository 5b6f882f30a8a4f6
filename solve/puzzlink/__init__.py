"""Puzzles as puzz.link URLs, `...?genre/columns/rows/body`. Nothing here uses the network."""

import re
from contextlib import suppress
from functools import cache
from urllib.parse import unquote

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.puzzlink.plan import plan

__all__ = ["from_url", "sites", "to_url"]


def sites(kind: type[Puzzle]) -> tuple[Site, ...]:
    """A variant does not inherit those of its base."""
    return kind.puzzlink if "puzzlink" in vars(kind) else ()


@cache
def _by_site_name() -> dict[str, tuple[type[Puzzle], Site]]:
    return {name: (kind, site) for kind in catalogue().values() for site in sites(kind) for name in site.names.split()}


_QUERY = re.compile(
    r"(?P<name>[a-z0-9-]{1,30})(?:_edit|_play)?(?P<flags>(?:/[a-z][^/]{0,30}){0,3})/"
    r"(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>.*))?"
)


def to_url(puzzle: Puzzle) -> str | None:
    """None if the site lacks the genre, or a URL can't hold the whole puzzle. No URL holds the answer fields."""
    for site in sites(type(puzzle)):
        data = puzzle_to_json(puzzle.unmarked())
        url = f"https://puzz.link/p?{site.names.split()[0]}/{_written(type(puzzle), site, data)}"
        with suppress(PuzzleError):
            if from_url(url) == parse_puzzle(data):
                return url
    return None


def _written(kind: type[Puzzle], site: Site, data: Data) -> str:
    slots = list(plan(kind, site))
    margin, bare = slots[0].part.margin, {side: data[side] for side in ("cols", "rows")}
    while slots[-1].is_optional and slots[-1].part.write(data) == slots[-1].part.write(bare):
        slots.pop()
    return "".join([*(f"{side - margin}/" for side in bare.values()), *(part.write(data) for part, _ in slots)])


def from_url(url: str) -> Puzzle:
    """Raises PuzzleError for a URL that is faulty, or that holds anything that we would have to pass over."""
    query = unquote(re.split("[#&]", url.strip().partition("?")[2], maxsplit=1)[0])
    if not (found := _QUERY.fullmatch(query)):
        raise PuzzleError("not a puzz.link URL, which ends in ?genre/columns/rows/clues")
    if not (forms := [name for name in _by_site_name() if name.partition("/")[0] == found["name"]]):
        raise PuzzleError(f"the URL's genre is {shown(found['name'])}, which is not one that we read")
    if (name := found["name"] + found["flags"]) not in forms:
        raise PuzzleError(f"the URL is of a variant: we read the rules of {' and '.join(forms)}, not of {shown(name)}")
    kind, site = _by_site_name()[name]
    slots = plan(kind, site)
    data: Data = {"genre": kind.genre, **site.implies}
    for side in ("rows", "cols"):
        data[side] = int(found[side]) + slots[0].part.margin
        check_range(side, data[side], 1, limits.MAX_SIDE)
    body = found["body"] or ""
    for part, is_optional in slots:
        if body.strip("/") or not is_optional:
            body = part.read(body, data)
    if body.strip("/"):
        raise PuzzleError(f"the URL has more than its grid holds: {shown(body)}")
    return parse_puzzle(data)
