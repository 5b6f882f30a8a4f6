"""Drawings as pixels. They go by way of PDF, so that both look alike."""

import math
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

from puzzlelens.draw.marks import Drawing, bounds
from puzzlelens.draw.pdf import to_pdf
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.ingest.files.pdf import PDFIUM_LOCK


def render_page(
    pdf: bytes, number: int, long_side: int, password: str | None = None, *, clear: bool = False
) -> Image.Image:
    """A page in colour, as a viewer shows it: on white, or on nothing if `clear`."""
    with PDFIUM_LOCK, closing(pdfium.PdfDocument(pdf, password=password)) as document:
        page = document[number - 1]
        scale = (long_side - 1e-3) / max(page.get_size())  # A hair under, since pdfium rounds sizes up.
        with closing(page.render(scale=scale, fill_color=(255, 255, 255, 0 if clear else 255))) as bitmap:
            picture: Image.Image = bitmap.to_pil().copy()
            return picture


def paint_on(picture: Image.Image, drawing: Drawing) -> None:
    """Paints a drawing that is measured in the picture's pixels."""
    box = bounds(drawing).grown(2)
    left, top = max(0, math.floor(box.left)), max(0, math.floor(box.top))
    width, height = min(picture.width, math.ceil(box.right)) - left, min(picture.height, math.ceil(box.bottom)) - top
    if width > 0 and height > 0:
        page = to_pdf(warp(drawing, Scaling(-left, -top)), width, height)
        layer = render_page(page, 1, max(width, height), clear=True)
        picture.paste(layer, (left, top), layer)
