"""Reads the outlines that are drawn inside cells' sides."""

from collections.abc import Collection
from itertools import groupby
from statistics import fmean

import numpy as np

from puzzlelens.solve.grid.geometry import Cell, Direction, Region, around
from puzzlelens.solve.layers import Cage, Cages, Number, Strip, Strips
from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.layers.cell_text import is_in_corner
from puzzlelens.vision.layers.choices import NOTHING, UnreadableError, at, between
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import seen_as
from puzzlelens.vision.odds import CERTAIN, LIKELY

FAINTEST_STRIP, OF_THE_DARKEST = 0.03, 0.35  # Of the paper's light, and a share.
FAR_OUTLINE = 0.78  # Of a cell, from its left. A dash there looks like a 1.
ALL_CAGED = 0.93  # Of the cells.
MOSTLY_SUMMED = 0.15  # Sums per cell. With more, every cage is expected to have one.


def _outlined(scene: Scene, summed: Collection[Cell]) -> list[Region]:
    """The cells of each cage. A cage has at most one `summed` cell, which settles the outlines that are hard to see."""
    observed, outlines = scene.observed, {}
    sides = {cell: observed.board.cage_sides(cell) for cell in observed.cells}
    # Where every cell is in a cage, each outline has its neighbour's beside it.
    is_all_caged = fmean(max(each.values()) > LIKELY for each in sides.values()) > ALL_CAGED
    for one, other in observed.edges:
        near, far = (
            (sides[one]["E"], sides[other]["W"]) if one.row == other.row else (sides[one]["S"], sides[other]["N"])
        )
        place = between((one, other))._replace(name=f"an outline {between((one, other)).name}")
        odds = (near + far) / 2 if is_all_caged else max(near, far)
        is_drawn = scene.choices.decide(place, odds, "drawn", "not drawn")
        outlines[one, other] = odds if is_drawn == (odds > LIKELY) else float(is_drawn)
    groups = {cell: frozenset([cell]) for cell in observed.cells}

    def is_outlined(region: Region) -> bool:
        """Whether a region's rim is outlined from inside. A gap between cages has only their outlines round it."""
        rim = ((cell, way) for cell in region for way in Direction if around(cell, [way.value])[0] not in region)
        return fmean(sides[cell][way.name] for cell, way in rim) > 0.5

    for (one, other), odds in sorted(outlines.items(), key=lambda outline: outline[1]):
        sums = [len(groups[cell].intersection(summed)) for cell in (one, other)]
        lacks_a_sum = is_all_caged and len(summed) > MOSTLY_SUMMED * len(observed.cells) and odds < CERTAIN
        if not all(sums) and (
            odds < LIKELY or (lacks_a_sum and is_outlined(groups[one]) and is_outlined(groups[other]))
        ):
            groups |= dict.fromkeys(group := groups[one] | groups[other], group)
    cages = sorted((each for each in set(groups.values()) if is_outlined(each) or each.intersection(summed)), key=min)
    scene.explain(MarkKind.CAGE, (cell for cage in cages for cell in cage))
    return cages


@read_layer.register
def _cages(layer: Cages, scene: Scene) -> tuple[Cage, ...]:
    cages = []
    summed = {glyph.cell for glyph in seen_as(scene.glyphs, DIGITS) if is_in_corner(glyph) and glyph.x % 1 < 0.5}
    is_caged = any(odds > LIKELY for cell in summed for odds in scene.observed.board.cage_sides(cell).values())
    for region in _outlined(scene, summed if is_caged else ()):
        first = min(region)
        high = scene.take(glyph for glyph in scene.glyphs if glyph.cell == first and is_in_corner(glyph))
        spot = Spot([glyph for glyph in high if glyph.x % 1 < FAR_OUTLINE or glyph.symbol not in "1I"])
        total = scene.choices.read(at(first, "the sum at "), valid_tokens(Number(), spot) | {NOTHING: spot.blank})
        cages.append(Cage(tuple(sorted(region)), int(total) if total else None))
    return tuple(cages)


@read_layer.register
def _strips(layer: Strips, scene: Scene) -> tuple[Strip, ...]:
    """Reads the dotted rectangles along rows. They are few and faint, so each is measured against the darkest."""
    observed, strips = scene.observed, []
    top, foot, left, right = observed.inset_lines
    strength = np.minimum(top, foot)
    least = max(FAINTEST_STRIP, OF_THE_DARKEST * float(strength.max()))
    for row in range(observed.rows):
        for is_boxed, run in groupby(range(observed.cols), (strength[row] > least).__getitem__):
            cols = list(run)
            starts = [col for col in cols if col == cols[0] or min(left[row, col], right[row, col - 1]) > least]
            ends = [*(start - 1 for start in starts[1:]), cols[-1]]
            strips += [Strip(row, start, end) for start, end in zip(starts, ends, strict=True) if is_boxed]
    if not strips:
        raise UnreadableError("no dotted rectangle was found")
    scene.explain(MarkKind.CAGE, observed.cells)
    return tuple(strips)
