"""Yajilin: blacken cells, no two side by side, and draw one loop through all the other white cells.

An arrow counts the black cells from it to the edge.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from puzzlelens.solve import limits
from puzzlelens.solve.answer_rule import AnswerRule
from puzzlelens.solve.fields import Fields, as_rows, number
from puzzlelens.solve.geometry import (
    RING,
    Cell,
    Direction,
    Grid,
    Region,
    all_cells,
    around,
    cells_with,
    groups,
    is_connected,
    tokens_of,
)
from puzzlelens.solve.model import FALSE, Lit, Model, Readout
from puzzlelens.solve.puzzle import GridPuzzle, PuzzleError, check_length
from puzzlelens.solve.vocabulary.loop import one_loop
from puzzlelens.solve.vocabulary.placement import covering, drawn, free_shape, placements, shape_of

_ARROWS = {"^": Direction.N, ">": Direction.E, "v": Direction.S, "<": Direction.W}
_TYPED_ARROWS = {**_ARROWS, "V": Direction.S, **dict(zip("↑→↓←", Direction, strict=True))}
_EXITS = ("NS", "EW", "NE", "NW", "SE", "SW")


class ArrowClue(NamedTuple):
    number: int
    direction: Direction

    def spelt(self) -> str:
        return f"{self.number}{next(mark for mark in _ARROWS if _ARROWS[mark] == self.direction)}"


@dataclass(frozen=True, kw_only=True)
class Yajilin(GridPuzzle):
    genre = "yajilin"
    names: ClassVar[tuple[str, ...]] = ("Yajilin",)
    states: ClassVar = {"#": "shaded", ".": "clue"} | {e: "straight" if e in ("NS", "EW") else "turn" for e in _EXITS}
    default_rule = AnswerRule("contents", symbols={"turn": "L", "straight": "I", "shaded": "X", "clue": "X"})

    grey: frozenset[Cell]
    """The clue cells too."""
    clues: Mapping[Cell, ArrowClue]

    def validate(self) -> None:
        self.check_cells("cells", self.grey)
        self.check_numbers("cells", {cell: clue.number for cell, clue in self.clues.items()}, 0)
        object.__setattr__(self, "grey", frozenset(self.grey).union(self.clues))

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(rows=fields.rows, cols=fields.cols, grey=fields.blocked(), clues=_parse_clues(fields))

    def to_fields(self) -> dict[str, Any]:
        clues = {cell: clue.spelt() for cell, clue in self.clues.items()}
        return {"cells": self.spell(dict.fromkeys(self.grey, "#"), clues)}

    def constrain(self, model: Model) -> Readout:
        # The loop runs through the cells' centres, which are the corners of a grid one smaller.
        inside = {face: model.flag() for face in all_cells(self.rows - 1, self.cols - 1)}
        loop = one_loop(model, inside, self.rows - 1, self.cols - 1)
        for cell in self.grey:
            model.require(~loop.visits[cell])
        black = {cell: ~loop.visits[cell] for cell in self.board() if cell not in self.grey}
        pieces = self._blacken(model, black)
        for cell, clue in model.kept(self.clues, ArrowClue.spelt).items():
            met = {piece for other in self.ray(cell, clue.direction.value) for piece in pieces.get(other, [])}
            model.count(sorted(met), clue.number)

        def drawn_loop(true: Set[Lit]) -> Grid:
            def token(cell: Cell) -> str:
                ways = zip(Direction, around(cell), strict=True)
                exits = {way.name for way, to in ways if loop.segments.get((min(cell, to), max(cell, to))) in true}
                return "".join(way for way in "NSEW" if way in exits) or ("." if cell in self.grey else "#")

            return self.grid_of(token)

        return Readout(set(loop.segments.values()), drawn_loop)

    def _blacken(self, model: Model, black: Mapping[Cell, Lit]) -> Mapping[Cell, list[Lit]]:
        """State the rule for black cells, and give for each cell the pieces on it that an arrow would count."""
        for one, other in self.edges():
            model.require(~black.get(one, FALSE), ~black.get(other, FALSE))
        return {cell: [lit] for cell, lit in black.items()}

    def faults(self, solution: Grid) -> Iterator[str]:
        if cells_with(solution, ".") != self.grey:
            yield "the grey cells are changed"
        if not _is_one_loop(solution):
            yield "there is not one loop"
        pieces = list(groups(cells_with(solution, "#")))
        yield from self._piece_faults(pieces)
        piece_at = {cell: piece for piece in pieces for cell in piece}
        for cell, (count, direction) in self.clues.items():
            if len({piece_at[other] for other in self.ray(cell, direction.value) if other in piece_at}) != count:
                yield "an arrow has the wrong count"

    def _piece_faults(self, pieces: list[Region]) -> Iterator[str]:
        if any(len(piece) > 1 for piece in pieces):
            yield "black cells touch"


@dataclass(frozen=True, kw_only=True)
class YajilinShapes(Yajilin):
    """The black cells form some of the shapes, which don't touch, even at a corner. An arrow counts shapes."""

    genre = "yajilin-shapes"
    names = ("Yajilin-Shapes",)

    shapes: tuple[Region, ...]

    def validate(self) -> None:
        super().validate()
        check_length("shapes", self.shapes)
        for index, shape in enumerate(self.shapes, 1):
            check_length(f"shapes, entry {index}", shape, 1, limits.MAX_SIDE)
            if not is_connected(shape):
                raise PuzzleError(f"shapes, entry {index}: is in several pieces")
        object.__setattr__(self, "shapes", tuple(frozenset(shape_of(shape)) for shape in self.shapes))

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        shapes = tuple(_parse_shape(place, item) for place, item in fields.entries("shapes"))
        return cls(rows=fields.rows, cols=fields.cols, grey=fields.blocked(), clues=_parse_clues(fields), shapes=shapes)

    def to_fields(self) -> dict[str, Any]:
        return super().to_fields() | {"shapes": [_spell_shape(shape) for shape in self.shapes]}

    def _blacken(self, model: Model, black: Mapping[Cell, Lit]) -> Mapping[Cell, list[Lit]]:
        stock = Counter(map(free_shape, self.shapes))
        placed: dict[Lit, list[Cell]] = {}
        for times, options in zip(stock.values(), placements(model, stock, black.keys()), strict=True):
            model.count(options, 0, times)
            placed |= options
        cover = covering(placed)
        for cell, lit in black.items():
            model.exactly_one([~lit, *cover[cell]])
        for square in self.squares():
            model.at_most_one(sorted({piece for cell in square for piece in cover[cell]}))
        return cover

    def _piece_faults(self, pieces: list[Region]) -> Iterator[str]:
        if Counter(map(free_shape, pieces)) - Counter(map(free_shape, self.shapes)):
            yield "a shape is not in the list, or is used twice"
        if len(list(groups((cell for piece in pieces for cell in piece), RING))) < len(pieces):
            yield "shapes touch at a corner"


