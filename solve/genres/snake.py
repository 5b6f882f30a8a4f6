from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Line, Region, around, where
from puzzlelens.solve.layers import CROSSED, CellsWith, InCells, Number, Outside, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.vocabulary.loop import one_loop
from puzzlelens.solve.vocabulary.shading import line_count_faults, line_counts

END_SIGNS = (Sign.BLACK_CIRCLE, Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.GREY_CELL, Sign.BLACK_CELL)


@dataclass(frozen=True, kw_only=True)
class Snake(GridPuzzle):
    """Shade a snake, a path of cells one cell wide that runs horizontally and vertically and does not touch itself,
    even diagonally. Its head and tail may be given. A number outside counts the snake's cells in its row or column.
    Numbers in the grid count along the snake, from 1 at its head to its length at its tail."""

    genre = "snake"
    names = ("Snake", "Schlange")
    puzzlink = (Site("snake", holds="ends counts"),)
    answer = Shading(sign=Sign.GREY_CELL)

    counts: Mapping[Line, int] = layer(Outside(Number(0)))
    ends: frozenset[Cell] = layer(CellsWith("O", END_SIGNS))
    places: Mapping[Cell, int] = layer(InCells(Number()))
    crossed: frozenset[Cell] = layer(CROSSED)

    def validate(self) -> None:
        if len(self.ends) > 2:
            raise PuzzleError(f"cells, {where(sorted(self.ends)[2])}: is a third end of the snake")
        numbers = sorted(self.places.values())
        if numbers and (numbers[0] != 1 or len(set(numbers)) != max(2, len(numbers))):
            raise PuzzleError("cells: the snake's numbers should differ, and include 1 and its length")

    def constrain(self, model: Model) -> dict[Cell, Lit]:
        body = {cell: FALSE if cell in self.crossed else model.flag() for cell in self.board()}
        is_end = model.flags(self.board())
        model.count(is_end.values(), 2)
        for cell, lit in body.items():
            model.require(lit, ~is_end[cell])
            model.count([is_end[cell], *(body[other] for other in self.neighbours(cell))], 2, when=lit)
        for cell in model.kept(dict.fromkeys(self.ends, "end")):
            model.require(is_end[cell])
        line_counts(model, self, body, self.counts)
        one_loop(model, body, self.rows, self.cols)
        if self.places and model.keeps("the numbers along the snake"):
            self._number(model, body, is_end)
        return body

    def _number(self, model: Model, body: Mapping[Cell, Lit], is_end: Mapping[Cell, Lit]) -> None:
        """A walk from end to end, of as many cells as the snake has, can't turn back."""
        cell_at = {place: cell for cell, place in self.places.items()}
        length = max(cell_at)
        model.count(body.values(), length)
        model.require_all([is_end[cell_at[1]], is_end[cell_at[length]]], when=TRUE)
        earlier = {cell_at[1]: TRUE}
        for place in range(2, min(length, len(body)) + 1):
            near = sorted({other for cell in earlier for other in self.neighbours(cell)})
            here = model.choice([cell_at[place]] if place in cell_at else near)
            for cell, lit in here.items():
                model.require(~lit, body[cell])
                model.require(~lit, *(earlier[other] for other in around(cell) if other in earlier))
            earlier = here

    def faults(self, body: Region) -> Iterator[str]:
        yield from line_count_faults(self, body, self.counts)
        if body & self.crossed:
            yield "a crossed cell is used"
        path = sorted(cell for cell in body if len(body.intersection(around(cell))) == 1)[:1]
        while path and len(onward := body.intersection(around(path[-1])).difference(path[-2:])) == 1:
            path += onward
        if not body or len(path) != len(body):
            yield "the shaded cells are not one path"
            return
        place = {cell: at for at, cell in enumerate(path, 1)}
        if any(place[other] > place[cell] + 2 for cell in body for other in body.intersection(around(cell, RING))):
            yield "the snake touches itself"
        if not self.ends <= {path[0], path[-1]}:
            yield "a given end is no end"
        numberings = place, {cell: at for at, cell in enumerate(reversed(path), 1)}
        fits = any(self.places.items() <= numbering.items() for numbering in numberings)
        if not fits or max(self.places.values(), default=len(path)) != len(path):
            yield "a number is not at its place along the snake"
