from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import CellsWith, Count, Objects, Regions, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import Flags, State
from puzzlelens.solve.rules.counts import EachLineHas, EachRegionHas
from puzzlelens.solve.rules.patterns import NoneTouching
from puzzlelens.solve.rules.rule import Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules

STARS = State("stars")


class StarsInRegions(EachRegionHas[Flags, Region]):
    def constrain(self, model: Model, board: Setting, star: Flags) -> None:
        if len(self.regions) == board.rows:
            super().constrain(model, board, star)
        elif model.keeps(f"the {len(self.regions)} regions for {board.rows} rows") and board.has(EachLineHas):
            model.require()  # Search would take for ever to learn this by counting.


class StarBattle(GridPuzzle):
    """Place stars so that each row, column and outlined region has the given number of them. Stars never touch each
    other, not even diagonally."""

    genre = "star-battle"
    names = ("Star Battle", "Starbattle", "Two Not Touch", "Queens")
    puzzlink = (Site("starbattle", holds="stars regions"),)
    answer = Objects("*.", ("star", "empty"), Sign.STAR)
    default_rule = AnswerRule("positions", "all", "first", of=("star",), last_digit=True)
    is_square = True

    regions: tuple[Region, ...] = layer(Regions(connected=False))
    stars: int = layer(Count("stars", Sign.STAR, each_line=True))
    barred: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.CROSS)))

    def rules(self) -> ShadingRules:
        regions = [region for region in self.regions if not region <= self.barred]  # The others are holes.
        return (
            Shade("place stars in some cells"),
            KeptOff(STARS, self.barred, "barred cells"),
            EachLineHas(STARS, self.stars),
            StarsInRegions(STARS, regions, self.stars),
            NoneTouching(STARS),
        )
