from collections.abc import Collection, Iterator, Mapping

from puzzlelens.solve.engine.model import TRUE, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import RING, Cell, Line, Region, around, where
from puzzlelens.solve.layers import CROSSED, CellsWith, InCells, Number, Outside, Shading, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.counts import LineCounts
from puzzlelens.solve.rules.rule import Allowed, Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.loop import one_loop

END_SIGNS = (Sign.BLACK_CIRCLE, Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.GREY_CELL, Sign.BLACK_CELL)


class ShadeSnake(Shade):
    """Shade a snake: a path that is one cell wide, and does not touch itself, even diagonally."""

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Flags:
        body, is_end = super().make(model, board, allowed), model.flags(board.board())
        model.count(is_end.values(), 2)
        for cell, lit in body.items():
            model.require(lit, ~is_end[cell])
            model.count([is_end[cell], *(body[other] for other in board.neighbours(cell))], 2, when=lit)
        one_loop(model, body, board.rows, board.cols)
        return body

    def faults(self, board: Setting, body: Region) -> Iterator[str]:
        place = {cell: at for at, cell in enumerate(_path(body))}
        if not body or len(place) != len(body):
            yield "the shaded cells are not one path"
        elif any(place[other] > place[cell] + 2 for cell in body for other in body.intersection(around(cell, RING))):
            yield "the snake touches itself"


class GivenEnds(Rule[Flags, Region]):
    """A given circle is the snake's head or its tail."""

    ends: Collection[Cell]

    def constrain(self, model: Model, board: Setting, body: Flags) -> None:
        for cell in model.kept(dict.fromkeys(self.ends, "end")):
            _ends_at(model, board, body, cell)

    def faults(self, board: Setting, body: Region) -> Iterator[str]:
        if not {_path(body)[0], _path(body)[-1]}.issuperset(self.ends):
            yield "a given end is no end"


class PlacesAlong(Rule[Flags, Region]):
    """Numbers in the grid count along the snake, from 1 at its head to its length at its tail."""

    places: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, body: Flags) -> None:
        """A walk from end to end, of as many cells as the snake has, can't turn back."""
        clue = {"all": tuple(self.places.values())} if model.keeps("the numbers along the snake") else {}
        for _, places in board.door.each(model, clue):
            cell_at = dict(zip(places, self.places, strict=True))
            if min(places) != 1 or len(cell_at) < len(places):
                model.require()
                continue
            model.count(body.values(), length := max(places))
            for place in (1, length):
                _ends_at(model, board, body, cell_at[place])
            earlier = {cell_at[1]: TRUE}
            for place in range(2, min(length, len(body)) + 1):
                near = sorted({other for cell in earlier for other in board.neighbours(cell)})
                here = model.choice([cell_at[place]] if place in cell_at else near)
                for cell, lit in here.items():
                    model.require(~lit, body[cell])
                    model.require(~lit, *(earlier[other] for other in around(cell) if other in earlier))
                earlier = here

    def faults(self, board: Setting, body: Region) -> Iterator[str]:
        def fits(path: list[Cell]) -> bool:
            has_ends = self.places.keys() >= {path[0], path[-1]} and body.issuperset(self.places)
            return has_ends and board.door.all_met(self.places, lambda cell: path.index(cell) + 1)

        if not (fits(_path(body)) or fits(_path(body)[::-1])):
            yield "a number is not at its place along the snake"


def _ends_at(model: Model, board: Board, body: Flags, cell: Cell) -> None:
    model.require(body[cell])
    model.exactly_one(body[other] for other in board.neighbours(cell))


def _path(body: Region) -> list[Cell]:
    """From the first end to the other, or to where it forks."""
    path = sorted(cell for cell in body if len(body.intersection(around(cell))) == 1)[:1]
    while path and len(onward := body.intersection(around(path[-1])).difference(path[-2:])) == 1:
        path += onward
    return path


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

    def rules(self) -> ShadingRules:
        return (
            ShadeSnake(),
            KeptOff(SHADED, self.crossed, "crossed cells"),
            GivenEnds(self.ends),
            LineCounts(SHADED, self.counts),
            *[PlacesAlong(self.places)] * bool(self.places),
        )
