"""Reads regions, by their borders or their colours, and patches of shading."""

from collections import defaultdict
from itertools import chain
from statistics import fmean

import numpy as np

from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, Region, around, boxes, by_label, joined
from puzzlelens.solve.layers import BLOCKED, CellsWith, Grids, Patches, Regions, Sign
from puzzlelens.vision.layers.choices import UnreadableError, at, between
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.line_weights import agreed
from puzzlelens.vision.nets import sigmoid
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import CERTAIN, SURE
from puzzlelens.vision.tolerances import NEARLY_ALL

OTHER_TINT, TINT_BLUR = 14, 2.5  # Levels of the channel that differs most, between two cells.
FEWEST_BORDERS = 0.08  # Of the inner lines.
UNRULED_SHARE = 0.25  # With so many inner lines missing, any line is a border.
FEWEST_TINTS = 4
BOX_SIDE = 3


@read_layer.register
def _regions(layer: Regions, scene: Scene) -> tuple[Region, ...]:
    observed = scene.observed
    odds = _border_odds(scene)
    likeliest = joined(observed.cells, (edge for edge, each in odds.items() if each < 0.5))
    is_whole = all(len(region) == observed.rows for region in likeliest) and any(map(_is_ragged, likeliest))
    if layer.boxes and not is_whole and (ruled := _boxes(observed, odds)):
        regions = ruled
        scene.explain(MarkKind.BORDER, odds)
    else:
        heavy = {
            edge for edge, each in odds.items() if scene.choices.decide(between(edge), each, "border", "no border")
        }
        regions = joined(observed.cells, odds.keys() - heavy)
        region_of = {cell: region for region in regions for cell in region}
        scene.explain(MarkKind.BORDER, (edge for edge in heavy if region_of[edge[0]] is not region_of[edge[1]]))
        if len(regions) == 1 and not layer.optional:
            raise UnreadableError("no heavy lines or colours part the grid into regions")
    scene.explain(
        MarkKind.SHADING, (cell for region in regions if _is_evenly_shaded(observed, region) for cell in region)
    )
    if _are_plates(observed, regions):
        scene.explain(MarkKind.CAGE, observed.cells)
    return () if len(regions) == 1 else regions


@read_layer.register
def _grids(layer: Grids, scene: Scene) -> tuple[Cell, ...]:
    """Only explains marks: the heavy lines and shading that may show the boxes.

    The grids themselves follow from the cells that are left out.
    """
    box_of = {cell: f"{cell.row // BOX_SIDE} {cell.col // BOX_SIDE}" for cell in scene.observed.cells}
    scene.explain(MarkKind.BORDER, (edge for edge in scene.observed.edges if box_of[edge[0]] != box_of[edge[1]]))
    shaded = (box for box in by_label(box_of.items()).values() if _is_evenly_shaded(scene.observed, box))
    scene.explain(MarkKind.SHADING, (cell for box in shaded for cell in box))
    return ()


def _is_evenly_shaded(observed: Observation, region: Region) -> bool:
    """Whether a region has one tone throughout. Such shading only helps the eye, and is no clue."""
    if np.ptp([observed.darkness[cell] for cell in region]) < 0.5:
        return True
    return bool(np.ptp([observed.tints[cell] for cell in region], axis=0).max() < 2 * OTHER_TINT)


def _are_plates(observed: Observation, regions: tuple[Region, ...]) -> bool:
    """Whether the regions are drawn as plates a little apart: outlined as cages are, but with no line inside them."""
    steps = ((cell, way, region) for region in regions for cell in region for way in Direction)
    inside = [(cell, way, other) for cell, way, region in steps if (other := around(cell, [way.value])[0]) in region]
    is_outlined = any(observed.board.cage_sides(cell)[way.name] > 0.5 for cell, way, _ in inside)
    unruled = [observed.board.line((cell, other))["none"] for cell, _, other in inside if cell < other]
    return not is_outlined and sum(unruled) > len(unruled) / 2


def _is_ragged(region: Region) -> bool:
    return len(region) < len({cell.row for cell in region}) * len({cell.col for cell in region})


