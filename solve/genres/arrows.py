from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import (
    COMPASS,
    Cell,
    Grid,
)
from puzzlelens.solve.layers import (
    DrawnRing,
    InCells,
    Number,
    Sign,
    layer,
)
from puzzlelens.solve.puzzles.puzzle import GridPuzzle


@dataclass(frozen=True, kw_only=True)
class Arrows(GridPuzzle):
    """Draw an arrow in each box around the grid, pointing horizontally, vertically or diagonally at one cell of the
    grid at least. A number counts the arrows that point at it."""

    genre = "arrows"
    names = ("Arrows",)
    answer = DrawnRing(
        signs={way: (Sign(f"arrow {way}"),) for way in COMPASS},
        words={"NW": "left", "SW": "left", "NE": "right", "SE": "right"} | dict.fromkeys("NESW", "straight"),
    )
    default_rule = AnswerRule("contents", symbols={"left": "A", "straight": "B", "right": "C"})

    clues: Mapping[Cell, int] = layer(InCells(Number(0, 8)))

    def _ring(self) -> list[Cell]:
        beside = [Cell(row, col) for row in range(self.rows) for col in (-1, self.cols)]
        return beside + [Cell(row, col) for row in (-1, self.rows) for col in range(self.cols)]

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        arrows = {}
        pointing_at = defaultdict(list)
        for place in self._ring():
            targets = {name: list(self.ray(place, step)) for name, step in COMPASS.items()}
            arrows[place] = model.choice(name for name in targets if targets[name])
            for name, lit in arrows[place].items():
                for cell in targets[name]:
                    pointing_at[cell].append(lit)
        for cell, count in model.kept(self.clues).items():
            model.count(pointing_at[cell], count)
        return arrows

    def faults(self, arrows: Mapping[Cell, str]) -> Iterator[str]:
        hits: Counter[Cell] = Counter()
        for place in self._ring():
            name = arrows.get(place, "")
            targets = list(self.ray(place, COMPASS[name])) if name in COMPASS else []
            hits.update(targets)
            if not targets:
                yield "an arrow points at no cell"
        if any(hits[cell] != count for cell, count in self.clues.items()):
            yield "a clue has the wrong number of arrows"

    def code_cells(self, solution: Grid) -> Grid:
        return tuple(tuple(self.answer.states.get(token, "") for token in row) for row in solution)
