"""Reads the lines that run from centre to centre."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from statistics import fmean

from puzzlelens.solve.grid.geometry import COMPASS, Cell, Edge, around, edge_between
from puzzlelens.solve.layers import Path, Paths, Sign
from puzzlelens.vision.alphabet import WHITE_DOT
from puzzlelens.vision.layers.choices import Place, at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.nets import Odds
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import SURE
from puzzlelens.vision.tolerances import WHOLE_CELL_SHAPE

WAY_OF = {step: way for way, step in COMPASS.items()}
MOST_FORKS = 0.4  # Of the cells.
Neighbours = Mapping[Cell, list[Cell]]


def link_odds(arms: Callable[[Cell], Odds], edge: Edge) -> float:
    """The odds that a line joins two neighbouring cells. A clue may hide its end in one of them."""
    (row, col), (other_row, other_col) = edge
    step = other_row - row, other_col - col
    out, back = arms(edge[0])[WAY_OF[step]], arms(edge[1])[WAY_OF[-step[0], -step[1]]]
    return 0.6 * max(out, back) + 0.4 * min(out, back) if min(out, back) > 0.05 else 0.45 * max(out, back)


def has_guide_lines(observed: Observation) -> bool:
    """Whether the grid is ruled through the centres of its cells. Such lines fork often, unlike an answer's."""
    forks = sum(sum(odds > 0.5 for odds in observed.board.arms(cell).values()) > 2 for cell in observed.cells)
    return not observed.is_ruled and forks > MOST_FORKS * len(observed.cells)


def diagonals(size: int) -> tuple[list[Cell], list[Cell]]:
    return [Cell(index, index) for index in range(size)], [Cell(index, size - 1 - index) for index in range(size)]


def diagonal_steps(observed: Observation) -> list[Edge]:
    return [edge_between(*pair) for cells in diagonals(min(observed.rows, observed.cols)) for pair in pairwise(cells)]


def diagonals_odds(observed: Observation) -> float:
    """How much of the grid's two diagonals is drawn, from 0 to 1."""
    return fmean([link_odds(observed.board.arms, step) for step in diagonal_steps(observed)] or [0])


@read_layer.register
def _paths(layer: Paths, scene: Scene) -> tuple[Path, ...]:
    links, starts = _links(scene), _starts(layer, scene)
    if layer.start == "rings":
        steps = ((start, cell) for start in starts for cell in links[start])
        paths = sorted({min(path, path[::-1]) for step in steps if (path := _to_a_ring(step, links, starts))})
    elif layer.start:
        paths = [path for start in sorted(starts) for path in _followed((start,), links, starts, scene)]
    else:
        paths = _plain_lines(links, scene)
    scene.explain(MarkKind.SHAPE, starts.intersection(cell for path in paths for cell in path))
    scene.explain(MarkKind.LINE, (cell for path in paths for cell in path))
    scene.explain(MarkKind.LINE, (edge_between(*pair) for path in paths for pair in pairwise(path)))
    return tuple(paths)


def _links(scene: Scene) -> Neighbours:
    """For each cell, the neighbours that a line joins it to. Lines that another layer has taken are left out."""
    observed, links = scene.observed, defaultdict(list)
    for cell in observed.cells:
        for other in around(cell, [COMPASS[way] for way in ("E", "SE", "S", "SW")]):
            if other in observed.darkness and (edge := (cell, other)) not in scene.explained[MarkKind.LINE]:
                place = Place(f"a line from {at(cell).name} to {at(other).name}", cell)
                if scene.choices.decide(place, link_odds(observed.board.arms, edge), "drawn", "not drawn"):
                    links[cell].append(other)
                    links[other].append(cell)
    return links


def _starts(layer: Paths, scene: Scene) -> set[Cell]:
    """The cells with a bulb or ring at which this layer's paths start.

    A ring counts as a bulb if the grid has no arrowhead, since a thermometer may be drawn in outline.
    """
    has_heads = any(max(scene.observed.board.arrowheads(cell).values()) > SURE for cell in scene.observed.cells)
    has_bulbs = any(isinstance(each, Paths) and each.start == "bulb" for each in scene.layers)
    rings_too = layer.start.startswith("ring") == (has_heads or not has_bulbs)
    bulbs_too = layer.start == "bulb" or not has_bulbs
    signs = (Sign.WHITE_CIRCLE,) * rings_too + (Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE) * bulbs_too
    # A ring that opens into its tube is a C or an O to the glyph net, and often nothing to the board net.
    rings = (
        glyph for glyph in scene.observed.glyphs if rings_too and min(glyph.width, glyph.height) > WHOLE_CELL_SHAPE
    )
    outlined = {glyph.cell: glyph.presence * glyph.share(WHITE_DOT + "C") for glyph in rings}

    def odds(cell: Cell) -> float:
        return max(sign_odds(scene.observed, cell, signs), outlined.get(cell, 0))

    cells = scene.observed.cells if layer.start else ()
    return {
        cell for cell in cells if scene.choices.decide(at(cell, f"a {layer.start} at "), odds(cell), "drawn", "none")
    }


def _followed(path: Path, links: Neighbours, starts: set[Cell], scene: Scene) -> Iterator[Path]:
    """Extends a path along the links, and yields it at each end that it reaches.

    It stops at an arrowhead that points its way, and goes straight on where lines cross.
    """
    here = path[-1]
    onward = [cell for cell in links[here] if cell not in path and cell not in starts]
    if len(path) > 1:
        step = here.row - path[-2].row, here.col - path[-2].col
        ahead = around(here, [step])[0]
        if scene.observed.board.arrowheads(here)[WAY_OF[step]] > 0.5:
            onward = []
        elif len(links[here]) > 3 and ahead in onward:
            onward = [ahead]
        elif len(links[here]) > 2:
            onward = [cell for cell in onward if not _ends_here(cell, here, scene)]
    if not onward and len(path) > 1:
        yield path
    for cell in onward if len(path) < len(scene.observed.cells) // 2 else ():
        yield from _followed((*path, cell), links, starts, scene)


def _to_a_ring(path: Path, links: Neighbours, rings: set[Cell]) -> Path:
    """Extends a path to a ring, straight on where lines cross. Empty if it ends or forks before it reaches one."""
    while path[-1] not in rings:
        before, here = path[-2:]
        onward = [cell for cell in links[here] if cell not in path]
        ahead = Cell(2 * here.row - before.row, 2 * here.col - before.col)
        if len(onward) != 1 and ahead not in onward:
            return ()
        path += (ahead if ahead in onward else onward[0],)
    return path


def _ends_here(cell: Cell, here: Cell, scene: Scene) -> bool:
    return scene.observed.board.arrowheads(here)[WAY_OF[here.row - cell.row, here.col - cell.col]] > 0.5


def _plain_lines(links: Neighbours, scene: Scene) -> list[Path]:
    ends = sorted(cell for cell in links if len(links[cell]) == 1)
    return sorted({min(path, path[::-1]) for end in ends for path in _followed((end,), links, set(), scene)})
