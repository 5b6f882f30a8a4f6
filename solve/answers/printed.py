"""Compares a computed code with a printed one, which may have been read by OCR."""

import re

from rapidfuzz.distance import Levenshtein

MOST_OCR_SLIPS = 3
SYMBOLS_A_SLIP = 4  # A shorter code that is one slip away is as likely another rule's.
_LOOK_ALIKES = str.maketrans("OQIL|!SZB×–—−_", "001111528X----")


def parts_of(code: str) -> list[str]:
    return [part for part in re.split(r"[,;]", re.sub(r"[\s'\"‘’“”`]", "", code)) if part]


def bare(code: str) -> str:
    """The code's symbols in capitals, without separators, spaces or quotes."""
    return "".join(parts_of(code.rstrip(". "))).upper()


def outline(text: str) -> str:
    """The text with the symbols that OCR confuses, such as O and 0, mapped to one."""
    return text.upper().translate(_LOOK_ALIKES)


def same_code(computed: str, printed: str) -> bool:
    ours, theirs = parts_of(computed), parts_of(printed if "." in computed else printed.replace(".", ","))
    # In a code that has both of two look-alikes, such as Yajilin's I and L, the difference matters.
    alphabet = set("".join(ours))
    if len(ours) == 1 or len(theirs) == 1:
        ours, theirs = ["".join(ours)], ["".join(theirs)]
    return [len(part) for part in ours] == [len(part) for part in theirs] and all(
        wanted == seen.upper() or (seen not in alphabet and outline(wanted) == outline(seen))
        for wanted, seen in zip("".join(ours).upper(), "".join(theirs), strict=True)
    )


def is_near(computed: str, printed: str) -> bool:
    """Whether a misprint may account for the difference: few symbols are changed, or two have changed places."""
    ours, theirs = outline(bare(computed)), outline(bare(printed))
    slips = 1 if sorted(ours) == sorted(theirs) and Levenshtein.distance(ours, theirs) == 2 else None
    return (slips or Levenshtein.distance(ours, theirs)) <= min(MOST_OCR_SLIPS, len(ours) // SYMBOLS_A_SLIP)


def is_misread(computed: str, printed: str) -> bool:
    """Whether OCR may explain the difference, so that the printed code neither confirms nor contradicts ours.

    OCR can lose a code's second line, and can drop, double or invent a symbol.
    """
    ours, theirs = bare(computed), bare(printed)
    is_malformed = len(ours) != len(theirs) or not set(theirs) <= set(ours)
    is_cut_short = (printed.endswith(",") or len(theirs) < len(ours) / 4) and is_near(ours[: len(theirs)], theirs)
    slips = Levenshtein.distance(outline(ours), outline(theirs))
    return is_cut_short or (is_malformed and slips <= min(MOST_OCR_SLIPS, max(1, len(ours) // 3)))
