"""Times puzzlekit on a puzzle file's puzzle."""

import contextlib
import io
import time
from typing import Any

from puzzlekit.solvers import get_solver_class

TIME_LIMIT = 5.0
"""Far above any median, so that it spares time and changes no figure."""

_ARROWS = {"^": "n", "v": "s", "<": "w", ">": "e"}


def rival_seconds(data: dict[str, Any]) -> float | None:
    """CPU time for one solution. None if puzzlekit lacks the genre, refuses the puzzle, or finds it has none."""
    if not (translated := _translate(data)):
        return None
    name, arguments = translated
    solver = get_solver_class(name)
    start = time.process_time()
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            result = solver(**arguments).solve({"time_limit_sec": TIME_LIMIT, "num_search_workers": 1})
    except ValueError:
        return None
    seconds = time.process_time() - start
    return seconds if result.solution_data["status"] in ("Optimal", "Feasible", "Timeout") else None


def _grid(rows: list[str], spelling: dict[str, str]) -> list[list[str]]:
    return [row.translate(str.maketrans(spelling)).split() for row in rows]


def _translate(data: dict[str, Any]) -> tuple[str, dict[str, Any]] | None:
    """The name of its solver for the genre, and that solver's arguments."""
    if "cells" not in data:
        return None
    cells = _grid(data["cells"], {".": "-", "#": "x", **_ARROWS})
    plain = {"num_rows": data["rows"], "num_cols": data["cols"], "grid": cells}
    regions = {"region_grid": _grid(data.get("regions", []), {})}
    match data["genre"]:
        case "akari" | "cave" | "slitherlink" | "yajilin":
            return data["genre"], plain
        case "sudoku":
            return ("jigsaw_sudoku", plain | regions) if "regions" in data else ("sudoku", plain)
        case "star-battle":
            return "starbattle", plain | regions | {"num_stars": data["stars"]}
        case "tomtom":
            return "ken_ken", plain | regions | {"grid": _grid(data["cells"], {"x": "*"})}
        case "arrows":
            ring = [["-"] * (data["cols"] + 2)]
            grid = ring + [["-", *row, "-"] for row in cells] + ring
            return "pfeilzahlen", {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid}
        case "magnets":
            counts = {
                f"{lines}_{pole}": data[f"{margin}_{sign}"].replace(".", "-").split()
                for lines, margin in (("cols", "top"), ("rows", "left"))
                for pole, sign in (("positive", "plus"), ("negative", "minus"))
            }
            return "magnetic", plain | regions | counts | {"grid": _grid(data["cells"], {"#": "x"})}
    return None
