"""Balance."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlelens.solve.puzzle import Puzzle


class Arm(NamedTuple):
    position: int
    load: "int | Rod | None"


Rod = tuple[Arm, ...]


@dataclass(frozen=True, kw_only=True)
class Balance(Puzzle):
    genre = "balance"
    names = ("Balance",)

    weights: tuple[int, ...]
    mobile: Rod
