"""Makes the inputs that `bench.speed` needs. usage: python -m bench.speed_inputs KIND SOURCE TARGET"""

import math
import sys
from pathlib import Path

import pypdf
import pypdfium2
from PIL import Image, ImageOps

SCAN_DPI = 200
LARGE_PHOTO_PIXELS = 48e6


def pages(source: Path, target: Path) -> None:
    """A scan's pages at their own resolution, as one TIFF for Tesseract."""
    first, *rest = (page.render(scale=SCAN_DPI / 72).to_pil().convert("L") for page in pypdfium2.PdfDocument(source))
    first.save(target, save_all=True, append_images=rest, dpi=(SCAN_DPI, SCAN_DPI))


def tenfold(source: Path, target: Path) -> None:
    writer = pypdf.PdfWriter()
    for _ in range(10):
        writer.append(source)
    writer.write(target)


def enlarged(source: Path, target: Path) -> None:
    photo = ImageOps.exif_transpose(Image.open(source)).convert("RGB")
    ImageOps.scale(photo, math.sqrt(LARGE_PHOTO_PIXELS / (photo.width * photo.height))).save(target, quality=90)


if __name__ == "__main__":
    kind, source, target = sys.argv[1:]
    {"pages": pages, "tenfold": tenfold, "enlarged": enlarged}[kind](Path(source), Path(target))
