from collections import Counter
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import FALSE, TRUE, Model
from puzzlelens.solve.grid.geometry import Cell, Edge
from puzzlelens.solve.layers import GIVEN_BORDERS, InCells, Lines, Links, Number, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.loops import LineRules
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.links import Joins, exits, keep_marks
from puzzlelens.solve.vocabulary.tracing import beside, followed


class PathThroughAll(Goal[Joins, Links]):
    """Draw a path from 1 to the highest number that visits every cell once, going horizontally and vertically."""

    start: Cell
    end: Cell

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        node = {cell: index for index, cell in enumerate(board.board())}
        moves = model.flags((cell, to) for cell in node for to in board.neighbours(cell))
        arcs = [(node[cell], node[to], move) for (cell, to), move in moves.items()]
        model.circuit([*arcs, (node[self.end], node[self.start], TRUE)])
        links = {edge: model.one_of([moves[edge], moves[edge[::-1]]]) for edge in board.edges()}
        for cell in node:
            model.count(exits(links, cell), 1 if cell in (self.start, self.end) else 2)
        # On a chessboard a path takes the colours in turn, which search would take for ever to learn.
        if sum(self.start) % 2 + sum(self.end) % 2 != 1 - len(node) % 2:
            model.require()
        return links

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        path = followed(links, self.start) if len(beside(links, self.start)) == 1 else []
        if sorted(path) != board.board() or path[-1] != self.end or len(links) != len(path) - 1:
            yield "there is not one path through all cells between the ends"


class NumbersInOrder(Rule[Joins, Links]):
    """The path passes through the numbers in rising order."""

    numbers: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        first, *between, last = sorted(self.numbers, key=self.numbers.__getitem__)
        stops = [first, *(cell for cell in between if model.keeps(f"the {self.numbers[cell]}", cell)), last]
        # Each cell lies on one leg of the path, from a stop to the next. A stop lies on two.
        legs = {cell: model.choice(range(len(stops) - 1)) for cell in board.board() if cell not in stops}
        ends = {cell: {index - 1: TRUE, index: TRUE} for index, cell in enumerate(stops)}
        for edge, link in links.items():
            for cell, other in (edge, edge[::-1]):
                theirs = legs.get(other) or ends[other]
                for leg, lit in legs.get(cell, {}).items():
                    model.require(~link, ~lit, theirs.get(leg, FALSE))
                if cell in ends:
                    model.require(~link, *(theirs.get(leg, FALSE) for leg in ends[cell]))

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        path = followed(links, min(self.numbers, key=self.numbers.__getitem__))
        if [self.numbers[cell] for cell in path if cell in self.numbers] != sorted(self.numbers.values()):
            yield "the numbers are out of order"


class NoWallCrossed(Rule[Joins, Links]):
    """The path crosses no heavy line."""

    walls: Mapping[Edge, str]

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        keep_marks(model, links, self.walls)

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if links.intersection(self.walls):
            yield "the path crosses a wall"


class Zip(GridPuzzle):
    """Draw one path that visits every cell once, going horizontally and vertically. It starts at 1, passes through the
    numbers in rising order, and ends at the highest. It crosses no heavy line."""

    genre = "zip"
    names = ("Zip",)
    answer = Lines()

    numbers: Mapping[Cell, int] = layer(
        InCells(Number(on=(Sign.BLACK_CIRCLE, Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE), is_name=True))
    )
    walls: Mapping[Edge, str] = layer(GIVEN_BORDERS)

    def validate(self) -> None:
        counts = Counter(self.numbers.values())
        for number in range(1, max(len(self.numbers), 2) + 1):
            if counts[number] != 1:
                raise PuzzleError(f"cells: should have one {number}, not {counts[number]}")

    def rules(self) -> LineRules:
        start, *_, end = sorted(self.numbers, key=self.numbers.__getitem__)
        return (PathThroughAll(start, end), NumbersInOrder(self.numbers), NoWallCrossed(self.walls))
