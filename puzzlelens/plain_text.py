"""Text from a user's file, made safe to show."""

import unicodedata

_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cn", "Cs", "Zl", "Zp")


def plain(text: str) -> str:
    """One line, with control and formatting characters spelt out, so that none can steer a terminal."""
    return "".join(
        ascii(character)[1:-1] if unicodedata.category(character) in _UNSAFE_CATEGORIES else character
        for character in text
    )