def _border_odds(scene: Scene) -> dict[Edge, float]:
    observed = scene.observed
    borders, unruled = observed.borders, {edge: observed.board.line(edge)["none"] for edge in observed.edges}
    if scene.answer is None:  # With no genre, nothing says that there are regions to be found.
        return borders
    if fmean(borders.values()) < FEWEST_BORDERS and _is_coloured(observed):
        return tint_steps(observed)
    if fmean(unruled.values()) > UNRULED_SHARE and fmean(borders.values()) < (1 - fmean(unruled.values())) / 2:
        borders = agreed({edge: 1 - odds for edge, odds in unruled.items()}, observed.heavier)
    elif fmean(borders.values()) < FEWEST_BORDERS:
        borders = borders | observed.heavier
    # A cell that is left out hides its sides, and is a region by itself.
    blocking = (layer.signs for layer in scene.layers if isinstance(layer, CellsWith) and layer.token == BLOCKED.token)
    left_out = tuple({Sign.BLACK_CELL, Sign.HOLE}.intersection(chain(*blocking)))
    hidden = {cell for cell in observed.cells if sign_odds(observed, cell, left_out) > 0.5}
    return {edge: 1.0 if hidden.intersection(edge) else odds for edge, odds in borders.items()}


def wandering(observed: Observation, across: float = NEARLY_ALL, least: float = SURE) -> list[Edge]:
    """The heavy edges that are not the grid's own ruling, such as the borders of irregular regions.

    An edge needs odds above `least`. A grid line that is heavy along the share `across` of its length is ruling.
    """
    lines: dict[tuple[bool, int], list[Edge]] = defaultdict(list)
    for edge in observed.edges:
        is_upright = edge[0].row == edge[1].row
        lines[is_upright, edge[0].col if is_upright else edge[0].row].append(edge)
    heavy = observed.borders
    broken = (line for line in lines.values() if sum(heavy[edge] > 1 - SURE for edge in line) < across * len(line))
    return [edge for line in broken for edge in line if heavy[edge] > least]


def tint_steps(observed: Observation) -> dict[Edge, float]:
    """The odds that the two cells of each edge differ in colour."""
    steps = np.array([np.abs(observed.tints[one] - observed.tints[other]).max() for one, other in observed.edges])
    return dict(zip(observed.edges, sigmoid((steps - OTHER_TINT) / TINT_BLUR).tolist(), strict=True))


def _is_coloured(observed: Observation) -> bool:
    patches = joined(observed.cells, (edge for edge, odds in tint_steps(observed).items() if odds < 0.5))
    return observed.tints.shape[2] > 1 and FEWEST_TINTS <= len(patches) < len(observed.cells) / 2


def _lacks_none(borders: list[float]) -> bool:
    """Whether the boxes' borders are mostly seen, with few plainly absent.

    Regions that are only nearly boxes lack some.
    """
    return fmean(borders) > 0.6 and sum(odds < 1 - CERTAIN for odds in borders) < 0.1 * len(borders)


def _boxes(observed: Observation, odds: dict[Edge, float]) -> tuple[Region, ...]:
    """The equal boxes whose borders best fit the lines, or none if heavy lines run elsewhere.

    A photo may show no heavy lines at all, and still has boxes.
    """
    size = observed.rows
    fits = []
    for height in (height for height in range(2, size) if size % height == 0 and observed.cols == size):
        box_of = {cell: box for box in boxes(height, size // height) for cell in box}
        on, off = (
            [each for (a, b), each in odds.items() if (box_of[a] is box_of[b]) == same] for same in (False, True)
        )
        wandering = sum(each > 0.8 for each in off) / len(odds)
        if wandering < FEWEST_BORDERS / 4 or (_lacks_none(on) and wandering < FEWEST_BORDERS) or fmean(off) > 0.8:
            fits.append((round(fmean(on) - fmean(off), 1), -abs(height**2 - size), -height))
    return boxes(-max(fits)[2], size // -max(fits)[2]) if fits else ()


@read_layer.register
def _patches(layer: Patches, scene: Scene) -> tuple[Region, ...]:
    shaded = shaded_cells(scene)
    steps = tint_steps(scene.observed)
    scene.explain(MarkKind.SHADING, shaded)
    scene.explain(MarkKind.SHAPE, (cell for cell in shaded if scene.observed.darkness[cell] < 0.5))
    return joined(shaded, (edge for edge, odds in steps.items() if odds < 0.5 and shaded.issuperset(edge)))


def shaded_cells(scene: Scene) -> set[Cell]:
    observed = scene.observed
    inset = {
        cell: sign_odds(observed, cell, (Sign.GREY_SQUARE,))
        for cell in set(observed.cells) - scene.explained[MarkKind.SHAPE]
    }
    return {
        cell
        for cell, odds in observed.darkness.items()
        if cell not in scene.explained[MarkKind.SHADING]
        and scene.choices.decide(at(cell, "the ground of "), max(odds, inset.get(cell, 0)), "shaded", "white")
    }
