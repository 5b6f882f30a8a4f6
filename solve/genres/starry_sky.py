from collections import Counter
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import COMPASS, Cell, Line, Region
from puzzlelens.solve.layers import InCells, Number, Objects, Outside, Sign, Symbols, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

STARS = State("stars")
ARROWS = Symbols({way: (Sign(f"arrow {way}"),) for way in COMPASS})


class OneStarAhead(Rule[Flags, Region]):
    """Each arrow points at exactly one star, at any distance and past any other arrows."""

    arrows: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, star: Flags) -> None:
        for arrow, way in model.kept(self.arrows, "{} arrow".format).items():
            model.exactly_one(star[cell] for cell in board.ray(arrow, COMPASS[way]))

    def faults(self, board: Setting, stars: Region) -> Iterator[str]:
        if any(sum(_points_at(*arrow, star) for star in stars) != 1 for arrow in self.arrows.items()):
            yield "an arrow points at no star, or at several"


class OneArrowEach(Rule[Flags, Region]):
    """Exactly one arrow points at each star."""

    arrows: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, star: Flags) -> None:
        times = Counter(cell for arrow, way in self.arrows.items() for cell in board.ray(arrow, COMPASS[way]))
        model.require_all((~lit for cell, lit in star.items() if times[cell] != 1), when=TRUE)

    def faults(self, board: Setting, stars: Region) -> Iterator[str]:
        if any(sum(_points_at(*arrow, star) for arrow in self.arrows.items()) != 1 for star in stars):
            yield "a star has no arrow, or several"


def _points_at(arrow: Cell, way: str, star: Cell) -> bool:
    down, right = star.row - arrow.row, star.col - arrow.col
    far = max(abs(down), abs(right))
    return far > 0 and (down / far, right / far) == COMPASS[way]


class StarrySky(GridPuzzle):
    """Place stars in some empty cells. Each arrow points at exactly one star, at any distance and past any other
    arrows, and exactly one arrow points at each star. A number outside counts the stars in its row or column. Stars may
    touch each other."""

    genre = "starry-sky"
    names = ("Starry Sky", "Sternenhimmel")
    answer = Objects("*.", ("star", "empty"), Sign.STAR)
    needs_heading = True

    arrows: Mapping[Cell, str] = layer(InCells(ARROWS))
    counts: Mapping[Line, int] = layer(Outside(Number(0)))

    def rules(self) -> ShadingRules:
        return (
            Shade("place stars in some cells"),
            KeptOff(STARS, self.arrows, "arrows"),
            OneStarAhead(self.arrows),
            OneArrowEach(self.arrows),
            LineCounts(STARS, self.counts),
        )
