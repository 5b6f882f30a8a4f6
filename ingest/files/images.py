"""Image files and arrays as pages."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from puzzlelens.errors import InputError
from puzzlelens.ingest.files.tones import page_of
from puzzlelens.ingest.limits import MAX_MEGAPIXELS, MAX_MEGAPIXELS_BY_FORMAT, MAX_PAGES, MAX_SIDE, rounded_up
from puzzlelens.ingest.page import Page, Pixels

# Pillow knows dozens more, some of which it hands to outside programs.
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF", "PPM", "AVIF")
_BRANDS_END = 128  # Bytes.
_STRIP_ROWS = 256
_DRAFT_SHARE = 0.75  # A JPEG may be decoded at a reduced size, down to this share of MAX_SIDE.
_MOST_OBLONG = 4.5  # The ratio of a pixel's sides. Beyond it, the file's tags are wrong.
_JPEG_END, _FILLER = b"\xff\xd9", b"\x5a" * 64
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
            image = _open(stream)
            _check_size(image.width, image.height, image.format)
            self.page_count = _count_pages(image) if image.format == "TIFF" else 1

    def page(self, number: int) -> Page:
        """Decodes a page, the way up that a viewer shows it and in square pixels."""
        with _decoding():
            try:
                picture = _decode(_open(self._stream), number)
            except OSError:
                if (whole := self._with_end_marker()) is None:
                    raise
                picture = whole
        return page_of(number, picture)

    def _with_end_marker(self) -> Pixels | None:
        """Decodes a JPEG that lacks only its end marker, or else returns None.

        If more than the marker is missing, filler bytes put before it change the picture.
        """
        if _open(self._stream).format != "JPEG":
            return None
        self._stream.seek(0)
        data = self._stream.read().removesuffix(_JPEG_END[:1])
        plain, filled = (_decode(_open(io.BytesIO(data + filler + _JPEG_END)), 1) for filler in (b"", _FILLER))
        return plain if np.array_equal(plain, filled) else None


def is_image(stream: BinaryIO) -> bool:
    with suppress(InputError), _decoding():
        _open(stream)
        return True
    return False


def _open(stream: BinaryIO) -> Image.Image:
    stream.seek(0)
    header = stream.read(_BRANDS_END)
    stream.seek(0)
    # AVIF and HEIC share a container, and either may have a brand of both first.
    if header[4:8] == b"ftyp" and b"avi" not in header[8 : int.from_bytes(header[:4])]:
        import pi_heif

        pi_heif.register_heif_opener()
        return Image.open(stream, formats=["HEIF"])
    return Image.open(stream, formats=_FORMATS)


def _decode(image: Image.Image, number: int) -> Pixels:
    if number > 1:
        image.seek(number - 1)
    _check_size(image.width, image.height, image.format)
    tallness = _pixel_tallness(image)
    # A JPEG can decode at a half or a quarter of its size.
    scale = min(1.0, _DRAFT_SHARE * MAX_SIDE / max(image.size))
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    image.load()
    picture = _grey_or_rgb(image)
    if tallness != 1:
        size = round(picture.width / min(1, tallness)), round(picture.height * max(1, tallness))
        picture = picture.resize(size, Image.Resampling.BILINEAR)
    turn = _EXIF_TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return np.array(picture if turn is None else picture.transpose(turn))


def _pixel_tallness(image: Image.Image) -> float:
    """A pixel's height over its width, as the file states it: about 2 in a fax."""
    across, down = map(float, image.info.get("dpi") or (1, 1))
    if not (across > 0 and down > 0 and max(across / down, down / across) < _MOST_OBLONG):
        return 1.0
    # Pillow turns a TIFF as it loads it.
    is_turned = image.format == "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    return down / across if is_turned else across / down


def array_page(array: NDArray[Any]) -> Page:
    """A page from an array of one, three or four channels. Red and blue weigh the same, so RGB and BGR agree."""
    channels = array.shape[2] if array.ndim == 3 else 1
    if array.ndim not in (2, 3) or channels not in (1, 3, 4) or not array.size or array.dtype.kind not in "buif":
        raise InputError(f"an array of {array.dtype} with shape {array.shape} is not a picture")
    _check_size(array.shape[1], array.shape[0], None)
    array = array.reshape(*array.shape[:2], channels)
    white = _white_level(float(np.nanmax(array)), array.dtype.kind in "bf")
    picture = np.empty((*array.shape[:2], min(channels, 3)), np.uint8)
    for top in range(0, len(array), _STRIP_ROWS):
        strip = np.nan_to_num(array[top : top + _STRIP_ROWS].astype(np.float32)) / white
        if channels == 4:
            strip = 1 - (1 - strip[..., :3]) * strip[..., 3:]
        picture[top : top + _STRIP_ROWS] = np.rint(255 * strip.clip(0, 1))
    if channels == 1:
        return page_of(1, picture[..., 0])
    return page_of(1, picture, np.asarray(cv2.transform(picture, np.array([[0.25, 0.5, 0.25]])), np.uint8))


def _white_level(brightest: float, fractions: bool) -> float:
    return 1.0 if fractions and brightest <= 1 else max(255.0, brightest)


def _grey_or_rgb(image: Image.Image) -> Image.Image:
    """Converts to 8-bit grey or RGB on white, a strip at a time, so that a large picture is in memory only once."""
    factor = max(1, max(image.size) // MAX_SIDE)
    deep = image.mode.startswith(("I", "F"))
    white = _white_level(float(np.max(np.asarray(image))), image.mode == "F") if deep else 255
    mode = "L" if deep or image.mode in ("1", "L", "LA", "LAB") else "RGB"
    result = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(image.height, top + _STRIP_ROWS * factor)))
        if deep:
            strip = Image.fromarray((np.asarray(strip) * (255 / white)).clip(0, 255).astype(np.uint8))
        elif strip.has_transparency_data:
            strip = Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip.convert("RGBA"))
        strip = strip.getchannel("L") if strip.mode == "LAB" else strip.convert(mode)
        result.paste(strip.reduce(factor), (0, top // factor))
    return result


def _count_pages(image: Image.Image) -> int:
    """Counts a TIFF's pages, and stops just past the limit."""
    for count in range(1, MAX_PAGES + 1):
        try:
            image.seek(count)
        except EOFError:
            return count
    return MAX_PAGES + 1


def _check_size(width: int, height: int, image_format: str | None) -> None:
    limit = MAX_MEGAPIXELS_BY_FORMAT.get(image_format or "", MAX_MEGAPIXELS)
    if width * height > limit * 1e6:
        raise InputError(f"the picture has {rounded_up(width * height / 1e6)} megapixels; the limit is {limit}")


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
