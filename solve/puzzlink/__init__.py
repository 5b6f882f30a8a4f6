"""Puzzles as puzz.link URLs, `...?genre/columns/rows/body`. Nothing here uses the network."""

import re
from contextlib import suppress
from urllib.parse import unquote

from puzzlelens.solve.files.fields import shown
from puzzlelens.solve.files.puzzle_file import parse_puzzle, puzzle_to_json
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError, check_range
from puzzlelens.solve.puzzlink.names import site_named, sites
from puzzlelens.solve.puzzlink.plan import plan
from puzzlelens.solve.puzzlink.saved import from_saved

__all__ = ["from_saved", "from_url", "is_puzzlink", "sites", "to_url"]


_HOST = re.compile(r"\b(?:puzz\.link|pzv\.jp)/", re.IGNORECASE)
_SAVED = re.compile("(?:v:[^/]*/)?pzprv3")
_SETTINGS = re.compile(r"^(?:\w+=\w+&)*")
"""Settings such as `type=editor&`, which may come first in the query."""
_QUERY = re.compile(
    r"(?P<name>[a-z0-9-]{1,30})(?:_edit|_play)?(?P<flags>(?:/[a-z][^/]{0,30}){0,3})/"
    r"(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>.*))?"
)


def to_url(puzzle: Puzzle) -> str | None:
    """The puzzle's URL, without its answer fields. None if the site lacks the genre, or a URL can't hold it all."""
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


def is_puzzlink(url: str) -> bool:
    """Whether this is a puzz.link URL, by its host or the shape of its query. The site's program has several hosts."""
    query = _query(url)
    return bool(_HOST.search(url.partition("?")[0]) or _SAVED.match(query) or _QUERY.match(unquote(query)))


def _query(url: str) -> str:
    return _SETTINGS.sub("", url.strip().partition("?")[2])


def from_url(url: str) -> Puzzle:
    """The puzzle in a URL. Raises PuzzleError if the URL is faulty, or holds anything that we would have to ignore."""
    if _SAVED.match(query := _query(url)):
        return from_saved(unquote(query).replace("/", "\n"))
    if not (found := _QUERY.fullmatch(unquote(re.split("[#&]", query, maxsplit=1)[0]))):
        raise PuzzleError("not a puzz.link URL, which ends in ?genre/columns/rows/clues")
    kind, site = site_named(found["name"], found["flags"])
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
