"""What a drawn solution would show, place by place, and the odds that a figure shows it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cached_property, partial, singledispatch
from itertools import pairwise
from typing import Any, NamedTuple

from puzzlelens.solve.grid.geometry import COMPASS, Cell, Edge, Grid, tokens_of
from puzzlelens.solve.layers import (
    Answer,
    Bridges,
    Division,
    Drawn,
    EdgeLoop,
    Entries,
    Lines,
    Passages,
    Sign,
    TwoStates,
)
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.vision.layers.paths import link_odds
from puzzlelens.vision.layers.regions import tint_steps
from puzzlelens.vision.layers.signs import SIGHTINGS, sign_odds
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.inks import is_hatching
from puzzlelens.vision.marks.line_weights import agreed
from puzzlelens.vision.observation import Observation

FAINT = 0.15  # The least odds of a due sign. Not seeing it is no contradiction, unless another is seen there.


class Sighting(NamedTuple):
    """One place where a mark could be: whether the solution has it (`due`), and the odds that it is `seen`."""

    cells: tuple[Cell, ...]
    """The cells that the place concerns."""
    due: bool
    seen: float


Manner = list[Sighting]
"""One way to draw a solution: as shading, as an outline, as circles."""


@dataclass(frozen=True)
class Hand:
    """The odds of the marks that one hand drew: the printer's, or a player's with a pen or in an app."""

    observed: Observation
    is_player: bool = False
    printed: Set[tuple[MarkKind, Hashable]] = frozenset()
    """The marks that are the puzzle's own, by kind and place. This hand made none of them."""

    def dark(self, cell: Cell) -> float:
        shaded = self.observed.board.pen_mark(cell)["shaded"]
        return self._either(
            self._unless_printed(MarkKind.SHADING, cell) * self.observed.darkness[cell],
            1 - (1 - shaded) * (1 - self._hatched.get(cell, 0)),
        )

    @cached_property
    def _hatched(self) -> dict[Cell, float]:
        glyphs = sorted(filter(is_hatching, self.observed.glyphs if self.is_player else ()), key=lambda g: g.presence)
        return {glyph.cell: glyph.presence for glyph in glyphs}

    def thing(self, cell: Cell) -> float:
        """The odds that this hand drew an object in a cell, such as a circle or a star."""
        shape = self.observed.board.shape(cell)
        printed = 1 - shape["none"] - shape["dot"] - shape["waves"] - shape["white square"]
        return self._either(
            self._unless_printed(MarkKind.SHAPE, cell) * printed, self.observed.board.pen_mark(cell)["object"]
        )

    def link(self, edge: Edge) -> float:
        return self._either(link_odds(self.observed.board.arms, edge), link_odds(self.observed.board.pen_arms, edge))

    def border(self, edge: Edge) -> float:
        return self._unless_printed(MarkKind.BORDER, edge) * self._borders[edge]

    @cached_property
    def _borders(self) -> dict[Edge, float]:
        board = self.observed.board
        seen = {edge: self._either(board.line(edge)["heavy"], board.pen_line(edge)) for edge in self.observed.edges}
        return agreed(seen, self.observed.heavier) if any(self.observed.heavier.values()) else seen

    def _unless_printed(self, kind: MarkKind, place: Hashable) -> bool:
        return (kind, place) not in self.printed

    def _either(self, printed: float, written: float) -> float:
        """The odds of a mark as print or as pen, added up, since the net shares one mark out between the two."""
        return min(1.0, printed + written)


@singledispatch
def manners(answer: Answer[Any, Any], puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    """Yields each way that the solution might be drawn, the usual one first.

    Entries written as text are not among them.
    """
    raise NotImplementedError(f"{type(answer).__name__} can't be seen on a page")


def _open_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.frame.board() if cell not in puzzle.looks or not puzzle.looks[cell].sign]


def _in_cells(cells: list[Cell], due: Callable[[Cell], bool], seen: Callable[[Cell], float]) -> Manner:
    return [Sighting((cell,), due(cell), seen(cell)) for cell in cells]


def _outlines(puzzle: Puzzle, owners: Mapping[Cell, object], seen: Callable[[Edge], float]) -> Manner:
    """The solution drawn as borders between cells of different `owners`.

    Edges by a black cell or a hole are left out, since those hide whether a line was added.
    """
    signed = set(puzzle.frame.board()) - set(_open_cells(puzzle))
    dark = {cell for cell in signed if puzzle.looks[cell].sign in (Sign.BLACK_CELL, Sign.HOLE)}
    edges = (edge for edge in puzzle.frame.edges() if dark.isdisjoint(edge))
    return [Sighting(edge, owners[edge[0]] != owners[edge[1]], seen(edge)) for edge in edges]


