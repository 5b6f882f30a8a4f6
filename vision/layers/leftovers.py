"""The marks that no layer explained. They are decoration, a player's work, or the sign of a variant."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Cell, Edge, around
from puzzlelens.solve.layers import Entries, Sign
from puzzlelens.vision.alphabet import BLACK_DOT, DIGITS, LETTERS, WHITE_DOT
from puzzlelens.vision.layers.beside import SMALLEST_TYPE
from puzzlelens.vision.layers.cell_text import LARGEST_CORNER_TYPE, cell_of, is_in_corner, sure, unless_drawn
from puzzlelens.vision.layers.edges import glyphs_on_edges
from puzzlelens.vision.layers.paths import diagonal_steps, diagonals_odds, has_guide_lines
from puzzlelens.vision.layers.scene import Kind, Scene
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.marks.diagonals import is_crossed
from puzzlelens.vision.marks.figure import GridFigure

SURE = 0.8
MOST_PRIZE_CELLS = 3  # A newspaper shades those whose entries are to be sent in.
UNEVEN_PRINT = 0.015  # The share of the lines that may come out heavier by chance.
NEARLY_ALL, MOST_OF_A_LINE = 0.85, 0.6
LONGEST_SUM = 2  # Digits. More in one cell are a player's candidates, and no sign of a variant.
HINT_OF_A_CAGE = 0.2  # The odds of its four sides, added up.
DECORATION = "decoration"
_GROUNDS = (Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE, Sign.WHITE_SQUARE, Sign.GREY_SQUARE)
"""The shapes that text may be printed on."""


class Leftover(NamedTuple):
    kind: Kind | None
    what: str
    cells: Collection[Cell]
    excuse: str = ""
    """What it is taken for, if it is harmless however much of it there is."""


def leftovers_of(scene: Scene) -> Iterator[Leftover]:
    figure, board, explained = scene.figure, scene.figure.board, scene.explained
    unmarked = set(figure.cells) - {cell_of(marker) for marker in scene.context.markers}
    if len(unmarked) < len(figure.cells):  # Where a cell has a clue, its answer marker is a ring.
        unmarked -= {cell for cell in scene.clue_cells if figure.shape(cell)["white circle"] > 0.5}
    grounds = {cell for cell in figure.cells if 1 - figure.ground(cell)["white"] > SURE} - explained["ground"]
    is_prize = scene.context.is_lone_picture and isinstance(scene.answer, Entries) and len(grounds) <= MOST_PRIZE_CELLS
    yield Leftover("ground", "shading", grounds, DECORATION * (is_prize or _is_decoration(grounds, scene)))
    shapes = {cell for cell in unmarked if _drawn(figure.shape(cell), "dot", "blot") > SURE} - explained["shape"]
    yield Leftover("shape", "a circle or other shape", shapes, DECORATION * _is_decoration(shapes, scene))
    arms = {cell for cell in figure.cells if max(board.arms(cell).values()) > SURE}
    yield Leftover("arms", "a line", arms - explained["arms"] - scene.clue_cells, "ruling" * has_guide_lines(figure))
    crossed = {step[0] for step in diagonal_steps(figure) if step not in explained["arms"]}
    yield Leftover(None, "a diagonal line", crossed if _has_diagonals(scene) else ())
    yield Leftover("cage", "a cage's outline", _caged(scene) - explained["cage"])
    dots = _dotted_edges(figure) - explained["edge mark"]
    marked = dots | {edge for edge in figure.edges if _drawn(board.edge_mark(edge)) > SURE} - explained["edge mark"]
    kind: Kind | None = None if 2 * len(dots) > len(marked) else "edge mark"  # A player draws crosses there.
    yield Leftover(kind, "a mark on the side of the cell", [edge[0] for edge in marked])
    frame = ((cell, other) for cell in figure.cells for other in around(cell) if other not in figure.darkness)
    dotted = [edge[0] for edge in frame if _dot_odds(figure, edge) > SURE]
    yield Leftover(None, "a dot on the frame", dotted)
    corners = {cell for cell in figure.cells if min(cell) > 0 and _drawn(board.corner_mark(cell)) > SURE}
    is_ruling = len(corners) > NEARLY_ALL * (figure.rows - 1) * (figure.cols - 1)
    yield Leftover("corner mark", "a mark on the corner", () if is_ruling else corners - explained["corner mark"])
    strays = _stray_borders(scene)
    yield Leftover("border", "a heavy line", strays, "uneven print" * (len(strays) <= UNEVEN_PRINT * len(figure.edges)))
    yield from _text(scene)


def _has_diagonals(scene: Scene) -> bool:
    """In a square grid, a genre's own lines may happen to lie along them, so only the net can tell those apart."""
    figure, is_square = scene.figure, scene.figure.rows == scene.figure.cols
    if is_square and diagonals_odds(figure) > SURE:
        return True
    return not (is_square and scene.explained["arms"]) and is_crossed(figure)


def _dot_odds(figure: GridFigure, edge: Edge) -> float:
    return sum(figure.board.edge_mark(edge)[dot] for dot in ("white dot", "black dot"))


