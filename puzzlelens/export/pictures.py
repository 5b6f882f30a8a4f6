"""Loads the user's images in colour, which `ingest` has already checked, and draws on them."""

import math
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from numpy.typing import NDArray
from PIL import Image, ImageOps

from puzzlelens.draw.marks import Drawing, bounds
from puzzlelens.draw.pixels import paint_on
from puzzlelens.errors import InputError
from puzzlelens.export.overlay import Overlay
from puzzlelens.ingest.files.images import ImageFile, array_page
from puzzlelens.ingest.limits import MAX_SIDE

MIN_SIDE = 1000
"""Smaller pictures are enlarged, so that what is drawn on them stays sharp."""
FOOT_MARGIN = 0.02


def load_picture(data: bytes, number: int) -> Image.Image:
    """One page of an image file in RGB, the way up that a viewer shows it, with white for transparency."""
    try:
        image: Image.Image = Image.open(BytesIO(data))
        if number > 1:
            image.seek(number - 1)
        if image.mode.startswith(("1", "I", "F", "LAB")):
            image = Image.fromarray(ImageFile(BytesIO(data)).page(number).pixels)
        else:
            image.thumbnail((MAX_SIDE, MAX_SIDE), reducing_gap=1.0)
            image = ImageOps.exif_transpose(image)
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        image = image.convert("RGB")
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError("the image is truncated or corrupt") from error
    return ImageOps.contain(image, (MIN_SIDE, MIN_SIDE)) if max(image.size) < MIN_SIDE else image


def array_as_png(array: NDArray[Any]) -> bytes:
    page, file = array_page(array), BytesIO()
    Image.fromarray(page.pixels if page.colour is None else page.colour).save(file, "PNG", compress_level=1)
    return file.getvalue()


def with_overlay(picture: Image.Image, overlay: Overlay) -> Image.Image:
    sheet = Image.new("RGB", (overlay.width, picture.height), "white")
    sheet.paste(picture)
    paint_on(sheet, overlay.marks)
    return sheet


def on_fresh_paper(drawing: Drawing, width: int) -> Image.Image:
    """The drawing on a white sheet that is as tall as it needs."""
    sheet = Image.new("RGB", (width, math.ceil(bounds(drawing).bottom + FOOT_MARGIN * width)), "white")
    paint_on(sheet, drawing)
    return sheet


def stacked(pages: Sequence[Image.Image]) -> Image.Image:
    if len(pages) == 1:
        return pages[0]
    sheet = Image.new("RGB", (max(page.width for page in pages), sum(page.height for page in pages)), "white")
    top = 0
    for page in pages:
        sheet.paste(page, (0, top))
        top += page.height
    return sheet
