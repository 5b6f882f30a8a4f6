"""Finds the lattices in a picture, at any size."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels, bounds
from puzzlelens.vision.lattice.cuts import HIGH_PERCENTILE, SHOW_THROUGH, lattices_in
from puzzlelens.vision.lattice.growth import Heat, grow_patches
from puzzlelens.vision.lattice.mesh import Lattice, shrunk
from puzzlelens.vision.nets import LATTICE_STRIDE, lattice_input, run_net, sigmoid

TOP_SIDE, SMALLEST_SIDE = 1200, 90  # Pixels: the long sides of the pyramid, each level of which is half the last.
PADDING = 24
DENSE_PITCH = 13  # Pixels at the top level, under which a closer look is worth its time.
OVERLAP = 0.3
DOUBLED_SIDE = 500  # Pixels; a smaller picture is enlarged.
LEAST_GAIN = 1.3  # A closer look must enlarge by at least this factor.
INK_PERCENTILE = 0.2  # The percentile of a grid's grey levels that is taken as its ink.
SURE_SCORE, SURENESS_POWER = 0.85, 3  # The mean score that counts as fully sure, and how steeply a lower one costs.


def find_lattices(pixels: Pixels, area: Box | None = None) -> list[Lattice]:
    """Finds the grids in a picture, or only in an area of a clean page, which saves time."""
    longest = max(pixels.shape)
    left, top, right, bottom = (max(0, round(side)) for side in area or (0, 0, longest, longest))
    part = pixels[top:bottom, left:right]
    scale = min(TOP_SIDE / longest, 2.0 if longest < DOUBLED_SIDE else 1.0)
    found = _best(_in_pyramid(part, scale))
    fine = [x.box.grown(max(x.box.width, x.box.height)) for x in found if x.pitch * scale < DENSE_PITCH]
    if longest > LEAST_GAIN * TOP_SIDE and (fine or not (found or area)):
        found += _closer(part, bounds(fine or [Box(0, 0, longest, longest)]), min(1.0, 2 * scale))
    if not found and not area:
        found += _diagonally(part, scale)
    best = [lattice.moved(1, left, top) for lattice in _best(found)]
    return _on_the_front(best, pixels) if best and not area else best


def _on_the_front(lattices: list[Lattice], pixels: Pixels) -> list[Lattice]:
    """Drops the grids that show through from the back: they are faint beside the other grids or the page's text."""
    contrasts = {lattice: _contrast(pixels, lattice.box) for lattice in lattices}
    of_page = _contrast(pixels[::2, ::2], Box(0, 0, *pixels.shape[::-1]))
    return [
        lattice
        for lattice, contrast in contrasts.items()
        if contrast >= SHOW_THROUGH * max(contrasts.values())
        and _contrast(pixels, lattice.box.grown(lattice.pitch)) >= SHOW_THROUGH * of_page
    ]


def _closer(pixels: Pixels, area: Box, scale: float) -> list[Lattice]:
    left, top, right, bottom = (max(0, round(side)) for side in area)
    level = _scaled(pixels[top:bottom, left:right], scale)
    return [] if level is None else [lattice.moved(1, left, top) for lattice in _in_level(level, scale)]


def _contrast(pixels: Pixels, box: Box) -> float:
    left, top, right, bottom = (max(0, round(side)) for side in box)
    darkest, lightest = np.percentile(pixels[top : bottom + 1, left : right + 1], (INK_PERCENTILE, HIGH_PERCENTILE))
    return float(1 - darkest / (lightest + 1))


def _in_pyramid(pixels: Pixels, scale: float) -> list[Lattice]:
    """Searches the picture at a scale, then at half of it, and so on. Areas with a sure lattice are then skipped."""
    level, found = _scaled(pixels, scale), list[Lattice]()
    while max(pixels.shape) * scale >= SMALLEST_SIDE and level is not None:
        found += _in_level(
            level, scale, [each for each in found if each.scores.min() > 0 and each.scores.mean() > SURE_SCORE]
        )
        level, scale = _scaled(level, 0.5), scale / 2
    return found


def _scaled(pixels: Pixels, scale: float) -> Pixels | None:
    """The picture at a scale. None where it would be too narrow to hold a grid."""
    if min(pixels.shape) * scale < PADDING:
        return None
    if scale <= 1:
        return shrunk(pixels, scale)
    return np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC), np.uint8)


def _in_level(level: Pixels, scale: float, known: Sequence[Lattice] = ()) -> Iterator[Lattice]:
    padded = np.pad(level, PADDING, constant_values=np.median(level[::4, ::4]))
    heat = Heat(*sigmoid(run_net("lattice", lattice_input(padded))))
    outlines = [each.moved(scale, PADDING, PADDING).moved(1 / LATTICE_STRIDE).outline for each in known]
    for patch in grow_patches(heat, LATTICE_STRIDE, outlines):
        for lattice in lattices_in(patch, padded, LATTICE_STRIDE):
            yield lattice.moved(1, -PADDING, -PADDING).moved(1 / scale)


def _diagonally(pixels: Pixels, scale: float) -> Iterator[Lattice]:
    """Searches the picture turned by 45 degrees, since the net knows only grids that stand roughly upright."""
    if (level := _scaled(pixels, scale)) is None:
        return
    height, width = level.shape
    side = round((height + width) / 2**0.5)
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), 45, 1)
    turn[:, 2] += (side - width) / 2, (side - height) / 2
    turned = cv2.warpAffine(level, turn, (side, side), borderValue=float(np.median(pixels[::4, ::4])))
    for lattice in _in_pyramid(np.asarray(turned, np.uint8), min(1.0, TOP_SIDE / side)):
        mesh = np.asarray(cv2.transform(lattice.mesh, cv2.invertAffineTransform(turn)), np.float32)
        yield Lattice(mesh, lattice.scores).moved(1 / scale)


def _best(lattices: list[Lattice]) -> list[Lattice]:
    """Of the lattices that overlap, keeps the one with the most, and the surest, cells."""
    kept: list[Lattice] = []
    for lattice in sorted(lattices, key=_merit, reverse=True):
        area = cv2.contourArea(lattice.outline)
        if all(
            cv2.intersectConvexConvex(lattice.outline, other.outline)[0]
            < OVERLAP * min(area, cv2.contourArea(other.outline))
            for other in kept
        ):
            kept.append(lattice)
    return kept


def _merit(lattice: Lattice) -> float:
    sureness = min(SURE_SCORE, float(lattice.scores[lattice.scores > 0].mean()))
    return float(lattice.scores.sum()) * sureness**SURENESS_POWER
