"""A solution in box-drawing characters, by the types of its puzzle's layers."""

from collections.abc import Hashable, Mapping, Sequence
from functools import singledispatch
from typing import Any, NamedTuple

from puzzlelens.cli.symbols import SHADED, spell
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Grid, split_grid, tokens_of
from puzzlelens.solve.layers import Answer, Bridges, CellAnswer, Division, EdgeLoop, Entries, Lines, Look, Regions
from puzzlelens.solve.puzzles.puzzle import Puzzle

_JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""Box-drawing characters, indexed by the sum of their arms: 1 up, 2 right, 4 down, 8 left."""
_ARMS = {"N": 1, "E": 2, "S": 4, "W": 8}
_RUNNING = "─═"


class Picture(NamedTuple):
    texts: Mapping[Cell, str]
    """What the solver adds to the cells of the solution grid. Clues show through wherever it leaves room."""
    owners: Mapping[Cell, Hashable] | None = None
    """If the solver draws borders, each cell's region. A border runs between cells whose owners differ."""


@singledispatch
def picture(answer: Answer[Any, Any], solution: Grid) -> Picture:
    raise NotImplementedError(f"nothing shows the answer layer {type(answer).__name__}")


@picture.register(CellAnswer)
def _in_cells(answer: CellAnswer[Any, Any], solution: Grid) -> Picture:
    tokens = tokens_of(solution)
    texts = {cell: spell(answer.look(token)) for cell, token in tokens.items()}
    return Picture(texts, tokens if isinstance(answer, Entries) and answer.divides else None)


@picture.register(EdgeLoop)
def _edge_loop(answer: EdgeLoop, solution: Grid) -> Picture:
    return Picture({}, dict.fromkeys(answer.value(solution), "inside"))


@picture.register(Division)
def _division(answer: Division, solution: Grid) -> Picture:
    return Picture({}, tokens_of(solution))


@picture.register(Lines)
def _lines(answer: Lines, solution: Grid) -> Picture:
    def text(token: str) -> str:
        exits = answer.exits(token)
        if not exits or not set(exits) <= set(_ARMS):
            return {"#": SHADED, ".": ""}.get(token, token)
        return " ─"["W" in exits] + _JUNCTIONS[sum(map(_ARMS.__getitem__, exits))] + " ─"["E" in exits]

    return Picture({cell: text(token) for cell, token in tokens_of(solution).items()})


@picture.register(Bridges)
def _bridges(answer: Bridges, solution: Grid) -> Picture:
    texts: dict[Cell, str] = {}
    for (one, other), count in answer.value(solution).items():
        texts |= {Cell(one.row, col): "─═"[count > 1] * 3 for col in range(one.col + 1, other.col)}
        texts |= {Cell(row, one.col): "│║"[count > 1] for row in range(one.row + 1, other.row)}
    # The islands' own tokens are needed too, since neighbours leave no cell for a bridge.
    return Picture(texts | {cell: f":{token}" for cell, token in tokens_of(solution).items() if token != "."})


def draw_grid(solution: Sequence[str], puzzle: Puzzle, row_codes: Sequence[str] = ()) -> list[str]:
    grid, ring = split_grid(solution), puzzle.answer.ring
    added, owners = picture(puzzle.answer, tuple(tuple(map(puzzle.printed, row)) for row in grid))
    texts = Board(rows=len(grid), cols=len(grid[0])).grid_of(
        lambda cell: _text(added.get(cell, ""), puzzle.looks.get(Cell(cell.row - ring, cell.col - ring), Look()))
    )
    width = max(3, *(max(len(text), len(text.strip(f"{SHADED} {_RUNNING}")) + 1) for row in texts for text in row))
    cells = [[_padded(text, width) for text in row] for row in texts]
    codes = [f"  {row:>2}: {code}" for row, code in enumerate(row_codes, 1)] + [""] * len(cells)
    if owners is None and not isinstance(puzzle.answer, Lines):
        regions = (found for kind, found in puzzle.layers() if isinstance(kind, Regions) and not kind.boxes)
        owners = {cell: region for found in regions for region in found for cell in region}
    if owners:
        return _with_borders(cells, owners, codes)
    rule = "─" * width * len(cells[0])
    return [f"┌{rule}┐", *(f"│{''.join(row)}│{code}" for row, code in zip(cells, codes, strict=False)), f"└{rule}┘"]


def _text(added: str, given: Look) -> str:
    clue = spell(given)
    if not added or (added == SHADED and clue.startswith(SHADED)):
        return clue or "."
    if added == SHADED:
        return SHADED + clue
    if added.startswith(":"):
        return given.text + added
    is_line = len(added) == 3 and added[1] in _JUNCTIONS
    return added[0] + clue + added[-1] if is_line and clue else added


def _padded(text: str, width: int) -> str:
    """Centres the text in its cell. Shading and lines are extended to the cell's sides."""
    left, right = (SHADED if SHADED in text else end if end in _RUNNING else " " for end in (text[0], text[-1]))
    before = (width - len(text) + 1) // 2
    return (left * before + text).ljust(width, right)


def _with_borders(cells: list[list[str]], owners: Mapping[Cell, Hashable], codes: Sequence[str]) -> list[str]:
    width, cols = len(cells[0][0]), len(cells[0])

    def above(row: int, col: int) -> bool:
        return owners.get(Cell(row - 1, col)) != owners.get(Cell(row, col))

    def left(row: int, col: int) -> bool:
        return owners.get(Cell(row, col - 1)) != owners.get(Cell(row, col))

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
