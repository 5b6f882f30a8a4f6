"""A puzzle file's puzzle, as puzzlekit takes it."""

import re
from collections import Counter
from typing import Any

Data = dict[str, Any]

_ARROWS = {"^": "n", "v": "s", "<": "w", ">": "e"}
_SPELLING = {".": "-", "#": "x", "W": "w", "B": "b", **_ARROWS}
_BY_CELLS = {
    "akari": "akari", "balance-loop": "balance_loop", "canal-view": "canal_view", "cave": "cave", "dominoes": "dominos",
    "hidato": "hidoku", "hitori": "hitori", "kurodoko": "kuromasu", "masyu": "masyu", "nurikabe": "nurikabe",
    "nurimisaki": "nurimisaki", "shikaku": "shikaku", "simple-loop": "simple_loop", "slitherlink": "slitherlink",
    "yajilin": "yajilin", "yin-yang": "yin_yang", "fill-a-pix": "mosaic", "geradeweg": "geradeweg",
    "koburin": "koburin", "linesweeper": "linesweeper", "shingoki": "shingoki",
}  # fmt: skip
_BY_REGIONS = {
    "aqre": "aqre", "country-road": "country_road", "heyawake": "heyawake", "lits": "lits", "nanro": "nanro",
    "norinori": "norinori", "ripple-effect": "hakyuu", "suguru": "suguru", "detour": "detour",
    "different-neighbours": "diff_neighbors", "double-back": "double_back", "juosan": "juosan", "makaro": "makaro",
    "regional-yajilin": "regional_yajilin", "shimaguni": "shimaguni", "terra-x": "terra_x",
}  # fmt: skip
_BY_LINES = {"gaps": "gappy", "snake": "snake", "tents": "tent", "kakurasu": "kakurasu"}
_SIDES = {"cols_top": "top", "cols_bottom": "bottom", "rows_left": "left", "rows_right": "right"}


def _grid(data: Data, spelling: dict[str, str], field: str = "cells") -> list[list[str]]:
    rows = data.get(field) or [". " * data["cols"]] * data["rows"]
    return [row.translate(str.maketrans(_SPELLING | spelling)).split() for row in rows]


def _side(data: Data, name: str) -> list[str]:
    length = data["cols" if name.startswith(("top", "bottom")) else "rows"]
    return str(data.get(name) or ". " * length).replace(".", "-").lower().split()


def _kakuro_token(token: str) -> str:
    sums = {way: total for total, way in re.findall(r"(\d+)([se])", token)}
    return f"{sums.get('s', '')},{sums.get('e', '')}" if sums else "0" if token == "-" else "-"


def _by_cell(data: Data, tokens: dict[tuple[int, int], str]) -> list[list[str]]:
    return [[tokens.get((row + 1, col + 1), "-") for col in range(data["cols"])] for row in range(data["rows"])]


def _sudoku(data: Data, constraints: set[str]) -> tuple[str, Data] | None:
    if "grids" in data:
        return ("butterfly_sudoku", {"grid": _grid(data, {"#": "-"})}) if len(data["grids"]) == 4 else None
    if not constraints - {"irregular"}:
        return ("jigsaw_sudoku", {"region_grid": _grid(data, {}, "regions")}) if "regions" in data else ("sudoku", {})
    if constraints == {"odd-even"}:
        marks = {"odd": "O", "even": "E", ".": "-"}
        return "even_odd_sudoku", {"grid": [[marks.get(each, each) for each in row.split()] for row in data["cells"]]}
    if constraints == {"killer"}:
        sums = {tuple(cage["cells"][0]): str(cage["sum"]) for cage in data["cages"]}
        labels = {tuple(cell): str(label) for label, cage in enumerate(data["cages"]) for cell in cage["cells"]}
        if len(labels) == data["rows"] * data["cols"]:
            return "killer_sudoku", {"grid": _by_cell(data, sums), "region_grid": _by_cell(data, labels)}
    return None


def translated(data: Data, constraints: set[str]) -> tuple[str, Data] | None:
    """The name of its solver for the genre, and that solver's arguments."""
    if "rows" not in data or not (own := _own_arguments(data, constraints)):
        return None
    return own[0], {"num_rows": data["rows"], "num_cols": data["cols"], "grid": _grid(data, {})} | own[1]


