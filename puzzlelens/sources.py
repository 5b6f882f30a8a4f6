"""What the Python API takes in place of a file's name."""

import os
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from puzzlelens.errors import InputError, WrongTypeError
from puzzlelens.pipeline.inputs import Input, Stems, named_inputs
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

Source: TypeAlias = "str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | Image | NDArray[Any]"


def inputs_from(source: Source, options: Options, pages: PageRanges | None, scratch: Path) -> list[Input]:
    if isinstance(source, str | os.PathLike):
        return named_inputs([os.fsdecode(source)], options, pages)
    name = given if isinstance(given := getattr(source, "name", None), str) else None
    # On disk, the workers share one copy instead of being sent one with every page.
    copy = scratch / "input"
    try:
        content = _content(source, copy)
    except (OSError, ValueError) as error:
        raise InputError(f"{name or 'the source'} can't be read: {error}") from error
    return [Input(name, content, options, pages, Stems().claim(name or "input"))]


def _content(source: Any, copy: Path) -> "Path | NDArray[Any]":
    import numpy as np
    from PIL import Image

    if isinstance(source, Image.Image):
        _save_image(source, copy)
        return copy
    if hasattr(source, "__array__"):
        return np.asarray(source)
    data = source.read() if hasattr(source, "read") else source
    if isinstance(data, str):
        data, copy = data.encode(), copy.with_suffix(".json")
    if not isinstance(data, bytes | bytearray | memoryview):
        raise WrongTypeError.of("source", "a path, bytes, an open file, a Pillow image or an array", source)
    copy.write_bytes(data)
    return copy


def _save_image(image: "Image", path: Path) -> None:
    """Saves the image's current frame, upright, as TIFF, which keeps most modes and the resolution."""
    from PIL import ImageOps

    upright = ImageOps.exif_transpose(image)
    if upright.has_transparency_data or upright.mode in ("HSV", "YCbCr"):
        upright = upright.convert("RGBA")
    upright.save(path, "TIFF", compression="raw", dpi=image.info.get("dpi"))
