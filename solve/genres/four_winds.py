from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import COMPASS, Cell, Direction
from puzzlelens.solve.layers import BLOCKED, Drawn, InCells, Number, OrUnknown, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site

LENGTH = OrUnknown(Number(0))
WINDS = {
    "N": (Sign.ARROW_N, Sign.UPRIGHT_LINE),
    "E": (Sign.ARROW_E, Sign.LEVEL_LINE),
    "S": (Sign.ARROW_S, Sign.UPRIGHT_LINE),
    "W": (Sign.ARROW_W, Sign.LEVEL_LINE),
}


@dataclass(frozen=True, kw_only=True)
class FourWinds(GridPuzzle):
    """Draw straight horizontal and vertical lines from the numbered cells, so that every empty cell is on exactly one
    line. Lines do not cross or overlap each other or the numbers. A number is the total length of the lines that start
    from it, without its own cell."""

    genre = "four-winds"
    names = ("Four Winds", "Line Game", "Wall Logic", "Eminent Domain", "Lichtstrahlen")
    puzzlink = (Site("walllogic", hole="+"),)
    answer = Drawn(
        signs=WINDS, words={"N": "vertical", "S": "vertical", "E": "horizontal", "W": "horizontal", ".": "clue"}
    )

    clues: Mapping[Cell, int | None] = layer(InCells(LENGTH))
    holes: frozenset[Cell] = layer(BLOCKED)

    def constrain(self, model: Model) -> dict[Cell, dict[str, Lit]]:
        winds: dict[Cell, dict[str, Lit]] = {cell: {} for cell in self.board() if cell not in self.looks}
        kept = model.kept(self.clues, LENGTH.spell)
        for clue in self.clues:
            covered: list[Lit] = []
            length = kept.get(clue)
            for way in Direction:
                line = model.flags(islice(takewhile(winds.__contains__, self.ray(clue, way.value)), length))
                for nearer, farther in pairwise(line.values()):
                    model.require(nearer, ~farther)
                for cell, lit in line.items():
                    winds[cell][way.name] = lit
                covered += line.values()
            if length:
                model.count(covered, length)
        for options in winds.values():
            model.exactly_one(options.values())
        return winds

    def faults(self, winds: Mapping[Cell, str]) -> Iterator[str]:
        if winds.keys() != set(self.board()) - self.looks.keys():
            yield "the lines do not cover just the empty cells"
            return
        sources = Counter(
            next((at for at in self.ray(cell, (-COMPASS[way][0], -COMPASS[way][1])) if winds.get(at) != way), None)
            for cell, way in winds.items()
        )
        if not sources.keys() <= self.clues.keys():
            yield "a line starts from no number"
        elif any(length not in (None, sources[cell]) for cell, length in self.clues.items()):
            yield "a number's lines have the wrong length"
