"""The marks that no layer explained. They are decoration, a player's work, or the sign of a variant."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from puzzlelens.solve.geometry import Cell, Edge, around
from puzzlelens.solve.layers import Bridges, Division, Drawn, EdgeLoop, Entries, Lines, Objects, Shading, Sign
from puzzlelens.vision.alphabet import DIGITS, LETTERS
from puzzlelens.vision.layers.beside import SMALLEST_TYPE, unexplained_outside
from puzzlelens.vision.layers.cell_text import LARGEST_CORNER_TYPE, cell_of, sure, unless_drawn
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.paths import diagonal_steps, diagonals_odds, has_guide_lines
from puzzlelens.vision.layers.scene import Kind, Scene
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.marks.diagonals import is_crossed
from puzzlelens.vision.marks.figure import GridFigure

SURE, BLOTTED = 0.8, 0.6
FEWEST = 2  # Marks of one kind that withhold a result. Fewer may be dirt, and a picture has more of that.
MOST_PRIZE_CELLS = 3  # A newspaper shades those whose entries are to be sent in.
UNEVEN_PRINT = 0.015  # The share of the lines that may come out heavier by chance.
NEARLY_ALL, MOST_OF_A_LINE = 0.85, 0.6
LONGEST_SUM = 2  # Digits. More in one cell are a player's candidates, and no sign of a variant.
DECORATION = "decoration"
_GROUNDS = (Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE, Sign.WHITE_SQUARE, Sign.GREY_SQUARE)
"""The shapes that text may be printed on."""
PLAYED_AS: dict[type, tuple[Kind, ...]] = {
    Shading: ("ground", "shape"),
    Objects: ("ground", "shape"),
    Drawn: ("ground", "shape", "arms"),
    EdgeLoop: ("ground", "border", "edge mark"),
    Division: ("ground", "border"),
    Lines: ("ground", "arms", "edge mark"),
    Bridges: ("arms", "edge mark"),
}
"""The marks that a player makes in an app, which draws them as neatly as the clues."""


class Leftover(NamedTuple):
    kind: Kind | None
    what: str
    cells: Collection[Cell]
    excuse: str = ""
    """What it is taken for, if it is harmless however much of it there is."""


def account_for_marks(scene: Scene) -> None:
    """Each kind of mark either withholds the result or is named in a note."""
    choices = scene.choices
    # A hidden given only narrows the solutions down, but any other hidden clue changes them.
    blots = choices.smudges if isinstance(scene.answer, Entries) else choices.holes
    blots += [at(cell) for cell in _blotted(scene) if at(cell) not in choices.holes]
    for place in choices.smudges:  # A blot says nothing of what it hides.
        choices.doubts.pop(place, None)
    for leftover in _leftovers(scene):
        if not (cells := leftover.cells):
            continue
        described = f"{leftover.what} at {at(min(cells)).name}" + f" and {len(cells) - 1} more" * (len(cells) > 1)
        if excuse := leftover.excuse or _is_played(leftover, scene) * "a player's work":
            choices.notes.append(f"{described} was taken for {excuse}")
        elif len(cells) >= FEWEST + scene.context.may_be_played and not _is_crease(leftover, scene):
            choices.leftovers[described] = len(cells)
        else:
            choices.oddities.append(described)
            choices.notes.append(f"{described} was passed over")
    _account_for_outside(scene)


def _is_played(leftover: Leftover, scene: Scene) -> bool:
    kinds = (kinds for answer, kinds in PLAYED_AS.items() if isinstance(scene.answer, answer))
    return scene.context.is_lone_picture and any(leftover.kind in each for each in kinds)


def _is_crease(leftover: Leftover, scene: Scene) -> bool:
    """A fold in the paper runs along one row or column."""
    is_straight = any(len(set(each)) == 1 for each in zip(*leftover.cells, strict=True))
    return scene.context.may_be_played and leftover.kind == "arms" and is_straight


def _account_for_outside(scene: Scene) -> None:
    has_ring = scene.answer is not None and scene.answer.ring
    outside = 0 if has_ring and scene.context.is_lone_picture else round(unexplained_outside(scene))
    if outside >= FEWEST * (1 + scene.context.may_be_played):
        scene.choices.leftovers["clues outside the grid"] = outside
    elif outside:
        scene.choices.notes.append("what may be a clue outside the grid was passed over")


def _blotted(scene: Scene) -> list[Cell]:
    """A blot that is round may pass for a black circle, but there is seldom more than one."""
    known = scene.clue_cells | scene.explained["shape"] | {cell_of(marker) for marker in scene.context.markers}
    shapes = {cell: scene.figure.shape(cell) for cell in scene.figure.cells if cell not in known}
    dark = [cell for cell, odds in shapes.items() if odds["blot"] + odds["black circle"] + odds["picture"] > BLOTTED]
    is_lone = len(dark) < FEWEST and not (scene.context.is_lone_picture and isinstance(scene.answer, Objects))
    return [cell for cell in dark if shapes[cell]["blot"] > SURE or is_lone]


def _leftovers(scene: Scene) -> Iterator[Leftover]:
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
    is_drawn = diagonals_odds(figure) > SURE if figure.rows == figure.cols else is_crossed(figure)
    yield Leftover(None, "a diagonal line", crossed if is_drawn else ())
    yield Leftover("cage", "a cage's outline", _caged(scene) - explained["cage"])
    marked = {edge for edge in figure.edges if _drawn(board.edge_mark(edge)) > SURE} - explained["edge mark"]
    yield Leftover("edge mark", "a mark on the side of the cell", [edge[0] for edge in marked])
    frame = ((cell, other) for cell in figure.cells for other in around(cell) if other not in figure.darkness)
    dotted = [edge[0] for edge in frame if sum(board.edge_mark(edge)[dot] for dot in ("white dot", "black dot")) > SURE]
    yield Leftover(None, "a dot on the frame", dotted)
    corners = {cell for cell in figure.cells if min(cell) > 0 and _drawn(board.corner_mark(cell)) > SURE}
    is_ruling = len(corners) > NEARLY_ALL * (figure.rows - 1) * (figure.cols - 1)
    yield Leftover("corner mark", "a mark on the corner", () if is_ruling else corners - explained["corner mark"])
    strays = _stray_borders(scene)
    yield Leftover("border", "a heavy line", strays, "uneven print" * (len(strays) <= UNEVEN_PRINT * len(figure.edges)))
    yield from _text(scene)


def _caged(scene: Scene) -> set[Cell]:
    """A lone clue may have a frame of its own."""
    board = scene.figure.board
    sides = {cell: sum(odds > SURE for odds in board.cage_sides(cell).values()) for cell in scene.figure.cells}
    open_ended = {cell for cell, count in sides.items() if count in (2, 3)}
    joined = {cell for cell in open_ended if open_ended.intersection(around(cell))}
    return joined | ({cell for cell, count in sides.items() if count > 1} - scene.clue_cells)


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
