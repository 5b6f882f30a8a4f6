from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, takewhile

from puzzlelens.solve.engine.model import TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell
from puzzlelens.solve.layers import BLOCKED, Drawn, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle

WALLS = {"-": (Sign.LEVEL_LINE,), "|": (Sign.UPRIGHT_LINE,)}


@dataclass(frozen=True, kw_only=True)
class Walls(GridPuzzle):
    """Place a horizontal or a vertical line in every empty cell, from one edge to the opposite one. A number is the sum
    of the lengths of the straight lines that extend from its cell."""

    genre = "walls"
    names = ("Walls",)
    answer = Drawn(signs=WALLS, words={"-": "horizontal", "|": "vertical", ".": "clue"})

    clues: Mapping[Cell, int] = layer(InCells(Number(0, on=(Sign.WHITE_CIRCLE, Sign.BLACK_CELL, Sign.GREY_CELL))))
    holes: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        level = model.flags(cell for cell in self.board() if cell not in self.looks)
        for clue, length in model.kept(self.clues).items():
            touching = []
            for step in SIDES:
                reaches = TRUE
                for cell in islice(takewhile(level.__contains__, self.ray(clue, step)), length + 1):
                    touching.append(reaches := model.both(reaches, ~level[cell] if step[0] else level[cell]))
            model.count(touching, length)
        return {cell: {"-": lit, "|": ~lit} for cell, lit in level.items()}

    def faults(self, walls: Mapping[Cell, str]) -> Iterator[str]:
        if walls.keys() != set(self.board()) - self.looks.keys():
            yield "the lines do not cover just the empty cells"
        for clue, length in self.clues.items():
            rays = ["".join(walls.get(cell, ".") for cell in self.ray(clue, step)) for step in SIDES]
            if sum(len(ray) - len(ray.lstrip(wall)) for ray, wall in zip(rays, "|-|-", strict=True)) != length:
                yield "a number's lines have the wrong length"
