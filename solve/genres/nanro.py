from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Region, around, is_connected
from puzzlelens.solve.layers import InCells, Number, Numbers, Regions, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.vocabulary.connected import connected
from puzzlelens.solve.vocabulary.latin import BLANK, Choice


@dataclass(frozen=True, kw_only=True)
class Nanro(GridPuzzle):
    """Write numbers in some cells, at least one in each outlined region. Each number equals the count of numbered cells
    in its region. All numbered cells form one connected group, with no 2x2 block. Equal numbers in different regions
    must not share an edge. A small number in a corner gives its region's count, and its cell may stay empty."""

    genre = "nanro"
    names = ("Nanro",)
    puzzlink = (Site("nanro"),)
    answer = Numbers(words={".": "empty"}, zero_is_blank=True)

    regions: tuple[Region, ...] = layer(Regions())
    givens: Mapping[Cell, int] = layer(InCells(Number()))
    signposts: Mapping[Cell, int] = layer(InCells(Number(in_corner=True), "signposts"))

    def constrain(self, model: Model) -> dict[Cell, Choice]:
        givens, signposts = model.kept(self.givens), model.kept(self.signposts, lambda count: f"small {count}")
        filled = {cell: TRUE if cell in givens else model.flag() for cell in self.board()}
        numbers: dict[Cell, Choice] = {}
        for region in self.regions:
            stated = {clues[cell] for clues in (givens, signposts) for cell in region if cell in clues}
            counts = model.choice(count for count in range(1, len(region) + 1) if stated <= {count})
            for count, lit in counts.items():
                model.count([filled[cell] for cell in region], count, when=lit)
            for cell in sorted(region):
                numbers[cell] = {n: model.both(lit, filled[cell]) for n, lit in counts.items()} | {BLANK: ~filled[cell]}
        home = {cell: index for index, region in enumerate(self.regions) for cell in region}
        for one, other in self.edges():
            for count in numbers[one].keys() & numbers[other].keys() - {BLANK} if home[one] != home[other] else ():
                model.require(~numbers[one][count], ~numbers[other][count])
        for block in self.squares():
            model.require(*(~filled[cell] for cell in block))
        connected(model, filled)
        return numbers

    def faults(self, numbers: Mapping[Cell, int]) -> Iterator[str]:
        if any(numbers.get(cell) != given for cell, given in self.givens.items()):
            yield "a given number is changed"
        for region in self.regions:
            held = [numbers[cell] for cell in region if cell in numbers]
            if not held or {*held, *(self.signposts[cell] for cell in region & self.signposts.keys())} != {len(held)}:
                yield "a region has the wrong count"
            for cell in region & numbers.keys():
                if any(numbers.get(other) == numbers[cell] for other in around(cell) if other not in region):
                    yield "equal numbers touch across a border"
        if any(all(cell in numbers for cell in block) for block in self.squares()):
            yield "a 2x2 block is numbered"
        if not is_connected(numbers):
            yield "the numbers are not connected"
