"""A PDF that is written by adding to the original's pages, which keep their content."""

import logging
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from PIL import Image
from pypdf import PageObject, PasswordType, PdfReader, PdfWriter, Transformation
from pypdf.constants import AnnotationFlag
from pypdf.generic import NameObject, NumberObject, RectangleObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlelens.draw.marks import Drawing, around
from puzzlelens.draw.pdf import paint, to_pdf
from puzzlelens.draw.warp import Scaling, warp
from puzzlelens.errors import InputError
from puzzlelens.export.overlay import Overlay
from puzzlelens.ingest.page import Box, bounds

PICTURE_POINTS = 842
"""The long side of a page that is made from a picture."""


class SolvedPdf:
    def __init__(self, original: bytes | None = None, password: str | None = None) -> None:
        logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each flaw that it mends.
        with _copying():
            reader = PdfReader(BytesIO(original)) if original else None
            self._lock = _unlock(reader, password) if reader is not None and reader.is_encrypted else None
            self._writer = PdfWriter(clone_from=reader)

    def draw_over(self, number: int, overlay: Overlay, size: tuple[int, int]) -> None:
        """Draws the overlay on a page. `size` is the page's as a viewer shows it, in the overlay's units."""
        layer = _only_page(to_pdf(overlay.marks, overlay.width, size[1]))
        with _copying():
            page = self._writer.pages[number - 1]
            into_page = _into_page(page, size)
            if overlay.width > size[0]:
                _widen(page, around(map(into_page.apply_on, Box(0, 0, overlay.width, size[1]).corners)))
            page.merge_transformed_page(layer, into_page)
            page.compress_content_streams()

    def add_page(self, drawing: Drawing, size: tuple[int, int]) -> None:
        self._writer.add_page(_only_page(to_pdf(drawing, *size)))

    def add_picture(self, picture: Image.Image, overlay: Overlay) -> None:
        scale = PICTURE_POINTS / max(picture.size)
        width, height = overlay.width * scale, picture.height * scale
        jpeg, file = BytesIO(), BytesIO()
        picture.save(jpeg, "JPEG", quality=88)
        canvas = Canvas(file, pagesize=(width, height), invariant=True)
        canvas.drawImage(ImageReader(jpeg), 0, 0, picture.width * scale, height)
        paint(canvas, warp(overlay.marks, Scaling(0, 0, scale, scale)), height)
        canvas.save()
        self._writer.add_page(_only_page(file.getvalue()))

    def save(self) -> bytes:
        file = BytesIO()
        with _copying():
            if self._lock:
                self._writer.encrypt(**self._lock, algorithm="AES-256")
            self._writer.write(file)
        return file.getvalue()


def _unlock(reader: PdfReader, password: str | None) -> dict[str, Any]:
    """Returns how to lock the copy: with the password that opened the original, and allowing no more than it did."""
    key = "" if reader.decrypt("") else password or ""
    owner = key if key and reader.decrypt(key) == PasswordType.OWNER_PASSWORD else secrets.token_hex()
    return {"user_password": key, "owner_password": owner, "permissions_flag": reader.user_access_permissions}


def _only_page(pdf: bytes) -> PageObject:
    return PdfReader(BytesIO(pdf)).pages[0]


def _into_page(page: PageObject, size: tuple[int, int]) -> Transformation:
    """From the page as a viewer shows it to the PDF's own space: undoes Rotate, then CropBox."""
    shown = _shown(page)
    centred = Transformation().scale(1 / size[0], 1 / size[1]).translate(-0.5, -0.5)
    upright = centred.rotate(page.rotation).translate(0.5, 0.5)
    return upright.scale(shown.width, shown.height).translate(shown.left, shown.top)


def _shown(page: PageObject) -> Box:
    crop, media = _box(page.cropbox), _box(page.mediabox)
    return Box(*map(max, crop[:2], media[:2]), *map(min, crop[2:], media[2:]))


def _box(rectangle: Sequence[Any]) -> Box:
    """A PDF rectangle as a `Box`. It may be given by any two opposite corners."""
    left, top, right, bottom = (float(side.get_object()) for side in rectangle)
    return around([(left, top), (right, bottom)])


def _widen(page: PageObject, wanted: Box) -> None:
    """Enlarges the page to show `wanted`, in the PDF's own space. An annotation that was cropped away stays hidden."""
    before = _shown(page)
    for annotation in (each.get_object() for each in page.annotations or ()):
        box = _box(annotation["/Rect"]) if annotation and "/Rect" in annotation else before
        if box.distance(before) > 0 == box.distance(wanted) and annotation.get("/Subtype") != "/Popup":
            annotation[NameObject("/F")] = NumberObject(annotation.get("/F", 0) | AnnotationFlag.HIDDEN)
    page.mediabox = RectangleObject(bounds([_box(page.mediabox), wanted]))
    page.cropbox = RectangleObject(wanted)
    for name in ("/TrimBox", "/BleedBox", "/ArtBox"):  # Without them, a printer goes by the CropBox.
        page.pop(name, None)


@contextmanager
def _copying() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # On a damaged file that pdfium still shows, pypdf raises errors of every kind.
        raise InputError("the PDF is too damaged to copy; write a PNG instead") from error
