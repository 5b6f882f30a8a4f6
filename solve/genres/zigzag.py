from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from string import ascii_uppercase, digits

from puzzlelens.solve.engine.model import FALSE, Model
from puzzlelens.solve.grid.geometry import RING, Cell, Region, around, edge_between
from puzzlelens.solve.layers import CellsWith, InCells, Letters, Lines, Links, Sign, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.rules.loops import LineRules
from puzzlelens.solve.rules.rule import Allowed, Clause, Goal, Rule, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.tracing import followed


class DrawPath(Goal[Joins, Links]):
    """Draw a path from one end to the other that visits every white cell once, going straight or diagonally."""

    ends: Sequence[tuple[Cell, Cell]]
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        password = next(iter(board.every(Password)), Password(self.ends, {}, "?"))
        letters, word = model.kept(password.letters), password.word
        node = {cell: index for index, cell in enumerate(board.board()) if cell not in self.holes}
        place = {
            cell: model.choice(index for index, letter in enumerate(word) if letters.get(cell, letter) == letter)
            for cell in node
        }
        moves = {}
        for cell in node:
            for to in filter(node.__contains__, around(cell, RING)):
                onward = {lit: place[to].get((index + 1) % len(word), FALSE) for index, lit in place[cell].items()}
                if set(onward.values()) - {FALSE}:
                    moves[cell, to] = move = model.flag()
                    for here, there in onward.items():
                        model.require(~move, ~here, there)
        arcs = [(node[cell], node[to], move) for (cell, to), move in moves.items()]
        for (start, end), lit in model.choice(ends for ends in self.ends if node.keys() >= set(ends)).items():
            model.require(~lit, place[start].get(0, FALSE))
            arcs.append((node[end], node[start], lit))
        if len(node) < 2 or {tail for tail, _, _ in arcs} != set(node.values()):
            model.require()
            return {}
        model.circuit(arcs)
        edges = sorted({edge_between(*move) for move in moves})
        return {edge: model.one_of([moves.get(edge, FALSE), moves.get(edge[::-1], FALSE)]) for edge in edges}

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        room, paths = sorted(set(board.board()) - self.holes), _paths(links, self.ends)
        if not paths or sorted(paths[0]) != room or len(links) != len(room) - 1:
            yield "there is not one path through all cells between the ends"


class Password(Clause[Joins, Links]):
    """The letters along the path repeat the password, {word}."""

    ends: Sequence[tuple[Cell, Cell]]
    letters: Mapping[Cell, str]
    word: str

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        def spells_word(path: list[Cell]) -> bool:
            return all(self.letters.get(cell, letter) == letter for cell, letter in zip(path, cycle(self.word)))

        if not any(map(spells_word, _paths(links, self.ends))):
            yield "the path does not repeat the password"


class NoCrossing(Rule[Joins, Links]):
    """The path never crosses itself."""

    def constrain(self, model: Model, board: Setting, links: Joins) -> None:
        for north_west, north_east, south_west, south_east in board.squares():
            model.require(~links.get((north_west, south_east), FALSE), ~links.get((north_east, south_west), FALSE))

    def faults(self, board: Setting, links: Links) -> Iterator[str]:
        if len({(one.row + other.row, one.col + other.col) for one, other in links}) < len(links):
            yield "the path crosses itself"


def _paths(links: Links, ends: Sequence[tuple[Cell, Cell]]) -> list[list[Cell]]:
    return [path for start, end in ends if (path := followed(links, start))[-1] == end != start]


class Zigzag(GridPuzzle):
    """Draw a path between the two grey cells, or else from the top left corner to the bottom right one, that visits
    every cell once. It goes horizontally, vertically or diagonally, and never crosses itself. The letters along it
    repeat the password; digits with no password repeat in rising order."""

    genre = "zigzag"
    names = ("Zigzag", "Password Path", "Zigzag Path")
    answer = Lines(diagonal=True)

    letters: Mapping[Cell, str] = layer(InCells(Text(ascii_uppercase + digits, any_script=True), is_dense=True))
    holes: frozenset[Cell] = layer(CellsWith("#", (Sign.BLACK_CELL, Sign.HOLE)))
    grey: frozenset[Cell] = layer(CellsWith("#", (Sign.GREY_CELL, Sign.WHITE_CIRCLE, Sign.FRAMED_CELL), "shaded"))
    password: str = layer(Letters("password", is_word=True))

    def validate(self) -> None:
        if len(self.grey) not in (0, 2):
            raise PuzzleError(f"shaded: should mark the path's two ends, not {len(self.grey)} cells")
        if not (self.password or "".join(self.letters.values()).isdigit()):
            raise PuzzleError("password: is missing")

    @property
    def word(self) -> str:
        return self.password or "".join(sorted(set(self.letters.values())))

    @property
    def ends(self) -> list[tuple[Cell, Cell]]:
        """Where the path may start and finish."""
        if self.grey:
            return [(min(self.grey), max(self.grey)), (max(self.grey), min(self.grey))]
        return [(Cell(0, 0), Cell(self.rows - 1, self.cols - 1))]

    def rules(self) -> LineRules:
        return (DrawPath(self.ends, self.holes), Password(self.ends, self.letters, self.word), NoCrossing())
