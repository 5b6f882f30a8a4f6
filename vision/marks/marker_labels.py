"""Puts a grid's markers in the order of their labels: A before B, 10a before 10b, 1 before 2."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels, Word
from puzzlelens.solve.answers.rule import Marker
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, detect_glyphs
from puzzlelens.vision.marks.markers import MarkerArrow
from puzzlelens.vision.odds import SURE

LETTERS = "ABCDEFGH"
BESIDE_ZOOM, INSIDE_ZOOM = 56, 100  # Pixels a cell.
RIM = 9  # Pixels, across the blur at the outline of an arrow.
FAINTEST_LABEL = 0.25  # Of the contrast between ink and paper.
_LABEL = re.compile(r"\W*(?:(?:[A-Z]?[\d.]+)?([A-Ha-h])|([1-9]))\W*")  # A, 10a, B4.2a or 1.


class Ordered(NamedTuple):
    markers: tuple[Marker, ...]
    by_labels: bool


def in_order(
    found: Sequence[MarkerArrow], figure: GridFigure, words: Sequence[Word], prose: Sequence[Box]
) -> Ordered | None:
    """Orders the markers by their labels. None if those show that a marker was missed, or leave the order in doubt.

    `words` are a text layer's. `prose` has the page's captions and sentences, which may stand where a label would.
    """
    if (arrows := _once_each(found)) is None:
        return None
    markers = tuple(arrow.marker for arrow in arrows)
    if len(arrows) > len(LETTERS):
        return Ordered(markers, False)
    words = [word for word in words if not any(line.contains(*word.box.centre) for line in prose)]
    ranks = [_written(arrow, figure, words) for arrow in arrows]
    if None in ranks:
        ranks = [_seen(arrow, figure, prose) for arrow in arrows]
    known = [rank for rank in ranks if rank is not None]
    if len(known) == len(ranks) == len(set(known)):
        is_whole = all(b - a == 1 for a, b in pairwise(sorted(known))) and known != [1]
        return (
            Ordered(tuple(marker for _, marker in sorted(zip(known, markers, strict=True))), True) if is_whole else None
        )
    # Unread or identical labels leave the markers in page order, unless a label that was read contradicts that.
    is_alike = len(known) > 1 and len(set(known)) == 1
    return Ordered(markers, False) if is_alike or all(rank in (None, n) for n, rank in enumerate(ranks)) else None


def _once_each(arrows: Sequence[MarkerArrow]) -> list[MarkerArrow] | None:
    """Drops the far arrows where every marked row, or column, has one at both ends.

    None if only some have both, since an arrow may then have been missed.
    """
    kept = []
    for axis in ("row", "column"):
        own = [arrow for arrow in arrows if arrow.marker.axis == axis]
        near, far = ({a.marker.number for a in own if a.marker.is_backwards == is_far} for is_far in (False, True))
        if near & far and near != far:
            return None
        kept += [arrow for arrow in own if not (near == far and arrow.marker.is_backwards)]
    return kept


def _written(arrow: MarkerArrow, figure: GridFigure, words: Sequence[Word]) -> int | None:
    """The rank of an arrow's label, from 0, by the text layer. None unless it gives just one."""
    left, top, right, bottom = arrow.area
    corners = figure.lattice.locate(np.array([top, bottom], np.float32), np.array([left, right], np.float32))
    points = corners.reshape(-1, 2) + figure.origin
    area = Box(*points.min(0), *points.max(0))
    labels = [_LABEL.fullmatch(word.text) for word in words if area.contains(*word.box.centre)]
    ranks = {LETTERS.index(label[1].upper()) if label[1] else int(label[2]) - 1 for label in labels if label}
    return ranks.pop() if len(ranks) == 1 else None


def _seen(arrow: MarkerArrow, figure: GridFigure, prose: Sequence[Box]) -> int | None:
    """The rank of an arrow's label, by the glyph net.

    It may be light on the arrow's head or disc, or dark beside it.
    """
    area = arrow.area.grown(0.1)
    light = _light_on_dark(figure.picture(area, INSIDE_ZOOM, INSIDE_ZOOM))
    rank = None if light is None else _rank(detect_glyphs(light))
    if rank is None:
        beside = [glyph for glyph in figure.glyphs_in(area, BESIDE_ZOOM) if arrow.area.contains(glyph.x, glyph.y)]
        rank = _rank([g for g in beside if not any(line.contains(*figure.on_page(g.x, g.y)) for line in prose)])
    return rank


def _light_on_dark(picture: Pixels) -> Pixels | None:
    """What is printed on the largest patch of ink, as dark on light. None if that is plain."""
    _, ink = cv2.threshold(picture, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    outlines, _ = cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    filled = cv2.drawContours(np.zeros_like(ink), sorted(outlines, key=cv2.contourArea)[-1:], -1, 1, cv2.FILLED)
    inner = cv2.erode(filled, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (RIM, RIM))) > 0
    if not inner.any():
        return None
    ground, paper = np.percentile(picture[inner], 25), np.percentile(picture, 90)
    lighter = np.clip((picture - ground) * inner, 0, None)
    if not FAINTEST_LABEL * (paper - ground) < lighter.max() or ink[inner].mean() < 0.5:
        return None
    return np.asarray(255 - 255 * lighter / lighter.max(), np.uint8)


def _rank(glyphs: Sequence[Glyph]) -> int | None:
    """A label's rank, from 0, by its last letter or else its only digit. None if that is unsure."""
    text = [glyph for glyph in glyphs if glyph.presence > 0.5 and glyph.symbol.isalnum()]
    if not text:
        return None
    last = max(text, key=lambda glyph: glyph.x)
    odds = last.odds(LETTERS + "abdef" + "123" * (len(text) == 1))
    best = max(odds, key=odds.__getitem__)
    if last.presence * sum(odds.get(case, 0) for case in {best.upper(), best.lower()}) < SURE:
        return None
    return int(best) - 1 if best.isdigit() else LETTERS.index(best.upper())
