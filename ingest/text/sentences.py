"""Splits running text into sentences."""

import re

_END = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?:(?<=[.!?])|(?<=[.!?][)’”\"']))\s+(?=[A-Z(\d‘“\"'])|\s[•●▪➢]\s"
)


def split_sentences(text: str) -> list[str]:
    """A sentence in brackets is one too, and so is an item of a list."""
    return list(filter(None, _END.split(" ".join(text.split()))))
