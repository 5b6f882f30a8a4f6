import io
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject, NumberObject, RectangleObject
from reportlab.lib.colors import white
from reportlab.lib.utils import ImageReader

from puzzlelens.errors import InputError
from puzzlelens.ingest.files import document
from puzzlelens.ingest.files.document import open_document
from puzzlelens.ingest.limits import MAX_SIDE
from tests.ingest.drawing import NAMES, RULES, Sheet, first_page, saved, titles

LINES = np.full((120, 160), 255, np.uint8)
LINES[20:100:16, 10:100] = LINES[21:100:16, 10:100] = 0
PICTURE = Image.fromarray(LINES)


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return PICTURE.transpose(Image.Transpose.ROTATE_90), exif


FORMS = {
    "png": lambda: saved(PICTURE, "PNG"),
    "webp": lambda: saved(PICTURE, "WEBP", lossless=True),
    "avif": lambda: saved(PICTURE, "AVIF", quality=100),
    "avif under the brand that HEIC has too": lambda: saved(PICTURE, "AVIF", quality=100).replace(b"avif", b"mif1", 1),
    "cmyk": lambda: saved(PICTURE.convert("CMYK"), "JPEG", quality=95),
    "16 bits": lambda: saved(Image.fromarray(np.maximum(LINES, 4).astype(np.uint16) * 257), "PNG"),
    "transparent": lambda: saved(Image.fromarray(np.dstack([0 * LINES] * 3 + [~LINES])), "PNG"),
    "dark mode": lambda: saved(Image.fromarray(~LINES), "PNG"),
    "turned jpeg": lambda: saved(on_its_side()[0], "JPEG", quality=95, exif=on_its_side()[1]),
    "turned tiff": lambda: saved(on_its_side()[0], "TIFF", exif=on_its_side()[1]),
    "grey array": lambda: LINES,
    "colour array": lambda: np.dstack([LINES] * 3),
    "float array": lambda: LINES / 255,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_picture_gives_the_same_pixels(form):
    assert np.abs(first_page(FORMS[form]()).pixels.astype(int) - LINES).max() < 30


def test_colour_is_kept_only_where_there_is_some():
    picture = np.dstack([LINES] * 3)
    assert first_page(saved(Image.fromarray(picture), "JPEG")).colour is None
    assert Sheet().text(50, 50, *RULES).page().colour is None
    picture[40:60, 110:130] = (20, 40, 220)
    for source in (picture, saved(Image.fromarray(picture), "PNG")):
        assert np.array_equal(first_page(source).colour, picture)
    sheet = Sheet()
    sheet.canvas.setFillColorRGB(1, 0, 0)
    sheet.canvas.rect(0, 0, 100, 100, fill=1)
    assert sheet.page().colour[-20, 20].tolist() == [255, 0, 0]


@pytest.mark.parametrize("image_format", ["TIFF", "PNG", "JPEG"])
def test_oblong_pixels_are_made_square(image_format):
    assert first_page(saved(PICTURE, image_format, dpi=(200, 100))).pixels.shape == (240, 160)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_marker_but_no_more(progressive):
    noise = Image.fromarray(np.random.default_rng(0).integers(120, 255, (90, 90), np.uint8))
    data = saved(noise, "JPEG", progressive=progressive)
    assert np.array_equal(first_page(data[:-2]).pixels, first_page(data).pixels)
    with pytest.raises(InputError, match="truncated"):
        first_page(data[:-200])


def test_a_comment_does_not_make_a_jpeg_a_pdf():
    assert first_page(saved(PICTURE, "JPEG", comment=b"from %PDF-1.4")).pixels.shape == LINES.shape


def test_a_page_of_form_fields_alone_is_not_blank():
    sheet = Sheet()
    sheet.canvas.acroForm.textfield(value="8", x=50, y=50, fontSize=20, borderWidth=0, fillColor=white)
    sheet.canvas.showPage()
    assert sheet.page().pixels.min() < 50


def without_spaces(sheet):
    """Its words stand so close that pdfium runs them together."""
    x = 50
    for word in RULES[0].split():
        sheet.text(x, 100, word)
        x += sheet.canvas.stringWidth(word) + 1.6
    return sheet


@pytest.mark.parametrize("sheet", [Sheet().text(50, 100, RULES[0]), without_spaces(Sheet())])
def test_words_are_whole_in_large_units_and_before_padding(sheet):
    writer = PdfWriter(clone_from=io.BytesIO(sheet.pdf()))
    writer.pages[0].scale_by(0.1)
    writer.pages[0][NameObject("/UserUnit")] = NumberObject(10)
    writer.write(file := io.BytesIO())
    assert [word.text for word in first_page(file.getvalue() + bytes(2**20)).words] == RULES[0].split()


def test_moire_is_taken_out_and_print_and_shading_stay():
    sheet = Sheet().band(100, 100, 40, 40, grey=0.7).band(300, 100, 0.7, 200, grey=0)
    ripples = 0.72 + 0.12 * np.sin(np.add.outer(np.arange(2339), np.arange(1654)) / 5)
    pixels = first_page((sheet.page().pixels * ripples).astype(np.uint8)).pixels
    paper = pixels[1000:1200, 1000:1200]
    assert np.ptp(paper) < 10
    assert pixels[320:350, 320:350].mean() / paper.mean() == pytest.approx(0.7, abs=0.05)
    assert pixels[500, 830:840].min() < 60


def test_a_sheet_on_a_dark_desk_is_not_inverted():
    desk = np.pad(LINES, 150, constant_values=30)
    assert np.array_equal(first_page(desk).pixels, desk)


def test_dithered_grey_is_smoothed():
    pixels = first_page(saved(Image.new("L", (200, 200), 170).convert("1"), "TIFF")).pixels
    assert abs(pixels.mean() - 170) < 5
    assert pixels.std() < 15


def test_a_tiff_has_pages_and_its_name_does_not_matter(tmp_path):
    path = tmp_path / "pages.pdf"
    path.write_bytes(saved(PICTURE, "TIFF", save_all=True, append_images=[PICTURE.resize((80, 60))]))
    with open_document(path) as opened:
        assert (opened.page_count, opened.is_pdf, opened.skim(1, NAMES)) == (2, False, None)
        assert [opened.page(n).pixels.shape for n in (2, 1)] == [(60, 80), (120, 160)]
        with pytest.raises(InputError, match="no page 3"):
            opened.page(3)


def test_huge_pages_are_reduced():
    assert max(Sheet((14000, 9000)).text(50, 50, *RULES).page().pixels.shape) == MAX_SIDE
    assert first_page(saved(Image.new("L", (7000, 100), 255), "PNG")).pixels.shape[1] == MAX_SIDE


def png_that_claims(width, height):
    data = saved(PICTURE, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


BAD = {
    "empty": lambda: b"",
    "Word": lambda: b"PK\x03\x04word/document.xml",
    "not a PDF or an image": lambda: b"plain text",
    "PDF is truncated": lambda: Sheet().text(50, 50, *RULES).pdf()[:300],
    "image is truncated": lambda: saved(PICTURE, "JPEG")[:-400],
    "169 megapixels": lambda: png_that_claims(13000, 13000),
    "140.1 megapixels; the limit is 140$": lambda: png_that_claims(14000, 10001),
    "over the limit": lambda: png_that_claims(90000, 90000),
    "not a picture": lambda: np.zeros((4, 4, 7)),
    "needs a password": lambda: Sheet(encrypt="key").text(50, 50, *RULES).pdf(),
    "certificate or DRM": lambda: Sheet(encrypt="key").text(50, 50, *RULES).pdf().replace(b"/Standard", b"/EBX_Lock"),
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_input_gets_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        first_page(BAD[cause]())


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        open_document(tmp_path / "gone.pdf")
    with pytest.raises(InputError, match="not a regular file"):
        open_document(tmp_path)


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_PAGES"])
def test_limits_on_a_file(monkeypatch, limit):
    monkeypatch.setattr(document, limit, 1)
    with pytest.raises(InputError, match="limit"):
        open_document(saved(PICTURE, "TIFF", save_all=True, append_images=[PICTURE]))


def test_a_password_opens_its_pdf():
    locked = Sheet(encrypt="key").text(50, 50, "Locked words").pdf()
    assert [word.text for word in first_page(locked, "key").words] == ["Locked", "words"]
    with pytest.raises(InputError, match="wrong"):
        first_page(locked, "other")


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_words_lie_on_their_ink_under_cropbox_and_rotate(turn):
    sheet = Sheet((700, 700))
    sheet.canvas.translate(350, 350)
    sheet.canvas.rotate(turn)
    sheet.canvas.drawString(-120, 170, "Lantern")
    writer = PdfWriter(clone_from=io.BytesIO(sheet.pdf()))
    writer.pages[0].rotate(turn).mediabox = RectangleObject((-40, -70, 720, 750))
    writer.pages[0].cropbox = RectangleObject((30, 10, 650, 690))
    writer.write(file := io.BytesIO())
    page = first_page(file.getvalue())
    (word,) = page.words
    ys, xs = np.nonzero(page.pixels < 128)
    assert word.box.contains(xs.min(), ys.mean())
    assert word.box.contains(xs.max(), ys.mean())


def test_hidden_text_is_dropped():
    sheet = Sheet().text(50, 100, "Plainly shown").text(50, 150, "White", grey=1)
    sheet.text(50, 200, "Covered").band(40, 180, 100, 30, grey=1)
    clip = sheet.canvas.beginPath()
    clip.rect(300, 300, 50, 50)
    sheet.canvas.clipPath(clip, stroke=0)
    sheet.text(50, 100, "Clipped")
    assert [word.text for word in sheet.page().words] == ["Plainly", "shown"]


def test_a_garbled_layer_is_no_layer():
    garbled = ["".join(chr(ord(char) + 3) for char in line) for line in RULES]
    with open_document(Sheet().text(50, 100, *garbled).pdf()) as opened:
        assert opened.page(1).words == ()
        assert opened.skim(1, NAMES) is None


def test_a_scan_keeps_its_resolution_and_its_ocr_layer_is_only_a_guess():
    scan = Image.fromarray(Sheet().text(50, 100, "Printed words").page().pixels).resize((1800, 2546))
    sheet = Sheet()
    sheet.canvas.drawImage(ImageReader(scan), 0, 0, 595.28, 841.89)
    sheet.canvas.drawString(50, sheet.height - 100, "Pointed", mode=3)
    page = sheet.page()
    assert abs(page.pixels.shape[0] - 2546) <= 1
    assert page.words == ()
    assert [(word.text, word.confidence < 1) for word in page.earlier_ocr] == [("Pointed", True)]


def test_a_skim_finds_the_headings():
    with open_document(Sheet().section(50, 100, "1. Tapa").section(50, 400, "2. Wiggle").pdf()) as opened:
        assert titles(opened.skim(1, NAMES)) == ["Tapa", "Wiggle"]


def test_opening_a_picture_imports_nothing_heavy():
    program = (
        "import sys, numpy; from puzzlelens.ingest.files import document;"
        "from puzzlelens.ingest.text import layout; from puzzlelens.ingest.ocr import recognition as ocr;"
        "ocr.recognise(document.open_document(numpy.ones((99, 99))).page(1));"
        "print(*sorted({'pandas', 'pdfplumber', 'pypdfium2', 'pytesseract'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.strip() == b""