def _is_one_loop(solution: Grid) -> bool:
    links = {
        cell: around(cell, [Direction[way].value for way in token])
        for cell, token in tokens_of(solution).items()
        if token in _EXITS
    }
    if not links or any(cell not in links.get(other, []) for cell in links for other in links[cell]):
        return False
    start = min(links)
    previous, cell, length = start, links[start][0], 1
    while cell != start:
        previous, cell, length = cell, next(other for other in links[cell] if other != previous), length + 1
    return length == len(links)


def _parse_clues(fields: Fields) -> dict[Cell, ArrowClue]:
    def parse(token: str) -> ArrowClue:
        digits, arrow = (token[1:], token[0]) if token[0] in _TYPED_ARROWS else (token[:-1], token[-1])
        return ArrowClue(number(digits), _TYPED_ARROWS[arrow])

    return fields.grid("cells", parse, "# or a clue such as 2<, 2>, 2^ or 2v", skip="#")


def _parse_shape(place: str, item: object) -> Region:
    rows = ["".join(row.split()) for row in as_rows(place, item)]
    for index, row in enumerate(rows, 1):
        if set(row) - {"#", "."} or len(row) > limits.MAX_SIDE:
            raise PuzzleError(f"{place}, row {index}: should be up to {limits.MAX_SIDE} of # and .")
    return drawn(rows)


def _spell_shape(shape: Region) -> list[str]:
    height, width = (max(sides) + 1 for sides in zip(*shape, strict=True))
    return [" ".join("#" if (row, col) in shape else "." for col in range(width)) for row in range(height)]
