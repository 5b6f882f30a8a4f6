"""Reads files of wordings. Each line is a template, whose choices give many sentences, true ones and false ones."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

VOICES = Path(__file__).with_name("voices")
FALSE_MARK = "!"

_CHOICE = re.compile(r"{([^{}]*)}")
_LINE = re.compile(r"(?P<tags>[\w +-]+): (?P<text>(?:[^{}]|{[^{}]*})+)")


class Template(NamedTuple):
    topic: str
    """A genre, a genre and a constraint as in `sudoku+killer`, or `any`."""
    tags: tuple[str, ...]
    text: str

    @property
    def false_choices(self) -> list[int]:
        """Those that have a false option, by their place in the text."""
        return [index for index, choice in enumerate(_CHOICE.findall(self.text)) if _options(choice, True)]

    def sentence(self, rng: Random, is_false: bool = False) -> str:
        """A false one takes just one false option, since two might cancel out.

        From the same state of `rng`, the true and the false sentence differ in that alone.
        """
        choices = _CHOICE.findall(self.text)
        taken = [rng.choice(_options(choice, False)) for choice in choices]
        if is_false:
            spoilt = rng.choice(self.false_choices)
            taken[spoilt] = rng.choice(_options(choices[spoilt], True))
        text = _CHOICE.sub(lambda _: taken.pop(0), self.text)
        return re.sub(r" (?=[,.;:)])", "", " ".join(text.split()))


def _options(choice: str, are_false: bool) -> list[str]:
    return [each.removeprefix(FALSE_MARK) for each in choice.split("|") if each.startswith(FALSE_MARK) == are_false]


def read_templates(path: Path) -> Iterator[Template]:
    topic = ""
    for number, line in enumerate(map(str.strip, path.read_text("utf-8").splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        if header := re.fullmatch(r"\[(\S+)]", line):
            topic = header[1]
        elif topic and (found := _LINE.fullmatch(line)) and all(_options(x, False) for x in _CHOICE.findall(line)):
            yield Template(topic, tuple(found["tags"].split()), found["text"])
        else:
            raise ValueError(f"{path}, line {number}: should be `[topic]`, or `tags: text` with true options")
