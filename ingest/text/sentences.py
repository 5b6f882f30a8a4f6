"""Splits running text into sentences."""

import re

_END = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?:(?<=[.!?])|(?<=[.!?][)’”\"']))\s+(?=[A-Z(\d‘“\"'])|\s[•●▪➢]\s"
)


def split_sentences(text: str) -> list[str]:
    """Splits a text into sentences. A sentence in brackets counts as one, and so does a bulleted item."""
    return list(filter(None, _END.split(" ".join(text.split()))))
