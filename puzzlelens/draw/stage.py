"""A puzzle with the choices of one way of printing it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from puzzlelens.draw.style import Style
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import EdgeSign, Layer, Look, Sign
from puzzlelens.solve.puzzles.printing import Held, has_dots, sign_lists
from puzzlelens.solve.puzzles.puzzle import Puzzle

AnySign = TypeVar("AnySign", Sign, EdgeSign)
SomeLayer = TypeVar("SomeLayer", bound=Layer[Any])


@dataclass(frozen=True)
class Stage:
    puzzle: Puzzle
    style: Style

    @property
    def frame(self) -> Board:
        return self.puzzle.frame

    @cached_property
    def layers(self) -> Held:
        return self.puzzle.layers()

    def held(self, layer_type: type[SomeLayer]) -> list[tuple[SomeLayer, Any]]:
        """The layers of a type that are not empty."""
        return [(kind, value) for kind, value in self.layers if isinstance(kind, layer_type) and value]

    def sign(self, usual: AnySign) -> AnySign:
        return type(usual)(self._other_signs.get(usual, usual))

    def restyled(self, look: Look) -> Look:
        if look.sign is Sign.GREY_CELL and look.arrows and look.text and not self.style.grey_clues:
            return look._replace(sign=None)
        return look._replace(sign=look.sign and self.sign(look.sign))

    @cached_property
    def looks(self) -> dict[Cell, Look]:
        return {cell: self.restyled(look) for cell, look in sorted(self.puzzle.looks.items())}

    def cells_with(self, *signs: Sign) -> list[Cell]:
        return [cell for cell, look in self.looks.items() if look.sign in signs]

    @cached_property
    def cells(self) -> list[Cell]:
        """The cells that are drawn: all but the holes."""
        holes = set(self.cells_with(Sign.HOLE))
        return [cell for cell in self.frame.board() if cell not in holes]

    @cached_property
    def _other_signs(self) -> Mapping[str, str]:
        """The sign that the style prints for each usual one, chosen so that no clue looks like something else."""
        if not self.style.other_signs:
            return {}
        of_clues = list(sign_lists([kind for kind, value in self.layers if value]))
        lists = [*sign_lists(self.puzzle.answer), *of_clues]
        chosen = {signs[0]: signs[0] for signs in lists}
        steps = self.style.other_signs % 2 if has_dots(self.layers) else self.style.other_signs  # Edges have two dots.
        for usual in chosen:
            ways = [way for signs in lists if signs[0] == usual for way in signs]
            allowed = [way for way in dict.fromkeys(ways) if ways.count(way) == ways.count(usual)]
            taken = (*chosen, *chosen.values()) if any(signs[0] == usual for signs in of_clues) else ()
            free = [way for way in allowed if way == usual or way not in taken]
            chosen[usual] = free[steps % len(free)]
        return chosen
