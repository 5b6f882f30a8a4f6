"""Image files and arrays as grey pixels."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from puzzlelens.errors import InputError
from puzzlelens.ingest.limits import MAX_MEGAPIXELS, MAX_MEGAPIXELS_BY_FORMAT, MAX_PAGES, MAX_SIDE
from puzzlelens.ingest.page import Pixels

# Pillow knows dozens more, some of which it hands to outside programs.
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF", "PPM", "AVIF")
_STRIP_ROWS = 256
_EXIF_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class ImageFile:
    """One picture, or the pages of a TIFF. Nothing is decoded until a page is asked for."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        with _decoding():
            image = self._open()
            _check_size(image.width, image.height, image.format)
            self.page_count = _count_pages(image) if image.format == "TIFF" else 1

    def pixels(self, number: int) -> Pixels:
        """The way up that a viewer shows it."""
        with _decoding():
            image = self._open()
            if number > 1:
                image.seek(number - 1)
            _check_size(image.width, image.height, image.format)
            # A JPEG can skip its colour, and decode at a half or a quarter of its size.
            scale = min(1.0, 0.75 * MAX_SIDE / max(image.size))
            image.draft("L", (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
            image.load()
            grey = _grey(image)
            turn = _EXIF_TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
            return np.array(grey if turn is None else grey.transpose(turn))

    def _open(self) -> Image.Image:
        self._stream.seek(0)
        header = self._stream.read(12)
        self._stream.seek(0)
        if header[4:8] == b"ftyp" and header[8:11] != b"avi":
            import pi_heif

            pi_heif.register_heif_opener()
            return Image.open(self._stream, formats=["HEIF"])
        return Image.open(self._stream, formats=_FORMATS)


def array_pixels(array: NDArray[Any]) -> Pixels:
    """Grey, or three or four channels. Red and blue weigh the same, so that RGB and BGR give one result."""
    channels = array.shape[2] if array.ndim == 3 else 1
    if array.ndim not in (2, 3) or channels not in (1, 3, 4) or not array.size or array.dtype.kind not in "buif":
        raise InputError(f"an array of {array.dtype} with shape {array.shape} is not a picture")
    _check_size(array.shape[1], array.shape[0], None)
    array = array.reshape(*array.shape[:2], channels)
    white = _white_level(float(np.nanmax(array)), array.dtype.kind in "bf")
    strips = []
    for top in range(0, len(array), _STRIP_ROWS):
        strip = np.nan_to_num(array[top : top + _STRIP_ROWS].astype(np.float32)) / white
        grey = strip[..., 0] if channels == 1 else (strip[..., 0] + 2 * strip[..., 1] + strip[..., 2]) / 4
        if channels == 4:
            grey = 1 - (1 - grey) * strip[..., 3]
        strips.append(np.rint(255 * grey.clip(0, 1)).astype(np.uint8))
    return np.vstack(strips)


def _white_level(brightest: float, fractions: bool) -> float:
    return 1.0 if fractions and brightest <= 1 else max(255.0, brightest)


def _grey(image: Image.Image) -> Image.Image:
    """A strip at a time, so that a large picture is in memory only once."""
    factor = max(1, max(image.size) // MAX_SIDE)
    deep = image.mode.startswith(("I", "F"))
    white = _white_level(float(np.max(np.asarray(image))), image.mode == "F") if deep else 255
    result = Image.new("L", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(image.height, top + _STRIP_ROWS * factor)))
        if deep:
            strip = Image.fromarray((np.asarray(strip) * (255 / white)).clip(0, 255).astype(np.uint8))
        elif strip.has_transparency_data:
            strip = Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip.convert("RGBA"))
        grey = strip.getchannel("L") if strip.mode == "LAB" else strip.convert("L")
        result.paste(grey.reduce(factor), (0, top // factor))
    return result


def _count_pages(image: Image.Image) -> int:
    """Stops just past the limit."""
    for count in range(1, MAX_PAGES + 1):
        try:
            image.seek(count)
        except EOFError:
            return count
    return MAX_PAGES + 1


def _check_size(width: int, height: int, image_format: str | None) -> None:
    limit = MAX_MEGAPIXELS_BY_FORMAT.get(image_format or "", MAX_MEGAPIXELS)
    if width * height > limit * 1e6:
        raise InputError(f"the picture has {width * height / 1e6:.0f} megapixels; the limit is {limit}")


@contextmanager
def _decoding() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of sizes that we check ourselves, and of harmless metadata.
        try:
            yield
        except UnidentifiedImageError:
            raise InputError("not a PDF or an image, or too damaged to open") from None
        except Image.DecompressionBombError:
            raise InputError(f"the picture is over the limit of {MAX_MEGAPIXELS} megapixels") from None
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, KeyError, IndexError) as error:
            raise InputError("the image is truncated or corrupt") from error