@manners.register
def _two_states(answer: TwoStates, puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    on, cells = answer.value(solution), _open_cells(puzzle)
    outline = _outlines(puzzle, tokens_of(solution), hand.border)
    if isinstance(answer, EdgeLoop):
        yield outline
    discs = _in_cells(
        cells, on.__contains__, lambda cell: sign_odds(hand.observed, cell, (Sign.BLACK_CIRCLE, Sign.GREY_CIRCLE))
    )
    if answer.sign is Sign.BLACK_CIRCLE:
        yield discs
    yield _in_cells(
        cells, on.__contains__, lambda cell: max(hand.dark(cell), hand.thing(cell) * (cell not in puzzle.looks))
    )
    if not hand.is_player:
        yield discs
        yield _in_cells(cells, on.__contains__, hand.dark)
        yield _in_cells([cell for cell in cells if cell not in puzzle.looks], on.__contains__, hand.thing)
        if "inside" in answer.words:  # Either side of an outline may be the shaded one.
            yield _in_cells(cells, lambda cell: cell not in on, hand.dark)
            yield outline


@manners.register
def _lines(answer: Lines, puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    steps = [COMPASS[way] for way in ("E", "S", "SE", "SW")[: 4 if answer.diagonal else 2]]
    links, board = answer.links(solution), puzzle.frame
    edges = [(cell, other) for cell in board.board() for other in board.neighbours(cell, steps)]
    yield [Sighting(edge, edge in links, hand.link(edge)) for edge in edges]


@manners.register
def _walls(answer: Passages, puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    doors = answer.links(solution)
    yield [Sighting(edge, edge not in doors, hand.border(edge)) for edge in puzzle.frame.edges()]


@manners.register
def _division(answer: Division, puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    yield from _divided(puzzle, solution, hand)


def _divided(puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    yield _outlines(puzzle, tokens_of(solution), hand.border)
    if not hand.is_player and not any(look.sign for look in puzzle.looks.values()):
        steps = tint_steps(hand.observed)
        yield _outlines(puzzle, tokens_of(solution), lambda edge: max(steps[edge], hand.border(edge)))


@manners.register
def _bridges(answer: Bridges, puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    built, sightings = answer.value(solution), []
    for island in puzzle.looks:
        for step in ((0, 1), (1, 0)):
            ray = list(puzzle.frame.ray(island, step))
            if end := next((cell for cell in ray if cell in puzzle.looks), None):
                span = list(pairwise([island, *ray[: ray.index(end) + 1]]))
                double = sum(hand.observed.board.edge_mark(edge)["double line"] for edge in span) / len(span)
                drawn = max(double, sum(map(hand.link, span)) / len(span))
                sightings.append(Sighting((island, end), (island, end) in built, drawn))
                sightings.append(Sighting((island, end), built.get((island, end)) == 2, double))
    yield sightings


@manners.register(Entries)
def _entries(answer: Entries[Any], puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    if answer.divides:
        yield from _divided(puzzle, solution, hand)


@manners.register
def _drawn(answer: Drawn, puzzle: Puzzle, solution: Grid, hand: Hand) -> Iterator[Manner]:
    tokens = answer.value(solution)
    cells = sorted(
        ({*_open_cells(puzzle)} - puzzle.looks.keys() if not answer.ring else set())
        | tokens.keys() - puzzle.looks.keys()
    )
    ways = {sign for signs in answer.signs.values() for sign in signs}

    def odds(sign: Sign, cell: Cell) -> float:
        return max(SIGHTINGS[sign](hand.observed, cell), _stroke(sign, cell, hand))

    manner = []
    for cell in cells:
        due = answer.signs.get(tokens.get(cell, ""), ())
        own, other = (max(map(partial(odds, cell=cell), signs), default=0.0) for signs in (due, ways.difference(due)))
        if due:
            manner.append(Sighting((cell,), True, max(FAINT, own)))
        manner.append(Sighting((cell,), False, _rather_than(other, own)))
    yield manner


def _rather_than(odds: float, rival: float) -> float:
    """The odds of one sign rather than its rival. Each is sighted by itself, but a cell shows at most one."""
    return odds * (1 - rival) / max(1 - odds * rival, 1e-9)


_STROKES = {Sign.SLASH: "NE SW", Sign.BACKSLASH: "NW SE", Sign.LEVEL_LINE: "E W", Sign.UPRIGHT_LINE: "N S"}


def _stroke(sign: Sign, cell: Cell, hand: Hand) -> float:
    """The odds of a straight-line sign by either of its arms, since a line may stop at its last cell's centre."""
    arms, pen_arms = hand.observed.board.arms(cell), hand.observed.board.pen_arms(cell)
    return max((max(arms[way], pen_arms[way]) for way in _STROKES.get(sign, "").split()), default=0.0)
