"""The one place that runs Tesseract."""

import os
import sys
from typing import NamedTuple

from puzzlelens.errors import PuzzlelensError
from puzzlelens.ingest.limits import OCR_SECONDS
from puzzlelens.ingest.page import Box, Pixels

_INSTALL = {
    "darwin": "brew install tesseract",
    "win32": "winget install UB-Mannheim.TesseractOCR",
}
_INSTALL_ON_LINUX = "sudo apt install tesseract-ocr"
# One block of dark text: the caller does the layout and inverting. Tesseract is slow at both, and at its pitch test.
_OPTIONS = "--psm 6 --dpi 200 -c tessedit_do_invert=0 -c textord_all_prop=1"


class OcrError(PuzzlelensError):
    """The page has text that could not be read. It must not be taken for blank."""


class TesseractMissingError(OcrError):
    pass


class TesseractTimeoutError(OcrError):
    pass


class TesseractCrashError(OcrError):
    pass


class OcrWord(NamedTuple):
    text: str
    box: Box
    confidence: float
    """From 0 to 1."""


def read_block(pixels: Pixels) -> list[OcrWord]:
    """The words in an image that holds only level lines of text."""
    import pytesseract
    from PIL import Image

    # Its threads make it five times slower, and the pages already run in parallel.
    os.environ["OMP_THREAD_LIMIT"] = "1"
    image = Image.fromarray(pixels)
    image.format = "TIFF"  # pytesseract passes a file in this format. PNG is slow to write, and PPM to read.
    try:
        table = pytesseract.image_to_data(image, lang="eng", config=_OPTIONS, timeout=OCR_SECONDS)
    except pytesseract.TesseractNotFoundError:
        advice = _INSTALL.get(sys.platform, _INSTALL_ON_LINUX)
        raise TesseractMissingError(f"reading a scan or photo needs Tesseract; install it with: {advice}") from None
    except pytesseract.TesseractError as error:
        raise TesseractCrashError(
            f"Tesseract failed: {_printable(error.message) or f'status {error.status}'}"
        ) from error
    except RuntimeError as error:
        raise TesseractTimeoutError(f"Tesseract took over {OCR_SECONDS} s") from error
    except OSError as error:
        raise TesseractCrashError(f"Tesseract gave no result: {error.strerror}") from error
    return _readings(table)


def _readings(table: str) -> list[OcrWord]:
    header, *rows = (row.split("\t") for row in table.split("\n"))
    if header[-1].strip() != "text":
        raise TesseractCrashError("Tesseract gave no result")
    found = []
    for *_, left, top, width, height, confidence, text in (row for row in rows if len(row) == len(header)):
        if text := _printable(text):
            box = Box(int(left), int(top), int(left) + int(width), int(top) + int(height))
            found.append(OcrWord(text, box, max(0.0, float(confidence)) / 100))
    return found


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:200]
