"""Reads regions, by their borders or their colours, and patches of shading."""

from statistics import fmean

import numpy as np

from puzzlelens.solve.grid.geometry import Cell, Direction, Edge, Region, around, boxes, joined
from puzzlelens.solve.layers import Patches, Regions, Sign
from puzzlelens.vision.layers.cells import cell_tokens
from puzzlelens.vision.layers.choices import UnreadableError, at, between
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.signs import sign_odds
from puzzlelens.vision.layers.spelling import signs_of
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.line_weights import agreed
from puzzlelens.vision.nets import sigmoid

OTHER_TINT, TINT_BLUR = 14, 2.5  # Levels of the channel that differs most, between two cells.
FEWEST_BORDERS = 0.08  # Of the inner lines.
UNRULED_SHARE = 0.25  # With so many inner lines missing, any line is a border.
FEWEST_TINTS = 4


@read_layer.register
def _regions(layer: Regions, scene: Scene) -> tuple[Region, ...]:
    figure = scene.figure
    odds = _border_odds(scene)
    likeliest = joined(figure.cells, (edge for edge, each in odds.items() if each < 0.5))
    is_whole = all(len(region) == figure.rows for region in likeliest) and any(map(_is_ragged, likeliest))
    if layer.boxes and not is_whole and (ruled := _boxes(figure, odds)):
        regions = ruled
        scene.explain("border", odds)
    else:
        heavy = {
            edge for edge, each in odds.items() if scene.choices.decide(between(edge), each, "border", "no border")
        }
        regions = joined(figure.cells, odds.keys() - heavy)
        region_of = {cell: region for region in regions for cell in region}
        scene.explain("border", (edge for edge in heavy if region_of[edge[0]] is not region_of[edge[1]]))
        if len(regions) == 1 and not layer.optional:
            raise UnreadableError("no heavy lines or colours part the grid into regions")
    scene.explain("ground", (cell for region in regions if _is_evenly_shaded(figure, region) for cell in region))
    if _are_plates(figure, regions):
        scene.explain("cage", figure.cells)
    return () if len(regions) == 1 else regions


def _is_evenly_shaded(figure: GridFigure, region: Region) -> bool:
    """Shading that follows the regions only helps the eye."""
    if np.ptp([figure.darkness[cell] for cell in region]) < 0.5:
        return True
    return bool(np.ptp([figure.tints[cell] for cell in region], axis=0).max() < 2 * OTHER_TINT)


def _are_plates(figure: GridFigure, regions: tuple[Region, ...]) -> bool:
    """Plates that stand a little apart have outlines as cages do, but no line of either kind inside them."""
    steps = ((cell, way, region) for region in regions for cell in region for way in Direction)
    inside = [(cell, way, other) for cell, way, region in steps if (other := around(cell, [way.value])[0]) in region]
    is_outlined = any(figure.board.cage_sides(cell)[way.name] > 0.5 for cell, way, _ in inside)
    unruled = [figure.board.line((cell, other))["none"] for cell, _, other in inside if cell < other]
    return not is_outlined and sum(unruled) > len(unruled) / 2


def _is_ragged(region: Region) -> bool:
    return len(region) < len({cell.row for cell in region}) * len({cell.col for cell in region})


def _border_odds(scene: Scene) -> dict[Edge, float]:
    figure = scene.figure
    borders, unruled = figure.borders, {edge: figure.board.line(edge)["none"] for edge in figure.edges}
    if scene.answer is None:  # With no genre, nothing says that there are regions to be found.
        return borders
    if fmean(borders.values()) < FEWEST_BORDERS and _is_coloured(figure):
        return tint_steps(figure)
    if fmean(unruled.values()) > UNRULED_SHARE and fmean(borders.values()) < (1 - fmean(unruled.values())) / 2:
        borders = agreed({edge: 1 - odds for edge, odds in unruled.items()}, figure.heavier)
    elif fmean(borders.values()) < FEWEST_BORDERS:
        borders = borders | figure.heavier
    # A cell that is left out hides its sides, and is a region by itself.
    left_out = tuple({Sign.BLACK_CELL, Sign.HOLE} & {s for token in cell_tokens(scene.layers) for s in signs_of(token)})
    hidden = {cell for cell in figure.cells if sign_odds(figure, cell, left_out) > 0.5}
    return {edge: 1.0 if hidden.intersection(edge) else odds for edge, odds in borders.items()}


def tint_steps(figure: GridFigure) -> dict[Edge, float]:
    """The odds that the two cells of each edge differ in colour."""
    steps = np.array([np.abs(figure.tints[one] - figure.tints[other]).max() for one, other in figure.edges])
    return dict(zip(figure.edges, sigmoid((steps - OTHER_TINT) / TINT_BLUR).tolist(), strict=True))


def _is_coloured(figure: GridFigure) -> bool:
    patches = joined(figure.cells, (edge for edge, odds in tint_steps(figure).items() if odds < 0.5))
    return figure.colour is not None and FEWEST_TINTS <= len(patches) < len(figure.cells) / 2


def _lacks_none(borders: list[float]) -> bool:
    """Regions that are nearly boxes plainly lack a few of their borders."""
    return fmean(borders) > 0.6 and sum(odds < 0.05 for odds in borders) < 0.1 * len(borders)


def _boxes(figure: GridFigure, odds: dict[Edge, float]) -> tuple[Region, ...]:
    """The equal boxes whose borders best fit the lines, unless the heavy lines wander. A photo may show none."""
    size = figure.rows
    fits = []
    for height in (height for height in range(2, size) if size % height == 0 and figure.cols == size):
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
    steps = tint_steps(scene.figure)
    scene.explain("ground", shaded)
    scene.explain("shape", (cell for cell in shaded if scene.figure.darkness[cell] < 0.5))
    return joined(shaded, (edge for edge, odds in steps.items() if odds < 0.5 and shaded.issuperset(edge)))


def shaded_cells(scene: Scene) -> set[Cell]:
    figure = scene.figure
    inset = {
        cell: sign_odds(figure, cell, (Sign.GREY_SQUARE,)) for cell in set(figure.cells) - scene.explained["shape"]
    }
    return {
        cell
        for cell, odds in figure.darkness.items()
        if cell not in scene.explained["ground"]
        and scene.choices.decide(at(cell, "the ground of "), max(odds, inset.get(cell, 0)), "shaded", "white")
    }
