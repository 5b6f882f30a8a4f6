"""A solution in box-drawing characters. A genre that is not named here shows its solution's own tokens."""

from collections.abc import Mapping, Sequence
from typing import Any

Tokens = list[list[str]]

SHADED = "░"
_CAVE = {"O": ".", "X": SHADED}
_LOOP = {"#": SHADED, "NS": " │ ", "EW": "───", "NE": " └─", "NW": "─┘ ", "SE": " ┌─", "SW": "─┐ "}
_SYMBOLS: Mapping[str, Mapping[str, str]] = {
    "akari": {"*": "O"},
    "arrows": dict(zip(("N", "NE", "E", "SE", "S", "SW", "W", "NW"), "↑↗→↘↓↙←↖", strict=True)),
    "cave": _CAVE,
    "cave-inside-outside": _CAVE,
    "tapa": {"#": SHADED},
    "yajilin": _LOOP,
    "yajilin-shapes": _LOOP,
}
_JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By which arms meet: 1 up, 2 right, 4 down, 8 left."""


def draw_grid(solution: Sequence[str], puzzle: Mapping[str, Any], row_codes: Sequence[str] = ()) -> list[str]:
    genre, tokens = puzzle.get("genre", ""), _tokens(solution)
    texts = _cell_texts(genre, tokens, _tokens(puzzle.get("cells") or ()))
    width = max(3, *(len(text.strip(SHADED + " ─")) + 1 for row in texts for text in row))
    cells = [[_padded(text, width) for text in row] for row in texts]
    codes = [f"  {row:>2}: {code}" for row, code in enumerate(row_codes, 1)] + [""] * len(cells)
    if genre == "slitherlink":
        return _with_borders(cells, tokens, codes, outside="X")
    if genre in ("double-choco", "pentominous"):
        return _with_borders(cells, tokens, codes)
    if puzzle.get("regions") and genre != "sudoku":
        return _with_borders(cells, _tokens(puzzle["regions"]), codes)
    rule = "─" * width * len(cells[0])
    return [f"┌{rule}┐", *(f"│{''.join(row)}│{code}" for row, code in zip(cells, codes, strict=False)), f"└{rule}┘"]


def _tokens(rows: Sequence[str]) -> Tokens:
    return [row.split() for row in rows]


def _padded(text: str, width: int) -> str:
    """Shading and lines run on to the cell's sides."""
    left, right = (SHADED if SHADED in text else end if end == "─" else " " for end in (text[0], text[-1]))
    before = (width - len(text) + 1) // 2
    return (left * before + text).ljust(width, right)


def _cell_texts(genre: str, solution: Tokens, clues: Tokens) -> Tokens:
    """Clues show through wherever the solution leaves room for them."""
    ring = int(genre == "arrows")
    clue_at = {(row + ring, col + ring): clue for row, line in enumerate(clues) for col, clue in enumerate(line)}

    def text(token: str, clue: str) -> str:
        symbol = "." if genre in ("double-choco", "slitherlink") else _SYMBOLS.get(genre, {}).get(token, token)
        if clue == "#" or (genre == "akari" and clue != "."):
            return SHADED if clue == "#" else f"{SHADED}{clue}{SHADED}"
        if symbol == SHADED and clue != ".":
            return f"{SHADED}{clue}"
        return clue.replace(",", "") if symbol == "." else symbol

    return [
        [text(token, clue_at.get((row, col), ".")) for col, token in enumerate(line)]
        for row, line in enumerate(solution)
    ]


def _with_borders(cells: Tokens, regions: Tokens, codes: Sequence[str], outside: str = "") -> list[str]:
    region_at = {(row, col): name for row, line in enumerate(regions) for col, name in enumerate(line)}
    width, cols = len(cells[0][0]), len(cells[0])

    def above(row: int, col: int) -> bool:
        return region_at.get((row - 1, col), outside) != region_at.get((row, col), outside)

    def left(row: int, col: int) -> bool:
        return region_at.get((row, col - 1), outside) != region_at.get((row, col), outside)

    def junction(row: int, col: int) -> str:
        return _JUNCTIONS[left(row - 1, col) + 2 * above(row, col) + 4 * left(row, col) + 8 * above(row, col - 1)]

    lines = []
    for row in range(len(cells) + 1):
        rule = "".join(junction(row, col) + " ─"[above(row, col)] * width for col in range(cols))
        lines.append(rule + junction(row, cols))
        if row < len(cells):
            body = "".join(" │"[left(row, col)] + cells[row][col] for col in range(cols))
            lines.append(body + " │"[left(row, cols)] + codes[row])
    return lines
