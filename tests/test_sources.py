"""What the Python API takes in place of a file's name."""

import io

import numpy as np
import pytest
from PIL import ExifTags, Image

from puzzlelens import InputError
from puzzlelens.ingest.files.document import open_document
from puzzlelens.pipeline.options import Options
from puzzlelens.sources import inputs_from


def pixels_of(source, scratch):
    (given,) = inputs_from(source, Options(), None, scratch)
    with open_document(given.source) as document:
        return document.page(1).pixels


def half_black():
    return Image.fromarray(np.repeat([[0] * 300 + [255] * 300], 400, axis=0).astype(np.uint8))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "YCbCr", "HSV", "I", "F"])
def test_a_pillow_image_of_any_mode_is_read(tmp_path, mode):
    pixels = pixels_of(half_black().convert("RGB").convert(mode), tmp_path)
    assert pixels.shape[1] > pixels.shape[0]
    assert pixels[5, -5] > 200 > 60 > pixels[5, pixels.shape[1] // 2 - 3]


def test_a_pillow_image_is_turned_as_a_viewer_would(tmp_path):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    half_black().save(file, "JPEG", exif=exif)
    height, width = pixels_of(Image.open(file), tmp_path).shape
    assert height > width


def test_an_open_file_keeps_its_name_and_a_closed_one_is_refused(tmp_path):
    half_black().save(tmp_path / "a.png")
    with (tmp_path / "a.png").open("rb") as file:
        (given,) = inputs_from(file, Options(), None, tmp_path)
    assert (given.name, given.source.read_bytes()) == (str(tmp_path / "a.png"), (tmp_path / "a.png").read_bytes())
    with pytest.raises(InputError, match=r"a\.png can't be read"):
        inputs_from(file, Options(), None, tmp_path)
