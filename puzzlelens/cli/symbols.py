"""What a cell holds, in a few characters of a terminal."""

from puzzlelens.solve.grid.geometry import COMPASS
from puzzlelens.solve.layers import Look, Sign
from puzzlelens.solve.layers.pointing import ARROW_TOKENS

SHADED = "░"
SYMBOLS = {
    Sign.BLACK_CELL: SHADED, Sign.GREY_CELL: "▒", Sign.FRAMED_CELL: "□", Sign.HOLE: SHADED, Sign.SPLIT_CELL: SHADED,
    Sign.QUARTERED_CELL: "×", Sign.WHITE_CIRCLE: "○", Sign.GREY_CIRCLE: "◍", Sign.BLACK_CIRCLE: "●",
    Sign.WHITE_SQUARE: "□", Sign.GREY_SQUARE: "▨", Sign.BLACK_SQUARE: "■", Sign.SHIP_LEFT: "◀", Sign.SHIP_RIGHT: "▶",
    Sign.SHIP_TOP: "▲", Sign.SHIP_BOTTOM: "▼", Sign.TRIANGLE_NW: "◤", Sign.TRIANGLE_NE: "◥", Sign.TRIANGLE_SE: "◢",
    Sign.TRIANGLE_SW: "◣", Sign.WAVES: "~", Sign.STAR: "*", Sign.BULB: "O", Sign.MINE: "*", Sign.TREE: "T",
    Sign.TENT: "▲", Sign.FISH: "∝", Sign.PLUS: "+", Sign.MINUS: "-", Sign.CROSS: "×", Sign.SLASH: "/",
    Sign.BACKSLASH: "\\", Sign.LEVEL_LINE: "───", Sign.UPRIGHT_LINE: "│",
    Sign.SUN: "☀", Sign.MOON: "☾", Sign.CHEQUER: "▚", Sign.BAR: "|",
    **{Sign(f"arrow {way}"): arrow for way, arrow in zip(COMPASS, "↑↗→↘↓↙←↖", strict=True)},
}  # fmt: skip
_MERE_GROUNDS = (Sign.GREY_CELL, Sign.WHITE_CIRCLE)
"""Text that stands on these needs no symbol beside it."""


def spell(look: Look) -> str:
    """A cell's clue as text, empty if it has none. Quarters are left out, or every cell would be too wide."""
    text = look.text + look.corner + "".join(look.stack) + "".join(ARROW_TOKENS[way] for way in look.arrows)
    return text if look.sign is None or (text and look.sign in _MERE_GROUNDS) else SYMBOLS[look.sign] + text