def _dotted_edges(figure: GridFigure) -> set[Edge]:
    """By either net: where no lines are ruled, the board net takes dots for the lattice's own."""
    glyphs = {edge: glyph for edge, glyph in glyphs_on_edges(figure).items() if glyph.size > SMALLEST_TYPE}
    dotted = {edge for edge, glyph in glyphs.items() if glyph.symbol in WHITE_DOT + BLACK_DOT and glyph.presence > SURE}
    return {edge for edge in figure.edges if edge in dotted or _dot_odds(figure, edge) > SURE}


def _caged(scene: Scene) -> set[Cell]:
    """A lone clue may have a frame of its own. A sum in the corner bears out an outline that is barely seen."""
    board = scene.figure.board
    sides = {cell: sum(odds > SURE for odds in board.cage_sides(cell).values()) for cell in scene.figure.cells}
    open_ended = {cell for cell, count in sides.items() if count in (2, 3)}
    joined = {cell for cell in open_ended if open_ended.intersection(around(cell))}
    sums = {cell_of(glyph) for glyph in sure(scene.glyphs, DIGITS) if is_in_corner(glyph) and glyph.x % 1 < 0.5}
    summed = {cell for cell in sums if sum(board.cage_sides(cell).values()) > HINT_OF_A_CAGE}
    return joined | summed | ({cell for cell, count in sides.items() if count > 1} - scene.clue_cells)


def _drawn(odds: Mapping[str, float], *slight: str) -> float:
    return 1 - sum(odds[name] for name in ("none", *slight))


def _is_decoration(cells: set[Cell], scene: Scene) -> bool:
    """What comes with every clue, or with every cell or every other one, is the publisher's style."""
    figure, clues = scene.figure, scene.clue_cells
    is_of_clues = cells <= clues and len(cells) >= NEARLY_ALL * len(clues - scene.explained["ground"])
    is_chequered = len({sum(cell) % 2 for cell in cells}) == 1 and len(cells) > NEARLY_ALL * len(figure.cells) / 2
    is_everywhere = len(cells | clues) > NEARLY_ALL * len(figure.cells) and len(cells - clues) > len(figure.cells) / 3
    return (
        is_of_clues or is_chequered or is_everywhere or (scene.context.is_lone_picture and _is_highlight(cells, scene))
    )


def _is_highlight(cells: set[Cell], scene: Scene) -> bool:
    """An app lights up the row and the column of the chosen cell."""
    rows, cols = scene.figure.rows, scene.figure.cols
    has_row = any(sum(cell.row == row for cell in cells) >= cols - 1 for row in range(rows))
    return has_row and any(sum(cell.col == col for cell in cells) >= rows - 1 for col in range(cols))


def wandering(figure: GridFigure, across: float = NEARLY_ALL) -> list[Edge]:
    """The heavy lines, less those that run right across and so are only the grid's ruling."""
    lines: dict[tuple[bool, int], list[Edge]] = defaultdict(list)
    for edge in figure.edges:
        is_upright = edge[0].row == edge[1].row
        lines[is_upright, edge[0].col if is_upright else edge[0].row].append(edge)
    heavy = figure.borders
    broken = (line for line in lines.values() if sum(heavy[edge] > 1 - SURE for edge in line) < across * len(line))
    return [edge for line in broken for edge in line if heavy[edge] > SURE]


def _stray_borders(scene: Scene) -> list[Cell]:
    """Dark cells and some clues have a frame."""
    figure = scene.figure
    framed = {cell for cell in figure.cells if figure.ground(cell)["white"] < 0.5 or cell in scene.explained["shape"]}
    framed |= scene.clue_cells & scene.explained["ground"]
    heavy = set(wandering(figure, MOST_OF_A_LINE)) - scene.explained["border"]
    return [edge[0] for edge in heavy if framed.isdisjoint(edge)]


def _text(scene: Scene) -> Iterator[Leftover]:
    """Small letters label cells for an answer code, and a player jots down small digits."""
    text = sure((unless_drawn(glyph, scene) for glyph in scene.glyphs), DIGITS + LETTERS)
    drawn = scene.explained["shape"]
    pictures = {cell for cell in scene.figure.cells if cell in drawn and sign_odds(scene.figure, cell, _GROUNDS) < 0.5}
    text = [glyph for glyph in text if glyph.presence > SURE and cell_of(glyph) not in pictures]
    text = [glyph for glyph in text if cell_of(glyph) not in drawn or glyph.share("O") < 0.5]
    text = [g for g in text if g.height > LARGEST_CORNER_TYPE or (g.height > SMALLEST_TYPE and g.symbols.max() > SURE)]
    small = [glyph for glyph in text if glyph.height < LARGEST_CORNER_TYPE]
    if scene.context.may_be_played and sure(small, DIGITS) and isinstance(scene.answer, Entries):
        if min(Counter(map(cell_of, sure(small, DIGITS))).values()) <= LONGEST_SUM:
            scene.choices.oddities.append("small digits")
        scene.choices.notes.append("small digits at the edges of cells were ignored")
        yield Leftover(None, "text", {cell_of(glyph) for glyph in text if glyph not in small})
    else:
        yield Leftover(None, "text", {cell_of(glyph) for glyph in text if glyph not in small or glyph.symbol.isdigit()})
    yield Leftover(None, "a small letter", {cell_of(glyph) for glyph in small if glyph.symbol.isalpha()}, "a label")
