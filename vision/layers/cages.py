"""Reads the outlines that are drawn inside cells' sides."""

from statistics import fmean

from puzzlelens.solve.geometry import Direction, Region, around, joined
from puzzlelens.solve.layers import Cage, Cages, Number, Strip, Strips
from puzzlelens.vision.layers.cells import cell_of, is_in_corner
from puzzlelens.vision.layers.choices import NOTHING, UnreadableError, at, between
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, valid_tokens


def _outlined(scene: Scene) -> list[Region]:
    figure, links = scene.figure, []
    sides = {cell: figure.board.cage_sides(cell) for cell in figure.cells}
    for one, other in figure.edges:
        near, far = (
            (sides[one]["E"], sides[other]["W"]) if one.row == other.row else (sides[one]["S"], sides[other]["N"])
        )
        place = between((one, other))._replace(name=f"an outline {between((one, other)).name}")
        if not scene.choices.decide(place, max(near, far), "drawn", "not drawn"):
            links.append((one, other))

    def is_outlined(region: Region) -> bool:
        """What lies between cages has their outlines round it, but none inside its own cells."""
        rim = ((cell, way) for cell in region for way in Direction if around(cell, [way.value])[0] not in region)
        return fmean(sides[cell][way.name] for cell, way in rim) > 0.5

    cages = list(filter(is_outlined, joined(figure.cells, links)))
    scene.explain("cage", (cell for cage in cages for cell in cage))
    return cages


@read_layer.register
def _cages(layer: Cages, scene: Scene) -> tuple[Cage, ...]:
    cages = []
    for region in _outlined(scene):
        first = min(region)
        spot = Spot(scene.take(glyph for glyph in scene.glyphs if cell_of(glyph) == first and is_in_corner(glyph)))
        total = scene.choices.read(at(first, "the sum at "), valid_tokens(Number(), spot) | {NOTHING: spot.blank})
        cages.append(Cage(tuple(sorted(region)), int(total) if total else None))
    return tuple(cages)


@read_layer.register
def _strips(layer: Strips, scene: Scene) -> tuple[Strip, ...]:
    strips = [
        Strip(min(each).row, min(each).col, max(each).col)
        for each in _outlined(scene)
        if min(each).row == max(each).row
    ]
    if not strips:
        raise UnreadableError("no dotted rectangle was found")
    return tuple(strips)
