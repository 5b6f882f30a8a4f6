"""The band of a page that one section needs, which is all that is sent to the worker that reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from puzzlelens.ingest.page import SHARPER, Box, Page, Pixels
from puzzlelens.ingest.text.columns import Territory
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.marks.view import SURROUNDINGS

_PROBES = 24  # Along each side of the page, to find where a territory lies.
_SPARE = 0.12  # Of the page's height: a figure may reach past the next heading.


@dataclass(frozen=True)
class Excerpt:
    band: Page
    """Its pixels start at `top`. Its words are placed on the whole page."""
    top: int = 0
    below: int = 0
    """How many rows of pixels are left out under it."""

    @classmethod
    def of(cls, page: Page, territory: Territory, lattices: Sequence[Lattice]) -> Self:
        height, width = page.pixels.shape
        xs, ys = (np.linspace(0, side, _PROBES).tolist() for side in (width, height))
        parts = [Box(x, y, x, y).grown(_SPARE * height) for x in xs for y in ys if territory.holds(Box(x, y, x, y))]
        parts += [lattice.box.grown(SURROUNDINGS * max(lattice.cell_size)) for lattice in lattices]
        top = max(0, int(min((part.top for part in parts), default=0)))
        bottom = min(height, int(max((part.bottom for part in parts), default=height)))
        band = replace(
            page,
            pixels=page.pixels[top:bottom],
            colour=None if page.colour is None else page.colour[top:bottom],
            sharp=None if page.sharp is None else page.sharp[SHARPER * top : SHARPER * bottom],
            annotated=None if page.annotated is None else page.annotated[top:bottom],
            words=tuple(word for word in page.words if word.box.bottom > top and word.box.top < bottom),
            earlier_ocr=(),
        )
        return cls(band, top, height - bottom)

    def on_its_page(self) -> Page:
        """The band padded with blank paper to its page's size, so that the page's coordinates hold."""

        def padded(pixels: Pixels, zoom: int = 1) -> Pixels:
            rows = [(zoom * self.top, zoom * self.below), *[(0, 0)] * (pixels.ndim - 1)]
            return np.pad(pixels, rows, constant_values=np.median(pixels[::16, ::16]))

        band = self.band
        return replace(
            band,
            pixels=padded(band.pixels),
            colour=None if band.colour is None else padded(band.colour),
            sharp=None if band.sharp is None else padded(band.sharp, SHARPER),
            annotated=None if band.annotated is None else padded(band.annotated),
        )
