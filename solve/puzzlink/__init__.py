"""Puzzles as puzz.link URLs, `...?genre/columns/rows/body`. Nothing here uses the network."""

import re
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from puzzlelens.solve import limits
from puzzlelens.solve.fields import shown
from puzzlelens.solve.files import parse_puzzle, puzzle_to_json
from puzzlelens.solve.puzzle import Puzzle
from puzzlelens.solve.puzzlink import tables
from puzzlelens.solve.puzzlink.layers import Borders, Cells, Data, Dots, Layer, Stars, UsualBoxes
from puzzlelens.solve.validation import PuzzleError, check_range

__all__ = ["from_url", "to_url"]


class _Codec(NamedTuple):
    names: tuple[str, ...]
    """The site's names for the genre; we write the first."""
    layers: tuple[Layer, ...]


_CODECS = {
    "akari": _Codec(("akari", "lightup"), (Cells(tables.BULB_COUNTS),)),
    "cave": _Codec(("cave", "bag", "corral"), (Cells(tables.CAVE_NUMBERS),)),
    "double-choco": _Codec(("dbchoco",), (Cells(tables.BITS, "shaded"), Cells(tables.NUMBERS))),
    "kropki": _Codec(("kropki",), (Dots(),)),
    "pentominous": _Codec(("pentominous",), (Cells(tables.PENTOMINOES),)),
    "slitherlink": _Codec(("slither", "slitherlink"), (Cells(tables.SIDE_COUNTS),)),
    "star-battle": _Codec(("starbattle",), (Stars(), Borders())),
    "sudoku": _Codec(("sudoku",), (UsualBoxes(), Cells(tables.NUMBERS))),
    "tapa": _Codec(("tapa",), (Cells(tables.TAPA_CLUES),)),
    "yajilin": _Codec(("yajilin", "yajirin"), (Cells(tables.ARROW_CLUES),)),
}
_GENRE_NAMED = {name: genre for genre, codec in _CODECS.items() for name in codec.names}
_QUERY = re.compile(
    r"(?P<name>[a-z0-9]{1,30})(?:_edit|_play)?/(?P<flags>(?:[a-z][^/]{0,30}/){0,3})"
    r"(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>.*))?"
)
_GREY_CLUES_FLAG = "b/"


def to_url(puzzle: Puzzle) -> str | None:
    """None if the site lacks the genre, or a URL can't hold the whole puzzle. No URL holds the answer fields."""
    if not (codec := _CODECS.get(puzzle.genre)):
        return None
    data = puzzle_to_json(puzzle)
    try:
        body = "".join(layer.write(data) for layer in codec.layers)
        url = f"https://puzz.link/p?{codec.names[0]}/{data['cols']}/{data['rows']}/{body}"
        return url if from_url(url) == replace(puzzle, answer_rows=(), answer_cells=(), answer_rule=None) else None
    except (tables.Unwritable, PuzzleError):
        return None


def from_url(url: str) -> Puzzle:
    """Raises PuzzleError for a URL that is faulty, or that holds anything that we would have to pass over."""
    query = unquote(re.split("[#&]", url.strip().partition("?")[2], maxsplit=1)[0])
    if not (parts := _QUERY.fullmatch(query)):
        raise PuzzleError("not a puzz.link URL, which ends in ?genre/columns/rows/clues")
    if not (genre := _GENRE_NAMED.get(parts["name"])):
        known = ", ".join(codec.names[0] for codec in _CODECS.values())
        raise PuzzleError(f"the URL's genre is {shown(parts['name'])}; we read {known}")
    if parts["flags"] and (genre, parts["flags"]) != ("yajilin", _GREY_CLUES_FLAG):
        raise PuzzleError(f"the URL is of a variant ({shown(parts['flags'])})")
    data: Data = {"genre": genre}
    for side in ("rows", "cols"):
        data[side] = int(parts[side])
        check_range(side, data[side], 1, limits.MAX_SIDE)
    body = parts["body"] or ""
    for layer in _CODECS[genre].layers:
        body = layer.read(body, data)
    if body.strip("/"):
        raise PuzzleError(f"the URL has more than its grid holds: {shown(body)}")
    return parse_puzzle(data)
