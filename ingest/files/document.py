"""Opens a file by what it holds, whatever its name says. Errors give the cause; the caller names the file."""

import io
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from puzzlelens.errors import InputError
from puzzlelens.ingest.files.images import ImageFile, array_page, is_image
from puzzlelens.ingest.files.text_layer import TextLayer
from puzzlelens.ingest.files.tones import is_white
from puzzlelens.ingest.limits import MAX_FILE_BYTES, MAX_PAGES, rounded_up
from puzzlelens.ingest.page import SHARPER, Page
from puzzlelens.ingest.text.genre_names import Names
from puzzlelens.ingest.text.headings import HouseStyle, learn_style
from puzzlelens.ingest.text.layout import Layout, lay_out_words
from puzzlelens.ingest.text.paragraphs import find_lines

if TYPE_CHECKING:
    from puzzlelens.ingest.files.pdf import PdfFile

DocumentSource = Path | bytes | NDArray[Any]

_STYLE_PAGES = 6
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")


class Document:
    """An open PDF, image file or array. Pages count from 1."""

    def __init__(self, content: "PdfFile | ImageFile | Page", resources: ExitStack) -> None:
        self._content, self._resources = content, resources
        self.page_count: int = 1 if isinstance(content, Page) else content.page_count
        self._layer = lru_cache(self._read_layer)  # Cached, since each page asks what runs over from earlier ones.
        self._style: HouseStyle | None = None
        self._spreads: list[Layout] | None = None
        self.is_pdf = not isinstance(content, Page | ImageFile)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    def page(self, number: int) -> Page:
        """Pixels, and the words of a text layer where there is one to trust. No OCR."""
        self._check(number)
        return self._content if isinstance(self._content, Page) else self._content.page(number)

    def sharpened(self, page: Page) -> Page:
        """Adds a page's `sharp` pixels, if it is a PDF's and was neither shrunk nor inverted."""
        if isinstance(self._content, Page | ImageFile):
            return page
        sharp = self._content.sharp(page.number)
        fits = sharp.shape == tuple(SHARPER * side for side in page.pixels.shape) and is_white(sharp)
        return replace(page, sharp=sharp) if fits else page

    def skim(self, number: int, names: Names) -> Layout | None:
        """A page's layout from its text layer alone, hidden text and all; None where there is no layer to trust."""
        self._check(number)
        layer = self._layer(number)
        return layer and lay_out_words(layer.words, layer.sheet, number, names, self.style(names), layer.sideways)

    def spreads(self, names: Names) -> list[Layout]:
        """The skimmed layouts of all sheets that print two page numbers. Cached, since each such sheet needs all."""
        if self._spreads is None:
            layouts = []
            for number in range(1, self.page_count + 1):
                with suppress(InputError):  # The error is reported when that page itself is read.
                    layouts.append(self.skim(number, names))
            self._spreads = [layout for layout in layouts if layout and layout.folios]
        return self._spreads

    def style(self, names: Names) -> HouseStyle:
        """How the document sets its headings, learned from the text layers of pages spread over it."""
        if self._style is None:
            numbers = np.unique(np.linspace(1, self.page_count, _STYLE_PAGES + 2).round()[1:-1].astype(int)).tolist()
            layers = []
            for number in numbers if self.page_count > 1 else []:
                with suppress(InputError):  # The error is reported when that page itself is read.
                    layers.append(self._layer(number))
            self._style = learn_style([(find_lines(layer.words), layer.sheet) for layer in layers if layer], names)
        return self._style

    def _read_layer(self, number: int) -> TextLayer | None:
        return None if isinstance(self._content, Page | ImageFile) else self._content.skim(number)

    def _check(self, number: int) -> None:
        if not 1 <= number <= self.page_count:
            raise InputError(f"there is no page {number}; the last is {self.page_count}")


def open_document(source: DocumentSource, password: str | None = None) -> Document:
    with ExitStack() as resources:
        if isinstance(source, np.ndarray):
            return Document(array_page(source), ExitStack())
        stream = resources.enter_context(io.BytesIO(source) if isinstance(source, bytes) else _open_file(source))
        content: PdfFile | ImageFile
        if _is_pdf(stream):
            from puzzlelens.ingest.files import pdf

            content = pdf.PdfFile(stream, password)
            resources.callback(content.close)
        else:
            content = ImageFile(stream)
        if content.page_count > MAX_PAGES:
            raise InputError(f"the file is over the limit of {MAX_PAGES} pages")
        return Document(content, resources.pop_all())


def _open_file(path: Path) -> BinaryIO:
    try:
        if path.exists() and not path.is_file():
            raise InputError("not a regular file")
        return path.open("rb")
    except OSError as error:
        raise InputError((error.strerror or "can't be opened").lower()) from error


def _is_pdf(stream: BinaryIO) -> bool:
    """Whether the file is a PDF. Raises InputError if it is empty, too large or an office file."""
    size = stream.seek(0, io.SEEK_END)
    if size == 0:
        raise InputError("the file is empty")
    if size > MAX_FILE_BYTES:
        raise InputError(f"the file has {rounded_up(size / 2**20)} MB; the limit is {MAX_FILE_BYTES // 2**20} MB")
    stream.seek(0)
    head = stream.read(1024)
    stream.seek(0)
    if head.startswith(_OFFICE_SIGNATURES):
        raise InputError("this is a Word or other office file, or an archive; save it as a PDF first")
    # A PDF may start after some junk, but an image may have the same letters in a comment.
    is_pdf = head.startswith(b"%PDF-") or (b"%PDF-" in head and not is_image(stream))
    stream.seek(0)
    return is_pdf
