from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around
from puzzlelens.solve.layers import BLOCKED, InCells, Number, Objects, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.sight import in_sight, stretches


@dataclass(frozen=True, kw_only=True)
class Akari(GridPuzzle):
    """Place light bulbs in some white cells so that every white cell is lit. A bulb lights its row and column as far as
    a black cell, and no two bulbs light each other. A number in a black cell counts the bulbs beside it."""

    genre = "akari"
    names = ("Akari", "Light Up")
    puzzlink = (Site("akari lightup bijutsukan", question_mark="#"),)
    answer = Objects("*.", ("bulb", "empty"), Sign.BULB)

    black: frozenset[Cell] = layer(BLOCKED)
    clues: Mapping[Cell, int] = layer(InCells(Number(0, 4, on=(Sign.BLACK_CELL, Sign.GREY_CELL))))

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        bulb = model.flags(cell for cell in self.board() if cell not in self.looks)
        lit_by = defaultdict(list)
        for stretch in stretches(self.lines(), bulb):
            has_bulb = model.one_of(bulb[cell] for cell in stretch)
            for cell in stretch:
                lit_by[cell].append(has_bulb)
        for across_or_down in lit_by.values():
            model.require(*across_or_down)
        for cell, count in model.kept(self.clues).items():
            model.count((bulb[other] for other in around(cell) if other in bulb), count)
        return bulb

    def faults(self, bulbs: Region) -> Iterator[str]:
        white = set(self.board()) - self.looks.keys()
        lit = {cell for bulb in bulbs for cell in in_sight(self, bulb, white)}
        if bulbs - white:
            yield "a bulb is on a black cell"
        if bulbs & lit:
            yield "a bulb lights another"
        if white - lit - bulbs:
            yield "a cell is unlit"
        if any(len(bulbs.intersection(around(cell))) != count for cell, count in self.clues.items()):
            yield "a clue has the wrong number of bulbs"
