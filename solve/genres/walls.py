from collections.abc import Iterator, Mapping
from itertools import islice, takewhile

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import SIDES, Cell
from puzzlelens.solve.layers import BLOCKED, Drawn, InCells, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.entries import EntryRules, LetterChoices, Lettered, Write
from puzzlelens.solve.rules.rule import Rule, Setting

WALLS = {"-": (Sign.LEVEL_LINE,), "|": (Sign.UPRIGHT_LINE,)}


class WallLengths(Rule[LetterChoices, Lettered]):
    """A number is the sum of the lengths of the straight lines that extend from its cell."""

    clues: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, walls: LetterChoices) -> None:
        for clue, length in board.numbers(model, self.clues):
            touching = []
            for step, wall in zip(SIDES, "|-|-", strict=True):
                reaches = TRUE
                for cell in islice(takewhile(walls.__contains__, board.ray(clue, step)), length + 1):
                    touching.append(reaches := model.both(reaches, walls[cell].get(wall, FALSE)))
            model.count(touching, length)

    def faults(self, board: Setting, walls: Lettered) -> Iterator[str]:
        def length(clue: Cell) -> int:
            rays = ["".join(walls.get(cell, ".") for cell in board.ray(clue, step)) for step in SIDES]
            return sum(len(ray) - len(ray.lstrip(wall)) for ray, wall in zip(rays, "|-|-", strict=True))

        if not board.door.all_met(self.clues, length):
            yield "a number's lines have the wrong length"


class Walls(GridPuzzle):
    """Place a horizontal or a vertical line in every empty cell, from one edge to the opposite one. A number is the sum
    of the lengths of the straight lines that extend from its cell."""

    genre = "walls"
    names = ("Walls",)
    answer = Drawn(signs=WALLS, words={"-": "horizontal", "|": "vertical", ".": "clue"})

    clues: Mapping[Cell, int] = layer(InCells(Number(0, on=(Sign.WHITE_CIRCLE, Sign.BLACK_CELL, Sign.GREY_CELL))))
    holes: frozenset[Cell] = layer(BLOCKED)

    def rules(self) -> EntryRules[str]:
        return (
            Write("place a horizontal or a vertical line in every empty cell", ("|", "-"), but=self.clued),
            WallLengths(self.clues),
        )
