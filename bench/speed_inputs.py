"""Makes the inputs that `bench.speed` needs. usage: python -m bench.speed_inputs KIND SOURCE TARGET"""

import math
import sys
from itertools import product
from pathlib import Path
from random import Random

import pypdf
import pypdfium2
from PIL import Image, ImageOps
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

SCAN_DPI = 200
LARGE_PHOTO_PIXELS = 48e6
PUZZLE_PAGE = 5  # Of the sample booklet.


def pages(source: Path, target: Path) -> None:
    """A scan's pages at their own resolution, as one TIFF for Tesseract."""
    first, *rest = (page.render(scale=SCAN_DPI / 72).to_pil().convert("L") for page in pypdfium2.PdfDocument(source))
    first.save(target, save_all=True, append_images=rest, dpi=(SCAN_DPI, SCAN_DPI))


def tenfold(source: Path, target: Path) -> None:
    writer = pypdf.PdfWriter()
    for _ in range(10):
        writer.append(source)
    writer.write(target)


def one_page(source: Path, target: Path) -> None:
    writer = pypdf.PdfWriter()
    writer.append(source, pages=[PUZZLE_PAGE - 1])
    writer.write(target)


def blank(_: Path, target: Path) -> None:
    writer = pypdf.PdfWriter()
    for _page in range(100):
        writer.add_blank_page(*A4)
    writer.write(target)


def graph_paper(_: Path, target: Path) -> None:
    _ruled(target, rows=55, cols=38).save()


def table(_: Path, target: Path) -> None:
    canvas, rng = _ruled(target, rows=50, cols=30), Random(1)
    canvas.setFont("Helvetica", 8)
    for row, col in product(range(50), range(30)):
        canvas.drawCentredString((12.5 + 5 * col) * mm, (11.5 + 5 * row) * mm, str(rng.randrange(100)))
    canvas.save()


def _ruled(target: Path, rows: int, cols: int) -> Canvas:
    canvas = Canvas(str(target), A4)
    canvas.setLineWidth(0.5)
    canvas.grid(*([(10 + 5 * line) * mm for line in range(count + 1)] for count in (cols, rows)))
    return canvas


def enlarged(source: Path, target: Path) -> None:
    photo = ImageOps.exif_transpose(Image.open(source)).convert("RGB")
    ImageOps.scale(photo, math.sqrt(LARGE_PHOTO_PIXELS / (photo.width * photo.height))).save(target, quality=90)


if __name__ == "__main__":
    kind, source, target = sys.argv[1:]
    makers = pages, tenfold, one_page, blank, graph_paper, table, enlarged
    {maker.__name__: maker for maker in makers}[kind.replace("-", "_")](Path(source), Path(target))
