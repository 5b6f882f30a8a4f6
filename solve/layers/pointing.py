"""The kinds of clue that point somewhere."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.grid.geometry import Direction
from puzzlelens.solve.layers.numerals import PLAIN, Numerals
from puzzlelens.solve.layers.signs import Look, Sign
from puzzlelens.solve.layers.tokens import Signs, Symbols, Token

ARROW_TOKENS = {Direction.N: "^", Direction.S: "v", Direction.W: "<", Direction.E: ">"}
_TYPED = {token: way for way, token in ARROW_TOKENS.items()} | dict(zip("↑→↓←", Direction, strict=True))
_TYPED["V"] = Direction.S
ARROWS = Symbols({token: (Sign(f"arrow {way.name}"),) for way, token in ARROW_TOKENS.items()})
ARROW_STEPS = {token: way.value for way, token in ARROW_TOKENS.items()}


class Pointed(NamedTuple):
    number: int
    direction: Direction


@dataclass(frozen=True)
class Pointer(Token[Pointed]):
    """A number with an arrow."""

    on: Signs = ()
    numerals: Numerals = PLAIN

    wanted = "a clue such as 2<, 2>, 2^ or 2v"

    def parse(self, token: str) -> Pointed:
        figures, arrow = (token[:-1], token[-1]) if token[-1] in _TYPED else (token[1:], token[0])
        return Pointed(self.numerals.parse(figures), _TYPED[arrow])

    def spell(self, value: Pointed) -> str:
        return f"{value.number}{ARROW_TOKENS[value.direction]}"

    def look(self, value: Pointed) -> Look:
        return Look(self.on[0] if self.on else None, str(value.number), arrows=(value.direction,))

    def check(self, place: str, value: Pointed) -> None:
        self.numerals.check(place, value.number, 0)


@dataclass(frozen=True)
class Directions(Token[frozenset[Direction]]):
    """Arrows from a cell's centre."""

    on: Signs = ()

    wanted = "arrows such as ^v>"

    def parse(self, token: str) -> frozenset[Direction]:
        return frozenset(_TYPED[arrow] for arrow in token)

    def spell(self, value: frozenset[Direction]) -> str:
        return "".join(token for way, token in ARROW_TOKENS.items() if way in value)

    def look(self, value: frozenset[Direction]) -> Look:
        return Look(self.on[0] if self.on else None, arrows=tuple(way for way in Direction if way in value))


@dataclass(frozen=True)
class Quarters(Token[Mapping[Direction, int]]):
    """A number for some of the directions from a cell: `7v,10>`. One with no number at all is `X`."""

    directions: tuple[Direction, ...]
    sign: Sign
    numerals: Numerals = PLAIN

    @property
    def wanted(self) -> str:
        return f"a clue such as {self.spell(dict.fromkeys(self.directions, 3))}"

    def parse(self, token: str) -> Mapping[Direction, int]:
        pointer = Pointer(numerals=self.numerals)
        if token.count("\\") == 1 and self.directions == (Direction.S, Direction.E):  # As printed: down\across.
            sums = (part.strip(",-.") for part in token.split("\\"))
            token = ",".join(total + arrow for total, arrow in zip(sums, "v>", strict=True) if total)
        parts = [] if token.upper() == "X" else [pointer.parse(part) for part in re.findall("[^,]+", token)]
        found = {direction: count for count, direction in parts}
        if len(found) < len(parts) or not found.keys() <= set(self.directions):
            raise ValueError(token)
        return found

    def spell(self, value: Mapping[Direction, int]) -> str:
        return ",".join(f"{value[way]}{token}" for way, token in ARROW_TOKENS.items() if way in value) or "X"

    def look(self, value: Mapping[Direction, int]) -> Look:
        return Look(self.sign, quarters={direction: str(count) for direction, count in value.items()})

    def check(self, place: str, value: Mapping[Direction, int]) -> None:
        for count in value.values():
            self.numerals.check(place, count, 0)
