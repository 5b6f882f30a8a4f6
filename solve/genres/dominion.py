from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.genres.norinori import ShadedInPairs
from puzzlelens.solve.grid.geometry import Cell, Region, by_label, groups
from puzzlelens.solve.layers import InCells, Shading, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, WHITE, Flags
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.territory import rooted


class AreaForEachLetter(Rule[Flags, Region]):
    """Each connected area of white cells holds all the copies of one letter, and no other letter."""

    letters: Mapping[Cell, str]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        """White neighbours have the same letter, and each white cell reaches the first copy of some letter."""
        kept, copies = model.kept(self.letters), by_label(sorted(self.letters.items()))
        white = {cell: TRUE if cell in self.letters else ~lit for cell, lit in shaded.items()}
        owner = {cell: {kept[cell]: TRUE} if cell in kept else model.flags(copies) for cell in white}
        for cell, lit in white.items():
            model.exactly_one([~lit, *owner[cell].values()])
        for cell in white:
            for other in board.neighbours(cell):
                for letter, lit in owner[cell].items():
                    model.require(~lit, ~white[other], owner[other].get(letter, FALSE))
        links = {(one, other): model.both(white[one], white[other]) for one, other in board.edges()}
        firsts = {cell: TRUE if cell in kept else model.flag() for cell in map(min, copies.values())}
        rooted(model, white, links, {cell: ~lit for cell, lit in white.items()} | firsts)

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        areas = groups(WHITE.among(board, shaded).union(self.letters))
        if {area.intersection(self.letters) for area in areas} != set(by_label(self.letters.items()).values()):
            yield "the areas do not match the letters"


class Dominion(GridPuzzle):
    """Shade some dominoes, pairs of empty cells that share an edge, to divide the white cells into areas. Dominoes
    touch each other at most at their corners. Each area holds all the copies of one letter, and no other letter."""

    genre = "dominion"
    names = ("Dominion",)
    puzzlink = (Site("dominion"),)
    answer = Shading()
    needs_heading = True

    letters: Mapping[Cell, str] = layer(InCells(Text()))

    def rules(self) -> ShadingRules:
        return (Shade(), KeptOff(SHADED, self.letters, "letters"), ShadedInPairs(), AreaForEachLetter(self.letters))