def _own_arguments(data: Data, constraints: set[str]) -> tuple[str, Data] | None:
    regions = {"region_grid": [row.split() for row in data.get("regions", [])]}
    lines = {"rows": _side(data, "left"), "cols": _side(data, "top")}
    sides = {argument: _side(data, side) for argument, side in _SIDES.items()}
    match genre := data["genre"]:
        case _ if genre in _BY_CELLS:
            return _BY_CELLS[genre], {}
        case _ if genre in _BY_REGIONS:
            return _BY_REGIONS[genre], regions
        case _ if genre in _BY_LINES:
            return _BY_LINES[genre], lines | {"grid": _grid(data, {"O": "x", "T": "x"})}
        case "sudoku":
            return _sudoku(data, constraints)
        case "star-battle":
            return "starbattle", regions | {"num_stars": data["stars"]}
        case "tomtom":
            return "ken_ken", regions | {"grid": _grid(data, {"x": "*", ".": "."})}
        case "arrows":
            ring = [["-"] * (data["cols"] + 2)]
            grid = ring + [["-", *row, "-"] for row in _grid(data, {})] + ring
            return "pfeilzahlen", {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid}
        case "magnets":
            counts = {
                f"{axis}_{pole}": _side(data, f"{margin}_{sign}")
                for axis, margin in (("cols", "top"), ("rows", "left"))
                for pole, sign in (("positive", "plus"), ("negative", "minus"))
            }
            return "magnetic", regions | counts | {"grid": _grid(data, {".": "."})}
        case "stitches" | "tilepaint":
            return genre.replace("tile", "tile_"), regions | lines
        case "creek":
            return genre, {"grid": _grid(data, {}, "corners")}
        case "fobidoshi":
            return genre, {"grid": _grid(data, {"O": "o", "X": "x"})}
        case "fuzuli":
            return genre, {"k": max(data["digits"])}
        case "mathrax":
            circles = [row.replace("odd", "o").replace("even", "e").replace("x", "*") for row in data["corners"]]
            return genre, {"mathrax_grid": [row.replace(".", "-").split()[1:-1] for row in circles[1:-1]]}
        case "moon-or-sun":
            return "moon_sun", regions | {"grid": _grid(data, {"W": "o", "B": "x"})}
        case "str8ts":
            return "str8t", {"grid": [[token[1:] + token[0] for token in row] for row in _grid(data, {})]}
        case "tatamibari":
            return genre, {"grid": _grid(data, {"+": "s", "-": "h", "|": "v"})}
        case "kurotto":
            return genre, {"grid": _grid(data, {"?": "o"})}
        case "binairo":
            return genre, {"grid": _grid(data, {"0": "2"})}
        case "minesweeper" if "mines" in data:
            return genre, {"num_mines": data["mines"]}
        case "nonogram":
            return genre, {axis: [clue.split(",") for clue in clues] for axis, clues in lines.items()}
        case "thermometers":
            paths = enumerate((enumerate(path["cells"], 1) for path in data["paths"]), 1)
            places = {tuple(cell): f"{label}.{place}" for label, path in paths for place, cell in path}
            return "thermometer", lines | {"grid": _by_cell(data, places)}
        case "battleships":
            lengths = Counter("".join(shape).count("#") for shape in data["shapes"])
            return "battleship", {
                "num_ships": [str(lengths[length]) for length in range(1, max(lengths) + 1)],
                "cols_top": lines["cols"],
                "rows_left": lines["rows"],
                "grid": _grid(data, {"~": "x", "O": "o", "+": "m"}),
            }
        case "castle-wall":
            grid = _grid(data, {"W": "o", "B": "x"})
            return "castle_wall", {"grid": [[token[1:] + token[0] for token in row] for row in grid]}
        case "kakuro":
            return genre, {"grid": [list(map(_kakuro_token, row)) for row in _grid(data, {})]}
        case "skyscrapers":
            tallest = max(data.get("digits") or [data["cols"]])
            return "skyscraper", sides | {"val": tallest, "diagonal": data.get("diagonal", False)}
        case "easy-as-abc":
            grid = [[token.lower() for token in row] for row in _grid(data, {})]
            return "abc_end_view", sides | {"val": data["alphabet"][-1].lower(), "grid": grid}
    return None
