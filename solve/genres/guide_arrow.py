from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around
from puzzlelens.solve.layers import CellsWith, InCells, Shading, Sign, layer
from puzzlelens.solve.layers.pointing import ARROW_STEPS, ARROWS
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.patterns import NoneAdjacent
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.territory import distances


class OneWayToStar(Rule[Flags, Region]):
    """Exactly one path of white cells leads from each white cell to the star, and an arrow shows its first step."""

    star: Cell
    arrows: Mapping[Cell, str]

    def target(self, cell: Cell) -> Cell:
        return around(cell, [ARROW_STEPS[self.arrows[cell]]])[0]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        """Each white cell steps to a neighbour, and of two white neighbours one steps to the other."""
        steps = model.flags((cell, other) for cell in shaded for other in board.neighbours(cell))
        model.require(~shaded[self.star])
        for cell, lit in shaded.items():
            model.exactly_one([TRUE if cell == self.star else lit, *(steps[cell, to] for to in board.neighbours(cell))])
        for one, other in board.edges():
            model.exactly_one([model.either(shaded[one], shaded[other]), steps[one, other], steps[other, one]])
        for cell in model.kept(dict.fromkeys(self.arrows, "arrow")):
            model.require(steps.get((cell, self.target(cell)), FALSE))
        model.acyclic(steps)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        white = WHITE.among(board, shaded)
        distance = distances([self.star], white.__contains__, len(white))
        if distance.keys() != white:
            yield "a white cell has no path to the star"
        elif sum(map(white.issuperset, board.edges())) >= len(white):
            yield "white cells form a loop"
        elif any(distance.get(self.target(cell), len(white)) > distance.get(cell, -1) for cell in self.arrows):
            yield "an arrow does not lead to the star"


class GuideArrow(GridPuzzle):
    """Shade some empty cells, no two sharing an edge, so that the white cells are all connected and form no loop, not
    even a 2x2 block. An arrow shows the first step of the one path of white cells that leads from it to the star."""

    genre = "guide-arrow"
    names = ("Guide Arrow",)
    puzzlink = (Site("guidearrow", holds="stars arrows"),)
    answer = Shading()
    needs_heading = True

    arrows: Mapping[Cell, str] = layer(InCells(ARROWS))
    stars: frozenset[Cell] = layer(CellsWith("*", (Sign.STAR,)))

    def validate(self) -> None:
        if len(self.stars) != 1:
            raise PuzzleError(f"cells: should have one star, not {len(self.stars)}")

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.clued), NoneAdjacent(SHADED), OneWayToStar(min(self.stars), self.arrows))
