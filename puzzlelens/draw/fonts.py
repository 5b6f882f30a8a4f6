"""PDF's own fonts have only Western letters. Other alphabets are set in a font that we ship."""

from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

_WIDE_FONT = "DejaVuSans"


def font_for(text: str, font: str) -> str:
    letters = "".join(filter(str.isalpha, text))
    is_western = len(letters.encode("cp1252", "ignore")) == len(letters)
    return font if is_western or font not in pdfmetrics.standardFonts else _wide_font()


@cache
def _wide_font() -> str:
    pdfmetrics.registerFont(TTFont(_WIDE_FONT, Path(__file__).with_name("typeface") / f"{_WIDE_FONT}.ttf"))
    return _WIDE_FONT
