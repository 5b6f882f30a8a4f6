"""How the site's `pzprv3` form spells each kind of clue."""

from typing import Any

from puzzlelens.solve import layers
from puzzlelens.solve.files.fields import number
from puzzlelens.solve.layers import Sign
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzlink.alphabets import CELL_COLOURS
from puzzlelens.solve.puzzlink.tables import CodeTable, numbered

_ARROWS = dict(zip("1234", "^v<>", strict=True))
_UNKNOWN = ("-", "-2")
_DONE = 4
"""What the site adds to a cell's colour once the player has ticked its clue."""


def clue_of(word: str, layer: layers.Layer[Any], table: CodeTable, site: Site, *, is_shaded: bool) -> str:
    """Converts one word of the form to a puzzle file's token.

    `table` has the URL's codes. With `is_shaded`, `#` and `+` are the player's marks, and are dropped.
    """
    token = getattr(layer, "token", None)
    match token, word.split(","):
        case _, ["."]:
            return "."
        case layers.Pointer(), ["#"] | [_, "-"]:
            return "#"
        case layers.Pointer(), [way, count]:
            return f"{number(count)}{_ARROWS[way]}"
        case _, ["#" | "*"] if site.hole:
            return "#"
        case _, ["#" | "+"] if is_shaded:
            return "."
        case str(), ["*" | "1"]:  # The token of a layer of cells with one sign.
            return str(token)
        case layers.Badged(clue=layers.Pointer()), [_, "-1", _]:
            return "."
        case layers.Badged(symbols, layers.Pointer()), [way, count, colour]:
            symbol = {signs[0]: symbol for symbol, signs in symbols.signs.items()}[CELL_COLOURS[number(colour) % _DONE]]
            return symbol if count in _UNKNOWN else f"{symbol}{number(count)}{_ARROWS[way]}"
        case layers.Badged(symbols), [colour, count]:
            return list(symbols.signs)[number(colour)] + ("" if count in _UNKNOWN else str(number(count)))
        case layers.Symbols(signs), ["1" | "2"] if len(signs) == 2:
            return list(signs)[int(word) - 1]
        case layers.NumberList(), counts if isinstance(layer, layers.InCells):
            return ",".join("?" if count in _UNKNOWN else str(number(count)) for count in counts)
        case (layers.Number(high=4, on=(Sign.BLACK_CELL, *_)), ["5"]) | (_, ["-" | "-2"]):
            return table.read(".", 1)[0][0]
        case layers.Number() | layers.OrUnknown(), _:
            return str(number(word))
        case layers.Text() | layers.Directions() | layers.NumberList(), _:
            [(code, _)] = numbered([word], first=number(word))
            [clue], rest = table.read(code, 1)
            if not rest:
                return clue
    raise ValueError(word)
